/* map_objects.c: an object as an event. What it does not say itself comes from its template, and
 * then from the tile that it shows. */
#include "base/spelling.h"
#include "base/text.h"
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/tiled/map_reader.h"

#include <math.h>

typedef struct {
    MapReader *reader;
    const json_t *own, *template; /* The latter may be NULL. */
    json_t *whole;                /* Its own members over the template's. */
    json_t *tileset;              /* Of its tile, or NULL. */
    const json_t *tile;
    uint32_t flips;
    Event event;
} MapObject;

bool map_read_parameters(MapReader *r, const json_t *owner, bool quietly, Event *event,
                         Error *error)
{
    /* A template's are read again for each object, so they count against the objects' budget. */
    enum { CELLS_PER_MEMBER = 16 };
    const json_t *properties = json_object_get(owner, "properties");
    r->object_grid.budget -=
        CELLS_PER_MEMBER * (int64_t)(json_array_size(properties) + json_object_size(owner));
    if (r->object_grid.budget < 0) {
        return error_fail(error, "the objects have too many properties between them");
    }
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        char room[TILED_VALUE_BYTES];
        EventField field;
        Error unknown;
        if (jj2_event_field_named(event_number(*event), json_get_text(property, "name", ""), &field,
                                  &unknown)) {
            if (!jj2_event_field_parse(&field, tiled_text(property, "value", room), event, error)) {
                return false;
            }
        } else if (!quietly) {
            map_warn(&r->warnings, "a property is ignored: %s", unknown.message);
        }
    }
    return true;
}

bool map_place_event(MapReader *r, Event event, int32_t x, int32_t y, Error *error)
{
    if (!map_grid_cover(&r->grids[JJ2_SPRITE_LAYER], x, y, error)) {
        return false;
    }
    Event *cell = &r->events[y * MAP_SIDE + x];
    if (*cell != 0 && *cell != event) {
        return error_fail(error,
                          "tile (%d, %d) has an event already, %s, and holds only one; move one "
                          "of the two",
                          x, y, jj2_event_name(event_number(*cell)).text);
    }
    *cell = event;
    return true;
}

static bool place(void *context, int32_t x, int32_t y, uint32_t id, Error *error)
{
    (void)id;
    const MapObject *object = context;
    return map_place_event(object->reader, object->event, x, y, error);
}

/* A template counts its tile from a tileset of its own. */
static bool find_tile(MapObject *object, const json_t *document, const char *template_path,
                      Error *error)
{
    MapReader *r = object->reader;
    int64_t id = 0;
    int64_t first_id = 1;
    if (!tiled_int(object->whole, "gid", "gid", 0, UINT32_MAX, &id, error)) {
        return false;
    }
    if (id == 0) {
        return true;
    }
    if (json_object_get(object->own, "gid")) {
        const MapTileset *tileset = map_tileset_of(r, (uint32_t)id, error);
        object->tileset = tileset ? tileset->json : NULL;
        first_id = tileset ? tileset->first_id : 0;
    } else {
        const json_t *entry = json_object_get(document, "tileset");
        char path[PATH_MAX_BYTES];
        if (tiled_int(entry, "firstgid", "firstgid", 1, TILED_ID_BITS, &first_id, error)) {
            object->tileset = tiled_link_open(&r->links, template_path,
                                              json_get_text(entry, "source", ""), path, error);
        }
    }
    object->tile = tiled_tile(object->tileset, (uint32_t)((id & TILED_ID_BITS) - first_id));
    object->flips = (uint32_t)id & ~TILED_ID_BITS;
    return object->tileset != NULL;
}

static bool inherit(MapObject *object, json_t *own, Error *error)
{
    MapReader *r = object->reader;
    const char *link = json_get_text(own, "template", NULL);
    char path[PATH_MAX_BYTES] = "";
    const json_t *document = NULL;
    if (link) {
        document = tiled_link_open(&r->links, r->warnings.path, link, path, error);
        json_t *template = json_object_get(document, "object");
        if (!template) {
            return document && error_fail(error, "%s is not a template", link);
        }
        object->template = template;
        json_object_update(object->whole, template);
    }
    if (json_object_get(own, "polygon") || json_object_get(own, "polyline")) {
        json_object_del(object->whole, "polygon");
        json_object_del(object->whole, "polyline");
    }
    return (json_object_update(object->whole, own) == 0 || error_fail(error, "not an object")) &&
           find_tile(object, document, path, error);
}

/* The class decides, since Tiled shows a name as a mere label; but a name alone will do. */
static bool choose_event(MapObject *object, Error *error)
{
    const char *name = json_get_text(object->whole, "name", "");
    const char *class = tiled_class(object->whole);
    if (!class[0]) {
        class = tiled_class(object->tile);
    }
    int32_t by_class = jj2_event_named(class);
    int32_t by_name = jj2_event_named(name);
    if (by_class >= 0 && by_name >= 0 && by_class != by_name &&
        names_match(name, jj2_event_name((uint8_t)by_name).text)) {
        map_warn(&object->reader->warnings, "it is named %s, but its class makes it a %s", name,
                 class);
    }
    if (by_class >= 0 || by_name >= 0) {
        object->event = (Event)(by_class >= 0 ? by_class : by_name);
        return true;
    }
    if (json_object_get(object->whole, "text")) {
        return true; /* A note. */
    }
    if (class[0] || name[0]) {
        return jj2_event_parse(class[0] ? class : name, &(uint8_t){0}, error);
    }
    if (object->tileset) {
        return error_fail(error, "a level cannot hold a tile as an object; paint it on a tile "
                                 "layer, or give the object an event as its class");
    }
    return error_fail(error, "it is no event; give it a class or a name such as red-gem");
}

/* For messages, so it need not be exact. A tile stands on its place, as a rule. */
static int32_t cell_near(const json_t *object, const char *key, double offset)
{
    double pixels = 0;
    Error reported_later;
    tiled_number(object, key, key, &pixels, &reported_later);
    return (int32_t)floor(fmax(-INT16_MAX, fmin((pixels + offset) / JJ2_TILE_PIXELS, INT16_MAX)));
}

/* From now on warnings start with this. */
static void say_where(MapObject *object, TiledPoint offset)
{
    enum { HALF_TILE = JJ2_TILE_PIXELS / 2 };
    const json_t *own = object->own;
    const char *link = json_get_text(own, "template", NULL);
    bool is_tile = json_object_get(own, "gid") || json_object_get(object->whole, "gid");
    char id[TILED_VALUE_BYTES];
    map_warn_from(&object->reader->warnings, "object %s at tile (%d, %d)%s%s",
                  tiled_text(own, "id", id), cell_near(own, "x", offset.x + HALF_TILE),
                  cell_near(own, "y", offset.y + (is_tile ? -HALF_TILE : HALF_TILE)),
                  link ? ", from the template " : "", link ? link : "");
}

static bool read_object(MapObject *object, json_t *own, TiledPoint offset, Error *error)
{
    MapReader *r = object->reader;
    bool has_inherited = inherit(object, own, error);
    say_where(object, offset);
    if (!has_inherited || !choose_event(object, error)) {
        return false;
    }
    if (json_object_get(object->whole, "text") && object->event == 0) {
        return true;
    }
    /* Tiled shows a tile's properties on the object even if that has another class. */
    if (!map_read_parameters(r, object->tile, true, &object->event, error) ||
        !map_read_parameters(r, object->template, false, &object->event, error) ||
        !map_read_parameters(r, own, false, &object->event, error)) {
        return false;
    }
    if (object->flips) {
        map_warn(&r->warnings, "an event cannot be flipped; some have a property for it, such as "
                               "\"ceiling\" or \"reverse\"");
    }
    if (!tiled_flag(object->whole, "visible", true)) {
        map_warn(&r->warnings, "it is hidden in Tiled, but is part of the level");
    }
    TiledShape shape = {object->whole, object->tileset, offset};
    return object->event == 0 ||
           tiled_visit_shape(&shape, &r->object_grid, (TiledCellVisitor){object, place}, error);
}

bool map_read_object(MapReader *r, json_t *object, TiledPoint offset, Error *error)
{
    MapObject read = {r, object, .whole = json_object()};
    bool ok = read_object(&read, object, offset, error);
    json_decref(read.whole);
    return ok || error_fail_in(error, "%s", r->warnings.place);
}
