#include "games/jj2/sim/assets.h"

#include "games/jj2/map/shared_words.h"
#include "games/jj2/options.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/belts.h"
#include "games/jj2/sim/support.h"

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

static int32_t count_cells(const Jj2Level *level)
{
    return level->layers[JJ2_SPRITE_LAYER].width * level->layers[JJ2_SPRITE_LAYER].height;
}

/* MLLE's objects between the cells go to the cell that holds them, if that is free. */
static void add_off_grid_objects(Jj2Stage *stage)
{
    const Jj2Layer *layer = &stage->level.layers[JJ2_SPRITE_LAYER];
    for (size_t i = 0; i < stage->plus.object_count; i++) {
        const Jj2OffGridObject *object = &stage->plus.objects[i];
        int32_t column = tile_of_pixel(object->x);
        int32_t row = tile_of_pixel(object->y);
        if (!jj2_layer_has_cell(layer, column, row)) {
            continue;
        }
        Event *cell = &stage->level.events[row * layer->width + column];
        if (event_number(*cell) == EVENT_NONE) {
            *cell = object->event;
        }
    }
}

static void settle_match_rules(Jj2Assets *assets, const LoadRequest *request)
{
    const Jj2Level *level = &assets->stage.level;
    LevelFeatures features = {.is_for_several = level->multiplayer};
    for (int32_t cell = 0; cell < count_cells(level); cell++) {
        Event event = level->events[cell];
        if (event_number(event) != EVENT_NONE && is_present(event, request->setup)) {
            jj2_level_features_add(&features, event);
        }
    }
    assets->match_rules = jj2_settle_match_rules(&features, request);
}

static void filter_events(Jj2Assets *assets, const LoadRequest *request)
{
    Jj2Level *level = &assets->stage.level;
    int32_t columns = level->layers[JJ2_SPRITE_LAYER].width;
    bool reported[EVENT_COUNT] = {0};
    /* A script gives the spare numbers its own meanings. */
    char script[JJ2_FILE_NAME_BYTES];
    jj2_script_name(request->level, script);
    bool has_script = file_set_has(request->files, script);
    for (int32_t cell = 0; cell < count_cells(level); cell++) {
        uint8_t number = event_number(level->events[cell]);
        if (number == EVENT_NONE) {
            continue;
        }
        if (!jj2_event_takes_part(assets, request->setup, level->events[cell])) {
            level->events[cell] = 0;
        } else if (!jj2_event_is_supported(number) && !reported[number] && !has_script) {
            reported[number] = true;
            warn_user(request->warnings,
                      "%s: event %d, first at tile %d,%d, is unknown and ignored", request->level,
                      number, cell % columns, cell / columns);
        }
    }
}

static bool is_arrival(uint8_t event)
{
    return event_is_start(event) || event == EVENT_WARP_TARGET;
}

/* Only the level's own library counts. What the view borrows from another has no mask. */
static void load_sprites(Jj2Assets *assets, const LoadRequest *request)
{
    bool needed[JJ2_SPRITE_COUNT] = {0};
    jj2_list_needed_sprites(&assets->map, needed);
    jj2_list_sprites_of_form(assets->extras.start.form, needed);
    Jj2LibraryReader reader = {request->files,   request->warnings,
                               request->arena,   request->depends_on,
                               request->context, assets->stage.tileset.palette};
    Jj2SourceKind kind = assets->stage.is_builtin ? JJ2_FROM_BUILTIN : JJ2_FROM_GAME;
    jj2_sprite_bank_load(&assets->sprites, kind, needed, &reader);
}

bool jj2_assets_prepare(Jj2Assets *assets, const LoadRequest *request)
{
    add_off_grid_objects(&assets->stage);
    settle_match_rules(assets, request);
    filter_events(assets, request);
    Arena *arena = request->arena;
    Jj2Level *level = &assets->stage.level;
    assets->placed_events =
        arena_copy(arena, level->events, (size_t)count_cells(level) * sizeof(Event));
    jj2_settle_events_on_belts(level);
    if (!assets->placed_events || !jj2_share_switched_blocks(&assets->stage.level) ||
        !jj2_map_make(&assets->map, &assets->stage, arena) ||
        !jj2_event_index_make(&assets->spawners, &assets->map, jj2_event_wakes_actor, arena) ||
        !jj2_event_index_make(&assets->arrivals, &assets->map, is_arrival, arena)) {
        return false;
    }
    if (!assets->extras.has_no_sprites) {
        load_sprites(assets, request);
    }
    return true;
}
