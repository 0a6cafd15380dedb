#include "app/cli/online.h"

#include "base/text.h"
#include "platform/clock.h"
#include "platform/environment.h"
#include "platform/program.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOST_STEP_MS = 4, GUEST_STEP_MS = 8 };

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
    const char *code = arguments_value(arguments, "code");
    const char *password = arguments_value(arguments, "password");
    if (!password && !choices->secret[0] && !arguments_value(arguments, "open")) {
        password = environment_get("WARREN_PASSWORD");
    }
    return read_text(arguments, "name", arguments_value(arguments, "name"), choices->name,
                     sizeof choices->name) &&
           read_text(arguments, code ? "code" : "password", code ? code : password, choices->secret,
                     sizeof choices->secret) &&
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
                        .secret = choices->secret,
                        .watches = choices->watches,
                        .is_always_ready = true,
                        .keeps_replay = true,
                        .record_path = arguments_value(arguments, "record"),
                        .search = search,
                        .context = stand_in,
                        .take_input = take_input,
                        .tell = tell};
}

static void print_summary(const NetSession *net)
{
    static const char *const outcomes[] = {"unfinished", "won", "lost"};
    NetStatus status = net_status(net);
    Progress progress = net_run(net) ? run_session(net_run(net))->progress : (Progress){0};
    printf("ticks: %u\n", status.confirmed_tick);
    printf("outcome: %s\n", outcomes[progress.outcome]);
    printf("levels finished: %u\n", progress.levels_finished);
    printf("hash sum: %016" PRIx64 "\n", status.hash_sum);
    printf("restorations: %u\n", status.restorations);
    printf("ticks redone: %" PRIu64 "\n", status.redone_ticks);
    double seconds = (double)(status.age_ns + 1) / NS_PER_SECOND;
    printf("bytes sent a second: %.0f\n", (double)status.link->sent_bytes / seconds);
    printf("bytes received a second: %.0f\n", (double)status.link->received_bytes / seconds);
}

ExitStatus online_play_unseen(NetSession *net, Attendant attend, void *context)
{
    program_catch_endings();
    int64_t step_ns = (net_status(net).is_host ? HOST_STEP_MS : GUEST_STEP_MS) * NS_PER_MS;
    int64_t last_ns = clock_now_ns();
    Error problem;
    bool is_sound = true;
    while (is_sound && !program_is_asked_to_end() && !net_status(net).is_over &&
           net_status(net).phase < NET_CLOSED) {
        clock_sleep_until_ns(last_ns + step_ns);
        int64_t now_ns = clock_now_ns();
        net_advance(net, now_ns - last_ns);
        last_ns = now_ns;
        is_sound = attend(net, context, &problem);
    }
    if (net_status(net).phase == NET_BROKEN) {
        is_sound = error_fail(&problem, "%s", net_status(net).problem);
    }
    if (net_status(net).briefing->game) {
        print_summary(net);
    }
    net_close(net);
    return is_sound ? EXIT_DONE : command_fail(&problem);
}
