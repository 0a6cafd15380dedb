/* join.c: `warren join` takes part in someone's online game. */
#include "app/cli/online.h"
#include "app/sdl/window.h"
#include "base/text.h"
#include "runtime/replay/input_text.h"

static bool read_flags(const Arguments *arguments, OnlineChoices *choices, int32_t *delay_ticks)
{
    choices->watches = arguments_value(arguments, "watch") != NULL;
    if (!text_copy(choices->address, sizeof choices->address, arguments->operands[0])) {
        command_misused(arguments->command, "the address is too long");
        return false;
    }
    return online_read_flags(arguments, choices, delay_ticks);
}

/* The host chooses the play options, so a guest's flags can only insist on them. */
static ExitStatus check_options(const Arguments *arguments, const NetSession *net)
{
    const GameSource *source = &run_session(net_run(net))->source;
    OptionList list = source->game->play_options;
    Options wanted = source->setup.options;
    if (!arguments_options(arguments, list, &wanted)) {
        return EXIT_WRONG_USAGE;
    }
    for (size_t i = 0; i < list.count; i++) {
        if (wanted.values[i] != source->setup.options.values[i]) {
            char value[OPTION_TEXT_MAX_BYTES];
            Error error;
            option_format(&list.defs[i], source->setup.options.values[i], value);
            error_set(&error, "%s: the host plays with --%s %s", arguments->operands[0],
                      list.defs[i].name, value);
            return command_fail(&error);
        }
    }
    return EXIT_DONE;
}

static ExitStatus join_in_window(const Arguments *arguments, Shell *shell)
{
    Error error;
    if (!read_flags(arguments, shell_online_choices(shell),
                    &shell_settings(shell)->values[SETTING_INPUT_DELAY])) {
        return EXIT_WRONG_USAGE;
    }
    return shell_join(shell, true, &error) ? check_options(arguments, shell_net_session(shell))
                                           : command_fail(&error);
}

static ExitStatus join_as(const Arguments *arguments, const Search *search, StandIn *stand_in)
{
    OnlineChoices choices = {0};
    int32_t delay_ticks = 0;
    if (!read_flags(arguments, &choices, &delay_ticks)) {
        return EXIT_WRONG_USAGE;
    }
    Error error;
    NetOptions options = online_stand_in_options(arguments, &choices, search, stand_in);
    Link *link = link_connect(choices.address, &error);
    NetSession *net = link ? net_join(link, &options, &error) : NULL;
    if (!net) {
        return command_fail(&error);
    }
    net_set_delay(net, (uint32_t)delay_ticks);
    net_wait_to_join(net);
    ExitStatus status = net_run(net) ? check_options(arguments, net) : EXIT_DONE;
    if (status != EXIT_DONE) {
        net_close(net);
        return status;
    }
    return online_play_unseen(net);
}

static ExitStatus join_unseen(const Arguments *arguments)
{
    CommandSearch storage;
    const Search *search = command_search(arguments, &storage);
    const char *input = arguments_value(arguments, "input");
    int32_t seed = 0;
    GameSource script = {0};
    Error error;
    if (!arguments_int(arguments, "bot", 0, INT32_MAX, &seed)) {
        return EXIT_WRONG_USAGE;
    }
    if (input && !input_text_open(&script, input, search, &error)) {
        return command_fail(&error);
    }
    ExitStatus status =
        join_as(arguments, search, &(StandIn){{.seed = (uint32_t)seed}, input ? &script : NULL});
    source_close(&script);
    return status;
}

static ExitStatus run_join(const Arguments *arguments)
{
    if (arguments_value(arguments, "bot") || arguments_value(arguments, "input") ||
        (arguments_value(arguments, "watch") && !window_has_display())) {
        return join_unseen(arguments);
    }
    if (!window_has_display()) {
        return command_misused(arguments->command,
                               "with no display it needs --watch, --bot or --input");
    }
    return command_open_window(arguments, join_in_window);
}

const Command command_join = {
    .name = "join",
    .usage = "HOST[:PORT]",
    .summary = "Join an online game",
    .details = "The host's game files are looked for in each --data and in the remembered games.\n"
               "The host chooses the game's options: given here, they are only checked.",
    .min_operands = 1,
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"watch", NULL, "Take no seat. With no display, only record", 0},
            {"bot", "SEED", "Press random buttons, with no window", 0},
            {"input", "FILE", "Press those of this text of inputs, with no window", 0},
            FLAGS_ONLINE,
            FLAG_FORCE,
            {0},
        },
    .takes_game_options = true,
    .outputs = (const OutputFlag[]){{"record", OUTPUT_RUN}, {0}},
    .run = run_join,
};
