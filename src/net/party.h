/* party.h: one machine's part in an online game, as its host or as a guest. docs/online.md tells
 * how it works, and what is and is not protected.
 *
 * Time passes only in party_advance, and nothing but party_wait_to_join waits. Everything that a
 * peer sends is checked, and its texts are made printable.
 */
#pragma once

#include "net/link.h"
#include "runtime/run.h"

enum {
    PARTY_MAX_MEMBERS = 16, /* The host, and players and spectators together. */
    MEMBER_NAME_MAX_BYTES = 25,
    PASSWORD_MAX_BYTES = 128,
    CHAT_MAX_BYTES = 161,
    PARTY_MAX_DELAY_TICKS = 10,
    NO_SEAT = 0xFF,
};

typedef struct Party Party;

typedef enum {
    PARTY_JOINING,
    PARTY_WAITING, /* For more players, at tick 0. */
    PARTY_PLAYING,
    PARTY_FINISHED, /* The game is over, but the host may start it again. */
    PARTY_CLOSED,   /* By the host. */
    PARTY_BROKEN,   /* Refused, dropped, or left without a host. */
} PartyPhase;

typedef struct {
    char name[MEMBER_NAME_MAX_BYTES];
    uint8_t seat;
    uint16_t ping_ms;
} Member;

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
} PartyOptions;

typedef struct {
    PartyPhase phase;
    const char *problem; /* Why it is closed or broken. */
    bool is_host;
    bool is_stalled; /* Too much is unconfirmed to go on guessing. */
    uint8_t seat;
    int32_t ping_ms;
    const Member *members;
    size_t member_count;
    const char *address;

    uint32_t tick, confirmed_tick;
    uint64_t hash_sum; /* Over every confirmed tick since the party began. */
    uint64_t redone_ticks, sent_bytes;
    uint32_t restorations; /* Of this guest, or by this host. */
    int64_t age_ns;
} PartyStatus;

/* Both take over the link, and the first also a live run at tick 0, whose players are the seats;
 * whether or not they succeed. */
Party *party_host(Link *link, Run *run, const PartyOptions *options, Error *error);
Party *party_join(Link *link, const PartyOptions *options, Error *error);
/* Says goodbye, and finishes the replay. Takes NULL too. */
void party_close(Party *party);

/* Call at least 30 times a second. Gives the sounds to be played now, none of which it has given
 * before; or NULL if no tick has passed. */
const StepOutput *party_advance(Party *party, int64_t elapsed_ns);
/* Advances in real time until the host has let this guest in, or not. */
void party_wait_to_join(Party *party);
PartyStatus party_status(const Party *party);
/* NULL if nobody has that seat. */
const Member *party_member_in(const PartyStatus *status, uint8_t seat);
/* Whether every guest has all that this host has confirmed. */
bool party_is_settled(const Party *party);

/* The confirmed past. NULL while joining; party_advance may replace it. Do not step it. */
Run *party_run(const Party *party);
/* The present, as far as it can be guessed: a state of that run's current level. */
const void *party_state(const Party *party);
/* Draws that. Fills in the request's states and names, and its fraction unless that is FIX_ONE. */
bool party_draw(Party *party, const DrawRequest *request, Canvas *canvas, Error *error);

/* One's own inputs take effect this much later, so that the others have less to correct. */
void party_set_delay(Party *party, uint32_t ticks);
void party_say(Party *party, const char *text);
/* For a host: everyone goes back to the first level. */
bool party_restart(Party *party, Error *error);
