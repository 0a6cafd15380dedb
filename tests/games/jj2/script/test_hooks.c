/* When hooks are called, and what follows a mistake. */
#include "games/jj2/script/fixture.h"

#include <string.h>

TEST(hooks_run_in_their_order)
{
    Fixture *fixture = script_open(FLAT, "bool g = say('globals');"
                                         "bool say(string s) { jjPrint(s); return true; }"
                                         "void onMain() { say('main'); }"
                                         "void onPlayer(jjPLAYER@ play) { say('player'); }"
                                         "void onPlayerInput(jjPLAYER@ play) { say('input'); }"
                                         "void onLevelBegin() { say('begin'); }"
                                         "void onLevelLoad() { say('load'); }");
    fixture_hold(fixture, 0, 2);
    assert_string_equal(script_output(), "globals|load|begin|input|player|main|input|player|main|");
}

TEST(a_mistake_is_told_once_and_play_goes_on)
{
    Fixture *fixture = script_open(FLAT, "int n; array<int> a;\n"
                                         "void onMain() { a[n++] = 1; }\n"
                                         "void onPlayer() { if (n == 5) jjPrint('on'); }");
    fixture_hold(fixture, 0, 10);
    const char *lines = script_output();
    assert_true(strncmp(lines, "!scripted.j2as:2: ", 18) == 0);
    assert_string_equal(strchr(lines, '|'), "|on|");
}

TEST(an_endless_loop_is_told_with_its_line_and_the_other_hooks_still_run)
{
    Fixture *fixture = script_open(FLAT, "void onPlayer() {\n while (true) {} }\n"
                                         "void onMain() { if (jjGameTicks == 12) jjPrint('on'); }");
    fixture_hold(fixture, RIGHT, 12);
    const char *lines = script_output();
    assert_true(strncmp(lines, "!scripted.j2as:2: ", 18) == 0);
    assert_string_equal(strchr(lines, '|'), "|on|");
    assert_true(fixture->player->xs > 0);
}

TEST(a_symbol_that_does_nothing_is_told_once)
{
    assert_string_equal(script_run("jjKeyChat = 1; jjKeyChat = 2;"),
                        "!setting jjKeyChat does nothing in Warren|");
}

TEST(what_is_printed_is_safe_for_a_terminal)
{
    assert_string_equal(script_run("jjPrint('a\\x1b[2J\\nb\\xe9\\r\\n');"), "a?[2J|b\u00e9|");
}

TEST(a_text_event_calls_its_function_on_entering_and_once_if_it_vanishes)
{
    Fixture *fixture = script_open(
        FLAT, "void place(int x, int number, int once) { "
              "jjEventSet(x, 41, AREA::TEXT); jjParameterSet(x, 41, 0, 8, number); "
              "jjParameterSet(x, 41, 8, 1, once); jjParameterSet(x, 41, 9, 1, 1); "
              "jjParameterSet(x, 41, 10, 8, -3); } "
              "void onLevelLoad() { place(62, 5, 0); place(64, 6, 1); place(66, 6, 1); } "
              "void onFunction5(jjPLAYER@ play, int8 part) { jjPrint('five ' + part); } "
              "void onFunction6() { jjPrint('six ' + p.playerID); } ");
    fixture_hold(fixture, RIGHT, 120);
    assert_true(tile_of(fixture->player->x) > 66);
    assert_string_equal(script_output(), "five -3|six 0|");
}

TEST(a_death_tells_objects_and_then_the_script)
{
    Fixture *fixture = script_open(
        FLAT, "void waits(jjOBJ@ obj) { "
              "if (obj.state != STATE::DEACTIVATE) { obj.state = STATE::IDLE; return; } "
              "jjPrint('gone ' + jjDeactivatingBecauseOfDeath); obj.deactivate(); } "
              "void onLevelBegin() { jjAddObject(OBJECT::APPLE, 1800, 1200, 0, CREATOR::OBJECT, "
              "waits); p.kill(); } "
              "void onRoast(jjPLAYER@ victim, jjPLAYER@ killer) { jjPrint('roast ' + (victim is "
              "killer)); } "
              "void onLevelReload() { jjPrint('reload ' + p.health); } ");
    fixture_hold(fixture, 0, 200);
    assert_string_equal(script_output(), "roast true|gone true|reload 5|");
}

TEST(a_timer_calls_its_function_when_it_runs_out)
{
    Fixture *fixture = script_open(
        FLAT,
        "void onLevelBegin() { p.timerStart(5); } "
        "void onPlayerTimerEnd(jjPLAYER@ play) { "
        "jjPrint('first ' + jjGameTicks); play.timerFunction('second'); play.timerStart(3); } "
        "void second() { jjPrint('second ' + jjGameTicks); } ");
    fixture_hold(fixture, 0, 20);
    assert_string_equal(script_output(), "first 5|second 8|");
}
