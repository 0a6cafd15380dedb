/* Machines that patrol. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    FLOOR_ROBOT_PAUSE_TURNS = 8,
    CEILING_ROBOT_PAUSE_MOVES = 4,
    BEAM_FIRST_PIECE = 2,
    BEAM_MAX_LENGTH = 21,
    BEAM_TIP_FRAME = 2,
    BEAM_FRAME = 4,
    PUSHER_HITS = 4,
    PUSHER_HOLD_TURNS = 8,
    PUSHER_RECHARGE_TURNS = 3,
    SENTRY_AIM_MOVES = 10,
};

/* timer: its pause after turning. */
static void floor_robot_tick(World *world, Actor *self)
{
    count_down(&self->timer);
    if (!is_odd_turn(self)) {
        return;
    }
    if (self->timer == 0 && !step_or_reverse(world, self)) {
        self->timer = FLOOR_ROBOT_PAUSE_TURNS;
    }
    flip_frame(self);
}

static void ceiling_robot_tick(World *world, Actor *self)
{
    if (!is_odd_turn(self)) {
        return;
    }
    if (!count_down(&self->timer)) {
        Spot above_next = offset(self->at, dir_dx(self->heading), -1);
        if (is_free_at(world, self, self->heading, above_next) ||
            !move_if_open(world, self, self->heading)) {
            reverse(self);
            self->timer = CEILING_ROBOT_PAUSE_MOVES;
        }
    }
    flip_frame(self);
}

/* Shows the beam, which hurts, and gives its length. */
static uint16_t cast_beam(World *world, const Actor *self)
{
    int32_t length = BEAM_FIRST_PIECE;
    for (; length < BEAM_MAX_LENGTH; length++) {
        Spot piece = offset(self->at, 1, -length);
        if (cosmo_probe(world, DIR_UP, size_as(world, self, BEAM_TIP_FRAME), piece) != WAY_FREE) {
            break;
        }
        show_part(world, self, BEAM_FRAME + self->turns % 4, 1, -length);
        cosmo_hurt_if_touching(world, size_as(world, self, BEAM_FRAME), piece);
    }
    show_part(world, self, BEAM_TIP_FRAME + self->turns % 2, 1, 1 - length);
    return (uint16_t)length;
}

/* count: the length that its beam had when a blast reached it. */
static void beam_robot_tick(World *world, Actor *self)
{
    world->look = LOOK_UNSEEN;
    if (self->count > 0) {
        for (int32_t up = 0; up < int_min(self->count, BEAM_MAX_LENGTH); up += 4) {
            cosmo_add_explosion(world, offset(self->at, 0, -up));
            cosmo_add_actor(world, ACTOR_STAR, offset(self->at, 0, -up));
        }
        remove_actor(self);
        return;
    }
    if (is_odd_turn(self)) {
        move(self, self->heading);
    }
    /* Quirk: the step is judged, and may be taken back, even on the turns when it did not move. */
    if (!cosmo_judge_step(world, self)) {
        reverse(self);
    }
    show_part(world, self, self->turns % 2, 0, 0);
    cosmo_hurt_if_touching(world, size_as(world, self, 0), self->at);
    uint16_t length = cast_beam(world, self);
    cosmo_hurt_if_touching(world, size_as(world, self, 0), offset(self->at, 0, 1));
    if (is_blasted(world, self)) {
        self->count = length;
    }
}

static void shove(World *world, Actor *self)
{
    self->frame = heads_left(self) ? 2 : 5;
    self->timer = PUSHER_HOLD_TURNS;
    self->count = PUSHER_RECHARGE_TURNS;
    cosmo_shove_player(world, self->heading);
    world->player->facing = dir_opposite(self->heading);
    cosmo_remark_once(world, REMARK_PUSHER);
}

/* timer: turns for which it holds its arm out. count: turns until it may shove again. */
static void pusher_tick(World *world, Actor *self)
{
    if (count_down(&self->timer)) {
        return;
    }
    Spot player = world->player->at;
    count_down(&self->count);
    bool strides = change_toggle(self);
    if (self->at.y == player.y && self->count == 0 &&
        player.x == wrap(self->at.x + (heads_left(self) ? -3 : 4))) {
        shove(world, self);
        return;
    }
    if (self->hits < PUSHER_HITS - 1) {
        world->look = LOOK_TRANSLUCENT;
    }
    if (!strides) {
        return;
    }
    step_or_reverse(world, self);
    if (heads_left(self)) {
        flip_frame(self);
    } else {
        self->frame = (uint8_t)(3 + self->at.x % 2);
    }
}

static void sentry_aim(World *world, Actor *self)
{
    bool glows = change_toggle(self);
    if (--self->timer == 1) {
        self->heading = left_if(wrap(self->at.x + 1) > world->player->at.x);
        cosmo_add_actor(world, heads_left(self) ? ACTOR_SHOT_LEFT : ACTOR_SHOT_RIGHT,
                        offset(self->at, heads_left(self) ? -1 : 3, -1));
    }
    if (heads_left(self)) {
        self->frame = glows ? 6 : 2;
    } else {
        self->frame = glows ? 5 : 0;
    }
}

/* marked: it sits this turn out. timer: moves of aiming left. */
static void sentry_tick(World *world, Actor *self)
{
    if (self->guard > 0) {
        return;
    }
    self->marked = !self->marked;
    if (self->marked) {
        return;
    }
    if (world->level_state->lights_on && cosmo_draw_table(world) % 50 == 49 && self->timer == 0) {
        self->timer = SENTRY_AIM_MOVES;
    }
    if (self->timer > 0) {
        sentry_aim(world, self);
    } else if (!step_or_reverse(world, self)) {
        self->frame = 4;
    } else if (heads_left(self)) {
        self->frame = change_toggle(self) ? 3 : 2;
    } else {
        flip_frame(self);
    }
}

/* Once the lights have been switched on, it cannot be taken by surprise. */
static bool sentry_lined_up(const World *world, const Actor *self)
{
    return !(world->level_state->has_light_switch && world->level_state->lights_on) &&
           cosmo_lined_up(world, size_now(world, self), self->at);
}

static void sentry_pounced(World *world, Actor *self)
{
    (void)world;
    self->frame = heads_left(self) ? 8 : 7;
}

static const ActorDef rows[] = {
    {OWN(ACTOR_FLOOR_ROBOT), .traits = SLEEPS | HURTS, .blast_points = 400,
     .tick = floor_robot_tick},
    {OWN(ACTOR_CEILING_ROBOT), .dy = 2, .traits = SLEEPS | HURTS, .blast_points = 400,
     .tick = ceiling_robot_tick},
    {OWN(ACTOR_BEAM_ROBOT), .traits = AWAKE, .heading = DIR_RIGHT, .tick = beam_robot_tick},
    {OWN(ACTOR_PUSHER), .traits = SLEEPS | HURTS, .blast_points = 2000,
     .pounce = {.strength = STRENGTH_CREATURE, .guard = 3, .hits = PUSHER_HITS, .points = 2000},
     .tick = pusher_tick},
    {OWN(ACTOR_SENTRY), .traits = SLEEPS | HURTS, .blast_points = 500,
     .pounce = {.strength = 15, .guard = 3, .lined_up = sentry_lined_up, .respond = sentry_pounced},
     .tick = sentry_tick},
};

const ActorFamily cosmo_robots = ACTOR_FAMILY(rows);
