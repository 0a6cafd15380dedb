/* actor.h: what a kind of actor is, and the pool that actors live in.
 *
 * A kind is a row of figures and optional hooks; kinds.c gathers the rows. Unless marked as in
 * rules.h, figures for actors are Jazz² Resurrection's, converted to ticks: its authors tuned them
 * by eye, and they were not measured on the original.
 */
#pragma once

#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/hit.h"
#include "games/jj2/sim/player/player.h"

enum {
    /* No loaded state holds more, so the sum or difference of two cannot overflow. */
    ACTOR_MEMORY_MAX = INT32_MAX / 2,
    USUAL_CYCLE_TICKS = 35,
    /* No kind's hitbox or body is wider to either side. */
    ACTOR_HALF_WIDTH_MAX_PIXELS = 64,
};

enum {
    TRAIT_HURTS = 1 << 0, /* A touch costs a heart. */
    /* Seekers aim at it and special moves strike it. Its health goes by the difficulty, and it
     * bursts and may leave something when it dies. */
    TRAIT_ENEMY = 1 << 1,
    TRAIT_BOSS = 1 << 2,      /* Has the gauge, and its death ends the level. */
    TRAIT_CONTAINER = 1 << 3, /* A special move opens it before reaching it. */
    TRAIT_SOLID = 1 << 4,     /* Its body stops players. */
    TRAIT_PUSHABLE = 1 << 5,
    TRAIT_STANDS = 1 << 6,   /* Placed, and drawn, with the bottom of its body on the ground. */
    TRAIT_FREEZES = 1 << 7,  /* Ice stops it. */
    TRAIT_STAYS = 1 << 8,    /* Never put back to sleep. */
    TRAIT_IN_FRONT = 1 << 9, /* Drawn over the players. */

    TRAITS_OF_FLYER = TRAIT_HURTS | TRAIT_ENEMY | TRAIT_FREEZES,
    TRAITS_OF_WALKER = TRAITS_OF_FLYER | TRAIT_STANDS,
};

/* A picture, and how long its frames take together. */
typedef struct {
    Jj2Sprite sprite;
    uint16_t ticks; /* 0 for USUAL_CYCLE_TICKS. */
    bool once;      /* It stops on its last frame. */
} Pose;

/* What an actor puts in a player's way. `top` and `bottom` are whole pixels, both included. */
typedef struct {
    Fix left, right;
    int32_t top, bottom;
    bool one_way;
} SolidBox;

typedef struct DrawContext DrawContext;

typedef struct {
    const char *name;
    uint32_t traits;
    int16_t health; /* With none, and no `hit`, blows pass through it. */
    int16_t score;
    Shape body;   /* Against walls. */
    Shape hitbox; /* Against players and shots; the body if left out. */
    Fix speed;    /* For behaviours that kinds share. */
    const Pose *poses;
    uint8_t pose_count;

    /* Settles what the map alone decides, since a wide view draws sleepers from the map. */
    void (*place)(const Terrain *terrain, Actor *self);
    void (*wake)(World *world, Actor *self);
    /* Not while frozen. `pose_ticks` is 1 on a pose's first tick. */
    void (*tick)(World *world, Actor *self);
    /* These two replace jj2_usual_touch and jj2_usual_hit, which they may call. */
    void (*touch)(World *world, Actor *self, Player *player);
    HitResult (*hit)(World *world, Actor *self, const Hit *hit);
    /* Replaces jj2_usual_death. It must remove the actor, or give it health again. */
    void (*die)(World *world, Actor *self, const Hit *hit);
    /* In place of a solid body. False while it is no obstacle. */
    bool (*solid)(const Actor *self, SolidBox *solid);
    /* Replaces jj2_draw_actor. It is also given sleepers, which have been placed but not woken.
     */
    void (*draw)(DrawContext *context, const Actor *self);
} ActorDef;

#define POSES(table) .poses = (table), .pose_count = COUNT_OF(table)
#define ONE_POSE(...) .poses = &(const Pose){__VA_ARGS__}, .pose_count = 1

/* NULL for a number that is no kind. */
extern const ActorDef *const jj2_actor_defs[KIND_COUNT];

#define FOR_EACH_ACTOR(self, state)                                                                \
    for (Actor *self = (state)->actors; self < (state)->actors + (state)->actor_count; self++)     \
        if (self->kind != KIND_NONE)

static inline const ActorDef *actor_def(const Actor *self)
{
    return jj2_actor_defs[self->kind];
}

static inline bool actor_has(const Actor *self, uint32_t traits)
{
    return actor_def(self)->traits & traits;
}

static inline Box actor_body(const Actor *self)
{
    return box_at(actor_def(self)->body, self->x, self->y);
}

static inline Box actor_hitbox(const Actor *self)
{
    const ActorDef *def = actor_def(self);
    return box_at(def->hitbox.half_width != 0 ? def->hitbox : def->body, self->x, self->y);
}

/* Most actors are far to one side, which shows without looking up their kind. */
static inline bool actor_hitbox_meets(const Actor *self, Box box)
{
    uint32_t span = (uint32_t)(box.right - box.left + 2 * ACTOR_HALF_WIDTH_MAX_PIXELS);
    return (uint32_t)(fix_floor(self->x) - box.left + ACTOR_HALF_WIDTH_MAX_PIXELS) <= span &&
           boxes_overlap(box, actor_hitbox(self));
}

static inline Box solid_pixels(const SolidBox *solid)
{
    return (Box){fix_floor(solid->left), solid->top, fix_floor(solid->right), solid->bottom};
}

static inline void set_pose(Actor *self, int32_t pose)
{
    self->pose = (uint8_t)pose;
    self->pose_ticks = 0;
}

static inline int32_t pose_length(const Pose *pose)
{
    return param_or(pose->ticks, USUAL_CYCLE_TICKS);
}

/* Whether its pose has played through once. */
static inline bool pose_is_over(const Actor *self)
{
    return self->pose_ticks >= pose_length(&actor_def(self)->poses[self->pose]);
}

static inline Player *actor_owner(const World *world, const Actor *self)
{
    return self->owner != 0 ? &world->state->players[self->owner - 1] : NULL;
}

/* Its place in the pool, plus 1, as Player.riding holds it. */
static inline uint16_t actor_number(const World *world, const Actor *self)
{
    return (uint16_t)(self - world->state->actors + 1);
}

/* pool.c */

/* `event` gives the parameters. NULL if the pool is full, or if `kind` is no kind. */
Actor *jj2_actor_spawn(World *world, int32_t kind, Event event, Fix x, Fix y);
/* A free slot for the caller to fill, or NULL. */
Actor *jj2_actor_take_slot(Jj2State *state);
/* Turns it into a fresh actor of another kind, in the same place and from the same cell. */
void jj2_actor_become(World *world, Actor *self, int32_t kind);
/* It is gone for good. `self` is then a free slot, or the generator that made it. */
void jj2_actor_remove(World *world, Actor *self);
/* It will come back afresh from its cell, if it has one. */
void jj2_actor_sleep(World *world, Actor *self);
/* What an actor looks like before it wakes. */
Actor jj2_actor_placed(const Terrain *terrain, int32_t kind, Event event, Fix x, Fix y);
int32_t jj2_actor_full_health(const Jj2State *state, const ActorDef *def);

/* A reference that fits `memory`, and resolves to NULL once its actor is gone. Never 0. */
int32_t jj2_actor_handle(const World *world, const Actor *self);
Actor *jj2_actor_of_handle(const World *world, int32_t handle);

bool jj2_actor_solid(const Actor *self, SolidBox *solid);
void jj2_actors_list_solids(World *world);
void jj2_actors_tick(World *world);

/* waking.c */

/* Wakes what the players have come near, and puts to sleep what they have left behind. */
void jj2_actors_wake(World *world);
/* NULL if the cell's actor is awake already, or gone. */
Actor *jj2_actor_wake_cell(World *world, int32_t column, int32_t row);
