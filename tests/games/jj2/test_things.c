/* Pickups, containers and machines. */
#include "games/jj2/fixture.h"

static void stomp(Fixture *g)
{
    fixture_hold(g, JUMP, 25);
    fixture_hold(g, DOWN, 70);
}

TEST(pickups_give_their_score_and_effect_once)
{
    Fixture *g =
        fixture_open(FLAT "event 61 41 64\nevent 62 41 45\nevent 63 41 36\nevent 64 41 80\n"
                          "event 65 41 61\nevent 66 41 72\n");
    fixture_hold(g, RIGHT, 80);
    fixture_hold(g, LEFT, 120);
    const Inventory *has = &g->player->inventory;
    assert_int_equal(has->score, 500 + 1000 + 100 + 2000 + 200);
    assert_true(has->gems[1] == 1 && g->player->coins == 5 && has->lives == 4 &&
                has->rapid_fire == 1);
    assert_true(has->ammo[WEAPON_RF] == 3 && has->weapon == WEAPON_RF);
    /* The carrot was of no use, so it is still there. */
    g->player->hearts = 2;
    fixture_hold(g, RIGHT, 140);
    assert_int_equal(g->player->hearts, 3);
}

TEST(a_shot_knocks_a_pickup_loose)
{
    Fixture *g = fixture_open(FLAT "event 60 37 63\n");
    fixture_hold(g, UP | FIRE, 2);
    fixture_hold(g, 0, 200);
    assert_int_equal(g->player->inventory.gems[0], 1);
}

TEST(a_barrel_turns_shots_and_opens_to_a_stomp)
{
    Fixture *g = fixture_open(FLAT "event 62 41 49 bits=%d\n", 2 + (3 << 8));
    fixture_hold(g, FIRE, 60);
    assert_non_null(fixture_find(g, 49));
    g = fixture_open("solid 0 42 255 63\nstart 62 39\nevent 62 41 49 bits=%d\n", 2 + (3 << 8));
    fixture_hold(g, DOWN, 44);
    assert_null(fixture_find(g, 49));
    assert_true(fixture_count(g, 63) == 2 && fixture_count(g, 65) == 3);
}

TEST(a_crate_can_be_stood_on_and_spills_its_extra)
{
    Fixture *g =
        fixture_open("solid 0 42 255 63\nstart 62 38\nevent 62 41 47 bits=%d\n", 44 + (4 << 8));
    fixture_hold(g, 0, 60);
    assert_true(g->player->grounded && g->player->y == fix_from_int(42 * TILE - 30 - 20));
    g = fixture_open(FLAT "event 64 41 47 bits=%d\n", 44 + (4 << 8));
    fixture_hold(g, FIRE, 20);
    assert_true(fixture_count(g, EVENT_CARROT) == 1 && fixture_count(g, 44) == 4);
}

TEST(monitors_power_up_and_change_the_rabbit)
{
    Fixture *g = fixture_open(FLAT "event 62 41 132\nevent 64 41 71\n");
    fixture_hold(g, FIRE, 70);
    const Inventory *has = &g->player->inventory;
    assert_true(has->powered[WEAPON_BOUNCER] && has->ammo[WEAPON_BOUNCER] == 24);
    assert_int_equal(has->character, CHARACTER_SPAZ);
}

TEST(a_switch_crate_opens_the_blocks_of_its_number)
{
    Fixture *g =
        fixture_open("solid 0 42 255 63\nstart 60 39\nevent 60 41 95 bits=3\nsolid 63 30 64 41\n"
                     "events 63 30 63 41 234 bits=3\nevents 64 30 64 41 234 bits=4\n");
    fixture_hold(g, DOWN, 80);
    fixture_hold(g, RIGHT, 80);
    assert_int_equal(tile_of(g->player->x), 63);
}

TEST(a_giant_gem_a_ring_and_a_hidden_gem_all_yield_gems)
{
    Fixture *g = fixture_open(FLAT "event 64 41 67\n");
    fixture_hold(g, FIRE, 15);
    assert_in_range(fixture_count(g, EVENT_RED_GEM), 5, 11);
    g = fixture_open(FLAT "event 61 41 192\n");
    fixture_hold(g, 0, 1);
    assert_int_equal(g->player->inventory.gems[0], 8);
    g = fixture_open(FLAT "event 60 41 189\n");
    stomp(g);
    assert_int_equal(g->player->inventory.gems[0] + fixture_count(g, EVENT_RED_GEM), 1);
}

TEST(a_crumbling_block_goes_only_after_it_is_stood_on)
{
    Fixture *g = fixture_open("solid 0 42 255 42\nstart 55 41\nevents 59 42 70 42 187 bits=1\n");
    fixture_hold(g, 0, 200);
    fixture_hold(g, RIGHT, 45);
    assert_true(g->player->grounded);
    fixture_hold(g, 0, 90);
    assert_true(tile_of(g->player->y) > 42);
}

TEST(a_generator_makes_its_thing_again_after_its_seconds)
{
    Fixture *g = fixture_open(FLAT "event 60 41 216 bits=%d\n", EVENT_RED_GEM + (2 << 8));
    fixture_hold(g, 0, SECONDS(5));
    assert_int_equal(g->player->inventory.gems[0], 3);
}

TEST(a_platform_carries_him_all_the_way_round)
{
    Fixture *g = fixture_open("start 63 28\nevent 60 30 209 bits=%d\n", (4 << 2) + (8 << 8));
    fixture_hold(g, 0, 20);
    Fix leftmost = g->player->x;
    for (int32_t tick = 0; tick < 300; tick++) {
        fixture_hold(g, 0, 1);
        REQUIRE(g->player->grounded, "he fell off at tick %d", tick);
        leftmost = int_min(leftmost, g->player->x);
    }
    assert_int_equal(tile_of(leftmost), 57);
}

TEST(a_bridge_sags_under_him_and_can_be_dashed_across)
{
    const char *level = "solid 0 42 61 63\nsolid 70 42 255 63\nevent 62 42 153 bits=8\n";
    Fixture *g = fixture_open("%sstart 66 40\n", level);
    fixture_hold(g, 0, 150);
    assert_true(g->player->grounded && g->player->y > tile_point(42, 10));
    g = fixture_open("%sstart 50 41\n", level);
    fixture_hold(g, RIGHT | RUN, 120);
    assert_true(tile_of(g->player->x) > 72 && g->player->xs == FIX(16));
}

TEST(a_rope_swings_him_and_he_leaves_it_with_its_speed)
{
    Fixture *g = fixture_open("solid 0 42 255 63\nstart 60 38\nevent 60 35 42\n");
    fixture_hold(g, 0, 30);
    assert_true(g->player->mode == MODE_HELD && g->player->x < tile_centre(58));
    fixture_hold(g, 0, 55);
    fixture_hold(g, JUMP, 1);
    assert_true(g->player->mode == MODE_NORMAL && g->player->xs > FIX(2));
}

TEST(a_shot_pole_falls_across_a_gap)
{
    Fixture *g = fixture_open(
        "solid 0 42 63 63\nsolid 68 42 255 63\nstart 58 41\nevent 63 41 205 bits=18\n");
    fixture_hold(g, RIGHT, 80);
    assert_int_equal(tile_of(g->player->x), 63);
    fixture_hold(g, FIRE, 1);
    fixture_hold(g, 0, 200);
    fixture_hold(g, JUMP, 1);
    fixture_hold(g, RIGHT, 150);
    assert_true(tile_of(g->player->x) > 69 && tile_of(g->player->y) == 41);
}

TEST(a_boulder_waits_for_its_trigger_and_hurts_when_rolling)
{
    Fixture *g =
        fixture_open(FLAT "event 55 40 130 bits=%d\nevent 61 41 21 bits=7\n", 7 + (2 << 8));
    fixture_hold(g, 0, 200);
    assert_int_equal(fixture_find(g, EVENT_BOULDER)->x, tile_centre(55));
    fixture_hold(g, RIGHT, 14);
    fixture_hold(g, 0, 220);
    assert_int_equal(g->player->hearts, 4);
}

TEST(a_coin_warp_takes_only_those_who_can_pay)
{
    Fixture *g =
        fixture_open(FLAT "event 61 41 warp id=1 coins=10\nevent 100 41 warp_target id=1\n");
    g->player->coins = 7;
    fixture_hold(g, RIGHT, 15);
    assert_true(g->player->mode == MODE_NORMAL && g->player->coins_missing == 3);
    g->player->coins = 12;
    fixture_hold(g, 0, 40);
    assert_true(tile_of(g->player->x) == 100 && g->player->coins == 0);
    assert_int_equal(g->player->inventory.gems[0], 2);
}

TEST(areas_set_the_light_the_water_and_the_limits)
{
    Fixture *g = fixture_open(
        FLAT "event 61 41 23 bits=50\nevent 62 41 208 bits=50\nevent 63 41 24 bits=%d\n", 5 << 10);
    fixture_hold(g, RIGHT, 500);
    assert_int_equal(g->player->light, JJ2_FULL_LIGHT / 2);
    assert_int_equal(g->state->water_y, tile_point(50, 0));
    assert_int_equal(tile_of(g->player->x), 67);
}

TEST(actors_wake_near_a_player_and_sleep_again)
{
    Fixture *g = fixture_open(FLAT "event 88 41 spring_red\n");
    assert_null(fixture_find(g, EVENT_RED_SPRING));
    fixture_hold(g, RIGHT, 30);
    assert_non_null(fixture_find(g, EVENT_RED_SPRING));
    fixture_hold(g, LEFT, 120);
    assert_null(fixture_find(g, EVENT_RED_SPRING));
}

TEST(a_full_pool_does_not_stop_play_or_shooting)
{
    Fixture *g = fixture_open(FLAT "events 40 20 80 38 129\n");
    fixture_hold(g, RIGHT | FIRE, 5);
    assert_true(fixture_count(g, EVENT_STEAM) > 200 && fixture_find(g, KIND_SHOT));
}

TEST(a_spring_stands_on_a_one_way_platform)
{
    Fixture *fixture = fixture_open(FLAT "oneway 62 66 38\nevent 64 37 spring_red\n");
    fixture_hold(fixture, 0, 70);
    const Actor *spring = fixture_find(fixture, EVENT_RED_SPRING);
    REQUIRE(spring, "the spring is not awake");
    assert_int_equal(tile_of(spring->y), 37);
}

TEST(no_kind_is_wider_than_the_quick_test_of_reach_allows)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        const ActorDef *def = jj2_actor_defs[kind];
        if (!def) {
            continue;
        }
        Shape shape = def->hitbox.half_width != 0 ? def->hitbox : def->body;
        REQUIRE(int_max(shape.half_width, int_max(shape.above, shape.below)) <
                    ACTOR_REACH_MAX_PIXELS,
                "%s is too large", def->name);
    }
}
