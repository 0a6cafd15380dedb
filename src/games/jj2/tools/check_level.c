/* check_level.c: the files that a level names, its tiles, and what its edition allows. */
#include "games/jj2/formats/kinds.h"
#include "games/jj2/tools/checker.h"

#include "audio/music.h"
#include "base/text.h"
#include "games/jj2/formats/draw_modes.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/map/events.h"

enum { LAST_ORIGINAL_TEXTURE_STYLE = 1 };

/* Reports it if it is missing. The name looked for is left in `name`. */
static bool find_tileset(Checker *checker, const char *given_name, char name[JJ2_FILE_NAME_BYTES])
{
    jj2_file_name(checker->files, given_name, ".j2t", name);
    if (!given_name[0]) {
        checker_report(checker, FINDING_ERROR, FAULT_MISSING_TILESET, NO_PLACE,
                       "it names no tileset%s",
                       jj2_is_map(checker->path) ? JJ2_NO_TILESET_CURE : "");
    } else if (!file_set_has(checker->files, name)) {
        checker_report(checker, FINDING_ERROR, FAULT_MISSING_TILESET, NO_PLACE,
                       "its tileset %s was not found" JJ2_MISSING_FILE_CURE, name);
    }
    return file_set_has(checker->files, name);
}

/* How many tiles the tileset has; 0 if that cannot be told. */
static size_t count_tiles(Checker *checker, const char *given_name, Arena *scratch)
{
    char name[JJ2_FILE_NAME_BYTES];
    FoundFile found;
    Jj2Tileset tileset;
    Error error;
    if (!find_tileset(checker, given_name, name)) {
        return 0;
    }
    if (!file_set_read(checker->files, name, scratch, &found, &error) ||
        !jj2_tileset_read(found.bytes, scratch, &tileset, &error)) {
        checker_report(checker, FINDING_ERROR, FAULT_DAMAGED, NO_PLACE, "its tileset %s: %s", name,
                       error.message);
        return 0;
    }
    return tileset.tile_count;
}

static size_t count_all_tiles(Checker *checker, const Jj2Level *level, const Jj2Mlle *mlle,
                              Arena *scratch)
{
    size_t count = count_tiles(checker, level->tileset, scratch);
    for (size_t i = 0; i < mlle->tileset_count; i++) {
        Arena other = {0};
        count_tiles(checker, mlle->tilesets[i].name, &other);
        arena_free(&other);
        count += count > 0 ? mlle->tilesets[i].tile_count : 0;
    }
    return count;
}

static void check_recorded_music(Checker *checker, const char *name)
{
    Arena scratch = {0};
    FoundFile found;
    Music music;
    Error error;
    if (file_set_read(checker->files, name, &scratch, &found, &error) &&
        music_open_recorded(found.bytes, &music, &error)) {
        music.close(music.player);
    } else {
        checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, NO_PLACE,
                       "%s does not play: %s", name, error.message);
    }
    arena_free(&scratch);
}

static void check_tune(Checker *checker, const char *given_name, const char *role)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(checker->files, given_name, ".j2b", name);
    bool is_there = file_set_has(checker->files, name);
    if (is_there && music_is_recorded(name)) {
        check_recorded_music(checker, name);
    } else if (is_there) {
        checker_read_needed(checker, name);
    } else if (given_name[0]) {
        checker_report(checker, FINDING_WARNING, FAULT_MISSING_MUSIC, NO_PLACE,
                       "its %s %s was not found", role, name);
    }
}

static void check_music(Checker *checker, const Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    bool needs_boss_tune[2] = {false, false};
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        if (event_number(level->events[cell]) == EVENT_START_BOSS) {
            needs_boss_tune[event_param(level->events[cell], 0, 1)] = true;
        }
    }
    check_tune(checker, level->music, "music");
    for (size_t i = 0; i < COUNT_OF(needs_boss_tune); i++) {
        if (needs_boss_tune[i]) {
            check_tune(checker, jj2_boss_tune(i == 1), "boss's music");
        }
    }
}

static void note_unsupported(Checker *checker, bool is_used, const char *what)
{
    if (is_used) {
        checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, NO_PLACE, "%s", what);
    }
}

static void check_mlle_layer(Checker *checker, const Jj2Level *level, const Jj2MlleLayer *layer)
{
    const Jj2LayerStyle *style = &layer->style;
    if (!jj2_draw_mode_is_supported(style->draw_mode)) {
        checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, NO_PLACE,
                       "a layer has MLLE's draw mode %d, and is drawn as normal", style->draw_mode);
    }
    bool may_be_textured =
        layer->number < 0 || level->layers[layer->number].flags & JJ2_LAYER_TEXTURED;
    note_unsupported(checker, style->has_inner_surface,
                     "a layer has an inner texture, and is drawn as plain tiles");
    note_unsupported(checker, may_be_textured && layer->has_own_fade,
                     "a textured layer has its own fade, and is drawn with the usual one");
    note_unsupported(checker, may_be_textured && style->stock_texture != 0,
                     "a layer has one of JJ2+'s own textures, and is drawn from its tiles");
}

static void check_mlle(Checker *checker, const Jj2Level *level, const Jj2Mlle *mlle)
{
    const Jj2PlusSettings *plus = &mlle->settings;
    note_unsupported(checker, mlle->has_custom_weapons,
                     "its custom weapons are scripts, so the usual weapons stand in");
    note_unsupported(checker, mlle->has_own_ammo_crates,
                     "it makes crates for weapons 7 to 9 of other events, which stay as they were");
    note_unsupported(checker, mlle->has_other_pepper,
                     "it gives weapon 8 another style, and the pepper spray stands in");
    note_unsupported(checker, plus->echo != 0, "its echo is not played");
    note_unsupported(checker, plus->crates_read_where_they_land,
                     "its generated crates would read the cell where they land, and have defaults");
    for (size_t i = 0; i < mlle->layer_count; i++) {
        check_mlle_layer(checker, level, &mlle->layers[i]);
    }
}

static void check_side_files(Checker *checker, const Jj2Mlle *mlle)
{
    size_t extra_layers = 0;
    for (size_t i = 0; i < mlle->layer_count; i++) {
        extra_layers += mlle->layers[i].number < 0;
    }
    for (size_t i = 0; i * JJ2_LAYER_COUNT < extra_layers; i++) {
        char name[JJ2_FILE_NAME_BYTES];
        jj2_side_file_name(checker->path, i + 1, name);
        if (file_set_has(checker->files, name)) {
            checker_read_needed(checker, name);
        } else {
            checker_report(checker, FINDING_WARNING, FAULT_MISSING_LAYERS, NO_PLACE,
                           "%s, which holds some of its layers, was not found", name);
        }
    }
}

static bool is_past(Jj2Tile tile, size_t tile_count)
{
    return !(tile & JJ2_TILE_ANIMATED) && (tile & JJ2_TILE_NUMBER) >= tile_count;
}

/* The first frame of the cell's animation that lies past the tileset, or else the cell itself. */
static Jj2Tile worst_frame(const Jj2Level *level, Jj2Tile tile, size_t tile_count)
{
    if (tile & JJ2_TILE_ANIMATED) {
        const Jj2TileAnimation *animation = &level->animations[tile & JJ2_TILE_NUMBER];
        for (size_t i = 0; i < animation->frame_count; i++) {
            if (is_past(animation->frames[i], tile_count)) {
                return animation->frames[i];
            }
        }
    }
    return tile;
}

static void check_tiles(Checker *checker, const Jj2Level *level, size_t tile_count)
{
    bool needs_plus = level->needs_plus || level->tail.size > 0;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        const Jj2Layer *layer = &level->layers[i];
        for (int32_t cell = 0; layer->tiles && cell < layer->width * layer->height; cell++) {
            TilePlace place = {cell % layer->width, cell / layer->width};
            Jj2Tile tile = worst_frame(level, layer->tiles[cell], tile_count);
            if (tile_count > 0 && is_past(tile, tile_count)) {
                checker_report(checker, FINDING_WARNING, FAULT_TILE_PAST_TILESET, place,
                               "layer %zu shows tile %d, but the tileset ends at %zu", i + 1,
                               tile & JJ2_TILE_NUMBER, tile_count - 1);
            }
            if (layer->tiles[cell] & JJ2_TILE_UPSIDE_DOWN && !needs_plus) {
                needs_plus = true;
                checker_report(checker, FINDING_NOTE, FAULT_EDITION_LIMIT, place,
                               "layer %zu has upside-down tiles, which need JJ2+", i + 1);
            }
        }
    }
}

static void check_edition(Checker *checker, const Jj2Level *level, size_t tile_count)
{
    bool is_123 = level->version == JJ2_LEVEL_123;
    const char *edition = is_123 ? "1.23" : "1.24";
    size_t capacity = jj2_level_capacity(level->version);
    size_t most_animations = is_123 ? JJ2_MAX_ANIMATIONS_123 : JJ2_MAX_ANIMATIONS_124;
    if (level->animation_count > most_animations) {
        checker_report(checker, FINDING_WARNING, FAULT_EDITION_LIMIT, NO_PLACE,
                       "it has %zu tile animations; %s allows %zu", level->animation_count, edition,
                       most_animations);
    }
    if (tile_count + level->animation_count > capacity) {
        checker_report(checker, FINDING_WARNING, FAULT_EDITION_LIMIT, NO_PLACE,
                       "it has %zu tiles and %zu tile animations; %s allows %zu together",
                       tile_count, level->animation_count, edition, capacity);
    }
    if (!is_123) {
        checker_report(checker, FINDING_NOTE, FAULT_EDITION_LIMIT, NO_PLACE,
                       "it is saved for 1.24, so 1.23 opens it only with JJ2+");
    }
}

/* Returns whether it has a script, which may make up for what the level lacks. */
static bool check_support(Checker *checker, const Jj2Level *level, const Jj2Mlle *mlle)
{
    char script[JJ2_FILE_NAME_BYTES];
    jj2_script_name(checker->path, script);
    bool has_script = file_set_has(checker->files, script);
    if (has_script && !checker->whole_place) {
        jj2_check_script(checker, script);
    }
    if (jj2_mlle_is_unsupported(mlle)) {
        checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, NO_PLACE,
                       "its MLLE additions are of the unknown version 0x%X", mlle->version);
    }
    check_mlle(checker, level, mlle);
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        const Jj2Layer *layer = &level->layers[i];
        if (layer->flags & JJ2_LAYER_TEXTURED &&
            layer->texture_style > LAST_ORIGINAL_TEXTURE_STYLE) {
            checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, NO_PLACE,
                           "layer %zu has the JJ2+ texture style %d, which is not drawn as such",
                           i + 1, layer->texture_style);
        }
    }
    return has_script;
}

void jj2_check_level(Checker *checker, const FoundFile *file, const Jj2Level *level, Arena *scratch)
{
    Jj2Mlle mlle;
    Error error;
    if (!jj2_mlle_read(level->tail, scratch, &mlle, &error)) {
        checker_report(checker, FINDING_ERROR, FAULT_DAMAGED, NO_PLACE, "%s", error.message);
        return;
    }
    size_t tile_count = count_all_tiles(checker, level, &mlle, scratch);
    check_music(checker, level);
    check_side_files(checker, &mlle);
    check_tiles(checker, level, tile_count);
    check_edition(checker, level, tile_count);
    bool has_script = check_support(checker, level, &mlle);
    jj2_check_events(checker, level, has_script);
    Jj2Stage stage;
    bool is_loaded =
        jj2_stage_load_found(&(Jj2StageSource){checker->files}, file, scratch, &stage, &error);
    jj2_check_meaning(checker, level, is_loaded ? &stage : NULL, has_script);
}
