#include "games/jj2/tools/folders/map_tilesets.h"

#include "base/text.h"
#include "codecs/output_folder.h"

enum { USUAL_STEPS_PER_SECOND = 10 };

static bool read_animations(const json_t *tileset, MapSource source, Jj2Level *level, Error *error)
{
    const json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int64_t id = 0;
        if (!tiled_int(tile, "id", "id", 0, JJ2_MAX_TILES - 1, &id, error)) {
            return false;
        }
        level->animations[id] = (Jj2TileAnimation){.steps_per_second = USUAL_STEPS_PER_SECOND};
        if (!map_fields_read(map_animation_fields, tile, source, &level->animations[id], error)) {
            return error_fail_in(error, "animation %lld", (long long)id);
        }
        if ((size_t)id >= level->animation_count) {
            level->animation_count = (size_t)id + 1;
        }
    }
    return true;
}

/* The caller owns the reference. */
static json_t *open_tileset(json_t *entry, const char *folder, Error *error)
{
    const char *name = json_get_text(entry, "source", NULL);
    if (!name) {
        return json_incref(entry);
    }
    Arena scratch = {0};
    FoundFile file;
    json_t *tileset =
        file_read_inside(folder, name, &scratch, &file, error) ? tiled_parse(&file, error) : NULL;
    arena_free(&scratch);
    return tileset;
}

bool map_tilesets_read(const json_t *map, const char *folder, MapSource source, Arena *arena,
                       MapTilesets *tilesets, Jj2Level *level, Error *error)
{
    const json_t *list = json_object_get(map, "tilesets");
    *tilesets = (MapTilesets){.count = json_array_size(list)};
    level->animations = ARENA_NEW(arena, Jj2TileAnimation, JJ2_MAX_TILES);
    bool ok = (level->animations || error_fail(error, "out of memory")) &&
              (tilesets->count <= MAP_MAX_TILESETS ||
               error_fail(error, "it has more than %d tilesets", MAP_MAX_TILESETS));
    for (size_t i = 0; ok && i < tilesets->count; i++) {
        json_t *entry = json_array_get(list, i);
        json_t *tileset = open_tileset(entry, folder, error);
        bool is_animations =
            text_equal_nocase(json_get_text(tileset, "name", ""), MAP_ANIMATIONS_TILESET);
        tilesets->sets[i].is_animations = is_animations;
        ok = tileset &&
             tiled_int(entry, "firstgid", "firstgid", 1, TILED_ID_BITS, &tilesets->sets[i].first_id,
                       error) &&
             (!is_animations || read_animations(tileset, source, level, error));
        json_decref(tileset);
    }
    tilesets->animation_count = level->animation_count;
    return ok;
}

bool map_tilesets_find(const MapTilesets *tilesets, uint32_t id, Jj2Tile *tile, Error *error)
{
    if (id & TILED_ROTATED) {
        return error_fail(error, "the game can flip a tile, but not rotate it");
    }
    int64_t number = -1;
    bool is_animation = false;
    size_t pictures_met = 0;
    for (size_t i = 0; i < tilesets->count && tilesets->sets[i].first_id <= (id & TILED_ID_BITS);
         i++) {
        number = (id & TILED_ID_BITS) - tilesets->sets[i].first_id;
        is_animation = tilesets->sets[i].is_animations;
        pictures_met += !is_animation;
    }
    if (is_animation && (size_t)number >= tilesets->animation_count) {
        return error_fail(error, "animation %lld has no \"frames\"", (long long)number);
    }
    if (number < 0 || number > JJ2_TILE_NUMBER || (!is_animation && pictures_met > 1)) {
        return error_fail(error, "the tile is not one of the first %d of the map's first tileset",
                          JJ2_MAX_TILES);
    }
    *tile = (Jj2Tile)(number | (is_animation ? JJ2_TILE_ANIMATED : 0) |
                      (id & TILED_FLIPPED_ACROSS ? JJ2_TILE_MIRRORED : 0) |
                      (id & TILED_FLIPPED_DOWN ? JJ2_TILE_UPSIDE_DOWN : 0));
    return true;
}
