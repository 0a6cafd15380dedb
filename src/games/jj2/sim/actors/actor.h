/* actor.h: what a kind of actor is, and the pool that actors live in.
 *
 * A kind is a row of figures and optional hooks; kinds.c gathers the rows. Its traits, health,
 * score and first sprite only fill its preset (presets.h), and each actor then has its own. Figures
 * are marked as in rules.h. One with no mark is a guess, mostly Jazz² Resurrection's early one,
 * which its authors tuned by eye.
 */
#pragma once

#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/hit.h"
#include "games/jj2/sim/player/player.h"

enum {
    /* No loaded state holds more, so the sum or difference of two cannot overflow. */
    ACTOR_MEMORY_MAX = INT32_MAX / 2,
    USUAL_CYCLE_TICKS = 35,
    /* No kind's hitbox or body reaches further from its origin, and no mask counts beyond. */
    ACTOR_REACH_MAX_PIXELS = 128,
};

enum {
    /* Cells wake within the first of these of a player, and actors sleep beyond the second. */
    WAKE_TILES = 26,
    SLEEP_TILES = 30,
    /* The end of the pool is kept from a crowded map, for shots and spilled pickups; and the very
     * end from those too. */
    SLOTS_KEPT_FROM_MAP = 256,
    SLOTS_KEPT_FOR_VITAL = 32,
};

/* Saves store these bits: add at the end only. */
enum {
    TRAIT_HURTS = 1 << 0, /* A touch costs a heart. */
    /* Special moves strike it, and it bursts and may leave something when it dies. */
    TRAIT_ENEMY = 1 << 1,
    TRAIT_BOSS = 1 << 2,      /* Has the gauge, and its death ends the level. */
    TRAIT_CONTAINER = 1 << 3, /* A special move opens it before reaching it. */
    TRAIT_SOLID = 1 << 4,     /* Its body stops players. */
    TRAIT_PUSHABLE = 1 << 5,
    TRAIT_STANDS = 1 << 6,   /* Placed, and drawn, with the bottom of its body on the ground. */
    TRAIT_FREEZES = 1 << 7,  /* Ice stops it. */
    TRAIT_STAYS = 1 << 8,    /* Never put back to sleep. */
    TRAIT_IN_FRONT = 1 << 9, /* Drawn over the players. */
    /* A level cannot be finished without it, so it has a slot however crowded the pool is. */
    TRAIT_VITAL = 1 << 10,
    TRAIT_MEETS_BY_BOX = 1 << 11, /* Its hitbox counts even where its sprite has a mask. */
    TRAIT_RICOCHETS = 1 << 12,    /* Shots bounce off it. */
    /* A preset gets the first if it can be hit, and the other two if it is an enemy. */
    TRAIT_BLASTABLE = 1 << 13,
    TRAIT_TARGET = 1 << 14, /* Seekers and birds go for it. */
    TRAIT_TRIGGERS_TNT = 1 << 15,

    TRAIT_SCRIPTED = 1 << 24, /* A script has given it a behaviour: see script/hooks.h. */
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
    Shape hitbox; /* Against players and shots, where there is no mask; the body if left out. */
    Fix speed;    /* For behaviours that kinds share. */
    const Pose *poses;
    uint8_t pose_count;
    PlayerHandling handling; /* If left out, it follows from the traits and the touch hook. */
    /* Kinds that it makes whose sprites lie in another set, so that a level loads those too. */
    uint16_t makes[2];
    bool makes_its_parameter; /* Likewise the kind that its event's first 8 bits name. */

    /* Adds to its preset what this row cannot say. */
    void (*preset)(Actor *self, Difficulty difficulty);

    /* Settles what the map alone decides, since a wide view draws sleepers from the map. */
    void (*place)(const World *world, Actor *self);
    void (*wake)(World *world, Actor *self);
    /* Not while frozen. `pose_ticks` is 1 on a pose's first tick, and `frame` has followed the
     * pose; the hook may set another. */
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
    for (Actor *self = (state)->actors; self < (state)->actors + (state)->pool.count; self++)      \
        if (self->kind != KIND_NONE)

static inline const ActorDef *actor_def(const Actor *self)
{
    return jj2_actor_defs[self->kind];
}

static inline bool actor_has(const Actor *self, uint32_t traits)
{
    return self->traits & traits;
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

static inline Box solid_pixels(const SolidBox *solid)
{
    return (Box){fix_floor(solid->left), solid->top, fix_floor(solid->right), solid->bottom};
}

/* Keeps `pose_ticks`. A sprite from its preset stays for as long as the poses share theirs. */
static inline void switch_pose(Actor *self, int32_t pose)
{
    const Pose *poses = actor_def(self)->poses;
    if (poses && poses[pose].sprite != poses[self->pose].sprite) {
        self->sprite = (uint16_t)poses[pose].sprite;
    }
    self->pose = (uint8_t)pose;
}

static inline void set_pose(Actor *self, int32_t pose)
{
    switch_pose(self, pose);
    self->pose_ticks = 0;
    self->frame = 0;
}

static inline int32_t pose_length(const Pose *pose)
{
    return param_or(pose->ticks, USUAL_CYCLE_TICKS);
}

/* How far through its frames a pose is at this age, from 0 to just under FIX_ONE. */
static inline uint32_t pose_phase(const Pose *pose, uint32_t age_ticks)
{
    uint32_t length = (uint32_t)pose_length(pose);
    if (pose->once && age_ticks >= length) {
        return FIX_ONE - 1;
    }
    return age_ticks % length * FIX_ONE / length;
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

/* What he stands on or hangs from; or NULL. */
static inline Actor *ridden_actor(const World *world, const Player *player)
{
    if (player->riding == 0 || player->riding > world->state->pool.count) {
        return NULL;
    }
    Actor *self = &world->state->actors[player->riding - 1];
    return self->kind != KIND_NONE ? self : NULL;
}

/* For one whose `cell` is not 0. */
static inline TilePos actor_cell(const Actor *self)
{
    return cell_key_position(self->cell - 1);
}

/* presets.c */

PlayerHandling jj2_usual_player_handling(const ActorDef *def);
/* The preset of a number as the game has it. */
Actor jj2_stock_preset(int32_t number, Difficulty difficulty);

/* pool.c */

/* Copies a preset and wakes the copy. `event` gives the parameters. NULL if the pool is full, or
 * if the number has no preset. */
Actor *jj2_actor_spawn(World *world, int32_t preset, Event event, Fix x, Fix y);
/* The first free slot, for the caller to fill; or NULL if that is among the last `kept_slots`. */
Actor *jj2_actor_take_slot(World *world, uint32_t kept_slots);
/* Turns it into a fresh copy of another preset, in the same place and from the same cell. */
void jj2_actor_become(World *world, Actor *self, int32_t preset);
/* Gives an actor, or a preset, another kind's hooks, and keeps its other members. It starts that
 * behaviour from the beginning. */
void jj2_actor_set_behaviour(Actor *self, int32_t kind);
/* One turn of its behaviour, by its `state`: it wakes, dies, sleeps or takes a tick. */
void jj2_actor_behave(World *world, Actor *self);
/* The same, whatever a script has made of it. */
void jj2_actor_behave_as_kind(World *world, Actor *self);
/* The turn of one that is frozen. */
void jj2_actor_thaw(World *world, Actor *self);
/* Moves it to where its kind starts. */
void jj2_actor_place(const World *world, Actor *self);
/* It is gone for good. `self` is then a free slot, or the generator that made it. */
void jj2_actor_remove(World *world, Actor *self);
/* It will come back afresh from its cell, if it has one. */
void jj2_actor_sleep(World *world, Actor *self);
/* What an actor looks like before it wakes. */
Actor jj2_actor_placed(const World *world, int32_t preset, Event event, Fix x, Fix y);
int32_t jj2_actor_full_health(const Jj2State *state, const Actor *self);

/* A reference that fits `memory`, and resolves to NULL once its actor is gone. Never 0. */
int32_t jj2_actor_handle(const World *world, const Actor *self);
Actor *jj2_actor_of_handle(const World *world, int32_t handle);

bool jj2_actor_solid(const World *world, const Actor *self, SolidBox *solid);
bool jj2_actor_solid_as_kind(const Actor *self, SolidBox *solid);
void jj2_actors_list_solids(World *world);
void jj2_actors_tick(World *world);

/* waking.c */

/* Whether its cell wakes an actor when a player comes near, while its preset is not edited. */
bool jj2_event_wakes_actor(uint8_t event);

/* Wakes what the players have come near, and puts to sleep what they have left behind. */
void jj2_actors_wake(World *world);
/* NULL if the cell's actor is awake already, or gone. */
Actor *jj2_actor_wake_cell(World *world, int32_t column, int32_t row);
