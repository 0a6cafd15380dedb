/* tile_forces.h: steps 8 and 9, which end every mode's tick: the tile forces, then the move. */
#pragma once

#include "games/jj2/sim/player/body.h"

/* Where a mode departs from the usual move. Zeroes are the usual. */
typedef struct {
    Fix side_limit;
    Fix drift;  /* Sideways travel that is not speed. */
    bool level; /* He does not follow the ground downwards. */
} Travel;

MoveResult jj2_advance(World *world, Player *player, Travel travel);

/* The event of the tile he stands on; none in the air. */
Event jj2_floor_event(const World *world, const Player *player);

/* Signed; 0 unless he stands on an accelerating belt. */
int32_t jj2_accelerating_belt_strength(const World *world, const Player *player);

/* What such a belt limits his speed to, before Run's bonus. */
static inline Fix jj2_accelerating_belt_cap(int32_t strength)
{
    return int_min(int_abs(strength) * FIX(1.5), SPEED_MAX / 2); /* Measured */
}

bool jj2_is_floating_up(const World *world, const Player *player);

typedef struct {
    Fix xs, ys;
    bool centres; /* He is moved onto its axis. */
    bool pops;    /* It sounds as he enters. */
} Tube;

void jj2_enter_tube(World *world, Player *player, Tube tube);
