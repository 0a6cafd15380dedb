/* Poses in a recording, and what the inputs of a run give away. */
#include "support/test.h"

#include "base/random.h"
#include "runtime/replay/run_private.h"
#include "runtime/replay/verify.h"
#include "runtime/toy.h"

#include <stdio.h>
#include <string.h>

enum { TICKS = 400, PLAYERS = 3 };

static PlayerPose random_pose(uint32_t *seed, PlayerPose before)
{
    PlayerPose pose = before;
    pose.is_shown = !random_one_in(seed, 20);
    pose.x = int_wrapping_add(pose.x, random_between(seed, -3, 3));
    pose.details[random_between(seed, 0, POSE_MAX_DETAILS - 1)] = (int32_t)random_next(seed);
    return pose;
}

static void expect_poses(const Track *track, PlayerPose poses[TICKS][PLAYERS], uint32_t count)
{
    PlayerPose pose;
    for (uint32_t i = 0; i < count * PLAYERS; i++) {
        const PlayerPose *expected = &poses[i / PLAYERS][i % PLAYERS];
        assert_true(track_get(track, i / PLAYERS, (uint8_t)(i % PLAYERS), &pose));
        assert_int_equal(pose.is_shown, expected->is_shown);
        assert_true(poses_share_place(&pose, expected));
        assert_memory_equal(pose.details, expected->details, sizeof pose.details);
    }
    assert_false(track_get(track, count, 0, &pose));
}

TEST(a_track_gives_back_every_pose_through_rewinds_and_a_file)
{
    static PlayerPose poses[TICKS][PLAYERS];
    Track track = {.player_count = PLAYERS};
    uint32_t seed = 7;
    for (uint32_t tick = 0; tick < TICKS; tick++) {
        if (tick > 0 && random_one_in(&seed, 100)) {
            tick -= (uint32_t)random_between(&seed, 0, int_min((int32_t)tick, 90));
        }
        for (size_t i = 0; i < PLAYERS; i++) {
            poses[tick][i] = random_pose(&seed, poses[tick > 0 ? tick - 1 : 0][i]);
        }
        assert_true(track_set_last(&track, tick, poses[tick]));
    }
    expect_poses(&track, poses, TICKS);

    Track read = {.player_count = PLAYERS};
    assert_true(track_read(&read, 0, 100, track_bytes(&track, 0, 100)));
    assert_true(track_read(&read, 64, TICKS - 64, track_bytes(&track, 64, TICKS)));
    expect_poses(&read, poses, TICKS);
    assert_false(track_read(&read, 0, 101, track_bytes(&track, 0, 100)));
    track_free(&read);
    track_free(&track);
}

TEST(a_replay_whose_ghost_was_moved_does_not_verify)
{
    toy_copy_levels();
    Error error;
    Run *run = toy_start("first.toy");
    toy_hold(run, WARREN_BUTTON_RIGHT, 5);
    assert_true(track_set_last(&run->recording.track, 5, &(PlayerPose){.is_shown = true, .x = 90}));
    toy_hold(run, WARREN_BUTTON_RIGHT, 5);
    const char *path = test_temp_path("doctored.wrn");
    REQUIRE_OK(run_write_replay(run, path, &error), error);
    run_close(run);

    Verdict verdict;
    REQUIRE_OK(verify_replay(path, &toy_search, &verdict, &error), error);
    assert_true(verdict.differs);
    assert_int_equal(verdict.first_difference, 5);
    verdict_free(&verdict);
}

static const char *assists_of(const char *lines)
{
    char text[256];
    snprintf(text, sizeof text, "warren-inputs 1\ngame jj2\nlevel Toad1.j2l\n%s", lines);
    TestRun result =
        RUN_WARREN("replay", test_temp_file("run.txt", text, strlen(text)), "--verify");
    assert_int_equal(result.status, 0);
    return result.out;
}

TEST(inputs_that_are_no_keys_are_reported_as_assists)
{
    assert_contains(assists_of("20 right\n1 absent\n5\n"), "assists: absent player\n");
    assert_contains(assists_of("1 absent\n"), "assists: absent player\n");
    assert_contains(assists_of("20 right\n1 demo-cut\n"), "assists: demo cut\n");
    assert_contains(assists_of("players 2\n20 right\n1 right\n| absent\n"),
                    "assists: absent player\n");
    assert_contains(assists_of("players 2\n20 right\n| absent\n"), "assists: none\n");
    assert_int_equal(marks_of_inputs(&(WarrenInput){.move_y = INT8_MIN}, NULL, 1), MARK_IMPOSSIBLE);
    assert_int_equal(marks_of_inputs(&(WarrenInput){.buttons = 1U << 30}, NULL, 1),
                     MARK_IMPOSSIBLE);
}

TEST(a_recording_goes_on_in_a_new_file_before_it_outgrows_its_limit)
{
    enum { LIMIT_BYTES = 60000 };
    toy_copy_levels();
    Error error;
    Run *run = toy_start("first.toy");
    run->size_limit = LIMIT_BYTES;
    REQUIRE_OK(run_record_to(run, NULL, &error), error);
    const char *first = arena_copy_text(test_arena(), run_record_path(run));
    uint32_t played = 0;
    while (played == run_length(run) && played < 100000) {
        run_step(run, &(WarrenInput){.mouse_x = (int16_t)(++played % 1000)});
    }
    assert_contains(toy_take_warnings(), "the recording is full");
    assert_true(run_marks(run) & MARK_CONTINUED);
    assert_string_not_equal(run_record_path(run), first);
    assert_true(test_read(first).size < LIMIT_BYTES);
    run_close(run);

    Run *replay = run_open_replay(first, &toy_search, &error);
    REQUIRE_OK(replay, error);
    assert_int_equal(run_length(replay), played);
    run_close(replay);
}
