#include "gfx/cover.h"

#include <assert.h>
#include <string.h>

static int32_t column_count(const Cover *cover)
{
    return (cover->width + BLOCK_PIXELS - 1) / BLOCK_PIXELS;
}

void cover_reset(Cover *cover, int32_t width, int32_t height)
{
    assert(width <= COVER_MAX_WIDTH && height <= COVER_MAX_HEIGHT);
    cover->width = width;
    cover->height = height;
    int32_t columns = column_count(cover);
    memset(cover->columns, 0xFF, (size_t)(columns + 2) * sizeof cover->columns[0]);
    int32_t whole_columns = width / BLOCK_PIXELS;
    for (int32_t column = 1; column <= whole_columns; column++) {
        memset(&cover->columns[column][BLOCK_PIXELS], 0, (size_t)height * sizeof(uint32_t));
    }
    cover_open(cover, (Rect){whole_columns * BLOCK_PIXELS, 0, BLOCK_PIXELS, height});
}

void cover_open(Cover *cover, Rect area)
{
    area = rect_overlap(area, (Rect){0, 0, cover->width, cover->height});
    for (int32_t x = area.x, right = area.x + area.width; x < right;) {
        int32_t count = int_min(right - x, BLOCK_PIXELS - x % BLOCK_PIXELS);
        uint32_t bits = UINT32_MAX >> (BLOCK_PIXELS - count) << x % BLOCK_PIXELS;
        uint32_t *column = &cover->columns[1 + x / BLOCK_PIXELS][BLOCK_PIXELS];
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            column[y] &= ~bits;
        }
        x += count;
    }
}

size_t cover_find_gaps(const Cover *cover, int32_t top, int32_t rows, Gap gaps[COVER_MAX_GAPS])
{
    size_t count = 0;
    bool in_gap = false;
    for (int32_t x = 0; x < cover->width; x += BLOCK_PIXELS) {
        const uint32_t *column = &cover->columns[1 + x / BLOCK_PIXELS][BLOCK_PIXELS + top];
        int32_t hidden_rows = 0;
        while (hidden_rows < rows && column[hidden_rows] == UINT32_MAX) {
            hidden_rows++;
        }
        bool shows = hidden_rows < rows;
        if (shows && !in_gap) {
            gaps[count++] = (Gap){x, 0};
        }
        if (shows) {
            gaps[count - 1].width += int_min(BLOCK_PIXELS, cover->width - x);
        }
        in_gap = shows;
    }
    return count;
}
