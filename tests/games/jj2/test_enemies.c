#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"

/* Far enough that nothing notices him, and near enough that everything is awake. */
enum { FAR_COLUMN = 8 };

typedef struct {
    Fix left, right, top, bottom;
} Range;

static Range range_over(Fixture *fixture, const Actor *actor, int ticks)
{
    Range range = {actor->x, actor->x, actor->y, actor->y};
    for (int i = 0; i < ticks; i++) {
        enemy_fixture_run(fixture, 1, SAFE);
        range = (Range){int_min(range.left, actor->x), int_max(range.right, actor->x),
                        int_min(range.top, actor->y), int_max(range.bottom, actor->y)};
    }
    return range;
}

static int pixels_moved(Fixture *fixture, const Actor *actor, int ticks)
{
    Fix x = actor->x;
    enemy_fixture_run(fixture, ticks, SAFE);
    return pixels_apart(actor->x, x);
}

static const struct {
    int kind, health, score;
} roll[] = {
    {EVENT_TURTLE, 1, 100},
    {EVENT_XMAS_TURTLE, 1, 100},
    {EVENT_LIZARD, 1, 100},
    {EVENT_XMAS_LIZARD, 1, 100},
    {EVENT_FLYING_LIZARD, 1, 200},
    {EVENT_XMAS_FLYING_LIZARD, 1, 200},
    {EVENT_LAB_RAT, 1, 200},
    {EVENT_SUCKER, 4, 100},
    {EVENT_BALLOON_SUCKER, 1, 200},
    {EVENT_BEE, 1, 200},
    {EVENT_DRAGONFLY, 1, 200},
    {EVENT_HATTER, 3, 200},
    {EVENT_WITCH, 30, 1000},
    {EVENT_TUF_TURTLE, 4, 500},
    {EVENT_DRAGON, 1, 200},
    {EVENT_GHOST, 2, 300},
    {EVENT_SPARK, 1, 100},
    {EVENT_ARCADE_GHOST, 1, 100},
    {EVENT_BAT, 1, 100},
    {EVENT_SKELETON, 3, 200},
    {EVENT_DOG, 3, 200},
    {EVENT_CAT, 3, 200},
    {EVENT_HELMUT, 1, 100},
    {EVENT_DEMON, 2, 100},
    {EVENT_MONKEY, 3, 200},
    {EVENT_STANDING_MONKEY, 3, 200},
    {EVENT_FAT_CHICK, 3, 300},
    {EVENT_FENCER, 3, 400},
    {EVENT_FISH, 1, 100},
    {EVENT_RAVEN, 2, 300},
    {EVENT_TUBE_TURTLE, 2, 200},
    {EVENT_CRAB, 3, 300},
    {EVENT_BUTTERFLY, 1, 10},
    {EVENT_BEE_SWARM, 5, 200},
};

TEST(each_enemy_pays_its_score_on_the_last_of_its_hits)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        Fixture *fixture = enemy_fixture_with(roll[i].kind, 0, FAR_COLUMN, &enemy);
        for (int hit = 0; hit < roll[i].health; hit++) {
            assert_int_equal(fixture->player->inventory.score, 0);
            assert_int_equal(enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1), HIT_TAKEN);
        }
        assert_int_equal(fixture->player->inventory.score, roll[i].score);
    }
}

TEST(each_enemy_costs_a_heart_to_touch)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        Fixture *fixture = enemy_fixture_with(roll[i].kind, 0, FAR_COLUMN, &enemy);
        fixture->player->x = enemy->x;
        enemy_fixture_run(fixture, 2, 0);
        REQUIRE(fixture->player->hearts == FULL_HEARTS - 1, "%s", actor_def(enemy)->name);
    }
}

TEST(each_enemy_is_in_the_line_of_a_standing_shot)
{
    for (size_t i = 0; i < COUNT_OF(roll); i++) {
        Actor *enemy;
        Fixture *fixture = enemy_fixture_with(roll[i].kind, 0, ARENA_MIDDLE - 3, &enemy);
        enemy_fixture_run(fixture, 14, FIRE | SAFE);
        REQUIRE(fixture->player->inventory.score > 0 || enemy->health < roll[i].health, "event %d",
                roll[i].kind);
    }
}

TEST(patrollers_keep_between_a_drop_and_a_stop_event)
{
    static const int kinds[] = {EVENT_TURTLE, EVENT_LIZARD, EVENT_LAB_RAT,    EVENT_SUCKER,
                                EVENT_HATTER, EVENT_DOG,    EVENT_TUF_TURTLE, EVENT_SKELETON,
                                EVENT_HELMUT, EVENT_MONKEY, EVENT_FAT_CHICK,  EVENT_CRAB};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Fixture *fixture = enemy_fixture_open(
            FAR_COLUMN, "solid 29 16 36 16\nevent 30 15 %d\nevent 32 15 14", kinds[i]);
        Actor *enemy = enemy_fixture_await(fixture, kinds[i], 1, 0);
        Range range = range_over(fixture, enemy, 1100);
        int half_width = actor_def(enemy)->body.half_width;
        assert_in_range(fix_round(range.left) - half_width, 29 * TILE - 2, 29 * TILE + 2);
        assert_in_range(fix_round(range.right) + half_width, 32 * TILE - 2, 32 * TILE + 2);
        assert_int_equal(range.top, range.bottom);
    }
}

TEST(a_patroller_climbs_a_slope_and_turns_at_a_wall)
{
    Fixture *fixture = enemy_fixture_open(
        FAR_COLUMN, "slope 31 18 32 19 up\nsolid 33 18 36 19\nsolid 35 14 35 17\n"
                    "event 28 19 14\nevent 30 19 104");
    Actor *lizard = enemy_fixture_await(fixture, EVENT_LIZARD, 1, 0);
    Range range = range_over(fixture, lizard, 700);
    assert_int_equal(pixels_apart(range.top, range.bottom), 2 * TILE);
    assert_in_range(fix_round(range.right), 35 * TILE - 17, 35 * TILE - 14);
    assert_true(range.left < tile_point(30, 0));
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

TEST(a_turtle_turns_inside_its_shell_and_is_harmless_meanwhile)
{
    Actor *turtle;
    Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, FAR_COLUMN, &turtle);
    enemy_fixture_mark(fixture, ARENA_MIDDLE - 1, ARENA_GROUND_ROW, EVENT_ENEMY_STOP, 0);
    RUN_UNTIL(fixture, enemy_fixture_sprite(turtle) == JJ2_SPRITE_TURTLE_PULL_IN, 20, 0);
    fixture->player->x = turtle->x;
    enemy_fixture_run(fixture, 99, 0);
    assert_int_equal(turtle->facing, 1);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 3, 0);
}

TEST(a_turtle_bites_further_than_its_body_reaches)
{
    Actor *turtle;
    Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE - 3, &turtle);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 100, 0);
    assert_int_equal(enemy_fixture_sprite(turtle), JJ2_SPRITE_TURTLE_BITE);
    assert_in_range(pixels_apart(turtle->x, fixture->player->x), 60, 66);
}

TEST(a_turtle_hides_from_a_near_miss_except_on_easy)
{
    for (int difficulty = DIFFICULTY_EASY; difficulty <= DIFFICULTY_NORMAL; difficulty++) {
        Actor *turtle;
        Fixture *fixture = enemy_fixture_with(EVENT_TURTLE, 0, ARENA_MIDDLE + 1, &turtle);
        fixture->state->difficulty = (uint8_t)difficulty;
        enemy_fixture_run(fixture, 1, SAFE);
        enemy_fixture_run(fixture, 1, FIRE | UP | SAFE);
        enemy_fixture_run(fixture, 120, SAFE);
        assert_int_equal(enemy_fixture_sprite(turtle), difficulty == DIFFICULTY_EASY
                                                           ? JJ2_SPRITE_TURTLE_CRAWL
                                                           : JJ2_SPRITE_TURTLE_SHELL_UPRIGHT);
    }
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

TEST(christmas_enemies_leave_christmas_things)
{
    Actor *enemy;
    Fixture *fixture = enemy_fixture_with(EVENT_XMAS_TURTLE, 0, FAR_COLUMN, &enemy);
    enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1);
    assert_int_equal(fixture_count(fixture, KIND_XMAS_SHELL), 1);
    fixture = enemy_fixture_with(EVENT_XMAS_FLYING_LIZARD, 4, FAR_COLUMN, &enemy);
    enemy_fixture_strike(fixture, enemy, HIT_SHOT, 1);
    assert_int_equal(enemy_fixture_sprite(enemy), JJ2_SPRITE_XMAS_LIZARD_STRIDE);
}

TEST(an_enemy_in_another_skin_has_that_skins_voice)
{
    Actor *enemy;
    Fixture *fixture = enemy_fixture_with(EVENT_XMAS_TURTLE, 0, ARENA_MIDDLE - 3, &enemy);
    RUN_UNTIL(fixture, fixture_heard(fixture, JJ2_SOUND_XMAS_TURTLE_NECK_STRETCH), 100, SAFE);
    fixture = enemy_fixture_with(EVENT_CAT, 0, ARENA_MIDDLE - 5, &enemy);
    RUN_UNTIL(fixture, fixture_heard(fixture, JJ2_SOUND_CAT_GROWL), 30, FIRE);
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

TEST(a_flying_lizard_follows_and_drops_bombs)
{
    Actor *lizard;
    Fixture *fixture = enemy_fixture_with(EVENT_FLYING_LIZARD, 6, ARENA_MIDDLE - 8, &lizard);
    enemy_fixture_await(fixture, EVENT_BOMB, 280 + 70, SAFE);
    assert_true(pixels_apart(lizard->x, fixture->player->x) < 100);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 110, 0);
}

TEST(a_shot_flying_lizard_falls_and_leaves_a_rotor_if_it_has_seconds)
{
    for (uint32_t seconds = 0; seconds <= 5; seconds += 5) {
        Actor *lizard;
        Fixture *fixture = enemy_fixture_with(EVENT_FLYING_LIZARD, 2, FAR_COLUMN, &lizard);
        lizard->event |= seconds << EVENT_PARAMS_SHIFT;
        Fix y = lizard->y;
        enemy_fixture_strike(fixture, lizard, HIT_SHOT, 1);
        assert_int_equal(lizard->kind, EVENT_LIZARD);
        assert_int_equal(lizard->y, y);
        assert_int_equal(fixture_count(fixture, EVENT_ROTOR), seconds != 0);
        RUN_UNTIL(fixture, lizard->grounded, 60, 0);
    }
}

TEST(a_lab_rat_lunges_and_then_rests)
{
    Actor *rat;
    Fixture *fixture = enemy_fixture_with(EVENT_LAB_RAT, 0, ARENA_MIDDLE - 5, &rat);
    RUN_UNTIL(fixture, enemy_fixture_sprite(rat) == JJ2_SPRITE_LAB_RAT_LUNGE, 60, SAFE);
    assert_false(rat->grounded);
    assert_int_equal(pixels_moved(fixture, rat, 70), 119);
    for (int i = 0; i < 200; i++) {
        fixture->player->x = rat->x + rat->facing * FIX(100);
        enemy_fixture_run(fixture, 1, SAFE);
        assert_int_not_equal(enemy_fixture_sprite(rat), JJ2_SPRITE_LAB_RAT_LUNGE);
    }
}

TEST(a_sucker_moves_on_half_of_its_steps)
{
    Actor *sucker;
    Fixture *fixture = enemy_fixture_with(EVENT_SUCKER, 0, FAR_COLUMN, &sucker);
    assert_int_equal(pixels_moved(fixture, sucker, 25), 0);
    assert_int_equal(pixels_moved(fixture, sucker, 84), 21);
}

TEST(a_balloon_sucker_circles_then_deflates_into_a_weak_sucker)
{
    Actor *sucker;
    Fixture *fixture = enemy_fixture_with(EVENT_BALLOON_SUCKER, 4, FAR_COLUMN, &sucker);
    Range range = range_over(fixture, sucker, 147);
    assert_int_equal(pixels_apart(range.left, range.right), 20);
    assert_int_equal(pixels_apart(range.top, sucker->home_y), 10);
    enemy_fixture_strike(fixture, sucker, HIT_SHOT, 1);
    assert_int_equal(pixels_moved(fixture, sucker, 39), 101);
    assert_int_equal(sucker->kind, EVENT_SUCKER);
    assert_int_equal(sucker->health, 1);
    RUN_UNTIL(fixture, sucker->grounded, 60, 0);
}

TEST(a_sucker_shot_as_it_deflates_pays_as_a_sucker)
{
    Actor *sucker;
    Fixture *fixture = enemy_fixture_with(EVENT_BALLOON_SUCKER, 4, FAR_COLUMN, &sucker);
    enemy_fixture_strike(fixture, sucker, HIT_SHOT, 1);
    enemy_fixture_strike(fixture, sucker, HIT_SHOT, 1);
    assert_int_equal(fixture->player->inventory.score, 200 + 100);
    assert_null(fixture_find(fixture, EVENT_SUCKER));
}

TEST(a_bee_circles_until_it_goes_for_a_player)
{
    Actor *bee;
    Fixture *fixture = enemy_fixture_with(EVENT_BEE, 2, FAR_COLUMN, &bee);
    enemy_fixture_run(fixture, 441, 0);
    Range range = range_over(fixture, bee, 147);
    assert_in_range(pixels_apart(range.left, range.right), 30, 33);
    fixture->player->x = bee->home_x - FIX(200);
    range = range_over(fixture, bee, 128);
    assert_in_range(pixels_apart(range.left, bee->home_x), 90, 125);
    enemy_fixture_run(fixture, 104, SAFE);
    assert_true(pixels_apart(bee->x, bee->home_x) < 60);
}

TEST(a_dragonfly_darts_at_a_player_and_stops)
{
    Actor *fly;
    Fixture *fixture = enemy_fixture_with(EVENT_DRAGONFLY, 1, ARENA_MIDDLE - 9, &fly);
    assert_true(pixels_moved(fixture, fly, 150) < 15);
    RUN_UNTIL(fixture, fly->xs < FIX(-4), 150, SAFE);
    enemy_fixture_run(fixture, 80, SAFE);
    assert_true(pixels_moved(fixture, fly, 40) < 8);
}

TEST(insects_keep_out_of_water)
{
    static const int kinds[] = {EVENT_BEE, EVENT_DRAGONFLY, EVENT_BEE_SWARM};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE, "water 17\nevent 30 15 %d", kinds[i]);
        Range range = range_over(fixture, enemy_fixture_await(fixture, kinds[i], 1, 0), 320);
        assert_in_range(fix_floor(range.bottom), 16 * TILE, 17 * TILE);
    }
}

TEST(a_swarm_chases_only_near_its_home)
{
    Actor *swarm;
    Fixture *fixture = enemy_fixture_with(EVENT_BEE_SWARM, 1, ARENA_MIDDLE - 5, &swarm);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 200, 0);
    fixture->player->x = tile_centre(FAR_COLUMN);
    RUN_UNTIL(fixture, swarm->x == swarm->home_x, 200, 0);
}

TEST(a_butterfly_turns_and_waits_at_path_markers)
{
    enum { WEST = 4 << 6, NORTH = 6 << 6, RELATIVE = 1 << 9, WAIT_A_SECOND = 1 << 11 };
    Fixture *fixture = enemy_fixture_open(FAR_COLUMN, "# Empty.");
    enemy_fixture_mark(fixture, 28, 15, EVENT_PATH_MARKER, NORTH | WAIT_A_SECOND);
    enemy_fixture_mark(fixture, 28, 13, EVENT_PATH_MARKER, 2 << 6 | RELATIVE | 16);
    Actor *butterfly = jj2_actor_spawn(&fixture->world, EVENT_BUTTERFLY,
                                       EVENT_BUTTERFLY | (WEST | 8) << EVENT_PARAMS_SHIFT,
                                       tile_centre(30), tile_centre(15));
    enemy_fixture_run(fixture, 100, 0);
    assert_int_equal(butterfly->x, tile_centre(28));
    assert_int_equal(butterfly->y, tile_centre(15));
    enemy_fixture_run(fixture, 50, 0);
    assert_int_equal(butterfly->y, tile_centre(13));
    assert_int_equal(butterfly->xs, FIX(4));
}

TEST(a_hatter_turns_and_spits_tea)
{
    Actor *hatter;
    Fixture *fixture = enemy_fixture_with(EVENT_HATTER, 0, ARENA_MIDDLE + 5, &hatter);
    Actor *tea = enemy_fixture_await(fixture, KIND_TEA_JET, 80, 0);
    assert_true(fixture_heard(fixture, JJ2_SOUND_HATTER_SPIT));
    assert_int_equal(tea->xs, FIX(5.1));
    assert_in_range(pixels_apart(tea->x, hatter->x), 42, 48);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 35, 0);
    assert_null(fixture_find(fixture, KIND_TEA_JET));
}

TEST(a_caterpillar_dazes_and_is_dazed_but_never_hurts_or_dies)
{
    Actor *caterpillar;
    Fixture *fixture = enemy_fixture_with(EVENT_CATERPILLAR, 1, ARENA_MIDDLE, &caterpillar);
    Actor *ring = enemy_fixture_await(fixture, KIND_SMOKE_RING, 200, 0);
    assert_true(ring->xs < 0 && ring->ys < 0);
    fixture->player->x = ring->x;
    fixture->player->y = ring->y;
    enemy_fixture_run(fixture, 2, 0);
    assert_in_range(fixture->player->dazed_ticks, 205, 210);
    enemy_fixture_strike(fixture, caterpillar, HIT_TNT, 100);
    enemy_fixture_run(fixture, 270, 0);
    assert_int_equal(enemy_fixture_sprite(caterpillar), JJ2_SPRITE_CATERPILLAR_DAZED);
    assert_true(fixture_count(fixture, KIND_SMOKE_RING) <= 1);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
    RUN_UNTIL(fixture, enemy_fixture_sprite(caterpillar) == JJ2_SPRITE_CATERPILLAR_BLOW, 300, 0);
}

TEST(the_witch_makes_a_frog_of_a_player_and_leaves)
{
    Actor *witch;
    Fixture *fixture = enemy_fixture_with(EVENT_WITCH, 6, ARENA_MIDDLE - 12, &witch);
    enemy_fixture_await(fixture, KIND_SPELL, 150, 0);
    RUN_UNTIL(fixture, fixture->player->form == FORM_FROG, 200, 0);
    RUN_UNTIL(fixture, !fixture_find(fixture, EVENT_WITCH), 200, 0);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
}

TEST(a_beaten_witch_crumbles_harmlessly)
{
    Actor *witch;
    Fixture *fixture = enemy_fixture_with(EVENT_WITCH, 0, FAR_COLUMN, &witch);
    enemy_fixture_strike(fixture, witch, HIT_SHOT, 30);
    assert_int_equal(enemy_fixture_strike(fixture, witch, HIT_ICE, 0), HIT_MISSED);
    fixture->player->x = witch->x;
    RUN_UNTIL(fixture, !fixture_find(fixture, EVENT_WITCH), 200, 0);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
}

TEST(a_dragon_turns_and_breathes_three_flames)
{
    Actor *dragon;
    Fixture *fixture = enemy_fixture_with(EVENT_DRAGON, 0, ARENA_MIDDLE + 6, &dragon);
    assert_true(enemy_fixture_await(fixture, KIND_DRAGON_FLAME, 60, 0)->xs > 0);
    enemy_fixture_run(fixture, 60, 0);
    assert_int_equal(fixture_count(fixture, KIND_DRAGON_FLAME), 3);
    assert_int_equal(dragon->x, dragon->home_x);
}

TEST(monkeys_throw_fruit_as_far_as_the_player)
{
    static const int kinds[] = {EVENT_MONKEY, EVENT_STANDING_MONKEY};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *monkey;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE - 8, &monkey);
        RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 200, 0);
        assert_true(pixels_apart(monkey->x, tile_centre(ARENA_MIDDLE - 8)) > 100);
        assert_int_equal(monkey->x != monkey->home_x, kinds[i] == EVENT_MONKEY);
    }
}

TEST(a_ghost_swoops_to_where_the_player_was_and_goes_home)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE - 5, "event 30 17 106\nsolid 28 12 28 19");
    Actor *ghost = enemy_fixture_await(fixture, EVENT_GHOST, 1, 0);
    RUN_UNTIL(fixture, pixels_apart(ghost->x, fixture->player->x) < 10, 120, SAFE);
    RUN_UNTIL(fixture, ghost->x == ghost->home_x, 150, SAFE);
    Range range = range_over(fixture, ghost, 230);
    assert_true(pixels_apart(range.left, range.right) <= 20);
}

TEST(sparks_come_only_from_behind)
{
    static const int kinds[] = {EVENT_SPARK, EVENT_ARCADE_GHOST};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *spark;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE - 5, &spark);
        assert_int_equal(pixels_moved(fixture, spark, 50), 0);
        enemy_fixture_run(fixture, 1, LEFT);
        RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 100, 0);
    }
}

TEST(a_bat_leaves_its_roost_for_a_near_player_and_returns)
{
    Actor *bat;
    Fixture *fixture = enemy_fixture_with(EVENT_BAT, 3, ARENA_MIDDLE - 4, &bat);
    assert_int_equal(pixels_moved(fixture, bat, 100), 0);
    fixture->player->x = bat->x;
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 150, 0);
    fixture->player->x = tile_centre(FAR_COLUMN);
    RUN_UNTIL(fixture, enemy_fixture_sprite(bat) == JJ2_SPRITE_BAT_HANG, 200, 0);
    assert_int_equal(bat->y, bat->home_y);
}

TEST(a_raven_swoops_over_the_player_and_flies_back)
{
    Actor *raven;
    Fixture *fixture = enemy_fixture_with(EVENT_RAVEN, 4, ARENA_MIDDLE - 6, &raven);
    RUN_UNTIL(fixture, raven->x == fixture->player->x, 110, SAFE);
    assert_int_equal(pixels_apart(raven->y, fixture->player->y), 30);
    RUN_UNTIL(fixture, raven->x == raven->home_x, 200, SAFE);
    assert_int_equal(pixels_moved(fixture, raven, 135), 0);
}

TEST(a_fish_darts_at_a_swimmer_and_stays_under_water)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE - 6, "water 14\nevent 30 18 127");
    Actor *fish = enemy_fixture_await(fixture, EVENT_FISH, 1, 0);
    Range range = range_over(fixture, fish, 260);
    assert_true(range.left < fixture->player->x);
    assert_true(range.top > tile_point(14, 0));
    assert_int_equal(fish->x, fish->home_x);

    fixture = enemy_fixture_with(EVENT_FISH, 2, ARENA_MIDDLE - 6, &fish);
    assert_int_equal(pixels_moved(fixture, fish, 100), 0);
    assert_true(fish->grounded);
}

TEST(a_struck_dog_or_cat_charges_for_a_while)
{
    static const int kinds[] = {EVENT_DOG, EVENT_CAT};
    static const int charged_pixels[] = {270, 330};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *pet;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, FAR_COLUMN, &pet);
        enemy_fixture_strike(fixture, pet, HIT_SHOT, 1);
        assert_int_equal(pixels_moved(fixture, pet, 100), charged_pixels[i]);
        enemy_fixture_run(fixture, 133, SAFE);
        assert_int_equal(pixels_moved(fixture, pet, 50), 43);
    }
}

TEST(helmut_pauses_and_sets_off_the_other_way)
{
    Actor *helmut;
    Fixture *fixture = enemy_fixture_with(EVENT_HELMUT, 0, FAR_COLUMN, &helmut);
    RUN_UNTIL(fixture, enemy_fixture_sprite(helmut) == JJ2_SPRITE_HELMUT_PAUSE, 420, 0);
    assert_int_equal(pixels_moved(fixture, helmut, 80), 0);
    RUN_UNTIL(fixture, helmut->facing > 0, 150, 0);
}

TEST(a_demon_lurks_until_a_player_comes_near)
{
    Actor *demon;
    Fixture *fixture = enemy_fixture_with(EVENT_DEMON, 0, FAR_COLUMN, &demon);
    assert_int_equal(pixels_moved(fixture, demon, 100), 0);
    fixture->player->x = demon->x + FIX(200);
    RUN_UNTIL(fixture, fixture->player->hearts < FULL_HEARTS, 160, 0);
}

TEST(a_fat_chick_turns_to_a_player_and_bumps_him)
{
    Actor *chick;
    Fixture *fixture = enemy_fixture_with(EVENT_FAT_CHICK, 0, FAR_COLUMN, &chick);
    fixture->player->x = chick->x + FIX(50);
    RUN_UNTIL(fixture, enemy_fixture_sprite(chick) == JJ2_SPRITE_FAT_CHICK_HIP_BUMP, 50, SAFE);
    assert_int_equal(chick->facing, 1);
}

TEST(a_fencer_faces_a_player_and_hops_both_ways)
{
    Actor *fencer;
    Fixture *fixture = enemy_fixture_with(EVENT_FENCER, 0, FAR_COLUMN, &fencer);
    int forward = 0;
    int back = 0;
    while (forward == 0 || back == 0) {
        REQUIRE(forward + back < 20, "he only ever goes one way");
        fixture->player->x = fencer->x + FIX(90);
        RUN_UNTIL(fixture, !fencer->grounded, 351, SAFE);
        assert_int_equal(fencer->facing, 1);
        forward += fencer->xs == FIX(1.5);
        back += fencer->xs == FIX(-1);
        enemy_fixture_run(fixture, 50, SAFE);
    }
}
