/* wire.h: bare datagrams, which may be lost, repeated, altered or late. Tests and benchmarks put a
 * mock network in the place of UDP here. */
#pragma once

#include "base/error.h"
#include "platform/udp.h"

enum {
    /* With UDP's and IP's headers it passes through tunnels, and any path that can carry IPv6. */
    DATAGRAM_MAX_BYTES = 1200,
    UDP_AND_IP_HEADER_BYTES = 28,
    USUAL_PORT = 28070,
    ADDRESS_MAX_BYTES = 272,
    IP_TEXT_MAX_BYTES = sizeof "255.255.255.255",
};

typedef struct {
    UdpPeer from;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} Datagram;

typedef struct Wire Wire;

struct Wire {
    /* False if nothing has come. */
    bool (*receive)(Wire *wire, Datagram *datagram);
    void (*send)(Wire *wire, const UdpPeer *to, Bytes datagram);
    void (*close)(Wire *wire);

    UdpPeer host;                    /* Where the host listens. */
    char address[ADDRESS_MAX_BYTES]; /* The same, as the user gave it. */
};

/* An empty `bind` is every interface, and port 0 is any that is free. */
Wire *wire_listen(const char *bind, uint16_t port, Error *error);
/* To "HOST" or "HOST:PORT". Only looking up the name waits. */
Wire *wire_connect(const char *address, Error *error);

void ip_format(char text[IP_TEXT_MAX_BYTES], uint32_t ip);
/* Takes a dotted address only, and so never waits. */
bool ip_parse(const char *text, uint32_t *ip);

static inline bool ip_is_loopback(uint32_t ip)
{
    return ip >> 24 == 127;
}
