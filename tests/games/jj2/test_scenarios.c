#include "games/jj2/fixture.h"

#include <string.h>

static TestRun trace(const char *text)
{
    return RUN_WARREN("trace", test_temp_file("try.scn", text, strlen(text)));
}

TEST(spelling_and_line_ends_do_not_matter)
{
    TestRun plain = trace("solid 0 42 255 63\nstart 60 1300px\nevent 62 41 spring_red "
                          "keep_x=1\nhold right\nticks 60\n");
    TestRun odd = trace(
        "\xEF\xBB\xBFTICKS\t60\r\n\r\n  Hold RIGHT # go\r\nEvent 62 41 Spring_Red KEEP_X=1\r\n"
        "START 60\t1300PX\r\nSolid 0 42 255 63");
    assert_true(plain.status == 0 && strlen(plain.out) > 60 * 40);
    assert_string_equal(odd.out, plain.out);
}

TEST(a_mistake_gives_its_line_and_cause)
{
    static const char *const cases[][2] = {
        {"start 1 1\nticks 5\nsolod 0 0 1 1\n", "try.scn:3: \"solod\" is not a statement"},
        {"start 1 1\nticks five\n", "try.scn:2: expected a whole number"},
        {"start 1 1\n\nsolid 0 0 1\nticks 5\n", "try.scn:3: expected \"solid X0 Y0 X1 Y1\""},
        {"start 1 1\nstart 2 2\nticks 5\n", "try.scn:2: \"start\" was given on line 1 already"},
        {"start 1 1\n", "try.scn:1: the scenario ends without \"ticks N\""},
        {"event 1 1 tube xs=99\n", "try.scn:1: speedX must be a whole number from -64 to 63"},
        {"event 1 1 tube speed=9\n",
         "try.scn:1: tube has no parameter \"speed\"; did you mean \"speedX\"?"},
        {"ticks 5\nstart 300 1\n", "try.scn:2: tile 300,1 is outside the level"},
        {"ticks 5\nstart 1 1\nsolid 5 5 4 4\n", "try.scn:3: the range ends before it begins"},
        {"ticks 5\nstart 1 1\nhold sideways\n", "try.scn:3: "},
        {"ticks 5\nstart 1 1\nlevel ../a.j2l\n", "try.scn:3: give the level's name alone"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TestRun run = trace(cases[i][0]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, cases[i][1]);
    }
}

TEST(a_level_statement_starts_anywhere_in_a_real_level)
{
    Fixture *g = fixture_open("level practice.j2l\nstart 20 2\n");
    assert_true(g->world.assets->stage.tileset.tile_count > 20 && tile_of(g->player->x) == 20);
    fixture_hold(g, 0, 200);
    assert_true(g->player->grounded);
}

TEST(a_demo_gives_its_keys_and_a_short_one_is_refused)
{
    uint8_t demo[56 + 2 * 3] = "21  Practice.j2l";
    demo[36] = demo[44] = 1;
    demo[52] = 3;
    demo[56] = demo[58] = demo[60] = 0x0F; /* Left. */
    TestRun run = RUN_WARREN("trace", test_temp_file("a.j2m", demo, sizeof demo));
    assert_contains(run.out, ",-0.549316,");
    run = RUN_WARREN("trace", test_temp_file("b.j2m", demo, sizeof demo - 1));
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "b.j2m: the recording is cut short");
}
