#include "net/discovery.h"

#include "base/text.h"
#include "net/auth.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

#define QUESTION "Warren?"
#define ANSWER "Warren!"

enum {
    /* A question is padded to outweigh any answer, so that a forged sender gains nothing. */
    QUESTION_BYTES = 192,
    ASK_EVERY_MS = 1000,
    FORGET_MS = 4500,
    NETWORKS_MAX = 32,
    DATAGRAMS_PER_ADVANCE = 64,
};

struct Beacon {
    UdpSocket *socket;
    UdpPeer host;
    uint64_t id;
};

static bool receive(UdpSocket *socket, Datagram *datagram)
{
    return udp_receive(socket, datagram->bytes, sizeof datagram->bytes, &datagram->size,
                       &datagram->from);
}

Beacon *beacon_open(UdpPeer host, Error *error)
{
    const char *cause = "out of memory";
    UdpSocket *socket = udp_open(IP_ANY, DISCOVERY_PORT, UDP_SHARED, &cause);
    Beacon *beacon = socket ? malloc(sizeof *beacon) : NULL;
    if (!beacon) {
        udp_close(socket);
        error_set(error, "the game is not listed on the local network: UDP port %d: %s",
                  DISCOVERY_PORT, cause);
        return NULL;
    }
    AuthToken random = auth_random_token();
    *beacon = (Beacon){socket, host};
    memcpy(&beacon->id, random.bytes, sizeof beacon->id);
    return beacon;
}

void beacon_close(Beacon *beacon)
{
    if (beacon) {
        udp_close(beacon->socket);
        free(beacon);
    }
}

/* The host's address on the network that the asker is on. False if they share none. */
static bool find_shared_network(const Beacon *beacon, uint32_t asker_ip, uint32_t *own_ip)
{
    UdpNetwork networks[NETWORKS_MAX];
    size_t count = udp_networks(networks, NETWORKS_MAX);
    for (const UdpNetwork *network = networks; network < networks + count; network++) {
        if (((network->ip ^ asker_ip) & network->mask) == 0 &&
            (beacon->host.ip == IP_ANY || beacon->host.ip == network->ip)) {
            *own_ip = network->ip;
            return true;
        }
    }
    return false;
}

static void send_answer(Beacon *beacon, const Advert *advert, const UdpPeer *to)
{
    Writer out = {0};
    writer_put(&out, ANSWER, strlen(ANSWER));
    writer_u64le(&out, beacon->id);
    writer_u16le(&out, beacon->host.port);
    writer_string(&out, advert->name);
    writer_string(&out, advert->level);
    writer_u8(&out, advert->players);
    writer_u8(&out, advert->seats);
    writer_u8(&out, (uint8_t)advert->lock);
    writer_u8(&out, advert->is_playing);
    if (!out.failed) {
        udp_send(beacon->socket, to, writer_bytes(&out));
    }
    writer_free(&out);
}

void beacon_answer(Beacon *beacon, const Advert *advert)
{
    Datagram asked;
    for (int32_t i = 0; i < DATAGRAMS_PER_ADVANCE && receive(beacon->socket, &asked); i++) {
        if (asked.size >= QUESTION_BYTES && memcmp(asked.bytes, QUESTION, strlen(QUESTION)) == 0 &&
            find_shared_network(beacon, asked.from.ip, &asked.from.local_ip)) {
            send_answer(beacon, advert, &asked.from);
        }
    }
}

bool scanner_open(Scanner *scanner, Error *error)
{
    const char *cause = NULL;
    *scanner = (Scanner){.socket = udp_open(IP_ANY, 0, UDP_BROADCASTING, &cause)};
    return scanner->socket || error_fail(error, "cannot look on the local network: %s", cause);
}

void scanner_close(Scanner *scanner)
{
    udp_close(scanner->socket);
    *scanner = (Scanner){0};
}

static void ask(Scanner *scanner)
{
    static const uint8_t question[QUESTION_BYTES] = QUESTION;
    UdpNetwork networks[NETWORKS_MAX];
    size_t count = udp_networks(networks, NETWORKS_MAX);
    for (const UdpNetwork *network = networks; network < networks + count; network++) {
        UdpPeer everyone = {network->ip | ~network->mask, DISCOVERY_PORT};
        udp_send(scanner->socket, &everyone, (Bytes){question, sizeof question});
    }
    scanner->next_question_ns = scanner->now_ns + ASK_EVERY_MS * NS_PER_MS;
}

static bool read_answer(const Datagram *datagram, FoundHost *host)
{
    Reader in = reader_open((Bytes){datagram->bytes, datagram->size});
    Advert *advert = &host->advert;
    bool is_answer = reader_match(&in, ANSWER, strlen(ANSWER));
    host->id = reader_u64le(&in);
    char ip[IP_TEXT_MAX_BYTES];
    ip_format(ip, datagram->from.ip);
    text_format(host->address, sizeof host->address, "%s:%u", ip, reader_u16le(&in));
    reader_string(&in, advert->name, sizeof advert->name);
    reader_string(&in, advert->level, sizeof advert->level);
    text_make_printable(advert->name);
    text_make_printable(advert->level);
    advert->players = reader_u8(&in);
    advert->seats = reader_u8(&in);
    advert->lock = reader_u8(&in);
    advert->is_playing = reader_u8(&in);
    return is_answer && !in.failed && advert->lock < LOCK_COUNT;
}

/* A host that is known keeps its place and its first address. */
static void note_host(Scanner *scanner, const FoundHost *heard)
{
    size_t place = 0;
    while (place < scanner->host_count && scanner->hosts[place].id != heard->id) {
        place++;
    }
    if (place == SCANNER_MAX_HOSTS) {
        return;
    }
    if (place == scanner->host_count) {
        scanner->hosts[scanner->host_count++] = *heard;
    }
    scanner->hosts[place].advert = heard->advert;
    scanner->hosts[place].heard_ns = scanner->now_ns;
}

static bool forget_silent_hosts(Scanner *scanner)
{
    size_t kept = 0;
    for (size_t i = 0; i < scanner->host_count; i++) {
        if (scanner->now_ns - scanner->hosts[i].heard_ns < FORGET_MS * NS_PER_MS) {
            scanner->hosts[kept++] = scanner->hosts[i];
        }
    }
    bool has_changed = kept < scanner->host_count;
    scanner->host_count = kept;
    return has_changed;
}

bool scanner_advance(Scanner *scanner, int64_t elapsed_ns)
{
    scanner->now_ns += elapsed_ns;
    if (scanner->now_ns >= scanner->next_question_ns) {
        ask(scanner);
    }
    bool has_changed = false;
    Datagram datagram;
    for (int32_t i = 0; i < DATAGRAMS_PER_ADVANCE && receive(scanner->socket, &datagram); i++) {
        FoundHost heard = {0};
        if (read_answer(&datagram, &heard)) {
            note_host(scanner, &heard);
            has_changed = true;
        }
    }
    return forget_silent_hosts(scanner) || has_changed;
}
