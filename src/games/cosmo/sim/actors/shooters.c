/* Spitters, turrets and their shots. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    SPITTER_CYCLE_TURNS = 50,
    SPITTER_SWELL_TURN = 42,
    SPITTER_FIRE_TURN = 45,
    TURRET_FIRST_AIM_TURNS = 10,
    TURRET_AIM_TURNS = 27,
    TURRET_STAGE_TURNS = 3,
    TURRET_STAGES = 3, /* Aiming, then two frames of firing. */
};

static void shot_tick(World *world, Actor *self)
{
    if (!is_seen_as(world, self, 0)) {
        remove_actor(self);
        return;
    }
    if (self->turns == 1) {
        cosmo_play(world, SOUND_SHOT);
    }
    flip_frame(self);
    move(self, self->heading);
}

static void spitter_tick(World *world, Actor *self)
{
    uint32_t moment = self->turns % SPITTER_CYCLE_TURNS;
    if (moment >= SPITTER_FIRE_TURN) {
        self->frame = 2;
    } else if (moment >= SPITTER_SWELL_TURN) {
        self->frame = 1;
    } else {
        self->frame = 0;
    }
    if (moment == SPITTER_FIRE_TURN) {
        cosmo_add_actor(world, heads_left(self) ? ACTOR_SHOT_LEFT : ACTOR_SHOT_RIGHT,
                        offset(self->at, heads_left(self) ? -1 : 4, -1));
    }
}

/* In the order of a turret's frames, three to each. */
typedef enum { AIM_LEFT, AIM_DOWN_LEFT, AIM_DOWN, AIM_DOWN_RIGHT, AIM_RIGHT, AIM_COUNT } Aim;

static const struct {
    int16_t lean; /* Its x, from home. */
    uint16_t shot;
    int16_t dx, dy;
} aims[AIM_COUNT] = {
    {0, ACTOR_SHOT_LEFT, -1, -1},     {0, ACTOR_SHOT_DOWN_LEFT, -1, 1}, {1, ACTOR_SHOT_DOWN, 1, 1},
    {1, ACTOR_SHOT_DOWN_RIGHT, 5, 1}, {1, ACTOR_SHOT_RIGHT, 5, -1},
};

static void take_aim(Actor *self, Aim aim)
{
    self->frame = (uint8_t)(aim * TURRET_STAGES);
    self->at.x = wrap(self->home.x + aims[aim].lean);
}

static void aim_turret(Actor *self, Spot player)
{
    uint16_t x = self->at.x;
    if (self->at.y >= wrap(player.y - 2)) {
        if (wrap(x + 1) > player.x) {
            take_aim(self, AIM_LEFT);
        } else if (wrap(x + 2) <= player.x) {
            take_aim(self, AIM_RIGHT);
        }
        return;
    }
    if (wrap(x - 2) > player.x) {
        take_aim(self, AIM_DOWN_LEFT);
    } else {
        take_aim(self, wrap(x + 3) < player.x ? AIM_DOWN_RIGHT : AIM_DOWN);
    }
    if (wrap(self->at.x - 2) == player.x) {
        take_aim(self, AIM_DOWN);
    }
}

static void turret_create(World *world, Actor *self)
{
    (void)world;
    self->timer = TURRET_FIRST_AIM_TURNS;
}

/* phase: its stage. timer: turns until the next. */
static void turret_tick(World *world, Actor *self)
{
    if (--self->timer > 0) {
        if (self->phase == 0) {
            aim_turret(self, world->player->at);
        }
        return;
    }
    self->phase = (uint8_t)((self->phase + 1) % TURRET_STAGES);
    self->timer = self->phase == 0 ? TURRET_AIM_TURNS : TURRET_STAGE_TURNS;
    if (self->phase == 0 || self->frame + 1 >= AIM_COUNT * TURRET_STAGES) {
        return;
    }
    if (++self->frame % TURRET_STAGES == TURRET_STAGES - 1) {
        Aim aim = self->frame / TURRET_STAGES;
        cosmo_add_actor(world, aims[aim].shot, offset(self->at, aims[aim].dx, aims[aim].dy));
    }
}

#define SHOT(number, way)                                                                          \
    LIKE(number, ACTOR_SHOT_DOWN), .traits = AWAKE | HURTS, .heading = (way), .tick = shot_tick,   \
                                   .touch = vanish
#define SPITTER .traits = HURTS, .blast_points = 500, .tick = spitter_tick

static const ActorDef rows[] = {
    {SHOT(ACTOR_SHOT_DOWN_LEFT, DIR_DOWN_LEFT)},
    {SHOT(ACTOR_SHOT_DOWN_RIGHT, DIR_DOWN_RIGHT)},
    {SHOT(ACTOR_SHOT_DOWN, DIR_DOWN)},
    {SHOT(ACTOR_SHOT_LEFT, DIR_LEFT)},
    {SHOT(ACTOR_SHOT_RIGHT, DIR_RIGHT)},
    {OWN(ACTOR_RIGHT_SPITTER), SPITTER, .heading = DIR_RIGHT},
    {OWN(ACTOR_LEFT_SPITTER), SPITTER, .dx = -3},
    {OWN(ACTOR_TURRET), .traits = SLEEPS | HURTS, .blast_points = 1000,
     .pounce = {.strength = STRENGTH_CREATURE, .guard = 3, .hits = 3, .points = 1000},
     .create = turret_create, .tick = turret_tick},
};

const ActorFamily cosmo_shooters = ACTOR_FAMILY(rows);
