#include "app/cli/bench/mock_network.h"

#include "base/random.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

/* A wire's address is this plus its number, which is 0 for the host. They are set aside for
 * examples, as 192.0.2.0 and up. */
#define FIRST_IP UINT32_C(0xC0000200)

typedef struct Parcel Parcel;

struct Parcel {
    Parcel *next;
    int64_t due_ns;
    Datagram datagram;
};

typedef struct {
    Wire wire;
    MockNetwork *network;
    Parcel *inbox; /* Soonest first. */
    bool is_cut;
} MockWire;

struct MockNetwork {
    NetworkConditions conditions;
    uint32_t seed;
    int64_t now_ns;
    MockWire wires[1 + MOCK_MAX_GUESTS];
    size_t wire_count;
};

static bool receive_datagram(Wire *wire, Datagram *datagram)
{
    MockWire *self = (MockWire *)wire;
    Parcel *parcel = self->inbox;
    if (!parcel || parcel->due_ns > self->network->now_ns) {
        return false;
    }
    *datagram = parcel->datagram;
    self->inbox = parcel->next;
    free(parcel);
    return true;
}

static void send_datagram(Wire *wire, const UdpPeer *to, Bytes datagram)
{
    MockWire *self = (MockWire *)wire;
    MockNetwork *network = self->network;
    NetworkConditions conditions = network->conditions;
    MockWire *receiver = &network->wires[(to->ip - FIRST_IP) % COUNT_OF(network->wires)];
    int32_t round_trip_ms =
        conditions.round_trip_ms +
        random_between(&network->seed, -conditions.jitter_ms, conditions.jitter_ms);
    bool is_lost = random_between(&network->seed, 0, 99) < conditions.loss_percent ||
                   self->is_cut || receiver->is_cut || datagram.size > DATAGRAM_MAX_BYTES;
    Parcel *parcel = is_lost ? NULL : malloc(sizeof *parcel);
    if (!parcel) {
        return;
    }
    parcel->due_ns = network->now_ns + round_trip_ms / 2 * NS_PER_MS;
    parcel->datagram.from = (UdpPeer){FIRST_IP + (uint32_t)(self - network->wires), USUAL_PORT};
    parcel->datagram.size = datagram.size;
    memcpy(parcel->datagram.bytes, datagram.data, datagram.size);
    Parcel **place = &receiver->inbox;
    while (*place && (*place)->due_ns <= parcel->due_ns) {
        place = &(*place)->next;
    }
    parcel->next = *place;
    *place = parcel;
}

void mock_network_cut(Wire *wire)
{
    ((MockWire *)wire)->is_cut = true;
}

static Wire *add_wire(MockNetwork *network)
{
    MockWire *self = &network->wires[network->wire_count++];
    *self = (MockWire){
        {receive_datagram, send_datagram, mock_network_cut, {FIRST_IP, USUAL_PORT}, "mock"},
        network};
    return &self->wire;
}

MockNetwork *mock_network_open(NetworkConditions conditions)
{
    MockNetwork *network = calloc(1, sizeof *network);
    if (network) {
        network->conditions = conditions;
        add_wire(network);
    }
    return network;
}

void mock_network_close(MockNetwork *network)
{
    for (MockWire *wire = network->wires; wire < network->wires + COUNT_OF(network->wires);
         wire++) {
        while (wire->inbox) {
            Parcel *next = wire->inbox->next;
            free(wire->inbox);
            wire->inbox = next;
        }
    }
    free(network);
}

Wire *mock_network_host(MockNetwork *network)
{
    return &network->wires[0].wire;
}

Wire *mock_network_guest(MockNetwork *network)
{
    return network->wire_count < COUNT_OF(network->wires) ? add_wire(network) : NULL;
}

void mock_network_advance(MockNetwork *network, int64_t elapsed_ns)
{
    network->now_ns += elapsed_ns;
}
