/* play.c: `warren play` opens the shell in a window, or goes straight into what it is given. */
#include "app/cli/play.h"

#include "app/cli/open.h"
#include "app/sdl/window.h"
#include "base/text.h"
#include "platform/program.h"
#include "runtime/replay/saves.h"
#include "shell/autoplay.h"

#include <stdio.h>

enum { HEADLESS_FRAMES = 180, HEADLESS_WIDTH = 1280, HEADLESS_HEIGHT = 720 };

typedef struct {
    const Arguments *arguments;
    const char *path; /* NULL for none. */
    bool watches;     /* A script is played back, not tried by hand. */
    ShellStart start; /* In place of a path. */
    bool is_headless;
    bool is_from_desktop; /* No one reads what is printed. */
    WindowOptions window;
    Shell *shell;
} Launch;

static bool has_flag(const Launch *launch, const char *name)
{
    return arguments_value(launch->arguments, name) != NULL;
}

static ExitStatus fail(const Launch *launch, const Error *error)
{
    ExitStatus status = command_fail(error);
    if (launch->is_from_desktop) {
        window_show_failure(error);
    }
    return status;
}

/* Sets each option that is given as a flag with a value that suits it, and marks it in `used`. */
static void offer_flags(const Arguments *arguments, OptionList list, Options *options,
                        uint64_t *used, Error *refusal)
{
    for (size_t i = 0; i < arguments->flag_count; i++) {
        int index = options_find(list, arguments->flags[i].name);
        if (index >= 0 && option_parse(&list.defs[index], arguments->flags[i].value,
                                       &options->values[index], refusal)) {
            *used |= (uint64_t)1 << i;
        }
    }
}

/* Games' options become the settings of this launch. Two games may share an option's name. */
static bool apply_game_flags(const Launch *launch)
{
    const Arguments *arguments = launch->arguments;
    uint64_t used = 0;
    Error refusal = {""};
    for (const Game *const *game = shell_search(launch->shell)->games; *game; game++) {
        GameSettings *settings = settings_of_game(shell_settings(launch->shell), *game);
        offer_flags(arguments, (*game)->play_options, &settings->play, &used, &refusal);
        offer_flags(arguments, (*game)->view->options, &settings->view, &used, &refusal);
    }
    for (size_t i = 0; i < arguments->flag_count; i++) {
        if (!(used >> i & 1) && !command_has_flag(arguments->command, arguments->flags[i].name)) {
            command_misused(arguments->command, "--%s", refusal.message);
            return false;
        }
    }
    return true;
}

static ExitStatus set_up_source(const Launch *launch, GameSource *source)
{
    static const char *const names[] = {"players", "seed"};
    if (!source->has_input_log) {
        source->setup.options = settings_of_game(shell_settings(launch->shell), source->game)->play;
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *value = arguments_value(launch->arguments, names[i]);
        Error error;
        if (value && !setup_set(&source->setup, source->game, names[i], value, &error)) {
            return command_misused(launch->arguments->command, "--%s", error.message);
        }
    }
    if (source->setup.player_count > SEATS_MAX) {
        return command_misused(launch->arguments->command, "at most %d can share a screen",
                               SEATS_MAX);
    }
    if (!command_apply_options(launch->arguments, source)) {
        return EXIT_WRONG_USAGE;
    }
    return command_add_mutators(launch->arguments, source);
}

static ExitStatus play_run(const Launch *launch, Run *run, Error *error)
{
    return run && shell_play(launch->shell, run, error) ? EXIT_DONE : fail(launch, error);
}

static ExitStatus start_game(const Launch *launch, const char *path)
{
    SourceRequest request = {.path = path, .level = arguments_value(launch->arguments, "level")};
    bool remembers = !launch->is_headless && path_is_place(path);
    request.nesting = remembers ? NESTING_ONLY : NESTING_FIRST;
    GameSource source;
    Error error;
    Error unremembered;
    if (!source_open(&source, &request, shell_search(launch->shell), &error)) {
        /* Of several games further down, the user chooses in the library. */
        bool has_games = remembers && shell_add_games(launch->shell, path, &unremembered);
        return has_games ? EXIT_DONE : fail(launch, &error);
    }
    ExitStatus status = set_up_source(launch, &source);
    if (status != EXIT_DONE) {
        source_close(&source);
        return status;
    }
    if (remembers && source.place) {
        shell_remember(launch->shell, source.place);
    }
    return shell_play_source(launch->shell, &source, &error) ? EXIT_DONE : fail(launch, &error);
}

static ExitStatus start(const Launch *launch)
{
    const char *path = launch->path;
    const Search *search = shell_search(launch->shell);
    Error error;
    if (launch->start) {
        return launch->start(launch->arguments, launch->shell);
    }
    if (!path && !launch->is_headless) {
        shell_greet(launch->shell);
        return EXIT_DONE;
    }
    if (!path) {
        return search->games[0] ? start_game(launch, search->games[0]->id) : EXIT_DONE;
    }
    if (has_flag(launch, "mutator") && run_is_replay_path(path, search) &&
        !search_find_input_log_reader(search, path)) {
        return command_misused(launch->arguments->command,
                               "--mutator does not apply to this recording");
    }
    if (text_ends_with_nocase(path, SAVE_ENDING) && !launch->watches) {
        return play_run(launch, save_open(path, search, &error), &error);
    }
    if (launch->watches ||
        (run_is_replay_path(path, search) && !search_find_input_log_reader(search, path))) {
        return play_run(launch, run_open_replay(path, search, &error), &error);
    }
    return start_game(launch, path);
}

static ExitStatus show(const Launch *launch)
{
    const WindowOptions *window = &launch->window;
    Error error;
    if (!outputs_check(&error)) {
        return fail(launch, &error);
    }
    if (!launch->is_headless) {
        return window_run(launch->shell, window, &command_warnings, &error) ? EXIT_DONE
                                                                            : fail(launch, &error);
    }
    int32_t frames = window->frame_limit > 0 ? window->frame_limit : HEADLESS_FRAMES;
    autoplay(launch->shell, frames);
    shell_draw(launch->shell, window->width > 0 ? window->width : HEADLESS_WIDTH,
               window->height > 0 ? window->height : HEADLESS_HEIGHT);
    char written[PATH_MAX_BYTES];
    if (!shell_screenshot(launch->shell, arguments_value(launch->arguments, "picture"), written,
                          &error)) {
        return fail(launch, &error);
    }
    text_make_printable(written);
    printf("%s %d frames without a window. The last is in %s\n",
           has_flag(launch, "headless") ? "Played" : "There is no display, so Warren played",
           frames, written);
    return EXIT_DONE;
}

bool command_check_record(const Arguments *arguments)
{
    const char *record = arguments_value(arguments, "record");
    if (record && !text_ends_with_nocase(record, REPLAY_ENDING)) {
        command_misused(arguments->command, "--record must end with %s", REPLAY_ENDING);
        return false;
    }
    return true;
}

static ExitStatus run_launch(Launch *launch)
{
    const Arguments *arguments = launch->arguments;
    if (!command_check_record(arguments) ||
        !arguments_pair(arguments, "size", 'x', VIEW_MIN_PIXELS, VIEW_MAX_PIXELS,
                        &launch->window.width, &launch->window.height) ||
        !arguments_int(arguments, "frames", 1, INT32_MAX, &launch->window.frame_limit)) {
        return EXIT_WRONG_USAGE;
    }
    launch->is_headless = has_flag(launch, "headless") || !window_has_display();
    launch->is_from_desktop =
        !launch->is_headless && (has_flag(launch, "desktop") || program_is_unheard());
    CommandSearch storage;
    ShellOptions options = {.search = *command_search(arguments, &storage),
                            .unattended = launch->is_headless,
                            .uses_local_network = !launch->is_headless,
                            .debug_overlay = has_flag(launch, "debug"),
                            .record_path = arguments_value(arguments, "record"),
                            .ghost_path = arguments_value(arguments, "ghost")};
    Error error;
    launch->shell = shell_open(&options, &error);
    if (!launch->shell) {
        return fail(launch, &error);
    }
    int32_t *fullscreen = &shell_settings(launch->shell)->values[SETTING_FULLSCREEN];
    *fullscreen = has_flag(launch, "fullscreen") || (*fullscreen && !has_flag(launch, "size"));
    ExitStatus status = apply_game_flags(launch) ? start(launch) : EXIT_WRONG_USAGE;
    if (status == EXIT_DONE && has_flag(launch, "tas") &&
        !shell_open_studio(launch->shell, &error)) {
        status = fail(launch, &error);
    }
    status = status == EXIT_DONE ? show(launch) : status;
    if (!shell_close(launch->shell) && status == EXIT_DONE) {
        error_set(&error, "some play could not be saved");
        return fail(launch, &error);
    }
    return status;
}

ExitStatus command_watch(const Arguments *arguments, const char *path)
{
    return run_launch(&(Launch){arguments, path, .watches = true});
}

ExitStatus command_open_window(const Arguments *arguments, ShellStart start_in)
{
    return run_launch(&(Launch){arguments, .start = start_in});
}

static ExitStatus run_play(const Arguments *arguments)
{
    static const char *const need_a_path[] = {"level", "mutator", "players", "seed", "tas"};
    Launch launch = {arguments, .path = arguments->operands[0]};
    for (size_t i = 0; !launch.path && i < COUNT_OF(need_a_path); i++) {
        if (has_flag(&launch, need_a_path[i])) {
            return command_misused(arguments->command, "--%s needs a PATH", need_a_path[i]);
        }
    }
    return run_launch(&launch);
}

const Command command_play = {
    .name = "play",
    .usage = "[PATH]",
    .summary = "Play a game, a level, a scenario, a save or a replay",
    .details = "With no PATH it opens the menus. A game's folder or zip is remembered. With no\n"
               "display it plays a scripted run, and writes a picture of its end.\n"
               "In the game, Esc pauses and F1 shows the controls.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            FLAG_LEVEL,
            FLAG_MUTATOR,
            FLAG_DATA,
            {"players", "N", "Share the screen", 0},
            {"seed", "N", "Start the game's random numbers from this", 0},
            FLAG_RECORD,
            {"ghost", "FILE", "Race this replay", 0},
            {"tas", NULL, "Open it in the piano roll, for a tool-assisted run; --record saves that",
             0},
            {"debug", NULL, "Start with the debug overlay", 0},
            FLAG_FULLSCREEN,
            FLAG_SIZE,
            {"frames", "N", "Quit after this many frames", 0},
            {"headless", NULL, "Play the scripted run even if there is a display", 0},
            {"desktop", NULL, "Show a failure in a dialog, for a launch with no terminal", 0},
            {"picture", "FILE", "Where the scripted run's picture goes", 0},
            FLAG_FORCE,
            {0},
        },
    .takes_game_options = true,
    .outputs = (const OutputFlag[]){{"record", OUTPUT_RUN}, {"picture", OUTPUT_PICTURE}, {0}},
    .run = run_play,
};
