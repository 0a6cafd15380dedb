/* udp.c: a web page has no datagrams. No socket ever opens, so nothing reaches most of these. */
#include "platform/udp.h"

#include <stdlib.h>

UdpSocket *udp_open(uint32_t ip, uint16_t port, UdpUse use, const char **cause)
{
    (void)ip, (void)port, (void)use;
    *cause = "a web page has no sockets";
    return NULL;
}

void udp_close(UdpSocket *self)
{
    (void)self;
}

uint16_t udp_port(const UdpSocket *self)
{
    (void)self;
    abort();
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems fill them. */
bool udp_receive(UdpSocket *self, uint8_t *buffer, size_t capacity, size_t *size, UdpPeer *from)
{
    (void)self, (void)buffer, (void)capacity, (void)size, (void)from;
    abort();
}

void udp_send(UdpSocket *self, const UdpPeer *to, Bytes datagram)
{
    (void)self, (void)to, (void)datagram;
    abort();
}

bool udp_resolve(const char *name, uint32_t *ip)
{
    (void)name;
    *ip = IP_ANY;
    return false;
}

size_t udp_networks(UdpNetwork *networks, size_t capacity)
{
    (void)networks, (void)capacity;
    return 0;
}
