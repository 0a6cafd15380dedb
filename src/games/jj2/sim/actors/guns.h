/* guns.h: the figures of each weapon, and of the shields that shoot. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* A shot's pose. */
enum { SHOT_PLAIN, SHOT_POWERED, SHOT_FORMS };

typedef struct {
    int16_t damage;
    Fix speed, speed_spread; /* It leaves at up to the spread more. */
    int16_t life_ticks, life_spread_ticks;
    Jj2Sprite sprite;
    Jj2Sound sound;
    uint8_t sound_count;
} Round;

typedef struct {
    Round forms[SHOT_FORMS];
    int16_t reload_ticks; /* 0 for the blaster's, which rapid fire shortens. */
    int16_t scatter_angle;
    uint8_t hit_kind; /* HitKind */
    uint8_t burst;    /* EffectKind, where it ends. */
    int16_t glow_pixels;
} Gun;

/* For a shot of this kind. */
const Gun *jj2_gun_of(int32_t kind);

/* The hook of every shot: it takes the figures of its gun's plain round. */
void jj2_shot_preset(Actor *self, Difficulty difficulty);
