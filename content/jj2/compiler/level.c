#include "compiler/level.h"

#include "base/random.h"
#include "compiler/plan.h"

#include <string.h>

enum { SIDE = JJ2_TILE_PIXELS, FRONT_LAYER = JJ2_SPRITE_LAYER - 1, MAX_ANIMATIONS = 256 };

typedef struct {
    Plan *plan;
    TilePool *pool;
    Ground *ground;
    Cell *scenery, *fixtures, *front; /* Behind the ground, over it, and over the sprites. */
    bool is_kit;
} LevelBuilder;

/* In the order of the JOINS_ bits. */
static const int8_t sides[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static Key *key_at(Plan *plan, int32_t column, int32_t row)
{
    return &plan->legend[(uint8_t)plan_letter(plan, column, row)];
}

static bool is_full(Plan *plan, int32_t column, int32_t row)
{
    return strchr("#%", plan_letter(plan, column, row)) || key_at(plan, column, row)->ground;
}

/* Steps from a cell until the letter is no longer the same, and says how many it took. */
static int32_t run_length(const Plan *plan, int32_t column, int32_t row, int32_t direction)
{
    int32_t length = 1;
    while (length < SIDE &&
           plan_letter(plan, column + length * direction, row) == plan_letter(plan, column, row)) {
        length++;
    }
    return length;
}

/* Slashes side by side share one tile's rise between them. */
static Ground slope_at(Plan *plan, int32_t column, int32_t row)
{
    int32_t before = run_length(plan, column, row, -1) - 1;
    int32_t length = before + run_length(plan, column, row, 1);
    int32_t left = SIDE * before / length;
    int32_t right = SIDE * (before + 1) / length;
    bool hangs = is_full(plan, column, row - 1) && !is_full(plan, column, row + 1);
    if ((plan_letter(plan, column, row) == '\\') != hangs) {
        left = SIDE - left;
        right = SIDE - right;
    }
    return (Ground){.left = (uint8_t)left, .right = (uint8_t)right, .hangs = hangs};
}

/* Whether '.' outnumbers ' ' among the nearest cells that are either. Ground takes a wall only to
 * fill its rounded corners, so it looks no further than its neighbours, and needs them to agree
 * unless it is a roof. */
static bool is_walled(const Plan *plan, int32_t column, int32_t row, bool is_ground)
{
    enum { REACH = 8 };
    for (int32_t step = 0; step <= (is_ground ? 1 : REACH); step++) {
        int32_t walls = 0;
        int32_t open = 0;
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            char letter = plan_letter(plan, column + sides[i][0] * step, row + sides[i][1] * step);
            if (letter == '.' || letter == '%') {
                walls++;
            } else if (letter == ' ') {
                open++;
            }
        }
        if (walls + open > 0) {
            bool roofs_wall = plan_letter(plan, column, row + 1) == '.';
            return is_ground ? open == 0 || roofs_wall : walls >= open;
        }
    }
    return !is_ground;
}

static Ground ground_of(Plan *plan, int32_t column, int32_t row)
{
    bool full = is_full(plan, column, row);
    Ground ground = {.left = full ? SIDE : 0, .right = full ? SIDE : 0};
    if (strchr("/\\", plan_letter(plan, column, row))) {
        ground = slope_at(plan, column, row);
    }
    ground.walled = is_walled(plan, column, row, full);
    return ground;
}

static Surroundings surroundings_of(const LevelBuilder *builder, int32_t column, int32_t row)
{
    const Plan *plan = builder->plan;
    Surroundings around = {.texture_column = (uint8_t)(column % TEXTURE_TILES),
                           .texture_row = (uint8_t)(row % TEXTURE_TILES),
                           .passable = plan_letter(plan, column, row) == '%'};
    for (int32_t i = 0; i < 9; i++) {
        int32_t x = int_clamp(column + i % 3 - 1, 0, plan->width - 1);
        int32_t y = int_clamp(row + i / 3 - 1, 0, plan->height - 1);
        around.cells[i / 3][i % 3] = builder->ground[y * plan->width + x];
    }
    return around;
}

static uint32_t cell_hash(int32_t column, int32_t row)
{
    return random_mix((uint32_t)(row * JJ2_MAX_LEVEL_TILES + column + 1));
}

static int32_t joins_at(Plan *plan, int32_t column, int32_t row)
{
    const char *part = key_at(plan, column, row)->prop.part;
    int32_t joins = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const char *other = key_at(plan, column + sides[i][0], row + sides[i][1])->prop.part;
        if (other && strcmp(other, part) == 0) {
            joins |= 1 << i;
        }
    }
    return joins;
}

static void place(LevelBuilder *builder, Prop *prop, int32_t column, int32_t row)
{
    const Plan *plan = builder->plan;
    int32_t which = prop->joins
                        ? joins_at(builder->plan, column, row)
                        : (int32_t)(cell_hash(column, row) >> 8) % int_max(prop->variants, 1);
    const Look *look = prop_look(prop, builder->pool, which);
    bool is_fixture = prop->joins || prop->right > 0 || is_full(builder->plan, column, row);
    Cell *cells = builder->scenery;
    if (prop->in_front) {
        cells = builder->front;
    } else if (is_fixture) {
        cells = builder->fixtures;
    }
    for (size_t i = 0; i < look->count; i++) {
        int32_t x = column + look->pieces[i].column;
        int32_t y = row + look->pieces[i].row;
        if (x >= 0 && y >= 0 && x < plan->width && y < plan->height) {
            Cell *cell = &cells[y * plan->width + x];
            *cell = tiles_overlay(builder->pool, *cell, look->pieces[i].cell);
        }
    }
}

static bool is_deep(const Plan *plan, int32_t column, int32_t row)
{
    for (int32_t i = 0; i < 9; i++) {
        if (plan_letter(plan, column + i % 3 - 1, row + i / 3 - 1) != '#') {
            return false;
        }
    }
    return true;
}

/* Strews the theme's small things over some of the bare floors and ceilings, and in the ground. */
static void strew(LevelBuilder *builder, int32_t column, int32_t row)
{
    Plan *plan = builder->plan;
    /* Keeping to a lattice spaces them out, and limits how many tiles they add. */
    bool on_lattice = row % 2 == 0 && (column + row) % TEXTURE_TILES == 0;
    if (on_lattice && cell_hash(column, row) % 4 == 0 && plan->theme->buried.part &&
        is_deep(plan, column, row)) {
        place(builder, &plan->theme->buried, column, row);
    }
    if (!strchr(" .", plan_letter(plan, column, row))) {
        return;
    }
    uint32_t hash = cell_hash(column, row) % 8;
    if (hash < 3 && plan->theme->scatter.part && is_full(plan, column, row + 1)) {
        place(builder, &plan->theme->scatter, column, row);
    } else if (hash > 4 && plan->theme->hanging.part && is_full(plan, column, row - 1)) {
        place(builder, &plan->theme->hanging, column, row);
    }
}

static void place_event(Plan *plan, int32_t column, int32_t row)
{
    const Key *key = key_at(plan, column, row);
    for (int32_t y = row; key->event != 0 && y >= int_max(row - key->reach_up, 0); y--) {
        if (y == row || (key_at(plan, column, y)->event == 0 && !is_full(plan, column, y))) {
            plan->level.events[y * plan->width + column] = key->event;
        }
    }
}

static Jj2Tile encode(LevelBuilder *builder, Cell cell)
{
    if (cell.last_frame == 0) {
        return tiles_number(builder->pool, cell.frames[0]);
    }
    Jj2Level *level = &builder->plan->level;
    Jj2TileAnimation animation = {.steps_per_second = cell.steps_per_second,
                                  .frame_count = (uint8_t)(cell.last_frame + 1)};
    for (size_t i = 0; i < animation.frame_count; i++) {
        animation.frames[i] = tiles_number(builder->pool, cell.frames[i]);
    }
    size_t index = 0;
    while (
        index < level->animation_count &&
        (level->animations[index].steps_per_second != animation.steps_per_second ||
         memcmp(level->animations[index].frames, animation.frames, sizeof animation.frames) != 0)) {
        index++;
    }
    if (index == level->animation_count) {
        if (index == MAX_ANIMATIONS) {
            build_fail("the level needs more than %d tile animations", MAX_ANIMATIONS);
        }
        level->animations[level->animation_count++] = animation;
    }
    return (Jj2Tile)(JJ2_TILE_ANIMATED | index);
}

static void place_in_tileset(LevelBuilder *builder, Cell cell, int32_t column, int32_t row)
{
    enum { KIT_COLUMNS = 10 };
    Plan *plan = builder->plan;
    if (column >= 1 && column <= KIT_COLUMNS) {
        int32_t number = row * KIT_COLUMNS + column - 1;
        tiles_place(builder->pool, cell.frames[0], number);
        plan->level.stamped_events[number] = key_at(plan, column, row)->event;
    }
}

static void finish_cell(LevelBuilder *builder, int32_t column, int32_t row)
{
    Plan *plan = builder->plan;
    int32_t at = row * plan->width + column;
    Surroundings around = surroundings_of(builder, column, row);
    TerrainTiles terrain = terrain_tiles(&plan->theme->terrain, &around);
    Cell ground = {.frames = {terrain.ground}};
    /* A maker paints no tile for the few pixels that spill into the air. */
    if (builder->is_kit && around.cells[1][1].left == 0 && around.cells[1][1].right == 0) {
        ground = (Cell){0};
    }
    Cell cell =
        tiles_overlay(builder->pool, (Cell){.frames = {terrain.wall}}, builder->scenery[at]);
    Cell front = builder->front[at];
    if (around.passable) {
        front = tiles_overlay(builder->pool, ground, front);
    } else {
        cell = tiles_overlay(builder->pool, cell, ground);
    }
    cell = tiles_overlay(builder->pool, cell, builder->fixtures[at]);
    if (builder->is_kit) {
        place_in_tileset(builder, cell, column, row);
    }
    plan->level.layers[JJ2_SPRITE_LAYER].tiles[at] = encode(builder, cell);
    plan->level.layers[FRONT_LAYER].tiles[at] = encode(builder, front);
}

static void add_layers(Plan *plan)
{
    /* Layers are placed for a view 200 pixels high, whatever the real one. */
    enum { HALF_VIEW_PIXELS = 100 };
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        Jj2Layer *layer = &plan->level.layers[i];
        *layer = plan->theme->layers[i];
        if (i == FRONT_LAYER || i == JJ2_SPRITE_LAYER) {
            *layer = (Jj2Layer){.width = plan->width,
                                .height = plan->height,
                                .tiles = BUILD_NEW(Jj2Tile, plan->width * plan->height),
                                .ratio_x = FIX_ONE,
                                .ratio_y = FIX_ONE};
        } else if (!layer->tiles) {
            layer->width = layer->height = 1;
        } else if (!(layer->flags & JJ2_LAYER_TEXTURED)) {
            int32_t camera_top = plan->horizon_row * SIDE - HALF_VIEW_PIXELS;
            layer->offset_y -=
                fix_from_int(HALF_VIEW_PIXELS + fix_round(layer->ratio_y * camera_top));
        }
    }
}

static void compile(const char *file, bool is_kit)
{
    Plan *plan = plan_read(file);
    int32_t width = plan->width;
    int32_t area = width * plan->height;
    LevelBuilder builder = {plan,
                            plan->theme->terrain.pool,
                            BUILD_NEW(Ground, area),
                            BUILD_NEW(Cell, area),
                            BUILD_NEW(Cell, area),
                            BUILD_NEW(Cell, area),
                            is_kit};
    plan->level.events = BUILD_NEW(uint32_t, area);
    plan->level.animations = BUILD_NEW(Jj2TileAnimation, MAX_ANIMATIONS);
    plan->level.is_side_file = is_kit; /* It is not to be played. */
    add_layers(plan);
    for (int32_t i = 0; i < area; i++) {
        builder.ground[i] = ground_of(plan, i % width, i / width);
        place_event(plan, i % width, i / width);
        Prop *prop = &key_at(plan, i % width, i / width)->prop;
        if (prop->part) {
            build_blame(file, 0);
            place(&builder, prop, i % width, i / width);
        }
    }
    for (int32_t i = 0; i < area; i++) {
        strew(&builder, i % width, i / width);
    }
    build_blame(file, 0);
    for (int32_t i = 0; i < area; i++) {
        finish_cell(&builder, i % width, i / width);
    }
    Writer out = {0};
    Error error;
    if (!jj2_level_write(&plan->level, &out, &error)) {
        build_fail("%s", error.message);
    }
    build_write(build_stem(file), is_kit ? ".kit" : ".j2l", &out);
}

void level_compile(const char *file)
{
    compile(file, false);
}

void kit_compile(const char *file)
{
    compile(file, true);
}
