/* These show that the reader agrees with the notes on the disc, and no more. */
#include "base/text.h"
#include "games/romp/fixture.h"
#include "games/romp/formats/disc/import.h"
#include "games/romp/formats/grid.h"
#include "games/romp/made_disc.h"
#include "games/romp/sim/animator.h"

#include <stdio.h>
#include <string.h>

static const char *write_image(const char *name, size_t sector_bytes)
{
    Bytes image = made_disc_image(test_arena(), sector_bytes);
    return test_temp_file(name, image.data, image.size);
}

static const char *write_folder(void)
{
    size_t count = 0;
    const MemoryFile *files = made_disc_files(test_arena(), &count);
    for (size_t i = 0; i < count; i++) {
        char name[PATH_MAX_BYTES];
        text_format(name, sizeof name, "loose/%s", files[i].name);
        test_temp_file(name, files[i].bytes.data, files[i].bytes.size);
    }
    return test_temp_path("loose");
}

static void use_and_wait(Fixture *n, int32_t frames)
{
    romp_fixture_hold(n, BUTTON_USE, 1);
    romp_fixture_hold(n, 0, frames);
}

TEST(an_image_or_a_folder_is_walked_from_the_hub_to_a_level_and_back)
{
    const char *places[] = {write_image("raw/disc.bin", 2352), write_image("iso/disc.iso", 2048),
                            test_temp_path("raw"), write_folder()};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Fixture *n = romp_fixture_open_level(places[i], NULL);
        assert_string_equal(session_level(n->session)->title, "Home");
        assert_vec(n->player->position, MADE_START_X, MADE_FLOOR_Y - MADE_ROOT_HEIGHT,
                   MADE_START_Z);
        assert_int_equal(n->player->camera.height, 1600);
        romp_fixture_hold(n, UP | BUTTON_WALK, 20);
        assert_true(n->player->position.z < 6000);
        use_and_wait(n, 40);
        assert_int_equal(romp_fixture_thing(n, PLACED_SLIDING_DOOR)->position.x,
                         MADE_START_X + 2080);
        romp_fixture_hold(n, UP | BUTTON_WALK, 40);
        use_and_wait(n, 20);
        assert_string_equal(session_level(n->session)->name, "rugrats-2");

        static const uint32_t leave[] = {BUTTON_MENU, 0, UP, 0, BUTTON_JUMP};
        for (size_t press = 0; press < COUNT_OF(leave); press++) {
            romp_fixture_hold(n, leave[press], 1);
        }
        romp_fixture_hold(n, 0, 20);
        assert_string_equal(session_level(n->session)->name, "rugrats-1");
        assert_int_equal(n->player->position.x, MADE_RETURN_X);
    }
}

TEST(slopes_and_cut_cells_have_their_heights)
{
    const RompLevel *level = &romp_fixture_open_level(write_folder(), NULL)->assets->level;
    assert_int_equal(romp_grid_query(level, (Vec){900, 0, 100}).floor, MADE_FLOOR_Y - 128);
    GridSpot other_half = romp_grid_query(level, (Vec){100, 0, 900});
    assert_true(other_half.floor == MADE_FLOOR_Y && other_half.ceiling == 2048 - 40 * 128);
    assert_int_equal(level->surfaces[other_half.span->surface].flags, SURFACE_SLIPPERY);
    assert_in_range(romp_grid_query(level, (Vec){6 * CELL + 512, 0, 100}).floor, MADE_FLOOR_Y - 258,
                    MADE_FLOOR_Y - 254);
}

TEST(a_key_turns_its_part_by_the_transpose_and_moves_the_root)
{
    Fixture *n = romp_fixture_open_level(write_folder(), NULL);
    romp_fixture_hold(n, 0, 4);
    Quat rotations[RIG_CHANNELS];
    Joint joints[RIG_MAX_PARTS];
    romp_animator_rotations(&n->player->animator, &n->assets->player, rotations);
    romp_animator_joints(&n->assets->player, rotations, joints);
    assert_vec(joints[1].position, 0, -300, 0);
    assert_true(romp_matrix_apply(&joints[1].rotation, (Vec){0, 1000, 0}).z < -990);
    assert_int_equal(n->player->position.y, MADE_FLOOR_Y - MADE_ROOT_HEIGHT - 10);
}

TEST(the_floor_and_the_door_are_drawn_in_their_colours)
{
    Fixture *n = romp_fixture_open_level(write_folder(), NULL);
    romp_fixture_hold(n, 0, 20);
    Canvas canvas;
    Error error;
    DrawRequest request = session_draw_request(n->session);
    assert_true(canvas_create(&canvas, 320, 240));
    REQUIRE_OK(session_draw(n->session, &request, &canvas, &error), error);
    Colour floor = canvas_row(&canvas, 230)[20];
    Colour door = canvas_row(&canvas, 100)[190];
    canvas_free(&canvas);
    assert_int_equal(floor, MADE_FLOOR_COLOUR);
    assert_int_equal(door, MADE_DOOR_COLOUR);
}

TEST(check_runs_the_self_checks_and_says_that_it_is_untried)
{
    const char *image = write_image("disc.bin", 2352);
    TestRun run = RUN_WARREN("check", image);
    assert_contains(run.out, "level 1: the number of rooms is 1, and should be 44 [self-check]");
    assert_contains(run.out, "never been tried on a real disc");
    assert_contains(run.out, "2 room meshes");
    assert_null(strstr(run.out, "directory"));
    assert_null(strstr(run.out, "highest texture"));
    assert_contains(RUN_WARREN("check", write_folder()).out, "should be 44");
}

TEST(a_file_cut_short_is_named)
{
    size_t count = 0;
    const MemoryFile *whole = made_disc_files(test_arena(), &count);
    static const char *const names[] = {DISC_PROGRAM, "LEVEL01.BIN", "DB01MOD.BIN", "DB01HIE.BIN",
                                        "DB01LP.BIN", "LEVEL01.COL", "DB01FRM.BIN", "DB01ROT.BIN"};
    for (size_t cut = 0; cut < COUNT_OF(names); cut++) {
        MemoryFile *files = arena_copy(test_arena(), whole, count * sizeof *files);
        for (size_t i = 0; i < count; i++) {
            files[i].bytes.size -=
                strcmp(files[i].name, names[cut]) == 0 ? (i == 0 ? 20000 : 5) : 0;
        }
        FileSet set = {0};
        Disc disc = {0};
        RompLevel level;
        Error error;
        assert_false(
            file_set_add_memory(&set, "made", files, count, &error) &&
            romp_disc_open(&disc, &set, NULL, &error) &&
            romp_disc_import(&disc, DISC_HUB, test_arena(), &level, &(ImportStats){0}, &error));
        romp_disc_close(&disc);
        file_set_free(&set);
        assert_contains(error.message, names[cut]);
    }
}

TEST(a_replay_knows_its_disc_in_any_form_and_refuses_another)
{
    static const char inputs[] = "warren-inputs 1\ngame romp\nlevel rugrats-1\n20 up\n";
    const char *text = test_temp_file("walk.txt", inputs, strlen(inputs));
    const char *replay = test_temp_path("runs/walk.wrn");
    test_temp_file("runs/empty", "", 0);
    write_image("raw/disc.bin", 2352);
    write_image("iso/renamed.iso", 2048);
    assert_int_equal(
        RUN_WARREN("replay", text, "--data", test_temp_path("raw"), "-o", replay).status, 0);

    /* Another pressing, whose program differs in a byte that nothing reads. */
    Bytes image = made_disc_image(test_arena(), 2048);
    uint8_t *other = arena_copy(test_arena(), image.data, image.size);
    write_folder();
    Bytes program = test_read(test_temp_path("loose/" DISC_PROGRAM));
    size_t start = 0;
    while (memcmp(other + start, program.data, program.size) != 0) {
        start += 2048;
    }
    other[start + 1] ^= 1;
    test_temp_file("other/disc.iso", other, image.size);
    remove(test_temp_path("raw/disc.bin")); /* Or Warren would remember where the right one is. */
    TestRun run = RUN_WARREN("replay", replay, "--verify", "--data", test_temp_path("other"));
    assert_int_not_equal(run.status, 0);
    assert_contains(run.err, "not the disc that it was made with: its SLUS_006.50 differs");

    write_image("raw/disc.bin", 2352);
    const char *same[] = {test_temp_path("raw"), test_temp_path("iso"), test_temp_path("loose")};
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        run = RUN_WARREN("replay", replay, "--verify", "--data", same[i]);
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "file: SLUS_006.50 ");
        assert_contains(run.out, "file: LEVEL01.COL ");
    }
}
