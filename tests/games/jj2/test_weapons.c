#include "games/jj2/fixture.h"

enum { TARGET = EVENT_SPIKED_BALL, TARGET_HEALTH = 8 };

static int32_t shots(const Fixture *g, Weapon weapon)
{
    return fixture_count(g, KIND_SHOT + (int32_t)weapon);
}

static Fixture *fire_once(const char *weapon, bool powered, const char *level)
{
    Fixture *g = fixture_open(FLAT "weapon %s\n%s", weapon, level);
    g->player->inventory.powered[g->player->inventory.weapon] = powered;
    fixture_hold(g, FIRE, 1);
    return g;
}

TEST(each_weapon_fires_its_number_of_shots_and_does_its_damage)
{
    static const struct {
        const char *name;
        int32_t shots[2], damage[2];
    } weapons[WEAPON_COUNT] = {
        {"blaster", {1, 1}, {1, 2}}, {"bouncer", {1, 1}, {1, 2}}, {"freezer", {1, 2}, {0, 0}},
        {"seeker", {1, 1}, {2, 3}},  {"rf", {2, 3}, {4, 6}},      {"toaster", {1, 1}, {1, 1}},
        {"tnt", {1, 1}, {4, 4}},     {"pepper", {2, 2}, {2, 2}},  {"electro", {1, 1}, {4, 4}},
    };
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        for (int32_t powered = 0; powered < 2; powered++) {
            Fixture *g = fire_once(weapons[weapon].name, powered, "event 62 41 215\n");
            int32_t fired = shots(g, weapon);
            fixture_hold(g, 0, 240);
            int32_t damage = TARGET_HEALTH - fixture_find(g, TARGET)->health;
            REQUIRE(fired == weapons[weapon].shots[powered] &&
                        damage == weapons[weapon].damage[powered],
                    "%s, powered %d: %d shots, %d damage", weapons[weapon].name, powered, fired,
                    damage);
        }
    }
}

TEST(rapid_fire_shortens_the_reload_from_35_ticks_to_6)
{
    for (int32_t rapid = 0; rapid <= MAX_RAPID_FIRE; rapid += MAX_RAPID_FIRE) {
        Fixture *g = fixture_open(FLAT "weapon bouncer\n");
        g->player->inventory.rapid_fire = (uint8_t)rapid;
        fixture_hold(g, FIRE, 210);
        assert_int_equal(50 - g->player->inventory.ammo[WEAPON_BOUNCER], rapid ? 35 : 6);
    }
}

TEST(running_out_selects_the_next_weapon_and_loses_the_power_up)
{
    Fixture *g = fixture_open(FLAT "weapon seeker\n");
    g->player->inventory.ammo[WEAPON_SEEKER] = 1;
    g->player->inventory.powered[WEAPON_SEEKER] = true;
    fixture_hold(g, FIRE, 1);
    assert_true(g->player->inventory.weapon == WEAPON_BLASTER &&
                !g->player->inventory.powered[WEAPON_SEEKER]);
}

TEST(a_blaster_shot_glances_off_a_ricochet_wall_and_ends_at_a_plain_one)
{
    Fixture *g = fire_once("blaster", false, "solid 63 38 63 41\nevents 63 38 63 41 9\n");
    fixture_hold(g, 0, 12);
    assert_true(fixture_find(g, KIND_SHOT)->xs < 0);
    g = fire_once("blaster", false, "solid 63 38 63 41\n");
    fixture_hold(g, 0, 12);
    assert_int_equal(shots(g, WEAPON_BLASTER), 0);
}

TEST(a_bouncer_falls_and_rebounds)
{
    Fixture *g = fire_once("bouncer", false, "");
    fixture_hold(g, 0, 20);
    assert_true(fixture_find(g, KIND_SHOT + WEAPON_BOUNCER)->ys < 0);
}

TEST(ice_stops_a_spring_and_fire_frees_the_frozen_kind)
{
    Fixture *g = fire_once("freezer", false, "event 62 41 spring_red\n");
    fixture_hold(g, RIGHT, 60);
    assert_true(g->player->grounded && tile_of(g->player->x) > 62);
    g = fire_once("toaster", false, "event 62 41 spring_green_frozen\n");
    fixture_hold(g, 0, 60);
    fixture_hold(g, RIGHT, 30);
    assert_true(g->player->ys < FIX(-16));
}

TEST(a_seeker_turns_to_an_enemy_out_of_its_line)
{
    Fixture *g = fire_once("seeker", false, "solid 66 38 66 38\nevent 66 37 tube_turtle\n");
    fixture_hold(g, 0, 30);
    assert_true(fixture_find(g, KIND_SHOT + WEAPON_SEEKER)->ys < 0);
}

TEST(the_electro_blaster_passes_through_walls)
{
    Fixture *g = fire_once("electro", false, "solid 61 38 62 41\nevent 64 41 215\n");
    fixture_hold(g, 0, 64);
    assert_int_equal(fixture_find(g, TARGET)->health, TARGET_HEALTH - 4);
}

TEST(the_toaster_only_bubbles_under_water)
{
    Fixture *g = fire_once("toaster", false, "water 30\n");
    assert_int_equal(shots(g, WEAPON_TOASTER), 0);
}

static bool is_solid(const Fixture *g, int32_t column, int32_t row)
{
    return jj2_terrain_blocks(&g->world.terrain,
                              (Box){column * TILE, row * TILE, column * TILE, row * TILE});
}

TEST(each_kind_of_block_gives_way_only_to_its_own_blow)
{
    static const struct {
        const char *weapon, *block;
        bool breaks;
    } cases[] = {
        {"blaster", "185", true},
        {"freezer", "185", false},
        {"blaster", "186", false},
        {"tnt", "186", true},
        {"blaster", "188", false},
        {"blaster", "185 bits=65536", false},
        {"bouncer", "185 bits=65536", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Fixture *g = fixture_open(FLAT "weapon %s\nsolid 62 41 62 41\nevent 62 41 %s\n",
                                  cases[i].weapon, cases[i].block);
        fixture_hold(g, FIRE, 1);
        fixture_hold(g, 0, 100);
        REQUIRE(is_solid(g, 62, 41) != cases[i].breaks, "%s on %s", cases[i].weapon,
                cases[i].block);
    }
    Fixture *g = fixture_open(FLAT "events 59 42 61 42 188\n");
    fixture_hold(g, JUMP, 20);
    fixture_hold(g, DOWN, 80);
    assert_true(!is_solid(g, 60, 42) && tile_of(g->player->y) == 42);
}

TEST(a_freed_bird_shoots_for_him_and_takes_one_hit)
{
    Fixture *g = fire_once("blaster", false, "event 62 41 68\n");
    fixture_hold(g, 0, 120);
    assert_non_null(fixture_find(g, KIND_COMPANION));
    jj2_actor_spawn(&g->world, EVENT_TUBE_TURTLE, 0, tile_centre(65), tile_centre(41));
    fixture_hold(g, 0, 5);
    assert_int_equal(shots(g, WEAPON_BLASTER), 2);
    jj2_actor_spawn(&g->world, TARGET, 0, g->player->x, g->player->y);
    fixture_hold(g, 0, 150);
    assert_true(g->player->hearts == FULL_HEARTS && !fixture_find(g, KIND_COMPANION));
}
