/* The original's own recordings reach the places that their player was making for.
 *
 * Some figures were fitted to them, so this guards against change and proves none of those. */
#include "games/jj2/fixture.h"
#include "games/jj2/sim/enemies/kinds.h"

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

TEST(share2_stomps_down_the_shaft_and_drops_through_the_hat)
{
    Fixture *g = fixture_open_level(test_data_path("jj2/shareware/Share2.j2m"), NULL);
    require_in_tiles(g, 515, (Box){50, 52, 50, 53}, "at the foot of the shaft");
    assert_true(g->player->coins >= 2);
    require_in_tiles(g, 898, (Box){79, 52, 79, 53}, "at the right-hand wall");
    require_in_tiles(g, 1000, (Box){72, 51, 74, 51}, "on the hat");
    play_to(g, 1200);
    assert_int_equal(g->player->inventory.weapon, WEAPON_TOASTER);
}

TEST(share3_beats_the_witch_climbs_by_the_springs_and_stomps_down_both_shafts)
{
    Fixture *g = fixture_open_level(test_data_path("jj2/shareware/Share3.j2m"), NULL);
    play_to(g, 1725);
    assert_true(fixture_find(g, EVENT_WITCH)->health > 0);
    require_in_tiles(g, 2200, (Box){2, 26, 3, 26}, "at rest in the corner");
    assert_true(g->player->form == FORM_RABBIT && !fixture_find(g, EVENT_WITCH));
    require_in_tiles(g, 3900, (Box){52, 7, 58, 10}, "on top of the level");
    require_in_tiles(g, 6900, (Box){22, 60, 23, 60}, "under the second shaft");
    assert_int_equal(g->player->hearts, FULL_HEARTS);
}
