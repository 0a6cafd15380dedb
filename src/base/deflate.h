/* deflate.h: whole zlib, gzip and bare deflate streams, and their CRC-32. */
#pragma once

#include "base/writer.h"

typedef enum { DEFLATE_ZLIB, DEFLATE_BARE, DEFLATE_GZIP } DeflateWrapping;

enum { DEFLATE_LEVEL_FAST = 1, DEFLATE_LEVEL_USUAL = 6, DEFLATE_LEVEL_BEST = 12 };

/* No stream unpacks to more than this many times its size: refuse such a claim before
 * allocating for it. */
enum { DEFLATE_MAX_RATIO = 1032 };

/* False unless the stream is intact and unpacks to exactly `size` bytes. */
bool deflate_unpack(Bytes packed, DeflateWrapping wrapping, void *out, size_t size);

/* For a stream whose size is not known: appends it to `out`. False unless it is intact and unpacks
 * to at most `max_size` bytes. */
bool deflate_unpack_unsized(Bytes packed, DeflateWrapping wrapping, size_t max_size, Writer *out);

/* Appends the packed stream to `out`. */
void deflate_pack(Bytes plain, DeflateWrapping wrapping, int level, Writer *out);

/* Continues a CRC-32; start from 0. */
uint32_t deflate_crc(uint32_t crc, const void *data, size_t size);
