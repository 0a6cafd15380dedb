/* What throws or carries him: springs, rockets and the scooter. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    SQUASHED_TURNS = 3,
    ROCKET_WARM_TURN = 31,
    ROCKET_IDLE_TURNS = 60,
    ROCKET_FULL_POWER_TURN = 6,
    ROCKET_FLAME_FRAME = 4,
    ROCKET_RECOIL = 16,
    SCOOTER_BOB_TURNS = 10,
};

/* A spring's timer holds the turns for which it stays squashed. */
static void spring_tick(World *world, Actor *self)
{
    (void)world;
    bool is_squashed = count_down(&self->timer);
    self->frame = is_squashed ? 1 : 0;
}

static void spring_pounced(World *world, Actor *self)
{
    self->timer = SQUASHED_TURNS;
    if (self->type == ACTOR_SPRING) {
        cosmo_remark_once(world, REMARK_SPRING);
    }
}

static void ceiling_spring_tick(World *world, Actor *self)
{
    spring_tick(world, self);
    self->at.y = wrap(self->home.y + (self->frame == 1 ? 3 : 1));
}

static void ceiling_spring_touch(World *world, Actor *self)
{
    Player *player = world->player;
    if (self->guard > 0 || player->riding || (player->falling && !player->recoiling)) {
        return;
    }
    self->guard = 2;
    self->timer = SQUASHED_TURNS;
    cancel_recoil(player);
    player->falling = true;
    player->fall_count = FAST_FALL_COUNT;
    player->jump_count = 0;
    cosmo_play(world, SOUND_POUNCE);
}

static void spring_robot_tick(World *world, Actor *self)
{
    enum { SQUASHED_FRAME = 2 };
    if (count_down(&self->timer)) {
        self->frame = SQUASHED_FRAME;
    } else {
        flip_frame(self);
        step_or_reverse(world, self);
    }
    if (!is_seen_as(world, self, SQUASHED_FRAME)) {
        self->frame = 0;
    }
}

static void carry_on_rocket(World *world, const Actor *self)
{
    Player *player = world->player;
    if (self->at.x == player->at.x && wrap(self->at.y - 7) <= player->at.y &&
        player->at.y <= wrap(self->at.y - 4)) {
        player->recoiling = true;
        player->recoil = ROCKET_RECOIL;
        player->big_bounce = false;
        cancel_dizziness(player);
        player->at.y = wrap(self->at.y - 5);
    }
}

/* False if it crashed. */
static bool fly_rocket(World *world, Actor *self, uint32_t turn)
{
    bool full_power = turn >= ROCKET_FULL_POWER_TURN;
    if (turn <= 3) {
        add_smoke(world, offset(self->at, -1, 1), DIR_LEFT, 1);
        add_smoke(world, offset(self->at, 1, 1), DIR_RIGHT, 1);
    }
    bool flies = move_if_open(world, self, DIR_UP);
    play_if_seen(world, self, SOUND_ROCKET);
    if (full_power) {
        flies = move_if_open(world, self, DIR_UP);
        Spot flame = offset(self->at, 0, 6);
        cosmo_show(world, self->sprite, ROCKET_FLAME_FRAME + turn % 2, flame, LOOK_NORMAL);
        cosmo_hurt_if_touching(world, size_as(world, self, ROCKET_FLAME_FRAME), flame);
        if (turn % 2 == 0) {
            add_smoke(world, flame, DIR_DOWN, 1);
        }
    }
    carry_on_rocket(world, self);
    if (!full_power && turn % 2 == 1) {
        add_smoke(world, offset(self->at, 0, 2), DIR_DOWN, 1);
    }
    return flies;
}

static void rocket_tick(World *world, Actor *self)
{
    static const Piece wreck[] = {{1, 0, 0}, {2, 1, 0}, {3, 2, 0}};
    if (self->turns <= ROCKET_IDLE_TURNS) {
        if (self->turns >= ROCKET_WARM_TURN) {
            Direction way = is_odd_turn(self) ? DIR_UP_LEFT : DIR_UP_RIGHT;
            add_smoke(world, offset(self->at, dir_dx(way), 1), way, 1);
        }
    } else if (!fly_rocket(world, self, self->turns - ROCKET_IDLE_TURNS)) {
        remove_actor(self);
        world->look = LOOK_WHITE;
        cosmo_shatter(world, self->sprite, self->at, wreck, COUNT_OF(wreck));
        cosmo_add_explosion(world, offset(self->at, -4, 0));
        cosmo_add_explosion(world, offset(self->at, 1, 0));
    }
}

static bool rocket_lined_up(const World *world, const Actor *self)
{
    return self->at.x == world->player->at.x &&
           cosmo_lined_up(world, size_now(world, self), self->at);
}

/* count: turns since it last bobbed. Quirk: every scooter that is awake joins the one he rides. */
static void scooter_tick(World *world, Actor *self)
{
    if (world->player->riding) {
        self->at = offset(world->player->at, 0, 1);
        return;
    }
    if (++self->count < SCOOTER_BOB_TURNS) {
        return;
    }
    self->count = 0;
    move_if_open(world, self, DIR_DOWN);
    if (is_grounded(world, self)) {
        self->at.y--;
    }
}

static void scooter_touch(World *world, Actor *self)
{
    const Player *player = world->player;
    if (player->falling && (player->at.y == self->at.y || player->at.y == wrap(self->at.y + 1))) {
        cosmo_mount_scooter(world);
        cosmo_remark_once(world, REMARK_SCOOTER);
    }
}

static const ActorDef rows[] = {
    {OWN(ACTOR_SPRING), .traits = SLEEPS | HEAVY,
     .pounce = {.strength = 40, .respond = spring_pounced}, .tick = spring_tick},
    {LIKE(ACTOR_CEILING_SPRING, ACTOR_SPRING), .traits = AWAKE, .look = LOOK_FLIPPED,
     .tick = ceiling_spring_tick, .touch = ceiling_spring_touch},
    {OWN(ACTOR_SPRING_ROBOT), .traits = AWAKE,
     .pounce = {.strength = 20, .sound = SOUND_SPRING_ROBOT, .respond = spring_pounced},
     .tick = spring_robot_tick},
    {OWN(ACTOR_ROCKET), .traits = SLEEPS, .blast_points = 200,
     .pounce = {.strength = 5, .lined_up = rocket_lined_up}, .tick = rocket_tick},
    {OWN(ACTOR_SCOOTER), .traits = SLEEPS, .cycle = 4, .tick = scooter_tick,
     .touch = scooter_touch},
};

const ActorFamily cosmo_rides = ACTOR_FAMILY(rows);
