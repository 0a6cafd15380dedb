/* guest_match.c: keeps step with the host's clock, and sends it one seat's inputs. */
#include "net/guest.h"
#include "runtime/replay/input_bytes.h"

#include <stdlib.h>

enum {
    /* A change of input goes out at once, and the rest again this often, within the budget. */
    REPEAT_MS = 30,
    BUDGET_BYTES_PER_SECOND = 3300,
    BUDGET_BURST_BYTES = 600,
    INPUT_RANGE_MAX_BYTES = 300,
    /* A clock that is further out than this jumps or stands still; otherwise it is eased. */
    EASING_LIMIT_MS = 150,
    EASING_PERCENT = 5,
    SMOOTHING_SAMPLES = 16,
    LONGEST_ROUND_TRIP_MS = 5000,
};

bool guest_hear_state(NetSession *net, Reader *in)
{
    Guest *guest = net->guest;
    uint8_t epoch = reader_u8(in);
    bool restores = reader_u8(in);
    uint8_t seat = reader_u8(in);
    uint64_t tick = reader_varint(in);
    uint64_t sum = reader_u64le(in);
    uint8_t seats = reader_u8(in);
    WarrenInput inputs[UINT8_MAX];
    for (size_t i = 0; i < seats; i++) {
        inputs[i] = input_read(in);
    }
    if (in->failed || net->phase == NET_JOINING || tick > INT32_MAX ||
        (seat != NO_SEAT && seat >= seats)) {
        return false;
    }
    Error error;
    Run *run =
        run_open_join_state(reader_bytes(in, reader_remaining(in)), &net->files.search, &error);
    if (!run) {
        error_prefix(&error, "the host's game cannot be joined");
        return guest_part(net, NET_BROKEN, error.message);
    }
    if (seats != run_session(run)->source.setup.player_count) {
        run_close(run);
        return false;
    }
    net_begin(net, run, (uint32_t)tick, sum);
    for (size_t i = 0; i < seats; i++) {
        input_queue_reset(&net->rollback.queues[i], (uint32_t)tick, inputs[i]);
    }
    net->seat = seat;
    net->phase = NET_STARTING;
    net->is_ready = true;
    guest->epoch = epoch;
    guest->has_clock = false;
    guest->host_confirmed = (uint32_t)tick;
    if (restores) {
        net->restorations++;
        net_tell(net, NULL, "Your game differed from the host's, and has been restored");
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

bool guest_hear_decisions(NetSession *net, Reader *in)
{
    Guest *guest = net->guest;
    Rollback *rollback = &net->rollback;
    if (reader_u8(in) != guest->epoch || !net_phase_is_match(net->phase)) {
        return !in->failed;
    }
    uint8_t phase = reader_u8(in);
    uint32_t tick = tick_read(in, 0);
    int64_t clock = ((int64_t)tick << FIX_BITS) + reader_u16le(in);
    uint32_t confirmed = tick_read(in, tick);
    uint16_t echoed_ms = reader_u16le(in);
    uint32_t after = tick_read(in, tick);
    for (size_t seat = reader_u8(in);
         seat < rollback_seats(rollback) && reader_remaining(in) > 0 && !in->failed; seat++) {
        InputRange range;
        input_range_read(in, &rollback->queues[seat], after, &range);
        if (!in->failed) {
            input_queue_decide_range(&rollback->queues[seat], &range,
                                     rollback->confirmed + INPUT_QUEUE_TICKS - 1);
        }
    }
    if (!packet_is_whole(in) || !net_phase_is_match(phase)) {
        return false;
    }
    guest->host_confirmed = confirmed;
    bool starts = net->phase == NET_STARTING && phase == NET_PLAYING;
    guest->has_clock &= !starts;
    /* The end is not announced until this game has come to it too. */
    net->phase = phase == NET_FINISHED && rollback->confirmed < confirmed ? NET_PLAYING : phase;
    set_clock_by(net, clock, echoed_ms);
    /* Nothing has moved yet, so there is nothing to ease. */
    if (starts && guest->lag > 0) {
        net_move_clock(net, guest->lag, INT32_MAX);
        guest->lag = 0;
    }
    return true;
}

/* Moves the clock on, and towards the host's. One that is far behind jumps the whole way. */
void guest_move_clock(NetSession *net, int64_t elapsed_ns)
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
    tick_write(out, rollback_decided(rollback), rollback->confirmed);
    if (net->seat != NO_SEAT) {
        const InputQueue *queue = &rollback->queues[net->seat];
        tick_write(out, queue->decided, rollback->confirmed);
        input_range_write(queue, queue->decided, queue->held, INPUT_RANGE_MAX_BYTES, out);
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
        guest->budget -= (int64_t)(net->packet.size + LINK_OVERHEAD_BYTES) * NS_PER_SECOND;
        guest->sent_ns = net->now_ns;
        guest->sent_input = input;
    }
}

void guest_play(NetSession *net, int64_t elapsed_ns)
{
    Rollback *rollback = &net->rollback;
    net_take_inputs(net);
    rollback_update(rollback, net->guest->host_confirmed, net_tick(net));
    if (net_tick(net) < rollback->confirmed) {
        int64_t clock = (int64_t)rollback->confirmed << FIX_BITS;
        net->guest->lag -= clock - net->clock;
        net->clock = clock;
    }
    speak_to_host(net, elapsed_ns);
}
