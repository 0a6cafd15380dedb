/* page.h: the original's screen, as a colour number for each pixel, and the tiles painted on it.
 *
 * A margin of one tile all round lets a tile that is partly on the page be painted whole.
 */
#pragma once

#include "games/cosmo/formats/pixels.h"
#include "gfx/canvas.h"

#include <string.h>

enum {
    PAGE_COLUMNS = PICTURE_WIDTH / TILE_PIXELS,
    PAGE_ROWS = PICTURE_HEIGHT / TILE_PIXELS,
    PAGE_STRIDE = PICTURE_WIDTH + 2 * TILE_PIXELS,
    COLOUR_BRIGHT = 8, /* The bit that lights and translucent sprites set. */
    COLOUR_WHITE = 15,
};

typedef struct {
    uint8_t pixels[(PICTURE_HEIGHT + 2 * TILE_PIXELS) * PAGE_STRIDE];
} Page;

static inline uint8_t *page_at(Page *page, int32_t x, int32_t y)
{
    return page->pixels + (y + TILE_PIXELS) * PAGE_STRIDE + x + TILE_PIXELS;
}

static inline uint8_t *page_tile(Page *page, int32_t column, int32_t row)
{
    return page_at(page, column * TILE_PIXELS, row * TILE_PIXELS);
}

static inline PixelRun load_run(const uint8_t *pixels)
{
    PixelRun run = 0;
    memcpy(&run, pixels, sizeof run);
    return run;
}

static inline void store_run(uint8_t *pixels, PixelRun run)
{
    memcpy(pixels, &run, sizeof run);
}

/* `area` lies on the page. */
void cosmo_page_fill(Page *page, Rect area, uint8_t colour);

/* Shows `area` at the canvas's top left, clipped. */
void cosmo_page_copy(Page *page, Rect area, const Colour palette[COLOURS], Canvas *canvas);
/* Sets every pixel of the canvas: the page in its middle, at the largest whole scale that fits.
 * Gives where the page went. */
Rect cosmo_page_present(Page *page, const Colour palette[COLOURS], Canvas *canvas);
