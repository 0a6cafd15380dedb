/* gallery.h: a playset's meshes and pictures, made ready for the rasteriser. */
#pragma once

#include "games/romp/formats/playset.h"
#include "games/romp/formats/points.h"
#include "gfx/raster.h"

typedef struct {
    RasterModel model;
    Point centre; /* Of a ball that holds it. */
    double radius;
    bool has_solid, has_blended;
} Exhibit;

/* One for each mesh, in `arena`. NULL when out of memory. */
const Exhibit *gallery_open(const Playset *set, Arena *arena);
