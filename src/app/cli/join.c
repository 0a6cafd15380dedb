/* join.c: `warren join` takes part in someone's online game. */
#include "app/cli/online.h"
#include "app/sdl/window.h"
#include "base/text.h"
#include "net/discovery.h"
#include "platform/clock.h"
#include "runtime/replay/input_text.h"

#include <stdio.h>

enum { LISTING_MS = 1500, LISTING_STEP_MS = 20 };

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
    const Briefing *briefing = net_status(net).briefing;
    OptionList list = briefing->game->play_options;
    Options wanted = briefing->setup.options;
    if (!arguments_options(arguments, list, &wanted)) {
        return EXIT_WRONG_USAGE;
    }
    for (size_t i = 0; i < list.count; i++) {
        if (wanted.values[i] != briefing->setup.options.values[i]) {
            char value[OPTION_TEXT_MAX_BYTES];
            Error error;
            option_format(&list.defs[i], briefing->setup.options.values[i], value);
            error_set(&error, "%s: the host plays with --%s %s", arguments->operands[0],
                      list.defs[i].name, value);
            return command_fail(&error);
        }
    }
    return EXIT_DONE;
}

static ExitStatus report_refusal(const NetSession *net)
{
    NetStatus status = net_status(net);
    Error error;
    error_set(&error, "%s", status.problem);
    if (status.link->lacks_secret) {
        error_set(&error, "%s (give it with --%s)", status.problem, lock_name(status.link->lock));
    }
    return command_fail(&error);
}

static ExitStatus join_in_window(const Arguments *arguments, Shell *shell)
{
    Error error;
    if (!read_flags(arguments, shell_online_choices(shell),
                    &shell_settings(shell)->values[SETTING_INPUT_DELAY])) {
        return EXIT_WRONG_USAGE;
    }
    if (shell_join(shell, true, &error)) {
        return check_options(arguments, shell_net_session(shell));
    }
    /* The window asks for a code or password that was not given. */
    const NetSession *net = shell_net_session(shell);
    bool will_ask =
        net && net_status(net).link->lacks_secret && !shell_online_choices(shell)->secret[0];
    return will_ask ? EXIT_DONE : command_fail(&error);
}

/* With nobody to ask, a download needs the flag. */
static bool attend_to_files(NetSession *net, void *arguments, Error *error)
{
    NetStatus status = net_status(net);
    const FileInventory *files = status.files;
    if (status.phase == NET_JOINING || status.phase >= NET_CLOSED ||
        files->phase == FILES_ARRIVING) {
        return true;
    }
    if (files->phase == FILES_OFFERED && arguments_value(arguments, "download")) {
        net_accept_files(net);
        return true;
    }
    return files->can_play ||
           error_fail(error, "%s: %s (%s)", status.address, files->problem.message,
                      files->phase == FILES_OFFERED ? "take it with --download"
                                                    : "name its folder with --data");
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
    Wire *wire = wire_connect(choices.address, &error);
    NetSession *net = wire ? net_join(wire, &options, &error) : NULL;
    if (!net) {
        return command_fail(&error);
    }
    net_set_delay(net, (uint32_t)delay_ticks);
    net_wait_to_join(net);
    ExitStatus status =
        net_status(net).briefing->game ? check_options(arguments, net) : report_refusal(net);
    if (status != EXIT_DONE) {
        net_close(net);
        return status;
    }
    return online_play_unseen(net, attend_to_files, (void *)arguments);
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

static ExitStatus list_hosts(void)
{
    Scanner scanner;
    Error error;
    if (!scanner_open(&scanner, &error)) {
        return command_fail(&error);
    }
    for (int32_t ms = 0; ms < LISTING_MS; ms += LISTING_STEP_MS) {
        scanner_advance(&scanner, LISTING_STEP_MS * NS_PER_MS);
        clock_sleep_until_ns(clock_now_ns() + LISTING_STEP_MS * NS_PER_MS);
    }
    for (const FoundHost *host = scanner.hosts; host < scanner.hosts + scanner.host_count; host++) {
        const Advert *advert = &host->advert;
        printf("%s\t%s\t%d/%d\t%s\t%s\n", host->address, lock_name(advert->lock), advert->players,
               advert->seats, advert->name, advert->level);
    }
    scanner_close(&scanner);
    return EXIT_DONE;
}

static ExitStatus run_join(const Arguments *arguments)
{
    bool lists = arguments_value(arguments, "list") != NULL;
    if (lists == (arguments->operand_count > 0)) {
        return command_misused(arguments->command, "give either the host's address or --list");
    }
    if (lists) {
        return list_hosts();
    }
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
    .usage = "HOST[:PORT] [--code CODE]",
    .summary = "Join an online game",
    .details = "The host's game files are looked for in each --data and in the remembered games.\n"
               "The host chooses the game's options: given here, they are only checked.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"code", "CODE", "The host's join code. WARREN_PASSWORD may hold it too", 0},
            {"list", NULL, "Print the games on the local network, and join none", 0},
            {"download", NULL, "With no window, take the files that the host offers", 0},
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
