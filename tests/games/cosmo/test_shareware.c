/* On the real files of episode 1. */
#include "games/cosmo/tools/layout.h"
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

TEST(every_map_and_picture_keeps_its_bytes_through_extract_and_pack)
{
    const char *folder = test_temp_path("x");
    assert_int_equal(RUN_WARREN("extract", test_data_path("cosmo/COSMO1.VOL"), "-o", folder).status,
                     0);
    assert_int_equal(
        RUN_WARREN("extract", test_data_path("cosmo/COSMO1.STN"), "-o", folder, "-f").status, 0);
    NameList list;
    Error error;
    size_t count = 0;
    REQUIRE_OK(file_list(folder, test_arena(), &list, &error), error);
    for (size_t i = 0; i < list.count; i++) {
        EntryKind kind = cosmo_entry_kind(list.names[i]);
        if (kind != KIND_MAP && kind != KIND_PICTURE && kind != KIND_SPRITES &&
            cosmo_tile_layout(kind).columns == 0) {
            continue;
        }
        const char *output = test_temp_path(list.names[i]);
        TestRun run = RUN_WARREN("pack", folder, "-o", output);
        REQUIRE(run.status == 0 && !strstr(run.err, "warning"), "%s", run.err);
        char path[PATH_MAX_BYTES];
        path_join(path, folder, list.names[i]);
        Bytes before = test_read(path);
        Bytes after = test_read(output);
        REQUIRE(before.size == after.size && memcmp(before.data, after.data, after.size) == 0,
                "%s changed", list.names[i]);
        count++;
    }
    assert_true(count > 30);
}

TEST(check_finds_nothing_wrong)
{
    assert_contains(RUN_WARREN("check", test_data_path("cosmo")).out, "0 errors, 0 warnings");
}
