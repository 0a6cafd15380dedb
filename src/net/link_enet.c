#include "net/link.h"

#include "base/text.h"
#include "platform/sockets.h"

#include <enet/enet.h>
#include <stdlib.h>
#include <string.h>

enum { RELIABLE_CHANNEL, UNRELIABLE_CHANNEL, CHANNEL_COUNT };

enum {
    UDP_AND_IP_HEADER_BYTES = 28,
    /* The session notices silence sooner; this only frees the places of peers that were dropped. */
    PEER_TIMEOUT_MS = 10000,
    PARTING_MS = 800,
    PARTING_RESEND_MS = 40,
    PARTING_STEP_MS = 10,
    SKIPPED_EVENTS_MAX = 1000,
    WAITING_PACKETS_MAX = 64,
    /* So that one machine cannot take every place. */
    PEERS_PER_ADDRESS = LINK_MAX_CONNECTIONS * 2 / 3,
};

typedef struct {
    Link link;
    ENetHost *host;
    ENetPacket *polled;
    bool is_open[LINK_MAX_CONNECTIONS];
} EnetLink;

static void count_sent(EnetLink *self)
{
    ENetHost *host = self->host;
    self->link.sent_bytes +=
        host->totalSentData + (uint64_t)host->totalSentPackets * UDP_AND_IP_HEADER_BYTES;
    host->totalSentData = host->totalSentPackets = 0;
}

static void open_peer(EnetLink *self, ENetPeer *peer)
{
    self->is_open[peer->incomingPeerID] = true;
    enet_peer_timeout(peer, 0, PEER_TIMEOUT_MS, PEER_TIMEOUT_MS);
    /* ENet would take jitter for congestion, and throw inputs away. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static bool link_poll(Link *link, LinkEvent *event)
{
    EnetLink *self = (EnetLink *)link;
    for (int32_t skipped = 0; skipped < SKIPPED_EVENTS_MAX; skipped++) {
        enet_packet_destroy(self->polled);
        self->polled = NULL;
        ENetEvent news;
        int result = enet_host_service(self->host, &news, 0);
        if (result == 0) {
            return false;
        }
        /* An oversized datagram counts as an error, and must not hold up those behind it. */
        if (result < 0) {
            continue;
        }
        *event = (LinkEvent){.connection = (uint8_t)news.peer->incomingPeerID};
        bool is_open = self->is_open[event->connection];
        if (news.type == ENET_EVENT_TYPE_CONNECT) {
            open_peer(self, news.peer);
            event->kind = LINK_CONNECTED;
            return true;
        }
        if (news.type == ENET_EVENT_TYPE_RECEIVE) {
            self->polled = news.packet;
            event->kind = LINK_RECEIVED;
            event->packet = (Bytes){news.packet->data, news.packet->dataLength};
        } else {
            self->is_open[event->connection] = false;
            event->kind = LINK_LOST;
        }
        if (is_open) {
            return true;
        }
    }
    return false;
}

static void link_send(Link *link, uint8_t peer, Bytes bytes, bool reliably)
{
    EnetLink *self = (EnetLink *)link;
    ENetPacket *packet = enet_packet_create(bytes.data, bytes.size,
                                            reliably ? ENET_PACKET_FLAG_RELIABLE
                                                     : ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    /* ENet has one size limit for both directions. A host's is small, for what guests send, so it
     * is lifted while we send. */
    size_t incoming_limit = self->host->maximumPacketSize;
    self->host->maximumPacketSize = LINK_HOST_PACKET_MAX_BYTES;
    if (packet && enet_peer_send(&self->host->peers[peer],
                                 reliably ? RELIABLE_CHANNEL : UNRELIABLE_CHANNEL, packet) != 0) {
        enet_packet_destroy(packet);
    }
    self->host->maximumPacketSize = incoming_limit;
}

static void link_flush(Link *link)
{
    EnetLink *self = (EnetLink *)link;
    enet_host_flush(self->host);
    count_sent(self);
}

static void link_drop(Link *link, uint8_t peer)
{
    EnetLink *self = (EnetLink *)link;
    self->is_open[peer] = false;
    /* ENet resends after a round trip, and after a stall its estimate of one can be seconds. We
     * close sooner than that, so a lost farewell would never be sent again. */
    self->host->peers[peer].roundTripTime = PARTING_RESEND_MS;
    self->host->peers[peer].roundTripTimeVariance = 0;
    enet_peer_disconnect_later(&self->host->peers[peer], 0);
}

static bool is_parting(const ENetHost *host)
{
    for (size_t i = 0; i < host->peerCount; i++) {
        if (host->peers[i].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return false;
}

static void link_close(Link *link)
{
    EnetLink *self = (EnetLink *)link;
    for (size_t peer = 0; peer < self->host->peerCount; peer++) {
        link_drop(link, (uint8_t)peer);
    }
    /* A last word that is lost has to be sent again. */
    for (int32_t ms = 0; ms < PARTING_MS && is_parting(self->host); ms += PARTING_STEP_MS) {
        ENetEvent news;
        if (enet_host_service(self->host, &news, PARTING_STEP_MS) > 0) {
            enet_packet_destroy(news.packet);
        }
    }
    enet_packet_destroy(self->polled);
    enet_host_destroy(self->host);
    free(self);
    enet_deinitialize();
}

/* With a NULL address it is a guest's. */
static EnetLink *open_link(const ENetAddress *address, const char *name, Error *error)
{
    EnetLink *self = NULL;
    ENetHost *host = NULL;
    if (enet_initialize() == 0) {
        self = calloc(1, sizeof *self);
    }
    if (self) {
        host = enet_host_create(address, address ? LINK_MAX_CONNECTIONS : 1, CHANNEL_COUNT, 0, 0);
    }
    if (!host) {
        error_set(error, "%s: cannot %s: %s", name, address ? "listen there" : "open a socket",
                  socket_failure());
        free(self);
        return NULL;
    }
    host->maximumPacketSize = address ? LINK_GUEST_PACKET_MAX_BYTES : LINK_HOST_PACKET_MAX_BYTES;
    host->maximumWaitingData = host->maximumPacketSize * (address ? WAITING_PACKETS_MAX : 2);
    host->duplicatePeers = PEERS_PER_ADDRESS;
    self->host = host;
    self->link = (Link){link_poll, link_send, link_flush, link_drop, link_close, "", 0};
    return self;
}

Link *link_listen(const char *bind, uint16_t port, Error *error)
{
    ENetAddress address = {ENET_HOST_ANY, port};
    bind = bind ? bind : "0.0.0.0";
    if (enet_address_set_host(&address, bind) != 0) {
        error_set(error, "%s: not an IPv4 address or a known name", bind);
        return NULL;
    }
    char name[LINK_ADDRESS_MAX_BYTES];
    text_format(name, sizeof name, "%s:%u", bind, port);
    EnetLink *self = open_link(&address, name, error);
    if (!self) {
        return NULL;
    }
    text_format(self->link.address, sizeof self->link.address, "%s:%u", bind,
                self->host->address.port);
    return &self->link;
}

static bool parse_address(const char *text, ENetAddress *address, Error *error)
{
    char name[LINK_ADDRESS_MAX_BYTES];
    int32_t port = LINK_USUAL_PORT;
    bool fits = text_copy(name, sizeof name, text);
    char *colon = strchr(name, ':');
    if (colon) {
        *colon = '\0';
    }
    if (!fits || !name[0] || (colon && !text_parse_int(colon + 1, 1, UINT16_MAX, &port))) {
        return error_fail(error, "%s: expected HOST or HOST:PORT, with a port from 1 to 65535",
                          text);
    }
    address->port = (uint16_t)port;
    if (enet_address_set_host(address, name) != 0) {
        return error_fail(error, "%s: not an IPv4 address or a known name", name);
    }
    return true;
}

Link *link_connect(const char *address, Error *error)
{
    ENetAddress parsed;
    if (!parse_address(address, &parsed, error)) {
        return NULL;
    }
    EnetLink *self = open_link(NULL, address, error);
    if (!self) {
        return NULL;
    }
    text_copy(self->link.address, sizeof self->link.address, address);
    if (!enet_host_connect(self->host, &parsed, CHANNEL_COUNT, 0)) {
        link_close(&self->link);
        error_set(error, "out of memory");
        return NULL;
    }
    return &self->link;
}
