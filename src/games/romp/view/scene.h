/* scene.h: draws the level and everyone in it. */
#pragma once

#include "games/romp/view/lens.h"

/* Zero it, set the first three, and call scene_free at the end. */
typedef struct {
    const Stage *stage;
    const Exhibit *level_meshes, *cast_meshes;
    Raster raster;
    Writer items, shadows;
} Scenery;

typedef struct {
    Instant when;
    Instant ghost; /* Its states are NULL if there is none. */
    Lens lens;
    int32_t hidden_player; /* Or NONE. */
    bool smooth;
} Sitting;

void scene_draw(Scenery *scenery, const Sitting *sitting, Canvas *canvas);
void scene_free(Scenery *scenery);
