/* Enemies on foot, against the figures in docs/players/enemies.md. */
#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"

TEST(each_walker_has_its_speed_and_keeps_the_levels_time)
{
    static const struct {
        int kind, pixels_in_100_ticks;
    } walkers[] = {{EVENT_TURTLE, 100},
                   {EVENT_LAB_RAT, 100},
                   {EVENT_LIZARD, 100},
                   {EVENT_HATTER, 76},
                   {EVENT_HELMUT, 91}};
    for (size_t i = 0; i < COUNT_OF(walkers); i++) {
        Actor *walker;
        Fixture *fixture = enemy_fixture_with(walkers[i].kind, 0, FAR_COLUMN, &walker);
        assert_int_equal(pixels_moved(fixture, walker, 100), walkers[i].pixels_in_100_ticks);
        assert_int_equal(walker->frame, fixture->state->tick / 8);
    }
}

TEST(walkers_turn_where_their_front_meets_a_drop_or_a_wall)
{
    static const int kinds[] = {EVENT_TURTLE,     EVENT_LIZARD, EVENT_LAB_RAT, EVENT_SUCKER,
                                EVENT_SKELETON,   EVENT_HELMUT, EVENT_MONKEY,  EVENT_FAT_CHICK,
                                EVENT_TUF_TURTLE, EVENT_CRAB};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Fixture *fixture = enemy_fixture_open(
            FAR_COLUMN, "solid 29 16 36 16\nevent 30 15 %d\nsolid 32 15 32 15", kinds[i]);
        Actor *enemy = enemy_fixture_await(fixture, kinds[i], 1, 0);
        int front = fix_floor(enemy->x) - actor_hitbox(enemy).left;
        Range range = range_over(fixture, enemy, 1100);
        /* These two look for a drop from a point of their own. */
        int ahead = kinds[i] == EVENT_TURTLE || kinds[i] == EVENT_LAB_RAT ? 21 : front;
        assert_in_range(fix_round(range.left) - ahead, 29 * TILE - 2, 29 * TILE + 2);
        assert_in_range(fix_round(range.right) + front, 32 * TILE - 2, 32 * TILE + 2);
        assert_int_equal(range.top, range.bottom);
    }
}

TEST(each_walker_looks_its_own_distance_ahead_for_the_stop_event)
{
    static const struct {
        int kind, pixels;
    } walkers[] = {{EVENT_TURTLE, 21},
                   {EVENT_LAB_RAT, 21},
                   {EVENT_HATTER, 31},
                   {EVENT_HELMUT, 13},
                   {EVENT_DOG, 34}};
    for (size_t i = 0; i < COUNT_OF(walkers); i++) {
        Fixture *fixture =
            enemy_fixture_open(FAR_COLUMN, "event 30 19 %d\nevent 33 19 14", walkers[i].kind);
        Range range = range_over(fixture, enemy_fixture_await(fixture, walkers[i].kind, 1, 0), 200);
        assert_int_equal(fix_floor(range.right) + walkers[i].pixels, 33 * TILE - 1);
    }
}

TEST(the_lizard_and_the_sucker_pass_the_stop_event_as_does_helmut_left_of_home)
{
    static const int kinds[] = {EVENT_LIZARD, EVENT_SUCKER, EVENT_HELMUT};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *walker;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, FAR_COLUMN, &walker);
        enemy_fixture_mark(fixture, ARENA_MIDDLE - 1, ARENA_GROUND_ROW, EVENT_ENEMY_STOP, 0);
        assert_true(pixels_moved(fixture, walker, 300) > 2 * TILE);
    }
}

TEST(a_walker_turns_at_a_slope_and_falls_at_an_eighth)
{
    Fixture *fixture = enemy_fixture_open(FAR_COLUMN, "slope 32 18 33 19 up\nevent 30 12 104");
    Actor *lizard = enemy_fixture_await(fixture, EVENT_LIZARD, 1, 0);
    enemy_fixture_run(fixture, 16, 0);
    assert_int_equal(lizard->ys, FIX(0.125) * (int32_t)fixture->state->tick);
    RUN_UNTIL(fixture, lizard->grounded, 60, 0);
    Range range = range_over(fixture, lizard, 200);
    assert_int_equal(range.top, range.bottom);
    assert_in_range(fix_round(range.right), 32 * TILE - 2, 32 * TILE + 2);
}

TEST(a_patroller_with_no_room_stands_still)
{
    Fixture *fixture =
        enemy_fixture_open(FAR_COLUMN, "solid 29 18 29 19\nsolid 31 18 31 19\nevent 30 19 116");
    Actor *dog = enemy_fixture_await(fixture, EVENT_DOG, 1, 0);
    int8_t facing = dog->facing;
    enemy_fixture_run(fixture, 1, 0);
    assert_int_equal(dog->facing, facing);
    assert_int_equal(pixels_moved(fixture, dog, 50), 0);
}

TEST(a_turtle_turns_inside_its_shell_where_shots_bounce_off)
{
    Actor *turtle;
    Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, FAR_COLUMN, &turtle);
    enemy_fixture_mark(fixture, ARENA_MIDDLE - 2, ARENA_GROUND_ROW, EVENT_ENEMY_STOP, 0);
    RUN_UNTIL(fixture, turtle->sprite == JJ2_SPRITE_TURTLE_PULL_IN, 40, 0);
    assert_int_equal(enemy_fixture_strike(fixture, turtle, HIT_SHOT, 1), HIT_DEFLECTED);
    /* It was on the fourth frame of its walk, so four of the seven are left. */
    assert_int_equal(fixture->state->tick / 8, 3);
    assert_int_equal(ticks_in_sprite(fixture, turtle, JJ2_SPRITE_TURTLE_PULL_IN), 4 * 8);
    assert_int_equal(turtle->facing, 1);
    assert_int_equal(ticks_in_sprite(fixture, turtle, JJ2_SPRITE_TURTLE_COME_OUT), 47);
}

TEST(a_turtle_bites_a_player_ahead_within_80_once_it_has_walked_for_70)
{
    Actor *turtle;
    Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE - 6, &turtle);
    RUN_UNTIL(fixture, turtle->sprite == JJ2_SPRITE_TURTLE_BITE, 120, 0);
    assert_int_equal(pixels_apart(turtle->x, fixture->player->x), 79);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 50, 0);
    fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE - 3, &turtle);
    assert_int_equal(ticks_in_sprite(fixture, turtle, JJ2_SPRITE_TURTLE_CRAWL), 71);
    fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE + 1, &turtle);
    assert_int_equal(pixels_moved(fixture, turtle, 100), 100);
}

TEST(a_turtle_hides_from_a_player_who_fires_until_he_is_150_away)
{
    Actor *turtle;
    Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE - 6, &turtle);
    enemy_fixture_run(fixture, 75, 0);
    enemy_fixture_run(fixture, 1, FIRE | UP);
    assert_int_equal(ticks_in_sprite(fixture, turtle, JJ2_SPRITE_TURTLE_PULL_IN), 7 * 4);
    fixture->player->x = turtle->x - FIX(148);
    enemy_fixture_run(fixture, 300, 0);
    assert_int_equal(enemy_fixture_strike(fixture, turtle, HIT_SHOT, 1), HIT_DEFLECTED);
    fixture->player->x = turtle->x - FIX(151);
    assert_int_equal(ticks_in_sprite(fixture, turtle, JJ2_SPRITE_TURTLE_SHELL_UPRIGHT), 1);
}

TEST(a_shot_turtle_leaves_a_shell_that_kills_what_it_slides_into)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE - 4, "event 30 19 117\nevent 34 19 103");
    enemy_fixture_await(fixture, EVENT_SHELL, 30, FIRE);
    RUN_UNTIL(fixture, !fixture_find(fixture, EVENT_DRAGON), 60, SAFE);
    assert_int_equal(fixture->player->inventory.score, 100 + 200);
}

TEST(a_shell_is_harmless_rebounds_and_burns)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE, "event 30 19 41\nsolid 32 18 32 19");
    Actor *shell = enemy_fixture_await(fixture, EVENT_SHELL, 1, 0);
    enemy_fixture_strike(fixture, shell, HIT_SHOT, 1);
    assert_int_equal(fix_round(shell->xs), 6);
    RUN_UNTIL(fixture, shell->xs < 0, 20, 0);
    assert_int_equal(fix_round(shell->xs), -3);
    enemy_fixture_run(fixture, 60, 0);
    assert_int_equal(shell->xs, 0);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
    enemy_fixture_strike(fixture, shell, HIT_FIRE, 1);
    assert_null(fixture_find(fixture, EVENT_SHELL));
}

TEST(fire_ice_and_special_moves_destroy_a_turtle_with_its_shell)
{
    static const HitKind blows[] = {HIT_FIRE, HIT_ICE, HIT_SPECIAL_MOVE};
    for (size_t i = 0; i < COUNT_OF(blows); i++) {
        Actor *turtle;
        Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, FAR_COLUMN, &turtle);
        enemy_fixture_strike(fixture, turtle, blows[i], blows[i] != HIT_ICE);
        if (blows[i] == HIT_ICE) {
            enemy_fixture_strike(fixture, turtle, HIT_SHOT, 1);
        }
        assert_null(fixture_find(fixture, EVENT_SHELL));
        assert_int_equal(fixture->player->inventory.score, 200);
    }
}

TEST(a_tube_turtle_drifts_on_water_and_lies_still_on_land)
{
    Fixture *fixture = enemy_fixture_open(FAR_COLUMN, "water 16\nevent 30 12 191");
    Actor *turtle = enemy_fixture_await(fixture, EVENT_TUBE_TURTLE, 1, 0);
    enemy_fixture_run(fixture, 60, 0);
    Range range = range_over(fixture, turtle, 367);
    assert_int_equal(range.top, tile_point(16, -16));
    assert_int_equal(range.bottom, range.top);
    assert_in_range(pixels_apart(range.left, range.right), 95, 105);
    fixture = enemy_fixture_with(EVENT_TUBE_TURTLE, 0, FAR_COLUMN, &turtle);
    assert_int_equal(pixels_moved(fixture, turtle, 100), 0);
}

TEST(a_sucker_moves_on_half_of_its_steps)
{
    Actor *sucker;
    Fixture *fixture = enemy_fixture_with(EVENT_SUCKER, 0, FAR_COLUMN, &sucker);
    assert_int_equal(pixels_moved(fixture, sucker, 25), 0);
    assert_int_equal(pixels_moved(fixture, sucker, 84), 21);
}

TEST(helmut_pauses_and_sets_off_the_other_way)
{
    Actor *helmut;
    Fixture *fixture = enemy_fixture_with(EVENT_HELMUT, 0, FAR_COLUMN, &helmut);
    RUN_UNTIL(fixture, enemy_fixture_sprite(helmut) == JJ2_SPRITE_HELMUT_PAUSE, 420, 0);
    assert_int_equal(pixels_moved(fixture, helmut, 80), 0);
    RUN_UNTIL(fixture, helmut->facing > 0, 150, 0);
}

TEST(monkeys_throw_fruit_as_far_as_the_player)
{
    static const int kinds[] = {EVENT_MONKEY, EVENT_STANDING_MONKEY};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *monkey;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE - 7, &monkey);
        RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 200, 0);
        assert_true(pixels_apart(monkey->x, tile_centre(ARENA_MIDDLE - 7)) > 100);
        assert_int_equal(monkey->x != monkey->home_x, kinds[i] == EVENT_MONKEY);
    }
}

TEST(a_monkey_with_nobody_in_sight_stands_for_70_after_280)
{
    Fixture *fixture = enemy_fixture_open(FAR_COLUMN, "event 30 19 124");
    Actor *monkey = enemy_fixture_await(fixture, EVENT_MONKEY, 1, 0);
    assert_int_equal(ticks_in_sprite(fixture, monkey, JJ2_SPRITE_MONKEY_AMBLE), 280);
    assert_int_equal(pixels_moved(fixture, monkey, 70), 0);
    assert_int_equal(pixels_moved(fixture, monkey, 1), 1);
}

TEST(a_lab_rat_leaps_sits_and_walks_on)
{
    Actor *rat;
    Fixture *fixture = enemy_fixture_with(EVENT_LAB_RAT, 0, ARENA_MIDDLE - 5, &rat);
    RUN_UNTIL(fixture, rat->sprite == JJ2_SPRITE_LAB_RAT_LUNGE, 60, SAFE);
    assert_true(rat->xs == FIX(-3) && rat->ys == FIX(-3));
    Fix x = rat->x;
    assert_int_equal(ticks_in_sprite(fixture, rat, JJ2_SPRITE_LAB_RAT_LUNGE), 47);
    assert_int_equal(pixels_apart(rat->x, x), 3 * 47);
    assert_int_equal(ticks_in_sprite(fixture, rat, JJ2_SPRITE_LAB_RAT_PAUSE), 14);
    assert_int_equal(pixels_moved(fixture, rat, 100), 100);
    assert_int_equal(rat->facing, -1);
}

TEST(a_hatter_spits_at_a_player_within_128_and_walks_for_70_between_attacks)
{
    Actor *hatter;
    Fixture *fixture = enemy_fixture_with(EVENT_HATTER, 0, ARENA_MIDDLE - 6, &hatter);
    RUN_UNTIL(fixture, hatter->sprite == JJ2_SPRITE_HATTER_SIP_AND_SPIT, 100, 0);
    assert_int_equal(pixels_apart(hatter->x, fixture->player->x), 127);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 140, 0);
    int spits = 1;
    fixture->player->xs = 0;
    while (hatter->sprite == JJ2_SPRITE_HATTER_SIP_AND_SPIT) {
        fixture->player->x = hatter->x - FIX(100);
        enemy_fixture_run(fixture, 1, SAFE);
        spits += fixture_heard(fixture, JJ2_SOUND_HATTER_SPIT);
    }
    assert_int_equal(spits, 4);
    assert_int_equal(ticks_in_sprite(fixture, hatter, JJ2_SPRITE_HATTER_STROLL), 71);
}

TEST(a_caterpillar_blows_4_to_11_rings_that_daze)
{
    Actor *caterpillar;
    Fixture *fixture = enemy_fixture_with(EVENT_CATERPILLAR, 1, ARENA_MIDDLE, &caterpillar);
    Actor *ring = enemy_fixture_await(fixture, KIND_SMOKE_RING, 31 + 9 * 8 + 2, 0);
    assert_true(ring->xs < 0 && ring->ys < 0);
    fixture->player->x = ring->x;
    fixture->player->y = ring->y;
    enemy_fixture_run(fixture, 2, 0);
    assert_true(fixture->player->dazed_ticks > 0 && fixture->player->hearts == FULL_HEARTS);
    for (int round = 0; round < 10; round++) {
        ticks_in_sprite(fixture, caterpillar, JJ2_SPRITE_CATERPILLAR_BLOW);
        RUN_UNTIL(fixture, caterpillar->sprite == JJ2_SPRITE_CATERPILLAR_BLOW, 31 + 9 * 8 + 2, 0);
        int ticks = ticks_in_sprite(fixture, caterpillar, JJ2_SPRITE_CATERPILLAR_BLOW);
        assert_int_equal(ticks % 36, 0);
        assert_in_range(ticks / 36, 4, 11);
    }
}

TEST(a_struck_caterpillar_is_dazed_for_350_however_often_and_never_frozen)
{
    Actor *caterpillar;
    Fixture *fixture = enemy_fixture_with(EVENT_CATERPILLAR, 1, FAR_COLUMN, &caterpillar);
    enemy_fixture_strike(fixture, caterpillar, HIT_TNT, 100);
    enemy_fixture_run(fixture, 100, 0);
    enemy_fixture_strike(fixture, caterpillar, HIT_ICE, 0);
    assert_int_equal(ticks_in_sprite(fixture, caterpillar, JJ2_SPRITE_CATERPILLAR_DAZED), 250);
    assert_in_range(ticks_in_sprite(fixture, caterpillar, JJ2_SPRITE_CATERPILLAR_SIT), 70, 197);
}

TEST(a_dragon_turns_after_280_and_breathes_two_flames_in_the_second_half)
{
    Actor *dragon;
    Fixture *fixture = enemy_fixture_with(EVENT_DRAGON, 0, ARENA_MIDDLE + 6, &dragon);
    assert_int_equal(ticks_in_sprite(fixture, dragon, JJ2_SPRITE_DRAGON_SIT), 280);
    ticks_in_sprite(fixture, dragon, JJ2_SPRITE_DRAGON_TURN_ROUND);
    assert_int_equal(ticks_in_sprite(fixture, dragon, JJ2_SPRITE_DRAGON_SIT), 141);
    enemy_fixture_run(fixture, 26, 0);
    assert_null(fixture_find(fixture, KIND_DRAGON_FLAME));
    assert_true(enemy_fixture_await(fixture, KIND_DRAGON_FLAME, 1, 0)->xs > 0);
    assert_int_equal(ticks_in_sprite(fixture, dragon, JJ2_SPRITE_DRAGON_BREATHE), 5);
    assert_int_equal(fixture_count(fixture, KIND_DRAGON_FLAME), 2);
    assert_int_equal(ticks_in_sprite(fixture, dragon, JJ2_SPRITE_DRAGON_SIT), 70);
}

TEST(a_struck_dog_or_cat_is_fast_only_with_a_player_ahead_and_until_it_turns)
{
    static const int kinds[] = {EVENT_DOG, EVENT_CAT};
    static const int charged_pixels[] = {135, 165};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *pet;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, FAR_COLUMN, &pet);
        enemy_fixture_mark(fixture, ARENA_MIDDLE - 9, ARENA_GROUND_ROW, EVENT_ENEMY_STOP, 0);
        Jj2Sprite trot = pet->sprite;
        enemy_fixture_strike(fixture, pet, HIT_SHOT, 1);
        assert_int_equal(pixels_moved(fixture, pet, 50), charged_pixels[i]);
        fixture->player->x = pet->x + FIX(200);
        assert_int_equal(pixels_moved(fixture, pet, 50), 43);
        RUN_UNTIL(fixture, pet->facing > 0, 100, 0);
        assert_int_equal(pet->sprite, trot);
        fixture->player->x = pet->x;
        enemy_fixture_run(fixture, 1, SAFE);
        assert_int_not_equal(pet->sprite, trot);
    }
}

TEST(a_demon_lurks_for_140_and_then_charges_a_player_within_256)
{
    Actor *demon;
    Fixture *fixture = enemy_fixture_with(EVENT_DEMON, 0, ARENA_MIDDLE - 9, &demon);
    assert_int_equal(pixels_moved(fixture, demon, 300), 0);
    fixture = enemy_fixture_with(EVENT_DEMON, 0, ARENA_MIDDLE + 3, &demon);
    assert_int_equal(ticks_in_sprite(fixture, demon, JJ2_SPRITE_DEMON_LURK), 141);
    ticks_in_sprite(fixture, demon, JJ2_SPRITE_DEMON_CHARGE_WINDUP);
    assert_int_equal(ticks_in_sprite(fixture, demon, JJ2_SPRITE_DEMON_CHARGE), 140);
    Fix speed = demon->xs;
    enemy_fixture_run(fixture, 1, SAFE);
    assert_int_equal(demon->xs, speed - speed / 8);
}

TEST(a_fat_chick_turns_to_a_player_except_on_easy_and_bumps_after_140)
{
    Actor *chick;
    Fixture *fixture = enemy_fixture_with(EVENT_FAT_CHICK, 0, ARENA_MIDDLE + 2, &chick);
    assert_int_equal(ticks_in_sprite(fixture, chick, JJ2_SPRITE_FAT_CHICK_WADDLE), 141);
    assert_true(pixels_apart(chick->x, fixture->player->x) <= 17);
    fixture = enemy_fixture_with(EVENT_FAT_CHICK, 0, ARENA_MIDDLE + 2, &chick);
    fixture->state->difficulty = DIFFICULTY_EASY;
    enemy_fixture_run(fixture, 10, 0);
    assert_int_equal(chick->facing, -1);
}

TEST(a_fencer_hops_back_from_a_near_player_and_at_one_who_fires)
{
    Actor *fencer;
    Fixture *fixture = enemy_fixture_with(EVENT_FENCER, 0, ARENA_MIDDLE + 4, &fencer);
    assert_int_equal(ticks_in_sprite(fixture, fencer, JJ2_SPRITE_FENCER_GUARD), 141);
    assert_true(fencer->facing == 1 && fencer->xs == FIX(-1) && fencer->ys == FIX(-2));
    assert_int_equal(ticks_in_sprite(fixture, fencer, JJ2_SPRITE_FENCER_LUNGE), 15);
    enemy_fixture_run(fixture, 1, FIRE);
    assert_true(fencer->xs == FIX(2) && fencer->ys == FIX(-5));
    fixture = enemy_fixture_with(EVENT_FENCER, 0, ARENA_MIDDLE + 4, &fencer);
    fixture->state->difficulty = DIFFICULTY_EASY;
    assert_int_equal(pixels_moved(fixture, fencer, 300), 0);
}
