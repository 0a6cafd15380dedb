#include "games/cosmo/formats/map.h"

#include "base/reader.h"

enum { HEADER_BYTES = 6, PLACEMENT_WORDS = 3, STRAY_CELLS = 3 };

static void unpack_settings(uint16_t settings, Map *map)
{
    map->backdrop = settings & 0x1F;
    map->rain = (settings & 0x20) != 0;
    map->backdrop_follows_x = (settings & 0x40) != 0;
    map->backdrop_follows_y = (settings & 0x80) != 0;
    map->palette_animation = (settings >> 8) & 0x07;
    map->music = (uint8_t)(settings >> 11);
}

static void read_cells(Bytes stored, Bytes following, Map *map)
{
    for (size_t i = 0; i < MAP_STORED_CELLS; i++) {
        map->cells[i] = (uint16_t)(stored.data[2 * i] | stored.data[2 * i + 1] << 8);
    }
    /* Quirk: the original reads past the end of the map, into the next entry of its group file. */
    Reader stray = reader_open(following);
    for (size_t i = 0; i < STRAY_CELLS; i++) {
        map->cells[MAP_STORED_CELLS + i] = reader_u16le(&stray);
    }
    map->cells[MAP_CELLS - 1] = CELL_EMPTY;
}

static bool read_map(Bytes file, Bytes following, Arena *arena, Map *map, Error *error)
{
    Reader r = reader_open(file);
    unpack_settings(reader_u16le(&r), map);
    uint16_t width = reader_u16le(&r);
    size_t words = reader_u16le(&r);
    if (r.failed) {
        return error_fail(error, "cut short: %zu bytes cannot hold a map's header", file.size);
    }
    if (width < MAP_MIN_WIDTH || width > MAP_MAX_WIDTH || (width & (width - 1)) != 0) {
        return error_fail(error, "the map's width, %u, is not a power of two from %d to %d", width,
                          MAP_MIN_WIDTH, MAP_MAX_WIDTH);
    }
    if (words % PLACEMENT_WORDS != 0) {
        return error_fail(error, "damaged: %zu words do not make whole placements", words);
    }
    size_t needed = HEADER_BYTES + 2 * (words + MAP_STORED_CELLS);
    if (file.size < needed) {
        return error_fail(error, "cut short: the map needs %zu bytes and has %zu", needed,
                          file.size);
    }
    map->width = width;
    map->height = (uint16_t)(MAP_CELLS / width);
    map->placement_count = words / PLACEMENT_WORDS;
    Placement *placements = ARENA_NEW(arena, Placement, map->placement_count + 1);
    if (!placements) {
        return error_fail(error, "out of memory");
    }
    for (size_t i = 0; i < map->placement_count; i++) {
        placements[i].code = reader_u16le(&r);
        placements[i].x = reader_u16le(&r);
        placements[i].y = reader_u16le(&r);
    }
    map->placements = placements;
    read_cells(reader_bytes(&r, 2 * MAP_STORED_CELLS), following, map);
    return true;
}

const Map *cosmo_map_read(Bytes file, Bytes following, Arena *arena, Error *error)
{
    Map *map = ARENA_NEW(arena, Map, 1);
    if (!map) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (!read_map(file, following, arena, map, error)) {
        return NULL;
    }
    return map;
}

void cosmo_map_write(const Map *map, Writer *out)
{
    writer_u16le(out, (uint16_t)(map->backdrop | map->rain << 5 | map->backdrop_follows_x << 6 |
                                 map->backdrop_follows_y << 7 | map->palette_animation << 8 |
                                 map->music << 11));
    writer_u16le(out, map->width);
    writer_u16le(out, (uint16_t)(map->placement_count * PLACEMENT_WORDS));
    for (size_t i = 0; i < map->placement_count; i++) {
        writer_u16le(out, map->placements[i].code);
        writer_u16le(out, map->placements[i].x);
        writer_u16le(out, map->placements[i].y);
    }
    for (size_t i = 0; i < MAP_STORED_CELLS; i++) {
        writer_u16le(out, map->cells[i]);
    }
}
