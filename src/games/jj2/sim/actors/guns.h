/* guns.h: the figures of each weapon, and of the shields that shoot.
 *
 * They fill the shots' presets: `xs` and `xa` are the speed and its gain along the aim, `ys` and
 * `ya` the same downwards, and `damage` and `life_ticks` what they say. A powered shot has a preset
 * of its own, and its plain form's behaviour.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"

enum { SHOT_PLAIN, SHOT_POWERED, SHOT_FORMS };

/* A shot's memory. The numbers are those of JJ2+'s `var`. */
enum {
    SHOT_BOUNCES = 0,
    SHOT_WEAPON = 3, /* A Weapon, plus 1. */
    SHOT_FLAGS = 6,
    SHOT_CARRIED_SPEED = 7, /* The shooter's, sideways, which it travels on top of its own. */
    SHOT_RICOCHETS = 9,
    SHOT_TICKS_SINCE_RICOCHET = 10,
};

enum { SHOT_BURNS = 2, SHOT_IS_POWERED = 8, SHOT_PIERCES = 16 };

/* What a shot takes of its shooter's sideways speed. */
typedef enum {
    CARRY_FADING, /* Up to 8 px a tick, which it then loses. */
    CARRY_KEPT,   /* The same, for good. */
    CARRY_WHOLE,
} ShotCarry;

/* What differs between the rule sets. */
typedef struct {
    int16_t damage, life_ticks;
    Fix speed, gain, top_speed;    /* A top speed of 0 is no limit. */
    Fix speed_spread;              /* It leaves at up to this much more, */
    int16_t life_spread_ticks;     /* and lives up to this much longer. */
    Fix drop, drop_gain, top_drop; /* Downwards, whatever the aim. */
    Fix rebound_share;
    int16_t most_bounces;
} Round;

typedef struct {
    Jj2Sprite level, upright; /* With no upright sprite, the level one is turned. */
    Jj2Sound sound;
    uint8_t sound_count;
} RoundLook;

typedef struct {
    RoundLook looks[SHOT_FORMS];
    int16_t reload_ticks; /* 0 for the blaster's, which rapid fire shortens. */
    int16_t scatter_angle;
    uint8_t carry;    /* ShotCarry */
    uint8_t hit_kind; /* HitKind */
    uint8_t burst;    /* EffectKind, where it ends. */
    bool ricochets;
    int16_t glow_pixels;
} Gun;

static inline bool shot_is_powered(const Actor *shot)
{
    return shot->memory[SHOT_FLAGS] & SHOT_IS_POWERED;
}

/* These go by its behaviour, which must be a shot's. */
const Gun *jj2_gun_of(const Actor *shot);
const RoundLook *jj2_look_of(const Actor *shot);
const Round *jj2_round_of(const Actor *shot, RuleSet rule_set);

/* The hook of every shot, which gives it the classic figures. */
void jj2_shot_preset(Actor *self, Difficulty difficulty);
void jj2_load_round(Actor *preset, RuleSet rule_set);
