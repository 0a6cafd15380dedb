/* host.h: what a host knows of its guests. host_door.c lets them in and out; host.c plays. */
#pragma once

#include "net/party_private.h"

typedef enum {
    STAGE_NONE,
    STAGE_CONNECTED,
    STAGE_CHALLENGED,
    STAGE_PROVEN,  /* It may be an earlier guest who has come back. */
    STAGE_LOADING, /* It has been sent a state. */
    STAGE_PRESENT,
} Stage;

typedef struct {
    Stage stage;
    int64_t stage_ns, heard_ns; /* When it reached that, and when it last sent anything. */
    int64_t allowance;          /* Of packets, in billionths. */
    Member member;
    bool watches;
    Secret nonce, challenge, ticket;

    uint8_t epoch; /* Counts its states: moves made from an earlier one are ignored. */
    uint32_t has[WARREN_MAX_PLAYERS]; /* The last decided tick that it has of each seat. */
    uint32_t confirmed;
    uint16_t stamp_ms; /* Its own clock, to be echoed. */
    int64_t stamp_ns, sent_ns;
    uint32_t recent_restorations;
    int64_t restored_ns;
} Visitor;

struct Host {
    Visitor visitors[LINK_MAX_PEERS];
    Secret salt, key;
    bool has_password;
    Secret seat_tickets[WARREN_MAX_PLAYERS]; /* Of whoever sat there last. */
    int64_t seat_left_ns[WARREN_MAX_PLAYERS];
    int64_t roster_ns;
    uint32_t sent_tick;
};

static inline bool visitor_is_member(const Visitor *visitor)
{
    return visitor->stage >= STAGE_LOADING;
}

#define FOR_EACH_VISITOR(visitor, host)                                                            \
    for (Visitor * (visitor) = (host)->visitors; (visitor) < (host)->visitors + LINK_MAX_PEERS;    \
         (visitor)++)

static inline uint8_t visitor_peer(const Party *party, const Visitor *visitor)
{
    return (uint8_t)(visitor - party->host->visitors);
}

/* NULL if no guest has that seat. */
Visitor *door_seat_holder(const Party *party, uint8_t seat);
/* Takes a HELLO or a PROOF. False if it is malformed or out of turn. */
bool door_hear(Party *party, Visitor *visitor, MessageKind kind, Reader *in);
/* Admits whoever is waiting, and drops whoever has been silent for too long. */
void door_attend(Party *party);
/* Sends the confirmed state. */
void door_welcome(Party *party, Visitor *visitor, Occasion occasion);
/* Tells the guest why, and the others that it has gone. A NULL reason is its own wish. */
void door_drop(Party *party, Visitor *visitor, const char *reason);
/* The packet that has been written, to every member. */
void door_send_to_all(Party *party);
/* Lists the members afresh, and sends that to all. */
void door_call_roll(Party *party);
