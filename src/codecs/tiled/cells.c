/* cells.c: a tile layer's cells, as a list, as CSV, or as base64 with any compression. */
#include "codecs/tiled/tiled.h"

#include "base/deflate.h"
#include "base/reader.h"
#include "codecs/base64.h"

#include <stdlib.h>
#include <string.h>

#ifdef WARREN_HAS_ZSTD
#include <zstd.h>
#endif

#define SPACES " \t\r\n"

enum { ID_BYTES = 4, MAX_CHUNK_PLACE = 1 << 24, MAX_OVERLAP = 4 };

static bool read_list(const json_t *list, Writer *ids, Error *error)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        double id = json_is_number(item) ? json_number_value(item) : -1;
        if (id < 0 || id > UINT32_MAX) {
            return error_fail(error, "cell %zu is not a tile's id", i);
        }
        writer_u32le(ids, (uint32_t)id);
    }
    return true;
}

static bool read_csv(const char *text, Writer *ids, Error *error)
{
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        char *end = NULL;
        unsigned long long id = strtoull(text, &end, 10);
        if (end == text || id > UINT32_MAX) {
            return error_fail(error, "cell %zu is not a tile's id", ids->size / ID_BYTES);
        }
        writer_u32le(ids, (uint32_t)id);
        text = end + strspn(end, SPACES);
        if (*text == ',') {
            text++;
        }
    }
    return true;
}

static bool read_base64(const char *text, Writer *out, Error *error)
{
    return base64_decode(text, out) || error_fail(error, "its cells are not base64");
}

static bool read_packed(const char *text, const char *compression, size_t size, Writer *ids,
                        Error *error)
{
    bool is_zstd = strcmp(compression, "zstd") == 0;
    bool is_gzip = strcmp(compression, "gzip") == 0;
    if (!is_zstd && !is_gzip && strcmp(compression, "zlib") != 0) {
        return error_fail(error, "unsupported compression '%s'", compression);
    }
#ifndef WARREN_HAS_ZSTD
    if (is_zstd) {
        return error_fail(error, "this build has no zstd; save the map with another compression");
    }
#endif
    Writer packed = {0};
    uint8_t *plain = writer_extend(ids, size);
    bool ok = read_base64(text, &packed, error);
    if (ok && plain) {
        if (is_zstd) {
#ifdef WARREN_HAS_ZSTD
            ok = ZSTD_decompress(plain, size, packed.data, packed.size) == size;
#endif
        } else {
            ok = deflate_unpack(writer_bytes(&packed), is_gzip ? DEFLATE_GZIP : DEFLATE_ZLIB, plain,
                                size);
        }
        if (!ok) {
            error_set(error, "its cells do not unpack to %zu tiles", size / ID_BYTES);
        }
    }
    writer_free(&packed);
    return ok;
}

static bool read_ids(const json_t *layer, const json_t *data, size_t count, Writer *ids,
                     Error *error)
{
    const char *text = json_is_string(data) ? json_string_value(data) : "";
    const char *compression = json_get_text(layer, "compression", "");
    bool is_base64 = strcmp(json_get_text(layer, "encoding", ""), "base64") == 0;
    bool ok = false;
    if (json_is_array(data)) {
        ok = read_list(data, ids, error);
    } else if (!is_base64) {
        ok = read_csv(text, ids, error);
    } else if (!compression[0]) {
        ok = read_base64(text, ids, error);
    } else {
        ok = read_packed(text, compression, count * ID_BYTES, ids, error);
    }
    return ok && (!ids->failed || error_fail(error, "out of memory")) &&
           (ids->size == count * ID_BYTES ||
            error_fail(error, "it holds %zu cells, where its size makes %zu", ids->size / ID_BYTES,
                       count));
}

/* `block` is a chunk, or the layer itself. Its cells are taken from the `budget`. */
static bool visit_block(const json_t *layer, const json_t *block, int32_t max_side, int64_t *budget,
                        TiledCellVisitor visitor, Error *error)
{
    int64_t x = 0;
    int64_t y = 0;
    int64_t width = 0;
    int64_t height = 0;
    if (!tiled_int(block, "x", "x", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE, &x, error) ||
        !tiled_int(block, "y", "y", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE, &y, error) ||
        !tiled_int(block, "width", "width", 1, max_side, &width, error) ||
        !tiled_int(block, "height", "height", 1, max_side, &height, error)) {
        return false;
    }
    if ((*budget -= width * height) < 0) {
        return error_fail(error, "its chunks cover more than %d x %d tiles", max_side, max_side);
    }
    Writer ids = {0};
    bool ok =
        read_ids(layer, json_object_get(block, "data"), (size_t)(width * height), &ids, error);
    Reader r = reader_open(writer_bytes(&ids));
    for (int64_t i = 0; ok && i < width * height; i++) {
        uint32_t id = reader_u32le(&r);
        ok = id == 0 || visitor.visit(visitor.context, (int32_t)(x + i % width),
                                      (int32_t)(y + i / width), id, error);
    }
    writer_free(&ids);
    return ok;
}

bool tiled_visit_cells(const json_t *layer, int32_t max_side, TiledCellVisitor visitor,
                       Error *error)
{
    int64_t budget = (int64_t)MAX_OVERLAP * max_side * max_side;
    const json_t *chunks = json_object_get(layer, "chunks");
    const char *text = json_get_text(layer, "data", "?");
    /* An empty layer of an infinite map has no chunks at all. */
    bool ok = chunks || text[strspn(text, SPACES)] == '\0' ||
              visit_block(layer, layer, max_side, &budget, visitor, error);
    for (size_t i = 0; ok && i < json_array_size(chunks); i++) {
        ok = visit_block(layer, json_array_get(chunks, i), max_side, &budget, visitor, error);
    }
    return ok;
}
