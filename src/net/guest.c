/* guest.c: joins a host, keeps step with its clock, and sends it one seat's inputs. */
#include "base/text.h"
#include "net/net_private.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANSWER_LIMIT_MS = 5000,
    JOINING_POLL_MS = 2,
    EVENTS_PER_ADVANCE = 4000,
    /* A change of input goes out at once, and the rest again this often, within the budget. */
    REPEAT_MS = 30,
    BUDGET_BYTES_PER_SECOND = 3300,
    BUDGET_BURST_BYTES = 600,
    HEADER_BYTES = 40,
    INPUT_RANGE_MAX_BYTES = 300,
    /* A clock that is further out than this jumps or stands still; otherwise it is eased. */
    EASING_LIMIT_MS = 150,
    EASING_PERCENT = 5,
    SMOOTHING_SAMPLES = 16,
    LONGEST_ROUND_TRIP_MS = 5000,
};

struct Guest {
    char password[PASSWORD_MAX_BYTES];
    AuthToken nonce, host_proof;
    bool is_connected, is_challenged;
    int64_t heard_ns;

    uint8_t epoch;
    bool has_clock; /* The host has sent one since the last state. */
    uint32_t host_confirmed;
    int64_t lag; /* How far this clock is behind the host's, in ticks with FIX_BITS of fraction. */
    int64_t sent_ns;
    int64_t budget; /* How much it may send now, in billionths of a byte. */
    WarrenInput sent_input;
};

NetSession *net_join(Link *link, const NetOptions *options, Error *error)
{
    NetSession *net = net_create(link, options, error);
    Guest *guest = net ? calloc(1, sizeof *guest) : NULL;
    if (!guest) {
        net_close(net);
        return NULL;
    }
    net->guest = guest;
    text_copy(guest->password, sizeof guest->password, options->password ? options->password : "");
    guest->nonce = auth_random_token();
    return net;
}

void guest_leave(NetSession *net)
{
    free(net->guest);
}

/* Ends the session. Always returns true, so that a `hear` function can return it to say that its
 * packet has been dealt with. */
static bool part(NetSession *net, NetPhase phase, const char *reason)
{
    error_set(&net->problem, "%s: %s", net->link->address, reason);
    net->phase = phase;
    net->link->drop(net->link, 0);
    return true;
}

static void say_hello(NetSession *net)
{
    net->guest->is_connected = true;
    Writer *out = packet_begin(net, MESSAGE_HELLO);
    writer_put(out, PROTOCOL_NAME, strlen(PROTOCOL_NAME));
    writer_u16le(out, PROTOCOL_VERSION);
    writer_string(out, WARREN_VERSION);
    writer_string(out, net->name);
    writer_u8(out, net->options.watches);
    writer_put(out, net->guest->nonce.bytes, AUTH_TOKEN_BYTES);
    packet_send(net, 0);
}

/* This and the other `hear` functions are false if the packet is malformed or out of turn. */
static bool hear_challenge(NetSession *net, Reader *in)
{
    Guest *guest = net->guest;
    bool has_password = reader_u8(in);
    AuthToken salt = packet_read_token(in);
    AuthToken nonce = packet_read_token(in);
    if (!packet_is_whole(in) || guest->is_challenged) {
        return false;
    }
    if (has_password != (guest->password[0] != '\0')) {
        return part(net, NET_BROKEN,
                    has_password
                        ? "the host asks for a password"
                        : "the host has no password, so it may not be the one that you meant");
    }
    AuthToken key;
    Error error;
    if (!auth_password_key(guest->password, &salt, &key, &error)) {
        return part(net, NET_BROKEN, error.message);
    }
    guest->is_challenged = true;
    guest->host_proof = auth_proof(&key, PROOF_OF_HOST, &nonce, &guest->nonce);
    AuthToken proof = auth_proof(&key, PROOF_OF_GUEST, &nonce, &guest->nonce);
    AuthToken ticket = auth_ticket(net->name, &salt);
    Writer *out = packet_begin(net, MESSAGE_PROOF);
    writer_put(out, proof.bytes, AUTH_TOKEN_BYTES);
    writer_put(out, ticket.bytes, AUTH_TOKEN_BYTES);
    packet_send(net, 0);
    return true;
}

static bool hear_welcome(NetSession *net, Reader *in)
{
    Guest *guest = net->guest;
    AuthToken proof = packet_read_token(in);
    uint8_t epoch = reader_u8(in);
    uint8_t welcome_reason = reader_u8(in);
    uint8_t seat = reader_u8(in);
    uint64_t tick = reader_varint(in);
    uint64_t sum = reader_u64le(in);
    if (in->failed || !guest->is_challenged || welcome_reason >= WELCOME_COUNT ||
        tick > INT32_MAX) {
        return false;
    }
    if (!auth_tokens_equal(&proof, &guest->host_proof)) {
        return part(net, NET_BROKEN, "the host does not know the password");
    }
    Error error;
    Run *run =
        run_open_join_state(reader_bytes(in, reader_remaining(in)), net->options.search, &error);
    if (!run) {
        error_prefix(&error, "the host's game cannot be joined");
        return part(net, NET_BROKEN, error.message);
    }
    if (seat != NO_SEAT && seat >= run_session(run)->source.setup.player_count) {
        run_close(run);
        return false;
    }
    net_begin(net, run, (uint32_t)tick, sum);
    net->seat = seat;
    net->phase = NET_WAITING;
    guest->epoch = epoch;
    guest->has_clock = false;
    guest->host_confirmed = (uint32_t)tick;
    if (welcome_reason == WELCOME_RESTORED) {
        net->restorations++;
        net_tell(net, NULL, "Your game differed from the host's, and has been restored");
    } else if (welcome_reason == WELCOME_RESTARTED) {
        net_tell(net, NULL, "The host started again");
    }
    return true;
}

static uint16_t stamp_ms(const NetSession *net)
{
    return (uint16_t)(net->now_ns / NS_PER_MS);
}

static void set_clock_by(NetSession *net, int64_t host_clock, uint16_t echoed_ms)
{
    Guest *guest = net->guest;
    int32_t round_trip_ms =
        int_clamp((int16_t)(uint16_t)(stamp_ms(net) - echoed_ms), 0, LONGEST_ROUND_TRIP_MS);
    /* A second is more than net_stride takes at once. */
    int64_t second = net_stride(net, NS_PER_SECOND / 10) * 10;
    /* The host's clock has run on for half a round trip since it was read. */
    int64_t lag = host_clock + second * round_trip_ms / 2000 - net->clock;
    bool is_jump = !guest->has_clock || llabs(lag - guest->lag) > second * EASING_LIMIT_MS / 1000;
    if (is_jump) {
        guest->lag = lag;
        net->round_trip_us = round_trip_ms * 1000;
    } else {
        guest->lag += (lag - guest->lag) / SMOOTHING_SAMPLES;
        net->round_trip_us += (round_trip_ms * 1000 - net->round_trip_us) / SMOOTHING_SAMPLES;
    }
    guest->has_clock = true;
}

static bool hear_decisions(NetSession *net, Reader *in)
{
    Guest *guest = net->guest;
    Rollback *rollback = &net->rollback;
    if (reader_u8(in) != guest->epoch || !rollback->run) {
        return !in->failed;
    }
    uint8_t phase = reader_u8(in);
    uint32_t tick = tick_read(in, 0);
    int64_t clock = ((int64_t)tick << FIX_BITS) + reader_u16le(in);
    uint32_t confirmed = tick_read(in, tick);
    uint16_t echoed_ms = reader_u16le(in);
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        InputRange range;
        input_range_read(in, tick, &range);
        if (!in->failed) {
            input_queue_decide_range(&rollback->queues[seat], &range,
                                     rollback->confirmed + INPUT_QUEUE_TICKS - 1);
        }
    }
    if (!packet_is_whole(in) || phase < NET_WAITING || phase > NET_FINISHED) {
        return false;
    }
    guest->host_confirmed = confirmed;
    /* The end is not announced until this game has come to it too. */
    net->phase = phase == NET_FINISHED && rollback->confirmed < confirmed ? NET_PLAYING : phase;
    set_clock_by(net, clock, echoed_ms);
    return true;
}

static bool hear_roster(NetSession *net, Reader *in)
{
    Peer peers[NET_MAX_PEERS];
    size_t count = reader_u8(in);
    in->failed |= count > NET_MAX_PEERS || !net->rollback.run;
    for (size_t i = 0; i < count && !in->failed; i++) {
        packet_read_text(in, peers[i].name, sizeof peers[i].name);
        peers[i].seat = reader_u8(in);
        peers[i].ping_ms = reader_u16le(in);
        in->failed |= peers[i].seat != NO_SEAT && peers[i].seat >= rollback_seats(&net->rollback);
    }
    if (!packet_is_whole(in)) {
        return false;
    }
    memcpy(net->peers, peers, count * sizeof *peers);
    net->peer_count = count;
    return true;
}

static bool hear_chat(NetSession *net, Reader *in)
{
    char speaker[PEER_NAME_MAX_BYTES];
    char text[CHAT_MAX_BYTES];
    packet_read_text(in, speaker, sizeof speaker);
    packet_read_text(in, text, sizeof text);
    if (!packet_is_whole(in) || !net->rollback.run) {
        return false;
    }
    net_tell(net, speaker[0] ? speaker : NULL, text);
    return true;
}

static bool hear_farewell(NetSession *net, Reader *in)
{
    char reason[ERROR_MAX_BYTES];
    bool is_fault = reader_u8(in) || !net->rollback.run;
    packet_read_text(in, reason, sizeof reason);
    if (!packet_is_whole(in)) {
        return false;
    }
    return part(net, is_fault ? NET_BROKEN : NET_CLOSED, reason);
}

static bool hear(NetSession *net, Bytes packet)
{
    Reader in = reader_open(packet);
    switch (reader_u8(&in)) {
    case MESSAGE_FAREWELL:
        return hear_farewell(net, &in);
    case MESSAGE_CHALLENGE:
        return hear_challenge(net, &in);
    case MESSAGE_WELCOME:
        return hear_welcome(net, &in);
    case MESSAGE_DECISIONS:
        return hear_decisions(net, &in);
    case MESSAGE_ROSTER:
        return hear_roster(net, &in);
    case MESSAGE_CHAT:
        return hear_chat(net, &in);
    default:
        return false;
    }
}

/* How long the host may say nothing before this guest gives up. */
static int32_t silence_limit_ms(const NetSession *net)
{
    if (!net->guest->is_connected) {
        return ANSWER_LIMIT_MS;
    }
    return net->rollback.run ? SILENCE_LIMIT_MS : ARRIVAL_LIMIT_MS;
}

static void listen_to_host(NetSession *net)
{
    Guest *guest = net->guest;
    LinkEvent event;
    for (int32_t i = 0;
         i < EVENTS_PER_ADVANCE && net->phase < NET_CLOSED && net->link->poll(net->link, &event);
         i++) {
        guest->heard_ns = net->now_ns;
        if (event.kind == LINK_CONNECTED) {
            say_hello(net);
        } else if (event.kind == LINK_LOST) {
            part(net, NET_BROKEN,
                 guest->is_connected ? "the connection was lost" : "nobody answers");
        } else if (!hear(net, event.packet)) {
            part(net, NET_BROKEN, "the host sent a malformed packet");
        } else if (event.packet.data[0] == MESSAGE_WELCOME) {
            /* That loaded a level, which is work enough for one frame. */
            break;
        }
    }
    if (net->phase < NET_CLOSED && net_is_older(net, guest->heard_ns, silence_limit_ms(net))) {
        part(net, NET_BROKEN,
             guest->is_connected ? "the host stopped answering" : "nobody answers");
    }
}

/* Moves the clock on, and towards the host's. One that is far behind jumps the whole way. */
static void keep_step(NetSession *net, int64_t elapsed_ns)
{
    Guest *guest = net->guest;
    int64_t stride = net_stride(net, elapsed_ns);
    int64_t easing = stride * EASING_PERCENT / 100;
    int64_t limit = net_stride(net, EASING_LIMIT_MS * NS_PER_MS);
    int64_t correction = guest->lag;
    if (guest->lag < -limit) {
        correction = -stride; /* It is far ahead, and stands still. */
    } else if (guest->lag <= limit) {
        correction = int64_min(int64_max(guest->lag, -easing), easing);
    }
    guest->lag -= correction;
    net_move_clock(net, stride + correction, INT32_MAX);
}

static void write_moves(NetSession *net)
{
    const Rollback *rollback = &net->rollback;
    Writer *out = packet_begin(net, MESSAGE_MOVES);
    writer_u8(out, net->guest->epoch);
    writer_u16le(out, stamp_ms(net));
    writer_u16le(out, (uint16_t)(net->round_trip_us / 1000));
    tick_write(out, rollback->confirmed, 0);
    writer_u32le(out, (uint32_t)rollback_sum(rollback, rollback->confirmed));
    for (size_t seat = 0; seat < rollback_seats(rollback); seat++) {
        tick_write(out, rollback->queues[seat].decided, rollback->confirmed);
    }
    if (net->seat != NO_SEAT) {
        const InputQueue *queue = &rollback->queues[net->seat];
        input_range_write(queue, queue->decided, queue->held, rollback->confirmed,
                          INPUT_RANGE_MAX_BYTES, out);
    }
}

static void speak_to_host(NetSession *net, int64_t elapsed_ns)
{
    Guest *guest = net->guest;
    const int64_t burst = BUDGET_BURST_BYTES * NS_PER_SECOND;
    guest->budget += BUDGET_BYTES_PER_SECOND * elapsed_ns;
    guest->budget = int64_min(guest->budget, burst);
    WarrenInput input = guest->sent_input;
    if (net->seat != NO_SEAT) {
        const InputQueue *queue = &net->rollback.queues[net->seat];
        input = input_queue_input(queue, queue->held);
    }
    bool is_change_due = input.buttons != guest->sent_input.buttons && guest->budget > 0;
    /* Repeats leave half of the budget for presses. */
    bool is_repeat_due = guest->budget > burst / 2 && net_is_older(net, guest->sent_ns, REPEAT_MS);
    if (is_change_due || is_repeat_due) {
        write_moves(net);
        packet_send(net, 0);
        guest->budget -= (int64_t)(net->packet.size + HEADER_BYTES) * NS_PER_SECOND;
        guest->sent_ns = net->now_ns;
        guest->sent_input = input;
    }
}

void guest_advance(NetSession *net, int64_t elapsed_ns)
{
    Rollback *rollback = &net->rollback;
    if (net->phase == NET_PLAYING) {
        keep_step(net, elapsed_ns);
    }
    listen_to_host(net);
    if (!rollback->run) {
        return;
    }
    net_take_inputs(net);
    rollback_update(rollback, net->guest->host_confirmed, net_tick(net));
    if (net_tick(net) < rollback->confirmed) {
        int64_t clock = (int64_t)rollback->confirmed << FIX_BITS;
        net->guest->lag -= clock - net->clock;
        net->clock = clock;
    }
    if (net->phase < NET_CLOSED) {
        speak_to_host(net, elapsed_ns);
    }
}

void net_wait_to_join(NetSession *net)
{
    for (int64_t last_ns = clock_now_ns(); net->phase == NET_JOINING;) {
        clock_sleep_until_ns(last_ns + JOINING_POLL_MS * NS_PER_MS);
        int64_t now_ns = clock_now_ns();
        net_advance(net, now_ns - last_ns);
        last_ns = now_ns;
    }
}
