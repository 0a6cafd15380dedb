/* host_match.c: keeps the clock, decides every seat's inputs, and checks the guests' hashes. */
#include "net/host.h"
#include "runtime/replay/input_bytes.h"

enum {
    /* A late guest's buttons are taken to stay down for this long. */
    LET_GO_MS = 700,
    /* Packets go out on each tick, and this often when the clock or the guest stands still. */
    KEEP_ALIVE_MS = 50,
    QUIET_MS = 500,
    /* With more guests than this, they go out on every other tick, to spare the host's line. */
    CROWD_GUESTS = 12,
    SEAT_INPUTS_MAX_BYTES = 800,
    RESTORATIONS_MAX = 4,
    RESTORATIONS_FORGOTTEN_MS = 30000,
    /* The longest that a match waits for guests to load its level, and to see its end. */
    STARTING_LIMIT_MS = 10000,
    SETTLING_LIMIT_MS = 3000,
};

static const WarrenInput absent = {.buttons = WARREN_BUTTON_ABSENT};

/* Once anyone has chosen a team, those who have not even out the sides. Until then this is 0. */
static uint8_t smaller_team(const NetSession *net, uint8_t own_seat)
{
    uint8_t teams[WARREN_MAX_PLAYERS];
    for (size_t i = 0; i < WARREN_MAX_PLAYERS; i++) {
        teams[i] = net->host->seats[i].team;
    }
    FOR_EACH_CLIENT (client, net->host) {
        const Peer *peer = &client->peer;
        if (client_is_admitted(client) && peer->seat != NO_SEAT && peer->choices.seat.team > 0 &&
            !client_is_in_match(client)) {
            teams[peer->seat] = peer->choices.seat.team;
        }
    }
    int32_t sizes[SEAT_TEAMS + 1] = {0};
    for (size_t i = 0; i < WARREN_MAX_PLAYERS; i++) {
        if (i != own_seat) {
            sizes[teams[i]]++;
        }
    }
    if (sizes[1] + sizes[2] == 0) {
        return 0;
    }
    return sizes[2] < sizes[1] ? 2 : 1;
}

/* A player's first input is his choice of character and team, if he has one. */
static void decide_choice(NetSession *net, uint8_t seat, SeatChoice choice)
{
    if (seat == NO_SEAT || !net->briefing.game->team_names) {
        return;
    }
    if (choice.team == 0) {
        choice.team = smaller_team(net, seat);
    }
    net->host->seats[seat].team = choice.team;
    if (choice.character > 0 || choice.team > 0) {
        InputQueue *queue = &net->rollback.queues[seat];
        input_queue_decide(queue, queue->decided + 1,
                           (WarrenInput){.buttons = seat_choice_buttons(choice)});
    }
}

void host_begin_match(NetSession *net, Run *run)
{
    Host *host = net->host;
    net_begin(net, run, 0, 0);
    net->phase = NET_STARTING;
    host->phase_ns = net->now_ns;
    host->last_tick = net->options.last_tick > 0 ? net->options.last_tick : INT32_MAX / 2;
    host->sent_tick = 0;
    for (Seat *seat = host->seats; seat < host->seats + WARREN_MAX_PLAYERS; seat++) {
        seat->team = 0;
        seat->bot_has_chosen = false;
    }
    decide_choice(net, net->seat, net->options.choices.seat);
}

static void send_state(NetSession *net, Client *client, bool restores)
{
    const Rollback *rollback = &net->rollback;
    Writer *out = packet_begin(net, MESSAGE_STATE);
    writer_u8(out, ++client->epoch);
    writer_u8(out, restores);
    writer_u8(out, client->peer.seat);
    writer_varint(out, rollback->confirmed);
    writer_u64le(out, rollback_sum(rollback, rollback->confirmed));
    /* Later inputs travel as changes from these. */
    writer_u8(out, rollback_seats(rollback));
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        WarrenInput input = input_queue_input(&rollback->queues[seat], rollback->confirmed);
        input_write(&input, out);
    }
    run_write_join_state(rollback->run, out);
    packet_send(net, client_connection(net, client));
    client_enter_phase(net, client, CLIENT_LOADING);
    client->confirmed = client->decided = rollback->confirmed;
}

void host_add_to_match(NetSession *net, Client *client)
{
    decide_choice(net, client->peer.seat, client->peer.choices.seat);
    send_state(net, client, false);
}

static void restore(NetSession *net, Client *client)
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
    net_note(net, "%s's game differed by tick %u, and is being restored", client->peer.name,
             client->confirmed);
    send_state(net, client, true);
}

static void take_range(NetSession *net, uint8_t seat, InputRange *range)
{
    for (uint32_t i = 0; i < range->count; i++) {
        range->inputs[i] = net_fair_input(net, range->inputs[i]);
    }
    input_queue_decide_range(&net->rollback.queues[seat], range,
                             net_tick(net) + net_ticks_in(net, MAX_GUESS_MS));
}

bool host_hear_moves(NetSession *net, Client *client, Reader *in)
{
    const Rollback *rollback = &net->rollback;
    if (reader_u8(in) != client->epoch || !client_is_in_match(client)) {
        return !in->failed;
    }
    uint8_t seat = client->peer.seat;
    uint16_t stamp_ms = reader_u16le(in);
    uint16_t ping_ms = reader_u16le(in);
    uint32_t confirmed = tick_read(in, 0);
    uint32_t sum = reader_u32le(in);
    uint32_t decided = tick_read(in, confirmed);
    InputRange range;
    if (seat != NO_SEAT) {
        input_range_read(in, &rollback->queues[seat], tick_read(in, confirmed), &range);
    }
    if (!packet_is_whole(in) || confirmed > rollback->confirmed || confirmed < client->confirmed ||
        decided > rollback_decided(rollback) || decided < client->decided) {
        return false;
    }
    client->phase = CLIENT_PLAYING;
    client->has_arrived = true;
    client->stamp_ms = stamp_ms;
    client->stamp_ns = net->now_ns;
    client->peer.ping_ms = ping_ms;
    client->confirmed = confirmed;
    client->decided = decided;
    if (seat != NO_SEAT) {
        take_range(net, seat, &range);
    }
    /* A guest may differ only because it lacks a new level, and then a state would not help. */
    if (sum != (uint32_t)rollback_sum(rollback, confirmed) && client_can_play(net, client)) {
        restore(net, client);
    }
    return true;
}

static void decide_seat(NetSession *net, uint8_t number, const Client *holder)
{
    InputQueue *queue = &net->rollback.queues[number];
    Seat *seat = &net->host->seats[number];
    uint32_t tick = net_tick(net);
    uint32_t grace = net_ticks_in(net, GRACE_MS);
    if (seat->has_bot && !seat->bot_has_chosen) {
        decide_choice(net, number, (SeatChoice){0});
    }
    seat->bot_has_chosen = seat->has_bot;
    if (number == net->seat) {
        queue->decided = queue->held;
    } else if (seat->has_bot) {
        while (queue->decided < tick) {
            input_queue_decide(queue, queue->decided + 1,
                               net_fair_input(net, bot_input(&seat->bot)));
        }
    } else if (!holder) {
        seat->team = 0;
        input_queue_decide(queue, tick, absent);
    } else if (tick > grace) {
        /* The guest is late. Its buttons stay as they were for a while, and are then released. */
        WarrenInput input = {0};
        if (!net_is_older(net, holder->stamp_ns, LET_GO_MS)) {
            input = net_fair_input(net, input_queue_input(queue, queue->decided + 1));
        }
        input_queue_decide(queue, tick - grace, input);
    }
}

static void decide_seats(NetSession *net)
{
    const Client *holders[WARREN_MAX_PLAYERS] = {0};
    FOR_EACH_CLIENT (client, net->host) {
        if (client->has_arrived && client->peer.seat != NO_SEAT) {
            holders[client->peer.seat] = client;
        }
    }
    for (uint8_t seat = 0; seat < rollback_seats(&net->rollback); seat++) {
        decide_seat(net, seat, holders[seat]);
    }
}

/* Sends as many seats from `first` on as fit a packet, and gives the one after them. */
static uint8_t send_decisions(NetSession *net, Client *client, uint8_t first)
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
    tick_write(out, client->decided, net_tick(net));
    writer_u8(out, first);
    uint8_t seat = first;
    for (; seat < rollback_seats(rollback); seat++) {
        const InputQueue *queue = &rollback->queues[seat];
        size_t size_before = out->size;
        input_range_write(queue, client->decided, queue->decided, SEAT_INPUTS_MAX_BYTES, out);
        if (out->size > LINK_SHORT_PACKET_MAX_BYTES && seat > first) {
            out->size = size_before;
            break;
        }
    }
    packet_send(net, client_connection(net, client));
    return seat;
}

static int32_t count_clients(const NetSession *net, ClientPhase phase)
{
    int32_t count = 0;
    FOR_EACH_CLIENT (client, net->host) {
        if (client->phase == phase) {
            count++;
        }
    }
    return count;
}

static void speak_to_guests(NetSession *net)
{
    uint32_t ticks_apart = count_clients(net, CLIENT_PLAYING) > CROWD_GUESTS ? 2 : 1;
    bool is_due = net_tick(net) >= net->host->sent_tick + ticks_apart;
    if (is_due) {
        net->host->sent_tick = net_tick(net);
    }
    FOR_EACH_CLIENT (client, net->host) {
        bool is_quiet = net_is_older(net, client->stamp_ns, QUIET_MS);
        if (client->phase != CLIENT_PLAYING ||
            !((is_due && !is_quiet) || net_is_older(net, client->sent_ns, KEEP_ALIVE_MS))) {
            continue;
        }
        for (uint8_t seat = 0; seat < rollback_seats(&net->rollback);) {
            seat = send_decisions(net, client, seat);
        }
        client->sent_ns = net->now_ns;
    }
}

/* The input queues are rings, so a guest that lags too far would need inputs that are gone. */
static void drop_stragglers(NetSession *net)
{
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_in_match(client) &&
            net_tick(net) - client->confirmed > INPUT_QUEUE_TICKS * 2 / 3) {
            host_drop_client(net, client, "fell too far behind");
        }
    }
}

void host_move_clock(NetSession *net, int64_t elapsed_ns)
{
    if (net->phase == NET_PLAYING) {
        net_move_clock(net, net_stride(net, elapsed_ns), net->host->last_tick);
        drop_stragglers(net);
    }
}

static void follow_phase(NetSession *net)
{
    Host *host = net->host;
    const Rollback *rollback = &net->rollback;
    if (net->phase != NET_FINISHED &&
        (rollback_is_over(rollback) || rollback->confirmed >= host->last_tick)) {
        net->phase = NET_FINISHED;
        host->phase_ns = net->now_ns;
    } else if (net->phase == NET_STARTING &&
               (count_clients(net, CLIENT_LOADING) == 0 ||
                net_is_older(net, host->phase_ns, STARTING_LIMIT_MS))) {
        net->phase = NET_PLAYING;
    }
}

void host_play(NetSession *net)
{
    net_take_inputs(net);
    decide_seats(net);
    rollback_update(&net->rollback, net_tick(net), net_tick(net));
    follow_phase(net);
    speak_to_guests(net);
}

void net_end_match(NetSession *net)
{
    if (net_phase_is_match(net->phase)) {
        net->host->last_tick = net->rollback.confirmed;
        follow_phase(net);
    }
}

bool host_match_is_settled(const NetSession *net)
{
    FOR_EACH_CLIENT (client, net->host) {
        if (client_is_in_match(client) &&
            (client->phase == CLIENT_LOADING || client->confirmed != net->rollback.confirmed)) {
            return net_is_older(net, net->host->phase_ns, SETTLING_LIMIT_MS);
        }
    }
    return true;
}
