/* hull.h: sweeps an upright box through the ground and the props. Lengths are the floater's. */
#pragma once

#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/nearby.h"

/* A sweep stops this far short of what it meets. */
enum { HULL_CLEARANCE = FIX_ONE / 32 };

typedef struct {
    const Nearby *nearby;
    Fix half_width, height;
} Hull;

typedef struct {
    Vec end;   /* Of the feet. */
    Fix share; /* Of the way; FIX_ONE if nothing was met. */
    bool starts_inside;
    Vec normal; /* UNIT long. */
    int32_t prop, surface;
} Sweep;

/* A prop that the hull starts inside does not stop it; the ground stops it dead. */
Sweep romp_hull_sweep(const Hull *hull, Vec from, Vec to);
bool romp_hull_fits(const Hull *hull, Vec feet);
