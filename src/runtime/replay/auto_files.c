#include "runtime/replay/auto_files.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/file_lock.h"
#include "runtime/replay/recording_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define STAMP_FORMAT AUTOMATIC_PREFIX "%Y%m%d-%H%M%S-"
#define STAMP_PATTERN                                                                              \
    AUTOMATIC_PREFIX "????????"                                                                    \
                     "-"                                                                           \
                     "??????"                                                                      \
                     "-"

enum { STAMP_LENGTH = sizeof AUTOMATIC_PREFIX "YYYYMMDD-HHMMSS-" - 1 };
enum { SERIAL_MIN_DIGITS = 2, SERIAL_MAX_DIGITS = 6 };
/* Reaching another level counts as this much more play, so a success outlasts slower failures. */
enum { LEVEL_WORTH_SECONDS = 60 };

/* About a second of a recording; but the first stretch is its starting state alone. */
typedef struct {
    uint64_t hash;  /* Of all play up to its end. */
    uint64_t worth; /* Of the same, in seconds. */
} Stretch;

typedef struct {
    const char *name;
    const char *path;
    Stretch *stretches; /* At least two. */
    size_t stretch_count;
    uint32_t marks;
    bool stays;
} AutoFile;

typedef struct {
    AutoFile *files; /* Oldest first. */
    size_t count;
    const Game *game;
    FileKind kind;
} AutoFiles;

/* Pruning reads every file, so it makes room for a good many at a time. */
const Retention retention_for_game = {
    .most = AUTO_FILES_MAX_FOR_GAME, .pruned_to = 180, .newest_kept = 20};

bool auto_file_matches(const char *name, const char *tail_pattern)
{
    const char *tail = auto_file_tail(name);
    const char *rest = tail ? text_after_pattern(tail, tail_pattern, "0123456789abcdef") : NULL;
    return rest && !*rest;
}

const char *auto_file_tail(const char *name)
{
    const char *serial = text_after_pattern(name, STAMP_PATTERN, "0123456789");
    if (!serial) {
        return NULL;
    }
    size_t digits = strspn(serial, "0123456789");
    if (digits < SERIAL_MIN_DIGITS || digits > SERIAL_MAX_DIGITS || serial[digits] != '-') {
        return NULL;
    }
    return serial + digits + 1;
}

static int serial_of(const char *name)
{
    return (int)strtol(name + STAMP_LENGTH, NULL, 10);
}

static bool choose_path(char path[PATH_MAX_BYTES], const char *folder, NameList taken,
                        const char *tail)
{
    char stamp[STAMP_LENGTH + 1];
    if (!clock_format_date(stamp, sizeof stamp, STAMP_FORMAT, clock_date())) {
        return false;
    }
    int serial = 0;
    for (size_t i = 0; i < taken.count; i++) {
        if (auto_file_tail(taken.names[i]) && strncmp(taken.names[i], stamp, STAMP_LENGTH) == 0) {
            serial = int_max(serial, serial_of(taken.names[i]) + 1);
        }
    }
    return text_format(path, PATH_MAX_BYTES, "%s/%s%02d-%s", folder, stamp, serial, tail);
}

bool auto_file_new_path(char path[PATH_MAX_BYTES], const char *folder, const char *tail,
                        Error *error)
{
    Arena arena = {0};
    NameList taken;
    bool chosen = file_list(folder, &arena, &taken, error) &&
                  (choose_path(path, folder, taken, tail) ||
                   error_fail(error, "%s: the path is too long", folder));
    arena_free(&arena);
    return chosen;
}

static int compare_oldest_first(const void *a, const void *b)
{
    const char *first = ((const AutoFile *)a)->name;
    const char *second = ((const AutoFile *)b)->name;
    int order = strncmp(first, second, STAMP_LENGTH);
    return order != 0 ? order : serial_of(first) - serial_of(second);
}

static AutoFiles list_files(const char *folder, const char *tail_pattern, Arena *arena)
{
    NameList names;
    Error unlisted;
    if (!file_list(folder, arena, &names, &unlisted)) {
        return (AutoFiles){0};
    }
    AutoFiles list = {.files = ARENA_NEW(arena, AutoFile, names.count)};
    if (!list.files) {
        return list;
    }
    for (size_t i = 0; i < names.count; i++) {
        char path[PATH_MAX_BYTES];
        if (auto_file_matches(names.names[i], tail_pattern) &&
            path_join(path, folder, names.names[i])) {
            list.files[list.count++] =
                (AutoFile){.name = names.names[i], .path = arena_copy_text(arena, path)};
        }
    }
    qsort(list.files, list.count, sizeof *list.files, compare_oldest_first);
    return list;
}

/* Each tick's check follows from its state, so recordings with the same checks are the same play.
 */
static bool divide_into_stretches(AutoFile *file, const Recording *recording, Arena *arena)
{
    size_t split_count = 0;
    const Split *splits = recording_splits(recording, &split_count);
    const Keyframe *start = recording_keyframe_before(recording, 0);
    if (!start || split_count == 0 || splits[0].tick_numerator == 0) {
        return false;
    }
    uint32_t ticks_each = splits[0].tick_denominator / splits[0].tick_numerator;
    ticks_each = ticks_each > 0 ? ticks_each : 1;
    file->marks = recording->marks;
    file->stretch_count = recording->length / ticks_each + 2;
    file->stretches = ARENA_NEW(arena, Stretch, file->stretch_count);
    uint64_t hash =
        XXH3_64bits_withSeed(start->packed.data, start->packed.size, splits[0].identity);
    size_t stay = 0;
    uint32_t tick = 0;
    for (size_t i = 0; file->stretches && i < file->stretch_count; i++) {
        while (tick < recording->length && tick < (uint64_t)i * ticks_each) {
            uint16_t check = recording_check(recording, ++tick);
            hash = XXH3_64bits_withSeed(&check, sizeof check, hash);
        }
        while (stay + 1 < split_count && splits[stay + 1].first_tick <= tick) {
            stay++;
        }
        /* A recording that begins in mid-play stands for the play before it too. */
        uint64_t seconds = splits[0].start_us / US_PER_SECOND + i;
        file->stretches[i] = (Stretch){hash, seconds + stay * LEVEL_WORTH_SECONDS};
    }
    return file->stretches != NULL;
}

static bool read_play(AutoFile *file, const AutoFiles *list, Arena *arena)
{
    const Game *const games[] = {list->game, NULL};
    Recording recording = {0};
    Error unread;
    bool is_read =
        file->path &&
        recording_load(&recording, file->path, list->kind, &(Search){.games = games}, &unread) &&
        divide_into_stretches(file, &recording, arena);
    recording_free(&recording);
    return is_read;
}

/* Two runs that have parted never have the same hash again, so this can bisect. */
static size_t count_shared_stretches(const AutoFile *a, const AutoFile *b)
{
    size_t low = 0;
    size_t high = a->stretch_count < b->stretch_count ? a->stretch_count : b->stretch_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (a->stretches[middle].hash == b->stretches[middle].hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The worth of the play that would be gone with this file. */
static uint64_t own_worth(const AutoFiles *list, const AutoFile *file)
{
    size_t most_shared = 0;
    for (const AutoFile *other = list->files; other < list->files + list->count; other++) {
        /* A replay with more assists is no substitute, though it begins with the same play. */
        bool is_substitute = list->kind == FILE_KIND_SAVE || (other->marks & ~file->marks) == 0;
        size_t shared = other != file && is_substitute ? count_shared_stretches(file, other) : 0;
        most_shared = shared > most_shared ? shared : most_shared;
    }
    uint64_t whole = file->stretches[file->stretch_count - 1].worth;
    return most_shared > 0 ? whole - file->stretches[most_shared - 1].worth : whole;
}

static void delete_file(AutoFiles *list, size_t index)
{
    disk_remove(list->files[index].path);
    list->count--;
    memmove(&list->files[index], &list->files[index + 1],
            (list->count - index) * sizeof *list->files);
}

/* A recording's last stretch is a part of a second, which differs from the whole one in a longer
 * recording of the same play. */
static void delete_superseded(AutoFiles *list, AutoFile newest)
{
    for (size_t i = list->count; i > 0; i--) {
        const AutoFile *file = &list->files[i - 1];
        size_t shared = count_shared_stretches(file, &newest);
        if (!file->stays && shared + 1 >= file->stretch_count) {
            delete_file(list, i - 1);
        }
    }
}

/* Of equals, the oldest goes. False if all must stay. */
static bool delete_least_worth(AutoFiles *list, const Retention *retention)
{
    size_t least = 0;
    uint64_t least_worth = UINT64_MAX;
    for (size_t i = 0; i + retention->newest_kept < list->count; i++) {
        if (list->files[i].stays) {
            continue;
        }
        uint64_t worth = own_worth(list, &list->files[i]);
        if (worth < least_worth) {
            least = i;
            least_worth = worth;
        }
    }
    if (least_worth == UINT64_MAX) {
        return false;
    }
    delete_file(list, least);
    return true;
}

static void prune(AutoFiles listed, const char *new_name, const Retention *retention, Arena *arena)
{
    AutoFiles list = listed;
    list.count = 0;
    AutoFile newest = {0};
    for (size_t i = 0; i < listed.count; i++) {
        AutoFile file = listed.files[i];
        if (!read_play(&file, &list, arena)) {
            continue;
        }
        bool is_new = strcmp(file.name, new_name) == 0;
        file.stays = is_new || file_is_locked(file.path);
        list.files[list.count++] = file;
        if (is_new) {
            newest = file;
        }
    }
    /* Nothing gives way to a file that cannot be read back. */
    if (!newest.name) {
        return;
    }
    if (retention->drops_superseded) {
        delete_superseded(&list, newest);
    }
    if (list.count > retention->most) {
        while (list.count > retention->pruned_to && delete_least_worth(&list, retention)) {
        }
    }
}

void auto_files_prune(const char *new_path, const Game *game, FileKind kind,
                      const char *tail_pattern, const Retention *retention)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, new_path);
    Arena arena = {0};
    AutoFiles listed = list_files(folder, tail_pattern, &arena);
    listed.game = game;
    listed.kind = kind;
    if (listed.count > retention->most || retention->drops_superseded) {
        prune(listed, path_name(new_path), retention, &arena);
    }
    arena_free(&arena);
}
