/* host.c: `warren host` starts a game that others can join. */
#include "app/cli/online.h"
#include "app/sdl/window.h"

#include <stdio.h>

static bool read_flags(const Arguments *arguments, GameSource *source, OnlineChoices *choices,
                       int32_t *delay_ticks)
{
    int32_t port = LINK_USUAL_PORT;
    int32_t seats = source->game->max_players;
    int32_t quorum = 1;
    const char *seed = arguments_value(arguments, "seed");
    Error error;
    if (seed && !setup_set(&source->setup, source->game, "seed", seed, &error)) {
        command_misused(arguments->command, "--%s", error.message);
        return false;
    }
    bool is_sound = arguments_int(arguments, "port", 0, UINT16_MAX, &port) &&
                    arguments_int(arguments, "players", 1, seats, &seats) &&
                    arguments_int(arguments, "wait", 0, seats, &quorum) &&
                    online_read_flags(arguments, choices, delay_ticks);
    choices->port = (uint16_t)port;
    choices->seats = source->setup.player_count = (uint8_t)seats;
    choices->quorum = (uint8_t)quorum;
    return is_sound;
}

static ExitStatus open_source(const Arguments *arguments, GameSource *source,
                              OnlineChoices *choices, int32_t *delay_ticks)
{
    ExitStatus status = command_open_source(arguments, arguments->operands[0], source);
    if (status == EXIT_DONE && !read_flags(arguments, source, choices, delay_ticks)) {
        source_close(source);
        return EXIT_WRONG_USAGE;
    }
    return status;
}

static void print_address(const NetSession *net)
{
    printf("address: %s\n", net_status(net).address);
    fflush(stdout);
}

static ExitStatus host_in_window(const Arguments *arguments, Shell *shell)
{
    GameSource source;
    Error error;
    ExitStatus status = open_source(arguments, &source, shell_online_choices(shell),
                                    &shell_settings(shell)->values[SETTING_INPUT_DELAY]);
    if (status != EXIT_DONE) {
        return status;
    }
    if (!shell_host(shell, &source, &error)) {
        return command_fail(&error);
    }
    print_address(shell_net_session(shell));
    return EXIT_DONE;
}

static ExitStatus host_dedicated(const Arguments *arguments, int32_t last_tick)
{
    OnlineChoices choices = {.watches = true};
    int32_t delay_ticks = 0;
    GameSource source;
    ExitStatus status = open_source(arguments, &source, &choices, &delay_ticks);
    if (status != EXIT_DONE) {
        return status;
    }
    Error error;
    Session *session = session_open(&source, &error);
    Run *run = session ? run_start(session, &error) : NULL;
    Link *link =
        run ? link_listen(choices.bind[0] ? choices.bind : NULL, choices.port, &error) : NULL;
    if (!link) {
        run_close(run);
        return command_fail(&error);
    }
    CommandSearch storage;
    NetOptions options =
        online_stand_in_options(arguments, &choices, command_search(arguments, &storage), NULL);
    options.last_tick = (uint32_t)last_tick;
    NetSession *net = net_host(link, run, &options, &error);
    if (!net) {
        return command_fail(&error);
    }
    print_address(net);
    return online_play_unseen(net);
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
    if (last_tick > 0 || !window_has_display()) {
        return command_misused(arguments->command, "%s needs --dedicated",
                               last_tick > 0 ? "--ticks" : "a host with no display");
    }
    return command_open_window(arguments, host_in_window);
}

const Command command_host = {
    .name = "host",
    .usage = "[PATH] [--dedicated]",
    .summary = "Start an online game that others can join",
    .details = "Guests need the same game files, and this machine's address: it is announced\n"
               "nowhere. A password keeps strangers out, but the traffic is not encrypted.",
    .max_operands = 1,
    .flags =
        (const Flag[]){
            {"dedicated", NULL, "With no window and no player of its own", 0},
            {"bind", "ADDRESS", "Listen on this one only (default: all of this machine's)", 0},
            {"port", "N", "A UDP port, or 0 for any that is free (default 28070)", 0},
            {"players", "N", "How many seats there are (default: as many as the game allows)", 0},
            {"wait", "N", "Start when this many players are in (default 1)", 0},
            {"ticks", "N", "With --dedicated, stop after this many", 0},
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
