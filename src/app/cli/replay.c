/* replay.c: `warren replay` plays a recording, verifies it, or turns it into another form. */
#include "app/cli/open.h"
#include "app/cli/play.h"
#include "base/text.h"
#include "runtime/replay/input_text.h"
#include "runtime/replay/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void print_time(uint64_t time_us)
{
    uint64_t seconds = time_us / US_PER_SECOND;
    printf("%" PRIu64 ":%02d.%03d", seconds / 60, (int)(seconds % 60),
           (int)(time_us % US_PER_SECOND / 1000));
}

static void print_text(const char *key, const char *value)
{
    char printable[LEVEL_NAME_MAX_BYTES];
    text_copy(printable, sizeof printable, value);
    text_make_printable(printable);
    printf("%s: %s\n", key, printable);
}

static void print_setup(const Recording *recording)
{
    OptionList options = recording->game->play_options;
    print_text("game", recording->game->id);
    print_text("level", recording->level);
    printf("players: %d\n", recording->setup.player_count);
    for (size_t i = 0; i < options.count; i++) {
        char value[OPTION_TEXT_MAX_BYTES];
        option_format(&options.defs[i], recording->setup.options.values[i], value);
        printf("option: %s %s\n", options.defs[i].name, value);
    }
    for (size_t i = 0; i < recording->setup.mutator_count; i++) {
        print_text("mutator", recording->setup.mutators[i]);
    }
    printf("seed: %u\n", recording->setup.seed);
}

static void print_files(const Run *run)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(run_recording(run), &count);
    for (size_t i = 0; i < count; i++) {
        char path[PATH_MAX_BYTES];
        char line[2 * PATH_MAX_BYTES];
        text_format(line, sizeof line, "file: %s %016" PRIx64 " %s", files[i].name, files[i].hash,
                    run_data_path(run, &files[i], path) ? path : "-");
        text_make_printable(line);
        puts(line);
    }
}

static const char *outcome_name(const Session *session)
{
    if (session->progress.outcome != WARREN_PLAYING) {
        return session->progress.outcome == WARREN_WON ? "won" : "lost";
    }
    RequestKind request = session->output.request;
    return request == REQUEST_LEVEL || request == REQUEST_SIDE_LEVEL ? "exit" : "unfinished";
}

static void print_marks(uint32_t marks)
{
    char assists[MARKS_TEXT_MAX_BYTES];
    marks_list_assists(marks, assists);
    printf("rewind: %s\n", marks & MARK_REWOUND ? "yes" : "no");
    printf("loads: %s\n", marks & MARK_LOADED ? "yes" : "no");
    printf("assists: %s\n", assists);
    const char *author = marks & MARK_SCRIPTED ? "script" : "player";
    printf("inputs: %s\n", marks & MARK_SOLVED ? "solver" : author);
}

static void print_splits(const Run *run)
{
    size_t count = 0;
    const Split *splits = run_splits(run, &count);
    for (const Split *split = splits; split < splits + count; split++) {
        char level[LEVEL_NAME_MAX_BYTES];
        text_copy(level, sizeof level, split->level);
        text_make_printable(level);
        if (split->last_tick > split->first_tick) {
            printf("split: %u ", split->last_tick - split->first_tick);
            print_time(split->end_us - split->start_us);
            printf(" %s\n", level);
        }
    }
}

static void print_result(const Verdict *verdict)
{
    const Session *session = run_session(verdict->run);
    print_setup(run_recording(verdict->run));
    print_files(verdict->run);
    printf("ticks: %u\ntime: ", session->progress.tick);
    print_time(run_time_us(verdict->run));
    printf("\noutcome: %s\n", outcome_name(session));
    printf("levels finished: %u\n", session->progress.levels_finished);
    print_splits(verdict->run);
    print_marks(run_marks(verdict->run));
    if (run_marks(verdict->run) & MARK_TOOLS) {
        printf("rerecords: %u\n", run_recording(verdict->run)->rerecords);
    }
    printf("cut short: %s\n", verdict->cut_short ? "yes" : "no");
    printf("hash: %016" PRIx64 "\nverified: yes\n", warren_hash(session));
}

static ExitStatus report_difference(const char *path, Verdict *verdict)
{
    uint32_t rules_now = run_recording(verdict->run)->rules_version;
    printf("differs from tick: %u\nverified: no\n", verdict->first_difference);
    fflush(stdout);
    Error line;
    error_set(&line, "%s: differs from tick %u", path, verdict->first_difference);
    if (verdict->rules_version != rules_now) {
        error_set(&line, "%s; it was made under rules version %u, and these are version %u",
                  line.message, verdict->rules_version, rules_now);
    } else if (run_marks(verdict->run) & MARKS_OF_MID_PLAY) {
        error_set(&line, "%s; it begins in mid-play, from a stored state", line.message);
    }
    command_fail(&line);
    char *rest = (char *)verdict->differences.data;
    if (!rest || verdict->differences.failed) {
        fprintf(stderr, "  it holds no later state by which to name the fields\n");
        return EXIT_BAD_INPUT;
    }
    for (char *text = strtok_r(rest, "\n", &rest); text; text = strtok_r(NULL, "\n", &rest)) {
        error_set(&line, "  at tick %u: %s", verdict->compared_tick, text);
        command_fail(&line);
    }
    return EXIT_BAD_INPUT;
}

static ExitStatus verify(const char *path, const Search *search)
{
    Verdict verdict;
    Error error;
    ExitStatus status = EXIT_DONE;
    if (!verify_replay(path, search, &verdict, &error)) {
        status = command_fail(&error);
    } else if (verdict.differs) {
        status = report_difference(path, &verdict);
    } else {
        print_result(&verdict);
    }
    verdict_free(&verdict);
    return status;
}

static bool write_text(const Run *run, const char *path, Error *error)
{
    Writer text = {0};
    input_text_write(run_recording(run), &text);
    bool written = text.failed ? error_fail(error, "%s: out of memory", path)
                               : file_write(path, writer_bytes(&text), error);
    writer_free(&text);
    return written;
}

static ExitStatus convert(const char *path, const char *output, bool bare, const Search *search)
{
    Error error;
    Run *run = run_open_replay(path, search, &error);
    bool written = false;
    if (run && text_ends_with_nocase(output, INPUT_TEXT_ENDING)) {
        written = write_text(run, output, &error);
    } else if (run) {
        written = (bare ? run_write_bare_replay : run_write_replay)(run, output, &error);
    }
    run_close(run);
    return written ? EXIT_DONE : command_fail(&error);
}

static ExitStatus run_replay(const Arguments *arguments)
{
    const char *path = arguments->operands[0];
    const char *output = arguments_value(arguments, "output");
    bool verifies = arguments_value(arguments, "verify") != NULL;
    bool bare = arguments_value(arguments, "bare") != NULL;
    if (bare && !output) {
        return command_misused(arguments->command, "--bare needs -o");
    }
    if (output && !text_ends_with_nocase(output, INPUT_TEXT_ENDING) &&
        !text_ends_with_nocase(output, REPLAY_ENDING)) {
        return command_misused(arguments->command, "the output must end with %s or %s",
                               REPLAY_ENDING, INPUT_TEXT_ENDING);
    }
    if (!output && !verifies) {
        return command_watch(arguments, path);
    }
    CommandSearch storage;
    const Search *search = command_search(arguments, &storage);
    storage.search.is_judging = verifies; /* What is written is what was verified. */
    ExitStatus status = verifies ? verify(path, search) : EXIT_DONE;
    /* Scripts have had their say. */
    const Warnings without_prints = {command_warnings.report};
    if (verifies) {
        storage.search.warnings = &without_prints;
    }
    return output && status == EXIT_DONE ? convert(path, output, bare, search) : status;
}

const Command command_replay = {
    .name = "replay",
    .usage = "FILE [--verify] [-o OUTPUT]",
    .summary = "Play a recording, verify it, or export and import its inputs",
    .details = "FILE is a replay (.wrn), a save (.wsv), a text of inputs (.txt), a scenario, or\n"
               "a demo of the original game. With --verify or -o there is no window.",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"verify", NULL, "Simulate it from tick 0 and report; exit with 1 if it differs", 0},
            {"output", "FILE", "Write it as a replay (.wrn) or a text of inputs (.txt)", 'o'},
            {"bare", NULL, "Write no keyframes or titles, which come from the game's data", 0},
            FLAG_FULLSCREEN,
            FLAG_SIZE,
            FLAG_DATA,
            FLAG_FORCE,
            {0},
        },
    .outputs = (const OutputFlag[]){{"output", OUTPUT_RUN}, {0}},
    .run = run_replay,
};
