/* mesh_cache.h: a level's meshes and pictures, made ready for the rasteriser. */
#pragma once

#include "games/romp/formats/level.h"
#include "games/romp/formats/points.h"
#include "gfx/raster.h"

typedef struct {
    RasterModel model;
    Box bounds;
    Point centre; /* Of a ball that holds it. */
    double radius;
    bool has_solid, has_blended;
} CachedMesh;

/* One for each mesh, in `arena`. NULL when out of memory. */
const CachedMesh *romp_mesh_cache_open(const RompLevel *set, Arena *arena);
