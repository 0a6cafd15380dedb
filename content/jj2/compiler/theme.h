/* theme.h: one look for levels: a palette, ground textures and backdrops. It becomes a tileset. */
#pragma once

#include "compiler/props.h"
#include "compiler/terrain.h"
#include "games/jj2/formats/level.h"

typedef struct {
    const char *name;
    Jj2Tileset tileset;
    Terrain terrain;
    Prop scatter, hanging, buried; /* Strewn on floors, under ceilings and deep in the ground. */
    /* Those behind the sprite layer are filled in. `offset_y` is the row of each that is level
     * with the camera when that is on a level's horizon. */
    Jj2Layer layers[JJ2_LAYER_COUNT];
} Theme;

/* Reads the shared palette, and gives scripts the names of its ramps. */
void theme_read_palette(void);

const uint32_t *theme_shared_palette(void);
/* Reads and draws scenery/NAME.theme when first asked. */
Theme *theme_named(const char *name);

/* Writes the tileset of every theme that was used. */
void theme_write_all(void);
