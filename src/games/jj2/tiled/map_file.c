#include "games/jj2/tiled/map_file.h"

#include "base/text.h"
#include "codecs/output_folder.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/tiled/map_reader.h"

#include <stdlib.h>
#include <string.h>

/* Enough for every cell of the largest level to lie in an ellipse. */
enum { OBJECT_BUDGET = 128 << 20 };

/* Closes up the rows of a grid in place. */
static void crop(void *cells, size_t cell_bytes, const Jj2Layer *layer)
{
    size_t row_bytes = (size_t)layer->width * cell_bytes;
    for (size_t y = 0; y < (size_t)layer->height; y++) {
        memmove((uint8_t *)cells + y * row_bytes, (uint8_t *)cells + y * MAP_SIDE * cell_bytes,
                row_bytes);
    }
}

static int32_t side_of(int32_t stated, int64_t map_side, int32_t painted)
{
    return int_max(int_clamp(stated > 0 ? stated : MAP_SIDE, 1, (int32_t)map_side), painted);
}

static void finish_events(MapReader *r)
{
    const Jj2Layer *layer = &r->level.layers[JJ2_SPRITE_LAYER];
    crop(r->events, sizeof *r->events, layer);
    crop(r->tile_events, sizeof *r->tile_events, layer);
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        if (r->events[i] == 0) {
            r->events[i] = r->tile_events[i];
        }
    }
    r->level.events = r->events;
}

/* Each layer gets the size that its properties give, or more if something was put beyond that. */
static bool finish_layers(MapReader *r, Error *error)
{
    bool is_infinite = tiled_flag(r->map, "infinite", false);
    int64_t width = 1;
    int64_t height = 1;
    if (!tiled_int(r->map, "width", "width", 1, MAP_SIDE, &width, error) ||
        !tiled_int(r->map, "height", "height", 1, MAP_SIDE, &height, error)) {
        return false;
    }
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        const MapGrid *grid = &r->grids[i];
        Jj2Layer *layer = &r->level.layers[i];
        bool has_map = grid->keep_if_empty || grid->right > 0 || i == JJ2_SPRITE_LAYER;
        layer->tiles = has_map ? grid->cells : NULL;
        bool is_bounded = has_map && !is_infinite;
        layer->width =
            side_of(layer->width, is_bounded || !layer->width ? width : MAP_SIDE, grid->right);
        layer->height =
            side_of(layer->height, is_bounded || !layer->height ? height : MAP_SIDE, grid->bottom);
        if (layer->tiles) {
            crop(layer->tiles, sizeof *layer->tiles, layer);
        }
    }
    finish_events(r);
    return r->grids[JJ2_SPRITE_LAYER].cells ||
           error_fail(error, "it has no layer 4, which the player walks on; name that one "
                             "\"Layer 4\"");
}

static bool has_our_grid(const json_t *map)
{
    char width[TILED_VALUE_BYTES];
    char height[TILED_VALUE_BYTES];
    return strcmp(json_get_text(map, "orientation", ""), "orthogonal") == 0 &&
           strcmp(tiled_text(map, "tilewidth", width), "32") == 0 &&
           strcmp(tiled_text(map, "tileheight", height), "32") == 0;
}

static bool read_settings(const json_t *map, MapWarnings *warnings, Jj2Level *level, Error *error)
{
    if (!json_object_get(map, "orientation")) {
        return error_fail(error, "not a Tiled map");
    }
    if (!has_our_grid(map)) {
        return error_fail(error, "a map for Jazz Jackrabbit 2 must be orthogonal, with tiles of "
                                 "32 x 32 pixels; 'warren new' makes one");
    }
    *level = (Jj2Level){.least_light = JJ2_FULL_LIGHT, .start_light = JJ2_FULL_LIGHT};
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        level->layers[i].ratio_x = level->layers[i].ratio_y = FIX_ONE;
    }
    return map_fields_read(map_level_fields, map, warnings, level, error);
}

/* Its bytes go into the level as they are, so it may not lie outside the map's folder. */
static bool read_tail(MapReader *r, Error *error)
{
    const char *name = json_get_text(tiled_property(r->map, "mlleFile"), "value", "");
    char folder[PATH_MAX_BYTES];
    path_folder(folder, r->warnings.path);
    FoundFile file = {0};
    bool ok = !name[0] || file_read_inside(folder, name, &r->arena, &file, error);
    r->level.tail = file.bytes;
    const TiledLinks *links = &r->links;
    if (ok && name[0] && links->depends_on && file_set_has(links->files, name)) {
        links->depends_on(links->context, name, file.bytes);
    }
    return ok;
}

/* The map is what its maker is working on; a level file of its name may be stale. */
static void prefer_map(const FileSet *files, char name[JJ2_NAME_BYTES + 1])
{
    static const char *const endings[] = {".tmx", ".tmj"};
    for (size_t i = 0; files && name[0] && i < COUNT_OF(endings); i++) {
        char map[JJ2_NAME_BYTES + 1];
        if (text_format(map, sizeof map, "%.*s%s", jj2_level_stem_length(name), name, endings[i]) &&
            file_set_has(files, map)) {
            memcpy(name, map, sizeof map);
            return;
        }
    }
}

static bool read_map(MapReader *r, Error *error)
{
    r->object_grid = (TiledGrid){JJ2_TILE_PIXELS, MAP_SIDE, OBJECT_BUDGET};
    r->events = ARENA_NEW(&r->arena, Event, MAP_SIDE * MAP_SIDE);
    r->tile_events = ARENA_NEW(&r->arena, Event, MAP_SIDE * MAP_SIDE);
    if (!r->events || !r->tile_events) {
        return error_fail(error, "out of memory");
    }
    if (!read_settings(r->map, &r->warnings, &r->level, error)) {
        return false;
    }
    prefer_map(r->links.files, r->level.next_level);
    prefer_map(r->links.files, r->level.secret_level);
    return map_read_tilesets(r, error) && map_read_layers(r, error) && finish_layers(r, error) &&
           read_tail(r, error);
}

bool jj2_tiled_pack(const Jj2StageSource *source, const FoundFile *map, Writer *out, Error *error)
{
    json_t *root = tiled_parse(map, error);
    if (!root) {
        return false;
    }
    MapReader r = {.map = root,
                   .warnings = {source->warnings, map->path},
                   .links = {source->files, source->depends_on, source->context}};
    bool ok = read_map(&r, error) && jj2_level_write(&r.level, out, error) &&
              (!out->failed || error_fail(error, "out of memory"));
    tiled_links_free(&r.links);
    json_decref(root);
    arena_free(&r.arena);
    return ok || error_fail_in(error, "%s", map->path);
}

bool jj2_stage_open(const Jj2StageSource *source, const char *level_name, Arena *arena,
                    Jj2Stage *stage, Error *error)
{
    if (!jj2_is_map(level_name)) {
        return jj2_stage_load(source, level_name, arena, stage, error);
    }
    Arena scratch = {0};
    Writer packed = {0};
    FoundFile file;
    bool ok = file_set_read(source->files, level_name, &scratch, &file, error);
    if (ok && source->depends_on) {
        source->depends_on(source->context, level_name, file.bytes);
    }
    ok = ok && jj2_tiled_pack(source, &file, &packed, error);
    file.bytes = writer_bytes(&packed);
    ok = ok && jj2_stage_load_found(source, &file, arena, stage, error);
    writer_free(&packed);
    arena_free(&scratch);
    return ok;
}

bool jj2_tiled_is_foreign(const FoundFile *map)
{
    Error damaged;
    json_t *root = tiled_parse(map, &damaged);
    bool is_foreign = root && !has_our_grid(root);
    json_decref(root);
    return is_foreign;
}

bool jj2_tiled_read_settings(const FoundFile *map, Jj2Level *level, Error *error)
{
    json_t *root = tiled_parse(map, error);
    bool ok = root && (read_settings(root, &(MapWarnings){0}, level, error) ||
                       error_fail_in(error, "%s", map->path));
    json_decref(root);
    return ok;
}

NameList jj2_tiled_linked_folders(const FileSet *files, const FileEntry *level, Arena *arena)
{
    static const char *const endings[] = {".j2t", ".j2l", ".tmx", ".tmj", ".j2b", ".it", ".xm",
                                          ".s3m", ".mod", ".mo3", ".ogg", ".mp3", NULL};
    Arena scratch = {0};
    NameList folders = {0};
    FoundFile map;
    Error reported_on_loading;
    if (jj2_is_map(level->path) &&
        file_set_read_entry(files, level, &scratch, &map, &reported_on_loading)) {
        folders = tiled_linked_folders(&map, endings, arena);
    }
    arena_free(&scratch);
    return folders;
}
