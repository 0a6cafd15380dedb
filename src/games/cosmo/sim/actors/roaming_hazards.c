/* Hazards that travel, and cannot be pounced on. */
#include "games/cosmo/sim/actors/behaviours.h"

enum { FIREBALL_WAIT_TURNS = 30 };

static void fireball_create(World *world, Actor *self)
{
    count_if_mistaken(world, self, self->home.x);
}

/* count: turns for which it has waited. */
static void fireball_tick(World *world, Actor *self)
{
    bool has_hit = false;
    if (self->count < FIREBALL_WAIT_TURNS) {
        if (++self->count == FIREBALL_WAIT_TURNS) {
            cosmo_play(world, SOUND_FIREBALL);
        }
    } else {
        move(self, self->heading);
        has_hit = !is_free_at(world, self, self->heading, self->at);
    }
    if (has_hit) {
        add_smoke(world, offset(self->at, heads_left(self) ? 1 : -2, 0), DIR_UP, 1);
        cosmo_play(world, SOUND_IMPACT);
    }
    if (has_hit || !is_seen_as(world, self, self->frame)) {
        self->at = self->home;
        self->count = 0;
    }
    flip_frame(self);
}

static void vertical_saw_tick(World *world, Actor *self)
{
    flip_frame(self);
    play_if_seen(world, self, SOUND_SAW);
    if (!move_if_open(world, self, self->heading)) {
        reverse(self);
    }
}

static void floor_saw_tick(World *world, Actor *self)
{
    step_or_reverse(world, self);
    flip_frame(self);
    play_if_seen(world, self, SOUND_SAW);
}

static void wisp_tick(World *world, Actor *self)
{
    uint32_t moment = self->turns % 64;
    flip_frame(self);
    if (moment >= 51) {
        shift(&self->at, 0, moment < 55 ? 1 : 2);
        world->look = LOOK_FLIPPED;
    } else if (moment >= 35 && moment <= 46) {
        shift(&self->at, 0, moment < 45 ? -2 : -1);
    }
}

static void bouncing_bullet_tick(World *world, Actor *self)
{
    static const int16_t arc[] = {-2, -2, -2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 2, 2};
    shift(&self->at, dir_dx(self->heading), arc[(self->turns - 1) % COUNT_OF(arc)]);
    if (self->turns % COUNT_OF(arc) == 0) {
        reverse(self);
        play_if_seen(world, self, SOUND_THUD);
    }
}

/* It keeps a wall on its left hand. */
static void spark_tick(World *world, Actor *self)
{
    flip_frame(self);
    if (is_odd_turn(self)) {
        return;
    }
    move(self, self->heading);
    if (!is_open(world, self, self->heading)) {
        self->heading = dir_turned(self->heading, 1);
    } else if (is_open(world, self, dir_turned(self->heading, 3))) {
        self->heading = dir_turned(self->heading, 3);
    }
}

#define FIREBALL .traits = AWAKE | HURTS, .create = fireball_create, .tick = fireball_tick

static const ActorDef rows[] = {
    {OWN(ACTOR_LEFT_FIREBALL), FIREBALL},
    {LIKE(ACTOR_RIGHT_FIREBALL, ACTOR_LEFT_FIREBALL), FIREBALL, .dx = -1, .heading = DIR_RIGHT},
    {OWN(ACTOR_VERTICAL_SAW), .traits = SLEEPS | HURTS, .heading = DIR_DOWN, .blast_points = 3200,
     .tick = vertical_saw_tick},
    {LIKE(ACTOR_FLOOR_SAW, ACTOR_VERTICAL_SAW), .traits = AWAKE | BOLD | HURTS,
     .blast_points = 3200, .tick = floor_saw_tick},
    {OWN(ACTOR_WISP), .traits = AWAKE | HURTS, .tick = wisp_tick},
    {OWN(ACTOR_BOUNCING_BULLET), .traits = SLEEPS | HURTS, .blast_points = 800,
     .tick = bouncing_bullet_tick},
    {OWN(ACTOR_SPARK), .traits = SLEEPS | HURTS, .blast_points = 6400, .tick = spark_tick},
};

const ActorFamily cosmo_roaming_hazards = ACTOR_FAMILY(rows);
