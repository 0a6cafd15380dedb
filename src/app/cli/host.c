/* host.c: `warren host` starts a game that others can join. */
#include "app/cli/host_settings.h"
#include "app/sdl/window.h"

#include <stdio.h>
#include <string.h>

static bool read_flags(const Arguments *arguments, HostSettings *settings, int32_t *delay_ticks)
{
    MatchPlan *plan = &settings->plan;
    OnlineChoices *choices = settings->choices;
    int32_t port = choices->port;
    int32_t seats = plan->setup.player_count;
    int32_t quorum = plan->quorum;
    int32_t bots = plan->bots;
    const char *seed = arguments_value(arguments, "seed");
    Error error;
    if (seed && !match_plan_set(plan, "seed", seed, &error)) {
        command_misused(arguments->command, "--%s", error.message);
        return false;
    }
    bool is_sound = arguments_int(arguments, "port", 0, UINT16_MAX, &port) &&
                    arguments_int(arguments, "players", 1, plan->game->max_players, &seats) &&
                    arguments_int(arguments, "wait", 0, seats, &quorum) &&
                    arguments_int(arguments, "bots", 0, seats, &bots) &&
                    arguments_int(arguments, "matches", 0, INT32_MAX, &settings->matches) &&
                    online_read_flags(arguments, choices, delay_ticks);
    choices->port = (uint16_t)port;
    choices->is_open |= arguments_value(arguments, "open") != NULL;
    choices->is_unlisted |= arguments_value(arguments, "unlisted") != NULL;
    plan->setup.player_count = (uint8_t)seats;
    plan->quorum = (uint8_t)int_min(quorum, seats);
    plan->bots = (uint8_t)int_min(bots, seats);
    if (is_sound && choices->is_open && choices->secret[0]) {
        command_misused(arguments->command, "an open game cannot have a password");
        return false;
    }
    return is_sound;
}

/* The source knows its mutators only by name, and the plan has to find them again. */
static bool make_plan(const Arguments *arguments, const GameSource *source, MatchPlan *plan,
                      Error *error)
{
    match_plan_init(plan, arguments->operands[0], source);
    if (arguments_value(arguments, "mutator")) {
        plan->mutator_count = 0;
    }
    for (size_t i = 0; i < arguments->flag_count; i++) {
        if (strcmp(arguments->flags[i].name, "mutator") == 0 &&
            !match_plan_add_mutator(plan, arguments->flags[i].value, error)) {
            return false;
        }
    }
    if (!arguments_value(arguments, "dedicated") && !arguments_value(arguments, "rotation")) {
        match_plan_stop_rotation(plan);
    }
    return true;
}

static ExitStatus read_settings(const Arguments *arguments, HostSettings *settings,
                                int32_t *delay_ticks)
{
    GameSource source;
    ExitStatus status = command_open_source(arguments, arguments->operands[0], &source);
    if (status != EXIT_DONE) {
        return status;
    }
    const char *file = arguments_value(arguments, "settings");
    Error error;
    settings->choices->port = USUAL_PORT;
    settings->matches = file ? 0 : 1;
    bool is_read = make_plan(arguments, &source, &settings->plan, &error) &&
                   (!file || host_settings_read(settings, file, arguments, &error));
    source_close(&source);
    if (!is_read) {
        return command_fail(&error);
    }
    return read_flags(arguments, settings, delay_ticks) ? EXIT_DONE : EXIT_WRONG_USAGE;
}

static bool open_doors(NetSession *net, const HostSettings *settings, Error *error)
{
    for (size_t i = 0; i < settings->bans.count; i++) {
        if (!net_ban_address(net, settings->bans.items[i], error)) {
            return false;
        }
    }
    NetStatus status = net_status(net);
    printf("address: %s\n", status.address);
    if (status.code[0]) {
        printf("code: %s\n", status.code);
    }
    fflush(stdout);
    return true;
}

static ExitStatus host_in_window(const Arguments *arguments, Shell *shell)
{
    HostSettings settings = {.choices = shell_online_choices(shell)};
    Error error;
    ExitStatus status =
        read_settings(arguments, &settings, &shell_settings(shell)->values[SETTING_INPUT_DELAY]);
    if (status == EXIT_DONE && !(shell_host(shell, &settings.plan, &error) &&
                                 open_doors(shell_net_session(shell), &settings, &error))) {
        status = command_fail(&error);
    }
    if (status == EXIT_DONE && arguments_value(arguments, "wait")) {
        net_set_ready(shell_net_session(shell), true);
    }
    ARRAY_FREE(&settings.bans);
    return status;
}

static ExitStatus serve(const Arguments *arguments, const HostSettings *settings, int32_t last_tick)
{
    const OnlineChoices *choices = settings->choices;
    CommandSearch storage;
    NetOptions options =
        online_stand_in_options(arguments, choices, command_search(arguments, &storage), NULL);
    options.is_open = choices->is_open;
    options.is_listed = !choices->is_unlisted;
    options.last_tick = (uint32_t)last_tick;
    options.matches = (uint32_t)settings->matches;
    Error error;
    Wire *wire = wire_listen(choices->bind, choices->port, &error);
    NetSession *net = wire ? net_host(wire, &settings->plan, &options, &error) : NULL;
    if (!net || !open_doors(net, settings, &error)) {
        net_close(net);
        return command_fail(&error);
    }
    return online_play_unseen(net, host_console_attend, &(HostConsole){0});
}

static ExitStatus host_dedicated(const Arguments *arguments, int32_t last_tick)
{
    HostSettings settings = {.choices = &(OnlineChoices){.watches = true}};
    int32_t delay_ticks = 0;
    ExitStatus status = read_settings(arguments, &settings, &delay_ticks);
    if (status == EXIT_DONE) {
        status = serve(arguments, &settings, last_tick);
    }
    ARRAY_FREE(&settings.bans);
    return status;
}

static ExitStatus run_host(const Arguments *arguments)
{
    int32_t last_tick = 0;
    if (!arguments_int(arguments, "ticks", 1, RECORDING_MAX_TICKS, &last_tick)) {
        return EXIT_WRONG_USAGE;
    }
    if (arguments_value(arguments, "dedicated")) {
        return host_dedicated(arguments, last_tick);
    }
    if (last_tick > 0 || arguments_value(arguments, "matches")) {
        return command_misused(arguments->command, "--%s needs --dedicated",
                               last_tick > 0 ? "ticks" : "matches");
    }
    if (!window_has_display()) {
        return command_misused(arguments->command, "a host with no display needs --dedicated");
    }
    return command_open_window(arguments, host_in_window);
}

const Command command_host = {
    .name = "host",
    .usage = "[PATH] [--dedicated]",
    .summary = "Start an online game that others can join",
    .details =
        "Guests need the join code that it prints, or else its password. They find the game\n"
        "on the local network, or are given this machine's address. A dedicated host takes\n"
        "commands on standard input: type 'help'.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"dedicated", NULL, "With no window and no player of its own", 0},
            {"settings", "FILE", "Take the levels, options and more from this file", 0},
            {"open", NULL, "Let anyone in, with no code", 0},
            {"unlisted", NULL, "Do not answer those who look for games on the local network", 0},
            {"bind", "ADDRESS", "Listen on this one only (default: all of this machine's)", 0},
            {"port", "N", "A UDP port, or 0 for any that is free (default 28070)", 0},
            {"players", "N", "How many seats there are (default: as many as the game allows)", 0},
            {"wait", "N", "Start when this many players are ready (default 1)", 0},
            {"bots", "N", "Fill this many free seats with bots", 0},
            {"ticks", "N", "With --dedicated, end a match after this many", 0},
            {"matches", "N",
             "With --dedicated, how many; 0 is no end (default 1, or 0 with --settings)", 0},
            {"seed", "N", "Start the game's random numbers from this", 0},
            FLAG_LEVEL,
            FLAG_MUTATOR,
            FLAGS_ONLINE,
            FLAG_FORCE,
            {0},
        },
    .takes_game_options = true,
    .outputs = (const OutputFlag[]){{"record", OUTPUT_RUN}, {0}},
    .run = run_host,
};
