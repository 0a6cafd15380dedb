#include "games/cosmo/fixture.h"
#include "games/cosmo/sim/lifts.h"

static void expect_heights(Fixture *fixture, uint32_t buttons, const int *heights, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        cosmo_fixture_run(fixture, 1, buttons);
        assert_at(fixture->player->at, 0, -heights[i]);
    }
}

TEST(he_turns_before_he_walks_and_the_view_follows)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_run(fixture, 3, LEFT);
    assert_at(fixture->player->at, -2, 0);
    cosmo_fixture_run(fixture, 21, RIGHT);
    assert_at(fixture->player->at, 18, 0);
    assert_int_equal(fixture->player->at.x - fixture->state.level_state.view.x, 23);
}

TEST(a_held_jump_rises_eight_cells_and_does_not_repeat)
{
    static const int heights[] = {2, 3, 4, 5, 6, 7, 8, 8, 7, 6, 5, 3, 1, 0, 0, 0};
    expect_heights(cosmo_fixture_open(), JUMP, heights, COUNT_OF(heights));
}

TEST(letting_go_or_a_ceiling_cuts_a_jump_short)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_run(fixture, 2, JUMP);
    expect_heights(fixture, 0, (const int[]){3, 2, 1, 0, 0}, 5);
    cosmo_fixture_fill(fixture, 0, -8, 3, 1, ROCK);
    expect_heights(fixture, JUMP, (const int[]){2, 3, 3, 2, 1, 0}, 6);
}

TEST(he_clings_only_to_walls_that_allow_it_and_slips_on_ice)
{
    const struct {
        uint16_t wall;
        int height;
    } cases[] = {{STICKY_ROCK, 5}, {ICY_WALL, 3}, {ROCK, 0}};
    Fixture *fixture = cosmo_fixture_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cosmo_fixture_clear(fixture);
        cosmo_fixture_fill(fixture, 3, -20, 1, 21, cases[i].wall);
        cosmo_fixture_run(fixture, 4, JUMP);
        cosmo_fixture_run(fixture, cases[i].wall == ROCK ? 8 : 3, RIGHT);
        assert_at(fixture->player->at, 0, -cases[i].height);
        assert_int_equal(fixture->player->cling, cases[i].wall == ROCK ? DIR_NONE : DIR_RIGHT);
    }
}

TEST(he_walks_up_a_slope_and_slides_down_an_icy_one)
{
    Fixture *fixture = cosmo_fixture_open();
    for (int step = 0; step < 6; step++) {
        cosmo_fixture_fill(fixture, 4 + step, -step, 1, 1, SLOPE);
    }
    cosmo_fixture_run(fixture, 5, RIGHT);
    cosmo_fixture_run(fixture, 5, 0);
    assert_at(fixture->player->at, 5, -4);
    for (int step = 0; step < 6; step++) {
        cosmo_fixture_fill(fixture, 4 + step, -step, 1, 1, ICY_SLOPE);
    }
    cosmo_fixture_run(fixture, 6, 0);
    assert_at(fixture->player->at, 1, 0);
}

TEST(turning_towards_a_wall_that_he_overlaps_moves_him_away)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, 0, -4, 1, 5, ROCK);
    cosmo_fixture_run(fixture, 1, LEFT);
    assert_at(fixture->player->at, 1, 0);
}

TEST(looking_moves_the_view_within_limits)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_run(fixture, 20, UP);
    assert_int_equal(START_Y - fixture->state.level_state.view.y, 17);
    cosmo_fixture_run(fixture, 20, DOWN);
    assert_int_equal(START_Y - fixture->state.level_state.view.y, 3);
}

TEST(a_bomb_needs_a_press_and_room_and_hurts_him_too)
{
    Fixture *fixture = cosmo_fixture_open();
    fixture->progress->bombs = 3;
    cosmo_fixture_fill(fixture, 4, -2, 1, 1, ROCK);
    cosmo_fixture_run(fixture, 1, BOMB);
    cosmo_fixture_fill(fixture, 4, -2, 1, 1, CELL_EMPTY);
    cosmo_fixture_run(fixture, 3, BOMB);
    assert_int_equal(fixture->progress->bombs, 3);
    cosmo_fixture_run(fixture, 1, 0);
    cosmo_fixture_run(fixture, 24, BOMB);
    assert_int_equal(fixture->progress->bombs, 2);
    assert_int_equal(fixture->progress->health, 4);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->health, 3);
}

TEST(a_long_fall_makes_him_dizzy)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, -5, 1, 20, 1, CELL_EMPTY);
    cosmo_fixture_fill(fixture, -5, 61, 20, 1, ROCK);
    while (fixture->player->at.y < START_Y + 60) {
        cosmo_fixture_run(fixture, 1, 0);
    }
    cosmo_fixture_run(fixture, 7, RIGHT);
    assert_at(fixture->player->at, 0, 60);
    cosmo_fixture_run(fixture, 1, RIGHT);
    assert_at(fixture->player->at, 1, 60);
}

TEST(mercy_spaces_hurts_and_death_returns_to_the_checkpoint)
{
    Fixture *fixture = cosmo_fixture_open();
    fixture->progress->score = 500;
    cosmo_fixture_add(fixture, ACTOR_FLOOR_SPIKES, 0, 0);
    cosmo_fixture_run(fixture, 44, 0);
    assert_int_equal(fixture->progress->health, 3);
    cosmo_fixture_run(fixture, 1 + 2 * 44, 0);
    assert_int_equal(fixture->progress->health, 0);
    cosmo_fixture_run(fixture, 35, 0);
    assert_int_equal(fixture->progress->score, 500);
    cosmo_fixture_run(fixture, 1, 0);
    assert_int_equal(fixture->progress->score, 0);
    assert_int_equal(fixture->progress->health, 4);
    assert_at(fixture->player->at, 0, 0);
}

TEST(a_pit_kills_whatever_his_health)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_drop_at(fixture, (Spot){START_X, MADE_HEIGHT + 2});
    cosmo_fixture_run(fixture, 19, 0);
    assert_int_equal(fixture->player->death, DEATH_PIT);
    assert_int_equal(fixture->progress->health, 4);
    cosmo_fixture_run(fixture, 1, 0);
    assert_at(fixture->player->at, 0, 0);
}

TEST(platforms_follow_their_track_and_fountains_lift_him)
{
    Fixture *fixture = cosmo_fixture_open();
    cosmo_fixture_fill(fixture, 0, -5, 6, 1, 8 * DIR_RIGHT);
    cosmo_place_platform(&fixture->world, (Spot){START_X, START_Y - 5});
    cosmo_fixture_run(fixture, 1, 0);
    cosmo_fixture_drop_at(fixture, (Spot){START_X, START_Y - 6});
    cosmo_fixture_run(fixture, 20, 0);
    assert_at(fixture->player->at, 5, -6);
    assert_int_equal(cell_at(&fixture->world, (Spot){START_X, START_Y - 5}), 8 * DIR_RIGHT);

    cosmo_fixture_clear(fixture);
    cosmo_place_fountain(&fixture->world, (Spot){START_X, FLOOR_ROW}, 6);
    cosmo_fixture_run(fixture, 10, 0);
    assert_at(fixture->player->at, 0, -5);
}

TEST(the_linear_source_gives_the_original_sequence)
{
    Fixture *fixture = cosmo_fixture_start("0", false);
    assert_int_equal(draw_linear(&fixture->world), 346);
    assert_int_equal(draw_linear(&fixture->world), 130);
    assert_int_equal(draw_linear(&fixture->world), 10982);
}
