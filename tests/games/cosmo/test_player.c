#include "games/cosmo/sandbox.h"
#include "games/cosmo/world/lifts.h"

static void expect_heights(Sandbox *box, uint32_t buttons, const int *heights, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        sandbox_run(box, 1, buttons);
        assert_at(box->player->at, 0, -heights[i]);
    }
}

TEST(he_turns_before_he_walks_and_the_view_follows)
{
    Sandbox *box = sandbox_open();
    sandbox_run(box, 3, LEFT);
    assert_at(box->player->at, -2, 0);
    sandbox_run(box, 21, RIGHT);
    assert_at(box->player->at, 18, 0);
    assert_int_equal(box->player->at.x - box->state.stage.view.x, 23);
}

TEST(a_held_jump_rises_eight_cells_and_does_not_repeat)
{
    static const int heights[] = {2, 3, 4, 5, 6, 7, 8, 8, 7, 6, 5, 3, 1, 0, 0, 0};
    expect_heights(sandbox_open(), JUMP, heights, COUNT_OF(heights));
}

TEST(letting_go_or_a_ceiling_cuts_a_jump_short)
{
    Sandbox *box = sandbox_open();
    sandbox_run(box, 2, JUMP);
    expect_heights(box, 0, (const int[]){3, 2, 1, 0, 0}, 5);
    sandbox_fill(box, 0, -8, 3, 1, ROCK);
    expect_heights(box, JUMP, (const int[]){2, 3, 3, 2, 1, 0}, 6);
}

TEST(he_clings_only_to_walls_that_allow_it_and_slips_on_ice)
{
    const struct {
        uint16_t wall;
        int height;
    } cases[] = {{STICKY_ROCK, 5}, {ICY_WALL, 3}, {ROCK, 0}};
    Sandbox *box = sandbox_open();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_clear(box);
        sandbox_fill(box, 3, -20, 1, 21, cases[i].wall);
        sandbox_run(box, 4, JUMP);
        sandbox_run(box, cases[i].wall == ROCK ? 8 : 3, RIGHT);
        assert_at(box->player->at, 0, -cases[i].height);
        assert_int_equal(box->player->cling, cases[i].wall == ROCK ? DIR_NONE : DIR_RIGHT);
    }
}

TEST(he_walks_up_a_slope_and_slides_down_an_icy_one)
{
    Sandbox *box = sandbox_open();
    for (int step = 0; step < 6; step++) {
        sandbox_fill(box, 4 + step, -step, 1, 1, SLOPE);
    }
    sandbox_run(box, 5, RIGHT);
    sandbox_run(box, 5, 0);
    assert_at(box->player->at, 5, -4);
    for (int step = 0; step < 6; step++) {
        sandbox_fill(box, 4 + step, -step, 1, 1, ICY_SLOPE);
    }
    sandbox_run(box, 6, 0);
    assert_at(box->player->at, 1, 0);
}

TEST(turning_towards_a_wall_that_he_overlaps_moves_him_away)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, 0, -4, 1, 5, ROCK);
    sandbox_run(box, 1, LEFT);
    assert_at(box->player->at, 1, 0);
}

TEST(looking_moves_the_view_within_limits)
{
    Sandbox *box = sandbox_open();
    sandbox_run(box, 20, UP);
    assert_int_equal(START_Y - box->state.stage.view.y, 17);
    sandbox_run(box, 20, DOWN);
    assert_int_equal(START_Y - box->state.stage.view.y, 3);
}

TEST(a_bomb_needs_a_press_and_room_and_hurts_him_too)
{
    Sandbox *box = sandbox_open();
    box->progress->bombs = 3;
    sandbox_fill(box, 4, -2, 1, 1, ROCK);
    sandbox_run(box, 1, BOMB);
    sandbox_fill(box, 4, -2, 1, 1, CELL_EMPTY);
    sandbox_run(box, 3, BOMB);
    assert_int_equal(box->progress->bombs, 3);
    sandbox_run(box, 1, 0);
    sandbox_run(box, 24, BOMB);
    assert_int_equal(box->progress->bombs, 2);
    assert_int_equal(box->progress->health, 4);
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->health, 3);
}

TEST(a_long_fall_makes_him_dizzy)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, -5, 1, 20, 1, CELL_EMPTY);
    sandbox_fill(box, -5, 61, 20, 1, ROCK);
    while (box->player->at.y < START_Y + 60) {
        sandbox_run(box, 1, 0);
    }
    sandbox_run(box, 7, RIGHT);
    assert_at(box->player->at, 0, 60);
    sandbox_run(box, 1, RIGHT);
    assert_at(box->player->at, 1, 60);
}

TEST(mercy_spaces_hurts_and_death_returns_to_the_checkpoint)
{
    Sandbox *box = sandbox_open();
    box->progress->score = 500;
    sandbox_add(box, ACTOR_FLOOR_SPIKES, 0, 0);
    sandbox_run(box, 44, 0);
    assert_int_equal(box->progress->health, 3);
    sandbox_run(box, 1 + 2 * 44, 0);
    assert_int_equal(box->progress->health, 0);
    sandbox_run(box, 35, 0);
    assert_int_equal(box->progress->score, 500);
    sandbox_run(box, 1, 0);
    assert_int_equal(box->progress->score, 0);
    assert_int_equal(box->progress->health, 4);
    assert_at(box->player->at, 0, 0);
}

TEST(a_pit_kills_whatever_his_health)
{
    Sandbox *box = sandbox_open();
    sandbox_drop_at(box, (Spot){START_X, MADE_HEIGHT + 2});
    sandbox_run(box, 19, 0);
    assert_int_equal(box->player->death, DEATH_PIT);
    assert_int_equal(box->progress->health, 4);
    sandbox_run(box, 1, 0);
    assert_at(box->player->at, 0, 0);
}

TEST(platforms_follow_their_track_and_fountains_lift_him)
{
    Sandbox *box = sandbox_open();
    sandbox_fill(box, 0, -5, 6, 1, 8 * DIR_RIGHT);
    cosmo_place_platform(&box->world, (Spot){START_X, START_Y - 5});
    sandbox_run(box, 1, 0);
    sandbox_drop_at(box, (Spot){START_X, START_Y - 6});
    sandbox_run(box, 20, 0);
    assert_at(box->player->at, 5, -6);
    assert_int_equal(cell_at(&box->world, (Spot){START_X, START_Y - 5}), 8 * DIR_RIGHT);

    sandbox_clear(box);
    cosmo_place_fountain(&box->world, (Spot){START_X, FLOOR_ROW}, 6);
    sandbox_run(box, 10, 0);
    assert_at(box->player->at, 0, -5);
}

TEST(the_linear_source_gives_the_original_sequence)
{
    Sandbox *box = sandbox_start("0", false);
    assert_int_equal(draw_linear(&box->world), 346);
    assert_int_equal(draw_linear(&box->world), 130);
    assert_int_equal(draw_linear(&box->world), 10982);
}
