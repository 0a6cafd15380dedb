/* The original's own recordings reach the places that their player was making for. */
#include "games/jj2/fixture.h"

static void play_to(Fixture *g, uint32_t tick)
{
    while (g->state->tick < tick) {
        fixture_step(g, &g->session->source.inputs[g->state->tick]);
    }
}

static void require_in_tiles(Fixture *g, uint32_t tick, Box tiles, const char *place)
{
    play_to(g, tick);
    int32_t column = tile_of(g->player->x);
    int32_t row = tile_of(g->player->y);
    REQUIRE(boxes_overlap(tiles, (Box){column, row, column, row}),
            "at tick %u he is at %d,%d, not %s", tick, column, row, place);
}

TEST(share1_keeps_to_its_route_to_the_end_unhurt)
{
    Fixture *g = fixture_open_level(test_data_path("jj2/shareware/Share1.j2m"), NULL);
    require_in_tiles(g, 720, (Box){60, 48, 83, 52}, "in the hidden room");
    require_in_tiles(g, 1300, (Box){98, 30, 113, 43}, "in the long tube");
    require_in_tiles(g, 2050, (Box){47, 30, 48, 31}, "under the stomp blocks");
    require_in_tiles(g, 2700, (Box){66, 12, 73, 17}, "by the barrel");
    play_to(g, 4500);
    assert_int_not_equal(g->state->overlay.switches, 0);
    require_in_tiles(g, 6179, (Box){150, 34, 153, 36}, "past the last belt");
    assert_int_equal(g->player->hearts, FULL_HEARTS);
}

TEST(share2_takes_the_coins_and_stomps_down_the_shaft)
{
    Fixture *g = fixture_open_level(test_data_path("jj2/shareware/Share2.j2m"), NULL);
    require_in_tiles(g, 515, (Box){50, 52, 50, 53}, "at the foot of the shaft");
    assert_true(g->player->coins >= 2);
}

TEST(share3_dodges_the_witch)
{
    Fixture *g = fixture_open_level(test_data_path("jj2/shareware/Share3.j2m"), NULL);
    play_to(g, 1100);
    assert_true(g->player->form == FORM_RABBIT && g->player->hearts == FULL_HEARTS);
}
