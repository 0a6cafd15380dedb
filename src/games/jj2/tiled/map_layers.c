/* map_layers.c: which of the level's layers each of the map's is, and where Tiled draws it. */
#include "games/jj2/tiled/map_reader.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ICONS_ONLY = -1 };

/* A layer with all that its groups do to it. */
typedef struct {
    const json_t *json;
    TiledPoint offset, parallax;
    bool is_hidden, is_tinted;
    bool has_art, has_icons; /* Known only for a tile layer that does not state its number. */
} Leaf;

typedef ARRAY_OF(Leaf) Leaves;

static const char *name_of(const Leaf *leaf)
{
    return json_get_text(leaf->json, "name", "");
}

static bool is_of_type(const Leaf *leaf, const char *type)
{
    return strcmp(json_get_text(leaf->json, "type", ""), type) == 0;
}

/* The parsers' limits on nesting bound the depth of groups. */
static bool list_leaves(const Leaf *group, Leaves *leaves, Error *error)
{
    const json_t *layers = json_object_get(group->json, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Leaf leaf = {json_array_get(layers, i), .parallax = {1, 1}};
        double opacity = 1;
        bool ok = tiled_point(leaf.json, "offsetx", "offsety", &leaf.offset, error) &&
                  tiled_point(leaf.json, "parallaxx", "parallaxy", &leaf.parallax, error) &&
                  tiled_number(leaf.json, "opacity", "opacity", &opacity, error);
        leaf.offset.x += group->offset.x;
        leaf.offset.y += group->offset.y;
        leaf.parallax.x *= group->parallax.x;
        leaf.parallax.y *= group->parallax.y;
        leaf.is_hidden = group->is_hidden || !tiled_flag(leaf.json, "visible", true);
        leaf.is_tinted = group->is_tinted || opacity < 1 || json_object_get(leaf.json, "tintcolor");
        if (ok && is_of_type(&leaf, "group")) {
            ok = list_leaves(&leaf, leaves, error);
        } else if (ok) {
            ok = ARRAY_PUSH(leaves, leaf) || error_fail(error, "out of memory");
        }
        if (!ok) {
            return error_fail_in(error, "\"%s\"", name_of(&leaf));
        }
    }
    return true;
}

bool map_grid_cover(MapGrid *grid, int32_t x, int32_t y, Error *error)
{
    grid->right = int_max(grid->right, x + 1);
    grid->bottom = int_max(grid->bottom, y + 1);
    return (int_min(x, y) >= 0 && int_max(x, y) < MAP_SIDE) ||
           error_fail(error, "a level reaches only from (0, 0) to (%d, %d); move it inside",
                      MAP_SIDE - 1, MAP_SIDE - 1);
}

typedef struct {
    MapReader *reader;
    Leaf *leaf;
    int32_t index;            /* Of the level's layer, or ICONS_ONLY. */
    int32_t shift_x, shift_y; /* The layer's offset, to the nearest cell. */
    size_t painted, pushed_out;
} Painter;

static bool survey(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    const Painter *p = context;
    const MapTileset *tileset = map_tileset_of(p->reader, id, error);
    if (!tileset) {
        return error_fail_in(error, "tile (%d, %d)", x, y);
    }
    p->leaf->has_icons |= tileset->kind == TILESET_OF_EVENTS;
    p->leaf->has_art |= tileset->kind != TILESET_OF_EVENTS;
    return true;
}

static bool paint_tile(Painter *p, int32_t x, int32_t y, MapTile tile, Error *error)
{
    MapReader *r = p->reader;
    p->painted++;
    if (tile.is_icon) {
        return tile.event == 0 ||
               map_place_event(r, tile.event, x + p->shift_x, y + p->shift_y, error);
    }
    /* The other layers have offsets of their own. */
    bool is_played_on = p->index == JJ2_SPRITE_LAYER;
    if (is_played_on) {
        bool was_inside = int_min(x, y) >= 0;
        x += p->shift_x;
        y += p->shift_y;
        if (was_inside && int_min(x, y) < 0) {
            p->pushed_out++;
            return true;
        }
    }
    MapGrid *grid = &r->grids[p->index];
    if (!map_grid_cover(grid, x, y, error)) {
        return false;
    }
    grid->cells[y * MAP_SIDE + x] = tile.tile;
    if (is_played_on) {
        r->tile_events[y * MAP_SIDE + x] = tile.event;
    }
    return true;
}

static bool paint(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    Painter *p = context;
    MapTile tile;
    return (map_find_tile(p->reader, id, &tile, error) && paint_tile(p, x, y, tile, error)) ||
           error_fail_in(error, "tile (%d, %d)", x, y);
}

/* From its property, or else from the first digit in its name. Tiled calls a new map's layer "Tile
 * Layer 1", so a layer that is alone is the one played on. */
static bool find_index(const Leaf *leaf, bool is_alone, int32_t *index, Error *error)
{
    const json_t *property = tiled_property(leaf->json, "layer");
    const char *digit = strpbrk(name_of(leaf), "0123456789");
    int64_t number = digit ? strtol(digit, NULL, 10) : 0;
    if (is_alone) {
        number = JJ2_SPRITE_LAYER + 1;
    }
    if (!tiled_int(property, "value", "layer", 1, JJ2_LAYER_COUNT, &number, error)) {
        return false;
    }
    bool is_numbered = number >= 1 && number <= JJ2_LAYER_COUNT;
    if (!leaf->has_art && (leaf->has_icons || !is_numbered)) {
        *index = ICONS_ONLY;
        return true;
    }
    if (!is_numbered) {
        return error_fail(error, "put a number from 1 (front) to 8 in its name, or in a property "
                                 "\"layer\"; the player walks on 4");
    }
    *index = (int32_t)number - 1;
    return true;
}

static bool is_fix(double units)
{
    return units >= INT32_MIN && units <= INT32_MAX;
}

/* Tiled shows the layer's pixel `factor * (centre - origin) + origin - offset` at the view's
 * centre. The game does the same, with the origin at the centre of its smallest view. */
static bool follow_tiled(double factor, double offset, double origin_error, Fix *ratio, Fix *shift,
                         Error *error)
{
    double new_shift = round(*shift + ((1 - factor) * origin_error - offset) * FIX_ONE);
    double new_ratio = factor == 1 ? *ratio : round(factor * FIX_ONE);
    if (!is_fix(new_shift) || !is_fix(new_ratio)) {
        return error_fail(error,
                          "its offset and parallax factor must lie between -32768 and 32768");
    }
    *shift = (Fix)new_shift;
    *ratio = (Fix)new_ratio;
    return true;
}

static bool read_motion(MapReader *r, const Leaf *leaf, int32_t index, Error *error)
{
    Jj2Layer *layer = &r->level.layers[index];
    TiledPoint origin = {0};
    TiledPoint factor = leaf->parallax;
    if (index == JJ2_LAYER_COUNT - 1 && !(layer->flags & JJ2_LAYER_TEXTURED)) {
        if ((factor.x != 0 && factor.x != 1) || (factor.y != 0 && factor.y != 1)) {
            map_warn(&r->warnings, "the game pins layer 8 to the view unless it is textured, "
                                   "whatever its parallax factor; use layer 7");
        }
    }
    if ((factor.x != 1 && layer->ratio_x != FIX_ONE) ||
        (factor.y != 1 && layer->ratio_y != FIX_ONE)) {
        map_warn(&r->warnings, "its parallax factor counts, and \"ratioX\" or \"ratioY\" does not");
    }
    return tiled_point(r->map, "parallaxoriginx", "parallaxoriginy", &origin, error) &&
           follow_tiled(factor.x, leaf->offset.x, origin.x - MAP_PARALLAX_ORIGIN_X, &layer->ratio_x,
                        &layer->offset_x, error) &&
           follow_tiled(factor.y, leaf->offset.y, origin.y - MAP_PARALLAX_ORIGIN_Y, &layer->ratio_y,
                        &layer->offset_y, error);
}

static bool begin_layer(MapReader *r, const Leaf *leaf, int32_t index, Error *error)
{
    MapGrid *grid = &r->grids[index];
    if (grid->cells) {
        return error_fail(error, "another is layer %d already; merge the two, or renumber one",
                          index + 1);
    }
    grid->keep_if_empty = tiled_flag(tiled_property(leaf->json, "keepIfEmpty"), "value", false);
    grid->cells = ARENA_NEW(&r->arena, Jj2Tile, MAP_SIDE * MAP_SIDE);
    return (grid->cells || error_fail(error, "out of memory")) &&
           map_fields_read(map_layer_fields, leaf->json, &r->warnings, &r->level.layers[index],
                           error) &&
           (index == JJ2_SPRITE_LAYER || read_motion(r, leaf, index, error));
}

static void warn_of_looks(MapReader *r, const Leaf *leaf, bool is_played_on)
{
    if (leaf->is_hidden) {
        map_warn(&r->warnings, "it is hidden in Tiled, but is part of the level");
    }
    if (is_played_on && (leaf->parallax.x != 1 || leaf->parallax.y != 1)) {
        map_warn(&r->warnings, "layer 4 and the events always move with the view, so this "
                               "parallax factor is ignored");
    }
}

static int32_t cells_in(double pixels)
{
    return (int32_t)lround(fmax(-INT16_MAX, fmin(pixels / JJ2_TILE_PIXELS, INT16_MAX)));
}

/* `front` is the frontmost of the level's layers so far that has tiles. */
static bool read_tile_layer(MapReader *r, Leaf *leaf, bool is_alone, int32_t *front, Error *error)
{
    Painter p = {r, leaf, .shift_x = cells_in(leaf->offset.x), .shift_y = cells_in(leaf->offset.y)};
    if (!find_index(leaf, is_alone, &p.index, error) ||
        (p.index != ICONS_ONLY && !begin_layer(r, leaf, p.index, error)) ||
        !tiled_visit_cells(leaf->json, MAP_SIDE, (TiledCellVisitor){&p, paint}, error)) {
        return false;
    }
    if (p.painted == 0) {
        return true;
    }
    warn_of_looks(r, leaf, p.index == JJ2_SPRITE_LAYER || p.index == ICONS_ONLY);
    if (p.index == ICONS_ONLY) {
        return true;
    }
    if (leaf->is_tinted) {
        map_warn(&r->warnings, "a level cannot hold its opacity or tint");
    }
    if (p.pushed_out > 0) {
        map_warn(&r->warnings,
                 "its offset pushes %zu of its tiles past the map's top or left edge, where a "
                 "level holds none",
                 p.pushed_out);
    }
    if (p.index > *front) {
        map_warn(&r->warnings, "Tiled draws it over layer %d, but the game goes by the numbers",
                 *front + 1);
    }
    *front = int_min(*front, p.index);
    return p.index != JJ2_SPRITE_LAYER ||
           (leaf->offset.x == p.shift_x * JJ2_TILE_PIXELS &&
            leaf->offset.y == p.shift_y * JJ2_TILE_PIXELS) ||
           error_fail(error, "layer 4 can be offset only by whole tiles; make its offset a "
                             "multiple of 32");
}

static bool read_object_layer(MapReader *r, const Leaf *leaf, Error *error)
{
    const json_t *objects = json_object_get(leaf->json, "objects");
    bool has_events = false;
    for (size_t i = 0; i < json_array_size(objects); i++) {
        has_events |= !json_object_get(json_array_get(objects, i), "text");
    }
    if (has_events) {
        warn_of_looks(r, leaf, true);
    }
    for (size_t i = 0; i < json_array_size(objects); i++) {
        if (!map_read_object(r, json_array_get(objects, i), leaf->offset, error)) {
            return false;
        }
    }
    return true;
}

/* Gives how many tile layers may be the level's. */
static bool survey_leaves(MapReader *r, Leaves *leaves, size_t *count, Error *error)
{
    enum { MAX_TILE_LAYERS = 64 };
    size_t surveyed = 0;
    for (Leaf *leaf = leaves->items; leaf && leaf < leaves->items + leaves->count; leaf++) {
        if (!is_of_type(leaf, "tilelayer")) {
            continue;
        }
        if (++surveyed > MAX_TILE_LAYERS) {
            return error_fail(error, "it has more than %d tile layers", MAX_TILE_LAYERS);
        }
        Painter p = {r, leaf};
        if (!tiled_property(leaf->json, "layer") &&
            !tiled_visit_cells(leaf->json, MAP_SIDE, (TiledCellVisitor){&p, survey}, error)) {
            return error_fail_in(error, "\"%s\"", name_of(leaf));
        }
        if (leaf->has_art || !leaf->has_icons) {
            ++*count;
        }
    }
    return true;
}

bool map_read_layers(MapReader *r, Error *error)
{
    Leaves leaves = {0};
    size_t tile_layers = 0;
    int32_t front = JJ2_LAYER_COUNT;
    bool ok = list_leaves(&(Leaf){r->map, .parallax = {1, 1}}, &leaves, error) &&
              survey_leaves(r, &leaves, &tile_layers, error);
    for (size_t i = 0; ok && i < leaves.count; i++) {
        Leaf *leaf = &leaves.items[i];
        map_warn_from(&r->warnings, "\"%s\"", name_of(leaf));
        if (is_of_type(leaf, "tilelayer")) {
            ok = read_tile_layer(r, leaf, tile_layers == 1, &front, error);
        } else if (!is_of_type(leaf, "imagelayer")) {
            ok = read_object_layer(r, leaf, error);
        } else if (!leaf->is_hidden) {
            map_warn(&r->warnings, "a level cannot hold an image layer; make its picture into "
                                   "tiles, or hide it");
        }
        if (!ok) {
            error_prefix(error, "\"%s\"", name_of(leaf));
        }
    }
    ARRAY_FREE(&leaves);
    return ok;
}
