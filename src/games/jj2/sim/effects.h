/* effects.h: things that are only seen. The oldest makes way when there are too many. */
#pragma once

#include "games/jj2/sim/world.h"

/* Saves store these numbers: add at the end only. draw list/effects.c says how each looks. */
typedef enum {
    EFFECT_NONE,
    EFFECT_TWINKLE,
    EFFECT_PUFF,
    EFFECT_DUST,
    EFFECT_SMOKE_RING,
    EFFECT_SPARK,
    EFFECT_ICE_BURST,
    EFFECT_BLAST,
    EFFECT_BIG_BLAST,
    EFFECT_SPLASH,
    EFFECT_BUBBLE,
    EFFECT_SCORE, /* detail: the points, in tens. */
    EFFECT_BURST, /* detail: an actor's kind; variant: its pose, times 2, plus 1 if mirrored. */
    EFFECT_TILE_DEBRIS, /* detail: the tile. */
    EFFECT_PLANKS,
    EFFECT_STAVES,
    EFFECT_SPLINTERS,
    EFFECT_ICE_SHARDS,
    EFFECT_FEATHERS,
    EFFECT_BONES,
    EFFECT_SCRAP,
    EFFECT_TEA_THINGS,
    EFFECT_COUNT
} EffectKind;

/* Returns the effect, so that its detail can be set. */
Effect *jj2_effect(World *world, EffectKind kind, Fix x, Fix y);
