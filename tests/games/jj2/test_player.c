/* The player's rules that no measured case covers. */
#include "games/jj2/fixture.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

static int32_t highest_over(Fixture *g, uint32_t buttons, int32_t ticks)
{
    Fix start = g->player->y;
    Fix top = start;
    for (int32_t i = 0; i < ticks; i++) {
        fixture_hold(g, buttons, 1);
        top = int_min(top, g->player->y);
    }
    return fix_round(start - top);
}

TEST(a_double_jump_needs_jump_to_have_been_up_for_4_ticks)
{
    for (int32_t up_ticks = 3; up_ticks <= 4; up_ticks++) {
        Fixture *g = fixture_open(FLAT "character spaz\n");
        fixture_hold(g, JUMP, 35);
        fixture_hold(g, 0, up_ticks);
        fixture_hold(g, JUMP, 1);
        assert_int_equal(g->player->ys < 0, up_ticks == 4);
    }
}

TEST(a_fast_fall_meets_a_spring_only_on_landing)
{
    for (int32_t rows_up = 1; rows_up <= 3; rows_up += 2) {
        Fixture *g =
            fixture_open("solid 0 42 255 63\nstart 60 %d\nevent 60 41 spring_red\n", 41 - rows_up);
        while (g->player->ys >= 0) {
            fixture_hold(g, 0, 1);
        }
        assert_int_equal(g->player->y == fixture_find(g, EVENT_RED_SPRING)->y, rows_up == 3);
    }
}

TEST(a_swimmer_glides_to_a_stop)
{
    Fixture *g = fixture_open(FLAT "water 30\n");
    g->player->xs = FIX(2);
    fixture_hold(g, 0, 1);
    assert_int_equal(g->player->xs, FIX(2 * 31.0 / 32));
    fixture_hold(g, 0, 29);
    assert_in_range(g->player->xs, FIX(0.75), FIX(0.78));
    fixture_hold(g, 0, 1);
    assert_int_equal(g->player->xs, 0);
}

TEST(he_stays_curled_up_for_35_ticks_after_a_tube)
{
    Fixture *g = fixture_open(FLAT "event 60 41 tube xs=32\n");
    fixture_hold(g, 0, 1 + 35);
    assert_int_equal(g->player->anim.id, ANIM_TUBE);
    fixture_hold(g, 0, 1);
    assert_int_not_equal(g->player->anim.id, ANIM_TUBE);
}

TEST(a_spring_that_keeps_his_speed_leaves_a_poles_carry_6_more_ticks)
{
    Fixture *g = fixture_open(FLAT "event 60 41 spring_red keep_x=1\n");
    jj2_player_force_speed(g->player, FORCED_POLE, FIX(9), 70);
    fixture_hold(g, 0, 1 + 6);
    assert_true(g->player->ys < 0 && g->player->xs == FIX(9));
    fixture_hold(g, 0, 1);
    assert_true(g->player->xs <= FIX(4));
}

TEST(setting_invulnerability_replaces_it_and_granting_keeps_the_best_of_both)
{
    Player player = {0};
    jj2_grant_invulnerability(&player, INVULNERABILITY_BLINKING, 100);
    jj2_grant_invulnerability(&player, INVULNERABILITY_TRANSIENT, 300);
    assert_true(player.invulnerability == INVULNERABILITY_BLINKING &&
                player.invulnerability_ticks == 300);
    jj2_grant_invulnerability(&player, INVULNERABILITY_SHIELDED, 10);
    assert_true(player.invulnerability == INVULNERABILITY_SHIELDED &&
                player.invulnerability_ticks == 300);
    jj2_set_invulnerability(&player, INVULNERABILITY_TRANSIENT, 5);
    assert_true(player.invulnerability == INVULNERABILITY_TRANSIENT &&
                player.invulnerability_ticks == 5);
    jj2_set_invulnerability(&player, INVULNERABILITY_BLINKING, 0);
    assert_int_equal(player.invulnerability, INVULNERABILITY_NONE);
}

TEST(a_hurt_costs_a_heart_and_then_none_for_three_seconds)
{
    Fixture *g = fixture_open(FLAT);
    assert_true(jj2_hurt_player(&g->world, g->player, 1));
    assert_int_equal(g->player->mode, MODE_HURT);
    fixture_hold(g, 0, 209);
    assert_false(jj2_hurt_player(&g->world, g->player, 1));
    fixture_hold(g, 0, 1);
    assert_true(jj2_hurt_player(&g->world, g->player, 1));
    assert_int_equal(g->player->hearts, 3);
}

TEST(a_shield_pays_for_a_hit_in_seconds)
{
    Fixture *g = fixture_open(FLAT "event 62 41 74\n");
    fixture_hold(g, FIRE, 20);
    assert_int_equal(g->player->shield, SHIELD_FIRE);
    int32_t before = g->player->shield_ticks;
    jj2_hurt_player(&g->world, g->player, 1);
    assert_int_equal(g->player->hearts, FULL_HEARTS);
    assert_int_equal(before - g->player->shield_ticks, SECONDS(5));
    fixture_hold(g, FIRE, 20);
    assert_non_null(fixture_find(g, KIND_SHIELD_SHOT + SHIELD_FIRE));
}

TEST(a_frog_is_slow_until_eva_kisses_it)
{
    Fixture *g = fixture_open(FLAT "event 61 41 222\nevent 75 41 217\n");
    fixture_hold(g, RIGHT | RUN, 20);
    assert_true(g->player->form == FORM_FROG && g->player->mode == MODE_MORPH);
    fixture_hold(g, RIGHT | RUN, 120);
    assert_int_equal(g->player->xs, REFORGED_SPEED(2.4));
    for (int32_t tick = 0; !awaits_kiss(g->player); tick++) {
        assert_in_range(tick, 0, 200);
        fixture_hold(g, RIGHT, 1);
    }
    /* He stays a frog, and stays put, until she has bent all the way down. */
    Fix x = g->player->x;
    fixture_hold(g, RIGHT, KISS_TICKS - 1);
    assert_true(g->player->form == FORM_FROG && g->player->x == x);
    fixture_hold(g, RIGHT, 2);
    assert_true(g->player->form == FORM_RABBIT && g->player->mode == MODE_MORPH);
    fixture_hold(g, RIGHT, MORPH_TICKS + 2);
    assert_true(g->player->mode == MODE_NORMAL && g->player->x > x);
}

TEST(an_instant_morph_keeps_him_moving)
{
    Fixture *g = fixture_open(FLAT);
    fixture_hold(g, RIGHT, 10);
    jj2_morph(&g->world, g->player, FORM_FROG, CHARACTER_JAZZ, MORPH_INSTANTLY);
    assert_true(g->player->mode == MODE_NORMAL && g->player->xs > 0);
}

TEST(a_hook_holds_him_in_place)
{
    Fixture *g = fixture_open(FLAT "event 60 39 hook\n");
    fixture_hold(g, JUMP, 20);
    fixture_hold(g, RIGHT, 30);
    assert_true(g->player->mode == MODE_VINE && g->player->x == tile_centre(60));
    assert_true(highest_over(g, JUMP, 30) > 100);
}

TEST(an_airboard_flies_every_way_until_a_fly_off_event)
{
    Fixture *g = fixture_open(FLAT "event 60 41 airboard\nevents 70 0 70 41 fly_off\n");
    assert_true(highest_over(g, UP, 100) > 250);
    fixture_hold(g, 0, 40);
    assert_int_equal(g->player->ys, 0);
    fixture_hold(g, RIGHT, 300);
    assert_true(g->player->vehicle == VEHICLE_NONE && g->player->grounded);
}

TEST(the_cheshire_cat_carries_him_for_its_seconds_and_comes_back)
{
    Fixture *g = fixture_open(FLAT "event 60 39 112 bits=3\n");
    fixture_hold(g, JUMP, 10);
    assert_int_equal(g->player->vehicle, VEHICLE_CAT);
    assert_true(highest_over(g, UP, 100) > 500);
    fixture_hold(g, 0, 110);
    assert_int_equal(g->player->vehicle, VEHICLE_NONE);
    fixture_hold(g, 0, 800);
    fixture_hold(g, JUMP, 10);
    assert_int_equal(g->player->vehicle, VEHICLE_CAT);
}

TEST(reforged_has_its_own_top_speed_and_climbs_ledges)
{
    Fixture *g = fixture_open(FLAT "rules reforged\n");
    fixture_hold(g, RIGHT | RUN, 100);
    assert_int_equal(g->player->xs, REFORGED_SPEED(9));

    for (int32_t rules = 0; rules < RULES_COUNT; rules++) {
        const char *name = rules == RULES_CLASSIC ? "classic" : "reforged";
        g = fixture_open(FLAT "rules %s\n", name);
        int32_t ledge = 42 * TILE - highest_over(g, JUMP, 60) - 32;
        g = fixture_open(FLAT "rules %s\nsolid 61 %dpx 90 41\n", name, ledge);
        fixture_hold(g, RIGHT, 10);
        fixture_hold(g, RIGHT | JUMP, 45);
        fixture_hold(g, RIGHT, 60);
        assert_int_equal(tile_of(g->player->x) > 61, rules == RULES_REFORGED);
    }
}

TEST(he_walks_through_a_gap_one_tile_high_and_falls_down_one_a_tile_wide)
{
    Fixture *g =
        fixture_open("solid 0 42 69 63\nsolid 71 42 99 63\nsolid 62 30 66 40\nstart 60 41\n");
    fixture_hold(g, RIGHT, 80);
    assert_true(tile_of(g->player->x) > 66);
    g = fixture_open("solid 0 42 69 63\nsolid 71 42 99 63\nstart 70 38\n");
    fixture_hold(g, 0, 80);
    assert_true(tile_of(g->player->y) > 45);
}

TEST(the_hundredth_food_starts_a_sugar_rush_that_kills_by_touch)
{
    Fixture *g = fixture_open(FLAT "event 61 41 141\nevent 66 41 turtle\n");
    g->player->inventory.food = 99;
    fixture_hold(g, RIGHT, 100);
    assert_true(g->player->sugar_rush_ticks > SECONDS(18));
    assert_true(g->player->hearts == FULL_HEARTS && !fixture_find(g, EVENT_TURTLE));
}

TEST(weapons_are_chosen_by_next_by_number_and_on_the_wheel)
{
    Fixture *g = fixture_open(FLAT);
    const uint8_t *weapon = &g->player->inventory.weapon;
    jj2_add_ammo(&g->world, g->player, WEAPON_TNT, 3);
    jj2_add_ammo(&g->world, g->player, WEAPON_ICE, 3);
    fixture_hold(g, WARREN_BUTTON_NEXT, 5);
    assert_int_equal(*weapon, WEAPON_TNT);
    fixture_hold(g, WARREN_BUTTON_NUMBER_1 << WEAPON_RF, 1);
    assert_int_equal(*weapon, WEAPON_TNT);
    fixture_hold(g, WARREN_BUTTON_NUMBER_1, 1);
    assert_int_equal(*weapon, WEAPON_BLASTER);
    fixture_step(g, &(WarrenInput){.buttons = WARREN_BUTTON_WHEEL | RIGHT, .move_x = 127});
    assert_true(*weapon == WEAPON_ICE && g->player->xs == 0);
}
