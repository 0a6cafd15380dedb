/* Events whose behaviour rests on public reports of the original: belts under objects, generators,
 * switches, warps, the daze, bombs and JJ2+'s zones. */
#include "games/jj2/fixture.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/player/health.h"

enum { BELT_SHIFT = 3 };

static int32_t zone_bits(ZoneEffect effect, ZoneMode mode)
{
    return (int32_t)effect << 2 | (int32_t)mode;
}

TEST(a_belt_under_an_object_moves_it_three_tiles_its_own_way)
{
    static const struct {
        const char *belt;
        int32_t direction;
    } belts[] = {{"belt_left", -1}, {"belt_right", 1}, {"belt_right bits=252", -1}};
    for (size_t i = 0; i < COUNT_OF(belts); i++) {
        Fixture *g = fixture_open(FLAT "event 66 41 spring_red\nevent 66 42 %s\n", belts[i].belt);
        assert_int_equal(tile_of(fixture_find(g, EVENT_RED_SPRING)->x),
                         66 + belts[i].direction * BELT_SHIFT);
    }
}

TEST(a_belt_moves_a_pickup_once)
{
    Fixture *g =
        fixture_open(FLAT "event 54 41 %d\nevents 54 42 57 42 belt_right\n", EVENT_RED_GEM);
    assert_int_equal(event_number(jj2_event_at(&g->world.terrain, 57, 41)), EVENT_RED_GEM);
    assert_int_equal(jj2_event_at(&g->world.terrain, 54, 41), 0);
    assert_int_equal(jj2_event_at(&g->world.terrain, 60, 41), 0);
}

TEST(a_generator_on_a_belt_makes_what_the_cell_that_it_lands_in_says)
{
    Fixture *g = fixture_open(FLAT "event 64 41 216 bits=%d\nevent 64 42 belt_right\n"
                                   "event 67 41 149 bits=%d\n",
                              EVENT_BLUE_SPRING, EVENT_GREEN_SPRING);
    fixture_hold(g, 0, SECONDS(6));
    assert_int_equal(fixture_count(g, EVENT_BLUE_SPRING), 0);
    assert_int_equal(tile_of(fixture_find(g, EVENT_GREEN_SPRING)->x), 67);
}

TEST(a_generator_waits_its_seconds_or_five)
{
    for (int32_t seconds = 0; seconds <= 2; seconds++) {
        Fixture *g = fixture_open(FLAT "event 60 41 216 bits=%d\n", seconds << 8 | EVENT_RED_GEM);
        int32_t taken_at[2];
        for (size_t i = 0; i < COUNT_OF(taken_at); i++) {
            int32_t score = g->player->inventory.score;
            while (g->player->inventory.score == score && g->state->tick < SECONDS(20)) {
                fixture_hold(g, 0, 1);
            }
            taken_at[i] = (int32_t)g->state->tick;
        }
        int32_t wait = SECONDS(seconds == 0 ? 5 : seconds);
        assert_in_range(taken_at[1] - taken_at[0], wait, wait + 10);
    }
}

TEST(a_death_turns_the_switches_off_and_brings_their_crate_back)
{
    Fixture *g = fixture_open(FLAT "event 63 41 %d bits=3\n", EVENT_SWITCH_CRATE);
    Actor *crate = fixture_find(g, EVENT_SWITCH_CRATE);
    g->player->x = crate->x;
    g->player->y = crate->y - FIX(150);
    fixture_hold(g, 0, 2);
    fixture_hold(g, DOWN, SECONDS(2));
    assert_int_equal(g->state->overlay.switches, 1 << 3);
    jj2_kill_player(&g->world, g->player);
    fixture_hold(g, 0, DYING_TICKS + 10);
    assert_int_equal(g->state->overlay.switches, 0);
    assert_int_equal(fixture_count(g, EVENT_SWITCH_CRATE), 1);
}

TEST(the_targets_of_each_warp_take_turns_from_the_top)
{
    Fixture *g = fixture_open(FLAT "event 60 30 warp id=1\nevent 70 30 warp id=2\n"
                                   "event 10 41 warp_target id=1\nevent 20 35 warp_target id=1\n"
                                   "event 30 41 warp_target id=2\nevent 40 38 warp_target id=2\n");
    static const int32_t warps[] = {60, 70, 60, 60, 70, 70, 60};
    static const int32_t targets[] = {20, 40, 10, 20, 30, 40, 10};
    for (size_t i = 0; i < COUNT_OF(warps); i++) {
        g->player->x = tile_centre(warps[i]);
        g->player->y = tile_centre(30);
        fixture_hold(g, 0, SECONDS(3));
        assert_int_equal(tile_of(g->player->x), targets[i]);
    }
}

TEST(a_dazed_player_has_left_and_right_swapped_until_it_wears_off)
{
    Fixture *g = fixture_open(FLAT);
    g->player->dazed_ticks = 30;
    fixture_hold(g, RIGHT, 20);
    assert_true(g->player->xs < 0);
    fixture_hold(g, RIGHT, 60);
    assert_true(g->player->xs > 0);
}

TEST(a_bomb_throws_a_player_away_from_it_unhurt)
{
    for (int32_t side = -1; side <= 1; side += 2) {
        Fixture *g = fixture_open(FLAT "event %d 41 43\n", 60 + side);
        Fix x = g->player->x;
        fixture_hold(g, 0, SECONDS(4));
        assert_int_equal(int_sign(g->player->x - x), -side);
        assert_int_equal(g->player->hearts, FULL_HEARTS);
    }
}

TEST(under_anti_gravity_a_player_falls_walks_and_jumps_as_in_a_mirror)
{
    Fixture *g = fixture_open(FLAT "solid 0 0 255 29\n");
    fixture_hold(g, 0, 40);
    Fix above_floor = fix_from_int(42 * JJ2_TILE_PIXELS) - g->player->y;
    Fix floor_y = g->player->y;
    fixture_hold(g, JUMP | RIGHT, 25);
    Fix rise = floor_y - g->player->y;

    g = fixture_open(FLAT "solid 0 0 255 29\nevent 60 41 245 bits=%d\n",
                     zone_bits(ZONE_ANTI_GRAVITY, ZONE_TURNS_ON));
    fixture_hold(g, 0, SECONDS(3));
    assert_true(g->player->grounded && g->player->is_upside_down);
    Fix ceiling_y = g->player->y;
    assert_true(int_abs(ceiling_y - fix_from_int(30 * JJ2_TILE_PIXELS) - above_floor) <= FIX_ONE);
    fixture_hold(g, JUMP | RIGHT, 25);
    assert_int_equal(g->player->y - ceiling_y, rise);
}

TEST(a_zone_for_here_only_lets_go_of_a_player_who_leaves_it)
{
    Fixture *g = fixture_open(FLAT "solid 0 0 255 37\nevents 59 38 61 41 245 bits=%d\n",
                              zone_bits(ZONE_ANTI_GRAVITY, ZONE_HERE_ONLY));
    fixture_hold(g, 0, SECONDS(1));
    assert_int_equal(tile_of(g->player->y), 38);
    fixture_hold(g, RIGHT, SECONDS(2));
    assert_true(tile_of(g->player->y) == 41 && !g->player->is_upside_down);
}

TEST(a_zone_that_toggles_acts_once_on_each_visit_and_on_one_effect)
{
    Fixture *g =
        fixture_open(FLAT "event 62 41 245 bits=%d\n", zone_bits(ZONE_INVISIBLE, ZONE_TOGGLES));
    fixture_hold(g, RIGHT, 50);
    assert_true(g->player->invisible && !g->player->fire_banned && !g->player->anti_gravity);
    fixture_hold(g, LEFT, 90);
    assert_false(g->player->invisible);
}
