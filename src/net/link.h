/* link.h: packets between a host and its guests. A guest has one connection, number 0.
 *
 * Nothing here waits. Reliable packets arrive once and in order; the others may be lost, but never
 * overtake one another.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { LINK_MAX_CONNECTIONS = 60, LINK_USUAL_PORT = 28070, LINK_ADDRESS_MAX_BYTES = 272 };

/* A larger packet is not even assembled. The host's may hold a state. */
#define LINK_GUEST_PACKET_MAX_BYTES KIB
#define LINK_HOST_PACKET_MAX_BYTES (8 * MIB)

typedef enum { LINK_CONNECTED, LINK_RECEIVED, LINK_LOST } LinkEventKind;

typedef struct {
    LinkEventKind kind;
    uint8_t connection;
    Bytes packet; /* Valid until the next poll. */
} LinkEvent;

typedef struct Link Link;

struct Link {
    /* False if nothing has happened. */
    bool (*poll)(Link *link, LinkEvent *event);
    void (*send)(Link *link, uint8_t connection, Bytes packet, bool reliably);
    /* Sends off what `send` has gathered. */
    void (*flush)(Link *link);
    /* Ends a connection once what was sent has arrived. Nothing more is heard from it. */
    void (*drop)(Link *link, uint8_t connection);
    /* Drops every connection, and frees the link. */
    void (*close)(Link *link);

    char address[LINK_ADDRESS_MAX_BYTES]; /* The host's, for messages. */
    uint64_t sent_bytes;                  /* With every header down to IP's. */
};

/* Over UDP, by ENet. A NULL `bind` is every interface, and port 0 is any that is free. */
Link *link_listen(const char *bind, uint16_t port, Error *error);
/* To "HOST" or "HOST:PORT". Only looking up the name waits. */
Link *link_connect(const char *address, Error *error);
