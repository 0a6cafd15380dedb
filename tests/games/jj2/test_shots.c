/* How shots fly, against the figures in docs/players/enemies.md. */
#include "games/jj2/enemy_fixture.h"

#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/actors/shots.h"

typedef struct {
    Actor first, last; /* After its first move, and before its last. */
    int ticks;         /* In which it moved. */
} Flight;

static Fixture *open_range(const char *more)
{
    return fixture_open(FLAT "%s", more);
}

static Actor *launch(Fixture *fixture, int32_t preset, int32_t angle, Fix inherited_speed)
{
    Player *player = fixture->player;
    Muzzle muzzle = {player->x, player->y - FIX(64), 1, angle, inherited_speed, player};
    return jj2_launch(&fixture->world, &muzzle, preset, 0);
}

static Flight follow(Fixture *fixture, const Actor *shot)
{
    fixture_hold(fixture, 0, 2 - shot->pose_ticks);
    Flight flight = {.first = *shot, .ticks = 1};
    for (; fixture->state->pool.count > 0 && actor_is_shot(shot); flight.ticks++) {
        flight.last = *shot;
        fixture_hold(fixture, 0, 1);
    }
    return flight;
}

TEST(each_shot_has_its_speeds_and_its_life)
{
    static const struct {
        int32_t preset;
        Fix first, last;
        int ticks;
    } shots[] = {
        {KIND_SHOT + WEAPON_BLASTER, FIX(6.125), FIX(10), 35},
        {KIND_POWERED_SHOT + WEAPON_BLASTER, FIX(7.1875), FIX(10), 30},
        {KIND_SHOT + WEAPON_ICE, FIX(6.125), FIX(10), 35},
        {KIND_POWERED_SHOT + WEAPON_ICE, FIX(7.1875), FIX(7 + 29 * 0.1875), 30},
        {KIND_SHOT + WEAPON_BOUNCER, FIX(5.25), FIX(8), 105},
        {KIND_POWERED_SHOT + WEAPON_BOUNCER, FIX(5.25), FIX(6), 105},
        {KIND_SHOT + WEAPON_SEEKER, FIX(2), FIX(2), 140},
        {KIND_POWERED_SHOT + WEAPON_SEEKER, FIX(1.5), FIX(1.5), 140},
        {KIND_SHOT + WEAPON_RF, FIX(1.1875), FIX(1 + 39 * 0.1875), 40},
        {KIND_POWERED_SHOT + WEAPON_RF, FIX(1.6875), FIX(1.5 + 34 * 0.1875), 35},
        {KIND_SHIELD_SHOT + SHIELD_LIGHTNING, FIX(2.125), FIX(2 + 45 * 0.125), 46},
    };
    for (size_t i = 0; i < COUNT_OF(shots); i++) {
        Fixture *fixture = open_range("");
        Flight flight = follow(fixture, launch(fixture, shots[i].preset, 0, 0));
        REQUIRE(flight.first.xs == shots[i].first && flight.last.xs == shots[i].last &&
                    flight.ticks == shots[i].ticks,
                "preset %d: from %d to %d in %d", shots[i].preset, flight.first.xs, flight.last.xs,
                flight.ticks);
    }
}

static int blaster_range(Fix inherited_speed)
{
    Fixture *fixture = open_range("");
    Actor last = follow(fixture, launch(fixture, KIND_SHOT, 0, inherited_speed)).last;
    Fix carried = int_approach(last.memory[SHOT_CARRIED_SPEED], 0, FIX(0.125));
    return pixels_apart(last.x + last.xs + carried, fixture->player->x);
}

TEST(a_blaster_shot_goes_288_and_takes_up_to_8_of_his_speed_which_fades)
{
    assert_int_equal(blaster_range(0), 288);
    assert_int_equal(blaster_range(FIX(4)), 288 + 62);
    assert_int_equal(blaster_range(FIX(-4)), 288 - 62);
    assert_int_equal(blaster_range(FIX(16)), 288 + 201);
}

TEST(the_seeker_keeps_his_speed_and_rf_takes_it_all)
{
    Fixture *fixture = open_range("");
    Flight flight = follow(fixture, launch(fixture, KIND_SHOT + WEAPON_SEEKER, 0, FIX(-3)));
    assert_int_equal(flight.last.x - flight.first.x, 138 * FIX(2 - 3));
    assert_int_equal(launch(fixture, KIND_SHOT + WEAPON_RF, 0, FIX(16))->xs, FIX(17));
}

TEST(fired_upwards_a_shot_stands_upright_and_lives_two_thirds_as_long)
{
    Fixture *fixture = open_range("");
    fixture_hold(fixture, UP | FIRE, 1);
    Flight flight = follow(fixture, fixture_find(fixture, KIND_SHOT));
    assert_true(flight.last.xs == 0 && flight.last.ys == FIX(-6 - 22 * 0.125));
    assert_int_equal(flight.last.sprite, JJ2_SPRITE_AMMO_BLASTER_SHOT_UPRIGHT_1);
    assert_int_equal(flight.ticks, 23);
}

TEST(a_bouncer_falls_at_up_to_its_limit_and_rebounds_by_its_share)
{
    static const Fix falls[] = {FIX(4), FIX(6)};
    static const Fix rises[] = {FIX(3.5), FIX(6.75)};
    for (int powered = 0; powered < 2; powered++) {
        Fixture *fixture = open_range("");
        int32_t first = powered ? KIND_POWERED_SHOT : KIND_SHOT;
        Actor *shot = launch(fixture, first + WEAPON_BOUNCER, 0, 0);
        shot->y -= FIX(32);
        RUN_UNTIL(fixture, shot->ys == falls[powered], 30, 0);
        RUN_UNTIL(fixture, shot->ys < 0, 30, 0);
        assert_int_equal(shot->ys, -rises[powered]);
    }
}

TEST(a_wall_turns_a_bouncer_back_and_it_ends_after_16_bounces)
{
    Fixture *fixture = open_range("solid 59 30 59 41\nsolid 61 30 61 41");
    Actor *shot = launch(fixture, KIND_SHOT + WEAPON_BOUNCER, 0, 0);
    RUN_UNTIL(fixture, shot->xs < 0, 5, 0);
    assert_int_equal(shot->xa, FIX(-0.25));
    Flight flight = follow(fixture, shot);
    assert_true(flight.last.memory[SHOT_BOUNCES] == 15 && flight.ticks < 90);
}

TEST(a_seeker_settles_at_a_seventh_of_its_pull_but_only_on_a_target_in_clear_sight)
{
    Fixture *fixture = open_range("event 65 39 127");
    Actor *shot = launch(fixture, KIND_SHOT + WEAPON_SEEKER, 0, 0);
    shot->y = tile_centre(39);
    fixture_hold(fixture, 0, 10);
    assert_in_range(shot->xs, FIX(24.0 / 7) - 2, FIX(24.0 / 7));
    fixture = open_range("event 65 39 127\nsolid 63 30 63 41");
    shot = launch(fixture, KIND_SHOT + WEAPON_SEEKER, 0, 0);
    fixture_hold(fixture, 0, 10);
    assert_int_equal(shot->xs, FIX(2));
}

TEST(a_flame_slows_drifts_and_reaches_further_with_rapid_fire)
{
    Fixture *fixture = open_range("");
    uint32_t drifts = 0;
    for (int i = 0; i < 40; i++) {
        Actor *flame = launch(fixture, KIND_SHOT + WEAPON_TOASTER, 0, 0);
        assert_true(flame->xs == FIX(2) && flame->xa == -FIX_ONE / 64);
        drifts |= 1U << (flame->ya / (FIX_ONE / 64) + 1);
    }
    assert_int_equal(drifts, 0xF);
    fixture->player->inventory.rapid_fire = MAX_RAPID_FIRE;
    assert_int_equal(launch(fixture, KIND_SHOT + WEAPON_TOASTER, 0, 0)->xs, FIX((99 - 6) / 32.0));
}

TEST(blaster_ice_and_rf_shots_ricochet_at_full_speed_up_to_8_times)
{
    static const Weapon weapons[] = {WEAPON_BLASTER, WEAPON_ICE, WEAPON_RF};
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        for (int before = 7; before <= 8; before++) {
            Fixture *fixture = open_range("solid 62 30 62 41\nevents 62 30 62 41 9");
            Actor *shot = launch(fixture, KIND_SHOT + (int32_t)weapons[i], 0, 0);
            shot->memory[SHOT_RICOCHETS] = before;
            shot->memory[SHOT_TICKS_SINCE_RICOCHET] = 8;
            Actor start = *shot;
            RUN_UNTIL(fixture, fixture->state->pool.count == 0 || shot->xs < 0, 30, 0);
            assert_int_equal(fixture->state->pool.count, before < 8);
            if (before < 8) {
                assert_int_equal(shot->xs, -start.xs - start.xa * (shot->pose_ticks - 1));
                assert_int_equal(shot->xa, -start.xa);
            }
        }
    }
}

TEST(the_damage_of_tnt_falls_with_the_square_of_the_distance)
{
    Fixture *fixture = open_range("");
    Actor *tnt = launch(fixture, KIND_SHOT + WEAPON_TNT, 0, 0);
    static const int32_t pixels[] = {0, 48, 96, 97};
    static const int32_t damage[] = {5, 4, 1, 0};
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        Actor *witch = jj2_actor_spawn(&fixture->world, EVENT_WITCH, 0,
                                       tnt->x + fix_from_int(pixels[i]), tnt->y);
        jj2_hit_all_near(&fixture->world, tnt, 96, &(Hit){.kind = HIT_TNT, .damage = 5});
        assert_int_equal(30 - witch->health, damage[i]);
    }
}

TEST(ice_thaws_a_frozen_enemy_but_a_powered_round_does_not_undo_itself)
{
    for (int powered = 0; powered < 2; powered++) {
        Fixture *fixture = open_range("weapon freezer\nevent 62 41 tube_turtle");
        const Actor *turtle = fixture_find(fixture, EVENT_TUBE_TURTLE);
        fixture->player->inventory.powered[WEAPON_ICE] = powered;
        fixture_hold(fixture, FIRE, 1);
        RUN_UNTIL(fixture, fixture->state->pool.count == 1, 10, 0);
        assert_int_equal(turtle->frozen_ticks, powered ? 254 : 200);
        fixture->player->inventory.powered[WEAPON_ICE] = false;
        fixture_hold(fixture, FIRE, 10);
        assert_true(turtle->frozen_ticks == 0 && turtle->health == 2);
    }
}

TEST(taps_fire_as_fast_as_they_come)
{
    Fixture *fixture = open_range("weapon seeker");
    for (int i = 0; i < 10; i++) {
        fixture_hold(fixture, FIRE, 1);
        fixture_hold(fixture, 0, 1);
    }
    assert_int_equal(fixture_count(fixture, KIND_SHOT + WEAPON_SEEKER), 10);
}

TEST(a_shot_flies_by_its_presets_figures_and_a_powered_one_has_its_own)
{
    Fixture *fixture = open_range("");
    Actor *preset = jj2_edit_preset(fixture->state, KIND_POWERED_SHOT + WEAPON_BLASTER);
    preset->xs = FIX(1);
    preset->xa = 0;
    preset->life_ticks = 9;
    assert_int_equal(follow(fixture, launch(fixture, KIND_SHOT, 0, 0)).ticks, 35);
    fixture->player->inventory.powered[WEAPON_BLASTER] = true;
    fixture_hold(fixture, FIRE, 1);
    Flight flight = follow(fixture, fixture_find(fixture, KIND_SHOT));
    assert_true(flight.last.xs == FIX(1) && flight.ticks == 9);
}

TEST(the_reforged_rules_keep_their_own_shots)
{
    Fixture *fixture = open_range("");
    fixture->state->rule_set = RULES_REFORGED;
    fixture_hold(fixture, 0, 1);
    Flight flight = follow(fixture, launch(fixture, KIND_SHOT, 0, FIX(-4)));
    assert_int_equal(flight.ticks, 26);
    assert_int_equal(flight.last.x - flight.first.x, 24 * FIX(10.3));
}
