/* What `warren extract` makes: PNG pictures, WAV effects, Tiled maps, and a group's raw entries. */
#include "base/text.h"
#include "codecs/tiled/tiled.h"
#include "games/cosmo/formats/archive.h"
#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/sounds.h"
#include "games/cosmo/tools/layout.h"
#include "games/cosmo/tools/map_names.h"
#include "games/cosmo/tools/tools.h"

#include <stdlib.h>
#include <string.h>

enum { STEM_BYTES = 32 };

typedef struct {
    const FileSet *files;
    OutputFolder *out;
    const Group *group; /* NULL for a loose file. */
    Arena arena;
    const char *name;
    char stem[STEM_BYTES];
    Error *error;
} Job;

typedef struct {
    uint8_t *pixels;
    int32_t width, height;
    bool has_tints;
} Image;

static bool begin_image(Job *job, int32_t columns, int32_t rows, Image *image)
{
    *image = (Image){.width = columns * TILE_PIXELS, .height = rows * TILE_PIXELS};
    size_t size = (size_t)image->width * (size_t)image->height;
    image->pixels = malloc(size);
    if (!image->pixels) {
        return error_fail(job->error, "out of memory");
    }
    memset(image->pixels, PIXEL_CLEAR, size);
    return true;
}

static bool end_image(Job *job, const char *name, Image image)
{
    uint32_t palette[2 * COLOURS] = {0};
    for (size_t i = 0; i < COLOURS; i++) {
        palette[i] = 0xFF000000U | cosmo_ega_colours[i];
        if (i > 0) {
            palette[PIXEL_CLEAR + i] = (uint32_t)TINT_ALPHA << 24 | cosmo_ega_colours[i];
        }
    }
    IndexedImage indexed = {image.width, image.height, image.pixels, palette, COLOURS + 1};
    if (image.has_tints) {
        indexed.palette_size = COUNT_OF(palette);
    }
    bool ok = output_folder_add_image(job->out, name, &indexed, job->error);
    free(image.pixels);
    return ok;
}

static void unpack_with_tints(Bytes tiles, TileLayout layout, Image *image)
{
    image->has_tints = true;
    const uint8_t *row = tiles.data;
    for (int32_t tile = 0; tile < layout.columns * layout.rows; tile++) {
        for (int32_t y = 0; y < TILE_PIXELS; y++, row += MASKED_TILE_BYTES / TILE_PIXELS) {
            int32_t top = tile / layout.columns * TILE_PIXELS;
            PixelRun run = run_of_plane(row[0]) * PIXEL_CLEAR | run_of_planes(row + 1, 1);
            memcpy(&image->pixels[(top + y) * image->width + tile % layout.columns * TILE_PIXELS],
                   &run, sizeof run);
        }
    }
}

static bool extract_tiles(Job *job, Bytes bytes, TileLayout layout)
{
    Image image;
    if (!begin_image(job, layout.columns, layout.rows, &image)) {
        return false;
    }
    if (layout.kind == TILE_MASKED) {
        unpack_with_tints(bytes, layout, &image);
    } else {
        cosmo_unpack_tiles(bytes, 0, layout.kind, layout.columns, layout.rows, image.pixels,
                           (size_t)image.width);
    }
    return end_image(job, job->stem, image);
}

static bool extract_picture(Job *job, Bytes bytes)
{
    Image image;
    if (!begin_image(job, PICTURE_WIDTH / TILE_PIXELS, PICTURE_HEIGHT / TILE_PIXELS, &image)) {
        return false;
    }
    cosmo_unpack_picture(bytes.data, image.pixels, PICTURE_WIDTH);
    return end_image(job, job->stem, image);
}

static bool extract_strip(Job *job, Bytes bytes, const SpriteIndex *index, size_t sprite)
{
    Strip strip;
    Image image;
    if (!cosmo_lay_out_strip(index, sprite, &strip, job->error) ||
        !begin_image(job, strip.width / TILE_PIXELS, strip.height / TILE_PIXELS, &image)) {
        return false;
    }
    cosmo_unpack_strip(&strip, bytes, image.pixels);
    char name[2 * STEM_BYTES];
    text_format(name, sizeof name, "%s-%03zu", job->stem, sprite);
    return end_image(job, name, image);
}

static bool read_companion(Job *job, const char *name, Bytes *bytes)
{
    const Entry *entry = job->group ? cosmo_group_find(job->group, name) : NULL;
    if (entry) {
        *bytes = entry->bytes;
        return true;
    }
    FoundFile found;
    if (!file_set_read(job->files, name, &job->arena, &found, job->error)) {
        return false;
    }
    *bytes = found.bytes;
    return true;
}

static bool extract_sprites(Job *job, Bytes bytes)
{
    const SheetFiles *sheet = cosmo_sheet_named(job->name);
    Bytes words;
    SpriteIndex index = {0};
    if (!read_companion(job, sheet->index, &words)) {
        return false;
    }
    if (!cosmo_index_read(words, &index, job->error)) {
        return error_fail_in(job->error, "%s", sheet->index);
    }
    for (size_t sprite = 0; sprite < index.sprite_count; sprite++) {
        if (!extract_strip(job, bytes, &index, sprite)) {
            return false;
        }
    }
    return true;
}

static bool extract_sounds(Job *job, Bytes bytes)
{
    size_t file = 0;
    while (!text_equal_nocase(cosmo_sound_files[file], job->name)) {
        file++;
    }
    SpeakerEffect effects[SOUNDS_PER_FILE];
    bool ok = cosmo_sounds_read(bytes, effects, job->error);
    for (size_t i = 0; ok && i < SOUNDS_PER_FILE; i++) {
        char name[STEM_BYTES];
        text_format(name, sizeof name, "SOUND-%02zu", file * SOUNDS_PER_FILE + i + 1);
        Sample sample;
        if (!cosmo_effect_render(&effects[i], &job->arena, &sample)) {
            return error_fail(job->error, "out of memory");
        }
        ok = output_folder_add_sound(job->out, name, &sample, job->error);
    }
    return ok;
}

static uint32_t tiled_id(uint16_t cell)
{
    if (cell < CELL_FIRST_MASKED) {
        return cell == CELL_EMPTY ? 0 : 1U + cell / CELL_SOLID_STEP;
    }
    uint32_t masked = (uint32_t)(cell - CELL_FIRST_MASKED) / CELL_MASKED_STEP;
    return masked < MASKED_TILES ? 1 + SOLID_TILES + masked : 0;
}

static void write_tileset(Writer *out, const char *stem, int first_id, int count)
{
    writer_printf(out,
                  " <tileset firstgid=\"%d\" name=\"%s\" tilewidth=\"8\" tileheight=\"8\" "
                  "tilecount=\"%d\" columns=\"%d\">\n"
                  "  <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n </tileset>\n",
                  first_id, stem, count, SHEET_COLUMNS, stem, SHEET_COLUMNS * TILE_PIXELS,
                  count / SHEET_COLUMNS * TILE_PIXELS);
}

static void write_flag(Writer *out, const char *name, bool flag)
{
    tiled_write_property(out, 2, name, "bool", "%s", flag ? "true" : "false");
}

static void write_choice(Writer *out, const MapChoice *choice, uint8_t number)
{
    char name[COSMO_NAME_BYTES];
    cosmo_choice_name(choice, number, name);
    tiled_write_property(out, 2, choice->property, NULL, "%s", name);
}

static void write_settings(Writer *out, const Map *map)
{
    writer_printf(out, " <properties>\n");
    write_choice(out, &cosmo_backdrop_choice, map->backdrop);
    write_flag(out, "backdrop-follows-x", map->backdrop_follows_x);
    write_flag(out, "backdrop-follows-y", map->backdrop_follows_y);
    write_choice(out, &cosmo_music_choice, map->music);
    tiled_write_property(out, 2, "palette-animation", "int", "%u", map->palette_animation);
    write_flag(out, "rain", map->rain);
    writer_printf(out, " </properties>\n");
}

/* Each placement is a named object on its bottom-left cell. */
static void write_tiled_map(Writer *out, const Map *map)
{
    writer_printf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" "
                  "orientation=\"orthogonal\" width=\"%u\" height=\"%u\" tilewidth=\"8\" "
                  "tileheight=\"8\">\n",
                  map->width, map->height);
    write_settings(out, map);
    write_tileset(out, "TILES", 1, SOLID_TILES);
    write_tileset(out, "MASKTILE", 1 + SOLID_TILES, MASKED_TILES);
    writer_printf(out,
                  " <layer name=\"Cells\" width=\"%u\" height=\"%u\">\n  <data encoding=\"csv\">",
                  map->width, map->height);
    for (size_t i = 0; i < MAP_CELLS; i++) {
        writer_printf(out, "%s%u%s", i % map->width ? "" : "\n", tiled_id(map->cells[i]),
                      i + 1 < MAP_CELLS ? "," : "\n");
    }
    writer_printf(out, "  </data>\n </layer>\n <objectgroup name=\"Placements\">\n");
    for (size_t i = 0; i < map->placement_count; i++) {
        Placement place = map->placements[i];
        char name[COSMO_NAME_BYTES];
        cosmo_placement_name(place.code, name);
        writer_printf(
            out, "  <object id=\"%zu\" name=\"%s\" x=\"%d\" y=\"%d\" width=\"8\" height=\"8\"/>\n",
            i + 1, name, place.x * TILE_PIXELS, place.y * TILE_PIXELS);
    }
    writer_printf(out, " </objectgroup>\n</map>\n");
}

static bool put_file(Job *job, const char *ending, Bytes bytes)
{
    char name[2 * STEM_BYTES];
    text_format(name, sizeof name, "%s%s", job->stem, ending);
    return output_folder_add(job->out, name, bytes, job->error);
}

static bool extract_map(Job *job, Bytes bytes)
{
    const Map *map = cosmo_map_read(bytes, (Bytes){0}, &job->arena, job->error);
    if (!map) {
        return false;
    }
    Writer tiled = {0};
    write_tiled_map(&tiled, map);
    bool ok = tiled.failed ? error_fail(job->error, "out of memory")
                           : put_file(job, ".tmx", writer_bytes(&tiled));
    writer_free(&tiled);
    return ok;
}

static bool convert(Job *job, const char *name, Bytes bytes)
{
    job->name = name;
    text_format(job->stem, sizeof job->stem, "%.*s", (int)strcspn(name, "."), name);
    switch (cosmo_entry_kind(name)) {
    case KIND_MAP:
        return extract_map(job, bytes);
    case KIND_SOLID_TILES:
    case KIND_MASKED_TILES:
    case KIND_FONT:
    case KIND_STATUS_BAR:
    case KIND_BACKDROP:
        return extract_tiles(job, bytes, cosmo_tile_layout(cosmo_entry_kind(name)));
    case KIND_PICTURE:
        return extract_picture(job, bytes);
    case KIND_SPRITES:
        return extract_sprites(job, bytes);
    case KIND_SOUNDS:
        return extract_sounds(job, bytes);
    case KIND_MUSIC:
        return put_file(job, ".imf", bytes);
    default:
        if (!job->group) {
            return error_fail(job->error, "there is nothing to extract from this kind of file");
        }
        return true; /* Its raw bytes have been written already. */
    }
}

static bool extract_group(Job *job, const char *name, Bytes bytes)
{
    Group *group = ARENA_NEW(&job->arena, Group, 1);
    if (!group) {
        return error_fail(job->error, "out of memory");
    }
    if (!cosmo_group_read(name, bytes, group, job->error)) {
        return false;
    }
    job->group = group;
    for (size_t i = 0; i < group->count; i++) {
        const Entry *entry = &group->entries[i];
        if (!output_folder_add(job->out, entry->name, entry->bytes, job->error) ||
            !convert(job, entry->name, entry->bytes)) {
            return error_fail_in(job->error, "%s", entry->name);
        }
    }
    return true;
}

bool cosmo_extract(const ExtractJob *request, Error *error)
{
    const char *name = request->name;
    /* Describing it first vouches for every size below. */
    if (!cosmo_describe(name, request->bytes, false, &facts_ignored, error)) {
        return false;
    }
    Job job = {.files = request->files, .out = request->output, .error = error};
    bool ok = cosmo_group_episode(name) ? extract_group(&job, name, request->bytes)
                                        : convert(&job, name, request->bytes);
    arena_free(&job.arena);
    return ok;
}
