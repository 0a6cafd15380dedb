/* jjOBJ: presets, behaviours, and what meets them. */
#include "games/jj2/script/fixture.h"
#include "games/jj2/sim/actors/kinds.h"
#include "games/jj2/sim/enemies/kinds.h"

#include <stdio.h>

/* A lizard five tiles ahead of the player, placed before any object wakes. */
#define WITH_LIZARD                                                                                \
    "jjEventSet(65, 41, OBJECT::LIZARD); jjOBJ@ preset = jjObjectPresets[OBJECT::LIZARD];"

TEST(an_object_is_copied_from_its_preset)
{
    Fixture *fixture = script_open(
        FLAT,
        "void onLevelLoad() {" WITH_LIZARD
        "preset.energy = 19; preset.var[2] = 2000000000; preset.xSpeed = 3; } "
        "void onLevelBegin() { jjOBJ@ obj = jjObjects[1]; "
        "jjPrint(obj.energy + ' ' + obj.var[2] + ' ' + obj.eventID + ' ' + jjObjectCount + ' ' "
        "+ (obj.creatorType == CREATOR::LEVEL) + (obj.behavior == BEHAVIOR::WALKINGENEMY)); } ");
    fixture_hold(fixture, 0, 10);
    assert_string_equal(script_output(), "19 2000000000 104 2 truetrue|");
    Fix before = fixture_find(fixture, EVENT_LIZARD)->x;
    fixture_hold(fixture, 0, 1);
    assert_int_equal(fixture_find(fixture, EVENT_LIZARD)->x - before, FIX(3));
}

TEST(a_scripts_enemy_is_shot_frozen_and_killed_by_its_states)
{
    Fixture *fixture = script_open(
        FLAT, "class Still : jjBEHAVIORINTERFACE { STATE::State last = STATE::EXTRA; "
              "void onBehave(jjOBJ@ obj) { "
              "if (obj.state != last) jjPrint(obj.state + ':' + obj.energy); "
              "last = obj.state; "
              "if (obj.state == STATE::START) obj.state = STATE::IDLE; "
              "if (obj.state == STATE::FREEZE && (obj.freeze /= 2) == 0) obj.state = obj.oldState; "
              "if (obj.state == STATE::KILL) { obj.delete(); jjPrint(obj.isActive + ' ' + "
              "obj.points); } } } "
              "void onLevelLoad() { " WITH_LIZARD
              "preset.behavior = Still(); preset.energy = 2; preset.points = 300; "
              "p.ammo[WEAPON::ICE] = 1; p.currWeapon = WEAPON::ICE; } ");
    fixture_hold(fixture, FIRE, 140);
    assert_string_equal(script_output(), "0:2|28:2|23:2|28:2|3:0|false 300|");
    assert_null(fixture_find(fixture, EVENT_LIZARD));
    assert_int_equal(fixture->player->inventory.score, 300);
}

TEST(a_wrapped_enemy_plays_as_the_plain_one_does)
{
    static const char *const behaviours[] = {
        "", "preset.behavior = function(obj) { obj.behave(BEHAVIOR::WALKINGENEMY); };"};
    Actor lizards[2];
    for (size_t i = 0; i < 2; i++) {
        char script[512];
        snprintf(script, sizeof script, "void onLevelLoad() { %s %s }", WITH_LIZARD, behaviours[i]);
        Fixture *fixture = script_open(FLAT, script);
        fixture_hold(fixture, 0, 60);
        lizards[i] = *fixture_find(fixture, EVENT_LIZARD);
    }
    assert_true(lizards[0].x != tile_centre(65));
    assert_int_equal(lizards[0].x, lizards[1].x);
    assert_int_equal(lizards[0].y, lizards[1].y);
}

TEST(a_bullet_that_a_script_flies_strikes_enemies)
{
    Fixture *fixture = script_open(
        FLAT,
        "void flies(jjOBJ@ obj) { "
        "if (obj.state == STATE::START) { "
        "jjPrint(obj.var[3] + ' ' + obj.xSpeed + ' ' + (obj.creatorType == CREATOR::PLAYER)); "
        "obj.state = STATE::FLY; } "
        "else if (obj.state == STATE::EXPLODE) { jjPrint('hit'); obj.behavior = "
        "BEHAVIOR::EXPLOSION2; } "
        "else obj.xPos += obj.xSpeed; } "
        "void onLevelLoad() { " WITH_LIZARD
        "preset.energy = 9; @preset = jjObjectPresets[OBJECT::BLASTERBULLET]; "
        "preset.behavior = flies; preset.xSpeed = 8; preset.animSpeed = 7; } ");
    fixture_hold(fixture, FIRE, 1);
    fixture_hold(fixture, 0, 40);
    assert_string_equal(script_output(), "1 8 true|hit|");
    assert_int_equal(fixture_find(fixture, EVENT_LIZARD)->health, 2);
    assert_null(fixture_find(fixture, KIND_SHOT));
}

TEST(a_wrapped_bullet_shows_its_explode_state)
{
    Fixture *fixture = script_open(
        FLAT,
        "void onLevelLoad() { jjObjectPresets[OBJECT::BLASTERBULLET].behavior = function(obj) { "
        "if (obj.state == STATE::EXPLODE) jjPrint('bursts'); "
        "obj.behave(BEHAVIOR::BULLET); }; } ");
    fixture_hold(fixture, FIRE, 1);
    fixture_hold(fixture, 0, 60);
    assert_string_equal(script_output(), "bursts|");
    assert_null(fixture_find(fixture, KIND_SHOT));
}

TEST(on_object_hit_takes_the_place_of_a_pickup)
{
    Fixture *fixture = script_open(
        FLAT, "class Boots : jjBEHAVIORINTERFACE { "
              "void onBehave(jjOBJ@ obj) { obj.behave(BEHAVIOR::PICKUP); } "
              "bool onObjectHit(jjOBJ@ obj, jjOBJ@ bullet, jjPLAYER@ play, int force) { "
              "jjPrint((bullet is null) + ' ' + force); obj.behavior = BEHAVIOR::EXPLOSION2; "
              "return true; } } "
              "void onLevelLoad() { jjEventSet(62, 41, OBJECT::APPLE); "
              "jjObjectPresets[OBJECT::APPLE].behavior = Boots(); "
              "jjObjectPresets[OBJECT::APPLE].scriptedCollisions = true; } ");
    fixture_hold(fixture, RIGHT, 70);
    assert_string_equal(script_output(), "true 0|");
    assert_int_equal(fixture->player->inventory.food, 0);
    assert_int_equal(fixture->state->pool.count, 0);
}

TEST(on_object_hit_may_end_or_change_the_bullet_that_called_it)
{
    Fixture *fixture = script_open(
        FLAT, "void onLevelLoad() {" WITH_LIZARD
              "preset.playerHandling = HANDLING::SPECIAL; preset.scriptedCollisions = true; } "
              "void onObjectHit(jjOBJ@ obj, jjOBJ@ bullet, jjPLAYER@ play, int force) { "
              "jjPrint(bullet.eventID + ' ' + force + ' ' + play.playerID); "
              "bullet.behave(BEHAVIOR::QUEEN); bullet.delete(); obj.delete(); } ");
    fixture_hold(fixture, FIRE, 1);
    fixture_hold(fixture, 0, 40);
    assert_string_equal(script_output(), "1 1 0|");
    assert_int_equal(fixture->state->pool.count, 0);
}

TEST(a_scripts_platform_carries_the_player)
{
    Fixture *fixture = script_open(
        FLAT, "void lift(jjOBJ@ obj) { obj.state = STATE::FLOAT; obj.playerHandling = "
              "HANDLING::PARTICLE; "
              "float x = obj.xPos; if (p.platform == obj.objectID) obj.xPos += 1; "
              "obj.bePlatform(x, obj.yPos, 64, 16); } "
              "void onLevelBegin() { p.yPos -= 200; "
              "jjAddObject(OBJECT::APPLE, p.xPos, p.yPos + 60, 0, CREATOR::OBJECT, lift); } ");
    fixture_hold(fixture, 0, 100);
    assert_true(fixture->player->grounded && tile_of(fixture->player->y) < 39);
    assert_true(tile_of(fixture->player->x) >= 62);
}

TEST(an_object_holds_what_the_rules_have_no_room_for)
{
    assert_string_equal(
        script_run(
            "jjOBJ@ obj = jjObjects[jjAddObject(OBJECT::APPLE, -50, 20)]; "
            "obj.xAcc = 1000.5; obj.animSpeed = -7; obj.direction = SPRITE::FLIPV; "
            "jjPrint(obj.xPos + ' ' + obj.xAcc + ' ' + obj.animSpeed + ' ' + obj.direction); "),
        "-50 1000.5 -7 64|");
}

TEST(any_behaviour_may_be_given_to_any_object)
{
    Fixture *fixture = script_open(
        FLAT,
        "void onMain() { p.invincibility = 5; "
        "for (int i = 0; i < 6; i++) { "
        "jjOBJ@ obj = jjObjects[jjAddObject(jjRandom(), p.xPos + jjRandom() % 400 - 200, p.yPos)]; "
        "if (jjRandom() % 2 == 0) obj.behavior = BEHAVIOR::Behavior(jjRandom() % 290); "
        "@obj = jjObjects[jjRandom() % jjObjectCount]; "
        "obj.playerHandling = HANDLING::Player(jjRandom() % 12); "
        "obj.state = STATE::State(jjRandom() % 36); obj.xSpeed = int(jjRandom()) / 4000000.f; "
        "obj.behave(BEHAVIOR::Behavior(jjRandom() % 290)); "
        "obj.objectHit(jjObjects[jjRandom() % jjObjectCount], HANDLING::ENEMY); "
        "p.objectHit(obj, 1, HANDLING::SPECIAL); "
        "jjKillObject(jjRandom() % 200); } } ");
    uint32_t most = 0;
    for (int i = 0; i < 600 && fixture->session->progress.outcome == WARREN_PLAYING; i++) {
        fixture_hold(fixture, i % 50 < 25 ? FIRE | RIGHT : LEFT | JUMP, 1);
        most = fixture->state->pool.count > most ? fixture->state->pool.count : most;
    }
    assert_true(most > 20);
}

TEST(a_spring_throws_with_the_speed_that_its_preset_has)
{
    Fixture *fixture =
        script_open(FLAT "event 63 41 85\n",
                    "void onLevelLoad() { jjOBJ@ preset = jjObjectPresets[OBJECT::REDSPRING];"
                    "jjPrint(preset.ySpeed + ' ' + jjObjectPresets[OBJECT::HORBLUESPRING].xSpeed);"
                    "preset.ySpeed = -27; }");
    for (int tick = 0; tick < 100 && fixture->player->ys >= 0; tick++) {
        fixture_hold(fixture, WARREN_BUTTON_RIGHT, 1);
    }
    assert_string_equal(script_output(), "-16 32|");
    assert_int_equal(fixture->player->ys, -FIX(27));
}

static Actor shot_upwards(const char *change)
{
    char script[256];
    snprintf(script, sizeof script,
             "void onLevelLoad() { jjOBJ@ it = jjObjectPresets[OBJECT::BLASTERBULLET]; %s }",
             change);
    Fixture *fixture = script_open(FLAT, script);
    fixture_hold(fixture, WARREN_BUTTON_UP, 10);
    fixture_hold(fixture, WARREN_BUTTON_UP | WARREN_BUTTON_FIRE, 3);
    return *fixture_find(fixture, KIND_SHOT);
}

TEST(a_bullets_special_is_its_picture_upwards_or_forbids_that)
{
    Actor stock = shot_upwards("");
    assert_int_equal(shot_upwards("it.special = it.special;").sprite, stock.sprite);
    Actor changed = shot_upwards("it.special = jjObjectPresets[OBJECT::CARROT].curAnim;");
    assert_true(changed.sprite != stock.sprite && changed.ys < 0);
    Actor level = shot_upwards("it.special = 0;");
    assert_true(level.ys == 0 && level.xs > 0);
}

TEST(a_built_in_bullet_ends_with_its_kill_animation)
{
    Fixture *fixture = script_open(
        FLAT, "void onLevelLoad() { jjOBJ@ it = jjObjectPresets[OBJECT::BLASTERBULLET];"
              "it.counterEnd = 3; it.killAnim = jjObjectPresets[OBJECT::LIZARD].curAnim; }");
    fixture_hold(fixture, 0, 10);
    assert_int_equal(fixture->world.state->script.media.particles.count, 0);
    fixture_hold(fixture, WARREN_BUTTON_FIRE, 6);
    assert_int_equal(fixture->world.state->script.media.particles.count, 1);
}

TEST(a_wrapped_monitor_tells_its_script_and_then_breaks)
{
    Fixture *fixture =
        script_open(FLAT, "void wrap(jjOBJ@ obj) { if (obj.state == STATE::KILL) jjPrint('struck');"
                          "obj.behave(BEHAVIOR::MONITOR); }"
                          "void onLevelLoad() { jjEventSet(64, 41, OBJECT::BOUNCERPOWERUP);"
                          "jjObjectPresets[OBJECT::BOUNCERPOWERUP].behavior = wrap; }");
    fixture_hold(fixture, 0, 10);
    fixture_hold(fixture, WARREN_BUTTON_FIRE, 30);
    assert_string_equal(script_output(), "struck|");
    assert_true(fixture->player->inventory.powered[WEAPON_BOUNCER]);
}

TEST(a_player_knows_his_boss_and_that_he_is_not_stomping)
{
    Fixture *fixture = script_open(
        FLAT, "void onLevelLoad() { jjEventSet(70, 41, OBJECT::TUFBOSS); }"
              "void onLevelBegin() { jjPrint('' + p.boss + (p.buttstomp > 121)); p.activateBoss();"
              "jjPrint('' + (jjObjects[p.boss].eventID == OBJECT::TUFBOSS)); }");
    fixture_hold(fixture, 0, 1);
    assert_string_equal(script_output(), "0true|true|");
}
