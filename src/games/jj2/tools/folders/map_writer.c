/* map_writer.c: a level as a Tiled map.
 *
 * Tiled's layers all have the map's size, so the map is as large as the largest, and a smaller
 * layer keeps its own size in properties.
 */
#include "base/text.h"
#include "games/jj2/tools/folders/map_project.h"

#include <math.h>
#include <stdlib.h>

#define MLLE_FILE "level-mlle.bin"

typedef struct {
    const MapProject *project;
    const Jj2Level *level;
    size_t first_animation_id, first_icon_id;
    int32_t width, height;
    Writer text;
} MapWriter;

void map_properties_take(Writer *properties, int depth, Writer *out)
{
    if (properties->size > 0) {
        writer_printf(out, "%*s<properties>\n%s%*s</properties>\n", depth, "",
                      (const char *)properties->data, depth, "");
    }
    out->failed |= properties->failed;
    writer_free(properties);
}

static void link_tileset(MapWriter *w, size_t first_id, const char *stem)
{
    writer_printf(&w->text, " <tileset firstgid=\"%zu\" source=\"%s.tsx\"/>\n", first_id, stem);
}

static uint32_t id_of(const MapWriter *w, Jj2Tile tile)
{
    if (tile == 0) {
        return 0;
    }
    uint32_t first = tile & JJ2_TILE_ANIMATED ? (uint32_t)w->first_animation_id : 1;
    return (first + (tile & JJ2_TILE_NUMBER)) |
           (tile & JJ2_TILE_MIRRORED ? TILED_FLIPPED_ACROSS : 0) |
           (tile & JJ2_TILE_UPSIDE_DOWN ? TILED_FLIPPED_DOWN : 0);
}

/* Writes `sign * value` as an attribute, and leaves `usual` in its place, so that no property
 * repeats it. Tiled saves six digits, so a value that needs more stays a property. */
static void write_attribute(MapWriter *w, const char *name, int sign, Fix *value, Fix usual)
{
    char text[TILED_VALUE_BYTES];
    text_format(text, sizeof text, "%.6g", sign * (double)*value / FIX_ONE);
    bool fits = fabs((double)*value) < (double)INT16_MAX * FIX_ONE;
    if (*value != usual && fits && round(strtod(text, NULL) * sign * FIX_ONE) == *value) {
        writer_printf(&w->text, " %s=\"%s\"", name, text);
        *value = usual;
    }
}

/* Only what the game heeds is given to Tiled to show. */
static void write_motion(MapWriter *w, int index, Jj2Layer *layer)
{
    if (index == JJ2_SPRITE_LAYER) {
        return;
    }
    bool is_pinned = index == JJ2_LAYER_COUNT - 1 && !(layer->flags & JJ2_LAYER_TEXTURED);
    write_attribute(w, "offsetx", -1, &layer->offset_x, 0);
    write_attribute(w, "offsety", -1, &layer->offset_y, 0);
    if (!is_pinned || layer->ratio_x == 0) {
        write_attribute(w, "parallaxx", 1, &layer->ratio_x, FIX_ONE);
    }
    if (!is_pinned || layer->ratio_y == 0) {
        write_attribute(w, "parallaxy", 1, &layer->ratio_y, FIX_ONE);
    }
}

static bool has_tile(const Jj2Layer *layer)
{
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        if (layer->tiles[i] != 0) {
            return true;
        }
    }
    return false;
}

static void write_layer_head(MapWriter *w, int index)
{
    Jj2Layer rest = w->level->layers[index];
    writer_printf(&w->text, " <layer id=\"%d\" name=\"Layer %d%s\" width=\"%d\" height=\"%d\"",
                  index + 1, index + 1, index == JJ2_SPRITE_LAYER ? " (sprites)" : "", w->width,
                  w->height);
    write_motion(w, index, &rest);
    writer_printf(&w->text, ">\n");
    Writer properties = {0};
    tiled_write_property(&properties, 3, "layer", "int", "%d", index + 1);
    if (rest.tiles && !has_tile(&rest)) {
        tiled_write_property(&properties, 3, "keepIfEmpty", "bool", "true");
    }
    /* With no size of its own, it follows the map when that is resized. */
    if (rest.width == w->width && !(rest.flags & JJ2_LAYER_REPEAT_X)) {
        rest.width = 0;
    }
    if (rest.height == w->height && !(rest.flags & JJ2_LAYER_REPEAT_Y)) {
        rest.height = 0;
    }
    map_fields_write(map_layer_fields, &rest, 3, &properties);
    map_properties_take(&properties, 2, &w->text);
}

static void write_layer(MapWriter *w, int index)
{
    const Jj2Layer *layer = &w->level->layers[index];
    write_layer_head(w, index);
    writer_printf(&w->text, "  <data encoding=\"csv\">\n");
    for (int32_t y = 0; y < w->height; y++) {
        for (int32_t x = 0; x < w->width; x++) {
            bool is_inside = layer->tiles && x < layer->width && y < layer->height;
            uint32_t id = is_inside ? id_of(w, layer->tiles[y * layer->width + x]) : 0;
            if (id != 0) {
                writer_printf(&w->text, "%u,", id);
            } else {
                writer_put(&w->text, "0,", 2);
            }
        }
        w->text.size -= y == w->height - 1 && !w->text.failed;
        writer_u8(&w->text, '\n');
    }
    writer_printf(&w->text, "</data>\n </layer>\n");
}

/* An event that has no name has no icon either, and is a plain square. */
static void write_event(MapWriter *w, int32_t cell, size_t id, const int32_t icons[EVENT_COUNT])
{
    Event event = w->level->events[cell];
    uint8_t number = event_number(event);
    int32_t columns = w->level->layers[JJ2_SPRITE_LAYER].width;
    int32_t row = cell / columns;
    writer_printf(&w->text, "  <object id=\"%zu\" ", id);
    if (icons[number] >= 0) {
        writer_printf(&w->text, "gid=\"%zu\"", w->first_icon_id + (size_t)icons[number]);
        row++; /* An icon is placed by its bottom edge. */
    } else {
        writer_printf(&w->text, "type=\"%s\"", jj2_event_name(number).text);
    }
    writer_printf(&w->text, " x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                  cell % columns * JJ2_TILE_PIXELS, row * JJ2_TILE_PIXELS, JJ2_TILE_PIXELS,
                  JJ2_TILE_PIXELS);
    Event usual = map_usual_event(number);
    Writer properties = {0};
    map_event_write(event, &usual, 4, &properties);
    const char *end = properties.size > 0 ? "  </object>\n" : "";
    writer_printf(&w->text, properties.size > 0 ? ">\n" : "/>\n");
    map_properties_take(&properties, 3, &w->text);
    writer_printf(&w->text, "%s", end);
}

/* Returns how many there are. */
static size_t write_events(MapWriter *w)
{
    const Jj2Layer *layer = &w->level->layers[JJ2_SPRITE_LAYER];
    int32_t icons[EVENT_COUNT];
    map_palette_layout(icons);
    writer_printf(&w->text, " <objectgroup id=\"%d\" name=\"Events\">\n", JJ2_LAYER_COUNT + 1);
    size_t count = 0;
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        if (w->level->events[i] != 0) {
            write_event(w, i, ++count, icons);
        }
    }
    writer_printf(&w->text, " </objectgroup>\n");
    return count;
}

/* Returns how many objects it has. */
static size_t write_body(MapWriter *w)
{
    Writer properties = {0};
    map_fields_write(map_level_fields, w->level, 2, &properties);
    if (w->level->tail.size > 0) {
        tiled_write_property(&properties, 2, "mlleFile", "file", MLLE_FILE);
    }
    map_properties_take(&properties, 1, &w->text);
    link_tileset(w, 1, MAP_TILES_STEM);
    if (w->project->animation_count > 0) {
        link_tileset(w, w->first_animation_id, MAP_ANIMATIONS_STEM);
    }
    link_tileset(w, w->first_icon_id, MAP_EVENTS_STEM);
    for (int i = JJ2_LAYER_COUNT - 1; i >= 0; i--) {
        write_layer(w, i);
    }
    return write_events(w);
}

/* Tiled neither repeats layer 8 nor draws it in perspective, but can fill the view with its colour.
 */
static void write_sky_colour(const MapProject *project, Writer *out)
{
    const Jj2Tileset *tileset = &project->stage->tileset;
    const Jj2Tile *sky = project->level->layers[JJ2_LAYER_COUNT - 1].tiles;
    if (sky && sky[0] != 0 && sky[0] < tileset->tile_count && !tileset->tiles[sky[0]].true_colour) {
        writer_printf(out, " backgroundcolor=\"#%06x\"",
                      tileset->palette[tileset->tiles[sky[0]].pixels[0]]);
    }
}

bool map_save(const MapProject *project, Error *error)
{
    const Jj2Level *level = project->level;
    MapWriter w = {project, level, 1 + project->tile_count,
                   1 + project->tile_count + project->animation_count};
    for (const Jj2Layer *layer = level->layers; layer < level->layers + JJ2_LAYER_COUNT; layer++) {
        w.width = int_max(w.width, layer->tiles ? layer->width : 0);
        w.height = int_max(w.height, layer->tiles ? layer->height : 0);
    }
    size_t object_count = write_body(&w);
    Writer map = {.failed = w.text.failed};
    writer_printf(&map,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                  "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                  "parallaxoriginx=\"%d\" parallaxoriginy=\"%d\" nextlayerid=\"%d\" "
                  "nextobjectid=\"%zu\"",
                  w.width, w.height, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, MAP_PARALLAX_ORIGIN_X,
                  MAP_PARALLAX_ORIGIN_Y, JJ2_LAYER_COUNT + 2, object_count + 1);
    write_sky_colour(project, &map);
    writer_printf(&map, ">\n");
    writer_put(&map, w.text.data, w.text.size);
    writer_printf(&map, "</map>\n");
    writer_free(&w.text);
    return output_folder_take(project->output, project->stem, ".tmx", &map, error) &&
           (level->tail.size == 0 ||
            output_folder_add(project->output, MLLE_FILE, level->tail, error));
}
