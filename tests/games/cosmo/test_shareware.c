/* On the real files of episode 1. */
#include "support/test.h"

#include <string.h>

TEST(a_replay_finishes_the_episode_with_its_ending)
{
    assert_contains(test_verify_replay("games/cosmo/fixtures/episode1.wrn", "cosmo", "won"),
                    "option: screens on\n");
}

TEST(the_attract_demo_plays_as_its_inputs_do)
{
    enum { DEMO_TICKS = 1767 };
    static uint8_t idle[2 + DEMO_TICKS] = {DEMO_TICKS % 256, DEMO_TICKS / 256};
    const char *game = test_data_path("cosmo");
    const char *volume = test_data_path("cosmo/COSMO1.VOL");
    assert_int_equal(RUN_WARREN("extract", volume, "-o", test_temp_path("out")).status, 0);
    TestRun played =
        RUN_WARREN("trace", game, "--level", "0", "--input", test_temp_path("out/PREVDEMO.MNI"));
    TestRun watched = RUN_WARREN("trace", game, "--level", "demo", "--input",
                                 test_temp_file("idle.mni", idle, sizeof idle));
    assert_contains(played.out, "\n1767,16,");
    assert_true(strcmp(played.out, watched.out) == 0);
}

TEST(check_finds_nothing_wrong)
{
    assert_contains(RUN_WARREN("check", test_data_path("cosmo")).out, "0 errors, 0 warnings");
}
