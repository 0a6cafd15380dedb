/* def.h: a type of actor is a row. Each family's rows stand beside its behaviours. */
#pragma once

#include "games/cosmo/sim/actors/actors.h"

typedef void Behaviour(World *world, Actor *self);

/* With neither of the first two, an actor takes a turn only while it is in view. */
enum {
    AWAKE = 1 << 0,  /* Takes a turn on every tick. */
    SLEEPS = 1 << 1, /* Is awake for good once it has been in view. */
    HEAVY = 1 << 2,  /* Has gravity. */
    BOLD = 1 << 3,   /* Walks off ledges. */
    HURTS = 1 << 4,  /* On touch, unless it is pounced on first. */
    HIDES = 1 << 5,  /* In its safe frames, no blast reaches it either. */
    EXIT = 1 << 6,   /* It can end the level. Only the tools ask. */
};

typedef struct {
    uint8_t strength; /* Of the bounce; 0 if it cannot be pounced on. */
    uint8_t guard;    /* Ticks before it can hurt, or be pounced on, again. */
    uint8_t hits;     /* How many pounces kill it; 0 if none do. */
    uint16_t points;  /* For the kill. */
    Sound sound;      /* In place of the usual one. */
    /* Optional: in place of the usual test of whether he is placed to pounce. */
    bool (*lined_up)(const World *world, const Actor *self);
    Behaviour *respond; /* Optional: in place of cosmo_take_hit. */
} PounceRule;

/* Zeroes mean "nothing", and every function is optional. */
struct ActorDef {
    uint16_t type, sprite;
    uint8_t traits;
    int16_t dx, dy;    /* From where it is asked for to its home. */
    Direction heading; /* At first; left unless given. */
    Look look;
    uint8_t cycle;         /* It steps through this many frames by itself. */
    bool cycles_slowly;    /* It does so on odd turns only. */
    uint16_t safe_frames;  /* A bit for each frame in which it does not hurt. */
    uint16_t variant;      /* Tells apart types that share a behaviour. */
    uint16_t blast_points; /* A blast destroys it, for this many points. */
    PounceRule pounce;

    Behaviour *create;
    Behaviour *tick;
    Behaviour *blasted; /* Just before a blast removes it. */
    Behaviour *touch;
    Behaviour *contact; /* In place of the whole interaction rule, while it is in view. */
};

/* A row starts with one of these: a type with the sprite of its own number, or with another. */
#define OWN(number) .type = (number), .sprite = (number)
#define LIKE(number, other) .type = (number), .sprite = (other)

typedef struct {
    const ActorDef *rows;
    size_t count;
} ActorFamily;

#define ACTOR_FAMILY(rows)                                                                         \
    {                                                                                              \
        (rows), COUNT_OF(rows)                                                                     \
    }

extern const ActorFamily cosmo_prizes, cosmo_containers, cosmo_hazards, cosmo_roaming_hazards,
    cosmo_plants, cosmo_shooters, cosmo_walkers, cosmo_leapers, cosmo_fliers, cosmo_robots,
    cosmo_boss, cosmo_switches, cosmo_structures, cosmo_rides, cosmo_passages, cosmo_exits,
    cosmo_scenery, cosmo_captions;

static inline const ActorDef *def_of(const World *world, const Actor *actor)
{
    return world->assets->actor_defs[actor->type];
}

static inline bool is_safe_frame(const ActorDef *def, const Actor *actor)
{
    return (def->safe_frames >> (actor->frame % SPRITE_MAX_FRAMES)) & 1;
}
