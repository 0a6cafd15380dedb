/* The commands, on files of our own making. */
#include "games/cosmo/made_files.h"
#include "games/cosmo/sim/actors/types.h"
#include "runtime/replay/saves.h"
#include "runtime/sync.h"
#include "runtime/userdata/user_folder.h"
#include "support/test.h"

static const char *standing_still(void)
{
    return test_temp_file("still.mni", "\1\0\0", 3);
}

static TestRun trace(const char *folder, const char *level)
{
    return RUN_WARREN("trace", folder, "--level", level, "--input", standing_still());
}

static void expect_refusal(TestRun run, const char *file, const char *cause)
{
    assert_int_equal(run.status, 1);
    assert_contains(run.err, file);
    assert_contains(run.err, cause);
}

TEST(a_loose_map_is_not_taken_from_a_remembered_folder_or_against_the_judge)
{
    static const char inputs[] = "warren-inputs 1\ngame cosmo\nlevel 0\n5 right\n";
    const char *folder = made_install(1);
    const char *run = test_temp_file("run/run.txt", inputs, sizeof inputs - 1);
    test_temp_file("run/A1.MNI", "bad", 3);
    Error error;
    REQUIRE_OK(remembered_add(test_temp_path("run"), &error), error);
    assert_int_equal(trace(folder, "0").status, 0);
    assert_int_equal(RUN_WARREN("replay", run, "--verify", "--data", folder).status, 0);
    expect_refusal(RUN_WARREN("trace", run, "--data", folder), "A1.MNI", "");
}

TEST(a_loose_map_overrides_the_group_and_a_bad_one_is_refused_by_name)
{
    const char *folder = made_install(2);
    assert_contains(trace(folder, "0").out, "\n0,0,20,40,5,30,4,0,0,0,1,1280\n");
    Bytes map = made_map(NULL, 0);
    test_temp_file("b1.mni", map.data, map.size);
    assert_contains(trace(folder, "B1").out, "\n0,0,20,40,5,30,4,0,0,0,0,0\n");
    test_temp_file("b1.mni", map.data, map.size - 1);
    expect_refusal(trace(folder, "0"), "B1.MNI", "cut short");
    ((uint8_t *)map.data)[2] = 100;
    test_temp_file("b1.mni", map.data, map.size);
    expect_refusal(trace(folder, "0"), "B1.MNI", "width");
    expect_refusal(trace(folder, "20"), "B11.MNI", "not in");
    expect_refusal(trace(folder, "30"), "30", "no such level");
}

TEST(a_cut_or_damaged_group_is_refused_by_name)
{
    const char *folder = made_install(1);
    Bytes group = made_episode_group(1);
    const char *path = test_temp_file("COSMO1.VOL", group.data, group.size - 1);
    expect_refusal(trace(folder, "0"), "COSMO1.VOL", "cut short");
    test_temp_file("COSMO1.VOL", group.data, 100);
    expect_refusal(RUN_WARREN("info", path), "COSMO1.VOL", "cut short");
    ((uint8_t *)group.data)[1] = '/';
    test_temp_file("COSMO1.VOL", group.data, group.size);
    expect_refusal(RUN_WARREN("extract", path, "-o", test_temp_path("out")), "COSMO1.VOL",
                   "damaged");
}

TEST(a_map_takes_its_last_cells_from_what_follows_it)
{
    Error error;
    const Map *map = cosmo_map_read(
        made_map(NULL, 0), (Bytes){(const uint8_t *)"\1\0\2\0\3\0\4\0", 8}, test_arena(), &error);
    REQUIRE_OK(map, error);
    assert_memory_equal(map->cells + MAP_CELLS - 5, ((const uint16_t[]){0, 1, 2, 3, 0}), 10);
}

TEST(a_saved_game_of_the_original_resumes_unless_its_check_is_wrong)
{
    uint8_t saved[24] = {5, 0, 0x39, 0x30, 0, 0, 7, 0, 4, 0, 2, 0, 4, 0, [22] = 5 + 7 + 4 + 2 + 4};
    made_install(1);
    const char *path = test_temp_file("COSMO1.SV3", saved, sizeof saved);
    assert_contains(RUN_WARREN("trace", path, "--input", standing_still()).out,
                    "\n0,4,20,40,5,30,5,12345,7,2,");
    saved[10]++;
    test_temp_file("COSMO1.SV3", saved, sizeof saved);
    expect_refusal(RUN_WARREN("info", path), "COSMO1.SV3", "check sum");
}

TEST(check_finds_the_mistakes_of_a_map)
{
    const char *folder = made_install(1);
    TestRun run = RUN_WARREN("check", folder);
    assert_contains(run.out, "0 errors, 0 warnings");
    const Placement places[] = {{PLACE_FIRST_ACTOR + 15, 3, 4},
                                {PLACE_FIRST_ACTOR + ACTOR_STAR, 500, 4}};
    Bytes map = made_map(places, COUNT_OF(places));
    run = RUN_WARREN("check", test_temp_file("A1.MNI", map.data, map.size), "--json");
    assert_contains(run.out, "unknown-actor");
    assert_contains(run.out, "off-map");
    assert_contains(run.out, "no-exit");
}

TEST(extract_gives_entries_back_with_pictures_and_sounds)
{
    made_install(1);
    assert_int_equal(
        RUN_WARREN("extract", test_temp_path("COSMO1.STN"), "-o", test_temp_path("out")).status, 0);
    assert_int_equal(test_read(test_temp_path("out/TILEATTR.MNI")).size, 7000);
    assert_memory_equal(test_read(test_temp_path("out/PLAYERS-000.png")).data, "\x89PNG", 4);
    assert_memory_equal(test_read(test_temp_path("out/SOUND-69.wav")).data, "RIFF", 4);
}

TEST(the_route_search_gets_through_the_title_a_door_and_the_exit)
{
    const char *folder = made_install(1);
    const Placement places[] = {{PLACE_FIRST_ACTOR + ACTOR_BLUE_HEAD_SWITCH, 8, START_Y - 9},
                                {PLACE_FIRST_ACTOR + ACTOR_BLUE_DOOR, 30, START_Y},
                                {PLACE_FIRST_ACTOR + ACTOR_EXIT_SIGN, 60, START_Y}};
    Bytes map = made_map(places, COUNT_OF(places));
    test_temp_file("A1.MNI", map.data, map.size);
    const char *replay = test_temp_path("route.wrn");
    assert_int_equal(
        RUN_WARREN("solve", folder, "--steps", "50000", "--threads", "1", "-o", replay).status, 0);
    assert_contains(RUN_WARREN("replay", replay, "--verify").out, "outcome: exit\n");
}

TEST(a_made_level_stays_in_sync)
{
    sync_check(&(SourceRequest){.path = made_install(1), .level = "0"}, &(Search){0}, 1);
}

TEST(a_save_of_the_first_release_opens)
{
    const char *folder = made_install(1);
    Error error;
    Run *run = save_open(test_source_path("tests/games/cosmo/fixtures/rules1.wsv"),
                         &(Search){.data = {&folder, 1}}, &error);
    REQUIRE_OK(run, error);
    Observation seen = session_game(run_session(run))->observe(session_state(run_session(run)), 0);
    assert_int_equal(seen.x, START_X + 10);
    assert_int_equal(seen.y, START_Y - 4);
    for (int tick = 0; tick < 30; tick++) {
        run_step(run, (WarrenInput[WARREN_MAX_PLAYERS]){{.buttons = WARREN_BUTTON_RIGHT}});
    }
    assert_string_equal(session_level(run_session(run))->name, "cosmo1-1");
    run_close(run);
}
