#include "net/wire.h"

#include "base/text.h"
#include "net/auth.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Wire wire;
    UdpSocket *socket;
} UdpWire;

void ip_format(char text[IP_TEXT_MAX_BYTES], uint32_t ip)
{
    text_format(text, IP_TEXT_MAX_BYTES, "%u.%u.%u.%u", ip >> 24, ip >> 16 & UINT8_MAX,
                ip >> 8 & UINT8_MAX, ip & UINT8_MAX);
}

bool ip_parse(const char *text, uint32_t *ip)
{
    *ip = 0;
    for (int32_t part = 0; part < 4; part++) {
        size_t digits = strspn(text, "0123456789");
        unsigned long value = strtoul(text, NULL, 10);
        if (digits == 0 || value > UINT8_MAX || text[digits] != (part < 3 ? '.' : '\0')) {
            return false;
        }
        *ip = *ip << 8 | (uint32_t)value;
        text += digits + 1;
    }
    return true;
}

static bool receive_datagram(Wire *wire, Datagram *datagram)
{
    return udp_receive(((UdpWire *)wire)->socket, datagram->bytes, sizeof datagram->bytes,
                       &datagram->size, &datagram->from);
}

static void send_datagram(Wire *wire, const UdpPeer *to, Bytes datagram)
{
    udp_send(((UdpWire *)wire)->socket, to, datagram);
}

static void close_wire(Wire *wire)
{
    udp_close(((UdpWire *)wire)->socket);
    free(wire);
}

static UdpWire *open_wire(uint32_t ip, uint16_t port, const char **cause)
{
    UdpSocket *socket = udp_open(ip, port, UDP_PLAIN, cause);
    UdpWire *self = socket ? malloc(sizeof *self) : NULL;
    if (!self) {
        udp_close(socket);
        return NULL;
    }
    *self = (UdpWire){{receive_datagram, send_datagram, close_wire}, socket};
    return self;
}

static bool resolve(const char *name, uint32_t *ip, Error *error)
{
    return auth_init(error) && (udp_resolve(name, ip) ||
                                error_fail(error, "%s: not an IPv4 address or a known name", name));
}

Wire *wire_listen(const char *bind, uint16_t port, Error *error)
{
    const char *name = bind[0] ? bind : "0.0.0.0";
    uint32_t ip = IP_ANY;
    if (!resolve(name, &ip, error)) {
        return NULL;
    }
    const char *cause = "out of memory";
    UdpWire *self = open_wire(ip, port, &cause);
    if (!self) {
        error_set(error, "%s:%u: cannot listen there: %s", name, port, cause);
        return NULL;
    }
    self->wire.host = (UdpPeer){ip, udp_port(self->socket)};
    text_format(self->wire.address, ADDRESS_MAX_BYTES, "%s:%u", name, self->wire.host.port);
    return &self->wire;
}

static bool parse_address(const char *text, UdpPeer *host, Error *error)
{
    char name[ADDRESS_MAX_BYTES];
    int32_t port = USUAL_PORT;
    bool fits = text_copy(name, sizeof name, text);
    char *colon = strchr(name, ':');
    if (colon) {
        *colon = '\0';
    }
    if (!fits || !name[0] || (colon && !text_parse_int(colon + 1, 1, UINT16_MAX, &port))) {
        return error_fail(error, "%s: expected HOST or HOST:PORT, with a port from 1 to 65535",
                          text);
    }
    *host = (UdpPeer){.port = (uint16_t)port};
    return resolve(name, &host->ip, error);
}

Wire *wire_connect(const char *address, Error *error)
{
    UdpPeer host;
    if (!parse_address(address, &host, error)) {
        return NULL;
    }
    const char *cause = "out of memory";
    UdpWire *self = open_wire(IP_ANY, 0, &cause);
    if (!self) {
        error_set(error, "%s: cannot open a socket: %s", address, cause);
        return NULL;
    }
    self->wire.host = host;
    text_copy(self->wire.address, ADDRESS_MAX_BYTES, address);
    return &self->wire;
}
