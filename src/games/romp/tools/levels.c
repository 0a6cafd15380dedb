#include "games/romp/tools/levels.h"

#include "base/text.h"
#include "games/romp/world/state.h"

bool romp_is_level(const char *name)
{
    return text_ends_with_nocase(name, PLAYSET_ENDING);
}

static CatalogueEntry entry_for(const FileSet *files, const char *name)
{
    CatalogueEntry entry = {0};
    Arena arena = {0};
    FoundFile file;
    Playset level;
    Error error;
    bool readable = file_set_read(files, name, &arena, &file, &error) &&
                    playset_read(file.bytes, &arena, &level, NULL, &error);
    text_copy(entry.level, sizeof entry.level, name);
    text_copy(entry.title, sizeof entry.title,
              readable && level.about->title ? playset_text(&level, level.about->title) : name);
    text_make_printable(entry.title);
    entry.is_episode = readable && level.about->goal == GOAL_LEVELS;
    arena_free(&arena);
    return entry;
}

bool romp_detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    NameList names;
    if (!file_set_list(files, PLAYSET_ENDING, arena, &names) || names.count == 0) {
        return false;
    }
    CatalogueEntry *entries = ARENA_NEW(arena, CatalogueEntry, names.count);
    size_t hubs = 0;
    for (size_t i = 0; entries && i < names.count; i++) {
        CatalogueEntry entry = entry_for(files, names.names[i]);
        size_t place = entry.is_episode ? hubs++ : i;
        for (size_t later = i; later > place; later--) {
            entries[later] = entries[later - 1];
        }
        entries[place] = entry;
    }
    *catalogue =
        (Catalogue){.edition = file_set_has(files, PLAYSET_CAST_FILE) ? "Romp" : "Romp levels",
                    .entries = entries,
                    .entry_count = names.count};
    return entries != NULL;
}

/* Recordings depend on the part that play does, so repainting a level leaves them valid. */
static bool read_playset(const LoadRequest *request, const char *name, Playset *playset,
                         Error *error)
{
    Arena scratch = {0};
    FoundFile file;
    Bytes play = {0};
    bool done = file_set_read(request->files, name, &scratch, &file, error) &&
                (playset_read(file.bytes, request->arena, playset, &play, error) ||
                 error_fail_in(error, "%s", file.path));
    if (done && request->depends_on) {
        request->depends_on(request->context, name, play);
    }
    arena_free(&scratch);
    return done;
}

bool romp_load(const LoadRequest *request, Level *level, Error *error)
{
    Stage *stage = ARENA_NEW(request->arena, Stage, 1);
    if (!stage) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    text_format(level->name, sizeof level->name, "%s%s", request->level,
                romp_is_level(request->level) ? "" : PLAYSET_ENDING);
    if (!read_playset(request, level->name, &stage->level, error) ||
        !read_playset(request, PLAYSET_CAST_FILE, &stage->cast, error)) {
        return false;
    }
    if (!stage_prepare(stage, level->name, &request->setup->options, request->arena, error)) {
        return error_fail_in(error, "%s", level->name);
    }
    text_copy(level->title, sizeof level->title,
              stage->about->title ? playset_text(&stage->level, stage->about->title) : level->name);
    text_make_printable(level->title);
    level->assets = stage;
    level->state_size = sizeof(RompState);
    level->tick_numerator = (uint32_t)stage->rules.tick_parts;
    level->tick_denominator = PARTS_PER_SECOND;
    level->uses_mouse = stage->rules.controller == CONTROLLER_FLOAT;
    return true;
}
