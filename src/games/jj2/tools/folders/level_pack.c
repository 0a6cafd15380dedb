/* level_pack.c: builds a level from a Tiled map.
 *
 * Layers are first painted onto grids of the largest size. Each then gets the size that its
 * properties give, or more if something was put beyond that.
 */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "games/jj2/tools/folders/map_events.h"
#include "games/jj2/tools/folders/map_tilesets.h"
#include "gfx/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = JJ2_MAX_LEVEL_TILES };

typedef struct {
    Jj2Tile *cells;        /* SIDE x SIDE; NULL until the map gives this layer. */
    int32_t right, bottom; /* Of what is painted. */
    bool keep_if_empty;
} Grid;

typedef struct {
    MapSource source;
    char folder[PATH_MAX_BYTES];
    Jj2Level level;
    MapTilesets tilesets;
    Grid grids[JJ2_LAYER_COUNT];
    Grid *painting;
    uint32_t *events; /* SIDE x SIDE */
    Arena arena;
} Packer;

static bool cover(Grid *grid, int32_t x, int32_t y, Error *error)
{
    grid->right = int_max(grid->right, x + 1);
    grid->bottom = int_max(grid->bottom, y + 1);
    return (int_min(x, y) >= 0 && int_max(x, y) < SIDE) ||
           error_fail(error, "a level reaches only from (0, 0) to (%d, %d)", SIDE - 1, SIDE - 1);
}

static bool paint(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    Packer *p = context;
    return (cover(p->painting, x, y, error) &&
            map_tilesets_find(&p->tilesets, id, &p->painting->cells[y * SIDE + x], error)) ||
           error_fail_in(error, "tile (%d, %d)", x, y);
}

/* From its property, or else from the first digit in its name. */
static bool find_layer_index(const json_t *layer, size_t *index, Error *error)
{
    const char *digit = strpbrk(json_get_text(layer, "name", ""), "0123456789");
    int64_t number = digit ? strtol(digit, NULL, 10) : 0;
    if (!tiled_int(tiled_property(layer, "layer"), "value", "layer", 1, JJ2_LAYER_COUNT, &number,
                   error)) {
        return false;
    }
    *index = (size_t)number - 1;
    return *index < JJ2_LAYER_COUNT ||
           error_fail(error, "give it a property \"layer\" from 1 (front) to %d", JJ2_LAYER_COUNT);
}

static bool read_tile_layer(Packer *p, const json_t *layer, Error *error)
{
    size_t index = 0;
    int64_t keep = 0;
    if (!find_layer_index(layer, &index, error) ||
        !tiled_int(tiled_property(layer, "keepIfEmpty"), "value", "keepIfEmpty", 0, 1, &keep,
                   error)) {
        return false;
    }
    p->painting = &p->grids[index];
    if (p->painting->cells) {
        return error_fail(error, "another is layer %zu already", index + 1);
    }
    p->painting->keep_if_empty = keep != 0;
    p->painting->cells = ARENA_NEW(&p->arena, Jj2Tile, SIDE * SIDE);
    return (p->painting->cells || error_fail(error, "out of memory")) &&
           map_fields_read(map_layer_fields, layer, p->source, &p->level.layers[index], error) &&
           tiled_visit_cells(layer, SIDE, (TiledCellVisitor){p, paint}, error);
}

/* The cells whose middles an object covers along one axis, or else the one under its own middle. */
static void cells_covered(double start, double length, int32_t *first, int32_t *count)
{
    start = fmax(-1, fmin(start / JJ2_TILE_PIXELS, SIDE));
    length = fmax(0, fmin(length / JJ2_TILE_PIXELS, SIDE + 1));
    *count = int_max(1, (int32_t)lround(length));
    *first = (int32_t)floor(start + (length - *count + 1) / 2);
}

static bool find_area(const json_t *object, Rect *area, Error *error)
{
    static const char *const keys[] = {"x", "y", "width", "height"};
    double box[COUNT_OF(keys)] = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (!tiled_number(object, keys[i], keys[i], &box[i], error)) {
            return false;
        }
    }
    /* An object that shows a tile is placed by its bottom edge. */
    if (json_object_get(object, "gid")) {
        box[1] -= box[3];
    }
    cells_covered(box[0], box[2], &area->x, &area->width);
    cells_covered(box[1], box[3], &area->y, &area->height);
    return true;
}

static bool read_object(Packer *p, const json_t *object, Error *error)
{
    Rect area;
    uint32_t event = 0;
    if (!find_area(object, &area, error)) {
        return false;
    }
    bool ok = map_event_read(object, p->source, &event, error);
    for (int32_t i = 0; ok && event != 0 && i < area.width * area.height; i++) {
        int32_t x = area.x + i % area.width;
        int32_t y = area.y + i / area.width;
        ok = cover(&p->grids[JJ2_SPRITE_LAYER], x, y, error) &&
             (p->events[y * SIDE + x] == 0 ||
              error_fail(error, "tile (%d, %d) has an event already, and holds only one", x, y));
        if (ok) {
            p->events[y * SIDE + x] = event;
        }
    }
    char room[TILED_VALUE_BYTES];
    return ok || error_fail_in(error, "object %s at tile (%d, %d)", tiled_text(object, "id", room),
                               area.x, area.y);
}

/* The parser's limit on nesting bounds the depth of groups. */
static bool read_layers(Packer *p, const json_t *parent, Error *error)
{
    const json_t *layers = json_object_get(parent, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const json_t *objects = json_object_get(layer, "objects");
        bool ok = strcmp(json_get_text(layer, "type", ""), "tilelayer") == 0
                      ? read_tile_layer(p, layer, error)
                      : read_layers(p, layer, error);
        for (size_t object = 0; ok && object < json_array_size(objects); object++) {
            ok = read_object(p, json_array_get(objects, object), error);
        }
        if (!ok) {
            return error_fail_in(error, "\"%s\"", json_get_text(layer, "name", ""));
        }
    }
    return true;
}

/* Closes up the rows of a grid in place. */
static void crop(void *cells, size_t cell_bytes, const Jj2Layer *layer)
{
    size_t row_bytes = (size_t)layer->width * cell_bytes;
    for (size_t y = 0; y < (size_t)layer->height; y++) {
        memmove((uint8_t *)cells + y * row_bytes, (uint8_t *)cells + y * SIDE * cell_bytes,
                row_bytes);
    }
}

static int32_t side_of(int32_t stated, int64_t map_side, int32_t painted)
{
    return int_max(int_clamp(stated > 0 ? stated : SIDE, 1, (int32_t)map_side), painted);
}

static bool finish_layers(Packer *p, const json_t *map, Error *error)
{
    int64_t infinite = 0;
    int64_t width = 1;
    int64_t height = 1;
    if (!tiled_int(map, "infinite", "infinite", 0, 1, &infinite, error) ||
        !tiled_int(map, "width", "width", 1, SIDE, &width, error) ||
        !tiled_int(map, "height", "height", 1, SIDE, &height, error)) {
        return false;
    }
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        const Grid *grid = &p->grids[i];
        Jj2Layer *layer = &p->level.layers[i];
        bool has_map = grid->keep_if_empty || grid->right > 0 || i == JJ2_SPRITE_LAYER;
        layer->tiles = has_map ? grid->cells : NULL;
        bool is_bounded = has_map && !infinite;
        layer->width =
            side_of(layer->width, is_bounded || !layer->width ? width : SIDE, grid->right);
        layer->height =
            side_of(layer->height, is_bounded || !layer->height ? height : SIDE, grid->bottom);
        if (layer->tiles) {
            crop(layer->tiles, sizeof *layer->tiles, layer);
        }
    }
    crop(p->events, sizeof *p->events, &p->level.layers[JJ2_SPRITE_LAYER]);
    p->level.events = p->events;
    return p->grids[JJ2_SPRITE_LAYER].cells ||
           error_fail(error, "it has no layer %d, which the player walks on", JJ2_SPRITE_LAYER + 1);
}

static bool check_shape(const json_t *map, Error *error)
{
    char width[TILED_VALUE_BYTES];
    char height[TILED_VALUE_BYTES];
    if (!json_object_get(map, "orientation")) {
        return error_fail(error, "not a Tiled map");
    }
    return (strcmp(json_get_text(map, "orientation", ""), "orthogonal") == 0 &&
            strcmp(tiled_text(map, "tilewidth", width), "32") == 0 &&
            strcmp(tiled_text(map, "tileheight", height), "32") == 0) ||
           error_fail(error, "the map must be orthogonal, with tiles of 32 x 32 pixels");
}

static bool read_tail(Packer *p, const json_t *map, Error *error)
{
    const char *name = json_get_text(tiled_property(map, "mlleFile"), "value", "");
    FoundFile file = {0};
    bool ok = !name[0] || file_read_inside(p->folder, name, &p->arena, &file, error);
    p->level.tail = file.bytes;
    return ok;
}

static bool pack(Packer *p, const json_t *map, Writer *out, Error *error)
{
    p->level.least_light = p->level.start_light = JJ2_FULL_LIGHT;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        p->level.layers[i].ratio_x = p->level.layers[i].ratio_y = FIX_ONE;
    }
    p->events = ARENA_NEW(&p->arena, uint32_t, SIDE * SIDE);
    return (p->events || error_fail(error, "out of memory")) && check_shape(map, error) &&
           map_fields_read(map_level_fields, map, p->source, &p->level, error) &&
           map_tilesets_read(map, p->folder, p->source, &p->arena, &p->tilesets, &p->level,
                             error) &&
           read_layers(p, map, error) && finish_layers(p, map, error) && read_tail(p, map, error) &&
           jj2_level_write(&p->level, out, error);
}

static bool find_map(const char *input, Arena *arena, char path[PATH_MAX_BYTES], Error *error)
{
    NameList names;
    if (!file_is_folder(input)) {
        return text_copy(path, PATH_MAX_BYTES, input) ||
               error_fail(error, "%s: the path is too long", input);
    }
    if (!file_list(input, arena, &names, error)) {
        return false;
    }
    size_t found = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (text_ends_with_nocase(names.names[i], ".tmx") ||
            text_ends_with_nocase(names.names[i], ".tmj")) {
            found += path_join(path, input, names.names[i]);
        }
    }
    return found == 1 ||
           error_fail(error, "%s: it holds %zu Tiled maps (.tmx, .tmj); name one", input, found);
}

bool jj2_pack_level(const char *input, const Warnings *warnings, Writer *out, Error *error)
{
    char path[PATH_MAX_BYTES];
    Packer p = {.source = {warnings, path}};
    FoundFile file = {.path = path};
    json_t *map = NULL;
    if (find_map(input, &p.arena, path, error) &&
        file_read(path, FILE_MAX_BYTES, &p.arena, &file.bytes, error)) {
        path_folder(p.folder, path);
        map = tiled_parse(&file, error);
    }
    bool ok = map && (pack(&p, map, out, error) || error_fail_in(error, "%s", path));
    json_decref(map);
    arena_free(&p.arena);
    return ok;
}
