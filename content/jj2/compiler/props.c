#include "compiler/props.h"

#include "base/fix.h"
#include "compiler/script.h"
#include "compiler/shapes.h"

enum {
    SIDE = JJ2_TILE_PIXELS,
    SHEET_CELLS = 15,
    HOME_COLUMN = 7,
    HOME_ROW = 10,
};

static void draw(const Prop *prop, Picture *sheet, int32_t which, int32_t frame)
{
    size_t scope = scope_open();
    shapes_set_frame(frame, int_max(prop->frame_count, 1));
    script_set("v", which);
    script_set("west", (which & JOINS_LEFT) != 0);
    script_set("east", (which & JOINS_RIGHT) != 0);
    script_set("north", (which & JOINS_UP) != 0);
    script_set("south", (which & JOINS_DOWN) != 0);
    shapes_draw_on(sheet, HOME_COLUMN * SIDE + SIDE / 2, (HOME_ROW + 1) * SIDE);
    script_call(prop->part);
    scope_close(scope);
}

static void add_mask(const Prop *prop, Tile *tile)
{
    for (int32_t y = prop->top; y < prop->bottom; y++) {
        for (int32_t x = prop->left; x < prop->right; x++) {
            tile->solid.rows[y] |= 1U << x;
        }
    }
}

/* A prop that joins leaves each joined neighbour to draw its own side of the seam. */
static bool belongs_to_neighbour(const Prop *prop, int32_t joins, int32_t column, int32_t row)
{
    int32_t side = (column < HOME_COLUMN ? JOINS_LEFT : 0) |
                   (column > HOME_COLUMN ? JOINS_RIGHT : 0) | (row < HOME_ROW ? JOINS_UP : 0) |
                   (row > HOME_ROW ? JOINS_DOWN : 0);
    return prop->joins && (joins & side) != 0;
}

static void cut_frame(const Prop *prop, const Picture *sheet, TilePool *pool, int32_t which,
                      int32_t frame, Cell cells[SHEET_CELLS][SHEET_CELLS])
{
    for (int32_t row = sheet->top / SIDE; row * SIDE < sheet->bottom; row++) {
        for (int32_t column = sheet->left / SIDE; column * SIDE < sheet->right; column++) {
            if (belongs_to_neighbour(prop, which, column, row)) {
                continue;
            }
            Tile tile = tile_cut(sheet, column * SIDE, row * SIDE);
            if (column == HOME_COLUMN && row == HOME_ROW) {
                add_mask(prop, &tile);
            }
            cells[row][column].frames[frame] = tiles_add(pool, &tile);
        }
    }
}

const Look *prop_look(Prop *prop, TilePool *pool, int32_t which)
{
    static Picture sheet;
    Look *look = &prop->looks[which];
    if (look->pieces) {
        return look;
    }
    if (!sheet.dots) {
        sheet = picture_new(SHEET_CELLS * SIDE, SHEET_CELLS * SIDE);
    }
    Cell cells[SHEET_CELLS][SHEET_CELLS] = {0};
    int32_t frame_count = int_max(prop->frame_count, 1);
    for (int32_t frame = 0; frame < frame_count; frame++) {
        if (!(prop->gone_frames >> frame & 1)) {
            draw(prop, &sheet, which, frame);
            cut_frame(prop, &sheet, pool, which, frame, cells);
            picture_clear(&sheet);
        }
    }
    Piece *pieces = BUILD_NEW(Piece, SHEET_CELLS * SHEET_CELLS);
    for (int32_t i = 0; i < SHEET_CELLS * SHEET_CELLS; i++) {
        Cell cell = cells[i / SHEET_CELLS][i % SHEET_CELLS];
        cell.last_frame = (uint8_t)(frame_count - 1);
        cell.steps_per_second = (uint8_t)prop->steps_per_second;
        cell = tiles_overlay(pool, (Cell){0}, cell);
        if (cell.frames[0] != 0 || cell.last_frame > 0) {
            pieces[look->count++] =
                (Piece){i % SHEET_CELLS - HOME_COLUMN, i / SHEET_CELLS - HOME_ROW, cell};
        }
    }
    look->pieces = pieces;
    return look;
}
