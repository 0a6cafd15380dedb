/* nearby.h: the ground and the props' boxes around a place, and lines through them. */
#pragma once

#include "games/romp/formats/grid.h"
#include "games/romp/sim/state.h"

/* A prop where it is now. */
typedef struct {
    Vec position;
    Matrix to_world;
} PropTransform;

typedef enum {
    FILTER_SOLIDS,
    FILTER_SOLIDS_AND_PICKUPS,
    FILTER_CAMERA_BLOCKERS, /* Not characters, toys or what the camera is told to ignore. */
} PropFilter;

typedef struct {
    const RompAssets *assets;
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
} Floor;

static inline bool prop_is_pickup(const Prop *prop)
{
    return prop->placed->kind == PLACED_STAR || prop->placed->kind == PLACED_COOKIE;
}

Vec romp_prop_position(const RompState *state, const Prop *prop);
PropTransform romp_prop_transform_at(const Prop *prop, Vec position, int32_t heading);
PropTransform romp_prop_transform(const RompState *state, const Prop *prop);
Vec romp_prop_to_world(const PropTransform *transform, Vec local);
/* From a point to the nearest of a prop's boxes; zero inside one. */
Vec romp_prop_gap(const Prop *prop, const PropTransform *transform, Vec point);

/* Lists the props that come within `reach` of a point, apart from `except`. */
void romp_nearby_gather(Nearby *nearby, const RompAssets *assets, const RompState *state,
                        Vec centre, int32_t reach, PropFilter filter, int32_t except);

/* A line that starts inside a box does not hit it. */
bool romp_box_line(Box box, const PropTransform *transform, Vec from, Vec to, Hit *hit);
/* The nearest hit, on a box or the ground. The ground wins a tie. */
bool romp_nearby_line(const Nearby *nearby, Vec from, Vec to, Hit *hit);
/* The highest floor under a point, or the ground's if the point is sunk in that. Pickups are not
 * floors. */
Floor romp_nearby_floor(const Nearby *nearby, Vec point);
