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
