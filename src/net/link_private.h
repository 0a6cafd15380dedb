/* link_private.h: the datagrams of a link. link_handshake.c has those that open a connection, and
 * link.c the sealed ones that follow. */
#pragma once

#include "net/link.h"
#include "net/stream.h"

/* A datagram's first byte. Those of the handshake go on with "Warren" and the guest's public key,
 * and end with a checksum. The first two keep their form, as far as the version, in every release,
 * so that any two can name their difference. */
typedef enum {
    DATAGRAM_HELLO = 1,  /* Guest: padding, so that the answer is no longer than the question. */
    DATAGRAM_CHALLENGE,  /* Host: protocol, version, lock, salt, public key, cookie. */
    DATAGRAM_PROOF,      /* Guest: cookie, proof. */
    DATAGRAM_REFUSAL,    /* Either: nothing. The proof was wrong, or the guest has none. */
    DATAGRAM_ACCEPTANCE, /* Host: connection, nonce, proof. */
    DATAGRAM_SEALED, /* Either: connection, counter; and sealed, an acknowledgement and a frame. */
} DatagramKind;

typedef enum { FRAME_NOTHING, FRAME_UNRELIABLE, FRAME_SEGMENT, FRAME_CLOSE } FrameKind;

enum { PROTOCOL_VERSION = 2, CALLERS_MAX = 128 };

typedef enum {
    CONNECTION_FREE,
    CONNECTION_ACCEPTED, /* The proof may be a copy: nothing has come under the new keys yet. */
    CONNECTION_OPEN,
    CONNECTION_KEPT,
} ConnectionPhase;

typedef struct {
    ConnectionPhase phase;
    UdpPeer peer;
    uint8_t number; /* As the host counts. */
    AuthToken guest_key, nonce, sending_key, receiving_key;
    uint64_t sent_counter, heard_counter;
    int64_t opened_ns, sent_ns, heard_ns;
    bool owes_acknowledgement;
    Stream *stream; /* Once it is open. */
} Connection;

/* An address that has called lately. It is remembered only so that the host can be told of it. */
typedef struct {
    UdpPeer peer;
    int64_t called_ns;
    bool is_waiting;
} Caller;

typedef enum { CALL_HELLO, CALL_PROOF, CALL_OVER } CallPhase;

struct Link {
    Wire *wire;
    bool is_host;
    LinkStatus status;
    int64_t now_ns;
    AuthKeyPair keys;
    Connection connections[LINK_MAX_CONNECTIONS];
    Connection *unread; /* Its stream may hold more packets. */
    Writer out;
    uint8_t plain[DATAGRAM_MAX_BYTES];
    Error problem;

    /* A host's. */
    AuthToken salt, secret_key, cookie_key;
    Caller callers[CALLERS_MAX];
    size_t next_caller;
    int32_t proofs_checked; /* Since `now_ns` last changed. */

    /* A guest's. */
    char secret[SECRET_MAX_BYTES];
    CallPhase call;
    int32_t tries;
    int64_t tried_ns;
    AuthToken cookie, handshake_key;
};

void link_transmit(Link *link, const UdpPeer *to, Bytes datagram);
/* Gives it a stream. False when out of memory. */
bool connection_open(Connection *connection);
void connection_free(Link *link, Connection *connection);

/* Each is true if it has filled in the event. */
bool handshake_receive(Link *link, const Datagram *datagram, LinkEvent *event);
/* A guest calls again, or gives up; a host counts those who never came in. */
bool handshake_update(Link *link, LinkEvent *event);
void handshake_forget_caller(Link *link, const UdpPeer *peer);
