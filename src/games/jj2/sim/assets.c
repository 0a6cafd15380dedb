#include "games/jj2/sim/assets.h"

#include "base/text.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/options.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/support.h"

#include <string.h>

bool jj2_is_level(const char *name)
{
    return text_ends_with_nocase(name, ".j2l") || jj2_is_scenario(name);
}

static bool is_present(Event event, const Setup *setup)
{
    int32_t difficulty = setup->options.values[OPTION_DIFFICULTY];
    switch (event_filter(event)) {
    case EVENT_EASY_ONLY:
        return difficulty == DIFFICULTY_EASY;
    case EVENT_HARD_ONLY:
        return difficulty == DIFFICULTY_HARD;
    case EVENT_MULTIPLAYER_ONLY:
        return setup->player_count > 1;
    default:
        return true;
    }
}

bool jj2_event_takes_part(const Jj2Assets *assets, const Setup *setup, Event event)
{
    return is_present(event, setup) &&
           jj2_match_rules_allow(&assets->match_rules, event_number(event));
}

static void settle_match_rules(Jj2Assets *assets, const LoadRequest *request)
{
    LevelFeatures features = {.is_for_several = assets->stage.level.multiplayer};
    for (int32_t cell = 0; cell < assets->columns * assets->rows; cell++) {
        Event event = assets->events[cell];
        if (event_number(event) != EVENT_NONE && is_present(event, request->setup)) {
            jj2_level_features_add(&features, event);
        }
    }
    assets->match_rules = jj2_settle_match_rules(&features, request);
}

static void filter_events(Jj2Assets *assets, const LoadRequest *request)
{
    bool reported[EVENT_COUNT] = {0};
    for (int32_t cell = 0; cell < assets->columns * assets->rows; cell++) {
        uint8_t number = event_number(assets->events[cell]);
        if (number == EVENT_NONE) {
            continue;
        }
        if (!jj2_event_takes_part(assets, request->setup, assets->events[cell])) {
            assets->events[cell] = 0;
        } else if (!jj2_event_is_supported(number) && !reported[number]) {
            reported[number] = true;
            warn_user(request->warnings,
                      "%s: event %d, first at tile %d,%d, is unknown and ignored", request->level,
                      number, cell % assets->columns, cell / assets->columns);
        }
    }
    uint8_t last = event_number(assets->events[assets->columns * assets->rows - 1]);
    assets->has_floor = last == EVENT_ONE_WAY;
    assets->has_pit = last == EVENT_PIT;
}

static uint32_t mirrored_row(uint32_t row)
{
    row = (row & 0x55555555) << 1 | (row >> 1 & 0x55555555);
    row = (row & 0x33333333) << 2 | (row >> 2 & 0x33333333);
    row = (row & 0x0F0F0F0F) << 4 | (row >> 4 & 0x0F0F0F0F);
    return __builtin_bswap32(row);
}

static bool make_masks(Jj2Assets *assets, Arena *arena)
{
    const Jj2Tileset *tileset = &assets->stage.tileset;
    assets->masks = ARENA_NEW(arena, Jj2Bitmap, 2 * tileset->tile_count + 2);
    assets->tile_collisions = ARENA_NEW(arena, CollisionCell, 2 * JJ2_MAX_TILES);
    if (!assets->masks || !assets->tile_collisions) {
        return false;
    }
    memset(&assets->masks[COLLISION_FULL], 0xFF, sizeof(Jj2Bitmap));
    CollisionCell next = COLLISION_FULL + 1;
    /* Tile 0 is empty whatever its mask says. */
    for (size_t tile = 1; tile < tileset->tile_count; tile++) {
        const Jj2Bitmap *solid = &tileset->tiles[tile].solid;
        CollisionCell *pair = &assets->tile_collisions[2 * tile];
        if (memcmp(solid, &assets->masks[COLLISION_FULL], sizeof *solid) == 0) {
            pair[0] = pair[1] = COLLISION_FULL;
        } else if (memcmp(solid, &assets->masks[COLLISION_EMPTY], sizeof *solid) != 0) {
            pair[0] = next++;
            pair[1] = next++;
            assets->masks[pair[0]] = *solid;
            for (int y = 0; y < TILE; y++) {
                assets->masks[pair[1]].rows[y] = mirrored_row(solid->rows[y]);
            }
        }
    }
    return true;
}

static CollisionCell collision_of_cell(const Jj2Assets *assets, Jj2Tile tile, uint8_t event)
{
    if (event == EVENT_VINE || event == EVENT_HOOK) {
        return COLLISION_EMPTY;
    }
    bool changes = (tile & (JJ2_TILE_ANIMATED | JJ2_TILE_UPSIDE_DOWN)) || jj2_is_block(event);
    CollisionCell collision = changes ? COLLISION_CHANGES : jj2_collision_of_tile(assets, tile);
    return collision && event == EVENT_ONE_WAY ? collision | COLLISION_ONE_WAY : collision;
}

static bool wakes_actor(uint8_t event)
{
    return jj2_actor_defs[event] && !jj2_is_pickup(event) && !jj2_is_block(event);
}

static bool needs_slot(uint8_t event)
{
    return jj2_actor_defs[event] || jj2_is_block(event) || event == EVENT_TEXT ||
           event == EVENT_HIDDEN_GEM;
}

static bool is_start(uint8_t event)
{
    return event >= EVENT_START_JAZZ && event <= EVENT_START_LORI;
}

static bool is_warp_target(uint8_t event)
{
    return event == EVENT_WARP_TARGET;
}

/* The spots of `all` whose event passes the test. */
static bool select_spots(const Jj2Assets *assets, TilePosList all, bool (*test)(uint8_t),
                         Arena *arena, TilePosList *list)
{
    *list = (TilePosList){.items = ARENA_NEW(arena, TilePos, all.count)};
    for (size_t i = 0; list->items && i < all.count; i++) {
        if (test(event_number(jj2_event_at(assets, all.items[i].column, all.items[i].row)))) {
            list->items[list->count++] = all.items[i];
        }
    }
    return list->items != NULL;
}

static bool list_events(const Jj2Assets *assets, Arena *arena, TilePosList *all)
{
    size_t count = 0;
    for (int32_t cell = 0; cell < assets->columns * assets->rows; cell++) {
        count += event_number(assets->events[cell]) != EVENT_NONE;
    }
    *all = (TilePosList){.items = ARENA_NEW(arena, TilePos, count)};
    for (int32_t column = 0; all->items && column < assets->columns; column++) {
        for (int32_t row = 0; row < assets->rows; row++) {
            if (event_number(jj2_event_at(assets, column, row)) != EVENT_NONE) {
                all->items[all->count++] = (TilePos){(int16_t)column, (int16_t)row};
            }
        }
    }
    return all->items != NULL;
}

static bool index_events(Jj2Assets *assets, Arena *arena)
{
    TilePosList all;
    TilePosList slotted;
    assets->slots = ARENA_NEW(arena, uint32_t, (size_t)(assets->columns * assets->rows));
    assets->first_spawner = ARENA_NEW(arena, uint32_t, (size_t)assets->columns + 1);
    if (!assets->slots || !assets->first_spawner || !list_events(assets, arena, &all) ||
        !select_spots(assets, all, needs_slot, arena, &slotted) ||
        !select_spots(assets, all, wakes_actor, arena, &assets->spawners) ||
        !select_spots(assets, all, is_start, arena, &assets->starts) ||
        !select_spots(assets, all, is_warp_target, arena, &assets->warp_targets)) {
        return false;
    }
    assets->slot_spots = slotted.items;
    for (const TilePos *spot = slotted.items; spot < slotted.items + slotted.count; spot++) {
        assets->slots[spot->row * assets->columns + spot->column] = ++assets->slot_count;
    }
    uint32_t next = 0;
    for (int32_t column = 0; column <= assets->columns; column++) {
        while (next < assets->spawners.count && assets->spawners.items[next].column < column) {
            next++;
        }
        assets->first_spawner[column] = next;
    }
    return true;
}

/* MLLE's objects between the cells go to the cell that holds them, if that is free. */
static void add_off_grid_objects(Jj2Assets *assets)
{
    const Jj2PlusSettings *plus = &assets->stage.plus;
    for (size_t i = 0; i < plus->object_count; i++) {
        int32_t column = tile_of_pixel(plus->objects[i].x);
        int32_t row = tile_of_pixel(plus->objects[i].y);
        if (jj2_in_map(assets, column, row) &&
            event_number(jj2_event_at(assets, column, row)) == EVENT_NONE) {
            assets->events[row * assets->columns + column] = plus->objects[i].event;
        }
    }
}

static void set_up_water(Jj2Assets *assets)
{
    Fix level = assets->stage.plus.water.level;
    assets->start_water_y = level >= JJ2_NO_WATER ? NO_WATER : int_max(level, 0);
    assets->water_behaviour = assets->stage.plus.water.behaviour;
    if (assets->scenario && assets->scenario->has_water) {
        assets->start_water_y = assets->scenario->water_y;
        assets->water_behaviour = JJ2_IN_WATER_SWIM;
    }
}

static bool prepare(Jj2Assets *assets, const LoadRequest *request)
{
    const Jj2Layer *layer = &assets->stage.level.layers[JJ2_SPRITE_LAYER];
    assets->columns = layer->width;
    assets->rows = layer->height;
    assets->events = assets->stage.level.events;
    add_off_grid_objects(assets);
    settle_match_rules(assets, request);
    filter_events(assets, request);
    set_up_water(assets);
    assets->collision_cells =
        ARENA_NEW(request->arena, CollisionCell, (size_t)(layer->width * layer->height));
    if (!assets->collision_cells || !make_masks(assets, request->arena)) {
        return false;
    }
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        assets->collision_cells[cell] =
            collision_of_cell(assets, layer->tiles[cell], event_number(assets->events[cell]));
    }
    return index_events(assets, request->arena);
}

static bool load_stage(const LoadRequest *request, const char *name, Jj2Assets *assets,
                       Error *error)
{
    Jj2StageSource source = {request->files, request->warnings, request->depends_on,
                             request->context};
    return jj2_stage_load(&source, name, request->arena, &assets->stage, error);
}

static bool load_scenario(const LoadRequest *request, Jj2Assets *assets, Error *error)
{
    FoundFile file;
    Scenario *scenario = ARENA_NEW(request->arena, Scenario, 1);
    if (!scenario) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    if (!game_read_dependency(request, request->level, request->arena, &file, error) ||
        !jj2_scenario_parse(&file, request->arena, scenario, error) ||
        (scenario->level && !load_stage(request, scenario->level, assets, error))) {
        return false;
    }
    assets->scenario = scenario;
    return jj2_scenario_build(scenario, request->files, request->arena, &assets->stage, error);
}

static void name_level(const LoadRequest *request, const Jj2Assets *assets, Level *level)
{
    if (assets->scenario) {
        text_copy(level->name, sizeof level->name, request->level);
    } else {
        jj2_file_name(request->files, request->level, ".j2l", level->name);
    }
    jj2_text_to_utf8(assets->stage.level.title, JJ2_TEXT_ONE_LINE, level->title,
                     sizeof level->title);
}

bool jj2_load(const LoadRequest *request, Level *level, Error *error)
{
    Jj2Assets *assets = ARENA_NEW(request->arena, Jj2Assets, 1);
    if (!assets) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    if (jj2_is_scenario(request->level) ? !load_scenario(request, assets, error)
                                        : !load_stage(request, request->level, assets, error)) {
        return false;
    }
    if (!prepare(assets, request)) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    *level = (Level){.assets = assets,
                     .state_size = offsetof(Jj2State, cells) + assets->slot_count,
                     .tick_numerator = 1,
                     .tick_denominator = JJ2_TICKS_PER_SECOND};
    name_level(request, assets, level);
    return true;
}
