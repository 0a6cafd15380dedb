#include "app/cli/bench/mock_network.h"

#include "base/fix.h"
#include "base/random.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

/* IP's 20, UDP's 8, and ENet's 4 for a datagram and 8 for a packet in it. */
enum { HEADER_BYTES = 40 };

typedef struct Parcel Parcel;

struct Parcel {
    Parcel *next;
    int64_t due_ns;
    LinkEvent event;
    uint8_t bytes[];
};

typedef struct {
    Link link;
    MockNetwork *network;
    Parcel *inbox; /* Soonest first. */
    Parcel *polled;
    int64_t last_due_ns[LINK_MAX_CONNECTIONS][2]; /* From each peer: unreliable, reliable. */
    bool has_dropped[LINK_MAX_CONNECTIONS];
    bool is_cut;
} MockLink;

struct MockNetwork {
    NetworkConditions conditions;
    uint32_t seed;
    int64_t now_ns;
    MockLink host, guests[LINK_MAX_CONNECTIONS];
    uint8_t guest_count;
};

static bool is_host(const MockLink *self)
{
    return self == &self->network->host;
}

static bool is_lost(MockNetwork *network)
{
    return random_between(&network->seed, 0, 99) < network->conditions.loss_percent;
}

/* When it arrives, or -1 for never. */
static int64_t time_journey(MockNetwork *network, int64_t *last_due_ns, bool reliably)
{
    NetworkConditions conditions = network->conditions;
    int64_t ms = (conditions.round_trip_ms +
                  random_between(&network->seed, -conditions.jitter_ms, conditions.jitter_ms)) /
                 2;
    while (reliably && is_lost(network)) {
        ms += conditions.round_trip_ms + conditions.jitter_ms;
    }
    int64_t due_ns = network->now_ns + ms * NS_PER_MS;
    if (!reliably && (due_ns < *last_due_ns || is_lost(network))) {
        return -1;
    }
    *last_due_ns = int64_max(*last_due_ns, due_ns);
    return *last_due_ns;
}

static void post(MockLink *from, uint8_t connection, LinkEventKind kind, Bytes bytes, bool reliably)
{
    MockNetwork *network = from->network;
    MockLink *to = is_host(from) ? &network->guests[connection] : &network->host;
    uint8_t sender = is_host(from) ? 0 : (uint8_t)(from - network->guests);
    int64_t due_ns = time_journey(network, &to->last_due_ns[sender][reliably], reliably);
    bool arrives = due_ns >= 0 && !from->is_cut && !from->has_dropped[connection] && !to->is_cut;
    Parcel *parcel = arrives ? malloc(sizeof *parcel + bytes.size) : NULL;
    if (!parcel) {
        return;
    }
    Parcel **place = &to->inbox;
    while (*place && (*place)->due_ns <= due_ns) {
        place = &(*place)->next;
    }
    *parcel = (Parcel){*place, due_ns, {kind, sender, {parcel->bytes, bytes.size}}};
    if (bytes.size > 0) {
        memcpy(parcel->bytes, bytes.data, bytes.size);
    }
    *place = parcel;
}

static bool link_poll(Link *link, LinkEvent *event)
{
    MockLink *self = (MockLink *)link;
    while (self->inbox && self->inbox->due_ns <= self->network->now_ns) {
        free(self->polled);
        self->polled = self->inbox;
        self->inbox = self->inbox->next;
        *event = self->polled->event;
        if (!self->has_dropped[event->connection]) {
            self->has_dropped[event->connection] = event->kind == LINK_LOST;
            return true;
        }
    }
    return false;
}

static void link_send(Link *link, uint8_t connection, Bytes packet, bool reliably)
{
    link->sent_bytes += packet.size + HEADER_BYTES;
    post((MockLink *)link, connection, LINK_RECEIVED, packet, reliably);
}

static void link_flush(Link *link)
{
    (void)link;
}

static void link_drop(Link *link, uint8_t connection)
{
    MockLink *self = (MockLink *)link;
    post(self, connection, LINK_LOST, (Bytes){0}, true);
    self->has_dropped[connection] = true;
}

static void link_close(Link *link)
{
    MockLink *self = (MockLink *)link;
    size_t connection_count = is_host(self) ? self->network->guest_count : 1;
    for (size_t connection = 0; connection < connection_count; connection++) {
        link_drop(link, (uint8_t)connection);
    }
    self->is_cut = true;
}

static void open_link(MockNetwork *network, MockLink *self)
{
    self->link = (Link){link_poll, link_send, link_flush, link_drop, link_close, "mock", 0};
    self->network = network;
}

MockNetwork *mock_network_open(NetworkConditions conditions)
{
    MockNetwork *network = calloc(1, sizeof *network);
    if (network) {
        network->conditions = conditions;
        open_link(network, &network->host);
    }
    return network;
}

static void empty_link(MockLink *self)
{
    free(self->polled);
    while (self->inbox) {
        Parcel *next = self->inbox->next;
        free(self->inbox);
        self->inbox = next;
    }
}

void mock_network_close(MockNetwork *network)
{
    empty_link(&network->host);
    for (size_t i = 0; i < network->guest_count; i++) {
        empty_link(&network->guests[i]);
    }
    free(network);
}

Link *mock_network_host(MockNetwork *network)
{
    return &network->host.link;
}

Link *mock_network_guest(MockNetwork *network)
{
    if (network->guest_count == LINK_MAX_CONNECTIONS) {
        return NULL;
    }
    uint8_t connection = network->guest_count++;
    MockLink *guest = &network->guests[connection];
    open_link(network, guest);
    post(guest, 0, LINK_CONNECTED, (Bytes){0}, true);
    post(&network->host, connection, LINK_CONNECTED, (Bytes){0}, true);
    return &guest->link;
}

void mock_network_advance(MockNetwork *network, int64_t elapsed_ns)
{
    network->now_ns += elapsed_ns;
}

void mock_network_cut(Link *link)
{
    ((MockLink *)link)->is_cut = true;
}
