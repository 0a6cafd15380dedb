/* trace.c: `warren trace` plays a file of inputs and prints a CSV row for each tick. */
#include "app/cli/open.h"

#include <stdio.h>

static bool print_row(const Session *session, Writer *row)
{
    row->size = 0;
    writer_printf(row, "%u,", session->progress.tick);
    session_game(session)->trace_row(session_level(session)->assets, session_state(session), row);
    writer_u8(row, '\n');
    return !row->failed && fwrite(row->data, 1, row->size, stdout) == row->size;
}

static ExitStatus print_trace(Run *run)
{
    const Session *session = run_session(run);
    Writer row = {0};
    printf("tick,%s\n", session_game(session)->trace_header);
    bool printed = print_row(session, &row);
    while (printed && run_step(run, NULL)) {
        printed = print_row(session, &row);
    }
    writer_free(&row);
    return printed ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run_trace(const Arguments *arguments)
{
    Run *run = NULL;
    ExitStatus status = command_open_run(arguments, arguments->operands[0], &run);
    if (!run) {
        return status;
    }
    status = run_is_playback(run)
                 ? print_trace(run)
                 : command_misused(arguments->command, "a level or a game needs --input FILE");
    run_close(run);
    return status;
}

const Command command_trace = {
    .name = "trace",
    .usage = "FILE | PATH [--level NAME] --input FILE",
    .summary = "Print a CSV row for each tick of a scenario, demo or replay",
    .details =
        "FILE is a scenario, a demo, a replay (.wrn), a save (.wsv) or a text of inputs (.txt).\n"
        "Row 0 is the start, and row T the state after tick T. Find columns by name: more\n"
        "may be added. A flag overrides what the scenario says.",
    .min_operands = 1,
    .max_operands = 1,
    .flags = (const Flag[]){FLAG_LEVEL, FLAG_MUTATOR, FLAG_INPUT, FLAG_DATA, {0}},
    .takes_game_options = true,
    .run = run_trace,
};
