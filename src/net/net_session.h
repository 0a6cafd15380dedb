/* net_session.h: one machine's part in an online game, as its host or as a guest.
 * docs/players/online.md tells how it works, and what is and is not protected.
 *
 * Time passes only in net_advance, and nothing but net_wait_to_join waits. Everything that a
 * peer sends is checked, and its texts are made printable.
 */
#pragma once

#include "net/link.h"
#include "runtime/replay/run.h"

enum {
    NET_MAX_PEERS = 48, /* The host, and players and spectators together. */
    PEER_NAME_MAX_BYTES = 25,
    PASSWORD_MAX_BYTES = 128,
    CHAT_MAX_BYTES = 161,
    NET_MAX_DELAY_TICKS = 10,
    NO_SEAT = 0xFF,
};

typedef struct NetSession NetSession;

typedef enum {
    NET_JOINING,
    NET_WAITING, /* For more players, at tick 0. */
    NET_PLAYING,
    NET_FINISHED, /* The game is over, but the host may start it again. */
    NET_CLOSED,   /* By the host. */
    NET_BROKEN,   /* Refused, dropped, or left without a host. */
} NetPhase;

typedef struct {
    char name[PEER_NAME_MAX_BYTES];
    uint8_t seat;
    uint16_t ping_ms;
} Peer;

typedef struct {
    const char *name, *password; /* NULL or "" for none. Both are copied. */
    bool watches;                /* Takes no seat. */
    bool keeps_replay;
    const char *record_path; /* For the first replay, or NULL for an automatic name. Borrowed. */
    const Search *search;    /* Borrowed. */

    void *context;
    /* Asked once for each tick of one's own. */
    WarrenInput (*take_input)(void *context, uint32_t tick);
    /* A line of chat, or with a NULL speaker, of news. */
    void (*tell)(void *context, const char *speaker, const char *text);

    /* For a host: how many players tick 1 waits for, and where to stop, or 0 for nowhere. */
    uint8_t quorum;
    uint32_t last_tick;
} NetOptions;

typedef struct {
    NetPhase phase;
    const char *problem; /* Why it is closed or broken. */
    bool is_host;
    bool is_stalled; /* Too much is unconfirmed to go on guessing. */
    uint8_t seat;
    int32_t ping_ms;
    const Peer *peers;
    size_t peer_count;
    const char *address;

    uint32_t tick, confirmed_tick;
    uint64_t hash_sum; /* Over every confirmed tick since the session began. */
    uint64_t redone_ticks, sent_bytes;
    uint32_t restorations; /* Of this guest, or by this host. */
    int64_t age_ns;
} NetStatus;

/* Both take over the link, and the first also a live run at tick 0, whose players are the seats;
 * whether or not they succeed. */
NetSession *net_host(Link *link, Run *run, const NetOptions *options, Error *error);
NetSession *net_join(Link *link, const NetOptions *options, Error *error);
/* Says goodbye, and finishes the replay. Takes NULL too. */
void net_close(NetSession *net);

/* Call at least 30 times a second. Gives the sounds to be played now, none of which it has given
 * before; or NULL if no tick has passed. */
const StepOutput *net_advance(NetSession *net, int64_t elapsed_ns);
/* Advances in real time until the host has let this guest in, or not. */
void net_wait_to_join(NetSession *net);
NetStatus net_status(const NetSession *net);
/* NULL if nobody has that seat. */
const Peer *net_peer_in_seat(const NetStatus *status, uint8_t seat);
/* Whether every guest has all that this host has confirmed. */
bool net_is_settled(const NetSession *net);

/* The confirmed past. NULL while joining; net_advance may replace it. Do not step it. */
Run *net_run(const NetSession *net);
/* The present, as far as it can be guessed: a state of that run's current level. */
const void *net_state(const NetSession *net);
/* Draws net_state. Fills in the request's states and names, and its fraction unless that is
 * FIX_ONE. */
bool net_draw(NetSession *net, const DrawRequest *request, Canvas *canvas, Error *error);

/* One's own inputs take effect this much later, so that the others have less to correct. */
void net_set_delay(NetSession *net, uint32_t ticks);
void net_say(NetSession *net, const char *text);
/* For a host: everyone goes back to the first level. */
bool net_restart(NetSession *net, Error *error);
