/* What `warren check` finds: damage, missing entries, and the mistakes that a map can hold. */
#include "base/text.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/sim/actors/def.h"
#include "games/cosmo/tools/tools.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const FileSet *files;
    const Findings *findings;
    const Archive *archive; /* NULL if the episode's group files are not at hand. */
    const char *file;
} Checker;

PRINTF_LIKE(5)
static void report(const Checker *checker, Severity severity, const char *code,
                   const Placement *place, const char *format, ...)
{
    char message[ERROR_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Finding finding = {severity,
                       code,
                       checker->file,
                       .has_tile = place != NULL,
                       .tile_x = place ? place->x : 0,
                       .tile_y = place ? place->y : 0,
                       .message = message};
    checker->findings->report(checker->findings->context, &finding);
}

static void need(const Checker *checker, const char *name, Severity severity, const char *loss)
{
    if (name && checker->archive && !cosmo_archive_has(checker->archive, checker->files, name)) {
        report(checker, severity, "missing-file", NULL, "%s is missing: %s", name, loss);
    }
}

typedef struct {
    size_t starts, exits, actors, platforms, fountains, lights;
} PlacementCounts;

static void check_actor(const Checker *checker, const ActorDef *const *defs, const Placement *place,
                        PlacementCounts *counts)
{
    uint32_t type = place->code - (uint32_t)PLACE_FIRST_ACTOR;
    if (type >= ACTOR_TYPE_COUNT || !defs[type]) {
        report(checker, FINDING_NOTE, "unknown-actor", place, "there is no actor of type %u", type);
        return;
    }
    if (counts->actors < MAX_ACTORS && (defs[type]->traits & EXIT)) {
        counts->exits++;
    }
    counts->actors++;
}

static PlacementCounts count_placements(const Checker *checker, const Map *map)
{
    const ActorDef *defs[ACTOR_TYPE_COUNT] = {0};
    cosmo_index_actor_defs(defs);
    PlacementCounts counts = {0};
    for (size_t i = 0; i < map->placement_count; i++) {
        const Placement *place = &map->placements[i];
        if (place->x >= map->width || place->y >= map->height) {
            report(checker, FINDING_WARNING, "off-map", place, "code %u is placed off the map",
                   place->code);
        }
        /* Loading stops at the last actor that fits, so a start after it does not count. */
        if (place->code == PLACE_START && counts.actors < MAX_ACTORS) {
            counts.starts++;
        } else if (place->code == PLACE_PLATFORM) {
            counts.platforms++;
        } else if (place->code >= PLACE_FIRST_FOUNTAIN && place->code <= PLACE_LAST_FOUNTAIN) {
            counts.fountains++;
        } else if (place->code >= PLACE_LIGHT_LEFT_EDGE && place->code <= PLACE_LIGHT_RIGHT_EDGE) {
            counts.lights++;
        } else if (place->code >= PLACE_FIRST_ACTOR) {
            check_actor(checker, defs, place, &counts);
        }
    }
    return counts;
}

static void check_limit(const Checker *checker, const char *what, size_t count, size_t limit)
{
    if (count > limit) {
        report(checker, FINDING_WARNING, "too-many", NULL,
               "only the first %zu of its %zu %s appear", limit, count, what);
    }
}

static void check_map(const Checker *checker, Bytes bytes)
{
    Arena arena = {0};
    Error error;
    const Map *map = cosmo_map_read(bytes, (Bytes){0}, &arena, &error);
    if (map) {
        PlacementCounts counts = count_placements(checker, map);
        if (counts.starts == 0) {
            report(checker, FINDING_ERROR, "no-start", NULL, "the player has no start");
        }
        if (counts.exits == 0) {
            report(checker, FINDING_WARNING, "no-exit", NULL, "nothing ends the level");
        }
        check_limit(checker, "actors", counts.actors, MAX_ACTORS);
        check_limit(checker, "platforms", counts.platforms, MAX_PLATFORMS);
        check_limit(checker, "fountains", counts.fountains, MAX_FOUNTAINS);
        check_limit(checker, "lights", counts.lights, MAX_LIGHTS);
        need(checker, cosmo_backdrop_name(map->backdrop), FINDING_WARNING, "the sky is black");
        need(checker, cosmo_music_name(map->music), FINDING_WARNING, "there is no music");
    }
    arena_free(&arena);
}

static void check_essentials(const Checker *checker)
{
    static const char *const essentials[] = {"TILEATTR.MNI", "ACTRINFO.MNI", "SOUNDS.MNI",
                                             "SOUNDS2.MNI", "SOUNDS3.MNI"};
    static const char *const art[] = {"TILES.MNI",    "MASKTILE.MNI", "ACTORS.MNI", "PLAYERS.MNI",
                                      "PLYRINFO.MNI", "FONTS.MNI",    "STATUS.MNI"};
    char first_map[ENTRY_NAME_BYTES];
    cosmo_map_name(checker->archive->episode, 0, first_map);
    need(checker, first_map, FINDING_ERROR, "the episode cannot start");
    for (size_t i = 0; i < COUNT_OF(essentials); i++) {
        need(checker, essentials[i], FINDING_ERROR, "nothing can be played");
    }
    for (size_t i = 0; i < COUNT_OF(art); i++) {
        need(checker, art[i], FINDING_WARNING, "part of the picture is left out");
    }
}

static void check_episode(Checker checker, const Group *own)
{
    check_essentials(&checker);
    for (const Entry *entry = own->entries; entry < own->entries + own->count; entry++) {
        char place[2 * ENTRY_NAME_BYTES];
        text_format(place, sizeof place, "%s/%s", own->name, entry->name);
        checker.file = place;
        if (cosmo_entry_kind(entry->name) == KIND_MAP) {
            check_map(&checker, entry->bytes);
        }
    }
}

static void check_file(const FileSet *files, const char *name, const Findings *findings)
{
    Checker checker = {.files = files, .findings = findings, .file = name};
    Arena arena = {0};
    FoundFile file;
    Error error;
    uint8_t episode = 0;
    uint8_t level = 0;
    if (!file_set_read(files, name, &arena, &file, &error) ||
        !cosmo_describe(name, file.bytes, false, &facts_ignored, &error)) {
        report(&checker, FINDING_ERROR, "damaged", NULL, "%s", error.message);
    } else if (cosmo_parse_map_name(name, &episode, &level)) {
        checker.archive = cosmo_archive_open(files, episode, &arena, &error);
        check_map(&checker, file.bytes);
    } else if (text_ends_with_nocase(name, ".VOL")) {
        checker.archive = cosmo_archive_open(files, cosmo_group_episode(name), &arena, &error);
        if (checker.archive) {
            check_episode(checker, &checker.archive->groups[1]);
        } else {
            report(&checker, FINDING_ERROR, "missing-file", NULL, "%s", error.message);
        }
    }
    arena_free(&arena);
}

void cosmo_check(const FileSet *files, const char *name, const Findings *findings)
{
    if (name) {
        check_file(files, name, findings);
        return;
    }
    const NameList *entries = &files->places[0].entries;
    for (size_t i = 0; i < entries->count; i++) {
        const char *entry = path_name(entries->names[i]);
        if (cosmo_claims(entry, (Bytes){0})) {
            check_file(files, entry, findings);
        }
    }
}
