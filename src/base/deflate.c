#include "base/deflate.h"

#include <libdeflate.h>

bool deflate_unpack(Bytes packed, DeflateWrapping wrapping, void *out, size_t size)
{
    struct libdeflate_decompressor *unpacker = packed.data ? libdeflate_alloc_decompressor() : NULL;
    if (!unpacker) {
        return false;
    }
    enum libdeflate_result result =
        (wrapping == DEFLATE_ZLIB ? libdeflate_zlib_decompress : libdeflate_deflate_decompress)(
            unpacker, packed.data, packed.size, out, size, NULL);
    libdeflate_free_decompressor(unpacker);
    return result == LIBDEFLATE_SUCCESS;
}

void deflate_pack(Bytes plain, DeflateWrapping wrapping, int level, Writer *out)
{
    struct libdeflate_compressor *packer = libdeflate_alloc_compressor(level);
    size_t room = libdeflate_zlib_compress_bound(packer, plain.size);
    uint8_t *packed = packer ? writer_extend(out, room) : NULL;
    if (packed) {
        size_t size =
            (wrapping == DEFLATE_ZLIB ? libdeflate_zlib_compress : libdeflate_deflate_compress)(
                packer, plain.data ? plain.data : packed, plain.size, packed, room);
        out->size -= room - size;
    } else {
        out->failed = true;
    }
    libdeflate_free_compressor(packer);
}

uint32_t deflate_crc(uint32_t crc, const void *data, size_t size)
{
    return size == 0 ? crc : libdeflate_crc32(crc, data, size);
}
