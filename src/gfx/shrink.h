/* shrink.h: makes a picture smaller by averaging, into bytes. */
#pragma once

#include "gfx/canvas.h"

enum {
    /* A canvas to shrink has a stride that is a multiple of this, and all of it may be read. */
    SHRINK_STRIDE_STEP = 8,
    SHRINK_MAX_WIDTH = 4096,
    SHRINK_MAX_FACTOR = 256, /* Each way. */
};

/* Writes `channels` bytes for each pixel, row after row: 1 for brightness, or RGB_BYTES. Where the
 * canvas is the smaller, its pixels repeat. */
void canvas_shrink(const Canvas *canvas, int32_t width, int32_t height, int32_t channels,
                   uint8_t *out);
