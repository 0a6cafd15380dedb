/* Enemies that fly or swim, against the figures in docs/players/enemies.md. */
#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"

static void assert_at(const Actor *actor, Fix x, Fix y, int slack_pixels)
{
    REQUIRE(pixels_apart(actor->x, x) <= slack_pixels && pixels_apart(actor->y, y) <= slack_pixels,
            "it is off by %d, %d", fix_round(actor->x - x), fix_round(actor->y - y));
}

TEST(a_flying_lizard_wakes_within_128_and_bombs_from_100_aside)
{
    Actor *lizard;
    Fixture *fixture = enemy_fixture_with(EVENT_FLYING_LIZARD, 2, ARENA_MIDDLE - 4, &lizard);
    assert_int_equal(pixels_moved(fixture, lizard, 100), 0);
    fixture->player->x = lizard->x - FIX(100);
    assert_int_equal(ticks_in_sprite(fixture, lizard, JJ2_SPRITE_LIZARD_AIRBORNE_HANG), 1 + 71);
    enemy_fixture_await(fixture, EVENT_BOMB, 70, SAFE);
    fixture->player->x = lizard->x - FIX(300);
    enemy_fixture_run(fixture, 10, SAFE);
    assert_int_equal(lizard->xs, -10 * FIX_ONE / 32);
    const Player standing = *fixture->player;
    for (int tick = 0; tick < 600; tick++) {
        enemy_fixture_run(fixture, 1, SAFE);
        *fixture->player = standing; /* Whatever its bombs do. */
    }
    assert_at(lizard, fixture->player->x + FIX(100), fixture->player->y - FIX(60), 20);
}

TEST(a_flying_lizard_leaves_no_rotor_without_its_flag)
{
    Actor *lizard;
    Fixture *fixture = enemy_fixture_with(EVENT_FLYING_LIZARD, 2, FAR_COLUMN, &lizard);
    lizard->event |= 7 << EVENT_PARAMS_SHIFT;
    enemy_fixture_strike(fixture, lizard, HIT_SHOT, 1);
    assert_null(fixture_find(fixture, EVENT_ROTOR));
}

TEST(a_shot_flying_lizard_falls_and_leaves_a_rotor_of_its_seconds_or_else_four)
{
    enum { LEAVES_ROTOR = 1 << 8 };
    for (uint32_t seconds = 0; seconds <= 7; seconds += 7) {
        Actor *lizard;
        Fixture *fixture = enemy_fixture_with(EVENT_FLYING_LIZARD, 2, FAR_COLUMN, &lizard);
        lizard->event |= (LEAVES_ROTOR | seconds) << EVENT_PARAMS_SHIFT;
        enemy_fixture_strike(fixture, lizard, HIT_SHOT, 1);
        assert_int_equal(lizard->kind, EVENT_LIZARD);
        assert_int_equal(lizard->y, tile_centre(ARENA_GROUND_ROW - 2));
        RUN_UNTIL(fixture, lizard->grounded, 60, 0);
        fixture->player->x = fixture_find(fixture, EVENT_ROTOR)->x;
        fixture->player->y = fixture_find(fixture, EVENT_ROTOR)->y;
        enemy_fixture_run(fixture, 1, SAFE);
        assert_in_range(fixture->player->vehicle_ticks, SECONDS(param_or((int)seconds, 4)) - 1,
                        SECONDS(param_or((int)seconds, 4)) + 1);
    }
}

TEST(a_shot_balloon_sucker_is_pushed_off_for_21_and_falls_as_a_weak_sucker)
{
    Actor *sucker;
    Fixture *fixture = enemy_fixture_with(EVENT_BALLOON_SUCKER, 4, FAR_COLUMN, &sucker);
    Range range = range_over(fixture, sucker, 147);
    assert_int_equal(pixels_apart(range.left, range.right), 20);
    enemy_fixture_strike(fixture, sucker, HIT_SHOT, 1);
    assert_int_equal(pixels_moved(fixture, sucker, 21), 67);
    assert_true(sucker->kind == EVENT_SUCKER && sucker->health == 1);
    enemy_fixture_run(fixture, 1, 0);
    assert_int_equal(sucker->xs, (FIX(3) + 21 * FIX_ONE / 64) * 15 / 16);
    assert_int_equal(sucker->ys, 21 * FIX_ONE / 32 + FIX_ONE / 16);
    RUN_UNTIL(fixture, sucker->grounded, 70, 0);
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

TEST(a_bee_circles_chases_for_141_at_the_difficultys_speed_and_is_home_in_64)
{
    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        Actor *bee;
        Fixture *fixture = enemy_fixture_with(EVENT_BEE, 2, FAR_COLUMN, &bee);
        fixture->state->difficulty = (uint8_t)difficulty;
        Range range = range_over(fixture, bee, 128);
        assert_int_equal(pixels_apart(range.left, range.right), 32);
        fixture->player->x = bee->home_x - FIX(240);
        enemy_fixture_run(fixture, 1 + 16, SAFE);
        assert_int_equal(bee->xs, FIX(-1));
        enemy_fixture_run(fixture, 50, SAFE);
        assert_int_equal(bee->xs, FIX(-2 - difficulty));
        enemy_fixture_run(fixture, 141 - 66 + 63, SAFE);
        assert_int_not_equal(bee->x, bee->home_x);
        enemy_fixture_run(fixture, 1, SAFE);
        assert_int_equal(bee->x, bee->home_x);
    }
}

TEST(a_dragonfly_takes_station_on_its_own_side_unless_it_woke_near)
{
    static const struct {
        int woke_at, side;
    } cases[] = {{110, 1}, {90, -1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Actor *fly;
        Fixture *fixture = enemy_fixture_with(EVENT_DRAGONFLY, 1, FAR_COLUMN, &fly);
        Range range = range_over(fixture, fly, 96);
        assert_int_equal(pixels_apart(range.top, range.bottom), 10);
        Player *player = fixture->player;
        player->x = fly->x - fix_from_int(cases[i].woke_at);
        enemy_fixture_run(fixture, 100, SAFE);
        assert_at(fly, player->x + cases[i].side * FIX(96), player->y - FIX(62), 5);
        range = range_over(fixture, fly, 16);
        assert_int_equal(pixels_apart(range.top, range.bottom), 9);
        player->x += FIX(15);
        assert_int_equal(pixels_moved(fixture, fly, 20), 0);
        player->x += FIX(2);
        assert_int_equal(pixels_moved(fixture, fly, 20), 17);
    }
}

TEST(a_dragonfly_dives_once_at_a_player_who_leaves_and_goes_home_through_walls)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE - 3, "event 30 18 123\nsolid 29 10 29 19");
    Actor *fly = enemy_fixture_await(fixture, EVENT_DRAGONFLY, 1, 0);
    enemy_fixture_run(fixture, 100, SAFE);
    fixture->player->x = fly->home_x - FIX(200);
    enemy_fixture_run(fixture, 1 + 140, SAFE);
    assert_at(fly, fixture->player->x - FIX(84), fixture->player->y + FIX(57), 0);
    assert_int_equal(pixels_moved(fixture, fly, 10), 50);
    enemy_fixture_run(fixture, 50, SAFE);
    assert_int_equal(pixels_moved(fixture, fly, 300), 0);
    assert_int_equal(fly->x, fly->home_x);
}

TEST(insects_keep_out_of_water)
{
    static const int kinds[] = {EVENT_BEE, EVENT_BEE_SWARM};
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

TEST(the_witch_circles_then_hunts_and_casts_after_140_and_every_200)
{
    Actor *witch;
    Fixture *fixture = enemy_fixture_with(EVENT_WITCH, 4, FAR_COLUMN, &witch);
    Range range = range_over(fixture, witch, 256);
    assert_int_equal(pixels_apart(range.left, range.right), 2 * 96);
    assert_int_equal(pixels_apart(range.top, range.bottom), 2 * 64);
    fixture->player->x = witch->x - FIX(340);
    enemy_fixture_run(fixture, 11, SAFE);
    assert_in_range(-witch->xs, FIX(2.66), FIX(2.67));
    assert_in_range(-witch->ys, FIX(1.33), FIX(1.34));
    assert_int_equal(ticks_in_sprite(fixture, witch, JJ2_SPRITE_WITCH_RIDE_BROOM), 130);
    assert_int_equal(pixels_apart(witch->y, fixture->player->y), 96);
    assert_int_equal(pixels_moved(fixture, witch, 40), 0);
    enemy_fixture_run(fixture, 100, SAFE);
    assert_int_equal(ticks_in_sprite(fixture, witch, JJ2_SPRITE_WITCH_RIDE_BROOM), 60);
    assert_int_equal(fixture->player->form, FORM_RABBIT);
    RUN_UNTIL(fixture, fixture->player->form == FORM_FROG, 200, 0);
    RUN_UNTIL(fixture, !fixture_find(fixture, EVENT_WITCH), 200, 0);
    assert_int_equal(fixture->player->hearts, FULL_HEARTS);
}

TEST(the_witch_sinks_no_more_than_96_and_does_not_cast_from_there)
{
    Actor *witch;
    Fixture *fixture = enemy_fixture_with(EVENT_WITCH, 8, ARENA_MIDDLE, &witch);
    Range range = range_over(fixture, witch, 500);
    assert_int_equal(range.bottom, witch->home_y + FIX(96));
    assert_true(fixture->player->form == FORM_RABBIT && !fixture_find(fixture, KIND_SPELL));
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

TEST(a_ghost_lunges_after_281_only_at_a_player_in_its_own_band)
{
    Actor *ghost;
    Fixture *fixture = enemy_fixture_with(EVENT_GHOST, 3, ARENA_MIDDLE - 3, &ghost);
    Range range = range_over(fixture, ghost, 1024);
    assert_int_equal(pixels_apart(range.left, range.right), 32);
    assert_int_equal(pixels_apart(range.top, range.bottom), 32);
    fixture = enemy_fixture_with(EVENT_GHOST, 0, ARENA_MIDDLE - 4, &ghost);
    assert_in_range(ticks_in_sprite(fixture, ghost, JJ2_SPRITE_GHOST_DRIFT), 281, 400);
    ticks_in_sprite(fixture, ghost, JJ2_SPRITE_GHOST_SWOOP_WINDUP);
    assert_int_equal(ticks_in_sprite(fixture, ghost, JJ2_SPRITE_GHOST_SWOOP), 71);
    assert_int_equal(ghost->xs, -71 * FIX_ONE / 16);
    ticks_in_sprite(fixture, ghost, JJ2_SPRITE_GHOST_SWOOP_FINISH);
    enemy_fixture_run(fixture, 64, SAFE);
    assert_int_equal(ghost->x, ghost->home_x);
}

TEST(sparks_come_only_from_behind_and_within_256)
{
    static const int kinds[] = {EVENT_SPARK, EVENT_ARCADE_GHOST};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Actor *spark;
        Fixture *fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE - 7, &spark);
        assert_int_equal(pixels_moved(fixture, spark, 50), 0);
        enemy_fixture_run(fixture, 1, LEFT);
        enemy_fixture_run(fixture, 50, 0);
        assert_int_equal(spark->xs, FIX(-3));
        enemy_fixture_run(fixture, 1, RIGHT);
        assert_int_equal(spark->xs, FIX(-3) * 31 / 32);
        fixture = enemy_fixture_with(kinds[i], 0, ARENA_MIDDLE + 9, &spark);
        assert_int_equal(pixels_moved(fixture, spark, 50), 0);
    }
}

TEST(a_bat_wakes_within_125_follows_within_256_and_returns)
{
    Actor *bat;
    Fixture *fixture = enemy_fixture_with(EVENT_BAT, 3, ARENA_MIDDLE - 3, &bat);
    assert_int_equal(pixels_moved(fixture, bat, 100), 0);
    fixture->player->x = bat->x - FIX(80);
    RUN_UNTIL(fixture, bat->sprite == JJ2_SPRITE_BAT_FLAP, 50, SAFE);
    fixture->player->x = bat->x - FIX(230);
    enemy_fixture_run(fixture, 20, SAFE);
    assert_at(bat, bat->home_x - FIX(30), bat->home_y + FIX(40), 0);
    fixture->player->x = bat->home_x - FIX(250);
    RUN_UNTIL(fixture, bat->sprite == JJ2_SPRITE_BAT_HANG, 100, 0);
    assert_at(bat, bat->home_x, bat->home_y, 0);
}

TEST(a_raven_patrols_64_above_its_perch_and_glides_for_76)
{
    Actor *raven;
    Fixture *fixture = enemy_fixture_with(EVENT_RAVEN, 2, ARENA_MIDDLE - 6, &raven);
    assert_int_equal(pixels_moved(fixture, raven, 100), 0);
    fixture->player->x = raven->x - FIX(170);
    enemy_fixture_run(fixture, 80, SAFE);
    assert_true(raven->xs == -FIX(2.4) && raven->y == raven->home_y - FIX(64));
    assert_in_range(80 + ticks_in_sprite(fixture, raven, JJ2_SPRITE_RAVEN_HOVER), 176, 400);
    assert_true(pixels_apart(raven->x, fixture->player->x) <= 42);
    assert_int_equal(pixels_moved(fixture, raven, 76), 76);
    assert_int_equal(raven->y, raven->home_y - FIX(64 - 38));
    assert_int_equal(pixels_moved(fixture, raven, 10), 50);
}

TEST(a_fish_darts_past_a_swimmer_after_280_and_is_still_out_of_water)
{
    Fixture *fixture = enemy_fixture_open(ARENA_MIDDLE - 4, "water 10\nevent 30 16 127");
    Actor *fish = enemy_fixture_await(fixture, EVENT_FISH, 1, 0);
    enemy_fixture_run(fixture, 256, SAFE);
    assert_at(fish, fish->home_x + FIX(64), fish->home_y - FIX(64), 0);
    assert_int_equal(ticks_in_sprite(fixture, fish, JJ2_SPRITE_FISH_DRIFT), 25);
    int gap = pixels_apart(fish->x, fixture->player->x);
    assert_in_range(pixels_moved(fixture, fish, 100), gap * 100 / 64 - 1, gap * 100 / 64 + 2);
    enemy_fixture_run(fixture, 64, SAFE);
    assert_int_equal(fish->x, fish->home_x);

    fixture = enemy_fixture_with(EVENT_FISH, 2, ARENA_MIDDLE - 6, &fish);
    enemy_fixture_run(fixture, 400, 0);
    assert_at(fish, fish->home_x, fish->home_y, 0);
}
