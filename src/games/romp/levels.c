#include "games/romp/levels.h"

#include "base/text.h"
#include "games/romp/formats/disc/import.h"
#include "games/romp/sim/state.h"

bool romp_is_level(const char *name)
{
    return text_ends_with_nocase(name, ROMP_LEVEL_ENDING) || romp_disc_is_file_name(name) ||
           romp_disc_level_number(name) != NONE;
}

static CatalogueEntry entry_for(const FileSet *files, const char *name)
{
    CatalogueEntry entry = {0};
    Arena arena = {0};
    FoundFile file;
    RompLevel level;
    Error error;
    bool readable = file_set_read(files, name, &arena, &file, &error) &&
                    romp_level_read(file.bytes, &arena, &level, &error);
    text_copy(entry.level, sizeof entry.level, name);
    text_copy(entry.title, sizeof entry.title,
              readable && level.info->title ? level_text(&level, level.info->title) : name);
    text_make_printable(entry.title);
    entry.is_episode = readable && level.info->goal == GOAL_LEVELS;
    entry.is_in_episode = readable && level.info->home != 0;
    arena_free(&arena);
    return entry;
}

static bool detect_disc(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    static const char *gaps[] = {"Never tried on a real disc: levels can be walked through but not "
                                 "won, and have no music, speech or films."};
    Disc disc;
    Error absent;
    bool is_there = romp_disc_open(&disc, files, NULL, &absent);
    CatalogueEntry *entries = is_there ? ARENA_NEW(arena, CatalogueEntry, DISC_LEVELS) : NULL;
    *catalogue = (Catalogue){"Rugrats: Search for Reptar (US)", .entries = entries, .gaps = gaps,
                             .gap_count = COUNT_OF(gaps)};
    for (int32_t number = DISC_HUB; entries && number < DISC_LEVELS; number++) {
        if (romp_disc_has_level(&disc, number)) {
            CatalogueEntry *entry = &entries[catalogue->entry_count++];
            romp_disc_level_name(number, entry->level);
            romp_disc_level_title(&disc, number, entry->title);
            entry->is_episode = number == DISC_HUB;
            entry->is_in_episode = !entry->is_episode;
        }
    }
    romp_disc_close(&disc);
    return entries != NULL;
}

bool romp_detect(const FileSet *files, Arena *arena, Catalogue *catalogue)
{
    NameList names;
    if (!file_set_list(files, ROMP_LEVEL_ENDING, arena, &names) || names.count == 0) {
        return detect_disc(files, arena, catalogue);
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
    bool has_cast = file_set_has(files, ROMP_CAST_FILE);
    *catalogue = (Catalogue){.edition = has_cast ? "Romp" : "Romp levels",
                             .is_level_pack = !has_cast,
                             .entries = entries,
                             .entry_count = names.count};
    return entries != NULL;
}

static bool read_file(const LoadRequest *request, const char *name, RompLevel *level, Error *error)
{
    Arena scratch = {0};
    FoundFile file;
    bool done = game_read_dependency(request, name, &scratch, &file, error);
    if (done && !romp_level_read(file.bytes, request->arena, level, error)) {
        done = error_fail_in(error, "%s", file.path);
    }
    arena_free(&scratch);
    return done;
}

/* An image's own name stands for its hub. */
static bool read_level(const LoadRequest *request, RompAssets *assets, Level *level, Error *error)
{
    int32_t number =
        romp_disc_is_file_name(request->level) ? DISC_HUB : romp_disc_level_number(request->level);
    if (number == NONE) {
        bool has_ending = text_ends_with_nocase(request->level, ROMP_LEVEL_ENDING);
        text_format(level->name, sizeof level->name, "%s%s", request->level,
                    has_ending ? "" : ROMP_LEVEL_ENDING);
        return read_file(request, level->name, &assets->level, error);
    }
    romp_disc_level_name(number, level->name);
    Disc disc;
    ImportStats stats = {0};
    bool done =
        romp_disc_open(&disc, request->files,
                       romp_disc_is_file_name(request->level) ? request->level : NULL, error);
    if (done) {
        romp_disc_report_to(&disc, request);
        done = romp_disc_import(&disc, number, request->arena, &assets->level, &stats, error);
    }
    romp_disc_close(&disc);
    return done;
}

bool romp_load(const LoadRequest *request, Level *level, Error *error)
{
    RompAssets *assets = ARENA_NEW(request->arena, RompAssets, 1);
    if (!assets) {
        return error_fail(error, "%s: out of memory", request->level);
    }
    if (!read_level(request, assets, level, error) ||
        !read_file(request, ROMP_CAST_FILE, &assets->cast, error)) {
        return false;
    }
    if (!romp_assets_prepare(assets, level->name, &request->setup->options, request->arena,
                             error)) {
        return error_fail_in(error, "%s", level->name);
    }
    text_copy(level->title, sizeof level->title,
              assets->info->title ? level_text(&assets->level, assets->info->title) : level->name);
    text_make_printable(level->title);
    level->assets = assets;
    level->state_size = sizeof(RompState);
    level->tick_numerator = (uint32_t)assets->rules.tick_parts;
    level->tick_denominator = PARTS_PER_SECOND;
    level->uses_mouse = uses_float_controller(assets);
    level->can_be_left = assets->info->home != 0;
    return true;
}

bool romp_has_level(const FileSet *files, const char *name)
{
    char whole[LEVEL_NAME_MAX_BYTES];
    text_format(whole, sizeof whole, "%s" ROMP_LEVEL_ENDING, name);
    return file_set_has(files, name) || file_set_has(files, whole);
}
