/* mock_network.h: wires within one process, with a delay, jitter and loss of their own and a clock
 * that the caller moves. For benchmarks and tests. */
#pragma once

#include "net/wire.h"

enum { MOCK_MAX_GUESTS = 255 };

typedef struct MockNetwork MockNetwork;

typedef struct {
    int32_t round_trip_ms;
    int32_t jitter_ms; /* Each way takes up to half of this more, or less. */
    int32_t loss_percent;
} NetworkConditions;

/* NULL when out of memory. It outlives its wires. */
MockNetwork *mock_network_open(NetworkConditions conditions);
void mock_network_close(MockNetwork *network);

Wire *mock_network_host(MockNetwork *network);
/* Each has an address of its own. NULL after MOCK_MAX_GUESTS of them. */
Wire *mock_network_guest(MockNetwork *network);
void mock_network_advance(MockNetwork *network, int64_t elapsed_ns);
/* From now on nothing that this wire sends arrives, as if its process had been killed. */
void mock_network_cut(Wire *wire);
