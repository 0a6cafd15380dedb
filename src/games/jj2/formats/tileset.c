#include "games/jj2/formats/tileset.h"

#include "base/intern.h"

#include <string.h>

enum { STREAM_TABLES, STREAM_PICTURES, STREAM_VISIBILITY, STREAM_MASKS };

/* Where each table of the first stream starts, in multiples of the capacity. */
enum {
    TABLES_START = 4 * JJ2_PALETTE_SIZE + 4,
    TABLE_OPAQUE = 0,
    TABLE_PICTURES = 2,
    TABLE_VISIBILITY = 10,
    TABLE_MASKS = 18,
    TABLE_MIRRORED_MASKS = 22,
    TABLES_END = 26,
};

#define TRUE_COLOUR_BIT 0x80000000U

static size_t entry_offset(size_t capacity, size_t table, size_t tile)
{
    return TABLES_START + table * capacity + tile * sizeof(uint32_t);
}

size_t jj2_tileset_capacity(uint16_t version)
{
    if (version == JJ2_TILESET_123) {
        return JJ2_MAX_TILES_123;
    }
    return version == JJ2_TILESET_124 || version == JJ2_TILESET_TRUE_COLOUR ? JJ2_MAX_TILES : 0;
}

Jj2Bitmap jj2_bitmap_of_pixels(const uint8_t *pixels, bool true_colour)
{
    Jj2Bitmap bitmap = {0};
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        uint32_t set = pixels[true_colour ? 4 * i + 3 : i] != 0;
        bitmap.rows[i / JJ2_TILE_PIXELS] |= set << i % JJ2_TILE_PIXELS;
    }
    return bitmap;
}

void jj2_palette_read(Reader *r, uint32_t palette[JJ2_PALETTE_SIZE])
{
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        palette[i] = __builtin_bswap32(reader_u32le(r)) >> 8;
    }
}

void jj2_palette_write(const uint32_t palette[JJ2_PALETTE_SIZE], Writer *out)
{
    for (size_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        writer_u32le(out, __builtin_bswap32(palette[i] << 8));
    }
}

static uint32_t read_entry(Bytes tables, size_t capacity, size_t table, size_t tile)
{
    Reader r = reader_at(tables, entry_offset(capacity, table, tile));
    return reader_u32le(&r);
}

static bool read_bitmap(Bytes stream, uint32_t offset, Jj2Bitmap *bitmap)
{
    Reader r = reader_at(stream, offset);
    for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        bitmap->rows[y] = reader_u32le(&r);
    }
    return !r.failed;
}

static bool read_tile(const Bytes *streams, uint16_t version, size_t index, Jj2TileArt *tile)
{
    Bytes tables = streams[STREAM_TABLES];
    size_t capacity = jj2_tileset_capacity(version);
    uint32_t picture = read_entry(tables, capacity, TABLE_PICTURES, index);
    tile->true_colour = version == JJ2_TILESET_TRUE_COLOUR && (picture & TRUE_COLOUR_BIT);
    Reader r = reader_at(streams[STREAM_PICTURES],
                         tile->true_colour ? picture & ~TRUE_COLOUR_BIT : picture);
    tile->pixels = reader_take(&r, tile->true_colour ? 4 * JJ2_TILE_AREA : JJ2_TILE_AREA);
    return tile->pixels &&
           read_bitmap(streams[STREAM_VISIBILITY],
                       read_entry(tables, capacity, TABLE_VISIBILITY, index), &tile->visible) &&
           read_bitmap(streams[STREAM_MASKS], read_entry(tables, capacity, TABLE_MASKS, index),
                       &tile->solid);
}

static bool read_tiles(const Bytes *streams, Arena *arena, Jj2Tileset *tileset, Error *error)
{
    size_t capacity = jj2_tileset_capacity(tileset->version);
    if (streams[STREAM_TABLES].size < entry_offset(capacity, TABLES_END, 0)) {
        return error_fail(error, "damaged: the table of tiles is too short");
    }
    Reader r = reader_open(streams[STREAM_TABLES]);
    jj2_palette_read(&r, tileset->palette);
    tileset->tile_count = reader_u32le(&r);
    if (tileset->tile_count == 0 || tileset->tile_count > capacity) {
        return error_fail(error, "damaged: %zu tiles, where 1 to %zu fit", tileset->tile_count,
                          capacity);
    }
    tileset->tiles = ARENA_NEW(arena, Jj2TileArt, tileset->tile_count);
    if (!tileset->tiles) {
        return error_fail(error, "out of memory");
    }
    for (size_t i = 0; i < tileset->tile_count; i++) {
        if (!read_tile(streams, tileset->version, i, &tileset->tiles[i])) {
            return error_fail(error, "damaged: tile %zu lies outside the data", i);
        }
    }
    return true;
}

bool jj2_tileset_read(Bytes file, Arena *arena, Jj2Tileset *tileset, Error *error)
{
    static const char *const names[] = {"the table of tiles", "the pictures",
                                        "the visibility masks", "the collision masks"};
    Jj2Header header;
    Jj2Stream packed[JJ2_STREAM_COUNT];
    if (!jj2_header_read(file, "TILE", "tileset", &header, packed, error)) {
        return false;
    }
    if (jj2_tileset_capacity(header.version) == 0) {
        return error_fail(error, "unsupported tileset version 0x%X", header.version);
    }
    *tileset = (Jj2Tileset){.version = header.version};
    memcpy(tileset->title, header.title, sizeof tileset->title);
    Arena scratch = {0};
    Bytes streams[JJ2_STREAM_COUNT];
    bool ok = true;
    for (size_t i = 0; ok && i < JJ2_STREAM_COUNT; i++) {
        Arena *home = i == STREAM_PICTURES ? arena : &scratch;
        streams[i] = (Bytes){jj2_stream_unpack(packed[i], names[i], home, error), packed[i].size};
        ok = streams[i].data != NULL;
    }
    ok = ok && read_tiles(streams, arena, tileset, error);
    arena_free(&scratch);
    return ok;
}

static void write_bitmap(const Jj2Bitmap *bitmap, bool mirrored, Writer *out)
{
    for (int32_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        uint32_t row = mirrored ? 0 : bitmap->rows[y];
        for (int32_t x = 0; mirrored && x < JJ2_TILE_PIXELS; x++) {
            row = row << 1 | jj2_bitmap_has(bitmap, x, y);
        }
        writer_u32le(out, row);
    }
}

/* The original draws from this form: for each row a count, then that many (gap, length) pairs. */
static void write_spans(const Jj2Bitmap *bitmap, Writer *out)
{
    for (int32_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        uint32_t row = bitmap->rows[y];
        writer_u8(out, (uint8_t)__builtin_popcount(row & ~(row << 1)));
        while (row != 0) {
            int gap = __builtin_ctz(row);
            int length = __builtin_ctzll(~(uint64_t)(row >> gap));
            writer_u8(out, (uint8_t)gap);
            writer_u8(out, (uint8_t)length);
            row = (uint32_t)((uint64_t)row >> (gap + length));
        }
    }
}

typedef struct {
    size_t capacity;
    Writer tables;
    InternTable pictures, visibility, masks;
    Writer record;
} TilesetWriter;

/* Moves `record` into a pool, and enters its offset in a table. */
static void store_record(TilesetWriter *w, InternTable *pool, size_t table, size_t tile,
                         uint32_t flags)
{
    size_t offset = intern_add(pool, w->record.data, w->record.size);
    writer_patch_u32le(&w->tables, entry_offset(w->capacity, table, tile),
                       (uint32_t)offset | flags);
    w->tables.failed |= w->record.failed;
    w->record.size = 0;
}

static void write_tile(TilesetWriter *w, const Jj2TileArt *tile, size_t index)
{
    uint32_t common = UINT32_MAX;
    for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        common &= tile->visible.rows[y];
    }
    w->tables.data[entry_offset(w->capacity, TABLE_OPAQUE, 0) + index] = common == UINT32_MAX;
    if (tile->pixels) {
        writer_put(&w->record, tile->pixels, tile->true_colour ? 4 * JJ2_TILE_AREA : JJ2_TILE_AREA);
    } else {
        writer_extend(&w->record, JJ2_TILE_AREA);
    }
    store_record(w, &w->pictures, TABLE_PICTURES, index, tile->true_colour ? TRUE_COLOUR_BIT : 0);
    write_bitmap(&tile->visible, false, &w->record);
    write_spans(&tile->visible, &w->record);
    store_record(w, &w->visibility, TABLE_VISIBILITY, index, 0);
    write_bitmap(&tile->solid, false, &w->record);
    store_record(w, &w->masks, TABLE_MASKS, index, 0);
    write_bitmap(&tile->solid, true, &w->record);
    store_record(w, &w->masks, TABLE_MIRRORED_MASKS, index, 0);
}

static uint16_t oldest_version_for(const Jj2Tileset *tileset)
{
    for (size_t i = 0; i < tileset->tile_count; i++) {
        if (tileset->tiles[i].true_colour) {
            return JJ2_TILESET_TRUE_COLOUR;
        }
    }
    return tileset->tile_count > JJ2_MAX_TILES_123 ? JJ2_TILESET_124 : JJ2_TILESET_123;
}

bool jj2_tileset_write(const Jj2Tileset *tileset, Writer *out, Error *error)
{
    uint16_t oldest = oldest_version_for(tileset);
    Jj2Header header = {.mark = {0xDE, 0xAD, 0xBE, 0xAF},
                        .version = tileset->version ? tileset->version : oldest};
    memcpy(header.title, tileset->title, sizeof header.title);
    TilesetWriter w = {.capacity = jj2_tileset_capacity(header.version)};
    if (tileset->tile_count == 0 || tileset->tile_count > w.capacity) {
        return error_fail(error, "%zu tiles, but a tileset of version 0x%X holds 1 to %zu",
                          tileset->tile_count, header.version, w.capacity);
    }
    if (header.version < oldest) {
        return error_fail(error, "true-colour tiles need tileset version 0x%X", oldest);
    }
    jj2_palette_write(tileset->palette, &w.tables);
    writer_u32le(&w.tables, (uint32_t)tileset->tile_count);
    writer_extend(&w.tables, TABLES_END * w.capacity);
    for (size_t i = 0; i < tileset->tile_count && !w.tables.failed; i++) {
        write_tile(&w, &tileset->tiles[i], i);
    }
    Writer streams[] = {w.tables, w.pictures.bytes, w.visibility.bytes, w.masks.bytes};
    bool ok = jj2_header_write("TILE", &header, streams, out, error);
    writer_free(&w.tables);
    writer_free(&w.record);
    intern_free(&w.pictures);
    intern_free(&w.visibility);
    intern_free(&w.masks);
    return ok;
}
