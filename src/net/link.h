/* link.h: private connections between a host and its guests. A guest has one, number 0.
 *
 * A connection exists only once both ends have proved that they know the code or password. From
 * then on each whole datagram is encrypted and authenticated, its acknowledgements too, and one
 * that was altered or repeated is ignored. Reliable packets arrive once and in order; the others
 * may be lost, but never overtake one another. Nothing here waits, and time is the caller's.
 */
#pragma once

#include "net/auth.h"
#include "net/join_code.h"
#include "net/wire.h"

enum {
    LINK_MAX_CONNECTIONS = 128,
    /* For an unreliable packet, or last words: these have to fit in one datagram. */
    LINK_SHORT_PACKET_MAX_BYTES = 1120,
    /* What a datagram usually adds to its packet, down to IP's header. */
    LINK_OVERHEAD_BYTES = UDP_AND_IP_HEADER_BYTES + AUTH_TAG_BYTES + 8,
};

/* The limits of reliable packets. The host's may hold a state. */
#define LINK_GUEST_PACKET_MAX_BYTES KIB
#define LINK_HOST_PACKET_MAX_BYTES (8 * MIB)

typedef enum {
    LINK_CONNECTED,
    LINK_RECEIVED,
    /* After these two the connection is gone, and its number may be given to another. */
    LINK_CLOSED, /* By the other end. The packet is its last words. */
    LINK_FAILED,
} LinkEventKind;

typedef struct {
    LinkEventKind kind;
    uint8_t connection;
    Bytes packet;        /* Valid until the next poll, or until its connection is dropped. */
    const char *problem; /* Why it failed. */
} LinkEvent;

typedef struct Link Link;

/* Both take over the wire, whether or not they succeed. An open host's secret is empty. */
Link *link_listen(Wire *wire, Lock lock, const char *secret, Error *error);
Link *link_connect(Wire *wire, const char *secret, Error *error);
/* Ends every connection with these last words, and frees the link. */
void link_close(Link *link, Bytes last_words);

/* False if nothing has happened. */
bool link_poll(Link *link, int64_t now_ns, LinkEvent *event);
void link_send(Link *link, uint8_t number, Bytes packet, bool reliably);
/* Sends what is due: reliable packets, acknowledgements and signs of life. */
void link_flush(Link *link);
/* Ends a connection at once. Reliable packets that are still on their way may be lost. */
void link_drop(Link *link, uint8_t number, Bytes last_words);
/* Until a host says this of a connection, it gives way to newer ones when there is no room. */
void link_keep(Link *link, uint8_t number);

typedef struct {
    uint32_t ip;
    int64_t heard_ns;
    int32_t round_trip_ms;
    size_t backlog; /* Bytes of reliable packets that have not been sent yet. */
} ConnectionStatus;

ConnectionStatus link_connection_status(const Link *link, uint8_t number);

typedef struct {
    const Wire *wire;
    Lock lock;          /* The host's. A guest has LOCK_NONE until it hears. */
    bool lacks_secret;  /* This guest was refused for a missing or wrong code or password. */
    AuthToken host_key; /* Public, and new each time that a game is hosted. */
    uint64_t sent_bytes, received_bytes; /* With every header down to IP's. */
    /* For a host: how many have called and never come in, or had the wrong secret. */
    uint32_t idle_callers, wrong_secrets;
} LinkStatus;

const LinkStatus *link_status(const Link *link);
