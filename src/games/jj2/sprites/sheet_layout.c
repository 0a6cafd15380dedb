/* sheet_layout.c: from an animation to a sheet. */
#include "base/text.h"
#include "games/jj2/sprites/cell.h"
#include "games/jj2/sprites/sheet.h"

#include <string.h>

/* The margin leaves room to draw a hat. */
enum { CELL_MARGIN_PIXELS = 8, PREFERRED_SHEET_WIDTH = 1024 };

static SheetSpot spot_in_cell(const SheetFrame *frame, Jj2Spot spot)
{
    return (SheetSpot){spot.x != 0 || spot.y != 0, frame->cell_x - spot.x, frame->cell_y - spot.y};
}

static const char *describe_mask(const Jj2Frame *frame, Arena *arena)
{
    if (!frame->mask) {
        return "none";
    }
    size_t size = jj2_frame_mask_bytes(frame);
    uint8_t *usual = arena_alloc(arena, size, 1);
    char *digits = arena_alloc(arena, 2 * size + 1, 1);
    if (!usual || !digits) {
        return "out of memory";
    }
    jj2_frame_make_mask(frame, usual);
    if (memcmp(usual, frame->mask, size) == 0) {
        return NULL;
    }
    for (size_t i = 0; i < size; i++) {
        text_format(digits + 2 * i, sizeof "ff", "%02x", frame->mask[i]);
    }
    return digits;
}

static SheetFrame lay_frame(const Jj2Frame *frame, Cell cell, int32_t column, int32_t row,
                            MappedImage *image, Arena *arena)
{
    SheetFrame laid = {.cell_x = cell.hot_x + frame->hot.x,
                       .cell_y = cell.hot_y + frame->hot.y,
                       .cell_width = cell.width,
                       .cell_height = cell.height,
                       .translucent = frame->translucent,
                       .mask = describe_mask(frame, arena)};
    laid.place = (Rect){column * cell.width + laid.cell_x, row * cell.height + laid.cell_y,
                        frame->width, frame->height};
    laid.spots[SPOT_HOT] = (SheetSpot){true, cell.hot_x, cell.hot_y};
    laid.spots[SPOT_COLD] = spot_in_cell(&laid, frame->cold);
    laid.spots[SPOT_GUN] = spot_in_cell(&laid, frame->gun);
    for (int32_t y = 0; y < frame->height; y++) {
        uint16_t *out = &image->pixels[(laid.place.y + y) * image->width + laid.place.x];
        for (int32_t x = 0; x < frame->width; x++) {
            uint8_t index = frame->pixels[y * frame->width + x];
            out[x] = index != 0 ? index : INDEX_CLEAR;
        }
    }
    return laid;
}

/* Frames go in a grid of equal cells, lined up on their hot spots, since that is what an editor
 * can cut into an animation. */
bool jj2_sheet_lay_out(const Jj2Animation *animation, Arena *arena, Sheet *sheet,
                       MappedImage *image, Error *error)
{
    Cell cell = cell_of_animation(animation, CELL_MARGIN_PIXELS);
    int32_t count = animation->frame_count;
    int32_t columns = int_clamp(PREFERRED_SHEET_WIDTH / cell.width, 1, count);
    if (!mapped_image_new((int64_t)columns * cell.width,
                          (int64_t)((count + columns - 1) / columns) * cell.height, arena, image,
                          error)) {
        return false;
    }
    sheet->width = image->width;
    sheet->height = image->height;
    sheet->cell_width = cell.width;
    sheet->cell_height = cell.height;
    sheet->frames = ARENA_NEW(arena, SheetFrame, animation->frame_count);
    for (int32_t i = 0; sheet->frames && i < count; i++) {
        sheet->frames[sheet->frame_count++] =
            lay_frame(&animation->frames[i], cell, i % columns, i / columns, image, arena);
    }
    return sheet->frames || error_fail(error, "out of memory");
}
