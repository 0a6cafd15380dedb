/* build.c: turns a scenario's parts into tiles and events, so that it plays as any level does. */
#include "base/text.h"
#include "games/jj2/scenario/scenario.h"
#include "games/jj2/sim/player/modes.h"

#include <string.h>

enum {
    /* Every palette of the game has these ramps. */
    SOLID_INDEX = 74,
    ONE_WAY_INDEX = 42,
    VINE_INDEX = 18,
    BACKDROP_INDEX = 79,
    GRID_INDEX = 78,
    /* Measured: on the one vine that was measured, he hangs this far below the tile's top. */
    VINE_HANG_PIXELS = 18,
    VINE_THICKNESS_PIXELS = 3,
    HOOK_WIDTH_PIXELS = 8,
    AMMO_UNITS = 50,
    /* Keeps the work short, whatever the file says. A cell that needs a new tile counts more. */
    MAX_CELLS_COVERED = 8 << 20,
    PAINTED_CELL_COST = 128,
};

typedef struct {
    Jj2Stage *stage;
    Jj2Layer *layer;
    Arena *arena;
    size_t first_own_tile;
    Jj2Tile full_tile;
    int32_t cells_covered;
    Error *error;
} Builder;

static bool add_tile(Builder *b, const uint8_t *pixels, Jj2Bitmap solid, Jj2Tile *tile)
{
    Jj2Tileset *tileset = &b->stage->tileset;
    for (size_t i = b->first_own_tile; i < tileset->tile_count; i++) {
        if (memcmp(&tileset->tiles[i].solid, &solid, sizeof solid) == 0 &&
            memcmp(tileset->tiles[i].pixels, pixels, JJ2_TILE_AREA) == 0) {
            *tile = (Jj2Tile)i;
            return true;
        }
    }
    const uint8_t *copy = arena_copy(b->arena, pixels, JJ2_TILE_AREA);
    if (!copy || tileset->tile_count == JJ2_MAX_TILES) {
        return error_fail(b->error, "the shapes need more than %d different tiles", JJ2_MAX_TILES);
    }
    *tile = (Jj2Tile)tileset->tile_count++;
    b->stage->level.tile_types[*tile] = JJ2_TILE_PLAIN;
    tileset->tiles[*tile] =
        (Jj2TileArt){.pixels = copy, .visible = jj2_bitmap_of_pixels(copy, false), .solid = solid};
    return true;
}

static bool covers(const ScenarioPart *part, int32_t x, int32_t y)
{
    Box box = part->box;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) {
        return false;
    }
    if (part->kind != PART_SLOPE_UP && part->kind != PART_SLOPE_DOWN) {
        return true;
    }
    /* By the pixel's centre, so both sides are doubled. */
    int64_t along = 2 * (part->kind == PART_SLOPE_UP ? x - box.left : box.right - x) + 1;
    int64_t up = 2 * (box.bottom - y) + 1;
    return up * (box.right - box.left + 1) <= along * (box.bottom - box.top + 1);
}

static int32_t corners_covered(const ScenarioPart *part, int32_t left, int32_t top)
{
    return covers(part, left, top) + covers(part, left + TILE - 1, top) +
           covers(part, left, top + TILE - 1) + covers(part, left + TILE - 1, top + TILE - 1);
}

static bool paint_cell(Builder *b, const ScenarioPart *part, int32_t column, int32_t row)
{
    Jj2Tile *cell = &b->layer->tiles[row * b->layer->width + column];
    if (corners_covered(part, column * TILE, row * TILE) == 4) {
        *cell = b->full_tile;
        return true;
    }
    uint8_t pixels[JJ2_TILE_AREA] = {0};
    Jj2Bitmap solid = {0};
    if (*cell >= b->first_own_tile && *cell < b->stage->tileset.tile_count) {
        memcpy(pixels, b->stage->tileset.tiles[*cell].pixels, sizeof pixels);
        solid = b->stage->tileset.tiles[*cell].solid;
    }
    uint8_t index = part->kind == PART_ONE_WAY ? ONE_WAY_INDEX
                    : part->kind == PART_VINE  ? VINE_INDEX
                                               : SOLID_INDEX;
    bool painted = false;
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        if (covers(part, column * TILE + i % TILE, row * TILE + i / TILE)) {
            pixels[i] = index;
            solid.rows[i / TILE] |= 1U << i % TILE;
            painted = true;
        }
    }
    b->cells_covered += painted ? PAINTED_CELL_COST : PAINTED_CELL_COST / 8;
    return !painted || add_tile(b, pixels, solid, cell);
}

/* What is gripped in a cell: a vine across it, or a hook in its middle. */
static ScenarioPart grip_in(int32_t column, int32_t row, bool is_hook)
{
    int32_t margin = is_hook ? (TILE - HOOK_WIDTH_PIXELS) / 2 : 0;
    int32_t top = row * TILE + VINE_HANG_PIXELS - GRIP_PIXELS;
    return (ScenarioPart){.kind = PART_VINE,
                          .box = {column * TILE + margin, top, column * TILE + TILE - 1 - margin,
                                  top + VINE_THICKNESS_PIXELS - 1}};
}

static bool add_to_cell(Builder *b, const ScenarioPart *part, int32_t column, int32_t row)
{
    uint8_t event = event_number(part->event);
    if (++b->cells_covered > MAX_CELLS_COVERED) {
        return error_fail(b->error, "the shapes cover the level too many times over");
    }
    if (event != EVENT_NONE || part->kind == PART_EVENTS) {
        b->stage->level.events[row * b->layer->width + column] = part->event;
    }
    if (event == EVENT_VINE || event == EVENT_HOOK) {
        ScenarioPart grip = grip_in(column, row, event == EVENT_HOOK);
        return paint_cell(b, &grip, column, row);
    }
    return part->kind == PART_EVENTS || paint_cell(b, part, column, row);
}

static bool is_inside(const Builder *b, int32_t x, int32_t y)
{
    return (tile_of_pixel(x) < b->layer->width && tile_of_pixel(y) < b->layer->height) ||
           error_fail(b->error, "tile %d,%d is outside the level, which is %d by %d",
                      tile_of_pixel(x), tile_of_pixel(y), b->layer->width, b->layer->height);
}

/* What reaches past the level's edge is cut there. */
static bool add_part(Builder *b, const ScenarioPart *part)
{
    Box box = part->box;
    if (!is_inside(b, box.left, box.top)) {
        return false;
    }
    int32_t last_column = int_min(tile_of_pixel(box.right), b->layer->width - 1);
    int32_t last_row = int_min(tile_of_pixel(box.bottom), b->layer->height - 1);
    for (int32_t row = tile_of_pixel(box.top); row <= last_row; row++) {
        for (int32_t column = tile_of_pixel(box.left); column <= last_column; column++) {
            if (!add_to_cell(b, part, column, row)) {
                return false;
            }
        }
    }
    return true;
}

/* The built-in heroes are drawn for the built-in palette. */
static void borrow_palette(const FileSet *files, Jj2Tileset *tileset)
{
    Arena scratch = {0};
    FoundFile found;
    Jj2Tileset meadow;
    Error ignored;
    if (file_set_read(files, "Meadow.j2t", &scratch, &found, &ignored) &&
        jj2_tileset_read(found.bytes, &scratch, &meadow, &ignored)) {
        memcpy(tileset->palette, meadow.palette, sizeof tileset->palette);
    }
    arena_free(&scratch);
}

static bool make_empty_level(const Scenario *scenario, Arena *arena, Jj2Stage *stage)
{
    size_t cells = (size_t)scenario->columns * (size_t)scenario->rows;
    Jj2Level *level = &stage->level;
    Jj2Layer *backdrop = &level->layers[JJ2_LAYER_COUNT - 1];
    Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    *layer = (Jj2Layer){.width = scenario->columns,
                        .height = scenario->rows,
                        .tiles = ARENA_NEW(arena, Jj2Tile, cells),
                        .ratio_x = FIX_ONE,
                        .ratio_y = FIX_ONE};
    *backdrop = (Jj2Layer){.width = 1,
                           .height = 1,
                           .tiles = ARENA_NEW(arena, Jj2Tile, 1),
                           .flags = JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y,
                           .ratio_x = FIX_ONE,
                           .ratio_y = FIX_ONE};
    level->events = ARENA_NEW(arena, uint32_t, cells);
    level->start_light = level->least_light = JJ2_FULL_LIGHT;
    level->version = JJ2_LEVEL_124;
    text_copy(level->title, sizeof level->title, "Scenario");
    stage->layers = ARENA_NEW(arena, const Jj2Layer *, 2);
    Jj2Mlle none;
    Error ignored;
    if (!layer->tiles || !backdrop->tiles || !level->events || !stage->layers ||
        !jj2_mlle_read((Bytes){0}, arena, &none, &ignored)) {
        return false;
    }
    stage->plus = none.settings;
    stage->layers[stage->layer_count++] = layer;
    stage->layers[stage->layer_count++] = backdrop;
    stage->is_builtin = true;
    return true;
}

static bool add_first_tiles(Builder *b, bool with_backdrop)
{
    Jj2Tileset *tileset = &b->stage->tileset;
    Jj2TileArt *tiles = ARENA_NEW(b->arena, Jj2TileArt, JJ2_MAX_TILES);
    if (!tiles) {
        return error_fail(b->error, "out of memory");
    }
    for (size_t i = 0; i < tileset->tile_count; i++) {
        tiles[i] = tileset->tiles[i];
    }
    tileset->tiles = tiles;
    b->first_own_tile = tileset->tile_count;
    uint8_t pixels[JJ2_TILE_AREA] = {0};
    if (with_backdrop) {
        Jj2Tile *backdrop = b->stage->level.layers[JJ2_LAYER_COUNT - 1].tiles;
        bool added = add_tile(b, pixels, (Jj2Bitmap){0}, backdrop);
        for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
            pixels[i] = i < TILE || i % TILE == 0 ? GRID_INDEX : BACKDROP_INDEX;
        }
        if (!added || !add_tile(b, pixels, (Jj2Bitmap){0}, backdrop)) {
            return false;
        }
    }
    memset(pixels, SOLID_INDEX, sizeof pixels);
    return add_tile(b, pixels, jj2_bitmap_of_pixels(pixels, false), &b->full_tile);
}

bool jj2_scenario_build(const Scenario *scenario, const FileSet *files, Arena *arena,
                        Jj2Stage *stage, Error *error)
{
    Builder b = {.stage = stage,
                 .layer = &stage->level.layers[JJ2_SPRITE_LAYER],
                 .arena = arena,
                 .error = error};
    if (!scenario->level) {
        if (!make_empty_level(scenario, arena, stage)) {
            return error_fail(error, "%s: out of memory", scenario->path);
        }
        borrow_palette(files, &stage->tileset);
    }
    if (!is_inside(&b, fix_floor(scenario->start_x), fix_floor(scenario->start_y))) {
        return error_fail_in(error, "%s:%d", scenario->path, scenario->start_line);
    }
    if ((!scenario->level || scenario->part_count > 0) && !add_first_tiles(&b, !scenario->level)) {
        return error_fail_in(error, "%s", scenario->path);
    }
    for (size_t i = 0; i < scenario->part_count; i++) {
        if (!add_part(&b, &scenario->parts[i])) {
            return error_fail_in(error, "%s:%d", scenario->path, scenario->parts[i].line);
        }
    }
    if (scenario->has_water) {
        stage->plus.water.level = scenario->water_y;
        stage->plus.water.behaviour = JJ2_IN_WATER_SWIM;
    }
    return true;
}

bool jj2_scenario_extras(const Scenario *scenario, Arena *arena, LevelExtras *extras, Error *error)
{
    FrozenArea *areas = ARENA_NEW(arena, FrozenArea, scenario->part_count);
    if (!areas) {
        return error_fail(error, "%s: out of memory", scenario->path);
    }
    *extras = (LevelExtras){.start = {.is_given = true,
                                      .x = scenario->start_x,
                                      .y = scenario->start_y,
                                      .faces_left = scenario->faces_left,
                                      .form = (uint8_t)scenario->form,
                                      .weapon = (uint8_t)scenario->weapon,
                                      .ammo_units = AMMO_UNITS},
                            .freezes = scenario->freezes,
                            .freeze_count = scenario->freeze_count,
                            .frozen_areas = areas,
                            .stands_alone = true,
                            .has_no_sprites = !scenario->level,
                            .marks_events = !scenario->level};
    for (size_t i = 0; i < scenario->part_count; i++) {
        const ScenarioPart *part = &scenario->parts[i];
        /* Events that are not frozen matter only where they replace some that are. */
        if (part->kind == PART_EVENTS &&
            (part->frozen_ticks > 0 || extras->frozen_area_count > 0)) {
            Box tiles = {tile_of_pixel(part->box.left), tile_of_pixel(part->box.top),
                         tile_of_pixel(part->box.right), tile_of_pixel(part->box.bottom)};
            areas[extras->frozen_area_count++] = (FrozenArea){tiles, part->frozen_ticks};
        }
    }
    return true;
}
