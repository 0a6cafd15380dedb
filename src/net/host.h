/* host.h: what a host knows of its guests, each of which is a Client here. handshake.c lets them in
 * and out; host.c plays. */
#pragma once

#include "net/net_private.h"

typedef enum {
    CLIENT_NONE,
    CLIENT_CONNECTED,
    CLIENT_CHALLENGED,
    CLIENT_PROVEN,  /* It may be an earlier guest who has come back. */
    CLIENT_LOADING, /* It has been sent a state. */
    CLIENT_PRESENT,
} ClientPhase;

typedef struct {
    ClientPhase phase;
    int64_t phase_ns, heard_ns; /* When it reached that, and when it last sent anything. */
    int64_t allowance;          /* How much more it may send now, in billionths of a packet. */
    Peer peer;
    bool watches;
    AuthToken nonce, challenge, ticket;

    uint8_t epoch; /* Counts its states: moves made from an earlier one are ignored. */
    uint32_t has[WARREN_MAX_PLAYERS]; /* The last decided tick that it has of each seat. */
    uint32_t confirmed;
    uint16_t stamp_ms; /* Its own clock, to be echoed. */
    int64_t stamp_ns, sent_ns;
    uint32_t recent_restorations;
    int64_t restored_ns;
} Client;

struct Host {
    Client clients[LINK_MAX_CONNECTIONS];
    AuthToken salt, key;
    bool has_password;
    AuthToken seat_tickets[WARREN_MAX_PLAYERS]; /* Of whoever sat there last. */
    int64_t seat_left_ns[WARREN_MAX_PLAYERS];
    int64_t roster_ns;
    uint32_t sent_tick;
};

static inline bool client_is_admitted(const Client *client)
{
    return client->phase >= CLIENT_LOADING;
}

#define FOR_EACH_CLIENT(client, host)                                                              \
    for (Client * (client) = (host)->clients; (client) < (host)->clients + LINK_MAX_CONNECTIONS;   \
         (client)++)

static inline uint8_t client_connection(const NetSession *net, const Client *client)
{
    return (uint8_t)(client - net->host->clients);
}

/* NULL if no guest has that seat. */
Client *host_client_in_seat(const NetSession *net, uint8_t seat);
/* Takes a HELLO or a PROOF. False if it is malformed or out of turn. */
bool handshake_receive(NetSession *net, Client *client, MessageKind kind, Reader *in);
/* Admits whoever is waiting, and drops whoever has been silent for too long. */
void handshake_update(NetSession *net);
/* Sends the confirmed state. */
void host_send_state(NetSession *net, Client *client, WelcomeReason welcome_reason);
/* Tells the guest why, and the others that it has gone. A NULL reason means that it left. */
void host_drop_client(NetSession *net, Client *client, const char *reason);
/* Sends the packet that has just been written to every admitted guest. */
void host_broadcast(NetSession *net);
/* Lists the peers afresh, and sends that to all. */
void host_send_roster(NetSession *net);
