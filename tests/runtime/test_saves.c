#include "runtime/replay/saves.h"
#include "runtime/replay/verify.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *save_in(Run *run, const char *slot)
{
    char path[PATH_MAX_BYTES];
    Error error;
    REQUIRE_OK(save_slot_path(path, slot, &error) && save_write(run, path, &error), error);
    return arena_copy_text(test_arena(), path);
}

static Run *load(const char *path, const Search *search)
{
    Error error;
    Run *run = save_open(path, search, &error);
    REQUIRE_OK(run, error);
    return run;
}

static void assert_unchanged(const char *path, Bytes before)
{
    Bytes after = test_read(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
}

TEST(a_save_resumes_exactly_and_keeps_its_past)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, TOY_TO_SIDE "r");
    const char *path = save_in(run, SAVE_SLOT_AUTO);
    toy_walk(run, "rr" TOY_TO_LAST);
    uint64_t unbroken = warren_hash(run_session(run));
    run_close(run);

    Error error;
    run = load(path, &toy_search);
    toy_walk(run, "rr" TOY_TO_LAST);
    assert_int_equal(warren_hash(run_session(run)), unbroken);
    REQUIRE_OK(run_write_replay(run, test_temp_path("all.wrn"), &error), error);
    REQUIRE_OK(run_seek(run, 1, &error), error);
    assert_string_equal(warren_observe(run_session(run), 0).level, "first.toy");
    run_close(run);

    Verdict verdict;
    REQUIRE_OK(verify_replay(test_temp_path("all.wrn"), &toy_search, &verdict, &error), error);
    assert_false(verdict.differs);
    assert_int_equal(run_marks(verdict.run), MARK_LOADED);
    verdict_free(&verdict);
}

TEST(slots_are_listed_with_a_picture_or_their_problem)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, TOY_TO_SIDE);
    save_in(run, "größer als");
    Error error;
    Bytes cut = test_read(save_in(run, "cut"));
    cut.size /= 2;
    REQUIRE_OK(file_write(save_in(run, "cut"), cut, &error), error);
    run_close(run);

    size_t count = 0;
    const SaveInfo *saves = saves_list(test_arena(), &count);
    REQUIRE(count == 2, "%zu slots", count);
    assert_string_equal(saves[0].slot, "größer als");
    assert_null(saves[0].problem);
    assert_string_equal(saves[0].level_title, "The maze of side.toy");
    assert_int_equal(saves[0].time_us, 640000);
    assert_int_equal(saves[0].thumbnail.width, THUMBNAIL_WIDTH);
    assert_int_equal(saves[0].thumbnail.pixels[0], TOY_GROUND_COLOUR);
    assert_contains(saves[1].problem, "cut.wsv: cut short");
}

TEST(a_slot_cannot_leave_its_folder)
{
    static const char *const names[] = {"", "../up", "a/b", ".hidden", "bell\a"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char path[PATH_MAX_BYTES];
        Error error;
        REQUIRE(!save_slot_path(path, names[i], &error), "'%s' was taken", names[i]);
    }
}

TEST(a_damaged_save_is_refused_by_name_and_left_alone)
{
    toy_copy_levels();
    Bytes whole = test_read(toy_copy_fixture("format-1.wsv"));
    uint8_t *copy = arena_copy(test_arena(), whole.data, whole.size);
    for (size_t at = 0; at < whole.size; at += whole.size / 12) {
        bool cuts = at / (whole.size / 12) % 2;
        copy[at] ^= 1;
        Bytes damaged = {copy, cuts ? at : whole.size};
        const char *path = test_temp_file("damaged.wsv", damaged.data, damaged.size);
        Error error;
        assert_null(save_open(path, &toy_search, &error));
        assert_contains(error.message, "damaged.wsv: ");
        assert_non_null(save_describe(path, test_arena())->problem);
        assert_unchanged(path, damaged);
        copy[at] ^= 1;
    }
}

static bool reject_state(const void *assets, const void *state, Error *error)
{
    (void)assets, (void)state;
    return error_fail(error, "a walker is in a wall");
}

TEST(a_state_that_the_game_rejects_is_refused)
{
    toy_copy_levels();
    Run *run = toy_start("last.toy");
    const char *path = save_in(run, SAVE_SLOT_QUICK);
    run_close(run);
    Game strict = toy_game;
    strict.check_state = reject_state;
    Search search = toy_search;
    search.games = (const Game *const[]){&strict, NULL};
    Error error;
    assert_null(save_open(path, &search, &error));
    assert_contains(error.message, "its state does not fit last.toy: a walker is in a wall");
}

TEST(in_a_game_with_no_migration_an_edited_level_starts_again_with_what_was_carried)
{
    static const char walled[] = "- -\n########\n#P######\n########\n";
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, TOY_TO_SIDE TOY_OUT_OF_SIDE TOY_TO_LAST "r");
    int32_t score = warren_observe(run_session(run), 0).score;
    const char *path = save_in(run, SAVE_SLOT_QUICK);
    run_close(run);
    test_temp_file("last.toy", walled, strlen(walled));

    run = load(path, &toy_search);
    assert_contains(toy_take_warnings(), "play resumes from the level's start");
    assert_int_equal(warren_observe(run_session(run), 0).x, TOY_TILE_PIXELS * 3 / 2);
    assert_true(score > 0);
    assert_int_equal(warren_observe(run_session(run), 0).score, score);
    run_close(run);
}

/* Saves in a child whose files cannot grow past 100 bytes. Returns its wait status. */
static int save_under_limit(Run *run, const char *path, void (*at_limit)(int))
{
    pid_t child = fork();
    if (child == 0) {
        Error error;
        signal(SIGXFSZ, at_limit);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100});
        _exit(!save_write(run, path, &error) && strstr(error.message, path) ? 1 : 0);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child, "cannot fork");
    return status;
}

TEST(a_full_disk_or_a_kill_leaves_the_earlier_save_whole)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    const char *path = save_in(run, SAVE_SLOT_QUICK);
    Bytes earlier = test_read(path);
    toy_walk(run, "rr");

    int status = save_under_limit(run, path, SIG_IGN);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_unchanged(path, earlier);
    assert_true(WIFSIGNALED(save_under_limit(run, path, SIG_DFL)));
    assert_unchanged(path, earlier);
    size_t count = 0;
    saves_list(test_arena(), &count);
    assert_int_equal(count, 1);
    run_close(run);
}

/* The fixture was saved one tile into the side level, with five coins. */
static Run *load_format_1(const Search *search)
{
    toy_copy_levels();
    Run *run = load(toy_copy_fixture("format-1.wsv"), search);
    WarrenObservation seen = warren_observe(run_session(run), 0);
    assert_string_equal(seen.level, "side.toy");
    assert_int_equal(seen.tick, 5 * TOY_TICKS_PER_TILE);
    assert_int_equal(seen.score, 5);
    return run;
}

TEST(format_1_still_opens)
{
    Run *run = load_format_1(&toy_search);
    toy_walk(run, "rr" TOY_TO_LAST TOY_TO_END);
    assert_int_equal(warren_observe(run_session(run), 0).outcome, WARREN_WON);
    run_close(run);
}

TEST(an_older_save_plays_on_under_corrected_rules)
{
    Run *run = load_format_1(&toy_search_corrected);
    /* Running is fast only if the field that the save lacks has taken its default. */
    toy_hold(run, WARREN_BUTTON_RIGHT | WARREN_BUTTON_RUN, TOY_TICKS_PER_TILE);
    assert_string_equal(warren_observe(run_session(run), 0).level, "first.toy");
    toy_walk(run, TOY_TO_LAST TOY_TO_END);
    assert_int_equal(warren_observe(run_session(run), 0).score, 10);
    run_close(run);
}

/* The fixture holds Run from its 11th tick to its 14th, which the corrected rules make faster. */
TEST(a_replay_taken_over_after_it_has_diverged_does_not_rewind_into_a_false_past)
{
    toy_copy_levels();
    Error error;
    Run *run = run_open_replay(toy_copy_fixture("format-1.wrn"), &toy_search_corrected, &error);
    REQUIRE_OK(run, error);
    REQUIRE_OK(run_seek(run, 20, &error), error);
    run_take_over(run);
    toy_hold(run, 0, 5);
    toy_take_warnings();
    REQUIRE_OK(run_seek(run, 15, &error), error);
    assert_int_equal(run_session(run)->progress.tick, 20);
    assert_contains(toy_take_warnings(), "rewinding stops here");
    run_close(run);
}
