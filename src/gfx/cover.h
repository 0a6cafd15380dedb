/* cover.h: which pixels of a band of the picture are already hidden by something in front.
 *
 * Blocks are offered from front to back, and each learns which of its rows are worth drawing.
 * A Cover is plain data, and needs cover_reset before use.
 */
#pragma once

#include "gfx/loops.h"

enum {
    COVER_MAX_WIDTH = 4096,
    COVER_MAX_HEIGHT = 128,
    COVER_MAX_GAPS = COVER_MAX_WIDTH / BLOCK_PIXELS / 2,
};

typedef struct {
    int32_t width, height;
    /* A bit per pixel, in columns of words. A border one block wide counts as hidden, which clips
     * the blocks that hang over an edge. */
    uint32_t columns[COVER_MAX_WIDTH / BLOCK_PIXELS + 2][COVER_MAX_HEIGHT + 2 * BLOCK_PIXELS];
} Cover;

typedef struct {
    int32_t x, width;
} Gap;

void cover_reset(Cover *cover, int32_t width, int32_t height);

/* Offers a block that overlaps the band, its corner at (x, y). Returns a bit for each row of it in
 * which something `drawn` shows; what is `opaque` then hides all later blocks. */
static inline uint32_t cover_offer(Cover *cover, const Loops *loops, int32_t x, int32_t y,
                                   const uint32_t *drawn, const uint32_t *opaque)
{
    uint32_t bit = (uint32_t)(x + BLOCK_PIXELS);
    uint32_t column = bit / BLOCK_PIXELS;
    return loops->cover(&cover->columns[column][y + BLOCK_PIXELS],
                        &cover->columns[column + 1][y + BLOCK_PIXELS], (int)(bit % BLOCK_PIXELS),
                        drawn, opaque);
}

/* Makes an area show again, for a block that needs all that lies behind it. */
void cover_open(Cover *cover, Rect area);

/* Stretches of the band's width that hold everything still showing in some rows. Returns how many.
 */
size_t cover_find_gaps(const Cover *cover, int32_t top, int32_t rows, Gap gaps[COVER_MAX_GAPS]);
