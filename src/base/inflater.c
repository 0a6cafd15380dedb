#include "base/inflater.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* Most reads are of a byte or two, which would be slow to ask of zlib singly. */
enum { BUFFER_BYTES = 16384 };

struct Inflater {
    z_stream stream;
    size_t used, filled;
    uint8_t buffer[BUFFER_BYTES];
};

Inflater *inflater_open(Bytes packed)
{
    Inflater *inflater = calloc(1, sizeof *inflater);
    if (!inflater || inflateInit(&inflater->stream) != Z_OK) {
        free(inflater);
        return NULL;
    }
    inflater->stream.next_in = packed.data;
    inflater->stream.avail_in = (uInt)packed.size;
    return inflater;
}

void inflater_close(Inflater *inflater)
{
    if (inflater) {
        inflateEnd(&inflater->stream);
        free(inflater);
    }
}

/* What comes before any damage is still good, so only an empty buffer is a failure. */
static bool refill(Inflater *inflater)
{
    inflater->stream.next_out = inflater->buffer;
    inflater->stream.avail_out = BUFFER_BYTES;
    inflate(&inflater->stream, Z_SYNC_FLUSH);
    inflater->used = 0;
    inflater->filled = BUFFER_BYTES - inflater->stream.avail_out;
    return inflater->filled > 0;
}

bool inflater_read(Inflater *inflater, uint8_t *out, size_t size)
{
    while (size > 0) {
        if (inflater->used == inflater->filled && !refill(inflater)) {
            return false;
        }
        size_t ready = inflater->filled - inflater->used;
        size_t count = size < ready ? size : ready;
        memcpy(out, inflater->buffer + inflater->used, count);
        inflater->used += count;
        out += count;
        size -= count;
    }
    return true;
}
