/* Pip's house: its pieces, locks, stars and ending, and the saves from before it had them. */
#include "games/romp/fixture.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/camera.h"
#include "runtime/replay/saves.h"

#include <string.h>

static const Prop *find_prop(const Fixture *n, PlacedKind kind, const char *label)
{
    for (const Prop *prop = n->assets->props; prop < n->assets->props + n->assets->prop_count;
         prop++) {
        if (prop->placed->kind == (int32_t)kind &&
            strcmp(level_text(&n->assets->level, prop->placed->label), label) == 0) {
            return prop;
        }
    }
    test_fail(__FILE__, __LINE__, "nothing is called %s", label);
}

/* Stands him so far ahead of a prop, or behind it, and facing it, and presses Use. */
static void use_from(Fixture *n, const Prop *prop, int32_t ahead)
{
    Vec place = romp_prop_position(n->state, prop);
    int32_t heading = prop->placed->heading;
    romp_fixture_place(n, vec_add(place, romp_vec_turn((Vec){0, -200, ahead}, heading)),
                       angle_wrap(heading + (ahead > 0 ? HALF_TURN : 0)));
    romp_fixture_hold(n, BUTTON_USE, 1);
    romp_fixture_hold(n, 0, 30);
}

static const char *card(const Fixture *n)
{
    assert_int_equal(n->state->phase, PHASE_CARD);
    return level_text(&n->assets->level, n->state->card);
}

static const char *level_name(const Fixture *n)
{
    return session_level(n->session)->name;
}

static void win_and_go_home(Fixture *n)
{
    romp_fixture_pass_cards(n);
    romp_fixture_hold(n, WARREN_BUTTON_CHEAT_SKIP_LEVEL, 1);
    romp_fixture_pass_cards(n);
    assert_string_equal(level_name(n), "hub.romp");
}

TEST(a_won_level_gives_a_piece_which_unlocks_the_next)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    use_from(n, find_prop(n, PLACED_LEVEL_DOOR, "Kitchen Tidy-Up"), 1400);
    assert_contains(card(n), "one puzzle piece");
    romp_fixture_pass_cards(n);
    for (int wins = 0; wins < 2; wins++) {
        use_from(n, find_prop(n, PLACED_LEVEL_DOOR, "Star Garden"), 1000);
        assert_string_equal(level_name(n), "garden.romp");
        win_and_go_home(n);
        assert_int_equal(n->state->pieces, 1);
        assert_int_equal(n->state->notice_frames > 0, wins == 0);
    }
    use_from(n, find_prop(n, PLACED_LEVEL_DOOR, "Kitchen Tidy-Up"), 1400);
    assert_string_equal(level_name(n), "kitchen.romp");
}

TEST(the_stair_gate_is_locked_only_from_below)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    const Prop *gate = find_prop(n, PLACED_SLIDING_DOOR, "The stairs");
    use_from(n, gate, 500);
    assert_contains(card(n), "locked");
    assert_int_equal(n->state->things[gate->thing].progress, 0);
    romp_fixture_pass_cards(n);
    use_from(n, gate, -500);
    assert_true(n->state->things[gate->thing].progress > 0);
}

static void collect_stars(Fixture *n, int32_t count)
{
    for (int32_t i = 0; n->state->stars < count; i++) {
        if (n->assets->props[i].placed->kind == PLACED_STAR) {
            romp_thing_touch(&(World){n->assets, n->state, &n->session->output}, n->player, i);
        }
    }
}

static int32_t score(const Fixture *n)
{
    return session_game(n->session)->observe(n->state, 0).score;
}

TEST(the_houses_stars_stay_found_and_ten_make_a_piece)
{
    Fixture *n = romp_fixture_open_level("hub", NULL);
    assert_int_equal(n->assets->star_count, 20);
    collect_stars(n, 9);
    use_from(n, find_prop(n, PLACED_LEVEL_DOOR, "Star Garden"), 1000);
    assert_int_equal(score(n), 9);
    romp_fixture_hold(n, WARREN_BUTTON_LEAVE_LEVEL, 1);
    romp_fixture_pass_cards(n);
    assert_string_equal(level_name(n), "hub.romp");
    assert_true(n->state->stars == 9 && score(n) == 9 && n->state->pieces == 0);
    assert_int_equal(romp_fixture_thing(n, PLACED_STAR)->phase, THING_TAKEN);
    collect_stars(n, 10);
    assert_true(score(n) == 10 && n->state->pieces == 1);
}

TEST(friends_walk_about_stop_to_talk_and_follow_the_story)
{
    static const char *const names[] = {"Bramble", "Sprocket", "Marmalade", "Gertie"};
    Fixture *n = romp_fixture_open_level("hub", NULL);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Prop *friend = find_prop(n, PLACED_CHARACTER, names[i]);
        const Thing *thing = &n->state->things[friend->thing];
        uint32_t stops_seen = 0;
        for (int frame = 0; frame < 40 * FRAMES_PER_SECOND; frame++) {
            romp_fixture_hold(n, 0, 1);
            stops_seen |= 1U << thing->progress;
        }
        assert_int_equal(stops_seen, (2U << friend->placed->waypoint_count) - 1);
    }
    const Prop *bear = find_prop(n, PLACED_CHARACTER, "Bramble");
    use_from(n, bear, 800);
    assert_contains(card(n), "watering can");
    romp_fixture_pass_cards(n);
    collect_stars(n, 20);
    use_from(n, bear, 800);
    assert_contains(card(n), "stair gate");
}

TEST(the_finale_ends_the_game_when_won_and_goes_home_when_left)
{
    Fixture *n = romp_fixture_open_level("moon", NULL);
    romp_fixture_hold(n, WARREN_BUTTON_LEAVE_LEVEL, 1);
    romp_fixture_pass_cards(n);
    assert_string_equal(level_name(n), "hub.romp");

    n = romp_fixture_open_level("moon", NULL);
    romp_fixture_hold(n, WARREN_BUTTON_CHEAT_SKIP_LEVEL, 1);
    int32_t ending_frames = 0;
    for (int frame = 0; frame < 2000 && n->session->progress.outcome == WARREN_PLAYING; frame++) {
        ending_frames += n->state->phase == PHASE_ENDING ? 1 : 0;
        romp_fixture_hold(n, 0, 1);
    }
    assert_int_equal(n->session->progress.outcome, WARREN_WON);
    assert_int_equal(ending_frames, 5 * ENDING_SHOT_PARTS / FRAME_PARTS);
}

TEST(a_released_save_has_a_piece_for_each_level_that_it_had_won)
{
    static const struct {
        const char *path;
        int32_t pieces;
    } saves[] = {{"tests/fixtures/release-1/doors-kitchen.wsv", 0},
                 {"tests/fixtures/release-1/doors-garden.wsv", 1},
                 {"tests/fixtures/release-1/doors-tower.wsv", 2}};
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        Error error;
        Run *run = save_open(test_source_path(saves[i].path), &(Search){.warnings = &(Warnings){0}},
                             &error);
        REQUIRE_OK(run, error);
        for (int tick = 0; tick < 60; tick++) {
            run_step(run, &(WarrenInput){.buttons = WARREN_BUTTON_LEAVE_LEVEL});
        }
        assert_string_equal(session_level(run_session(run))->name, "hub.romp");
        assert_int_equal(((const RompState *)session_state(run_session(run)))->pieces,
                         saves[i].pieces);
        run_close(run);
    }
}

TEST(walking_straight_at_the_furniture_climbs_it)
{
    static const struct {
        const char *name;
        Vec from;
        int32_t heading, height;
    } climbs[] = {
        {"sofa", {-18432, 0, 17900}, 0, 973},
        {"piano stool", {-13312, 0, 13100}, HALF_TURN, 870},
        {"bench", {-4900, 0, 17400}, 3 * QUARTER_TURN, 922},
        {"staging", {21500, 0, 14200}, 0, 819},
        {"bed", {-15000, -4096, 29700}, 3 * QUARTER_TURN, 5100},
        {"stairs", {6656, -400, 15000}, 0, 4096},
    };
    Fixture *n = romp_fixture_open_level("hub", NULL);
    for (size_t i = 0; i < COUNT_OF(climbs); i++) {
        romp_fixture_place(n, climbs[i].from, climbs[i].heading);
        bool has_climbed = false;
        for (int frame = 0; frame < 90 && !has_climbed; frame++) {
            /* The stick is read against the camera, which may have had to stand in front of him. */
            int32_t turn = climbs[i].heading - romp_camera_heading(&n->player->camera);
            romp_fixture_step(
                n,
                (WarrenInput){.move_x = (int8_t)(romp_angle_sin(turn) * WARREN_STICK_MAX / UNIT),
                              .move_y = (int8_t)(-romp_angle_cos(turn) * WARREN_STICK_MAX / UNIT)});
            has_climbed = int_abs(n->player->toddler.floor_y + climbs[i].height) < 16;
        }
        REQUIRE(has_climbed, "the %s: he is at height %d", climbs[i].name,
                -n->player->toddler.floor_y);
    }
}
