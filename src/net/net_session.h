/* net_session.h: one machine's part in an online game, as its host or as a guest.
 * docs/players/online.md tells how it works, and what is and is not protected.
 *
 * Time passes only in net_advance, and nothing but net_wait_to_join waits. Everything that a
 * peer sends is checked, and its texts are made printable.
 */
#pragma once

#include "net/downloads.h"
#include "net/link.h"
#include "net/match_plan.h"

enum {
    NET_MAX_PEOPLE = 48, /* The host, and players and spectators together. */
    NET_MAX_PEERS = NET_MAX_PEOPLE + WARREN_MAX_PLAYERS, /* With the bots. */
    PEER_NAME_MAX_BYTES = 25,
    CHAT_MAX_BYTES = 161,
    NET_MAX_DELAY_TICKS = 10,
    NO_SEAT = 0xFF,
};

typedef struct NetSession NetSession;

typedef enum {
    NET_JOINING,
    NET_LOBBY,    /* The others may be in a match meanwhile. */
    NET_STARTING, /* A match stands still while its level loads. */
    NET_PLAYING,
    NET_FINISHED, /* The match is over, and the lobby comes next. */
    NET_CLOSED,   /* By the host. */
    NET_BROKEN,   /* Refused, dropped, or left without a host. */
} NetPhase;

static inline bool net_phase_is_match(NetPhase phase)
{
    return phase >= NET_STARTING && phase <= NET_FINISHED;
}

/* What a player chooses in the lobby. Zeroed, it is left to the game. */
typedef struct {
    SeatChoice seat;
    PlayerColours colours;
} PlayerChoices;

/* These numbers travel. */
typedef enum {
    PEER_CHOOSING,
    PEER_LACKS_FILES,
    PEER_DOWNLOADING,
    PEER_READY,
    PEER_IN_MATCH,
    PEER_BOT,
    PEER_STATE_COUNT
} PeerState;

/* In a few small words: "ready". */
const char *peer_state_name(PeerState state);

typedef struct {
    char name[PEER_NAME_MAX_BYTES];
    uint8_t seat;
    uint16_t ping_ms;
    PeerState state;
    PlayerChoices choices;
} Peer;

typedef struct {
    const char *name; /* NULL or "" for none. It is copied, as is the next. */
    /* A guest's code or password. A host's password: with none, it makes a code. */
    const char *secret;
    PlayerChoices choices;
    bool watches; /* Takes no seat. */
    bool is_always_ready;
    bool keeps_replay;
    const char *record_path; /* For the first replay, or NULL for an automatic name. Borrowed. */
    const Search *search;    /* Borrowed. */
    void *context;
    /* Asked once for each tick of one's own. */
    WarrenInput (*take_input)(void *context, uint32_t tick);
    /* A line of chat, or with a NULL speaker, of news. */
    void (*tell)(void *context, const char *speaker, const char *text);

    /* The rest is for a host. */
    bool is_open;       /* With no code or password. */
    bool is_listed;     /* It answers those who look for games on the local network. */
    uint32_t last_tick; /* Of each match, or 0 for no limit. */
    uint32_t matches;   /* After so many it stays finished; or 0 for no limit. */
} NetOptions;

typedef struct {
    NetPhase phase;
    const char *problem; /* Why it is closed or broken. */
    bool is_host;
    bool is_stalled;  /* Too much is unconfirmed to go on guessing. */
    bool is_match_on; /* With or without this guest. */
    bool is_over;     /* A host's last match has finished, and its guests have seen that. */
    bool is_ready;
    uint8_t seat;
    int32_t ping_ms;
    const Peer *peers; /* The host comes first, and the bots last. */
    size_t peer_count, own_index;
    const char *address;
    const char *code; /* Empty unless this is a host that has one. */
    const LinkStatus *link;
    const Briefing *briefing;   /* Empty while joining. */
    const FileInventory *files; /* NULL for a host. */

    /* Of the present match, or the last. */
    uint32_t tick, confirmed_tick;
    uint64_t hash_sum; /* Over every confirmed tick. */
    uint64_t redone_ticks;
    uint32_t restorations; /* Of this guest, or by this host. */
    int64_t age_ns;
} NetStatus;

/* Both take over the wire, whether or not they succeed. The plan is copied. */
NetSession *net_host(Wire *wire, const MatchPlan *plan, const NetOptions *options, Error *error);
NetSession *net_join(Wire *wire, const NetOptions *options, Error *error);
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
void net_say(NetSession *net, const char *text);

/* ---- The lobby ---- */

void net_choose(NetSession *net, PlayerChoices choices);
/* A match starts when all are ready. Whoever becomes so later enters it then. */
void net_set_ready(NetSession *net, bool is_ready);
/* For a guest whose files are FILES_OFFERED. Nothing is ever taken without this. */
void net_accept_files(NetSession *net);

/* ---- A match ---- */

/* The confirmed past of the present match, or the last; NULL before the first. net_advance may
 * replace it. Do not step it. */
Run *net_run(const NetSession *net);
/* The present, as far as it can be guessed: a state of that run's current level. */
const void *net_state(const NetSession *net);
/* Draws net_state. Fills in the request's states, names and colours, and its fraction unless that
 * is FIX_ONE. */
bool net_draw(NetSession *net, const DrawRequest *request, Canvas *canvas, Error *error);
/* One's own inputs take effect this much later, so that the others have less to correct. */
void net_set_delay(NetSession *net, uint32_t ticks);

/* ---- For a host alone ---- */

const MatchPlan *net_plan(const NetSession *net);
/* A plan that cannot be played is refused. During a match, only its bots take effect at once. */
bool net_set_plan(NetSession *net, const MatchPlan *plan, Error *error);
void net_set_bots(NetSession *net, int32_t count);
/* What the host's files hold. It lasts as long as the session, as do the names of the mutators. */
const Catalogue *net_catalogue(const NetSession *net);
NameList net_mutators(const NetSession *net);
/* In the lobby: with everyone who has the files, ready or not. */
void net_start_match(NetSession *net);
void net_end_match(NetSession *net);
/* A ban holds for the guest's user and its address, until the session closes. */
bool net_kick(NetSession *net, const char *name, bool bans, Error *error);
bool net_ban_address(NetSession *net, uint32_t ip, Error *error);
size_t net_ban_count(const NetSession *net);
void net_lift_bans(NetSession *net);
