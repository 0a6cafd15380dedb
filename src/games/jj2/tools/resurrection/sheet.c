#include "games/jj2/tools/resurrection/sheet.h"

#include "base/fix.h"
#include "games/jj2/sprites/cell.h"

#include <string.h>

enum { SPACING_PIXELS = 2, CELL_MARGIN_PIXELS = 2, GRID_COLUMNS = 10 };

static AuraSpot spot_in_cell(Cell cell, const Jj2Frame *frame, Jj2Spot spot)
{
    if (spot.x == 0 && spot.y == 0) {
        return (AuraSpot){AURA_NO_SPOT, AURA_NO_SPOT};
    }
    return (AuraSpot){(uint16_t)(cell.hot_x + frame->hot.x - spot.x),
                      (uint16_t)(cell.hot_y + frame->hot.y - spot.y)};
}

static void set_header(const Jj2Animation *animation, const SheetStyle *style, Cell cell,
                       Aura *aura)
{
    bool translucent = false;
    for (size_t i = 0; i < animation->frame_count; i++) {
        translucent |= animation->frames[i].translucent;
    }
    int32_t count = animation->frame_count;
    int32_t rows = int_min((count + GRID_COLUMNS - 1) / GRID_COLUMNS, UINT8_MAX);
    uint16_t rate = animation->frames_per_second;
    bool has_hot_spot = cell.hot_x != CELL_MARGIN_PIXELS || cell.hot_y != CELL_MARGIN_PIXELS;
    const Jj2Frame *first = animation->frames;
    uint8_t pixel_bytes = 1;
    if (style->palette) {
        pixel_bytes = 4;
    } else if (translucent) {
        pixel_bytes = 2; /* An index and an alpha. */
    }
    *aura = (Aura){
        .image = {.pixel_bytes = pixel_bytes, .coding = style->coding},
        .true_colour = style->palette != NULL,
        .needs_no_mask = style->needs_no_mask,
        .cell_width = (uint32_t)cell.width,
        .cell_height = (uint32_t)cell.height,
        .columns = (uint8_t)int_min((count + rows - 1) / rows, UINT8_MAX),
        .rows = (uint8_t)rows,
        .cycle_time = (uint16_t)(rate > 0 ? AURA_TIME_TIMES_RATE / rate : 0),
        .spots = {{has_hot_spot ? (uint16_t)cell.hot_x : AURA_NO_SPOT,
                   has_hot_spot ? (uint16_t)cell.hot_y : AURA_NO_SPOT},
                  spot_in_cell(cell, first, first->cold),
                  spot_in_cell(cell, first, first->gun)},
        .frame_count = animation->frame_count,
    };
}

static void draw_row(const uint8_t *indices, size_t width, uint8_t alpha, const uint32_t *palette,
                     size_t pixel_bytes, uint8_t *out)
{
    if (pixel_bytes == 1) {
        memcpy(out, indices, width);
        return;
    }
    for (size_t x = 0; x < width; x++, out += pixel_bytes) {
        if (indices[x] != 0 && palette) {
            uint32_t colour = palette[indices[x]];
            memcpy(out,
                   (uint8_t[]){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                               alpha},
                   4);
        } else if (indices[x] != 0) {
            memcpy(out, (uint8_t[]){indices[x], alpha}, 2);
        }
    }
}

static void draw_frame(const Jj2Frame *frame, const uint32_t *palette, size_t pixel_bytes,
                       size_t stride, uint8_t *out)
{
    uint8_t alpha = frame->translucent ? AURA_TRANSLUCENT_ALPHA : UINT8_MAX;
    for (size_t y = 0; frame->width > 0 && y < frame->height; y++) {
        draw_row(frame->pixels + y * frame->width, frame->width, alpha, palette, pixel_bytes,
                 out + y * stride);
    }
}

/* The bytes by which the packer finds duplicates. A translucent frame must not match an opaque one
 * with the same indices, so a frame that differs in this from the first gets one more byte. */
static Bytes content_of(const Jj2Frame *frame, const Jj2Frame *first, Arena *arena)
{
    size_t size = (size_t)frame->width * frame->height;
    if (frame->translucent == first->translucent) {
        return (Bytes){frame->pixels, size};
    }
    const uint8_t *copy = arena_copy(arena, frame->pixels, size);
    return (Bytes){copy, copy ? size + 1 : 0};
}

static PackerOutcome place_frames(const Jj2Animation *animation, Cell cell, Arena *arena,
                                  Aura *aura)
{
    PackerItem *items = ARENA_NEW(arena, PackerItem, animation->frame_count);
    aura->frames = ARENA_NEW(arena, AuraFrame, animation->frame_count);
    if (!items || !aura->frames) {
        return PACKER_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < animation->frame_count; i++) {
        const Jj2Frame *frame = &animation->frames[i];
        items[i] = (PackerItem){frame->width, frame->height,
                                .content = content_of(frame, animation->frames, arena)};
    }
    PackerSheet sheet = packer_arrange(items, animation->frame_count, SPACING_PIXELS);
    aura->packed = sheet.outcome != PACKER_DOES_NOT_FIT;
    aura->image.width = (uint32_t)(aura->packed ? sheet.width : aura->columns * cell.width);
    aura->image.height = (uint32_t)(aura->packed ? sheet.height : aura->rows * cell.height);
    for (int32_t i = 0; i < animation->frame_count; i++) {
        const Jj2Frame *frame = &animation->frames[i];
        int32_t x = cell.hot_x + frame->hot.x;
        int32_t y = cell.hot_y + frame->hot.y;
        aura->frames[i] = (AuraFrame){{items[i].x, items[i].y, frame->width, frame->height}, x, y};
        if (!aura->packed) {
            aura->frames[i].place.x = i % aura->columns * cell.width + x;
            aura->frames[i].place.y = i / aura->columns * cell.height + y;
        }
    }
    return sheet.outcome;
}

bool sheet_from_animation(const Jj2Animation *animation, const SheetStyle *style, Arena *arena,
                          Aura *aura, PackerOutcome *outcome, Error *error)
{
    Cell cell = cell_of_animation(animation, CELL_MARGIN_PIXELS);
    if (int_max(cell.width, cell.height) > INT16_MAX) {
        return error_fail(error, "its frames span %d x %d pixels, and a cell has at most %d a side",
                          cell.width, cell.height, INT16_MAX);
    }
    set_header(animation, style, cell, aura);
    *outcome = place_frames(animation, cell, arena, aura);
    if (*outcome == PACKER_DOES_NOT_FIT && (aura->frame_count > aura->columns * aura->rows ||
                                            pixels_size(&aura->image) > PIXELS_MAX_BYTES)) {
        return error_fail(error, "its frames fit neither a packed sheet nor a grid of %zu MiB",
                          PIXELS_MAX_BYTES / MIB);
    }
    uint8_t *pixels =
        *outcome != PACKER_OUT_OF_MEMORY ? arena_alloc(arena, pixels_size(&aura->image), 1) : NULL;
    if (!pixels) {
        return error_fail(error, "out of memory");
    }
    size_t pixel_bytes = aura->image.pixel_bytes;
    size_t stride = aura->image.width * pixel_bytes;
    for (size_t i = 0; i < animation->frame_count; i++) {
        Rect place = aura->frames[i].place;
        draw_frame(&animation->frames[i], style->palette, pixel_bytes, stride,
                   pixels + (size_t)place.y * stride + (size_t)place.x * pixel_bytes);
    }
    aura->pixels = pixels;
    return true;
}
