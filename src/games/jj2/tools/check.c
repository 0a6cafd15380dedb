/* check.c: takes `warren check` through the files, and follows the chain of levels. */
#include "games/jj2/tools/tools.h"

#include "base/array.h"
#include "base/text.h"
#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/tiled/map_file.h"
#include "games/jj2/tools/checker.h"

static void list_sprites(Checker *checker)
{
    Arena scratch = {0};
    const char *name = jj2_library_name(checker->files);
    FoundFile found;
    Jj2Library library;
    Error error;
    if (name && file_set_read(checker->files, name, &scratch, &found, &error) &&
        jj2_library_open(found.bytes, NULL, &library, &error)) {
        checker->library_name = name;
        for (Jj2Sprite sprite = 0; sprite < JJ2_SPRITE_COUNT; sprite++) {
            int set = jj2_sprite_slot(library.edition, sprite).set;
            checker->has_sprite[sprite] = set >= 0 && jj2_library_has_set(&library, (size_t)set);
        }
    }
    arena_free(&scratch);
}

typedef struct {
    char text[JJ2_FILE_NAME_BYTES];
} FileName;
typedef ARRAY_OF(FileName) FileNames;

static void add_name(FileNames *names, const char *name)
{
    FileName added;
    text_copy(added.text, sizeof added.text, name);
    ARRAY_PUSH(names, added);
}

static bool has_name(const FileNames *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++) {
        if (text_equal_nocase(names->items[i].text, name)) {
            return true;
        }
    }
    return false;
}

/* Reports a break further along the chain than the link from the file in hand, which has a check
 * of its own. */
static void follow_chain(Checker *checker, const char *first_link)
{
    FileNames seen = {0};
    add_name(&seen, path_name(checker->path));
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(checker->files, first_link, ".j2l", name);
    bool goes_on = !checker->whole_place && !jj2_is_map(name) && file_set_has(checker->files, name);
    while (goes_on && !seen.failed && !has_name(&seen, name)) {
        add_name(&seen, name);
        Arena scratch = {0};
        FoundFile found;
        Jj2Level level;
        Error error;
        goes_on = file_set_read(checker->files, name, &scratch, &found, &error) &&
                  jj2_level_read_settings(found.bytes, &scratch, &level, &error);
        if (!goes_on) {
            checker_read_needed(checker, name);
        }
        goes_on = goes_on && level.next_level[0] && !jj2_level_name_is_ending(level.next_level);
        if (goes_on) {
            jj2_file_name(checker->files, level.next_level, ".j2l", name);
        }
        if (goes_on && !file_set_has(checker->files, name)) {
            checker_report(checker, FINDING_WARNING, FAULT_MISSING_LEVEL, NO_PLACE,
                           "further on, %s leads to %s, which was not found", path_name(found.path),
                           name);
            goes_on = false;
        }
        arena_free(&scratch);
    }
    ARRAY_FREE(&seen);
}

static void check_episode(Checker *checker, const Jj2Episode *episode)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(checker->files, episode->first_level, ".j2l", name);
    if (file_set_has(checker->files, name)) {
        follow_chain(checker, name);
    } else if (!text_equal_nocase(path_name(checker->path), "Home.j2e")) {
        checker_report(checker, episode->needs_full_game ? FINDING_WARNING : FINDING_ERROR,
                       FAULT_MISSING_LEVEL, NO_PLACE, "its first level %s was not found", name);
    }
}

static void check_level_file(Checker *checker, const FoundFile *file, Arena *scratch)
{
    Jj2Level level;
    Error told_already;
    if (jj2_level_read(file->bytes, scratch, &level, &told_already) && !level.is_side_file) {
        jj2_check_level(checker, file, &level, scratch);
        follow_chain(checker, level.next_level);
    }
}

static void report_of_map(Checker *checker, Severity severity, Fault fault, const char *message)
{
    Error cause;
    error_set(&cause, "%s", message);
    error_drop_prefix(&cause, checker->path);
    checker_report(checker, severity, fault, NO_PLACE, "%s", cause.message);
}

static void report_ignored(void *checker, const char *message)
{
    report_of_map(checker, FINDING_WARNING, FAULT_MAP_IGNORED, message);
}

static void check_map(Checker *checker, const FoundFile *map, Arena *scratch)
{
    /* A folder may hold another game's maps. */
    if (checker->whole_place && jj2_tiled_is_foreign(map)) {
        return;
    }
    Jj2StageSource source = {checker->files, &(Warnings){report_ignored, checker}};
    Writer packed = {0};
    Error error;
    if (jj2_tiled_pack(&source, map, &packed, &error)) {
        FoundFile file = *map;
        file.bytes = writer_bytes(&packed);
        check_level_file(checker, &file, scratch);
    } else {
        report_of_map(checker, FINDING_ERROR, FAULT_MAP_ERROR, error.message);
    }
    writer_free(&packed);
}

static bool check_content(Checker *checker, const char *name, const FoundFile *file, Arena *scratch,
                          Error *error)
{
    Bytes bytes = file->bytes;
    if (jj2_is_map(name)) {
        check_map(checker, file, scratch);
        return true;
    }
    if (jj2_is_script(name)) {
        jj2_check_script(checker, name);
        return true;
    }
    Jj2FileKind kind = jj2_file_kind(name, bytes);
    if (kind == JJ2_FILE_UNKNOWN) {
        return true;
    }
    if (!jj2_describe(name, bytes, false, &facts_ignored, error)) {
        return false;
    }
    if (kind == JJ2_FILE_LEVEL) {
        check_level_file(checker, file, scratch);
    }
    Jj2Episode episode;
    if (kind == JJ2_FILE_EPISODE && jj2_episode_read(bytes, NULL, &episode, error)) {
        check_episode(checker, &episode);
    }
    return true;
}

static void check_file(Checker *checker, const char *name)
{
    Arena scratch = {0};
    FoundFile found;
    Error error;
    /* The caller reports a file that cannot be read at all. */
    if (file_set_read(checker->files, name, &scratch, &found, &error)) {
        checker->path = found.path;
        if (!check_content(checker, name, &found, &scratch, &error)) {
            checker_report(checker, FINDING_ERROR, FAULT_DAMAGED, NO_PLACE, "%s", error.message);
        }
        checker_sum_up(checker);
    }
    arena_free(&scratch);
}

void jj2_check(const FileSet *files, const char *name, const Findings *findings)
{
    Checker checker = {.files = files, .findings = findings, .whole_place = !name};
    list_sprites(&checker);
    if (name) {
        check_file(&checker, name);
        return;
    }
    const Place *place = &files->places[0];
    for (size_t i = 0; i < place->entries.count; i++) {
        check_file(&checker, path_name(place->entries.names[i]));
    }
    for (size_t i = 0; i < place->file_count; i++) {
        check_file(&checker, place->files[i].name);
    }
}
