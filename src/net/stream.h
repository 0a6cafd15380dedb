/* stream.h: messages that arrive once and in order, over datagrams that may not. It is selective
 * repeat, and knows nothing of sockets or keys.
 *
 * A zeroed Stream is ready. The owner calls stream_free.
 */
#pragma once

#include "base/reader.h"
#include "base/writer.h"

/* An acknowledgement has a bit for each segment of the window. */
enum { STREAM_WINDOW = 64, SEGMENT_MAX_BYTES = 1120 };

typedef struct {
    size_t size; /* 0 for none: it has been acknowledged, or has not come. */
    int32_t tries;
    int64_t sent_ns;
    uint8_t bytes[SEGMENT_MAX_BYTES];
} Segment;

/* Bytes that are added at one end and taken from the other. */
typedef struct {
    Writer bytes;
    size_t taken;
} ByteQueue;

typedef struct {
    ByteQueue unsent, arrived;
    Segment out[STREAM_WINDOW], in[STREAM_WINDOW]; /* Rings, indexed by number. */
    uint64_t oldest_out, next_out, next_in;
    int64_t round_trip_ns; /* Smoothed; 0 until it has been measured. */
    int64_t quickest_round_trip_ns;
    /* How many segments are on their way, and how many may be, beyond the least that always may. */
    int32_t in_flight, extra_flight;
    int32_t delivered; /* Since `counted_ns`. */
    int64_t counted_ns;
    /* When a segment was last acknowledged, and when the newest that has been was sent. */
    int64_t progress_ns, delivered_sent_ns;
} Stream;

void stream_free(Stream *stream);

void stream_send(Stream *stream, Bytes message);
/* How many bytes wait for room in the window. */
size_t stream_backlog(const Stream *stream);
/* Writes a segment that is due to be sent, or sent again. False if none is. */
bool stream_write_segment(Stream *stream, int64_t now_ns, Writer *out);
/* Takes the rest of the reader as such a segment. True if it had not come before. */
bool stream_read_segment(Stream *stream, Reader *in);

void stream_write_acknowledgement(const Stream *stream, Writer *out);
void stream_read_acknowledgement(Stream *stream, int64_t now_ns, Reader *in);

typedef enum { STREAM_EMPTY, STREAM_MESSAGE, STREAM_OVERSIZED } StreamResult;

/* The message is valid until the stream is next used. One past `max_size` is not even assembled. */
StreamResult stream_receive(Stream *stream, size_t max_size, Bytes *message);
