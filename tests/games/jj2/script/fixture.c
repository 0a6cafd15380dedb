#include "games/jj2/script/fixture.h"

#include "base/text.h"

#include <string.h>

static char output[16384];

static void add_line(const char *mark, const char *line)
{
    size_t length = strlen(output);
    text_format(output + length, sizeof output - length, "%s%s|", mark, line);
}

static void add_problem(void *context, const char *line)
{
    (void)context;
    add_line("!", line);
}

static void add_print(const char *line)
{
    add_line("", line);
}

const Warnings script_console = {.report = add_problem, .print = add_print};

Fixture *script_open(const char *scenario, const char *script)
{
    char text[4096];
    text_format(text, sizeof text, "ticks 1\n%s", scenario);
    test_temp_file("scripted.j2as", script, strlen(script));
    Fixture *fixture = fixture_open_level(test_temp_file("scripted.scn", text, strlen(text)), NULL);
    const char *problem = fixture->world.assets->scripts->modules[0].problem;
    REQUIRE(!problem, "%s", problem);
    fixture->session->source.warnings = &script_console;
    output[0] = '\0';
    return fixture;
}

const char *script_output(void)
{
    const char *lines = arena_copy_text(test_arena(), output);
    output[0] = '\0';
    return lines;
}

const char *script_run(const char *body)
{
    char script[4096];
    text_format(script, sizeof script, "void onLevelBegin() { %s }", body);
    fixture_hold(script_open(FLAT, script), 0, 1);
    return script_output();
}
