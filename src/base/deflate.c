#include "base/deflate.h"

#include <libdeflate.h>

enum { FIRST_GUESS_BYTES = 4096 };

static const struct {
    __typeof__(libdeflate_zlib_decompress) *unpack;
    __typeof__(libdeflate_zlib_compress) *pack;
} wrappings[] = {
    [DEFLATE_ZLIB] = {libdeflate_zlib_decompress, libdeflate_zlib_compress},
    [DEFLATE_BARE] = {libdeflate_deflate_decompress, libdeflate_deflate_compress},
    [DEFLATE_GZIP] = {libdeflate_gzip_decompress, libdeflate_gzip_compress},
};

/* With a NULL `made`, the stream must fill all of `room`. */
static enum libdeflate_result unpack(Bytes packed, DeflateWrapping wrapping, void *out, size_t room,
                                     size_t *made)
{
    struct libdeflate_decompressor *unpacker = packed.data ? libdeflate_alloc_decompressor() : NULL;
    if (!unpacker) {
        return LIBDEFLATE_BAD_DATA;
    }
    enum libdeflate_result result =
        wrappings[wrapping].unpack(unpacker, packed.data, packed.size, out, room, made);
    libdeflate_free_decompressor(unpacker);
    return result;
}

bool deflate_unpack(Bytes packed, DeflateWrapping wrapping, void *out, size_t size)
{
    return unpack(packed, wrapping, out, size, NULL) == LIBDEFLATE_SUCCESS;
}

bool deflate_unpack_unsized(Bytes packed, DeflateWrapping wrapping, size_t max_size, Writer *out)
{
    for (size_t guess = FIRST_GUESS_BYTES;; guess *= 4) {
        size_t size = guess < max_size ? guess : max_size;
        uint8_t *room = writer_room(out, size);
        size_t made = 0;
        enum libdeflate_result result =
            room ? unpack(packed, wrapping, room, size, &made) : LIBDEFLATE_BAD_DATA;
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE || size == max_size) {
            out->size += result == LIBDEFLATE_SUCCESS ? made : 0;
            return result == LIBDEFLATE_SUCCESS;
        }
    }
}

void deflate_pack(Bytes plain, DeflateWrapping wrapping, int level, Writer *out)
{
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(level);
    size_t room = libdeflate_gzip_compress_bound(packer, plain.size); /* The longest wrapping. */
    uint8_t *packed = packer ? writer_room(out, room) : NULL;
    if (packed) {
        out->size += wrappings[wrapping].pack(packer, plain.data ? plain.data : packed, plain.size,
                                              packed, room);
    } else {
        out->failed = true;
    }
    libdeflate_free_compressor(packer);
}

uint32_t deflate_crc(uint32_t crc, const void *data, size_t size)
{
    return size == 0 ? crc : libdeflate_crc32(crc, data, size);
}
