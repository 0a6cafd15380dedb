#include "games/cosmo/view/window.h"

enum { MASKED_ROW_BYTES = MASKED_TILE_BYTES / TILE_PIXELS, SOLID_ROW_BYTES = 4, TILE_BITS = 3 };

typedef struct {
    Look look;
    uint8_t holes; /* A plane byte of pixels to leave out, shifted by one from row to row. */
} Brush;

static Pixel first_cell(const Window *window)
{
    return (Pixel){int_shift_down(window->corner.x, TILE_BITS),
                   int_shift_down(window->corner.y, TILE_BITS)};
}

/* Where a tile whose top left is this map pixel goes; NULL if none of it is in the window. */
static uint8_t *place_of(const Window *window, int32_t x, int32_t y)
{
    x -= window->corner.x;
    y -= window->corner.y;
    if (x <= -TILE_PIXELS || x >= WINDOW_WIDTH || y <= -TILE_PIXELS || y >= WINDOW_HEIGHT) {
        return NULL;
    }
    return page_at(&window->viewer->page, WINDOW_LEFT + x, WINDOW_TOP + y);
}

static void paint_cell(const Viewer *viewer, uint16_t value, uint8_t *to)
{
    if (value >= CELL_FIRST_MASKED) {
        const uint8_t *tile =
            tile_in(viewer->masked_tiles, (size_t)value - CELL_FIRST_MASKED, 0, MASKED_TILE_BYTES);
        for (int y = 0; tile && y < TILE_PIXELS; y++, tile += MASKED_ROW_BYTES, to += PAGE_STRIDE) {
            PixelRun kept = run_of_plane(tile[0]) * UINT8_MAX;
            store_run(to, (load_run(to) & kept) | run_of_planes(tile + 1, 1));
        }
    } else if (value >= CELL_FIRST_SOLID) {
        const uint8_t *tile =
            tile_in(viewer->solid_tiles, 0, value / CELL_SOLID_STEP, SOLID_TILE_BYTES);
        for (int y = 0; tile && y < TILE_PIXELS; y++, tile += SOLID_ROW_BYTES, to += PAGE_STRIDE) {
            store_run(to, run_of_planes(tile, 1));
        }
    }
}

/* Platforms are painted apart from the map, so that they can glide. This gives what they cover. */
static uint16_t cell_under_platforms(const Window *window, Spot at)
{
    const LevelState *level_state = window->level_state;
    uint16_t value = cell_on(window->map, &level_state->edits, at);
    int32_t part = (value - CELL_PLATFORM) / CELL_SOLID_STEP;
    for (size_t i = 0;
         value >= CELL_PLATFORM && part < PLATFORM_CELLS && i < level_state->platform_count; i++) {
        const Platform *platform = &level_state->platforms[i];
        if (platform->at.y == at.y && wrap(platform->at.x - PLATFORM_CELLS / 2 + part) == at.x) {
            return platform->covered[part];
        }
    }
    return value;
}

void cosmo_paint_ground(Window *window, Pixel backdrop)
{
    Viewer *viewer = window->viewer;
    cosmo_viewer_use_backdrop(viewer, window->map);
    for (int32_t y = 0; y < WINDOW_HEIGHT; y++) {
        const uint8_t *row = viewer->backdrop[int_wrap(backdrop.y + y, BACKDROP_HEIGHT)];
        memcpy(page_at(&viewer->page, WINDOW_LEFT, WINDOW_TOP + y),
               row + int_wrap(backdrop.x, BACKDROP_WIDTH), WINDOW_WIDTH);
    }
    Pixel first = first_cell(window);
    memset(window->in_front, 0, sizeof window->in_front);
    for (int32_t row = 0; row <= VIEW_HEIGHT; row++) {
        for (int32_t column = 0; column <= VIEW_WIDTH; column++) {
            Pixel cell = {first.x + column, first.y + row};
            uint16_t value = cell_under_platforms(window, (Spot){wrap(cell.x), wrap(cell.y)});
            uint8_t *to = place_of(window, cell.x * TILE_PIXELS, cell.y * TILE_PIXELS);
            if (to) {
                paint_cell(viewer, value, to);
            }
            if (viewer->assets->attributes[value / CELL_SOLID_STEP] & ATTR_IN_FRONT) {
                store_run(&window->in_front[row + 1][(column + 1) * TILE_PIXELS],
                          RUN_OF(UINT8_MAX));
            }
        }
    }
}

void cosmo_paint_platform(Window *window, Pixel middle)
{
    for (int32_t part = 0; part < PLATFORM_CELLS; part++) {
        uint8_t *to =
            place_of(window, middle.x + (part - PLATFORM_CELLS / 2) * TILE_PIXELS, middle.y);
        if (to) {
            paint_cell(window->viewer, wrap(CELL_PLATFORM + part * CELL_SOLID_STEP), to);
        }
    }
}

/* The colours of one row of a sprite's tile, whose first byte is its mask. */
static PixelRun sprite_colours(const uint8_t *row, Look look, PixelRun under)
{
    if (look == LOOK_WHITE) {
        return RUN_OF(COLOUR_WHITE);
    }
    if (look == LOOK_TRANSLUCENT) {
        return under | RUN_OF(COLOUR_BRIGHT);
    }
    return run_of_planes(row + 1, 1);
}

static void paint_sprite_tile(const Window *window, const uint8_t *tile, Pixel at, Brush brush)
{
    uint8_t *to = place_of(window, at.x, at.y);
    Pixel first = first_cell(window);
    Pixel in_grid = {at.x - (first.x - 1) * TILE_PIXELS, at.y - (first.y - 1) * TILE_PIXELS};
    for (int32_t y = 0; to && y < TILE_PIXELS; y++, to += PAGE_STRIDE) {
        const uint8_t *row =
            tile + MASKED_ROW_BYTES * (brush.look == LOOK_FLIPPED ? TILE_PIXELS - 1 - y : y);
        PixelRun kept = run_of_plane((uint8_t)(row[0] | brush.holes << y % 2)) * UINT8_MAX;
        if (brush.look != LOOK_ON_TOP) {
            kept |= load_run(&window->in_front[(in_grid.y + y) / TILE_PIXELS][in_grid.x]);
        }
        PixelRun under = load_run(to);
        PixelRun over = sprite_colours(row, brush.look, under);
        store_run(to, (under & kept) | (over & ~kept));
    }
}

void cosmo_paint_item(Window *window, DrawItem item, Pixel at, bool is_ghost)
{
    bool is_player = item.sprite == SPRITE_PLAYER;
    const Sheet *sheet = &window->viewer->sheets[is_player ? SHEET_PLAYER : SHEET_ACTORS];
    FrameRecord frame = cosmo_index_frame(&sheet->index, is_player ? 0 : item.sprite, item.frame);
    Brush brush = {item.look == LOOK_WHITE && window->never_white ? LOOK_NORMAL : item.look,
                   is_ghost ? 0x55 : 0};
    size_t number = 0;
    for (int32_t row = 0; row < frame.height && item.look != LOOK_UNSEEN; row++) {
        int32_t up = item.look == LOOK_FLIPPED ? row : frame.height - 1 - row;
        for (int32_t column = 0; column < frame.width; column++) {
            const uint8_t *tile =
                tile_in(sheet->images, frame.position, number++, MASKED_TILE_BYTES);
            if (tile) {
                Pixel place = {at.x + column * TILE_PIXELS, at.y - up * TILE_PIXELS};
                paint_sprite_tile(window, tile, place, brush);
            }
        }
    }
}

static void brighten_cell(const Window *window, Spot cell, PlacementCode shape)
{
    Pixel at = pixel_of(cell);
    uint8_t *to = place_of(window, at.x, at.y);
    for (int y = 0; to && y < TILE_PIXELS; y++, to += PAGE_STRIDE) {
        /* A bit for each pixel of the row. The edges of a cone of light are diagonal. */
        uint32_t lit = UINT8_MAX;
        if (shape == PLACE_LIGHT_LEFT_EDGE) {
            lit = (2U << y) - 1;
        } else if (shape == PLACE_LIGHT_RIGHT_EDGE) {
            lit = 0xFF80U >> y;
        }
        store_run(to, load_run(to) | run_of_plane((uint8_t)lit) * COLOUR_BRIGHT);
    }
}

static void paint_light(const Window *window, Placement light)
{
    const Assets *assets = window->viewer->assets;
    Spot cell = {light.x, light.y};
    if (!place_of(window, pixel_of(cell).x, window->corner.y)) {
        return;
    }
    brighten_cell(window, cell, light.code);
    for (int32_t down = 1; down < assets->rules.light_reach; down++) {
        cell.y++;
        uint16_t value = cell_on(window->map, &window->level_state->edits, cell);
        if (assets->attributes[value / CELL_SOLID_STEP] & ATTR_STOPS_DOWN) {
            return;
        }
        brighten_cell(window, cell, PLACE_LIGHT_MIDDLE);
    }
}

void cosmo_paint_lights(Window *window)
{
    const Map *map = window->map;
    size_t left = window->level_state->lights_on ? MAX_LIGHTS : 0;
    for (size_t i = 0; i < map->placement_count && left > 0; i++) {
        uint16_t code = map->placements[i].code;
        if (code >= PLACE_LIGHT_LEFT_EDGE && code <= PLACE_LIGHT_RIGHT_EDGE) {
            paint_light(window, map->placements[i]);
            left--;
        }
    }
}
