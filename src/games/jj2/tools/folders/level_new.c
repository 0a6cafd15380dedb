/* level_new.c: the level that `warren new` starts with: a floor, a start, some gems and an exit. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "games/jj2/formats/game_text.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/tools/folders/map_project.h"
#include "games/jj2/view/palettes.h"

#include <string.h>

#define STARTER_KIT "Starter.kit"

enum { COLUMNS = 60, ROWS = 20, FLOOR_ROW = 16 };

typedef struct {
    const NewJob *job;
    Jj2Level level, kit;
    Jj2Stage stage;
    bool has_kit;
    Arena arena;
    Error *error;
} Starter;

static bool is_picture(const char *path)
{
    return text_ends_with_nocase(path, ".png") || file_is_folder(path);
}

/* A path, or else a name among the games' files and the built-in ones. */
static bool read_tileset_file(Starter *s, const char *given, char name[JJ2_FILE_NAME_BYTES],
                              Bytes *bytes)
{
    const NewJob *job = s->job;
    if (file_exists(given) && is_picture(given)) {
        Writer packed = {0};
        /* Named after the level, as pictures are all too often called tiles.png. */
        text_format(name, JJ2_FILE_NAME_BYTES, "%s.j2t", job->name);
        PackJob pack = {given, name, job->files, .warnings = job->warnings};
        bool ok = jj2_pack_tileset(&pack, &packed, s->error);
        *bytes = (Bytes){ok ? arena_copy(&s->arena, packed.data, packed.size) : NULL, packed.size};
        writer_free(&packed);
        return ok && (bytes->data || error_fail(s->error, "out of memory"));
    }
    jj2_file_name(job->files, path_name(given), ".j2t", name);
    if (file_exists(given)) {
        return file_read(given, FILE_MAX_BYTES, &s->arena, bytes, s->error);
    }
    FoundFile found;
    if (path_name(given) != given || !file_set_has(job->files, name)) {
        return error_fail(
            s->error, "%s: no such tileset; give its path, or name its folder with --data", given);
    }
    if (!file_set_read(job->files, name, &s->arena, &found, s->error)) {
        return false;
    }
    text_copy(name, JJ2_FILE_NAME_BYTES, path_name(found.path));
    *bytes = found.bytes;
    s->has_kit = found.place->kind == PLACE_MEMORY && strcmp(name, JJ2_STARTER_TILESET) == 0;
    return true;
}

/* The project gets a copy, so the level keeps its look wherever it goes. */
static bool take_tileset(Starter *s)
{
    const NewJob *job = s->job;
    const char *given = job->tileset ? job->tileset : JJ2_STARTER_TILESET;
    char name[JJ2_FILE_NAME_BYTES];
    char target[PATH_MAX_BYTES];
    Bytes bytes;
    if (!read_tileset_file(s, given, name, &bytes)) {
        return false;
    }
    if (!jj2_tileset_read(bytes, &s->arena, &s->stage.tileset, s->error)) {
        return error_fail_in(s->error, "%s", given);
    }
    if (!game_text_unescape(name, s->level.tileset, sizeof s->level.tileset, s->error)) {
        return error_fail_in(s->error, "%s: a level cannot name it, so rename it", given);
    }
    bool is_there = path_join(target, job->folder, name) && path_is_same(target, given);
    return is_there || output_folder_add(job->output, name, bytes, s->error);
}

static bool is_full(const Jj2Bitmap *bitmap)
{
    uint32_t all = UINT32_MAX;
    for (size_t y = 0; y < JJ2_TILE_PIXELS; y++) {
        all &= bitmap->rows[y];
    }
    return all == UINT32_MAX;
}

/* The first that is wholly solid, and if possible wholly drawn; or 0. */
static Jj2Tile find_floor(const Jj2Tileset *tileset)
{
    Jj2Tile found = 0;
    for (size_t i = tileset->tile_count; i-- > 1;) {
        const Jj2TileArt *tile = &tileset->tiles[i];
        if (is_full(&tile->solid) &&
            (is_full(&tile->visible) || !is_full(&tileset->tiles[found].visible))) {
            found = (Jj2Tile)i;
        }
    }
    return found;
}

/* The plainest tile in the colours that palettes keep for the sky, or else in any; or 0. */
static Jj2Tile find_sky(const Jj2Tileset *tileset)
{
    Jj2Tile found = 0;
    int32_t least = INT32_MAX;
    for (size_t i = 1; i < tileset->tile_count; i++) {
        const Jj2TileArt *tile = &tileset->tiles[i];
        if (tile->true_colour || !is_full(&tile->visible) || is_full(&tile->solid)) {
            continue;
        }
        uint8_t first = tile->pixels[0];
        bool is_sky = first >= JJ2_INDEX_SKY_FIRST && first <= JJ2_INDEX_SKY_LAST;
        int32_t cost = is_sky ? 0 : JJ2_TILE_AREA;
        for (size_t pixel = 1; pixel < JJ2_TILE_AREA; pixel++) {
            if (tile->pixels[pixel] != first) {
                cost++;
            }
        }
        if (cost < least) {
            least = cost;
            found = (Jj2Tile)i;
        }
    }
    return found;
}

static void lay_floor(Starter *s)
{
    const Jj2Tileset *tileset = &s->stage.tileset;
    Jj2Tile surface = find_floor(tileset);
    Jj2Tile earth = surface;
    if (s->has_kit) {
        uint32_t bottom = CORNER_BOTTOM_LEFT | CORNER_BOTTOM_RIGHT;
        surface = map_terrain_tile(tileset, bottom);
        earth = map_terrain_tile(tileset, bottom | CORNER_TOP_LEFT | CORNER_TOP_RIGHT);
    } else if (surface == 0) {
        warn_user(s->job->warnings, "%s has no wholly solid tile, so the map has no floor",
                  s->job->tileset);
    }
    for (int32_t i = FLOOR_ROW * COLUMNS; i < ROWS * COLUMNS; i++) {
        s->level.layers[JJ2_SPRITE_LAYER].tiles[i] = i / COLUMNS == FLOOR_ROW ? surface : earth;
    }
    Event *above_floor = &s->level.events[(FLOOR_ROW - 1) * COLUMNS];
    above_floor[3] = EVENT_START_JAZZ;
    above_floor[6] = above_floor[7] = above_floor[8] = EVENT_RED_GEM;
    above_floor[COLUMNS - 4] = EVENT_EXIT_SIGN;
}

static bool add_backdrops(Starter *s)
{
    Jj2Level *level = &s->level;
    if (s->has_kit) {
        FoundFile file;
        if (!file_set_read(s->job->files, STARTER_KIT, &s->arena, &file, s->error) ||
            !jj2_level_read(file.bytes, &s->arena, &s->kit, s->error)) {
            return false;
        }
        for (size_t i = JJ2_SPRITE_LAYER + 1; i < JJ2_LAYER_COUNT; i++) {
            level->layers[i] = s->kit.layers[i];
            level->layers[i].height = int_min(level->layers[i].height, ROWS);
        }
        memcpy(level->music, s->kit.music, sizeof level->music);
        return true;
    }
    Jj2Tile sky = find_sky(&s->stage.tileset);
    level->layers[JJ2_LAYER_COUNT - 1] =
        (Jj2Layer){.width = 1,
                   .height = 1,
                   .tiles = arena_copy(&s->arena, &sky, sizeof sky),
                   .flags = JJ2_LAYER_REPEAT_X | JJ2_LAYER_REPEAT_Y};
    return true;
}

static bool make_level(Starter *s)
{
    /* As the original's editor starts them, from the front. */
    static const Fix ratios[JJ2_LAYER_COUNT] = {FIX(2),   FIX(1.5), FIX_ONE,   FIX_ONE,
                                                FIX(0.5), FIX(0.3), FIX(0.15), 0};
    Jj2Level *level = &s->level;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        level->layers[i] = (Jj2Layer){COLUMNS, ROWS, .ratio_x = ratios[i], .ratio_y = ratios[i]};
    }
    level->layers[JJ2_SPRITE_LAYER].tiles = ARENA_NEW(&s->arena, Jj2Tile, COLUMNS * ROWS);
    level->events = ARENA_NEW(&s->arena, Event, COLUMNS * ROWS);
    if (!level->layers[JJ2_SPRITE_LAYER].tiles || !level->events) {
        return error_fail(s->error, "out of memory");
    }
    level->version = s->stage.tileset.version == JJ2_TILESET_123 ? JJ2_LEVEL_123 : JJ2_LEVEL_124;
    level->least_light = level->start_light = JJ2_FULL_LIGHT;
    text_copy(level->next_level, sizeof level->next_level, "endepis");
    Error unfit;
    if (!game_text_unescape(s->job->name, level->title, sizeof level->title, &unfit)) {
        text_copy(level->title, sizeof level->title, "Untitled");
    }
    lay_floor(s);
    return add_backdrops(s);
}

bool jj2_new_level(const NewJob *job, Error *error)
{
    Starter s = {job, .error = error};
    MapProject project = {job->name,           &s.level,         &s.stage,
                          .files = job->files, job->data_folder, job->output};
    bool ok = take_tileset(&s) && make_level(&s);
    project.kit = s.has_kit ? &s.kit : NULL;
    ok = ok && map_project_save(&project, error);
    arena_free(&s.arena);
    return ok;
}
