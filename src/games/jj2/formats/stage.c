#include "games/jj2/formats/stage.h"

#include "base/file_name.h"
#include "base/text.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/formats/text.h"

#include <string.h>

/* The Mac edition has the tunes as the modules that the .j2b files were made from. */
static void name_module(const FileSet *files, char name[JJ2_FILE_NAME_BYTES])
{
    static const char *const endings[] = {".s3m", ".it", ".xm", ".mod"};
    int stem = (int)(strlen(name) - strlen(".j2b"));
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        char module[JJ2_FILE_NAME_BYTES];
        text_format(module, sizeof module, "%.*s%s", stem, name, endings[i]);
        if (file_set_has(files, module)) {
            text_copy(name, JJ2_FILE_NAME_BYTES, module);
            return;
        }
    }
}

void jj2_file_name(const FileSet *files, const char *name, const char *ending,
                   char out[JJ2_FILE_NAME_BYTES])
{
    bool is_whole = text_ends_with_nocase(name, ending) ||
                    (strcmp(ending, ".j2l") == 0 && jj2_is_map(name)) ||
                    (strcmp(ending, ".j2b") == 0 && strchr(name, '.') != NULL);
    text_format(out, JJ2_FILE_NAME_BYTES, "%s%s", name, is_whole ? "" : ending);
    if (text_ends_with_nocase(out, ".j2b") && !file_set_has(files, out)) {
        name_module(files, out);
    }
    /* A level's name is part of every tick's hash, so it stays in Windows-1252 where the file's own
     * name is, as recordings have it. */
    if (file_name_is_utf8(out)) {
        return;
    }
    const FileEntry *entry = file_set_find(files, out);
    if (!entry || file_name_is_utf8(entry->path)) {
        char utf8[JJ2_FILE_NAME_BYTES];
        jj2_text_to_utf8(out, JJ2_TEXT_VERBATIM, utf8, sizeof utf8);
        text_copy(out, JJ2_FILE_NAME_BYTES, utf8);
    }
}

int jj2_level_stem_length(const char *name)
{
    bool has_ending = text_ends_with_nocase(name, ".j2l") || jj2_is_map(name);
    return (int)(strlen(name) - (has_ending ? strlen(".j2l") : 0));
}

void jj2_script_name(const char *level_path, char out[JJ2_FILE_NAME_BYTES])
{
    const char *name = path_name(level_path);
    int length = jj2_level_stem_length(name) -
                 (text_ends_with_nocase(name, ".scn") ? (int)strlen(".scn") : 0);
    text_format(out, JJ2_FILE_NAME_BYTES, "%.*s.j2as", length, name);
}

void jj2_side_file_name(const char *level_path, size_t number, char out[JJ2_FILE_NAME_BYTES])
{
    const char *name = path_name(level_path);
    text_format(out, JJ2_FILE_NAME_BYTES, "%.*s-MLLE-Data-%zu.j2l", jj2_level_stem_length(name),
                name, number);
}

typedef struct {
    const Jj2StageSource *source;
    FileSet files; /* Once the level is read, those nearest to it come first. */
    Arena *arena;
    Arena scratch; /* The files' own bytes. */
    Error *error;
    FoundFile level_file;
} StageLoader;

static bool read_file(StageLoader *loader, const char *name, FoundFile *found)
{
    const Jj2StageSource *source = loader->source;
    if (!file_set_read(&loader->files, name, &loader->scratch, found, loader->error)) {
        return false;
    }
    if (source->depends_on) {
        source->depends_on(source->context, name, found->bytes);
    }
    return true;
}

static bool load_tileset(StageLoader *loader, const char *given_name, Jj2Tileset *tileset)
{
    if (!given_name[0]) {
        return error_fail(loader->error, "%s: it names no tileset%s", loader->level_file.path,
                          jj2_is_map(loader->level_file.path) ? JJ2_NO_TILESET_CURE : "");
    }
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(&loader->files, given_name, ".j2t", name);
    if (!file_set_has(&loader->files, name)) {
        return error_fail(loader->error, "%s: its tileset %s was not found" JJ2_MISSING_FILE_CURE,
                          loader->level_file.path, name);
    }
    FoundFile found;
    return read_file(loader, name, &found) &&
           (jj2_tileset_read(found.bytes, loader->arena, tileset, loader->error) ||
            error_fail_in(loader->error, "%s", found.path));
}

static bool load_tiles(StageLoader *loader, const Jj2Mlle *mlle, Jj2Stage *stage)
{
    if (!load_tileset(loader, stage->level.tileset, &stage->tileset)) {
        return false;
    }
    for (size_t i = 0; i < mlle->tileset_count; i++) {
        Jj2Tileset other;
        if (!load_tileset(loader, mlle->tilesets[i].name, &other)) {
            return false;
        }
        if (!jj2_mlle_add_tiles(&mlle->tilesets[i], &other, loader->arena, &stage->tileset,
                                loader->error)) {
            return error_fail_in(loader->error, "%s", loader->level_file.path);
        }
    }
    jj2_mlle_replace_tiles(mlle, &stage->tileset);
    return true;
}

/* A side file only adds scenery, so the level plays without one: its layers are then empty. */
static bool load_side_file(StageLoader *loader, size_t number, Jj2Level *side)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_side_file_name(loader->level_file.path, number, name);
    *side = (Jj2Level){0};
    if (!file_set_has(&loader->files, name)) {
        warn_user(loader->source->warnings, "%s: %s was not found, so some layers are missing",
                  loader->level_file.path, name);
        return true;
    }
    FoundFile found;
    return file_set_read(&loader->files, name, &loader->scratch, &found, loader->error) &&
           (jj2_level_read(found.bytes, loader->arena, side, loader->error) ||
            error_fail_in(loader->error, "%s", found.path));
}

/* A side file's animated tiles play from the level's own table. */
static void drop_unknown_animations(Jj2Layer *layer, size_t animation_count)
{
    for (int32_t i = 0; layer->tiles && i < layer->width * layer->height; i++) {
        Jj2Tile tile = layer->tiles[i];
        if (tile & JJ2_TILE_ANIMATED && (tile & JJ2_TILE_NUMBER) >= animation_count) {
            layer->tiles[i] = 0;
        }
    }
}

static void apply_style(const Jj2MlleLayer *entry, Jj2Layer *layer)
{
    layer->style = entry->style;
    if (!entry->has_scroll_models && entry->number == JJ2_LAYER_COUNT - 1 &&
        !(layer->flags & JJ2_LAYER_TEXTURED)) {
        layer->style.scroll_x = layer->style.scroll_y = JJ2_SCROLL_FIXED;
    }
}

static bool load_layers(StageLoader *loader, const Jj2Mlle *mlle, Jj2Stage *stage)
{
    stage->layers = ARENA_NEW(loader->arena, const Jj2Layer *, mlle->layer_count);
    Jj2Layer *copies = ARENA_NEW(loader->arena, Jj2Layer, mlle->layer_count);
    Jj2Level *side = ARENA_NEW(&loader->scratch, Jj2Level, 1);
    stage->layer_names = ARENA_NEW(loader->arena, const char *, mlle->layer_count);
    if (!stage->layers || !stage->layer_names || !copies || !side) {
        return error_fail(loader->error, "%s: out of memory", loader->level_file.path);
    }
    for (size_t i = 0, extra = 0; i < mlle->layer_count; i++) {
        const Jj2MlleLayer *entry = &mlle->layers[i];
        Jj2Layer *layer = entry->number < 0 ? &copies[i] : &stage->level.layers[entry->number];
        if (entry->number < 0) {
            if (extra % JJ2_LAYER_COUNT == 0 &&
                !load_side_file(loader, extra / JJ2_LAYER_COUNT + 1, side)) {
                return false;
            }
            *layer = side->layers[extra++ % JJ2_LAYER_COUNT];
            drop_unknown_animations(layer, stage->level.animation_count);
        }
        stage->layer_names[i] = arena_copy_text(loader->arena, entry->name);
        if (!stage->layer_names[i]) {
            return error_fail(loader->error, "%s: out of memory", loader->level_file.path);
        }
        apply_style(entry, layer);
        if (entry->hidden) {
            copies[i] = (Jj2Layer){.width = layer->width, .height = layer->height};
            layer = &copies[i];
        }
        if (entry->number == JJ2_SPRITE_LAYER) {
            stage->sprite_layer = i;
        }
        stage->layers[stage->layer_count++] = layer;
    }
    return true;
}

static void drop_placeholders(const Jj2PlusSettings *plus, Jj2Level *level)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    for (int32_t i = 0; plus->object_count > 0 && i < layer->width * layer->height; i++) {
        if (level->events[i] == JJ2_OFF_GRID_PLACEHOLDER) {
            level->events[i] = 0;
        }
    }
}

static void warn_of_unsupported(const StageLoader *loader, const Jj2Mlle *mlle)
{
    const char *path = loader->level_file.path;
    if (jj2_mlle_is_unsupported(mlle)) {
        warn_user(loader->source->warnings,
                  "%s: the level plays without its MLLE additions, of unknown version 0x%X", path,
                  mlle->version);
    }
}

static bool load_stage(StageLoader *loader, Jj2Stage *stage)
{
    Jj2Mlle mlle;
    if (!jj2_level_read(loader->level_file.bytes, loader->arena, &stage->level, loader->error) ||
        !jj2_mlle_read(stage->level.tail, loader->arena, &mlle, loader->error)) {
        return error_fail_in(loader->error, "%s", loader->level_file.path);
    }
    stage->is_builtin = loader->level_file.place->kind == PLACE_MEMORY;
    stage->plus = mlle.settings;
    drop_placeholders(&stage->plus, &stage->level);
    if (!load_tiles(loader, &mlle, stage) || !load_layers(loader, &mlle, stage)) {
        return false;
    }
    warn_of_unsupported(loader, &mlle);
    return true;
}

bool jj2_stage_load_found(const Jj2StageSource *source, const FoundFile *level, Arena *arena,
                          Jj2Stage *stage, Error *error)
{
    StageLoader loader = {.source = source,
                          .files = file_set_near(source->files, level->entry),
                          .arena = arena,
                          .error = error,
                          .level_file = *level};
    *stage = (Jj2Stage){0};
    bool ok = load_stage(&loader, stage);
    arena_free(&loader.scratch);
    return ok;
}

bool jj2_stage_load(const Jj2StageSource *source, const char *level_name, Arena *arena,
                    Jj2Stage *stage, Error *error)
{
    StageLoader finder = {.source = source,
                          .files = file_set_near(source->files, source->files->home),
                          .error = error};
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(source->files, level_name, ".j2l", name);
    FoundFile level;
    bool ok = read_file(&finder, name, &level) &&
              jj2_stage_load_found(source, &level, arena, stage, error);
    arena_free(&finder.scratch);
    return ok;
}

bool jj2_stage_add_spare_layers(Jj2Stage *stage, Arena *arena)
{
    enum { SPARE_LAYERS = 64 };
    size_t own = stage->layer_count;
    size_t count = (size_t)int_min((int32_t)own + SPARE_LAYERS, JJ2_MLLE_MAX_LAYERS);
    const Jj2Layer **layers = ARENA_NEW(arena, const Jj2Layer *, count);
    Jj2Layer *blank = ARENA_NEW(arena, Jj2Layer, 1);
    Jj2Tile *tiles = ARENA_NEW(arena, Jj2Tile, JJ2_MAX_LEVEL_TILES * JJ2_MAX_LEVEL_TILES);
    if (!layers || !blank || !tiles) {
        return false;
    }
    *blank = (Jj2Layer){JJ2_MAX_LEVEL_TILES, JJ2_MAX_LEVEL_TILES, tiles};
    for (size_t i = 0; i < count; i++) {
        layers[i] = i < own ? stage->layers[i] : blank;
    }
    stage->layers = layers;
    stage->layer_count = count;
    stage->spare_layer_count = count - own;
    return true;
}
