/* discovery.h: finding hosts on the local network.
 *
 * A Scanner broadcasts a question once a second, and each host's Beacon answers it. A beacon sends
 * nothing unasked, and answers nobody beyond the networks that its machine is on. An answer is
 * neither private nor proved: joining does that.
 */
#pragma once

#include "net/join_code.h"
#include "net/wire.h"

enum { DISCOVERY_PORT = 28071, ADVERT_TEXT_MAX_BYTES = 64, SCANNER_MAX_HOSTS = 64 };

/* What a host tells of itself. The texts are printable. */
typedef struct {
    char name[ADVERT_TEXT_MAX_BYTES], level[ADVERT_TEXT_MAX_BYTES];
    uint8_t players, seats;
    Lock lock;
    bool is_playing;
} Advert;

typedef struct Beacon Beacon;

/* For a host that listens at this place. */
Beacon *beacon_open(UdpPeer host, Error *error);
/* Takes NULL too. */
void beacon_close(Beacon *beacon);
/* Answers whoever has asked. */
void beacon_answer(Beacon *beacon, const Advert *advert);

typedef struct {
    Advert advert;
    char address[ADDRESS_MAX_BYTES];
    uint64_t id; /* The same by whichever network it answers. */
    int64_t heard_ns;
} FoundHost;

/* A zeroed Scanner is closed. */
typedef struct {
    UdpSocket *socket;
    int64_t now_ns, next_question_ns;
    FoundHost hosts[SCANNER_MAX_HOSTS]; /* In the order that they were found. */
    size_t host_count;
} Scanner;

bool scanner_open(Scanner *scanner, Error *error);
void scanner_close(Scanner *scanner);
/* True if it has heard from a host, or given one up. */
bool scanner_advance(Scanner *scanner, int64_t elapsed_ns);
