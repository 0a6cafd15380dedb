/* party.h: a host and its guests on the mock network, where time is the test's to move. */
#pragma once

#include "app/cli/bench/mock_network.h"
#include "games/jj2/game.h"
#include "games/jj2/sim/player/player.h"
#include "net/net_private.h"
#include "runtime/session/bot.h"
#include "support/test.h"

enum { FRAME_NS = NS_PER_SECOND / 60, MAX_PEOPLE = 34, TICKS_PER_SECOND = 70 };

typedef struct {
    NetSession *net;
    Wire *wire;
    Bot bot;
    bool is_bot, is_stalled;
    uint32_t buttons;
    int64_t owed_ns;
    char heard[4096];
    int32_t sound_counts[UINT16_MAX + 1];
} Person;

/* The host is the first. */
extern Person people[MAX_PEOPLE];
extern size_t people_count;
extern MockNetwork *party_network;
/* 150 ms of round trip, 30 ms of jitter and 5% loss. */
extern const NetworkConditions rough_network;

/* A plan for a path, or with NULL for a built-in level. Settings are name, value, ..., NULL. */
MatchPlan *party_plan_of(const char *path, const char *level, const char *const *settings);
#define PLAN(level, ...) party_plan_of(NULL, level, (const char *const[]){__VA_ARGS__, NULL})

/* Ends any earlier party. The game is open unless the options have a secret; "" makes a code. */
Person *party_host_on(NetworkConditions conditions, const MatchPlan *plan, NetOptions options);
Person *party_join_lobby(NetOptions options);
/* These two are always ready, and on the rough network. */
Person *party_host(const MatchPlan *plan, NetOptions options);
Person *party_join(NetOptions options);
void party_leave(Person *person);

void wait_ms(int32_t ms);
/* For at most a minute of the party's time. */
#define WAIT_FOR(condition)                                                                        \
    for (int32_t frames = 0; !(condition); wait_ms(1)) {                                           \
        REQUIRE(frames++ < 3600, "never: %s", #condition);                                         \
    }

NetStatus status_of(const Person *person);
const Jj2State *state_of(const Person *person);
const Player *seen_by(const Person *viewer, const Person *whom);
void assert_in_step(const Person *guest);
