/* studio.h: a stage of random tiles and a scene of it, both filled by hand, and a painter. */
#pragma once

#include "games/jj2/view/painter.h"

enum { STUDIO_TILES = 300, STUDIO_COLUMNS = 24, STUDIO_ROWS = 16 };

/* It lives until the test ends, but for the painter. */
typedef struct {
    Jj2Stage stage;
    const Jj2Layer *order[JJ2_LAYER_COUNT];
    Jj2Scene scene; /* In full light, with nothing in it. */
    FileSet files;  /* Empty. */
    Jj2Painter *painter;
} Studio;

/* No layer but the sprite layer has a map, and that is empty. */
Studio *studio_new(uint32_t seed);
/* Gives every layer random tiles, size, ratios and flags. */
void studio_fill_layers(Studio *studio, uint32_t seed);
/* Opens the painter if need be: call this once the stage and the files are as wanted. The canvas
 * lasts until the test ends. Fails the test if a pixel is left unset, or one outside is touched. */
Canvas studio_paint(Studio *studio, int32_t width, int32_t height);
void studio_close(Studio *studio);
