/* Saves, ghosts and rewinding under a later release, in which a built-in level has been edited or
 * a rule of movement corrected. */
#include "support/test.h"

#include "base/text.h"
#include "games/jj2/formats/level.h"
#include "games/jj2/game.h"
#include "games/jj2/map/events.h"
#include "games/romp/formats/level.h"
#include "games/romp/game.h"
#include "runtime/replay/saves.h"
#include "runtime/session/builtin.h"

#include <string.h>

/* ---- The later release ---- */

static struct {
    const Game *today;
    Game game;
    MemoryFile edited;
    char warnings[4 * ERROR_MAX_BYTES];
} later;

static void note_warning(void *context, const char *message)
{
    size_t used = strlen(later.warnings);
    (void)context;
    text_format(later.warnings + used, sizeof later.warnings - used, "%s\n", message);
}

static const Warnings warnings = {.report = note_warning};
static const Search today_search = {.warnings = &warnings};
static const Search later_search = {.warnings = &warnings,
                                    .games = (const Game *const[]){&later.game, NULL}};

static void begin_release(const Game *today)
{
    memset(&later, 0, sizeof later);
    later.today = today;
    later.game = *today;
}

static bool load_edited(const LoadRequest *request, Level *level, Error *error)
{
    FileSet files = {0};
    LoadRequest edited = *request;
    edited.files = &files;
    bool loaded =
        file_set_add_memory(&files, "edited", &later.edited, 1, error) &&
        file_set_add_memory(&files, "built-in", builtin_files, builtin_file_count, error) &&
        later.today->load(&edited, level, error);
    file_set_free(&files);
    return loaded;
}

static void replace_builtin(const char *name, Writer *file)
{
    later.edited =
        (MemoryFile){name, {arena_copy(test_arena(), file->data, file->size), file->size}};
    later.game.load = load_edited;
    writer_free(file);
}

static Bytes builtin(const char *name)
{
    for (size_t i = 0; i < builtin_file_count; i++) {
        if (strcmp(builtin_files[i].name, name) == 0) {
            return builtin_files[i].bytes;
        }
    }
    test_fail(__FILE__, __LINE__, "%s is not built in", name);
}

/* A gem in the first cell comes before every other event. With `buried`, the level is also solid
 * around that point, by the tile of its bottom left corner. */
static void edit_toad2(const Observation *buried)
{
    Error error;
    Jj2Level *level = ARENA_NEW(test_arena(), Jj2Level, 1);
    REQUIRE_OK(jj2_level_read(builtin("Toad2.j2l"), test_arena(), level, &error), error);
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    level->events[0] = EVENT_RED_GEM;
    for (int32_t i = 0; buried && i < 9; i++) {
        int32_t cell = (buried->y / 32 + i / 3 - 1) * layer->width + buried->x / 32 + i % 3 - 1;
        layer->tiles[cell] = layer->tiles[(layer->height - 1) * layer->width];
    }
    Writer file = {0};
    REQUIRE_OK(jj2_level_write(level, &file, &error), error);
    begin_release(&jj2_game);
    replace_builtin("Toad2.j2l", &file);
}

/* Running is taken out of the game. */
static void step_without_running(const void *assets, void *state, const WarrenInput *inputs,
                                 StepOutput *output)
{
    WarrenInput walking[WARREN_MAX_PLAYERS] = {inputs[0]};
    walking[0].buttons &= ~(uint32_t)WARREN_BUTTON_RUN;
    later.today->step(assets, state, walking, output);
}

static void correct_movement(void)
{
    begin_release(&jj2_game);
    later.game.step = step_without_running;
    later.game.rules_version++;
}

/* ---- Playing ---- */

static Observation seen(const Run *run)
{
    const Session *session = run_session(run);
    return session_game(session)->observe(session_state(session), 0);
}

static void expect_same(Observation actual, Observation expected)
{
    assert_int_equal(actual.x, expected.x);
    assert_int_equal(actual.y, expected.y);
    assert_int_equal(actual.score, expected.score);
    assert_int_equal(actual.health, expected.health);
}

static Run *load(const char *path, const Search *search)
{
    Error error;
    Run *run = save_open(path, search, &error);
    REQUIRE_OK(run, error);
    return run;
}

static Run *start(const char *level, const Search *search)
{
    Error error;
    GameSource source;
    REQUIRE_OK(
        source_open(&source, &(SourceRequest){.path = "jj2", .level = level}, search, &error),
        error);
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    REQUIRE_OK(run, error);
    return run;
}

/* He runs one way, jumping and shooting. */
static void play(Run *run, uint32_t direction, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        uint32_t tick = run_session(run)->progress.tick;
        uint32_t buttons = direction | WARREN_BUTTON_RUN;
        buttons |= tick % 60 < 25 ? WARREN_BUTTON_JUMP : 0;
        buttons |= tick % 10 < 5 ? WARREN_BUTTON_FIRE : 0;
        run_step(run, &(WarrenInput){.buttons = buttons});
    }
}

static const char *save(Run *run, const char *name)
{
    Error error;
    const char *path = test_temp_path(name);
    REQUIRE_OK(save_write(run, path, &error), error);
    return path;
}

static const char *save_again(const char *path)
{
    Run *run = load(path, &today_search);
    const char *again = save(run, "again.wsv");
    run_close(run);
    return again;
}

#define FROZEN(name) test_source_path("tests/fixtures/release-1/" name)

/* Going back over his own trail finds whatever has wrongly returned, and going on whatever has
 * wrongly gone. */
static void expect_same_play(const char *path, uint32_t direction)
{
    Run *expected = load(path, &today_search);
    Run *actual = load(path, &later_search);
    assert_true(run_marks(actual) & MARK_MIGRATED);
    for (int i = 0; i < 30; i++) {
        expect_same(seen(actual), seen(expected));
        play(expected, direction, 20);
        play(actual, direction, 20);
    }
    assert_null(strstr(later.warnings, "resumes from"));
    run_close(actual);
    run_close(expected);
}

TEST(a_new_pickup_leaves_a_save_as_it_was)
{
    const char *const saves[] = {FROZEN("Toad2.wsv"), FROZEN("Toad2-9.wsv"),
                                 save_again(FROZEN("episode-Toad2.wsv"))};
    edit_toad2(NULL);
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        expect_same_play(saves[i], WARREN_BUTTON_LEFT);
        expect_same_play(saves[i], WARREN_BUTTON_RIGHT);
    }
}

static int32_t stars_after_walking_the_garden(Run *run)
{
    Error error;
    Run *route = run_open_replay(FROZEN("garden.wrn"), &today_search, &error);
    REQUIRE_OK(route, error);
    int32_t most = 0;
    for (uint32_t tick = run_length(run) + 1; tick <= run_length(route); tick++) {
        run_step(run, recording_inputs(run_recording(route), tick));
        most = int_max(most, seen(run).score);
    }
    run_close(route);
    return most;
}

TEST(a_new_prop_leaves_a_romp_save_as_it_was)
{
    Error error;
    RompLevel level;
    REQUIRE_OK(romp_level_read(builtin("garden.romp"), test_arena(), &level, &error), error);
    Placement *placements = ARENA_NEW(test_arena(), Placement, (size_t)level.placement_count + 1);
    placements[0] = (Placement){.kind = PLACED_COOKIE,
                                .stock = STOCK_COOKIE,
                                .mesh = NONE,
                                .rig = NONE,
                                .position = {0, -8 * CELL, 0}};
    memcpy(placements + 1, level.placements, (size_t)level.placement_count++ * sizeof *placements);
    level.placements = placements;
    Writer file = {0};
    romp_level_write(&level, &file);
    const char *const saves[] = {FROZEN("garden.wsv"), save_again(FROZEN("garden.wsv"))};
    begin_release(&romp_game);
    replace_builtin("garden.romp", &file);

    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        Run *expected = load(saves[i], &today_search);
        Run *actual = load(saves[i], &later_search);
        assert_true(run_marks(actual) & MARK_MIGRATED);
        expect_same(seen(actual), seen(expected));
        assert_int_equal(stars_after_walking_the_garden(expected), 10);
        assert_int_equal(stars_after_walking_the_garden(actual), 10);
        assert_string_equal(session_level(run_session(actual))->name, "hub.romp");
        run_close(actual);
        run_close(expected);
    }
}

TEST(a_player_whose_place_is_now_rock_goes_back_with_everything_and_is_told)
{
    const char *const saves[] = {FROZEN("episode-Toad2.wsv"), save_again(FROZEN("Toad2.wsv"))};
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        Run *run = load(saves[i], &today_search);
        Observation was = seen(run);
        uint32_t tick = run_length(run);
        run_close(run);

        edit_toad2(&was);
        run = load(saves[i], &later_search);
        assert_contains(later.warnings,
                        "Toad2.j2l has changed since this save, so play resumes from");
        assert_int_equal(run_session(run)->progress.tick, tick);
        assert_true(seen(run).x < was.x - 100);
        assert_int_equal(seen(run).score, was.score);
        assert_int_equal(seen(run).lives, was.lives);
        run_close(run);
    }
}

static void seek(Run *run, uint32_t tick)
{
    Error error;
    REQUIRE_OK(run_seek(run, tick, &error), error);
}

TEST(rewinding_stops_at_a_load_whose_past_had_other_rules)
{
    enum { SAVED_TICK = 1600 };
    Run *run = start("Toad1.j2l", &today_search);
    play(run, WARREN_BUTTON_RIGHT, SAVED_TICK - 1);
    Observation before = seen(run);
    play(run, WARREN_BUTTON_RIGHT, 1);
    Observation saved = seen(run);
    const char *path = save(run, "old.wsv");
    run_close(run);

    run = load(path, &today_search);
    seek(run, SAVED_TICK - 1);
    expect_same(seen(run), before);
    seek(run, 0);
    assert_int_equal(run_session(run)->progress.tick, 0);
    run_close(run);

    /* The second time round, the save is one that the later release made itself. */
    correct_movement();
    for (int round = 0; round < 2; round++) {
        later.warnings[0] = '\0';
        run = load(path, &later_search);
        play(run, WARREN_BUTTON_RIGHT, 100);
        path = save(run, "new.wsv");
        seek(run, SAVED_TICK - 1);
        assert_int_equal(run_session(run)->progress.tick, SAVED_TICK);
        expect_same(seen(run), saved);
        assert_contains(later.warnings, "rewinding stops here");
        run_close(run);
    }
}

/* The picture of a player who stands still at `tick`, with this ghost or none. */
static uint64_t picture_with_ghost(const char *ghost, uint32_t tick, const Search *search,
                                   uint64_t *ghost_us)
{
    enum { WIDTH = 1600, HEIGHT = 600 };
    Error error;
    Run *run = start("Toad2.j2l", search);
    REQUIRE_OK(run_set_ghost(run, ghost, search, &error), error);
    while (run_length(run) < tick) {
        run_step(run, NULL);
    }
    Canvas canvas = {ARENA_NEW(test_arena(), Colour, WIDTH * HEIGHT), WIDTH, HEIGHT, WIDTH};
    DrawRequest request = session_draw_request(run_session(run));
    REQUIRE_OK(run_draw(run, &request, &canvas, &error), error);
    size_t count = 0;
    const Split *splits = run_ghost_splits(run, &count);
    *ghost_us = count > 0 ? splits[0].end_us : 0;
    run_close(run);
    return canvas_hash(&canvas);
}

TEST(a_ghost_and_its_times_stay_true_under_other_rules)
{
    enum { TICK = 70 };
    Error error;
    const char *ghost = test_temp_path("ghost.wrn");
    Run *run = start("Toad2.j2l", &today_search);
    play(run, WARREN_BUTTON_RIGHT, 700);
    REQUIRE_OK(run_write_replay(run, ghost, &error), error);
    run_close(run);

    uint64_t time_us = 0;
    uint64_t alone = picture_with_ghost(NULL, TICK, &today_search, &time_us);
    uint64_t expected = picture_with_ghost(ghost, TICK, &today_search, &time_us);
    assert_int_not_equal(expected, alone);
    correct_movement();
    assert_int_equal(picture_with_ghost(ghost, TICK, &later_search, &time_us), expected);
    assert_int_equal(time_us, 10 * US_PER_SECOND);

    /* The first release stored no poses, so its ghost is left out where it would run elsewhere. */
    assert_int_equal(picture_with_ghost(FROZEN("Toad2.wrn"), TICK, &later_search, &time_us), alone);
}
