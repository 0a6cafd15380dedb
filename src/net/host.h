/* host.h: what a host knows of its guests, each of which is a Client here. host.c hears them,
 * host_roster.c lets them in and out, host_lobby.c takes them from match to match, and host_match.c
 * plays. */
#pragma once

#include "net/discovery.h"
#include "net/net_private.h"
#include "runtime/session/bot.h"

typedef enum {
    CLIENT_NONE,
    CLIENT_CONNECTED,
    CLIENT_INTRODUCED, /* It may be an earlier guest who has come back. */
    CLIENT_IN_LOBBY,
    CLIENT_LOADING, /* It has been sent a state. */
    CLIENT_PLAYING,
} ClientPhase;

typedef struct {
    ClientPhase phase;
    int64_t phase_ns;  /* When it reached that. */
    int64_t allowance; /* How much more it may send now, in billionths of a packet. */
    Peer peer;
    bool watches, is_ready;
    AuthToken user_ticket, seat_ticket; /* The second depends on the name that it asked for too. */

    uint64_t checked_files_id; /* Of the briefing that `has_files` is about. */
    bool has_files;
    bool is_wanted[BRIEFING_MAX_FILES];
    size_t sending_file, sending_offset;
    bool is_downloading;

    uint8_t epoch;    /* Counts its states: moves made from an earlier one are ignored. */
    bool has_arrived; /* It has sent moves. That stays so while it is restored. */
    uint32_t decided; /* The last tick of which it has every seat's input. */
    uint32_t confirmed;
    uint16_t stamp_ms; /* Its own clock, to be echoed. */
    int64_t stamp_ns, sent_ns;
    uint32_t recent_restorations;
    int64_t restored_ns;
} Client;

typedef struct {
    AuthToken ticket; /* Of whoever sat there last. */
    int64_t left_ns;
    bool has_bot;
    Bot bot;
    bool bot_has_chosen;
    uint8_t team; /* As its player last entered it, counting from 1; or 0 if the game chose. */
} Seat;

typedef struct {
    uint32_t ip;
    AuthToken user_ticket; /* Zeroed for an address alone. */
} Ban;

enum { BANS_MAX = 1024 };

struct Host {
    Client clients[LINK_MAX_CONNECTIONS];
    Seat seats[WARREN_MAX_PLAYERS];
    Ban bans[BANS_MAX];
    size_t ban_count;
    bool roster_is_stale;
    int64_t roster_ns;
    Beacon *beacon;
    /* The link's counts of strangers, as the host was last told them. */
    uint32_t told_idle_callers, told_wrong_secrets;
    int64_t told_ns;

    MatchPlan plan;
    Run *next_run; /* Of the plan's next level. NULL in a match, until the plan changes. */
    Catalogue catalogue;
    NameList mutators;
    Arena arena;
    uint64_t briefed_level; /* The identity of the level that the briefing is of. */
    int64_t countdown_ns;   /* How long the ready have waited for the rest. */
    uint32_t matches_begun;

    int64_t phase_ns; /* When the match started, or finished. */
    uint32_t last_tick, sent_tick;
};

static inline bool client_is_admitted(const Client *client)
{
    return client->phase >= CLIENT_IN_LOBBY;
}

static inline bool client_is_in_match(const Client *client)
{
    return client->phase >= CLIENT_LOADING;
}

static inline bool client_has_checked_files(const NetSession *net, const Client *client)
{
    return client->checked_files_id == net->briefing.files_id;
}

static inline bool client_can_play(const NetSession *net, const Client *client)
{
    return client_has_checked_files(net, client) && client->has_files;
}

static inline void client_enter_phase(const NetSession *net, Client *client, ClientPhase phase)
{
    client->phase = phase;
    client->phase_ns = net->now_ns;
}

/* For a packet that has the host send much more than it got. */
static inline void client_charge_for_answer(Client *client)
{
    enum { COST_PACKETS = 100 };
    client->allowance -= COST_PACKETS * NS_PER_SECOND;
}

#define FOR_EACH_CLIENT(client, host)                                                              \
    for (Client * (client) = (host)->clients; (client) < (host)->clients + LINK_MAX_CONNECTIONS;   \
         (client)++)

static inline uint8_t client_connection(const NetSession *net, const Client *client)
{
    return (uint8_t)(client - net->host->clients);
}

static inline ConnectionStatus client_link(const NetSession *net, const Client *client)
{
    return link_connection_status(net->link, client_connection(net, client));
}

/* Each function that hears a message is false if that is malformed or out of turn. */

/* host.c */
/* Sends the packet that has just been written to every admitted guest. */
void host_broadcast(NetSession *net);
void host_announce_news(NetSession *net, const char *format, ...) PRINTF_LIKE(2);

/* host_roster.c */
bool host_hear_hello(NetSession *net, Client *client, Reader *in);
/* Admits whoever is waiting, drops whoever has been silent for too long, and fills the seats. */
void host_update_roster(NetSession *net);
/* Tells the guest why, and the others that it has gone. A NULL reason means that it left. */
void host_drop_client(NetSession *net, Client *client, const char *reason);

/* host_lobby.c */
/* Opens the plan's first level, and looks through the host's files. */
bool host_open_lobby(NetSession *net, const MatchPlan *plan, Error *error);
void host_send_briefing(NetSession *net, Client *client);
bool host_hear_inventory(NetSession *net, Client *client, Reader *in);
bool host_hear_choices(NetSession *net, Client *client, Reader *in);
void host_update_lobby(NetSession *net, int64_t elapsed_ns);

/* host_files.c */
bool host_hear_fetch(NetSession *net, Client *client, Reader *in);
void host_send_files(NetSession *net);

/* host_match.c */
/* Takes over the run, at its first tick. */
void host_begin_match(NetSession *net, Run *run);
void host_add_to_match(NetSession *net, Client *client);
bool host_hear_moves(NetSession *net, Client *client, Reader *in);
/* The first comes before the guests are heard, and the second after. */
void host_move_clock(NetSession *net, int64_t elapsed_ns);
void host_play(NetSession *net);
/* Whether the match is finished, and the guests have seen its end or had their time to. */
bool host_match_is_settled(const NetSession *net);
