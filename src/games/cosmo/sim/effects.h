/* effects.h: shards, spawners, explosions and decorations.
 *
 * Each kind has a small pool, and one that finds no free slot is lost. Even decorations affect
 * play: raindrops take their slots, and draw random numbers.
 */
#pragma once

#include "games/cosmo/sim/world.h"

/* A piece of something broken, which tumbles away. */
void cosmo_add_shard(World *world, uint16_t sprite, uint8_t frame, Spot at);
/* Tosses up what will become an actor of this type. Type 0 is nothing. */
void cosmo_add_spawner(World *world, uint16_t type, Spot at);
/* Its box stands two cells below `at`. */
void cosmo_add_explosion(World *world, Spot at);
void cosmo_add_decoration(World *world, uint16_t sprite, uint8_t frame_count, Spot at,
                          Direction direction, uint8_t plays);
/* Six puffs flying apart, where something was killed. */
void cosmo_add_burst(World *world, Spot at);

enum { SMOKE_FRAMES = 6, SHARD_DRIFTS = 5 };

static inline void add_smoke(World *world, Spot at, Direction direction, uint8_t plays)
{
    cosmo_add_decoration(world, SPRITE_SMOKE, SMOKE_FRAMES, at, direction, plays);
}

static inline void add_twinkle(World *world, Spot at, uint8_t plays)
{
    cosmo_add_decoration(world, SPRITE_TWINKLE, 4, at, DIR_NONE, plays);
}

static inline void add_glint(World *world, Spot at)
{
    cosmo_add_decoration(world, SPRITE_GLINT, 8, at, DIR_NONE, 1);
}

/* One tick of them all, and of the weather. */
void cosmo_run_effects(World *world);
