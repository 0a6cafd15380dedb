#include "app/cli/online.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/environment.h"
#include "platform/program.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ADVANCE_EVERY_MS = 4, SETTLING_LIMIT_MS = 3000 };

static bool read_text(const Arguments *arguments, const char *flag, const char *value, char *text,
                      size_t capacity)
{
    if (value && !text_copy(text, capacity, value)) {
        command_misused(arguments->command, "--%s may have %zu bytes at most", flag, capacity - 1);
        return false;
    }
    return true;
}

bool online_read_flags(const Arguments *arguments, OnlineChoices *choices, int32_t *delay_ticks)
{
    const char *password = arguments_value(arguments, "password");
    return read_text(arguments, "name", arguments_value(arguments, "name"), choices->name,
                     sizeof choices->name) &&
           read_text(arguments, "password",
                     password ? password : environment_get("WARREN_PASSWORD"), choices->password,
                     sizeof choices->password) &&
           read_text(arguments, "bind", arguments_value(arguments, "bind"), choices->bind,
                     sizeof choices->bind) &&
           arguments_int(arguments, "delay", 0, NET_MAX_DELAY_TICKS, delay_ticks) &&
           command_check_record(arguments);
}

static WarrenInput take_input(void *context, uint32_t tick)
{
    StandIn *stand_in = context;
    const GameSource *script = stand_in->script;
    if (!script) {
        return bot_input(&stand_in->bot);
    }
    return tick <= script->tick_count
               ? script->inputs[(size_t)(tick - 1) * script->setup.player_count]
               : (WarrenInput){0};
}

static void tell(void *context, const char *speaker, const char *text)
{
    (void)context;
    fprintf(stderr, speaker ? "<%s> %s\n" : "%s%s\n", speaker ? speaker : "", text);
}

NetOptions online_stand_in_options(const Arguments *arguments, const OnlineChoices *choices,
                                   const Search *search, StandIn *stand_in)
{
    return (NetOptions){.name = choices->name,
                        .password = choices->password,
                        .watches = choices->watches,
                        .keeps_replay = true,
                        .record_path = arguments_value(arguments, "record"),
                        .search = search,
                        .context = stand_in,
                        .take_input = take_input,
                        .tell = tell,
                        .quorum = choices->quorum};
}

static void advance(NetSession *net, int64_t *last_ns)
{
    clock_sleep_until_ns(*last_ns + ADVANCE_EVERY_MS * NS_PER_MS);
    int64_t now_ns = clock_now_ns();
    net_advance(net, now_ns - *last_ns);
    *last_ns = now_ns;
}

static void print_summary(const NetSession *net)
{
    static const char *const outcomes[] = {"unfinished", "won", "lost"};
    NetStatus status = net_status(net);
    const Session *session = run_session(net_run(net));
    printf("ticks: %u\n", status.confirmed_tick);
    printf("outcome: %s\n", outcomes[session->progress.outcome]);
    printf("levels finished: %u\n", session->progress.levels_finished);
    printf("hash sum: %016" PRIx64 "\n", status.hash_sum);
    printf("restorations: %u\n", status.restorations);
    printf("ticks redone: %" PRIu64 "\n", status.redone_ticks);
    printf("bytes sent a second: %.0f\n",
           (double)status.sent_bytes * NS_PER_SECOND / (double)(status.age_ns + 1));
}

ExitStatus online_play_unseen(NetSession *net)
{
    program_catch_endings();
    bool is_host = net_status(net).is_host;
    int64_t last_ns = clock_now_ns();
    while (!program_is_asked_to_end() &&
           net_status(net).phase < (is_host ? NET_FINISHED : NET_CLOSED)) {
        advance(net, &last_ns);
    }
    for (int64_t end_ns = last_ns + SETTLING_LIMIT_MS * NS_PER_MS;
         is_host && !program_is_asked_to_end() && !net_is_settled(net) && last_ns < end_ns;) {
        advance(net, &last_ns);
    }
    Error problem;
    error_set(&problem, "%s", net_status(net).problem);
    bool is_broken = net_status(net).phase == NET_BROKEN;
    if (net_run(net)) {
        print_summary(net);
    }
    net_close(net);
    return is_broken ? command_fail(&problem) : EXIT_DONE;
}
