/* Replay files: recording, playing, verifying, and outliving damage and corrected rules. */
#include "runtime/replay/verify.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { WHOLE_WAY_TICKS = (sizeof TOY_WHOLE_WAY - 1) * TOY_TICKS_PER_TILE };

static const char *write_and_close(Run *run, const char *name)
{
    Error error;
    const char *path = test_temp_path(name);
    REQUIRE_OK(run_write_replay(run, path, &error), error);
    run_close(run);
    return path;
}

static const char *record_whole_way(void)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, TOY_WHOLE_WAY);
    return write_and_close(run, "whole.wrn");
}

static Run *open_replay(const char *path, const Search *search)
{
    Error error;
    Run *run = run_open_replay(path, search, &error);
    REQUIRE_OK(run, error);
    return run;
}

static WarrenObservation play_out(Run *run)
{
    while (run_step(run, NULL)) {
    }
    return warren_observe(run_session(run), 0);
}

static Verdict verify(const char *path, const Search *search)
{
    Error error;
    Verdict verdict;
    REQUIRE_OK(verify_replay(path, search, &verdict, &error), error);
    return verdict;
}

static void assert_verifies(const char *path, uint32_t ticks, uint32_t marks)
{
    Verdict verdict = verify(path, &toy_search);
    assert_false(verdict.differs);
    assert_int_equal(run_length(verdict.run), ticks);
    assert_int_equal(run_marks(verdict.run), marks);
    verdict_free(&verdict);
}

TEST(a_replay_plays_across_levels_and_verifies)
{
    const char *path = record_whole_way();
    Run *run = open_replay(path, &toy_search);
    assert_int_equal(play_out(run).outcome, WARREN_WON);
    assert_int_equal(run_last_input(run, 0).buttons, WARREN_BUTTON_RIGHT);
    run_close(run);
    assert_verifies(path, WHOLE_WAY_TICKS, 0);
    assert_string_equal(toy_take_warnings(), "");
}

TEST(taking_over_goes_on_from_any_tick_and_leaves_the_file)
{
    const char *path = record_whole_way();
    Error error;
    Run *run = open_replay(path, &toy_search);
    play_out(run);
    REQUIRE_OK(run_seek(run, 2 * TOY_TICKS_PER_TILE, &error), error);
    run_take_over(run);
    toy_walk(run, "rrrr" TOY_TO_END);
    assert_verifies(write_and_close(run, "shorter.wrn"), 10 * TOY_TICKS_PER_TILE, MARK_TAKEN_OVER);
    assert_verifies(path, WHOLE_WAY_TICKS, 0);
}

TEST(a_crash_loses_at_most_a_second_even_after_a_rewind)
{
    toy_copy_levels();
    Error error;
    const char *path = test_temp_path("live.wrn");
    Run *run = toy_start("first.toy");
    REQUIRE_OK(run_record_to(run, path, &error), error);
    toy_walk(run, TOY_TO_SIDE TOY_OUT_OF_SIDE TOY_TO_LAST);
    REQUIRE_OK(run_seek(run, TOY_TICKS_PER_TILE, &error), error);
    toy_hold(run, WARREN_BUTTON_LEFT, 2 * TOY_TICKS_PER_SECOND + 7);
    Bytes at_crash = test_read(path);
    run_close(run);

    const char *left = test_temp_file("crashed.wrn", at_crash.data, at_crash.size);
    assert_verifies(left, TOY_TICKS_PER_TILE + 2 * TOY_TICKS_PER_SECOND, MARK_REWOUND);
    assert_contains(toy_take_warnings(), "crashed.wrn: cut short after tick 108");
    assert_verifies(path, TOY_TICKS_PER_TILE + 2 * TOY_TICKS_PER_SECOND + 7, MARK_REWOUND);
    assert_string_equal(toy_take_warnings(), "");
}

static const char *overwrite(const char *name, const uint8_t *data, size_t size)
{
    /* Not file_write, whose wait for the disk would make these loops slow. */
    const char *path = test_temp_path(name);
    FILE *file = fopen(path, "wbe");
    REQUIRE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, "cannot write");
    return path;
}

TEST(a_replay_cut_anywhere_plays_as_far_as_it_goes)
{
    Bytes whole = test_read(record_whole_way());
    uint32_t longest = 0;
    for (size_t size = 0; size < whole.size; size += 7) {
        Error error;
        Run *run = run_open_replay(overwrite("cut.wrn", whole.data, size), &toy_search, &error);
        if (!run) {
            assert_int_equal(longest, 0);
            assert_contains(error.message, "cut.wrn");
            continue;
        }
        assert_true(run_length(run) >= longest);
        longest = run_length(run);
        assert_int_equal(play_out(run).tick, longest);
        assert_false(run_differs_from(run, &(uint32_t){0}));
        run_close(run);
    }
    assert_int_equal(longest, WHOLE_WAY_TICKS);
}

TEST(a_changed_byte_is_never_taken_for_a_whole_replay)
{
    Bytes whole = test_read(record_whole_way());
    uint8_t *copy = arena_copy(test_arena(), whole.data, whole.size);
    for (size_t at = 0; at < whole.size; at += 3) {
        Error error;
        copy[at] ^= 0x10;
        Run *run = run_open_replay(overwrite("bad.wrn", copy, whole.size), &toy_search, &error);
        copy[at] ^= 0x10;
        assert_contains(run ? toy_take_warnings() : error.message, "bad.wrn");
        run_close(run);
    }
}

TEST(wrong_data_is_named_before_playback)
{
    static const char other[] = "- -\n####\n#PE#\n####\n";
    const char *path = record_whole_way();
    test_temp_file("last.toy", other, strlen(other));
    Run *run = open_replay(path, &toy_search);
    assert_contains(toy_take_warnings(), "last.toy differs from the file that it was made with");
    run_close(run);

    Error error;
    Verdict verdict;
    assert_false(verify_replay(path, &toy_search, &verdict, &error));
    assert_contains(error.message, "last.toy differs");
    verdict_free(&verdict);
    remove(test_temp_path("first.toy"));
    assert_null(run_open_replay(path, &toy_search, &error));
    assert_contains(error.message, "it needs first.toy, which was not found");
}

TEST(a_later_level_is_found_by_its_hash_though_another_of_its_name_is_nearer)
{
    static const char other[] = "- -\n####\n#PE#\n####\n";
    const char *path = record_whole_way();
    Bytes right = test_read(test_temp_path("last.toy"));
    test_temp_file("kept/last.toy", right.data, right.size);
    test_temp_file("last.toy", other, strlen(other));
    const char *kept = test_temp_path("kept");
    Search search = toy_search;
    search.data = (NameList){&kept, 1};
    Run *run = open_replay(path, &search);
    Error error;
    REQUIRE_OK(run_seek(run, run_length(run), &error), error);
    assert_int_equal(run_session(run)->progress.outcome, WARREN_WON);
    assert_string_equal(toy_take_warnings(), "");
    run_close(run);
}

TEST(a_replay_finds_its_data_again_from_another_folder)
{
    toy_copy_levels();
    Error error;
    Run *run = toy_start("first.toy");
    REQUIRE_OK(run_record_to(run, NULL, &error), error);
    const char *first = arena_copy_text(test_arena(), run_record_path(run));
    toy_walk(run, "r");
    REQUIRE_OK(run_restart(run, &error), error);
    const char *second = arena_copy_text(test_arena(), run_record_path(run));
    run_close(run);
    assert_verifies(first, TOY_TICKS_PER_TILE, 0);
    assert_string_not_equal(first, second);
    assert_false(file_exists(second));
}

TEST(verifying_trusts_no_stored_state)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, "r");
    /* What a memory editor would do: hand the player coins, behind the recording's back. */
    Session *session = run_session(run);
    toy_game.resume(NULL, &(uint8_t){50}, session->current.state.data);
    toy_walk(run, "rrr");
    Verdict verdict = verify(write_and_close(run, "forged.wrn"), &toy_search);
    assert_true(verdict.differs);
    assert_int_equal(verdict.first_difference, TOY_TICKS_PER_TILE + 1);
    assert_string_equal(verdict.differences.data, "walkers[0].coins is 2, not 51\n");
    verdict_free(&verdict);
}

/* The fixture holds Run from its 11th tick to its 14th, which the corrected rules make faster. */
TEST(an_older_replay_plays_from_its_key_states_under_corrected_rules)
{
    toy_copy_levels();
    const char *path = toy_copy_fixture("format-1.wrn");
    Run *run = open_replay(path, &toy_search_corrected);
    WarrenObservation end = play_out(run);
    uint32_t tick = 0;
    assert_true(run_differs_from(run, &tick));
    assert_int_equal(tick, 11);
    assert_contains(toy_take_warnings(), "made under other rules, and differs from tick 11");
    assert_int_equal(end.outcome, WARREN_WON);
    assert_int_equal(end.tick, WHOLE_WAY_TICKS);
    assert_int_equal(end.score, 10);
    run_close(run);

    Verdict verdict = verify(path, &toy_search_corrected);
    assert_true(verdict.differs);
    assert_int_equal(verdict.first_difference, 11);
    assert_int_equal(verdict.rules_version, 1);
    verdict_free(&verdict);
}

TEST(a_correction_that_a_replay_never_meets_leaves_it_valid)
{
    Verdict verdict = verify(record_whole_way(), &toy_search_corrected);
    assert_false(verdict.differs);
    verdict_free(&verdict);
}

/* Its checks were computed by another build, so this also holds every compiler to one result. */
TEST(format_1_still_verifies)
{
    toy_copy_levels();
    assert_verifies(toy_copy_fixture("format-1.wrn"), WHOLE_WAY_TICKS, MARK_SCRIPTED);
}

TEST(format_2_still_verifies)
{
    toy_copy_levels();
    assert_verifies(toy_copy_fixture("format-2.wrn"), WHOLE_WAY_TICKS, 0);
}

TEST(a_replay_of_format_1_keeps_its_checks_when_it_is_played_on_from)
{
    enum { KEPT_TICKS = 9, ADDED_TICKS = 20 };
    toy_copy_levels();
    Run *old = open_replay(toy_copy_fixture("format-1.wrn"), &toy_search);
    Run *run = open_replay(toy_copy_fixture("format-1.wrn"), &toy_search);
    Error error;
    REQUIRE_OK(run_seek(run, KEPT_TICKS, &error), error);
    run_take_over(run);
    toy_hold(run, 0, ADDED_TICKS);
    const char *path = write_and_close(run, "mixed.wrn");
    assert_verifies(path, KEPT_TICKS + ADDED_TICKS, MARK_SCRIPTED | MARK_TAKEN_OVER);

    run = open_replay(path, &toy_search);
    assert_int_equal(run_recording(run)->hashed_ticks, KEPT_TICKS);
    for (uint32_t tick = 1; tick <= KEPT_TICKS; tick++) {
        assert_int_equal(recording_check(run_recording(run), tick),
                         recording_check(run_recording(old), tick));
    }
    play_out(run);
    assert_false(run_differs_from(run, &(uint32_t){0}));
    run_close(run);
    run_close(old);
}

TEST(a_later_format_is_refused_as_such)
{
    enum { VERSION_OFFSET = 8 };
    Bytes whole = test_read(record_whole_way());
    uint8_t *copy = arena_copy(test_arena(), whole.data, whole.size);
    copy[VERSION_OFFSET]++;
    Error error;
    assert_null(run_open_replay(overwrite("later.wrn", copy, whole.size), &toy_search, &error));
    assert_contains(error.message, "later.wrn: a replay of format 3, which needs a newer Warren");
}

TEST(a_bare_replay_holds_nothing_from_the_level)
{
    Error error;
    const char *path = test_temp_path("bare.wrn");
    Run *run = open_replay(record_whole_way(), &toy_search);
    REQUIRE_OK(run_write_bare_replay(run, path, &error), error);
    run_close(run);
    assert_verifies(path, WHOLE_WAY_TICKS, 0);

    run = open_replay(path, &toy_search);
    size_t count = 0;
    recording_keyframes(run_recording(run), &count);
    assert_int_equal(count, 0);
    assert_string_equal(run_splits(run, &count)[1].title, "");
    assert_int_equal(play_out(run).outcome, WARREN_WON);
    REQUIRE_OK(run_seek(run, 5 * TOY_TICKS_PER_TILE, &error), error);
    assert_string_equal(warren_observe(run_session(run), 0).level, "side.toy");
    run_close(run);
}

TEST(a_games_own_script_plays_as_a_replay)
{
    toy_copy_levels();
    uint8_t demo[6 * TOY_TICKS_PER_TILE];
    memset(demo, WARREN_BUTTON_RIGHT, sizeof demo);
    Run *run = open_replay(test_temp_file("walk.demo", demo, sizeof demo), &toy_search);
    assert_true(run_is_playback(run));
    assert_int_equal(run_marks(run), MARK_SCRIPTED);
    assert_string_equal(play_out(run).level, "last.toy");
    run_close(run);
}
