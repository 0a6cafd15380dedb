/* fixture.h: a stage of random tiles and a draw list of it, both filled by hand, and a painter. */
#pragma once

#include "games/jj2/view/painter.h"

enum { VIEW_FIXTURE_TILES = 300, VIEW_FIXTURE_COLUMNS = 24, VIEW_FIXTURE_ROWS = 16 };

/* It lives until the test ends, but for the painter. */
typedef struct {
    Jj2Stage stage;
    Map map;
    Overlay overlay; /* Empty. */
    const Jj2Layer *order[JJ2_LAYER_COUNT];
    Jj2DrawList list; /* In full light, with nothing in it. */
    FileSet files;    /* Empty. */
    Jj2Painter *painter;
} ViewFixture;

/* No layer but the sprite layer has a map, and that is empty. */
ViewFixture *view_fixture_new(uint32_t seed);
/* Gives every layer random tiles, size, ratios and flags. */
void view_fixture_fill_layers(ViewFixture *fixture, uint32_t seed);
/* Opens the painter if need be: call this once the stage and the files are as wanted. The canvas
 * lasts until the test ends. Fails the test if a pixel is left unset, or one outside is touched. */
Canvas view_fixture_paint(ViewFixture *fixture, int32_t width, int32_t height);
void view_fixture_close(ViewFixture *fixture);
