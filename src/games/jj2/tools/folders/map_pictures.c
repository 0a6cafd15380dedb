#include "games/jj2/tools/folders/map_pictures.h"

#include "games/jj2/formats/stage.h"
#include "games/jj2/tools/folders/sprite_palette.h"
#include "games/jj2/tools/folders/tile_picture.h"

#include <string.h>

enum { FIRST_SQUARE_COLOUR = 16, SQUARE_COLOURS = 80 };

static size_t whole_rows(size_t tile_count)
{
    return (size_t)tile_picture_height(tile_count) / JJ2_TILE_PIXELS * TILE_PICTURE_COLUMNS;
}

static size_t count_needed(const Jj2Level *level)
{
    int32_t highest = 0;
    for (const Jj2Layer *layer = level->layers; layer < level->layers + JJ2_LAYER_COUNT; layer++) {
        for (int32_t i = 0; layer->tiles && i < layer->width * layer->height; i++) {
            Jj2Tile tile = layer->tiles[i];
            highest = int_max(highest, tile & JJ2_TILE_ANIMATED ? 0 : tile & JJ2_TILE_NUMBER);
        }
    }
    for (size_t i = 0; i < level->animation_count; i++) {
        highest = int_max(highest, level->animations[i].frames[0] & JJ2_TILE_NUMBER);
    }
    return (size_t)highest + 1;
}

static bool make_square(size_t number, Arena *arena, Jj2TileArt *tile)
{
    uint8_t *pixels = arena_alloc(arena, JJ2_TILE_AREA, 1);
    for (size_t y = 1; pixels && number > 0 && y < JJ2_TILE_PIXELS - 1; y++) {
        memset(pixels + y * JJ2_TILE_PIXELS + 1,
               (int)(FIRST_SQUARE_COLOUR + number * 9 % SQUARE_COLOURS), JJ2_TILE_PIXELS - 2);
    }
    *tile = (Jj2TileArt){.pixels = pixels};
    if (pixels) {
        tile->visible = jj2_bitmap_of_pixels(pixels, false);
    }
    return pixels != NULL;
}

static bool make_flipped(const Jj2TileArt *from, Jj2Tile flips, Arena *arena, Jj2TileArt *tile)
{
    size_t size = from->true_colour ? 4 : 1;
    uint8_t *pixels = arena_alloc(arena, JJ2_TILE_AREA, size);
    *tile = (Jj2TileArt){pixels, .true_colour = from->true_colour};
    for (int32_t i = 0; pixels && from->pixels && i < JJ2_TILE_AREA; i++) {
        int32_t x = i % JJ2_TILE_PIXELS ^ (flips & JJ2_TILE_MIRRORED ? JJ2_TILE_PIXELS - 1 : 0);
        int32_t y = i / JJ2_TILE_PIXELS ^ (flips & JJ2_TILE_UPSIDE_DOWN ? JJ2_TILE_PIXELS - 1 : 0);
        memcpy(pixels + (size_t)i * size, from->pixels + (size_t)(y * JJ2_TILE_PIXELS + x) * size,
               size);
        tile->visible.rows[i / JJ2_TILE_PIXELS] |= (uint32_t)jj2_bitmap_has(&from->visible, x, y)
                                                   << i % JJ2_TILE_PIXELS;
    }
    return pixels != NULL;
}

static Jj2Tileset find_tileset(const ExtractJob *job, Arena *arena)
{
    Jj2Stage *stage = ARENA_NEW(arena, Jj2Stage, 1);
    Error error = {"out of memory"};
    if (stage &&
        jj2_stage_load(&(Jj2StageSource){.files = job->files}, job->name, arena, stage, &error)) {
        return stage->tileset;
    }
    warn_user(job->warnings, "%s; the map shows plain squares for its tiles", error.message);
    Jj2Tileset none = {0};
    jj2_fallback_palette(none.palette);
    return none;
}

bool map_pictures_save(const ExtractJob *job, const Jj2Level *level, MapPictures *pictures,
                       Error *error)
{
    Arena arena = {0};
    Jj2Tileset tileset = find_tileset(job, &arena);
    size_t needed = count_needed(level);
    size_t count = needed > tileset.tile_count ? needed : tileset.tile_count;
    *pictures =
        (MapPictures){whole_rows(count), whole_rows(level->animation_count + TILE_PICTURE_COLUMNS)};
    Jj2TileArt *tiles = ARENA_NEW(&arena, Jj2TileArt, JJ2_MAX_TILES + count);
    Jj2TileArt *animations = ARENA_NEW(&arena, Jj2TileArt, pictures->animations);
    bool ok = tiles && animations;
    for (size_t i = 0; ok && i < count; i++) {
        if (i < tileset.tile_count) {
            tiles[i] = tileset.tiles[i];
        } else {
            ok = make_square(i, &arena, &tiles[i]);
        }
    }
    for (size_t i = 0; ok && i < level->animation_count; i++) {
        Jj2Tile first = jj2_tile_at_tick(level, (Jj2Tile)(JJ2_TILE_ANIMATED | i), 0);
        ok = make_flipped(&tiles[first & JJ2_TILE_NUMBER], first, &arena, &animations[i]);
    }
    PaletteMap palette_map;
    tile_palette_map(&tileset, &palette_map);
    ok = (ok || error_fail(error, "out of memory")) &&
         tile_picture_save(tiles, count, &palette_map, MAP_TILES_STEM, job->output, error) &&
         tile_picture_save(animations, pictures->animations, &palette_map, MAP_ANIMATIONS_STEM,
                           job->output, error);
    arena_free(&arena);
    return ok;
}
