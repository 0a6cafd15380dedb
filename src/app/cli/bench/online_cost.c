#include "app/cli/bench/online_cost.h"

#include "app/cli/bench/mock_network.h"
#include "net/net_session.h"
#include "net/rollback.h"
#include "platform/clock.h"
#include "runtime/session/bot.h"

#include <math.h>
#include <stdlib.h>

enum { TIMED_TICKS = 3000, JOINING_SECONDS = 4, NET_SECONDS = 6, FRAMES_PER_SECOND = 60 };

static void decide_tick(Rollback *rollback, Bot *bots, uint32_t tick)
{
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        WarrenInput input = bot_input(&bots[seat]);
        /* No game reacts to so small a push of the stick, but it makes every prediction wrong. */
        input.look_x = (int8_t)(tick % 2);
        input_queue_decide(&rollback->queues[seat], tick, input);
    }
}

static bool time_rollbacks(Run *run, OnlineCost *cost, Error *error)
{
    Rollback *rollback = calloc(1, sizeof *rollback);
    if (!rollback) {
        return error_fail(error, "out of memory");
    }
    Bot bots[WARREN_MAX_PLAYERS];
    for (uint32_t seat = 0; seat < WARREN_MAX_PLAYERS; seat++) {
        bots[seat] = (Bot){.seed = seat};
    }
    rollback_begin(rollback, run, 0, 0);
    int64_t start_ns = clock_thread_ns();
    uint32_t tick = 0;
    while (tick < TIMED_TICKS && !rollback_is_over(rollback)) {
        decide_tick(rollback, bots, ++tick);
        rollback_update(rollback, tick, tick + MEASURED_ROLLBACK_TICKS);
    }
    cost->rollback_ns = (double)(clock_thread_ns() - start_ns) / int_max((int32_t)tick, 1);
    rollback_free(rollback);
    free(rollback);
    return true;
}

static WarrenInput take_input(void *bot, uint32_t tick)
{
    (void)tick;
    return bot_input(bot);
}

static void play(MockNetwork *network, NetSession **sessions, size_t count, int32_t seconds)
{
    for (int32_t frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) {
        mock_network_advance(network, NS_PER_SECOND / FRAMES_PER_SECOND);
        for (size_t i = 0; i < count; i++) {
            net_advance(sessions[i], NS_PER_SECOND / FRAMES_PER_SECOND);
        }
    }
}

static bool play_and_count(MockNetwork *network, NetSession **sessions, OnlineCost *cost,
                           Error *error)
{
    LinkStatus before[1 + WARREN_MAX_PLAYERS];
    play(network, sessions, 1U + cost->players, JOINING_SECONDS);
    for (size_t i = 1; i <= cost->players; i++) {
        before[i] = *net_status(sessions[i]).link;
    }
    play(network, sessions, 1U + cost->players, NET_SECONDS);
    for (size_t i = 1; i <= cost->players; i++) {
        NetStatus status = net_status(sessions[i]);
        if (status.phase == NET_BROKEN || status.confirmed_tick == 0) {
            return error_fail(error, "a guest did not get to play: %s", status.problem);
        }
        double sent = (double)(status.link->sent_bytes - before[i].sent_bytes);
        double received = (double)(status.link->received_bytes - before[i].received_bytes);
        cost->sent_bytes_per_second = fmax(cost->sent_bytes_per_second, sent / NET_SECONDS);
        cost->received_bytes_per_second =
            fmax(cost->received_bytes_per_second, received / NET_SECONDS);
    }
    return true;
}

static bool count_traffic(const MatchPlan *plan, const Search *search, OnlineCost *cost,
                          Error *error)
{
    MockNetwork *network = mock_network_open((NetworkConditions){150, 30, 5});
    if (!network) {
        return error_fail(error, "out of memory");
    }
    NetSession *sessions[1 + WARREN_MAX_PLAYERS] = {0};
    Bot bots[1 + WARREN_MAX_PLAYERS];
    bool done = true;
    for (uint32_t i = 0; done && i <= cost->players; i++) {
        bots[i] = (Bot){.seed = i};
        NetOptions options = {.watches = i == 0,
                              .is_always_ready = true,
                              .is_open = true,
                              .search = search,
                              .context = &bots[i],
                              .take_input = take_input};
        if (i == 0) {
            sessions[i] = net_host(mock_network_host(network), plan, &options, error);
        } else {
            sessions[i] = net_join(mock_network_guest(network), &options, error);
        }
        done = sessions[i] != NULL;
    }
    if (done) {
        done = play_and_count(network, sessions, cost, error);
    }
    for (size_t i = 0; i < COUNT_OF(sessions); i++) {
        net_close(sessions[i]);
    }
    mock_network_close(network);
    return done;
}

bool online_measure(const MatchPlan *plan, const Search *search, OnlineCost *cost, Error *error)
{
    *cost = (OnlineCost){.players = plan->setup.player_count};
    Run *run = match_plan_open(plan, 0, search, error);
    bool is_timed = run && time_rollbacks(run, cost, error);
    run_close(run);
    return is_timed && count_traffic(plan, search, cost, error);
}
