/* host_roster.c: who is in a game: admission, seats, bots, kicks and bans. */
#include "base/text.h"
#include "net/host.h"

#include <string.h>

enum {
    /* A guest whose ticket is shown again, and who has been silent this long, is taken for dead. */
    SUCCESSION_MS = 1000,
    LOADING_SUCCESSION_MS = 3000,
    /* A change goes out after the first at the latest, and the pings after the second. */
    ROSTER_SOONEST_MS = 100,
    ROSTER_EVERY_MS = 2000,
    /* A guest that takes nothing of what it is sent must not fill the host's memory. */
    BACKLOG_MAX_BYTES = 3 * LINK_HOST_PACKET_MAX_BYTES,
};

static uint8_t seat_count(const NetSession *net)
{
    return net->host->plan.setup.player_count;
}

/* ---- The roster ---- */

static PeerState state_of(const NetSession *net, const Client *client)
{
    if (client_is_in_match(client)) {
        return PEER_IN_MATCH;
    }
    if (client->is_downloading) {
        return PEER_DOWNLOADING;
    }
    if (client_has_checked_files(net, client) && !client->has_files) {
        return PEER_LACKS_FILES;
    }
    return client->is_ready ? PEER_READY : PEER_CHOOSING;
}

static void list_peers(NetSession *net)
{
    Peer *self = net->peers;
    *self = (Peer){.seat = net->seat, .choices = net->options.choices};
    text_copy(self->name, sizeof self->name, net->name);
    if (net->is_match_on) {
        self->state = PEER_IN_MATCH;
    } else if (net->is_ready) {
        self->state = PEER_READY;
    }
    net->peer_count = 1;
    FOR_EACH_CLIENT (client, net->host) {
        if (client->phase == CLIENT_IN_LOBBY) {
            client->peer.ping_ms = (uint16_t)client_link(net, client).round_trip_ms;
        }
        if (client_is_admitted(client)) {
            client->peer.state = state_of(net, client);
            net->peers[net->peer_count++] = client->peer;
        }
    }
    for (uint8_t seat = 0; seat < seat_count(net); seat++) {
        if (net->host->seats[seat].has_bot) {
            Peer *bot = &net->peers[net->peer_count++];
            *bot = (Peer){.seat = seat, .state = PEER_BOT};
            text_format(bot->name, sizeof bot->name, "Bot %d", seat_count(net) - seat);
        }
    }
}

static void send_roster(NetSession *net)
{
    enum { OWN_INDEX_OFFSET = 1 };
    list_peers(net);
    net->host->roster_ns = net->now_ns;
    net->host->roster_is_stale = false;
    Writer *out = packet_begin(net, MESSAGE_ROSTER);
    writer_u8(out, 0);
    writer_u8(out, net->is_match_on);
    writer_u8(out, (uint8_t)net->peer_count);
    for (const Peer *peer = net->peers; peer < net->peers + net->peer_count; peer++) {
        writer_string(out, peer->name);
        writer_u8(out, peer->seat);
        writer_u16le(out, peer->ping_ms);
        writer_u8(out, (uint8_t)peer->state);
        packet_write_choices(out, &peer->choices);
    }
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client) && !out->failed) {
            out->data[OWN_INDEX_OFFSET]++;
            packet_send(net, client_connection(net, client));
        }
    }
}

void host_roster_changed(NetSession *net)
{
    net->host->roster_is_stale = true;
    list_peers(net);
}

/* ---- Seats ---- */

/* A bit for each seat that a person has. */
static uint32_t taken_seats(const NetSession *net)
{
    uint32_t taken = net->seat == NO_SEAT ? 0 : 1U << net->seat;
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client) && client->peer.seat != NO_SEAT) {
            taken |= 1U << client->peer.seat;
        }
    }
    return taken;
}

/* One with no bot comes first, and then the one that has been empty longest. */
static bool is_better_seat(const Seat *seat, const Seat *other)
{
    return seat->has_bot != other->has_bot ? other->has_bot : seat->left_ns < other->left_ns;
}

/* A returning guest gets its old one. NO_SEAT if people have them all. */
static uint8_t choose_seat(const NetSession *net, const Client *client)
{
    const Seat *seats = net->host->seats;
    uint32_t taken = taken_seats(net);
    uint8_t chosen = NO_SEAT;
    for (uint8_t seat = 0; !client->watches && seat < seat_count(net); seat++) {
        if (taken >> seat & 1) {
            continue;
        }
        if (auth_tokens_equal(&seats[seat].ticket, &client->seat_ticket)) {
            return seat;
        }
        if (chosen == NO_SEAT || is_better_seat(&seats[seat], &seats[chosen])) {
            chosen = seat;
        }
    }
    return chosen;
}

static void give_seat(NetSession *net, Client *client)
{
    uint8_t seat = choose_seat(net, client);
    client->peer.seat = seat;
    if (seat != NO_SEAT) {
        net->host->seats[seat] = (Seat){client->seat_ticket};
        net->host->roster_is_stale = true;
    }
}

/* Bots take the last seats that nobody has, so that people keep the first. */
static void seat_bots(NetSession *net)
{
    Host *host = net->host;
    uint32_t taken = taken_seats(net);
    int32_t unseated = host->plan.bots;
    for (int32_t number = seat_count(net) - 1; number >= 0; number--) {
        Seat *seat = &host->seats[number];
        bool has_bot = unseated > 0 && !(taken >> number & 1);
        if (has_bot != seat->has_bot) {
            seat->has_bot = has_bot;
            seat->bot = (Bot){.seed = (uint32_t)number};
            host_roster_changed(net);
        }
        if (has_bot) {
            unseated--;
        }
    }
}

/* ---- Coming in ---- */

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

static bool is_banned(const NetSession *net, const Client *client)
{
    const Host *host = net->host;
    for (const Ban *ban = host->bans; ban < host->bans + host->ban_count; ban++) {
        if (ban->ip == client_link(net, client).ip ||
            auth_tokens_equal(&ban->user_ticket, &client->user_ticket)) {
            return true;
        }
    }
    return false;
}

/* With spaces at its ends, a name would look like another's, and could not be typed to kick it. */
static void trim_name(char *name)
{
    size_t start = strspn(name, " ");
    size_t end = strlen(name);
    while (end > start && name[end - 1] == ' ') {
        end--;
    }
    memmove(name, name + start, end - start);
    name[end - start] = '\0';
}

bool host_hear_hello(NetSession *net, Client *client, Reader *in)
{
    if (client->phase != CLIENT_CONNECTED) {
        return false;
    }
    packet_read_text(in, client->peer.name, sizeof client->peer.name);
    trim_name(client->peer.name);
    client->watches = reader_u8(in);
    client->user_ticket = auth_token_read(in);
    client->seat_ticket = auth_hash(&client->user_ticket, client->peer.name, (Bytes){0});
    client_enter_phase(net, client, CLIENT_INTRODUCED);
    return packet_is_whole(in);
}

static size_t count_people(const NetSession *net)
{
    size_t count = 1;
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client)) {
            count++;
        }
    }
    return count;
}

static void admit(NetSession *net, Client *client)
{
    link_keep(net->link, client_connection(net, client));
    if (is_banned(net, client)) {
        host_drop_client(net, client, "the host has banned you");
        return;
    }
    if (count_people(net) == NET_MAX_PEOPLE) {
        host_drop_client(net, client, "the game is full");
        return;
    }
    give_seat(net, client);
    settle_name(net, &client->peer);
    client_enter_phase(net, client, CLIENT_IN_LOBBY);
    send_roster(net);
    host_send_briefing(net, client);
    const char *what = "joined";
    if (client->peer.seat == NO_SEAT) {
        what = client->watches ? "is watching" : "is watching, since no seat is free";
    }
    host_announce_news(net, "%s %s", client->peer.name, what);
}

/* A client with the same ticket is either this guest's earlier connection, which has died, or a
 * second window on the same machine. The second would go on sending, so we wait to see. */
static bool must_wait_for_twin(NetSession *net, const Client *client)
{
    FOR_EACH_CLIENT (twin, net->host) {
        int64_t heard_ns = client_link(net, twin).heard_ns;
        if (!client_is_admitted(twin) ||
            !auth_tokens_equal(&twin->seat_ticket, &client->seat_ticket) ||
            heard_ns > client->phase_ns) {
            continue;
        }
        bool is_loading = twin->phase == CLIENT_LOADING;
        if (!net_is_older(net, heard_ns, is_loading ? LOADING_SUCCESSION_MS : SUCCESSION_MS)) {
            return true;
        }
        host_drop_client(net, twin, "connected again");
    }
    return false;
}

/* ---- Going out ---- */

/* The guest is told `reason`, and the others that it `fate`. */
static void remove_client(NetSession *net, Client *client, const char *reason, const char *fate)
{
    bool was_admitted = client_is_admitted(client);
    Peer gone = client->peer;
    link_drop(net->link, client_connection(net, client), packet_of_last_words(net, true, reason));
    *client = (Client){0};
    if (!was_admitted) {
        return;
    }
    if (gone.seat != NO_SEAT) {
        net->host->seats[gone.seat].left_ns = net->now_ns;
    }
    host_announce_news(net, "%s %s", gone.name, fate);
    host_roster_changed(net);
}

void host_drop_client(NetSession *net, Client *client, const char *reason)
{
    char fate[CHAT_MAX_BYTES] = "left";
    if (reason) {
        text_format(fate, sizeof fate, "was dropped: %s", reason);
    }
    remove_client(net, client, reason ? reason : "", fate);
}

static bool add_ban(Host *host, Ban ban, Error *error)
{
    if (host->ban_count == BANS_MAX) {
        return error_fail(error, "there can be at most %d bans", BANS_MAX);
    }
    host->bans[host->ban_count++] = ban;
    return true;
}

bool net_kick(NetSession *net, const char *name, bool bans, Error *error)
{
    FOR_EACH_CLIENT (client, net->host) {
        if (!client_is_admitted(client) || !text_equal_nocase(client->peer.name, name)) {
            continue;
        }
        if (!bans) {
            remove_client(net, client, "the host removed you from the game", "was removed");
            return true;
        }
        Ban ban = {client_link(net, client).ip, client->user_ticket};
        if (!add_ban(net->host, ban, error)) {
            return false;
        }
        remove_client(net, client, "the host has banned you", "was banned");
        char address[IP_TEXT_MAX_BYTES];
        ip_format(address, ban.ip);
        net_note(net, "Nobody else can join from %s", address);
        return true;
    }
    return error_fail(error, "no guest is called %s", name);
}

bool net_ban_address(NetSession *net, uint32_t ip, Error *error)
{
    if (!add_ban(net->host, (Ban){ip}, error)) {
        return false;
    }
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client) && client_link(net, client).ip == ip) {
            remove_client(net, client, "the host has banned you", "was banned");
        }
    }
    return true;
}

size_t net_ban_count(const NetSession *net)
{
    return net->host->ban_count;
}

void net_lift_bans(NetSession *net)
{
    net->host->ban_count = 0;
}

static bool is_overdue(const NetSession *net, const Client *client)
{
    if (!client_is_admitted(client)) {
        return net_is_older(net, client->phase_ns, ARRIVAL_LIMIT_MS);
    }
    bool may_be_busy = client->phase == CLIENT_LOADING || !client_has_checked_files(net, client);
    ConnectionStatus link = client_link(net, client);
    return link.backlog > BACKLOG_MAX_BYTES ||
           net_is_older(net, link.heard_ns, may_be_busy ? ARRIVAL_LIMIT_MS : SILENCE_LIMIT_MS);
}

void host_update_roster(NetSession *net)
{
    Host *host = net->host;
    FOR_EACH_CLIENT (client, host) {
        if (client->phase == CLIENT_INTRODUCED && !must_wait_for_twin(net, client)) {
            admit(net, client);
        }
        if (client->phase != CLIENT_NONE && is_overdue(net, client)) {
            host_drop_client(net, client, "stopped answering");
        }
        if (client->phase == CLIENT_IN_LOBBY && client->peer.seat == NO_SEAT) {
            give_seat(net, client);
        }
    }
    seat_bots(net);
    if (net_is_older(net, host->roster_ns,
                     host->roster_is_stale ? ROSTER_SOONEST_MS : ROSTER_EVERY_MS)) {
        send_roster(net);
    }
}
