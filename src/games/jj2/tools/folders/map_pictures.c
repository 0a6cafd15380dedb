/* map_pictures.c: the tilesets that Tiled draws a level with. */
#include "games/jj2/tools/folders/map_project.h"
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
        tile->solid.rows[i / JJ2_TILE_PIXELS] |= (uint32_t)jj2_bitmap_has(&from->solid, x, y)
                                                 << i % JJ2_TILE_PIXELS;
    }
    return pixels != NULL;
}

void map_tileset_begin(const char *name, const char *stem, size_t count, int32_t columns,
                       Writer *out)
{
    writer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<tileset version=\"1.8\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
                  "tilecount=\"%zu\" columns=\"%d\">\n"
                  " <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n",
                  name, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS, count, columns, stem,
                  columns * JJ2_TILE_PIXELS, (int32_t)count / columns * JJ2_TILE_PIXELS);
}

static void write_kit_animation(const Jj2TileAnimation *animation, Writer *out)
{
    enum { MS_PER_SECOND = 1000 };
    int32_t rate = animation->steps_per_second;
    writer_printf(out, "  <animation>\n");
    for (size_t i = 0; i < animation->frame_count; i++) {
        writer_printf(out, "   <frame tileid=\"%d\" duration=\"%d\"/>\n", animation->frames[i],
                      MS_PER_SECOND / rate);
    }
    writer_printf(out, "  </animation>\n");
}

/* In a kit, each animation belongs to the tile that is its first frame. */
static void write_kit_tile(const Jj2Level *kit, size_t number, Writer *out)
{
    const Jj2TileAnimation *animation = NULL;
    for (size_t i = 0; i < kit->animation_count; i++) {
        if (kit->animations[i].frames[0] == number && number != 0) {
            animation = &kit->animations[i];
        }
    }
    /* A block waits for play, which Tiled's own animations cannot do. */
    bool is_block = animation && animation->steps_per_second == 0;
    Writer properties = {0};
    if (kit->stamped_events[number] != 0) {
        map_event_write(kit->stamped_events[number], NULL, 3, &properties);
    }
    if (is_block) {
        map_fields_write(map_animation_fields, animation, 3, &properties);
    }
    map_properties_take(&properties, 2, out);
    if (animation && !is_block) {
        write_kit_animation(animation, out);
    }
}

/* What one tileset is made from. */
typedef struct {
    const char *name, *stem;
    const Jj2TileArt *tiles;
    size_t count;
    const Jj2Level *kit;      /* Or NULL. */
    const Jj2Level *animated; /* The level whose animations the tiles stand for, or NULL. */
} Sheet;

static uint32_t write_tile(const Sheet *sheet, size_t number, Writer *out)
{
    Writer body = {0};
    if (sheet->kit) {
        write_kit_tile(sheet->kit, number, &body);
    } else if (sheet->animated && number < sheet->animated->animation_count) {
        Writer properties = {0};
        map_fields_write(map_animation_fields, &sheet->animated->animations[number], 3,
                         &properties);
        map_properties_take(&properties, 2, &body);
    }
    uint32_t checksum = map_mask_write(&sheet->tiles[number].solid, (uint32_t)number, &body);
    if (body.size > 0) {
        writer_printf(out, " <tile id=\"%zu\"", number);
        if (sheet->kit && sheet->kit->stamped_events[number] != 0) {
            writer_printf(out, " type=\"%s\"",
                          jj2_event_name(event_number(sheet->kit->stamped_events[number])).text);
        }
        writer_printf(out, ">\n%s </tile>\n", (const char *)body.data);
    }
    out->failed |= body.failed;
    writer_free(&body);
    return checksum;
}

static bool save_sheet(const MapProject *project, const Sheet *sheet, Error *error)
{
    const Jj2Tileset *tileset = &project->stage->tileset;
    Writer text = {0};
    uint32_t checksum = 0;
    map_tileset_begin(sheet->name, sheet->stem, whole_rows(sheet->count), TILE_PICTURE_COLUMNS,
                      &text);
    for (size_t i = 0; i < sheet->count; i++) {
        checksum += write_tile(sheet, i, &text);
    }
    if (sheet->kit) {
        map_terrain_write(tileset, &text);
    }
    Writer properties = {0};
    tiled_write_property(&properties, 2, MAP_MASK_CHECKSUM, NULL, "%08x", checksum);
    map_properties_take(&properties, 1, &text);
    writer_printf(&text, "</tileset>\n");
    PaletteMap palette_map;
    tile_palette_map(tileset, &palette_map);
    return output_folder_take(project->output, sheet->stem, ".tsx", &text, error) &&
           tile_picture_save(sheet->tiles, sheet->count, &palette_map, sheet->stem, project->output,
                             error);
}

bool map_tilesets_save(MapProject *project, Error *error)
{
    const Jj2Level *level = project->level;
    const Jj2Tileset *tileset = &project->stage->tileset;
    size_t needed = count_needed(level);
    size_t count = needed > tileset->tile_count ? needed : tileset->tile_count;
    project->tile_count = whole_rows(count);
    /* An animation shows its first frame, and a row is left free for new ones. */
    if (level->animation_count > 0) {
        project->animation_count = whole_rows(level->animation_count + TILE_PICTURE_COLUMNS);
    }
    Arena arena = {0};
    Jj2TileArt *tiles = ARENA_NEW(&arena, Jj2TileArt, JJ2_MAX_TILES + count);
    Jj2TileArt *animations = ARENA_NEW(&arena, Jj2TileArt, project->animation_count);
    bool ok = tiles && animations;
    for (size_t i = 0; ok && i < count; i++) {
        if (i < tileset->tile_count) {
            tiles[i] = tileset->tiles[i];
        } else {
            ok = make_square(i, &arena, &tiles[i]);
        }
    }
    for (size_t i = 0; ok && i < level->animation_count; i++) {
        Jj2Tile first = jj2_tile_at_tick(level, (Jj2Tile)(JJ2_TILE_ANIMATED | i), 0);
        ok = make_flipped(&tiles[first & JJ2_TILE_NUMBER], first, &arena, &animations[i]);
    }
    Sheet of_tiles = {"tiles", MAP_TILES_STEM, tiles, count, .kit = project->kit};
    Sheet of_animations = {MAP_ANIMATIONS_TILESET, MAP_ANIMATIONS_STEM, animations,
                           project->animation_count, .animated = level};
    ok = (ok || error_fail(error, "out of memory")) && save_sheet(project, &of_tiles, error) &&
         (of_animations.count == 0 || save_sheet(project, &of_animations, error));
    arena_free(&arena);
    return ok;
}
