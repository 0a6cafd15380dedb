/* plain_deflate.c: takes the place of base/deflate.c when fuzzing, so that a changed byte reaches
 * the parser behind it. Every checksum is 0, every stream is intact and of the size that is wanted,
 * and only long runs of one byte are packed. */
#include "base/deflate.h"

#include <string.h>

/* The mark and a count stand for that many times RUN_UNIT_BYTES more of the byte before them. */
static const uint8_t run_mark[] = {0xF5, 'R', 'U', 'N'};

enum { RUN_UNIT_BYTES = 16, RUN_KEPT_BYTES = 32, RUN_CODE_BYTES = sizeof run_mark + 1 };

static size_t unpack(Bytes packed, uint8_t *out, size_t room)
{
    size_t made = 0;
    for (size_t at = 0; at < packed.size && made < room;) {
        if (made > 0 && packed.size - at >= RUN_CODE_BYTES && packed.data[at] == run_mark[0] &&
            memcmp(packed.data + at, run_mark, sizeof run_mark) == 0) {
            size_t length = (size_t)packed.data[at + sizeof run_mark] * RUN_UNIT_BYTES;
            length = length < room - made ? length : room - made;
            memset(out + made, out[made - 1], length);
            made += length;
            at += RUN_CODE_BYTES;
        } else {
            out[made++] = packed.data[at++];
        }
    }
    return made;
}

bool deflate_unpack(Bytes packed, DeflateWrapping wrapping, void *out, size_t size)
{
    (void)wrapping;
    size_t made = unpack(packed, out, size);
    if (made < size) {
        memset((uint8_t *)out + made, 0, size - made);
    }
    return packed.data != NULL;
}

bool deflate_unpack_unsized(Bytes packed, DeflateWrapping wrapping, size_t max_size, Writer *out)
{
    (void)wrapping;
    size_t size = packed.size * RUN_UNIT_BYTES < max_size ? packed.size * RUN_UNIT_BYTES : max_size;
    uint8_t *room = writer_room(out, size);
    out->size += room ? unpack(packed, room, size) : 0;
    return room != NULL;
}

void deflate_pack(Bytes plain, DeflateWrapping wrapping, int level, Writer *out)
{
    (void)wrapping;
    (void)level;
    for (size_t at = 0; at < plain.size;) {
        size_t run = 1;
        while (at + run < plain.size && plain.data[at + run] == plain.data[at] &&
               run < RUN_KEPT_BYTES + UINT8_MAX * RUN_UNIT_BYTES) {
            run++;
        }
        size_t units = run > RUN_KEPT_BYTES ? (run - RUN_KEPT_BYTES) / RUN_UNIT_BYTES : 0;
        writer_put(out, plain.data + at, run - units * RUN_UNIT_BYTES);
        if (units > 0) {
            writer_put(out, run_mark, sizeof run_mark);
            writer_u8(out, (uint8_t)units);
        }
        at += run;
    }
}

uint32_t deflate_crc(uint32_t crc, const void *data, size_t size)
{
    (void)data;
    (void)size;
    return crc;
}
