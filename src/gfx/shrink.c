#include "gfx/shrink.h"

#include "base/fix.h"

#include <string.h>

/* For each column, over some rows. Red and blue share a word, with 16 bits each. */
typedef struct {
    uint32_t red_blue[SHRINK_MAX_WIDTH], green[SHRINK_MAX_WIDTH];
} ColumnSums;

/* The inner loop's fixed length lets compilers use vectors at -O2. */
static void add_row(ColumnSums *restrict sums, const Colour *restrict row, int32_t stride)
{
    for (size_t block = 0; block < (size_t)stride; block += SHRINK_STRIDE_STEP) {
        for (size_t i = 0; i < SHRINK_STRIDE_STEP; i++) {
            sums->red_blue[block + i] += row[block + i] & 0xFF00FF;
            sums->green[block + i] += row[block + i] & 0x00FF00;
        }
    }
}

/* The mean of the columns from `left` up to `right`. `share` is 2^32 over the number of pixels. */
static uint8_t *put_mean(const ColumnSums *sums, int32_t left, int32_t right, uint64_t share,
                         int32_t channels, uint8_t *out)
{
    const uint64_t half = (uint64_t)1 << 31;
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (int32_t x = left; x < right; x++) {
        red += sums->red_blue[x] >> 16;
        green += sums->green[x] >> 8;
        blue += sums->red_blue[x] & 0xFFFF;
    }
    if (channels == 1) {
        /* The weights of ITU-R BT.601, in 256ths. */
        *out++ = (uint8_t)((((77 * red + 150 * green + 29 * blue) * share >> 8) + half) >> 32);
        return out;
    }
    *out++ = (uint8_t)((red * share + half) >> 32);
    *out++ = (uint8_t)((green * share + half) >> 32);
    *out++ = (uint8_t)((blue * share + half) >> 32);
    return out;
}

void canvas_shrink(const Canvas *canvas, int32_t width, int32_t height, int32_t channels,
                   uint8_t *out)
{
    ColumnSums sums;
    int32_t edges[SHRINK_MAX_WIDTH + 1];
    for (int32_t x = 0; x <= width; x++) {
        edges[x] = x * canvas->width / width;
    }
    /* A pixel covers this many columns, or one more. */
    int32_t least_columns = int_max(canvas->width / width, 1);
    for (int32_t y = 0; y < height; y++) {
        int32_t top = y * canvas->height / height;
        int32_t rows = int_max((y + 1) * canvas->height / height - top, 1);
        memset(sums.red_blue, 0, (size_t)canvas->stride * sizeof *sums.red_blue);
        memset(sums.green, 0, (size_t)canvas->stride * sizeof *sums.green);
        for (int32_t row = top; row < top + rows; row++) {
            add_row(&sums, canvas_row(canvas, row), canvas->stride);
        }
        const uint64_t shares[] = {((uint64_t)1 << 32) / (uint64_t)(rows * least_columns),
                                   ((uint64_t)1 << 32) / (uint64_t)(rows * (least_columns + 1))};
        for (int32_t x = 0; x < width; x++) {
            int32_t columns = int_max(edges[x + 1] - edges[x], 1);
            out = put_mean(&sums, edges[x], edges[x] + columns, shares[columns - least_columns],
                           channels, out);
        }
    }
}
