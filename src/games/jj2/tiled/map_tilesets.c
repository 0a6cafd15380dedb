/* map_tilesets.c: what the tile ids of a map stand for. */
#include "base/text.h"
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/tiled/map_reader.h"

static const char *name_of(const MapTileset *tileset)
{
    return json_get_text(tileset->json, "name", "");
}

static bool read_listed_animations(MapReader *r, const json_t *tileset, Error *error)
{
    const json_t *tiles = json_object_get(tileset, "tiles");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int64_t id = 0;
        if (!tiled_int(tile, "id", "id", 0, JJ2_MAX_TILES - 1, &id, error)) {
            return false;
        }
        if (json_object_get(tile, "animation")) {
            return error_fail(error,
                              "tile %lld is animated with pictures of other animations; animate a "
                              "tile of the level's own tileset, or give this one \"frames\"",
                              (long long)id);
        }
        if (!map_read_animation(r, tile, &r->level.animations[id], error)) {
            return error_fail_in(error, "animation %lld", (long long)id);
        }
        if ((size_t)id >= r->listed_animations) {
            r->level.animation_count = r->listed_animations = (size_t)id + 1;
        }
    }
    return true;
}

static void check_masks(MapReader *r, const MapTileset *tileset)
{
    char room[TILED_VALUE_BYTES];
    char actual[TILED_VALUE_BYTES];
    uint32_t checksum = map_shapes_checksum(tileset->json);
    text_format(actual, sizeof actual, "%08x", checksum);
    const char *stated =
        tiled_text(tiled_property(tileset->json, MAP_MASK_CHECKSUM), "value", room);
    if (checksum != 0 && !text_equal_nocase(stated, actual)) {
        map_warn(&r->warnings, "collision shapes drawn in Tiled change nothing, because the .j2t "
                               "holds the masks; extract it, edit mask.png and pack it again");
    }
}

static bool read_tileset(MapReader *r, json_t *entry, MapTileset *tileset, Error *error)
{
    const char *link = json_get_text(entry, "source", NULL);
    char path[PATH_MAX_BYTES];
    int64_t first_id = 1;
    tileset->json = link ? tiled_link_open(&r->links, r->warnings.path, link, path, error) : entry;
    if (!tileset->json ||
        !tiled_int(entry, "firstgid", "firstgid", 1, TILED_ID_BITS, &first_id, error)) {
        return false;
    }
    tileset->first_id = (uint32_t)first_id;
    tileset->tiles = ARENA_NEW(&r->arena, MapTile, JJ2_MAX_TILES);
    if (!tileset->tiles) {
        return error_fail(error, "out of memory");
    }
    map_warn_from(&r->warnings, "tileset \"%s\"", name_of(tileset));
    check_masks(r, tileset);
    if (text_equal_nocase(name_of(tileset), MAP_EVENTS_TILESET)) {
        tileset->kind = TILESET_OF_EVENTS;
    } else if (text_equal_nocase(name_of(tileset), MAP_ANIMATIONS_TILESET)) {
        tileset->kind = TILESET_OF_ANIMATIONS;
        return read_listed_animations(r, tileset->json, error);
    }
    return true;
}

bool map_read_tilesets(MapReader *r, Error *error)
{
    const json_t *list = json_object_get(r->map, "tilesets");
    if (json_array_size(list) > MAP_MAX_TILESETS) {
        return error_fail(error, "it has more than %d tilesets", MAP_MAX_TILESETS);
    }
    r->level.animations = ARENA_NEW(&r->arena, Jj2TileAnimation, JJ2_MAX_TILES);
    bool ok = r->level.animations || error_fail(error, "out of memory");
    for (; ok && r->tileset_count < json_array_size(list); r->tileset_count++) {
        ok = read_tileset(r, json_array_get(list, r->tileset_count), &r->tilesets[r->tileset_count],
                          error);
    }
    return ok;
}

MapTileset *map_tileset_of(MapReader *r, uint32_t id, Error *error)
{
    MapTileset *found = NULL;
    for (MapTileset *set = r->tilesets; set < r->tilesets + r->tileset_count; set++) {
        if (set->first_id <= (id & TILED_ID_BITS) && (!found || set->first_id > found->first_id)) {
            found = set;
        }
    }
    if (!found) {
        error_set(error, "its tile is in none of the map's tilesets");
    }
    return found;
}

/* The first tileset that is painted with stands for the level's own. */
static bool adopt_tileset(MapReader *r, const MapTileset *tileset, Error *error)
{
    if (r->painted_tileset) {
        return r->painted_tileset == tileset ||
               error_fail(error,
                          "a level has one tileset, but both \"%s\" and \"%s\" are painted with; "
                          "join their pictures into one",
                          name_of(r->painted_tileset), name_of(tileset));
    }
    r->painted_tileset = tileset;
    TiledPoint size = {JJ2_TILE_PIXELS, JJ2_TILE_PIXELS};
    TiledPoint shift = {0};
    if (!tiled_point(tileset->json, "tilewidth", "tileheight", &size, error) ||
        !tiled_point(json_object_get(tileset->json, "tileoffset"), "x", "y", &shift, error)) {
        return false;
    }
    if (shift.x != 0 || shift.y != 0) {
        map_warn(&r->warnings, "a level cannot hold the drawing offset of the tileset \"%s\"",
                 name_of(tileset));
    }
    return (size.x == JJ2_TILE_PIXELS && size.y == JJ2_TILE_PIXELS) ||
           error_fail(error, "the tiles of \"%s\" must be 32 x 32 pixels", name_of(tileset));
}

static bool add_animation(MapReader *r, const json_t *json, MapTile *tile, Error *error)
{
    Jj2TileAnimation animation;
    if (!map_read_animation(r, json, &animation, error)) {
        return false;
    }
    if (animation.frame_count == 0) {
        return true;
    }
    if (r->level.animation_count == JJ2_MAX_TILES) {
        return error_fail(error, "it has more than %d tile animations", JJ2_MAX_TILES);
    }
    tile->tile = (Jj2Tile)(JJ2_TILE_ANIMATED | r->level.animation_count);
    r->level.animations[r->level.animation_count++] = animation;
    return true;
}

/* A tile's class may be the maker's own word for it, and then brings no event. */
static bool learn_tile(MapReader *r, const MapTileset *tileset, uint32_t number, MapTile *tile,
                       Error *error)
{
    const json_t *json = tiled_tile(tileset->json, number);
    const char *class = tiled_class(json);
    *tile = (MapTile){.is_known = true, .tile = (Jj2Tile)number};
    uint8_t event = EVENT_NONE;
    Error unknown;
    if (class[0] && !jj2_event_parse(class, &event, &unknown)) {
        map_warn(&r->warnings, "the class of tile %u of \"%s\" is ignored: %s", number,
                 name_of(tileset), unknown.message);
    }
    tile->event = event;
    if (event != EVENT_NONE && !map_read_parameters(r, json, true, &tile->event, error)) {
        return false;
    }
    if (tileset->kind == TILESET_OF_EVENTS) {
        tile->is_icon = true;
        return true;
    }
    if (tileset->kind == TILESET_OF_ANIMATIONS) {
        tile->tile |= JJ2_TILE_ANIMATED;
        return number < r->listed_animations ||
               error_fail(error, "animation %u has no \"frames\"", number);
    }
    return adopt_tileset(r, tileset, error) &&
           (add_animation(r, json, tile, error) ||
            error_fail_in(error, "tile %u of \"%s\"", number, name_of(tileset)));
}

bool map_find_tile(MapReader *r, uint32_t id, MapTile *tile, Error *error)
{
    if (id & TILED_ROTATED) {
        return error_fail(error, "the game can flip a tile, but not rotate it; paint it again "
                                 "unturned, or flipped with X or Y");
    }
    MapTileset *tileset = map_tileset_of(r, id, error);
    if (!tileset) {
        return false;
    }
    uint32_t number = (id & TILED_ID_BITS) - tileset->first_id;
    if (number >= JJ2_MAX_TILES) {
        return error_fail(error, "the tile is not one of the first %d of its tileset",
                          JJ2_MAX_TILES);
    }
    MapTile *known = &tileset->tiles[number];
    if (!known->is_known && !learn_tile(r, tileset, number, known, error)) {
        return false;
    }
    *tile = *known;
    tile->tile |= (Jj2Tile)((id & TILED_FLIPPED_ACROSS ? JJ2_TILE_MIRRORED : 0) |
                            (id & TILED_FLIPPED_DOWN ? JJ2_TILE_UPSIDE_DOWN : 0));
    return true;
}
