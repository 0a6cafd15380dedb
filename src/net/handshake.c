/* handshake.c: the handshake, seats, and leaving. */
#include "base/text.h"
#include "net/host.h"

#include <string.h>

enum {
    /* A guest whose ticket is shown again, and who has been silent this long, is taken for dead. */
    SUCCESSION_MS = 1000,
    ROSTER_EVERY_MS = 1000,
};

static void enter_phase(const NetSession *net, Client *client, ClientPhase phase)
{
    client->phase = phase;
    client->phase_ns = net->now_ns;
}

Client *host_client_in_seat(const NetSession *net, uint8_t seat)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client) && client->peer.seat == seat) {
            return client;
        }
    }
    return NULL;
}

static void list_peers(NetSession *net)
{
    net->peer_count = 0;
    Peer *self = &net->peers[net->peer_count++];
    *self = (Peer){.seat = net->seat};
    text_copy(self->name, sizeof self->name, net->name);
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client)) {
            net->peers[net->peer_count++] = client->peer;
        }
    }
}

void host_broadcast(NetSession *net)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client)) {
            packet_send(net, client_connection(net, client));
        }
    }
}

void host_send_roster(NetSession *net)
{
    list_peers(net);
    net->host->roster_ns = net->now_ns;
    Writer *out = packet_begin(net, MESSAGE_ROSTER);
    writer_u8(out, (uint8_t)net->peer_count);
    for (size_t i = 0; i < net->peer_count; i++) {
        writer_string(out, net->peers[i].name);
        writer_u8(out, net->peers[i].seat);
        writer_u16le(out, net->peers[i].ping_ms);
    }
    host_broadcast(net);
}

void host_drop_client(NetSession *net, Client *client, const char *reason)
{
    Client gone = *client;
    if (reason) {
        Writer *out = packet_begin(net, MESSAGE_FAREWELL);
        writer_u8(out, true);
        writer_string(out, reason);
        packet_send(net, client_connection(net, client));
    }
    net->link->drop(net->link, client_connection(net, client));
    *client = (Client){0};
    if (!client_is_admitted(&gone)) {
        return;
    }
    if (gone.peer.seat != NO_SEAT) {
        net->host->seat_left_ns[gone.peer.seat] = net->now_ns;
    }
    char news[CHAT_MAX_BYTES];
    if (reason) {
        text_format(news, sizeof news, "%s was dropped: %s", gone.peer.name, reason);
    } else {
        text_format(news, sizeof news, "%s left", gone.peer.name);
    }
    host_announce(net, NULL, news);
    host_send_roster(net);
}

void host_send_state(NetSession *net, Client *client, WelcomeReason welcome_reason)
{
    const Rollback *rollback = &net->rollback;
    AuthToken proof =
        auth_proof(&net->host->key, PROOF_OF_HOST, &client->challenge, &client->nonce);
    Writer *out = packet_begin(net, MESSAGE_WELCOME);
    writer_put(out, proof.bytes, AUTH_TOKEN_BYTES);
    writer_u8(out, ++client->epoch);
    writer_u8(out, (uint8_t)welcome_reason);
    writer_u8(out, client->peer.seat);
    writer_varint(out, rollback->confirmed);
    writer_u64le(out, rollback_sum(rollback, rollback->confirmed));
    run_write_join_state(rollback->run, out);
    packet_send(net, client_connection(net, client));
    enter_phase(net, client, CLIENT_LOADING);
    client->confirmed = rollback->confirmed;
    for (size_t seat = 0; seat < WARREN_MAX_PLAYERS; seat++) {
        client->has[seat] = rollback->confirmed;
    }
}

static bool hear_hello(NetSession *net, Client *client, Reader *in)
{
    char version[VERSION_MAX_BYTES];
    bool is_warren = reader_match(in, PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    uint16_t protocol = reader_u16le(in);
    packet_read_text(in, version, sizeof version);
    if (is_warren && !in->failed &&
        (protocol != PROTOCOL_VERSION || strcmp(version, WARREN_VERSION) != 0)) {
        Error reason;
        error_set(&reason, "the host has Warren %s (protocol %d), and you have %s (protocol %u)",
                  WARREN_VERSION, PROTOCOL_VERSION, version, protocol);
        host_drop_client(net, client, reason.message);
        return true;
    }
    packet_read_text(in, client->peer.name, sizeof client->peer.name);
    client->watches = reader_u8(in);
    client->nonce = packet_read_token(in);
    if (!is_warren || !packet_is_whole(in)) {
        return false;
    }
    client->challenge = auth_random_token();
    Writer *out = packet_begin(net, MESSAGE_CHALLENGE);
    writer_u8(out, net->host->has_password);
    writer_put(out, net->host->salt.bytes, AUTH_TOKEN_BYTES);
    writer_put(out, client->challenge.bytes, AUTH_TOKEN_BYTES);
    packet_send(net, client_connection(net, client));
    client->phase = CLIENT_CHALLENGED;
    return true;
}

static bool hear_proof(NetSession *net, Client *client, Reader *in)
{
    AuthToken proof = packet_read_token(in);
    client->ticket = packet_read_token(in);
    if (!packet_is_whole(in)) {
        return false;
    }
    AuthToken expected =
        auth_proof(&net->host->key, PROOF_OF_GUEST, &client->challenge, &client->nonce);
    if (auth_tokens_equal(&proof, &expected)) {
        enter_phase(net, client, CLIENT_PROVEN);
    } else {
        host_drop_client(net, client, "the password is wrong");
    }
    return true;
}

bool handshake_receive(NetSession *net, Client *client, MessageKind kind, Reader *in)
{
    if (kind == MESSAGE_HELLO) {
        return client->phase == CLIENT_CONNECTED && hear_hello(net, client, in);
    }
    return client->phase == CLIENT_CHALLENGED && hear_proof(net, client, in);
}

/* Gives a returning guest its old seat, and any other the one that has been empty longest. */
static uint8_t choose_seat(const NetSession *net, const Client *client)
{
    const Host *host = net->host;
    uint8_t chosen = NO_SEAT;
    for (uint8_t seat = 0; !client->watches && seat < rollback_seats(&net->rollback); seat++) {
        if (seat == net->seat || host_client_in_seat(net, seat)) {
            continue;
        }
        if (auth_tokens_equal(&host->seat_tickets[seat], &client->ticket)) {
            return seat;
        }
        if (chosen == NO_SEAT || host->seat_left_ns[seat] < host->seat_left_ns[chosen]) {
            chosen = seat;
        }
    }
    return chosen;
}

static bool is_name_taken(const NetSession *net, const char *name)
{
    for (size_t i = 0; i < net->peer_count; i++) {
        if (text_equal_nocase(net->peers[i].name, name)) {
            return true;
        }
    }
    return false;
}

/* Gives the peer a name that nobody else has, by adding a number to its own or to a stock one. */
static void settle_name(const NetSession *net, Peer *peer)
{
    enum { STEM_MAX_BYTES = PEER_NAME_MAX_BYTES - 4 };
    char stem[STEM_MAX_BYTES];
    int number = 0;
    if (peer->name[0]) {
        text_copy(stem, sizeof stem, peer->name);
        number = 2;
    } else if (peer->seat == NO_SEAT) {
        text_copy(stem, sizeof stem, "Spectator");
        number = 1;
    } else {
        text_copy(stem, sizeof stem, "Player");
        number = peer->seat + 1;
    }
    text_make_printable(stem);
    while (!peer->name[0] || is_name_taken(net, peer->name)) {
        text_format(peer->name, sizeof peer->name, "%s %d", stem, number++);
    }
}

static void admit(NetSession *net, Client *client)
{
    if (net->peer_count == NET_MAX_PEERS) {
        host_drop_client(net, client, "the game is full");
        return;
    }
    Peer *peer = &client->peer;
    peer->seat = choose_seat(net, client);
    settle_name(net, peer);
    if (peer->seat != NO_SEAT) {
        net->host->seat_tickets[peer->seat] = client->ticket;
    }
    host_send_state(net, client, WELCOME_JOINED);
    host_send_roster(net);
    const char *what = "joined";
    if (peer->seat == NO_SEAT) {
        what = client->watches ? "is watching" : "is watching, since no seat is free";
    }
    char news[CHAT_MAX_BYTES];
    text_format(news, sizeof news, "%s %s", peer->name, what);
    host_announce(net, NULL, news);
}

/* A client with the same ticket is either this guest's earlier connection, which has died, or a
 * second window on the same machine. The second would go on sending, so we wait to see. */
static bool must_wait_for_twin(NetSession *net, const Client *client)
{
    FOR_EACH_CLIENT(twin, net->host)
    {
        if (twin->phase != CLIENT_PRESENT || !auth_tokens_equal(&twin->ticket, &client->ticket) ||
            twin->heard_ns > client->phase_ns) {
            continue;
        }
        if (!net_is_older(net, twin->heard_ns, SUCCESSION_MS)) {
            return true;
        }
        host_drop_client(net, twin, "connected again");
    }
    return false;
}

void handshake_update(NetSession *net)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client->phase == CLIENT_PROVEN && !must_wait_for_twin(net, client)) {
            admit(net, client);
        }
        bool is_overdue = client->phase == CLIENT_PRESENT
                              ? net_is_older(net, client->heard_ns, SILENCE_LIMIT_MS)
                              : net_is_older(net, client->phase_ns, ARRIVAL_LIMIT_MS);
        if (client->phase != CLIENT_NONE && is_overdue) {
            host_drop_client(net, client, "stopped answering");
        }
    }
    if (net_is_older(net, net->host->roster_ns, ROSTER_EVERY_MS)) {
        host_send_roster(net);
    }
}
