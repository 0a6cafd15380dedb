#include "net/stream.h"

#include "base/fix.h"
#include "platform/clock.h"

#include <string.h>

enum {
    FIRST_RESEND_MS = 300,
    /* An acknowledgement waits for the other end's next frame. */
    RESEND_MARGIN_MS = 50,
    /* Loss is more often a bad radio than a full line, so waits grow gently and stay short. */
    LONGEST_BACK_OFF_MS = 500,
    BACK_OFF_MS = 50,
    SMOOTHING_SAMPLES = 8,
    LEAST_FLIGHT = 8,
};

static Bytes queue_content(const ByteQueue *queue)
{
    if (queue->taken == queue->bytes.size) {
        return (Bytes){0};
    }
    return (Bytes){queue->bytes.data + queue->taken, queue->bytes.size - queue->taken};
}

/* The end to add at. Moving the content only once half has gone keeps the cost linear. */
static Writer *queue_end(ByteQueue *queue)
{
    Bytes content = queue_content(queue);
    if (queue->taken >= content.size) {
        if (content.size > 0) {
            memmove(queue->bytes.data, content.data, content.size);
        }
        queue->bytes.size = content.size;
        queue->taken = 0;
    }
    return &queue->bytes;
}

void stream_free(Stream *stream)
{
    writer_free(&stream->unsent.bytes);
    writer_free(&stream->arrived.bytes);
}

void stream_send(Stream *stream, Bytes message)
{
    Writer *out = queue_end(&stream->unsent);
    writer_u32le(out, (uint32_t)message.size);
    writer_put(out, message.data, message.size);
}

size_t stream_backlog(const Stream *stream)
{
    return queue_content(&stream->unsent).size;
}

static bool is_overdue(const Stream *stream, const Segment *segment, int64_t now_ns)
{
    int64_t wait_ns = FIRST_RESEND_MS * NS_PER_MS;
    if (stream->round_trip_ns > 0) {
        wait_ns = stream->round_trip_ns * 5 / 4 + RESEND_MARGIN_MS * NS_PER_MS;
    }
    wait_ns +=
        int64_min((int64_t)(segment->tries - 1) * BACK_OFF_MS, LONGEST_BACK_OFF_MS) * NS_PER_MS;
    /* While earlier ones keep arriving, it may only be waiting its turn on a slow line. */
    bool was_overtaken = segment->sent_ns < stream->delivered_sent_ns;
    int64_t since_ns =
        was_overtaken ? segment->sent_ns : int64_max(segment->sent_ns, stream->progress_ns);
    return segment->size > 0 && now_ns - since_ns >= wait_ns;
}

/* Moves the next unsent bytes into the window, if there are any and it has room. */
static bool cut_segment(Stream *stream)
{
    Bytes unsent = queue_content(&stream->unsent);
    if (unsent.size == 0 || stream->next_out - stream->oldest_out == STREAM_WINDOW ||
        stream->in_flight >= LEAST_FLIGHT + stream->extra_flight) {
        return false;
    }
    stream->in_flight++;
    Segment *segment = &stream->out[stream->next_out++ % STREAM_WINDOW];
    segment->size = unsent.size < SEGMENT_MAX_BYTES ? unsent.size : SEGMENT_MAX_BYTES;
    segment->tries = 0;
    memcpy(segment->bytes, unsent.data, segment->size);
    stream->unsent.taken += segment->size;
    return true;
}

bool stream_write_segment(Stream *stream, int64_t now_ns, Writer *out)
{
    uint64_t number = stream->oldest_out;
    while (number < stream->next_out &&
           !is_overdue(stream, &stream->out[number % STREAM_WINDOW], now_ns)) {
        number++;
    }
    if (number == stream->next_out && !cut_segment(stream)) {
        return false;
    }
    Segment *segment = &stream->out[number % STREAM_WINDOW];
    segment->tries++;
    segment->sent_ns = now_ns;
    writer_varint(out, number);
    writer_put(out, segment->bytes, segment->size);
    return true;
}

bool stream_read_segment(Stream *stream, Reader *in)
{
    uint64_t number = reader_varint(in);
    Bytes bytes = reader_bytes(in, reader_remaining(in));
    Segment *segment = &stream->in[number % STREAM_WINDOW];
    if (bytes.size == 0 || bytes.size > SEGMENT_MAX_BYTES || number < stream->next_in ||
        number - stream->next_in >= STREAM_WINDOW || segment->size > 0) {
        return false;
    }
    segment->size = bytes.size;
    memcpy(segment->bytes, bytes.data, bytes.size);
    for (segment = &stream->in [stream->next_in % STREAM_WINDOW]; segment->size > 0;
         segment = &stream->in[++stream->next_in % STREAM_WINDOW]) {
        writer_put(queue_end(&stream->arrived), segment->bytes, segment->size);
        segment->size = 0;
    }
    return true;
}

void stream_write_acknowledgement(const Stream *stream, Writer *out)
{
    uint64_t early = 0;
    for (uint64_t i = 0; i < STREAM_WINDOW; i++) {
        if (stream->in[(stream->next_in + i) % STREAM_WINDOW].size > 0) {
            early |= UINT64_C(1) << i;
        }
    }
    writer_varint(out, stream->next_in);
    writer_varint(out, early);
}

static void measure(Stream *stream, int64_t round_trip_ns)
{
    if (stream->round_trip_ns == 0) {
        stream->round_trip_ns = stream->quickest_round_trip_ns = round_trip_ns;
    }
    stream->round_trip_ns += (round_trip_ns - stream->round_trip_ns) / SMOOTHING_SAMPLES;
    stream->quickest_round_trip_ns = int64_min(stream->quickest_round_trip_ns, round_trip_ns);
}

static void acknowledge(Stream *stream, Segment *segment, int64_t now_ns)
{
    if (segment->size == 0) {
        return;
    }
    /* Karn's rule: after a second try, nobody knows which of them is being answered. */
    if (segment->tries == 1) {
        measure(stream, now_ns - segment->sent_ns);
        stream->delivered_sent_ns = int64_max(stream->delivered_sent_ns, segment->sent_ns);
    }
    stream->progress_ns = now_ns;
    segment->size = 0;
    stream->in_flight--;
    stream->delivered++;
}

/* Lets about twice as much be on its way as the line delivers in a round trip. That grows until the
 * line is full, and then fills no queue in which a match's inputs would have to wait. */
static void follow_delivery(Stream *stream, int64_t now_ns)
{
    if (now_ns - stream->counted_ns < stream->quickest_round_trip_ns) {
        return;
    }
    stream->extra_flight = int_max(2 * stream->delivered, stream->extra_flight * 3 / 4);
    stream->delivered = 0;
    stream->counted_ns = now_ns;
}

void stream_read_acknowledgement(Stream *stream, int64_t now_ns, Reader *in)
{
    uint64_t next = reader_varint(in);
    uint64_t early = reader_varint(in);
    for (uint64_t number = stream->oldest_out; !in->failed && number < stream->next_out; number++) {
        if (number < next || (number - next < STREAM_WINDOW && (early >> (number - next) & 1))) {
            acknowledge(stream, &stream->out[number % STREAM_WINDOW], now_ns);
        }
    }
    follow_delivery(stream, now_ns);
    while (stream->oldest_out < stream->next_out &&
           stream->out[stream->oldest_out % STREAM_WINDOW].size == 0) {
        stream->oldest_out++;
    }
}

StreamResult stream_receive(Stream *stream, size_t max_size, Bytes *message)
{
    Reader in = reader_open(queue_content(&stream->arrived));
    uint32_t size = reader_u32le(&in);
    if (size > max_size) {
        return STREAM_OVERSIZED;
    }
    *message = reader_bytes(&in, size);
    if (in.failed) {
        return STREAM_EMPTY;
    }
    stream->arrived.taken += in.pos;
    return STREAM_MESSAGE;
}
