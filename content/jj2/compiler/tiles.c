#include "compiler/tiles.h"

#include "compiler/build.h"

#include <string.h>
#include <xxhash.h>

enum { MAX_POOL_TILES = 16384, HASH_SLOTS = 2 * MAX_POOL_TILES };

struct TilePool {
    const Tile *tiles[MAX_POOL_TILES];
    uint16_t numbers[MAX_POOL_TILES];
    size_t count;
    TileId slots[HASH_SLOTS];
    TileId numbered[JJ2_MAX_TILES];
    uint16_t numbered_count, reserved_count;
};

TilePool *tiles_new(void)
{
    TilePool *pool = BUILD_NEW(TilePool, 1);
    pool->tiles[0] = BUILD_NEW(Tile, 1);
    pool->count = pool->numbered_count = 1;
    return pool;
}

TileId tiles_add(TilePool *pool, const Tile *tile)
{
    if (memcmp(tile, pool->tiles[0], sizeof *tile) == 0) {
        return 0;
    }
    size_t slot = XXH3_64bits(tile, sizeof *tile) % HASH_SLOTS;
    for (; pool->slots[slot] != 0; slot = (slot + 1) % HASH_SLOTS) {
        if (memcmp(tile, pool->tiles[pool->slots[slot]], sizeof *tile) == 0) {
            return pool->slots[slot];
        }
    }
    if (pool->count == MAX_POOL_TILES) {
        build_fail("more than %d different tiles were drawn", MAX_POOL_TILES);
    }
    pool->tiles[pool->count] = memcpy(BUILD_NEW(Tile, 1), tile, sizeof *tile);
    pool->slots[slot] = (TileId)pool->count++;
    return pool->slots[slot];
}

Tile tile_cut(const Picture *picture, int32_t left, int32_t top)
{
    Tile tile = {0};
    for (int32_t i = 0; i < JJ2_TILE_AREA; i++) {
        Dot dot = picture_dot(picture, left + i % JJ2_TILE_PIXELS, top + i / JJ2_TILE_PIXELS);
        tile.pixels[i] = dot_index(dot, 0);
    }
    return tile;
}

static TileId overlay_tile(TilePool *pool, TileId under, TileId over)
{
    if (under == 0 || over == 0) {
        return under == 0 ? over : under;
    }
    Tile both = *pool->tiles[under];
    const Tile *top = pool->tiles[over];
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        if (top->pixels[i] != 0) {
            both.pixels[i] = top->pixels[i];
        }
    }
    for (size_t row = 0; row < JJ2_TILE_PIXELS; row++) {
        both.solid.rows[row] |= top->solid.rows[row];
    }
    return tiles_add(pool, &both);
}

Cell tiles_overlay(TilePool *pool, Cell under, Cell over)
{
    Cell both = over.last_frame > 0 ? over : under;
    bool keeps_time = under.steps_per_second == both.steps_per_second;
    bool moves = false;
    for (size_t i = 0; i <= both.last_frame; i++) {
        size_t below = keeps_time ? i % (under.last_frame + 1U) : 0;
        both.frames[i] =
            overlay_tile(pool, under.frames[below], over.frames[i % (over.last_frame + 1U)]);
        moves |= both.frames[i] != both.frames[0];
    }
    return moves ? both : (Cell){.frames = {both.frames[0]}};
}

uint16_t tiles_number(TilePool *pool, TileId id)
{
    /* Animations take their numbers from the top of the same range. */
    enum { ROOM = JJ2_MAX_TILES - 256 };
    if (id != 0 && pool->numbers[id] == 0) {
        if (pool->numbered_count == ROOM) {
            build_fail("the tileset needs more than %d tiles", ROOM);
        }
        pool->numbered[pool->numbered_count] = id;
        pool->numbers[id] = pool->numbered_count++;
    }
    return pool->numbers[id];
}

void tiles_reserve(TilePool *pool, uint16_t count)
{
    pool->numbered_count = pool->reserved_count = count;
}

void tiles_place(TilePool *pool, TileId id, int32_t number)
{
    if (number >= pool->reserved_count) {
        build_fail("the theme must reserve more than %d tiles", number);
    }
    pool->numbered[number] = id;
    if (id != 0 && pool->numbers[id] == 0) {
        pool->numbers[id] = (uint16_t)number;
    }
}

void tiles_export(const TilePool *pool, Jj2Tileset *tileset)
{
    enum { EDITOR_ROW = 10 };
    tileset->version = JJ2_TILESET_124;
    tileset->tile_count = (pool->numbered_count + EDITOR_ROW - 1U) / EDITOR_ROW * EDITOR_ROW;
    tileset->tiles = BUILD_NEW(Jj2TileArt, tileset->tile_count);
    for (size_t number = 0; number < tileset->tile_count; number++) {
        const Tile *tile = pool->tiles[pool->numbered[number]];
        Jj2TileArt *art = &tileset->tiles[number];
        art->pixels = tile->pixels;
        art->solid = tile->solid;
        for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
            if (tile->pixels[i] != 0) {
                art->visible.rows[i / JJ2_TILE_PIXELS] |= 1U << i % JJ2_TILE_PIXELS;
            }
        }
    }
}
