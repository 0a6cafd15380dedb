/* What is rooted to the spot, but alive. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    MAX_EYE_PLANTS_COUNTED = 15,
    IVY_HEIGHT = 7,
    IVY_FIRST_WAIT_TURNS = 5,
    IVY_WAIT_TURNS = 12,
    TULIP_FIRST_WAIT_TURNS = 30,
    TULIP_WAIT_TURNS = 100,
    TULIP_FLASH_TURNS = 15,
    TULIP_GRIP_TURNS = 20,
    TULIP_STILL_GRIP = 6,
    TULIP_STRENGTH = 20,
};

/* marked: it is biting. count: turns of the bite. */
static void heart_plant_tick(World *world, Actor *self)
{
    Spot player = world->player->at;
    self->marked = self->marked || (self->at.y > player.y && self->at.x == player.x);
    if (!self->marked || ++self->count % 2 == 1) {
        return;
    }
    self->frame = (uint8_t)(self->count / 2 % 3);
    if (self->frame == 1) {
        self->at.x--;
        cosmo_play(world, SOUND_BITE);
    } else if (self->frame == 2) {
        self->at.x++;
    } else {
        self->marked = false;
        self->count = 0;
    }
}

static void heart_plant_touch(World *world, Actor *self)
{
    (void)world;
    self->marked = true;
}

static void clam_tick(World *world, Actor *self)
{
    enum { FIRST_BITE_TURN = 18, CYCLE_TURNS = 23 };
    static const uint8_t frames[CYCLE_TURNS] = {1, 2, 3, 4, 3, 2, 1};
    if (self->turns < FIRST_BITE_TURN) {
        return;
    }
    uint32_t moment = (self->turns - FIRST_BITE_TURN) % CYCLE_TURNS;
    self->frame = frames[moment];
    if (moment == 0) {
        cosmo_play(world, SOUND_BITE);
    }
}

static void eye_plant_create(World *world, Actor *self)
{
    (void)self;
    if (world->level_state->eye_plants_left < MAX_EYE_PLANTS_COUNTED) {
        world->level_state->eye_plants_left++;
    }
}

static void eye_plant_tick(World *world, Actor *self)
{
    uint16_t player_x = world->player->at.x;
    enum { GAZE_LEFT, GAZE_AHEAD, GAZE_RIGHT };
    int32_t gaze = GAZE_AHEAD;
    if (wrap(self->at.x - 2) > player_x) {
        gaze = GAZE_LEFT;
    } else if (wrap(self->at.x + 1) < player_x) {
        gaze = GAZE_RIGHT;
    }
    bool blinks = draw_below(world, 40) > 37;
    self->frame = (uint8_t)(gaze + (blinks ? 3 : 0));
}

/* Quirk: eye plants on ceilings are never counted, yet blasting one lowers the count. */
static void eye_plant_blasted(World *world, Actor *self)
{
    if (world->level_state->eye_plants_left-- == 1) {
        cosmo_add_bubble(world, ACTOR_BONUS_BUBBLE);
    }
    add_glint(world, self->at);
    cosmo_add_spawner(world, ACTOR_BOMB, self->at);
}

static void ivy_create(World *world, Actor *self)
{
    (void)world;
    self->timer = IVY_FIRST_WAIT_TURNS;
}

/* timer: turns until it grows. marked: it shrinks from a blast. */
static void ivy_tick(World *world, Actor *self)
{
    uint16_t height = wrap(self->home.y - self->at.y);
    if (self->marked) {
        self->at.y++;
        self->marked = self->at.y != self->home.y;
        self->timer = IVY_WAIT_TURNS;
        return;
    }
    if (count_down(&self->timer)) {
        return;
    }
    self->frame = (uint8_t)((self->frame + 1) % 4);
    if (height == 0) {
        cosmo_play(world, SOUND_IVY);
    }
    if (height < IVY_HEIGHT) {
        self->at.y--;
    }
    self->marked = is_blasted(world, self);
}

/* Quirk: it counts as a container, though nothing breaks it open. */
static void tulip_create(World *world, Actor *self)
{
    self->timer = TULIP_FIRST_WAIT_TURNS;
    cosmo_count_container(world, self);
}

static bool tulip_is_blown_apart(World *world, Actor *self)
{
    static const Piece balls[] = {{0, 2, -5}, {2, 2, -5}, {4, 2, -5}, {9, 2, -5}, {3, 2, -5}};
    if (!cosmo_in_blast(world, size_now(world, self), self->at)) {
        return false;
    }
    self->flash = TULIP_FLASH_TURNS;
    if (++self->hits < 2) {
        return false;
    }
    remove_actor(self);
    cosmo_shatter(world, ACTOR_BALL, self->at, balls, COUNT_OF(balls));
    cosmo_add_shard(world, self->sprite, self->frame, offset(self->at, 2, -5));
    return true;
}

/* timer: turns until it launches. phase: its pose in the launch. count: turns of its grip left.
 * marked: it is busy with the player, and launches no ball. */
static void tulip_tick(World *world, Actor *self)
{
    static const uint8_t frames[] = {0, 2, 1, 0, 1};
    if (self->count > 0 && self->count <= TULIP_STILL_GRIP) {
        return;
    }
    if (cosmo_run_flash(world, self)) {
        return;
    }
    if (tulip_is_blown_apart(world, self)) {
        return;
    }
    if (count_down(&self->timer)) {
        self->frame = 1;
        return;
    }
    self->frame = frames[self->phase++ % COUNT_OF(frames)];
    if (self->phase == 2 && !self->marked) {
        cosmo_add_spawner(world, ACTOR_BALL, offset(self->at, 2, -5));
        cosmo_play(world, SOUND_TULIP_LAUNCH);
    }
    if (self->phase >= COUNT_OF(frames)) {
        self->phase = 0;
        self->timer = TULIP_WAIT_TURNS;
        self->marked = false;
    }
}

static bool falls_into_tulip(const Player *player, Spot at)
{
    return player->falling && wrap(at.x + 1) <= player->at.x &&
           wrap(player->at.x + 2) <= wrap(at.x + 5) &&
           (player->at.y == wrap(at.y - 1) || player->at.y == wrap(at.y - 2));
}

static void tulip_contact(World *world, Actor *self)
{
    Player *player = world->player;
    if (self->count == 0 && !self->marked && falls_into_tulip(player, self->at)) {
        self->count = TULIP_GRIP_TURNS;
        player->recoil = 0;
        player->falling = false;
        lock_player(player, true);
        cosmo_play(world, SOUND_TULIP_CATCH);
    } else if (count_down(&self->count) && self->count == 0) {
        player->falling = true;
        cosmo_pounce(world, TULIP_STRENGTH);
        lock_player(player, false);
        player->fall_count = 0;
        shift(&player->at, 0, -2);
        cosmo_play(world, SOUND_TULIP_LAUNCH);
        cosmo_remark_once(world, REMARK_TULIP);
    } else {
        return;
    }
    self->marked = true;
    self->timer = 0;
    self->phase = 1;
}

#define CLAM .traits = HURTS, .safe_frames = 1 << 0, .blast_points = 200, .tick = clam_tick
#define EYE_PLANT .blast_points = 100, .tick = eye_plant_tick, .blasted = eye_plant_blasted

static const ActorDef rows[] = {
    {OWN(ACTOR_HEART_PLANT), .traits = HURTS, .blast_points = 200, .tick = heart_plant_tick,
     .touch = heart_plant_touch},
    {OWN(ACTOR_CLAM), CLAM},
    {LIKE(ACTOR_CEILING_CLAM, ACTOR_CLAM), CLAM, .dy = 2, .look = LOOK_FLIPPED},
    {OWN(ACTOR_EYE_PLANT), EYE_PLANT, .traits = SLEEPS, .create = eye_plant_create},
    {LIKE(ACTOR_CEILING_EYE_PLANT, ACTOR_EYE_PLANT), EYE_PLANT, .dy = 1, .look = LOOK_FLIPPED},
    {OWN(ACTOR_IVY), .dy = IVY_HEIGHT, .traits = SLEEPS | HURTS,
     .pounce = {.strength = STRENGTH_CREATURE, .guard = 5, .respond = cosmo_end_streak},
     .create = ivy_create, .tick = ivy_tick},
    {OWN(ACTOR_TULIP), .create = tulip_create, .tick = tulip_tick, .contact = tulip_contact},
};

const ActorFamily cosmo_plants = ACTOR_FAMILY(rows);
