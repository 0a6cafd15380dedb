/* host.c: opens a game, and hears its guests and those who look for it. */
#include "net/host.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* An honest guest sends under a third of this, but its packets pile up while the host stalls.
     */
    PACKETS_PER_SECOND = 300,
    PACKET_BURST = 1500,
    TELL_OF_STRANGERS_MS = 5000,
};

static Link *listen_with_lock(NetSession *net, Wire *wire, const NetOptions *options, Error *error)
{
    if (options->secret && options->secret[0]) {
        return link_listen(wire, LOCK_PASSWORD, options->secret, error);
    }
    if (options->is_open) {
        return link_listen(wire, LOCK_NONE, "", error);
    }
    join_code_make(net->code);
    return link_listen(wire, LOCK_CODE, net->code, error);
}

/* A host on loopback is for this machine alone, so it opens no port towards the network. */
static void open_beacon(NetSession *net)
{
    UdpPeer place = link_status(net->link)->wire->host;
    if (!net->options.is_listed || ip_is_loopback(place.ip)) {
        return;
    }
    Error error;
    net->host->beacon = beacon_open(place, &error);
    if (!net->host->beacon) {
        warn_user(net->options.search->warnings, "%s", error.message);
    }
}

NetSession *net_host(Wire *wire, const MatchPlan *plan, const NetOptions *options, Error *error)
{
    NetSession *net = net_create(wire, options, error);
    if (!net) {
        return NULL;
    }
    net->host = calloc(1, sizeof *net->host);
    net->link = listen_with_lock(net, wire, options, error);
    if (!net->host || !net->link || !host_open_lobby(net, plan, error)) {
        net_close(net);
        return NULL;
    }
    net->seat = options->watches ? NO_SEAT : 0;
    if (!net->name[0]) {
        text_copy(net->name, sizeof net->name, options->watches ? "Host" : "Player 1");
    }
    net->host->told_ns = -TELL_OF_STRANGERS_MS * NS_PER_MS;
    host_roster_changed(net);
    host_update_roster(net);
    open_beacon(net);
    return net;
}

void host_free(Host *host)
{
    beacon_close(host->beacon);
    run_close(host->next_run);
    arena_free(&host->arena);
    free(host);
}

void host_broadcast(NetSession *net)
{
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_admitted(client)) {
            packet_send(net, client_connection(net, client));
        }
    }
}

void host_announce(NetSession *net, const char *speaker, const char *text)
{
    Writer *out = packet_begin(net, MESSAGE_CHAT);
    writer_string(out, speaker ? speaker : "");
    writer_string(out, text);
    host_broadcast(net);
    net_tell(net, speaker, text);
}

void host_announce_news(NetSession *net, const char *format, ...)
{
    char news[CHAT_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(news, sizeof news, format, values);
    va_end(values);
    text_make_printable(news);
    host_announce(net, NULL, news);
}

static bool hear_chat(NetSession *net, const Client *client, Reader *in)
{
    char text[CHAT_MAX_BYTES];
    packet_read_text(in, text, sizeof text);
    if (!packet_is_whole(in)) {
        return false;
    }
    host_announce(net, client->peer.name, text);
    return true;
}

static bool hear(NetSession *net, Client *client, Bytes packet)
{
    Reader in = reader_open(packet);
    uint8_t kind = reader_u8(&in);
    if (!client_is_admitted(client)) {
        return kind == MESSAGE_HELLO && host_hear_hello(net, client, &in);
    }
    if (kind == MESSAGE_CHAT || kind == MESSAGE_FETCH) {
        client_charge_for_answer(client);
    }
    switch (kind) {
    case MESSAGE_INVENTORY:
        return host_hear_inventory(net, client, &in);
    case MESSAGE_FETCH:
        return host_hear_fetch(net, client, &in);
    case MESSAGE_CHOICES:
        return host_hear_choices(net, client, &in);
    case MESSAGE_CHAT:
        return hear_chat(net, client, &in);
    case MESSAGE_MOVES:
        return host_hear_moves(net, client, &in);
    default:
        return false;
    }
}

static void handle(NetSession *net, const LinkEvent *event)
{
    Client *client = &net->host->clients[event->connection];
    if (event->kind == LINK_CONNECTED) {
        *client = (Client){.allowance = PACKET_BURST * NS_PER_SECOND};
        client_enter_phase(net, client, CLIENT_CONNECTED);
        return;
    }
    client->allowance -= NS_PER_SECOND;
    if (event->kind != LINK_RECEIVED && !client_is_admitted(client)) {
        /* Its number may be a newcomer's already, so there is nothing to drop. */
        *client = (Client){0};
    } else if (event->kind != LINK_RECEIVED) {
        host_drop_client(net, client, event->problem);
    } else if (client->allowance < 0) {
        host_drop_client(net, client, "sent too much");
    } else if (!hear(net, client, event->packet)) {
        host_drop_client(net, client, "sent a malformed packet");
    }
}

static void listen_to_guests(NetSession *net, int64_t elapsed_ns)
{
    FOR_EACH_CLIENT (client, net->host) {
        int64_t allowance = client->allowance + PACKETS_PER_SECOND * elapsed_ns;
        client->allowance = int64_min(allowance, PACKET_BURST * NS_PER_SECOND);
    }
    LinkEvent event;
    for (int32_t i = 0; i < EVENTS_PER_ADVANCE && link_poll(net->link, net->now_ns, &event); i++) {
        handle(net, &event);
    }
}

static void tell_of_strangers(NetSession *net)
{
    Host *host = net->host;
    const LinkStatus *link = link_status(net->link);
    uint32_t idle = link->idle_callers - host->told_idle_callers;
    uint32_t wrong = link->wrong_secrets - host->told_wrong_secrets;
    if (idle + wrong == 0 || !net_is_older(net, host->told_ns, TELL_OF_STRANGERS_MS)) {
        return;
    }
    if (idle > 0) {
        net_note(net, "%u %s proved nothing, and took no place", idle,
                 idle == 1 ? "connection" : "connections");
    }
    if (wrong > 0) {
        net_note(net, "%u %s turned away with the wrong %s", wrong,
                 wrong == 1 ? "guest was" : "guests were", lock_name(link->lock));
    }
    host->told_idle_callers = link->idle_callers;
    host->told_wrong_secrets = link->wrong_secrets;
    host->told_ns = net->now_ns;
}

static void answer_scanners(NetSession *net)
{
    Advert advert = {.seats = net->host->plan.setup.player_count,
                     .lock = link_status(net->link)->lock,
                     .is_playing = net->is_match_on};
    text_copy(advert.name, sizeof advert.name, net->name);
    text_copy(advert.level, sizeof advert.level, net->briefing.title);
    for (const Peer *peer = net->peers; peer < net->peers + net->peer_count; peer++) {
        if (peer->seat != NO_SEAT && peer->state != PEER_BOT) {
            advert.players++;
        }
    }
    beacon_answer(net->host->beacon, &advert);
}

void host_advance(NetSession *net, int64_t elapsed_ns)
{
    host_move_clock(net, elapsed_ns);
    listen_to_guests(net, elapsed_ns);
    host_update_roster(net);
    if (net_phase_is_match(net->phase)) {
        host_play(net);
    }
    host_update_lobby(net, elapsed_ns);
    host_send_files(net);
    tell_of_strangers(net);
    if (net->host->beacon) {
        answer_scanners(net);
    }
}
