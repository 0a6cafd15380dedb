/* udp.h: datagrams over IPv4. Nothing here waits, but for looking up a name. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

/* Addresses are numbers, in which 127.0.0.1 is 0x7F000001. */
enum { IP_ANY = 0 };

typedef struct {
    uint32_t ip;
    uint16_t port;
    /* Which of this machine's addresses it wrote to, or IP_ANY. An answer has to come from that
     * one, or a firewall on the way takes it for a stranger's. */
    uint32_t local_ip;
} UdpPeer;

typedef struct UdpSocket UdpSocket;

typedef enum {
    UDP_PLAIN,
    UDP_BROADCASTING,
    UDP_SHARED, /* Other programs may have the port too, and all of them get its broadcasts. */
} UdpUse;

/* Port 0 is any that is free. On failure `cause` is set. */
UdpSocket *udp_open(uint32_t ip, uint16_t port, UdpUse use, const char **cause);
/* Takes NULL too. */
void udp_close(UdpSocket *self);
uint16_t udp_port(const UdpSocket *self);

/* False if nothing has come. A datagram that does not fit, or cannot be read, has size 0. */
bool udp_receive(UdpSocket *self, uint8_t *buffer, size_t capacity, size_t *size, UdpPeer *from);
/* One that cannot be sent is lost, as it might be later on its way. */
void udp_send(UdpSocket *self, const UdpPeer *to, Bytes datagram);

/* A dotted address, or a name. */
bool udp_resolve(const char *name, uint32_t *ip);

/* One of this machine's addresses, on loopback or on a network that has broadcasts. */
typedef struct {
    uint32_t ip, mask;
} UdpNetwork;

size_t udp_networks(UdpNetwork *networks, size_t capacity);
