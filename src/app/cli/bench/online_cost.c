#include "app/cli/bench/online_cost.h"

#include "app/cli/bench/mock_network.h"
#include "net/net_session.h"
#include "net/rollback.h"
#include "platform/clock.h"
#include "runtime/session/bot.h"

#include <stdlib.h>

enum { TIMED_TICKS = 3000, NET_SECONDS = 20, FRAMES_PER_SECOND = 60 };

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
    return run_restart(run, error);
}

static WarrenInput take_input(void *bot, uint32_t tick)
{
    (void)tick;
    return bot_input(bot);
}

static bool play_and_count(MockNetwork *network, NetSession **sessions, OnlineCost *cost,
                           Error *error)
{
    for (int32_t frame = 0; frame < NET_SECONDS * FRAMES_PER_SECOND; frame++) {
        mock_network_advance(network, NS_PER_SECOND / FRAMES_PER_SECOND);
        for (size_t i = 0; i <= cost->players; i++) {
            net_advance(sessions[i], NS_PER_SECOND / FRAMES_PER_SECOND);
        }
    }
    for (size_t i = 1; i <= cost->players; i++) {
        NetStatus status = net_status(sessions[i]);
        if (status.phase == NET_BROKEN) {
            return error_fail(error, "%s", status.problem);
        }
        double rate = (double)status.sent_bytes / NET_SECONDS;
        if (rate > cost->sent_bytes_per_second) {
            cost->sent_bytes_per_second = rate;
        }
    }
    return true;
}

/* Takes over the run. */
static bool count_traffic(Run *run, const Search *search, OnlineCost *cost, Error *error)
{
    MockNetwork *network = mock_network_open((NetworkConditions){150, 30, 5});
    if (!network) {
        run_close(run);
        return error_fail(error, "out of memory");
    }
    NetSession *sessions[1 + WARREN_MAX_PLAYERS] = {0};
    Bot bots[1 + WARREN_MAX_PLAYERS];
    bool done = true;
    for (uint32_t i = 0; done && i <= cost->players; i++) {
        bots[i] = (Bot){.seed = i};
        NetOptions options = {
            .watches = i == 0, .search = search, .context = &bots[i], .take_input = take_input};
        if (i == 0) {
            sessions[i] = net_host(mock_network_host(network), run, &options, error);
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

bool online_measure(GameSource *source, const Search *search, OnlineCost *cost, Error *error)
{
    *cost = (OnlineCost){.players = source->game->max_players};
    source->setup.player_count = cost->players;
    Session *session = session_open(source, error);
    Run *run = session ? run_start(session, error) : NULL;
    if (!run || !time_rollbacks(run, cost, error)) {
        run_close(run);
        return false;
    }
    return count_traffic(run, search, cost, error);
}
