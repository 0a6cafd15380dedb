/* host.c: keeps the clock, decides every seat's inputs, and checks the guests' hashes. */
#include "net/host.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    /* An honest guest sends under a third of this, but its packets pile up while the host stalls.
     */
    PACKETS_PER_SECOND = 300,
    PACKET_BURST = 1500,
    CHAT_COST_PACKETS = 100,
    EVENTS_PER_ADVANCE = 4000,
    /* A late guest's buttons are taken to stay down for this long. */
    LET_GO_MS = 700,
    /* Packets go out on each tick, and this often when the clock or the guest stands still. */
    KEEP_ALIVE_MS = 50,
    QUIET_MS = 500,
    INPUT_RANGE_MAX_BYTES = 400,
    RESTORATIONS_MAX = 4,
    RESTORATIONS_FORGOTTEN_MS = 30000,
};

NetSession *net_host(Link *link, Run *run, const NetOptions *options, Error *error)
{
    NetSession *net = net_create(link, options, error);
    Host *host = net ? calloc(1, sizeof *host) : NULL;
    if (!host) {
        run_close(run);
        net_close(net);
        return NULL;
    }
    net->host = host;
    net->seat = options->watches ? NO_SEAT : 0;
    net->phase = NET_WAITING;
    if (!net->name[0]) {
        text_copy(net->name, sizeof net->name, options->watches ? "Host" : "Player 1");
    }
    net_begin(net, run, 0, 0);
    host_send_roster(net);
    host->salt = auth_random_token();
    host->has_password = options->password && options->password[0];
    if (host->has_password &&
        !auth_password_key(options->password, &host->salt, &host->key, error)) {
        net_close(net);
        return NULL;
    }
    return net;
}

void host_announce(NetSession *net, const char *speaker, const char *text)
{
    Writer *out = packet_begin(net, MESSAGE_CHAT);
    writer_string(out, speaker ? speaker : "");
    writer_string(out, text);
    host_broadcast(net);
    net_tell(net, speaker, text);
}

void host_leave(NetSession *net)
{
    Writer *out = packet_begin(net, MESSAGE_FAREWELL);
    writer_u8(out, false);
    writer_string(out, "the host closed the game");
    host_broadcast(net);
    free(net->host);
}

static void restore(NetSession *net, Client *client, uint32_t tick)
{
    if (net_is_older(net, client->restored_ns, RESTORATIONS_FORGOTTEN_MS)) {
        client->recent_restorations = 0;
    }
    if (client->recent_restorations++ == RESTORATIONS_MAX) {
        host_drop_client(net, client, "its game keeps differing from the host's");
        return;
    }
    client->restored_ns = net->now_ns;
    net->restorations++;
    char news[CHAT_MAX_BYTES];
    text_format(news, sizeof news, "%s's game differed by tick %u, and is being restored",
                client->peer.name, tick);
    net_tell(net, NULL, news);
    host_send_state(net, client, WELCOME_RESTORED);
}

static void take_range(NetSession *net, uint8_t seat, InputRange *range)
{
    for (uint32_t i = 0; i < range->count; i++) {
        range->inputs[i] = net_fair_input(range->inputs[i]);
    }
    input_queue_decide_range(&net->rollback.queues[seat], range,
                             net_tick(net) + net_ticks_in(net, MAX_GUESS_MS));
}

static bool hear_moves(NetSession *net, Client *client, Reader *in)
{
    const Rollback *rollback = &net->rollback;
    if (reader_u8(in) != client->epoch) {
        return !in->failed;
    }
    /* Read into a copy, so that a malformed packet changes nothing. */
    Client heard = *client;
    heard.stamp_ms = reader_u16le(in);
    heard.peer.ping_ms = reader_u16le(in);
    heard.confirmed = tick_read(in, 0);
    uint32_t sum = reader_u32le(in);
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        heard.has[seat] = tick_read(in, heard.confirmed);
        in->failed |=
            heard.has[seat] > rollback->queues[seat].decided || heard.has[seat] < client->has[seat];
    }
    InputRange range;
    if (client->peer.seat != NO_SEAT) {
        input_range_read(in, heard.confirmed, &range);
    }
    if (!packet_is_whole(in) || heard.confirmed > rollback->confirmed ||
        heard.confirmed < client->confirmed) {
        return false;
    }
    *client = heard;
    client->phase = CLIENT_PRESENT;
    client->stamp_ns = net->now_ns;
    if (client->peer.seat != NO_SEAT) {
        take_range(net, client->peer.seat, &range);
    }
    if (sum != (uint32_t)rollback_sum(rollback, heard.confirmed)) {
        restore(net, client, heard.confirmed);
    }
    return true;
}

/* False if it is malformed. */
static bool hear(NetSession *net, Client *client, Bytes packet)
{
    Reader in = reader_open(packet);
    uint8_t kind = reader_u8(&in);
    char text[CHAT_MAX_BYTES];
    switch (kind) {
    case MESSAGE_HELLO:
    case MESSAGE_PROOF:
        return handshake_receive(net, client, kind, &in);
    case MESSAGE_MOVES:
        return client_is_admitted(client) && hear_moves(net, client, &in);
    case MESSAGE_CHAT:
        client->allowance -= CHAT_COST_PACKETS * NS_PER_SECOND;
        packet_read_text(&in, text, sizeof text);
        if (!client_is_admitted(client) || !packet_is_whole(&in)) {
            return false;
        }
        host_announce(net, client->peer.name, text);
        return true;
    case MESSAGE_FAREWELL:
        host_drop_client(net, client, NULL);
        return true;
    default:
        return false;
    }
}

static void handle(NetSession *net, const LinkEvent *event)
{
    Client *client = &net->host->clients[event->connection];
    if (event->kind == LINK_CONNECTED) {
        *client = (Client){.phase = CLIENT_CONNECTED,
                           .phase_ns = net->now_ns,
                           .allowance = PACKET_BURST * NS_PER_SECOND};
        return;
    }
    client->heard_ns = net->now_ns;
    client->allowance -= NS_PER_SECOND;
    if (event->kind == LINK_LOST) {
        host_drop_client(net, client, NULL);
    } else if (client->allowance < 0) {
        host_drop_client(net, client, "sent too much");
    } else if (!hear(net, client, event->packet)) {
        host_drop_client(net, client, "sent a malformed packet");
    }
}

static void listen_to_guests(NetSession *net, int64_t elapsed_ns)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        int64_t allowance = client->allowance + PACKETS_PER_SECOND * elapsed_ns;
        client->allowance = int64_min(allowance, PACKET_BURST * NS_PER_SECOND);
    }
    LinkEvent event;
    for (int32_t i = 0; i < EVENTS_PER_ADVANCE && net->link->poll(net->link, &event); i++) {
        handle(net, &event);
    }
}

/* Whether it has ever sent its inputs. That stays true while it loads a state to be restored. */
static bool has_arrived(const Client *client)
{
    return client && client->stamp_ns > 0;
}

static void decide_seat(NetSession *net, uint8_t seat)
{
    InputQueue *queue = &net->rollback.queues[seat];
    const Client *holder = host_client_in_seat(net, seat);
    uint32_t tick = net_tick(net);
    uint32_t grace = net_ticks_in(net, GRACE_MS);
    if (seat == net->seat) {
        queue->decided = queue->held;
    } else if (!has_arrived(holder)) {
        input_queue_decide(queue, tick, (WarrenInput){.buttons = WARREN_BUTTON_ABSENT});
    } else if (tick > grace) {
        /* The guest is late. Its buttons stay as they were for a while, and are then released. */
        WarrenInput input = {0};
        if (!net_is_older(net, holder->stamp_ns, LET_GO_MS)) {
            input = net_fair_input(input_queue_input(queue, queue->decided + 1));
        }
        input_queue_decide(queue, tick - grace, input);
    }
}

static void send_decisions(NetSession *net, Client *client)
{
    const Rollback *rollback = &net->rollback;
    Writer *out = packet_begin(net, MESSAGE_DECISIONS);
    writer_u8(out, client->epoch);
    writer_u8(out, (uint8_t)net->phase);
    tick_write(out, net_tick(net), 0);
    writer_u16le(out, (uint16_t)net->clock);
    tick_write(out, rollback->confirmed, net_tick(net));
    /* The guest's own time stamp goes back, advanced by the time that we held it, so that the guest
     * measures only the round trip. */
    writer_u16le(out, (uint16_t)(client->stamp_ms + (net->now_ns - client->stamp_ns) / NS_PER_MS));
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        const InputQueue *queue = &rollback->queues[seat];
        input_range_write(queue, client->has[seat], queue->decided, net_tick(net),
                          INPUT_RANGE_MAX_BYTES, out);
    }
    packet_send(net, client_connection(net, client));
    client->sent_ns = net->now_ns;
}

static void speak_to_guests(NetSession *net)
{
    bool has_ticked = net->host->sent_tick != net_tick(net);
    net->host->sent_tick = net_tick(net);
    FOR_EACH_CLIENT(client, net->host)
    {
        bool is_quiet = net_is_older(net, client->heard_ns, QUIET_MS);
        if (client->phase == CLIENT_PRESENT &&
            ((has_ticked && !is_quiet) || net_is_older(net, client->sent_ns, KEEP_ALIVE_MS))) {
            send_decisions(net, client);
        }
    }
}

/* The input queues are rings, so a guest that lags too far would need inputs that are gone. */
static void drop_stragglers(NetSession *net)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client) &&
            net_tick(net) - client->confirmed > INPUT_QUEUE_TICKS * 2 / 3) {
            host_drop_client(net, client, "fell too far behind");
        }
    }
}

static uint32_t last_tick(const NetSession *net)
{
    return net->options.last_tick > 0 ? net->options.last_tick : INT32_MAX / 2;
}

static NetPhase next_phase(const NetSession *net)
{
    if (rollback_is_over(&net->rollback) || net->rollback.confirmed == last_tick(net)) {
        return NET_FINISHED;
    }
    int32_t players = 0;
    for (uint8_t seat = 0; seat < rollback_seats(&net->rollback); seat++) {
        if (seat == net->seat || has_arrived(host_client_in_seat(net, seat))) {
            players++;
        }
    }
    return net->phase == NET_PLAYING || players >= net->options.quorum ? NET_PLAYING : NET_WAITING;
}

void host_advance(NetSession *net, int64_t elapsed_ns)
{
    if (net->phase == NET_PLAYING) {
        net_move_clock(net, net_stride(net, elapsed_ns), last_tick(net));
    }
    drop_stragglers(net);
    listen_to_guests(net, elapsed_ns);
    handshake_update(net);
    net_take_inputs(net);
    for (uint8_t seat = 0; seat < rollback_seats(&net->rollback); seat++) {
        decide_seat(net, seat);
    }
    rollback_update(&net->rollback, net_tick(net), net_tick(net));
    net->phase = next_phase(net);
    speak_to_guests(net);
}

bool net_is_settled(const NetSession *net)
{
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client) && client->confirmed != net->rollback.confirmed) {
            return false;
        }
    }
    return true;
}

bool net_restart(NetSession *net, Error *error)
{
    Rollback *rollback = &net->rollback;
    if (!run_restart(rollback->run, error)) {
        return false;
    }
    net_begin(net, rollback->run, 0, 0);
    net->phase = NET_PLAYING;
    FOR_EACH_CLIENT(client, net->host)
    {
        if (client_is_admitted(client)) {
            host_send_state(net, client, WELCOME_RESTARTED);
        }
    }
    return true;
}
