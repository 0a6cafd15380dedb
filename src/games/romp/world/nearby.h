/* nearby.h: the ground and the props' boxes around a place, and lines through them. */
#pragma once

#include "games/romp/world/grid.h"
#include "games/romp/world/state.h"

/* A prop where it is now. */
typedef struct {
    Vec position;
    Matrix to_world;
} Stance;

typedef enum {
    MEETS_SOLIDS,
    MEETS_PICKUPS_TOO,
    MEETS_CAMERA, /* Not characters, toys or what the camera is told to ignore. */
} Meets;

typedef struct {
    const Stage *stage;
    const RompState *state;
    int32_t count;
    int16_t props[PLACEMENTS_MAX];
} Nearby;

/* What there is to stand on. */
typedef struct {
    bool found;
    int32_t y;
    bool sloped;
    int32_t prop; /* NONE for the ground. */
    int32_t surface;
} Footing;

static inline bool prop_is_pickup(const Prop *prop)
{
    return prop->placed->kind == PLACED_STAR || prop->placed->kind == PLACED_COOKIE;
}

Vec prop_position(const RompState *state, const Prop *prop);
Stance prop_stance_at(const Prop *prop, Vec position, int32_t heading);
Stance prop_stance(const RompState *state, const Prop *prop);
Vec stance_to_world(const Stance *stance, Vec local);
/* From a point to the nearest of a prop's boxes; zero inside one. */
Vec prop_gap(const Prop *prop, const Stance *stance, Vec point);

/* Lists the props that come within `reach` of a point, apart from `except`. */
void nearby_gather(Nearby *nearby, const Stage *stage, const RompState *state, Vec centre,
                   int32_t reach, Meets meets, int32_t except);

/* A line that starts inside a box does not hit it. */
bool box_line(Box box, const Stance *stance, Vec from, Vec to, Hit *hit);
/* The nearest hit, on a box or the ground. The ground wins a tie. */
bool nearby_line(const Nearby *nearby, Vec from, Vec to, Hit *hit);
/* The highest floor under a point, or the ground's if the point is sunk in that. Pickups are not
 * floors. */
Footing nearby_footing(const Nearby *nearby, Vec point);
