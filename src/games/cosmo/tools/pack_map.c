/* pack_map.c: a Tiled map as one of Cosmo's. */
#include "base/spelling.h"
#include "base/text.h"
#include "codecs/tiled/tiled.h"
#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/pixels.h"
#include "games/cosmo/tools/map_names.h"
#include "games/cosmo/tools/pack.h"

#include <math.h>
#include <string.h>

enum { LAST_PALETTE_ANIMATION = 7, SHAPE_BUDGET = 1 << 24 };

typedef struct {
    const PackJob *job;
    const char *path;
    TiledLinks links;
    TiledGrid grid;
    Map *map;
    int64_t first_solid_id, first_masked_id; /* 0 if the map lacks that tileset. */
    int32_t shift_x, shift_y;                /* Of the layer being read, in cells. */
    ARRAY_OF(Placement) placements;
    Arena arena;
} MapPacker;

/* A map has so many cells whatever its shape, and its width is a power of two. */
static bool read_size(MapPacker *p, const json_t *root, Error *error)
{
    int64_t width = 0;
    int64_t height = 0;
    TiledPoint tile = {TILE_PIXELS, TILE_PIXELS};
    if (!tiled_int(root, "width", "width", 1, MAP_MAX_WIDTH, &width, error) ||
        !tiled_int(root, "height", "height", 1, MAP_CELLS / MAP_MIN_WIDTH, &height, error) ||
        !tiled_point(root, "tilewidth", "tileheight", &tile, error)) {
        return false;
    }
    if (tile.x != TILE_PIXELS || tile.y != TILE_PIXELS) {
        return error_fail(error, "its tiles must be %d x %d pixels", TILE_PIXELS, TILE_PIXELS);
    }
    Map *map = p->map;
    for (map->width = MAP_MIN_WIDTH; map->width < width;) {
        map->width *= 2;
    }
    map->height = (uint16_t)(MAP_CELLS / map->width);
    return height <= map->height ||
           error_fail(error, "a map that is up to %u cells wide has at most %u rows", map->width,
                      map->height);
}

static bool read_setting(MapPacker *p, const json_t *property, Error *error)
{
    Map *map = p->map;
    char room[TILED_VALUE_BYTES];
    const char *name = json_get_text(property, "name", "");
    const char *value = tiled_text(property, "value", room);
    int64_t animation = 0;
    if (names_match(name, cosmo_backdrop_choice.property)) {
        return cosmo_choice_parse(&cosmo_backdrop_choice, value, &map->backdrop, error);
    }
    if (names_match(name, cosmo_music_choice.property)) {
        return cosmo_choice_parse(&cosmo_music_choice, value, &map->music, error);
    }
    if (names_match(name, "palette-animation")) {
        bool ok = tiled_int(property, "value", name, 0, LAST_PALETTE_ANIMATION, &animation, error);
        map->palette_animation = (uint8_t)animation;
        return ok;
    }
    if (names_match(name, "rain")) {
        map->rain = tiled_flag(property, "value", false);
    } else if (names_match(name, "backdrop-follows-x")) {
        map->backdrop_follows_x = tiled_flag(property, "value", false);
    } else if (names_match(name, "backdrop-follows-y")) {
        map->backdrop_follows_y = tiled_flag(property, "value", false);
    } else {
        warn_user(p->job->warnings, "%s: the property '%s' means nothing here", p->path, name);
    }
    return true;
}

/* The first release extracted maps without their settings, so those come from the original. */
static void borrow_settings(MapPacker *p)
{
    char name[PATH_MAX_BYTES];
    const char *own = path_name(p->path);
    text_format(name, sizeof name, "%.*s.MNI", (int)strcspn(own, "."), own);
    Bytes bytes;
    Error absent;
    const Map *original = NULL;
    if (cosmo_read_original(p->job, name, &p->arena, &bytes, &absent)) {
        original = cosmo_map_read(bytes, (Bytes){0}, &p->arena, &absent);
    }
    if (original) {
        *p->map = *original;
        memset(p->map->cells, 0, sizeof p->map->cells);
    } else {
        warn_user(p->job->warnings, "%s: it has no property 'backdrop', so it gets a blank one",
                  p->path);
    }
}

static bool read_settings(MapPacker *p, const json_t *root, Error *error)
{
    if (!tiled_property(root, cosmo_backdrop_choice.property)) {
        borrow_settings(p);
    }
    const json_t *properties = json_object_get(root, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        if (!read_setting(p, json_array_get(properties, i), error)) {
            return false;
        }
    }
    return true;
}

static bool read_tilesets(MapPacker *p, const json_t *root, Error *error)
{
    const json_t *list = json_object_get(root, "tilesets");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        const char *link = json_get_text(entry, "source", NULL);
        char path[PATH_MAX_BYTES];
        const json_t *tileset =
            link ? tiled_link_open(&p->links, p->path, link, path, error) : entry;
        int64_t first_id = 1;
        if (!tileset ||
            !tiled_int(entry, "firstgid", "firstgid", 1, TILED_ID_BITS, &first_id, error)) {
            return false;
        }
        const char *name = json_get_text(tileset, "name", "");
        if (names_match(name, "TILES")) {
            p->first_solid_id = first_id;
        } else if (names_match(name, "MASKTILE")) {
            p->first_masked_id = first_id;
        } else {
            return error_fail(error, "its tilesets must be named TILES and MASKTILE, not '%s'",
                              name);
        }
    }
    return true;
}

static bool read_cell(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    MapPacker *p = context;
    Map *map = p->map;
    x += p->shift_x;
    y += p->shift_y;
    int64_t solid = id - p->first_solid_id;
    int64_t masked = id - p->first_masked_id;
    uint16_t value = 0;
    if (p->first_solid_id > 0 && solid >= 0 && solid < SOLID_TILES) {
        value = (uint16_t)(solid * CELL_SOLID_STEP);
    } else if (p->first_masked_id > 0 && masked >= 0 && masked < MASKED_TILES) {
        value = (uint16_t)(CELL_FIRST_MASKED + masked * CELL_MASKED_STEP);
    } else {
        return error_fail(error, "(%d, %d): its tile is %s, which a map cannot hold", x, y,
                          id > TILED_ID_BITS ? "flipped or turned" : "past the tileset's last");
    }
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) {
        return error_fail(error, "(%d, %d) lies outside the map", x, y);
    }
    int32_t place = y * map->width + x;
    if (place == MAP_CELLS - 1) {
        warn_user(p->job->warnings,
                  "%s: a map's file cannot hold the last four cells of its last row", p->path);
    }
    if (map->cells[place] != CELL_EMPTY && map->cells[place] != value) {
        return error_fail(error, "(%d, %d) has a tile on another layer too, and holds only one", x,
                          y);
    }
    map->cells[place] = value;
    return true;
}

/* The bottom left of the cells that an object covers. */
typedef struct {
    int32_t x, y;
} Foot;

static bool note_cell(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    (void)id, (void)error;
    Foot *foot = context;
    *foot = (Foot){int_min(foot->x, x), int_max(foot->y, y)};
    return true;
}

static bool place_object(MapPacker *p, const json_t *object, TiledPoint offset, Error *error)
{
    if (json_object_get(object, "text")) {
        return true; /* A note. */
    }
    const char *name =
        tiled_class(object)[0] ? tiled_class(object) : json_get_text(object, "name", "");
    uint16_t code = 0;
    Foot foot = {INT32_MAX, INT32_MIN};
    if (!name[0]) {
        return error_fail(error, "it needs a name or a class, such as star");
    }
    if (!cosmo_placement_parse(name, &code, error) ||
        !tiled_visit_shape(&(TiledShape){object, NULL, offset}, &p->grid,
                           (TiledCellVisitor){&foot, note_cell}, error)) {
        return false;
    }
    if (foot.x < 0 || foot.y < 0 || foot.x > UINT16_MAX || foot.y > UINT16_MAX) {
        return error_fail(error, "it lies outside the map");
    }
    if (p->placements.count == MAP_MAX_PLACEMENTS) {
        return error_fail(error, "a map has at most %d objects", MAP_MAX_PLACEMENTS);
    }
    return ARRAY_PUSH(&p->placements, (Placement){code, (uint16_t)foot.x, (uint16_t)foot.y}) ||
           error_fail(error, "out of memory");
}

static bool read_object(MapPacker *p, json_t *own, TiledPoint offset, Error *error)
{
    const char *link = json_get_text(own, "template", NULL);
    char path[PATH_MAX_BYTES];
    const json_t *template = link ? tiled_link_open(&p->links, p->path, link, path, error) : NULL;
    json_t *whole = json_object();
    json_object_update(whole, json_object_get(template, "object"));
    json_object_update(whole, own);
    char room[TILED_VALUE_BYTES];
    bool ok = ((!link || template) && place_object(p, whole, offset, error)) ||
              error_fail_in(error, "object %s", tiled_text(own, "id", room));
    json_decref(whole);
    return ok;
}

static bool read_layer(MapPacker *p, const json_t *layer, TiledPoint offset, Error *error)
{
    const char *type = json_get_text(layer, "type", "");
    if (strcmp(type, "imagelayer") == 0) {
        warn_user(p->job->warnings, "%s: a map cannot hold the image layer '%s'", p->path,
                  json_get_text(layer, "name", ""));
    }
    if (strcmp(type, "tilelayer") == 0) {
        if (fmod(offset.x, TILE_PIXELS) != 0 || fmod(offset.y, TILE_PIXELS) != 0 ||
            fmax(fabs(offset.x), fabs(offset.y)) > MAP_MAX_WIDTH * TILE_PIXELS) {
            return error_fail(error, "its offset must be whole cells, within the map");
        }
        p->shift_x = (int32_t)offset.x / TILE_PIXELS;
        p->shift_y = (int32_t)offset.y / TILE_PIXELS;
        return tiled_visit_cells(layer, MAP_MAX_WIDTH, (TiledCellVisitor){p, read_cell}, error);
    }
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        if (!read_object(p, json_array_get(objects, i), offset, error)) {
            return false;
        }
    }
    return true;
}

/* Of the map or a group. */
static bool read_layers(MapPacker *p, const json_t *parent, TiledPoint base, Error *error)
{
    const json_t *layers = json_object_get(parent, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        TiledPoint own = {0};
        bool ok = tiled_point(layer, "offsetx", "offsety", &own, error);
        TiledPoint offset = {base.x + own.x, base.y + own.y};
        if (!ok || !read_layer(p, layer, offset, error) || !read_layers(p, layer, offset, error)) {
            return error_fail_in(error, "layer '%s'", json_get_text(layer, "name", ""));
        }
    }
    return true;
}

static bool read_map(MapPacker *p, const json_t *root, Error *error)
{
    p->map = ARENA_NEW(&p->arena, Map, 1);
    if (!p->map || !json_object_get(root, "layers")) {
        return error_fail(error, p->map ? "not a Tiled map with layers" : "out of memory");
    }
    return read_settings(p, root, error) && read_size(p, root, error) &&
           read_tilesets(p, root, error) && read_layers(p, root, (TiledPoint){0}, error);
}

bool cosmo_pack_map(const PackJob *job, Writer *out, Error *error)
{
    MapPacker p = {job, .grid = {TILE_PIXELS, UINT16_MAX + 1, SHAPE_BUDGET}};
    FoundFile file;
    bool ok = cosmo_read_input(job, ".tmx", &p.arena, &file, error);
    json_t *root = ok ? tiled_parse(&file, error) : NULL;
    p.path = file.path;
    ok = root && (read_map(&p, root, error) || error_fail_in(error, "%s", p.path));
    if (ok) {
        p.map->placements = p.placements.items;
        p.map->placement_count = p.placements.count;
        cosmo_map_write(p.map, out);
    }
    json_decref(root);
    tiled_links_free(&p.links);
    ARRAY_FREE(&p.placements);
    arena_free(&p.arena);
    return ok;
}
