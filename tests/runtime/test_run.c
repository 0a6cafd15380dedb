/* Live runs: levels, rewinding, restarting, ghosts and reloading. */
#include "base/random.h"
#include "runtime/replay/run_private.h"
#include "runtime/toy.h"
#include "support/test.h"

#include <string.h>

static WarrenObservation seen(const Run *run)
{
    return warren_observe(run_session(run), 0);
}

static void seek(Run *run, uint32_t tick)
{
    Error error;
    REQUIRE_OK(run_seek(run, tick, &error), error);
    assert_int_equal(seen(run).tick, tick);
}

TEST(a_side_level_returns_to_the_suspended_one)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, TOY_TO_SIDE);
    assert_string_equal(seen(run).level, "side.toy");
    toy_walk(run, TOY_OUT_OF_SIDE);
    assert_string_equal(seen(run).level, "first.toy");
    assert_int_equal(seen(run).y / TOY_TILE_PIXELS, 3);
    assert_int_equal(seen(run).score, 3);
    toy_walk(run, TOY_TO_LAST TOY_TO_END);
    assert_int_equal(seen(run).outcome, WARREN_WON);
    assert_int_equal(seen(run).score, 7);
    assert_false(run_step(run, NULL));

    size_t count = 0;
    const Split *splits = run_splits(run, &count);
    assert_int_equal(count, 4);
    assert_string_equal(splits[1].level, "side.toy");
    assert_int_equal(splits[1].first_tick, 4 * TOY_TICKS_PER_TILE);
    assert_int_equal(splits[1].end_us - splits[1].start_us, 480000);
    assert_int_equal(splits[3].end_us, session_time_us(run_session(run)));
    run_close(run);
}

TEST(a_missing_next_level_is_reported_once_and_play_goes_on)
{
    toy_copy_fixture("first.toy");
    toy_take_warnings();
    Run *run = toy_start("first.toy");
    toy_walk(run, "rrrrrr");
    assert_contains(toy_take_warnings(), "last.toy");
    toy_walk(run, "rrrrrr");
    assert_string_equal(toy_take_warnings(), "");
    assert_int_equal(seen(run).levels_finished, 2);
    assert_int_equal(seen(run).outcome, WARREN_PLAYING);
    run_close(run);
}

TEST(rewinding_crosses_levels_and_the_next_step_drops_the_future)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    toy_walk(run, "rr");
    uint64_t at_the_fork = warren_hash(run_session(run));
    toy_walk(run, "dd" TOY_OUT_OF_SIDE TOY_TO_LAST TOY_TO_END);
    assert_int_equal(run_marks(run), 0);

    seek(run, 2 * TOY_TICKS_PER_TILE);
    assert_int_equal(warren_hash(run_session(run)), at_the_fork);
    assert_int_equal(run_marks(run), MARK_REWOUND);
    toy_walk(run, "r");
    size_t split_count = 0;
    run_splits(run, &split_count);
    assert_int_equal(split_count, 1);
    assert_int_equal(run_length(run), 3 * TOY_TICKS_PER_TILE);
    Error error;
    assert_false(run_seek(run, run_length(run) + 1, &error));
    run_close(run);
}

/* So long that the history has had to thin itself out. */
TEST(any_tick_of_a_long_run_can_be_reached)
{
    enum { SPACING_TICKS = 9973, COUNT = 28 };
    _Static_assert(SPACING_TICKS * COUNT > HISTORY_SPACING_TICKS * HISTORY_MAX_ENTRIES, "");
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    uint64_t hashes[COUNT];
    for (size_t i = 0; i < COUNT; i++) {
        hashes[i] = warren_hash(run_session(run));
        toy_hold(run, i % 2 ? WARREN_BUTTON_UP : WARREN_BUTTON_DOWN, SPACING_TICKS);
    }
    uint32_t seed = 1;
    for (size_t i = 0; i < COUNT; i++) {
        uint32_t index = (uint32_t)random_between(&seed, 0, COUNT - 1);
        seek(run, index * SPACING_TICKS);
        assert_int_equal(warren_hash(run_session(run)), hashes[index]);
    }
    run_close(run);
}

TEST(restarting_gives_a_clean_run)
{
    toy_copy_levels();
    Run *run = toy_start("first.toy");
    uint64_t at_start = warren_hash(run_session(run));
    toy_walk(run, TOY_TO_SIDE);
    toy_hold(run, WARREN_BUTTON_CHEAT_INVULNERABLE, 1);
    assert_int_equal(run_marks(run), MARK_CHEATED);
    Error error;
    REQUIRE_OK(run_restart(run, &error), error);
    assert_int_equal(warren_hash(run_session(run)), at_start);
    assert_int_equal(run_marks(run), 0);
    assert_int_equal(run_length(run), 0);
    run_close(run);
}

/* The ghost's x, or -1 if none is drawn. */
static int32_t find_ghost(Run *run)
{
    enum { SIDE = 160 };
    Canvas canvas = {ARENA_NEW(test_arena(), Colour, SIDE * SIDE), SIDE, SIDE, SIDE};
    DrawRequest request = session_draw_request(run_session(run));
    Error error;
    REQUIRE_OK(run_draw(run, &request, &canvas, &error), error);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        if (canvas.pixels[i] == TOY_GHOST_COLOUR) {
            return i % SIDE;
        }
    }
    return -1;
}

TEST(a_ghost_starts_each_level_together_with_the_player)
{
    toy_copy_levels();
    Error error;
    const char *path = test_temp_path("rival.wrn");
    Run *run = toy_start("first.toy");
    toy_walk(run, "rrrrrr" TOY_TO_END);
    REQUIRE_OK(run_write_replay(run, path, &error), error);
    REQUIRE_OK(run_restart(run, &error), error);
    REQUIRE_OK(run_set_ghost(run, path, &toy_search, &error), error);

    toy_hold(run, 0, 10);
    assert_int_equal(find_ghost(run), seen(run).x + 10 * TOY_SPEED_PIXELS);
    toy_hold(run, 0, 100);
    assert_int_equal(find_ghost(run), -1);
    toy_walk(run, "rrrrrr");
    toy_hold(run, 0, 3);
    assert_int_equal(find_ghost(run), seen(run).x + 3 * TOY_SPEED_PIXELS);
    run_close(run);
}

TEST(a_changed_level_is_loaded_in_place)
{
    static const char broken[] = "broken";
    static const char longer[] = "- -\n##########\n#..P....E#\n##########\n";
    toy_copy_levels();
    Error error;
    Run *run = toy_start("last.toy");
    toy_walk(run, "r");
    int32_t x = seen(run).x;
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_UNCHANGED);

    test_temp_file("last.toy", broken, strlen(broken));
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_FAILED);
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_UNCHANGED);

    test_temp_file("last.toy", longer, strlen(longer));
    assert_int_equal(run_reload_if_changed(run, &error), RELOAD_DONE);
    assert_int_equal(seen(run).x, x);
    assert_int_equal(run_marks(run), MARK_EDITED);
    toy_walk(run, "rrrr");
    assert_int_equal(seen(run).outcome, WARREN_PLAYING);
    seek(run, 0);
    assert_int_equal(seen(run).x, x);
    run_close(run);
}
