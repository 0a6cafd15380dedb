#include "games/jj2/tools/checker.h"

#include "games/jj2/tools/tools.h"

#include <stdarg.h>
#include <stdio.h>

/* A level can repeat one mistake a million times. */
enum { MAX_LISTED_TILES = 50 };

static const char *const fault_codes[FAULT_COUNT] = {
    [FAULT_DAMAGED] = "damaged",
    [FAULT_MISSING_TILESET] = "missing-tileset",
    [FAULT_MISSING_MUSIC] = "missing-music",
    [FAULT_MISSING_LAYERS] = "missing-layers",
    [FAULT_MISSING_LEVEL] = "missing-level",
    [FAULT_MISSING_SPRITE] = "missing-sprite",
    [FAULT_NO_START] = "no-start",
    [FAULT_NO_EXIT] = "no-exit",
    [FAULT_NO_NEXT_LEVEL] = "no-next-level",
    [FAULT_WARP_WITHOUT_TARGET] = "warp-without-target",
    [FAULT_TILE_PAST_TILESET] = "tile-past-tileset",
    [FAULT_EDITION_LIMIT] = "edition-limit",
    [FAULT_UNSUPPORTED] = "unsupported",
    [FAULT_CROWD] = "crowd",
    [FAULT_START_IN_ROCK] = "start-in-rock",
    [FAULT_EMPTY_SIGN] = "empty-sign",
    [FAULT_BLOCK_WITHOUT_SWITCH] = "block-without-switch",
    [FAULT_MAP_ERROR] = "map-error",
    [FAULT_MAP_IGNORED] = "map-ignored",
};

void checker_report(Checker *checker, Severity severity, Fault fault, TilePlace tile,
                    const char *format, ...)
{
    bool has_tile = tile.x >= 0;
    if (has_tile && ++checker->counts[fault] > MAX_LISTED_TILES) {
        checker->worst[fault] = severity > checker->worst[fault] ? severity : checker->worst[fault];
        return;
    }
    char message[ERROR_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    Finding finding = {severity, fault_codes[fault], checker->path, has_tile, tile.x, tile.y,
                       message};
    checker->findings->report(checker->findings->context, &finding);
}

void checker_sum_up(Checker *checker)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        if (checker->counts[fault] > MAX_LISTED_TILES) {
            checker_report(checker, checker->worst[fault], fault, NO_PLACE,
                           "%zu more of this kind are not listed",
                           checker->counts[fault] - MAX_LISTED_TILES);
        }
        checker->counts[fault] = 0;
        checker->worst[fault] = FINDING_NOTE;
    }
}

void checker_read_needed(Checker *checker, const char *name)
{
    if (checker->whole_place) {
        return;
    }
    Arena scratch = {0};
    FoundFile found = {.path = name};
    Error error;
    if (!file_set_read(checker->files, name, &scratch, &found, &error) ||
        !jj2_describe(name, found.bytes, false, &facts_ignored, &error)) {
        const char *own_path = checker->path;
        checker->path = found.path;
        error_drop_prefix(&error, found.path);
        checker_report(checker, FINDING_ERROR, FAULT_DAMAGED, NO_PLACE, "%s", error.message);
        checker->path = own_path;
    }
    arena_free(&scratch);
}
