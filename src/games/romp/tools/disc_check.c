#include "games/romp/tools/disc_check.h"

#include "games/romp/formats/disc/import.h"
#include "games/romp/formats/grid.h"

#include <stdarg.h>
#include <stdio.h>

/* Offsets in the program. */
enum { SINES_AT = 0xAD550, ARC_TANGENTS_AT = 0xB1F10, ARC_COSINES_AT = 0xA4D98 };

typedef struct {
    const char *name;
    const Findings *findings;
    int32_t level; /* Being looked at, or NONE. */
    int32_t count, failures;
} Checker;

static void say(const Checker *checker, Severity severity, const char *code, const char *format,
                ...) PRINTF_LIKE(4);

static void say(const Checker *checker, Severity severity, const char *code, const char *format,
                ...)
{
    char message[ERROR_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    checker->findings->report(checker->findings->context,
                              &(Finding){severity, code, checker->name, .message = message});
}

static void expect(Checker *checker, const char *what, int32_t actual, int32_t expected)
{
    checker->count++;
    if (actual == expected) {
        return;
    }
    checker->failures++;
    Error text;
    error_set(&text, "%s is %d, and should be %d", what, actual, expected);
    if (checker->level != NONE) {
        error_prefix(&text, "level %d", checker->level);
    }
    say(checker, FINDING_WARNING, "self-check", "%s", text.message);
}

static void expect_place(Checker *checker, const char *what, Vec actual, Vec expected)
{
    Error text;
    error_set(&text, "the distance of %s from %d, %d, %d", what, expected.x, expected.y,
              expected.z);
    expect(checker, text.message, romp_vec_length(vec_sub(actual, expected)), 0);
}

static void check_hub_door(Checker *checker, const RompLevel *hub)
{
    static const Vec place = {7155, -1024, 23483};
    const Placement *door = hub->placements;
    while (door < hub->placements + hub->placement_count &&
           !(door->kind == PLACED_SLIDING_DOOR && vec_equal(door->position, place))) {
        door++;
    }
    bool is_there = door < hub->placements + hub->placement_count && door->box_count > 0;
    expect(checker, "the number of solid sliding doors at 7155, -1024, 23483", is_there, 1);
    if (is_there) {
        expect(checker, "that door's heading", door->heading, HALF_TURN);
        expect_place(checker, "its box's corner", hub->boxes[door->first_box].high,
                     (Vec){1025, 2041, 59});
    }
}

static void check_hub(Checker *checker, const ImportStats *stats, const RompLevel *hub)
{
    static const int32_t kinds[][2] = {{1, 264}, {2, 5}, {3, 4}, {6, 43}, {7, 7}, {99, 1}};
    expect(checker, "the number of placements", stats->placements, 324);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Error what;
        error_set(&what, "the number of placements of kind %d", kinds[i][0]);
        expect(checker, what.message, stats->placements_of_kind[kinds[i][0]], kinds[i][1]);
    }
    expect(checker, "the player's record", stats->player_record, 3);
    expect(checker, "the player's template", stats->player_template, 11);
    expect(checker, "the player's id", stats->player_id, 1492);
    expect_place(checker, "the player", stats->player_position, (Vec){5775, 1001, 19403});
    expect(checker, "the floor under the player",
           romp_grid_query(hub, stats->player_position).floor, 1024);
    expect(checker, "the number of rooms 23 around the player",
           hub->zone_count > 23 && romp_box_holds(hub->zones[23].box, stats->player_position), 1);
    check_hub_door(checker, hub);
}

static void check_level(Checker *checker, const ImportStats *stats, const RompLevel *level)
{
    static const int8_t room_counts[DISC_LEVELS] = {
        [1] = 44, [5] = 76, [23] = 1, [24] = 1, [27] = 1, [29] = 1, [30] = 1};
    int32_t number = checker->level;
    Vec corner = level->info->bounds.low;
    expect(checker, "the highest texture entry used", stats->highest_texture_used,
           stats->texture_entries - 1);
    expect(checker, "how far the grid is from a whole cell",
           int_wrap(corner.x, CELL) + int_wrap(corner.z, CELL), 0);
    if (room_counts[number] > 0) {
        expect(checker, "the number of rooms", stats->rooms, room_counts[number]);
    }
    if (number == 15 || number == 22) {
        expect(checker, "the number of texture entries", stats->texture_entries,
               number == 15 ? 1031 : 206);
    }
    if (number == 22) {
        expect(checker, "the number of models", stats->models, 215);
        expect_place(checker, "room 0's centre", stats->first_room_centre,
                     (Vec){19456, -7168, 1536});
        expect_place(checker, "its low corner", stats->first_room_box.low, (Vec){13312, -10240, 0});
        expect_place(checker, "its high corner", stats->first_room_box.high,
                     (Vec){25600, -4096, 3072});
    } else if (number == DISC_HUB) {
        check_hub(checker, stats, level);
    } else if (number == 0) {
        expect(checker, "the number of clips", stats->clips, 140);
    }
}

/* Play uses formulas in place of the program's tables. */
static void check_program(Checker *checker, const Disc *disc)
{
    Reader sines = reader_at(disc->program, SINES_AT);
    Reader tangents = reader_at(disc->program, ARC_TANGENTS_AT);
    Reader cosines = reader_at(disc->program, ARC_COSINES_AT);
    int32_t differences[3] = {0};
    for (int32_t k = 0; k <= UNIT; k++) {
        if (k <= QUARTER_TURN && reader_i16le(&sines) != romp_angle_sin(k)) {
            differences[0]++;
        }
        if (k <= QUARTER_TURN && reader_i16le(&tangents) != romp_angle_bearing(k, QUARTER_TURN)) {
            differences[1]++;
        }
        if (reader_u16le(&cosines) != romp_angle_acos(UNIT - k)) {
            differences[2]++;
        }
    }
    expect(checker, "the number of sines unlike Warren's", differences[0], 0);
    expect(checker, "the number of arc tangents unlike Warren's", differences[1], 0);
    expect(checker, "the number of arc cosines unlike Warren's", differences[2], 0);
    int32_t unused = 0;
    for (int32_t number = 0; number < DISC_FILE_COUNT; number++) {
        uint32_t sector = 0;
        uint32_t size = 0;
        romp_disc_table_entry(disc, number, &sector, &size);
        if (sector == 0) {
            unused++;
        }
    }
    expect(checker, "the number of unused entries in the file table", unused, 29);
    if (disc->image) {
        expect(checker, "the file table's agreement with the directory",
               romp_disc_directory_agrees(disc), 1);
    }
}

static void check_levels(Checker *checker, const Disc *disc)
{
    ImportStats all = {0};
    for (checker->level = 0; checker->level < DISC_LEVELS; checker->level++) {
        Arena arena = {0};
        ImportStats stats = {0};
        RompLevel level;
        Error error;
        if (!romp_disc_has_level(disc, checker->level)) {
            continue;
        }
        if (romp_disc_import(disc, checker->level, &arena, &level, &stats, &error)) {
            check_level(checker, &stats, &level);
        } else {
            say(checker, FINDING_ERROR, "damaged", "%s", error.message);
        }
        arena_free(&arena);
        all.room_meshes += stats.room_meshes;
        all.room_triangles += stats.room_triangles;
        all.models += stats.models;
        for (size_t i = 0; i < FACE_KINDS; i++) {
            all.model_faces[i] += stats.model_faces[i];
        }
    }
    const int32_t *faces = all.model_faces;
    say(checker, FINDING_NOTE, "totals",
        "these should be one level short of the figures in brackets: %d room meshes (3083), %d "
        "triangles in them (13772), %d models (6286), and of model faces by kind, %d (38346), %d "
        "(72490), %d (1594), %d (6199), %d (95689), %d (5220), %d (7123) and %d (231)",
        all.room_meshes, all.room_triangles, all.models, faces[0], faces[1], faces[2], faces[3],
        faces[4], faces[5], faces[6], faces[7]);
}

void romp_disc_check(const FileSet *files, const char *name, const Findings *findings)
{
    Checker checker = {name, findings, NONE, 0, 0};
    Disc disc;
    Error error;
    if (romp_disc_open(&disc, files, name, &error)) {
        check_program(&checker, &disc);
        check_levels(&checker, &disc);
        say(&checker, FINDING_NOTE, "untried",
            "%d of %d self-checks passed. This reader has never been tried on a real disc",
            checker.count - checker.failures, checker.count);
    } else {
        say(&checker, FINDING_ERROR, "damaged", "%s", error.message);
    }
    romp_disc_close(&disc);
}
