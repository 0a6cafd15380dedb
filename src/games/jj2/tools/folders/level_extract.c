/* level_extract.c: a level as a Tiled map.
 *
 * Tiled's layers all have the map's size, so the map is as large as the largest, and each layer
 * keeps its own size in properties.
 */
#include "games/jj2/tools/folders/folders.h"

#include "games/jj2/tools/folders/map_events.h"
#include "games/jj2/tools/folders/map_pictures.h"
#include "games/jj2/tools/folders/tile_picture.h"

#define MLLE_FILE "level-mlle.bin"

typedef struct {
    const Jj2Level *level;
    MapPictures pictures;
    int32_t width, height;
    Writer text;
} MapWriter;

static void start_tileset(MapWriter *w, const char *name, const char *stem, size_t first_id,
                          size_t count)
{
    writer_printf(&w->text,
                  " <tileset firstgid=\"%zu\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
                  "tilecount=\"%zu\" columns=\"%d\">\n"
                  "  <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n",
                  first_id, name, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, count, TILE_PICTURE_COLUMNS,
                  stem, TILE_PICTURE_COLUMNS * JJ2_TILE_PIXELS, tile_picture_height(count));
}

static void write_tilesets(MapWriter *w)
{
    start_tileset(w, "tiles", MAP_TILES_STEM, 1, w->pictures.tiles);
    writer_printf(&w->text, " </tileset>\n");
    start_tileset(w, MAP_ANIMATIONS_TILESET, MAP_ANIMATIONS_STEM, 1 + w->pictures.tiles,
                  w->pictures.animations);
    for (size_t i = 0; i < w->level->animation_count; i++) {
        writer_printf(&w->text, "  <tile id=\"%zu\">\n   <properties>\n", i);
        map_fields_write(map_animation_fields, &w->level->animations[i], 4, &w->text);
        writer_printf(&w->text, "   </properties>\n  </tile>\n");
    }
    writer_printf(&w->text, " </tileset>\n");
}

static uint32_t id_of(const MapWriter *w, Jj2Tile tile)
{
    if (tile == 0) {
        return 0;
    }
    /* Tiled's ids start at 1, and the animations follow the tiles. */
    uint32_t first = 1;
    if (tile & JJ2_TILE_ANIMATED) {
        first += (uint32_t)w->pictures.tiles;
    }
    return (first + (tile & JJ2_TILE_NUMBER)) |
           (tile & JJ2_TILE_MIRRORED ? TILED_FLIPPED_ACROSS : 0) |
           (tile & JJ2_TILE_UPSIDE_DOWN ? TILED_FLIPPED_DOWN : 0);
}

static void write_layer(MapWriter *w, int index)
{
    const Jj2Layer *layer = &w->level->layers[index];
    writer_printf(&w->text,
                  " <layer id=\"%d\" name=\"Layer %d%s\" width=\"%d\" height=\"%d\">\n"
                  "  <properties>\n",
                  index + 1, index + 1, index == JJ2_SPRITE_LAYER ? " (sprites)" : "", w->width,
                  w->height);
    tiled_write_property(&w->text, 3, "layer", "int", "%d", index + 1);
    tiled_write_property(&w->text, 3, "keepIfEmpty", "bool", layer->tiles ? "true" : "false");
    map_fields_write(map_layer_fields, layer, 3, &w->text);
    writer_printf(&w->text, "  </properties>\n  <data encoding=\"csv\">\n");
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

static void write_events(MapWriter *w)
{
    const Jj2Layer *layer = &w->level->layers[JJ2_SPRITE_LAYER];
    writer_printf(&w->text, " <objectgroup id=\"%d\" name=\"Events\">\n", JJ2_LAYER_COUNT + 1);
    size_t count = 0;
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        if (w->level->events[i] != 0) {
            map_event_write(w->level->events[i], i % layer->width, i / layer->width, ++count,
                            &w->text);
        }
    }
    writer_printf(&w->text, " </objectgroup>\n");
}

static void write_map(MapWriter *w)
{
    const Jj2Level *level = w->level;
    for (const Jj2Layer *layer = level->layers; layer < level->layers + JJ2_LAYER_COUNT; layer++) {
        w->width = int_max(w->width, layer->tiles ? layer->width : 0);
        w->height = int_max(w->height, layer->tiles ? layer->height : 0);
    }
    const Jj2Layer *sprites = &level->layers[JJ2_SPRITE_LAYER];
    size_t event_count = 0;
    for (int32_t i = 0; i < sprites->width * sprites->height; i++) {
        if (level->events[i] != 0) {
            event_count++;
        }
    }
    writer_printf(&w->text,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                  "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
                  "nextlayerid=\"%d\" nextobjectid=\"%zu\">\n <properties>\n",
                  w->width, w->height, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, JJ2_LAYER_COUNT + 2,
                  event_count + 1);
    map_fields_write(map_level_fields, level, 2, &w->text);
    if (level->tail.size > 0) {
        tiled_write_property(&w->text, 2, "mlleFile", "file", MLLE_FILE);
    }
    writer_printf(&w->text, " </properties>\n");
    write_tilesets(w);
    for (int i = JJ2_LAYER_COUNT - 1; i >= 0; i--) {
        write_layer(w, i);
    }
    write_events(w);
    writer_printf(&w->text, "</map>\n");
}

bool jj2_extract_level(const ExtractJob *job, Error *error)
{
    Arena arena = {0};
    Jj2Level level;
    MapWriter w = {.level = &level};
    bool ok =
        jj2_level_read(job->bytes, &arena, &level, error) &&
        map_pictures_save(job, &level, &w.pictures, error) &&
        (level.tail.size == 0 || output_folder_add(job->output, MLLE_FILE, level.tail, error));
    if (ok) {
        write_map(&w);
        ok = output_folder_take(job->output, "level", ".tmx", &w.text, error);
    }
    arena_free(&arena);
    return ok;
}
