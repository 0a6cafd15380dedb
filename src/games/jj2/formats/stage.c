#include "games/jj2/formats/stage.h"

#include "base/text.h"
#include "games/jj2/formats/text.h"

#include <string.h>

void jj2_file_name(const FileSet *files, const char *name, const char *ending,
                   char out[JJ2_FILE_NAME_BYTES])
{
    bool is_whole = text_ends_with_nocase(name, ending) ||
                    (strcmp(ending, ".j2b") == 0 && strchr(name, '.') != NULL);
    text_format(out, JJ2_FILE_NAME_BYTES, "%s%s", name, is_whole ? "" : ending);
    char utf8[JJ2_FILE_NAME_BYTES];
    jj2_text_to_utf8(out, JJ2_TEXT_VERBATIM, utf8, sizeof utf8);
    if (!file_set_has(files, out) && file_set_has(files, utf8)) {
        text_copy(out, JJ2_FILE_NAME_BYTES, utf8);
    }
}

typedef struct {
    const Jj2StageSource *source;
    Arena *arena;
    Arena scratch; /* The files' own bytes. */
    Error *error;
    FoundFile level_file;
} StageLoader;

static bool read_file(StageLoader *loader, const char *name, FoundFile *found)
{
    const Jj2StageSource *source = loader->source;
    if (!file_set_read(source->files, name, &loader->scratch, found, loader->error)) {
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
        return error_fail(loader->error, "%s: it names no tileset", loader->level_file.path);
    }
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(loader->source->files, given_name, ".j2t", name);
    if (!file_set_has(loader->source->files, name)) {
        return error_fail(loader->error, "%s: its tileset %s was not found",
                          loader->level_file.path, name);
    }
    FoundFile found;
    return read_file(loader, name, &found) &&
           (jj2_tileset_read(found.bytes, loader->arena, tileset, loader->error) ||
            error_fail_in(loader->error, "%s", found.path));
}

static bool load_stage(StageLoader *loader, const char *level_name, Jj2Stage *stage)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(loader->source->files, level_name, ".j2l", name);
    if (!read_file(loader, name, &loader->level_file)) {
        return false;
    }
    if (!jj2_level_read(loader->level_file.bytes, loader->arena, &stage->level, loader->error)) {
        return error_fail_in(loader->error, "%s", loader->level_file.path);
    }
    stage->is_builtin = loader->level_file.place->kind == PLACE_MEMORY;
    stage->layers = ARENA_NEW(loader->arena, const Jj2Layer *, JJ2_LAYER_COUNT);
    if (!stage->layers) {
        return error_fail(loader->error, "out of memory");
    }
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        stage->layers[stage->layer_count++] = &stage->level.layers[i];
    }
    stage->sprite_layer = JJ2_SPRITE_LAYER;
    return load_tileset(loader, stage->level.tileset, &stage->tileset);
}

bool jj2_stage_load(const Jj2StageSource *source, const char *level_name, Arena *arena,
                    Jj2Stage *stage, Error *error)
{
    StageLoader loader = {.source = source, .arena = arena, .error = error};
    *stage = (Jj2Stage){0};
    bool ok = load_stage(&loader, level_name, stage);
    arena_free(&loader.scratch);
    return ok;
}
