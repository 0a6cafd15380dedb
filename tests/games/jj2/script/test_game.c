/* Players, weapons, the map, streams and the other globals. */
#include "games/jj2/script/fixture.h"
#include "games/jj2/sim/actors/kinds.h"

static int32_t highest_point(const char *script, int32_t presses)
{
    Fixture *fixture = script_open(FLAT, script);
    Fix ground = fixture->player->y;
    Fix top = ground;
    for (int32_t tick = 0; tick < 200; tick++) {
        bool is_held = tick < 40 * presses && (tick + 6) % 40 > 5;
        fixture_hold(fixture, is_held ? JUMP : 0, 1);
        top = int_min(top, fixture->player->y);
    }
    return fix_floor(ground - top);
}

TEST(jump_strength_and_air_jumps_change_how_high_he_gets)
{
    assert_true(highest_point("void onLevelLoad() { p.jumpStrength = -5; }", 1) <
                highest_point("", 1) / 2);
    int32_t twice = highest_point(
        "void onLevelLoad() { jjCharacters[CHAR::JAZZ].airJump = AIR::DOUBLEJUMP; }", 3);
    assert_true(twice > highest_point("", 3));
    assert_true(
        highest_point("void onLevelLoad() { jjCharacters[CHAR::JAZZ].airJump = AIR::DOUBLEJUMP; "
                      "jjCharacters[CHAR::JAZZ].doubleJumpCountMax = 2; } ",
                      3) > twice);
}

TEST(a_script_may_hold_his_keys_from_either_hook)
{
    static const char *const scripts[] = {
        "void onPlayerInput(jjPLAYER@ play) { play.keyRight = false; play.keyLeft = true; }",
        "void onPlayer(jjPLAYER@ play) { play.keyRight = false; play.keyLeft = true; }"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        Fixture *fixture = script_open(FLAT, scripts[i]);
        fixture_hold(fixture, RIGHT, 50);
        assert_true(tile_of(fixture->player->x) < 60);
    }
}

TEST(a_player_is_hurt_morphed_and_warped)
{
    assert_string_equal(
        script_run(
            "jjPrint(p.hurt(2) + ' ' + p.hurt(1) + ' ' + p.hurt(1, true) + ' ' + p.health); "
            "p.morphTo(CHAR::FROG, false); jjPrint('' + (p.charCurr == CHAR::FROG) + "
            "(p.revertMorph(false) == CHAR::JAZZ)); "
            "p.warpToTile(10, 41, true); jjPrint('' + int(p.xPos / 32)); "
            "p.coins = 7; jjPrint(p.testForCoins(8) + ' ' + p.testForCoins(5) + ' ' + p.coins); "
            "jjPlayers[9].health = 3; jjPrint(jjPlayers[9].isActive + ' ' + "
            "jjPlayers[9].health); "),
        "true false true 2|truetrue|10|false true 2|false 0|");
}

TEST(a_weapon_fires_by_its_figures)
{
    Fixture *fixture = script_open(
        FLAT, "void onLevelLoad() { jjWEAPON@ gun = jjWeapons[WEAPON::BOUNCER]; "
              "gun.spread = SPREAD::RFPU; gun.infinite = true; gun.maximum = 4; gun.replenishes = "
              "true; } "
              "void onLevelBegin() { p.currWeapon = WEAPON::BOUNCER; p.fastfire = 4; } ");
    fixture_hold(fixture, FIRE, 9);
    assert_int_equal(fixture_count(fixture, KIND_SHOT + WEAPON_BOUNCER), 9);
    assert_int_equal(fixture->player->inventory.ammo[WEAPON_BOUNCER], 4);
}

TEST(the_map_is_read_and_changed)
{
    assert_string_equal(
        script_run("jjPrint(jjMaskedPixel(100, 1343) + ' ' + jjMaskedPixel(100, 1344) + ' ' + "
                   "jjMaskedTopVLine(100, 1340, 9) "
                   "+ ' ' + jjMaskedTopVLine(100, 1300, 9) + ' ' + jjMaskedHLine(0, 99, 1343)); "
                   "jjTileSet(4, 3, 40, jjTileGet(4, 3, 42)); jjPrint('' + jjMaskedVLine(100, "
                   "1270, 10, 4)); "
                   "jjEventSet(5, 5, AREA::BELTLEFT); jjParameterSet(5, 5, 0, -8, -3); "
                   "jjPrint(jjEventGet(5, 5) + ' ' + jjParameterGet(5, 5, 0, -8) + ' ' + "
                   "jjParameterGet(5, 5, 0, 8)); "
                   "jjPrint(jjSwitchTrigger(3) + ' ' + jjTriggers[3]); "
                   "jjSetWaterLevel(640, true); jjPrint(jjWaterLevel + ' ' + jjSin(256) + ' ' + "
                   "jjCos(512)); "),
        "false true 4 10 false|true|11 -3 253|true true|640 1 -1|");
}

TEST(a_stream_gives_back_what_it_took_and_saves_into_the_state)
{
    assert_string_equal(
        script_run(
            "jjSTREAM s; s.push(int16(-2)); s.push('text'); s.push(1.5f); s.write('a,b'); "
            "s.push(s); "
            "s.save('kept.txt'); jjSTREAM t('KEPT.asdat'); int16 i; string text, line; float f; "
            "t.pop(i); t.pop(text); t.pop(f); t.getLine(line, ','); "
            "jjPrint(s.getSize() + ' ' + i + text + f + line + ' ' + t.discard(99) + t.pop(i)); "
            "jjPrint(s.save('../out') + ' ' + jjSTREAM('/etc/passwd').getSize()); "
            "jjSTREAM digits, packed, plain; digits.write('123456789'); jjZlibCompress(digits, "
            "packed); "
            "jjPrint(jjZlibUncompress(packed, plain, 9) + ' ' + jjCRC32(plain)); "),
        "38 -2text1.5a falsefalse|false 0|true 3421780262|");
}

/* The C++ standard gives the ten thousandth number of the 64-bit Mersenne Twister. */
TEST(the_generator_is_the_standard_twister)
{
    assert_string_equal(
        script_run("jjRNG r; r.discard(9999); jjRNG s = r; jjPrint((r == s) + ' ' + r());"),
        "true 9981545732273789042|");
}

TEST(regular_expressions_match_search_and_replace)
{
    assert_string_equal(
        script_run("array<string> r; "
                   "jjPrint(jjRegexMatch('!GIVE 12 gems', '!(give|take|set) (\\\\d{1,3}) (?:red "
                   ")?([a-z]+?)s?', r, true) + ' ' + join(r, '/')); "
                   "jjPrint(jjRegexMatch('ab', 'a') + ' ' + jjRegexSearch('abab', '^(ab)\\\\1$') + "
                   "' ' + jjRegexSearch('ab', 'a(?!b)')); "
                   "jjPrint(jjRegexReplace('a=1, bc=23', '(\\\\w+)=([^,]*)', '$2:$1') + ' ' + "
                   "jjRegexMatch('', '(a*)*')); "
                   "jjPrint(jjRegexIsValid('(a') + ' ' + jjRegexIsValid('a**') + ' ' + "
                   "jjRegexIsValid('[a-]')); "
                   "try { jjRegexMatch('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 'a('); } catch "
                   "{ jjPrint('raised'); } "),
        "true !GIVE 12 gems/GIVE/12/gem|false true false|1:a, 23:bc true|false false true|raised|");
}
