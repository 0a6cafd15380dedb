#include "codecs/palette_map.h"

#include "base/text.h"
#include "codecs/json.h"

#include <stdlib.h>
#include <string.h>

/* No one paints with this clear colour by chance, as they might with magenta. */
enum { CLEAR_COLOUR = 0x5703C9, UNCHOSEN = 1 << 24, MAX_NAMED_COLOURS = 8 };

static int find_shown(const PaletteMap *map, Colour colour)
{
    for (int i = 0; i < INDEX_COUNT; i++) {
        if (map->shown[i] == colour) {
            return i;
        }
    }
    return -1;
}

/* Flipping the three lowest bits of each channel gives 512 colours: always enough. */
static Colour free_colour_near(const PaletteMap *map, Colour colour)
{
    for (uint32_t flips = 0;; flips++) {
        Colour near = colour;
        for (uint32_t bit = 0; flips >> bit != 0; bit++) {
            near ^= (flips >> bit & 1) << (bit % 3 * 8 + bit / 3);
        }
        if (find_shown(map, near) < 0) {
            return near;
        }
    }
}

/* Gives the used entries, or the unused ones, their own colours where those are still free. */
static void claim_own_colours(PaletteMap *map, const bool *used, bool wanted)
{
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        bool is_used = used ? used[i] : i > 0;
        if (is_used == wanted && map->shown[i] == UNCHOSEN &&
            find_shown(map, map->palette[i]) < 0) {
            map->shown[i] = map->palette[i];
        }
    }
}

static void choose_stand_in(PaletteMap *map, size_t index)
{
    if (map->shown[index] == UNCHOSEN) {
        Colour own = index == INDEX_CLEAR ? CLEAR_COLOUR : map->palette[index];
        map->shown[index] = free_colour_near(map, own);
    }
}

/* Entries that are in use choose first, so they get their own colours or the nearest free ones. */
static void choose_the_rest(PaletteMap *map, const bool *used)
{
    claim_own_colours(map, used, true);
    claim_own_colours(map, used, false);
    for (size_t i = 0; used && i < PNG_PALETTE_SIZE; i++) {
        if (used[i]) {
            choose_stand_in(map, i);
        }
    }
    choose_stand_in(map, INDEX_CLEAR);
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        choose_stand_in(map, i);
    }
}

static void forget_choices(PaletteMap *map)
{
    for (size_t i = 0; i < INDEX_COUNT; i++) {
        map->shown[i] = UNCHOSEN;
    }
}

void palette_map_init(PaletteMap *map, const Colour *palette, const bool *used)
{
    memcpy(map->palette, palette, sizeof map->palette);
    forget_choices(map);
    choose_the_rest(map, used);
}

static json_t *colour_json(Colour colour)
{
    return json_sprintf("#%06x", colour);
}

bool palette_map_save(const PaletteMap *map, const char *name, OutputFolder *output, Error *error)
{
    json_t *colours = json_array();
    json_t *stand_ins = json_object();
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        json_array_append_new(colours, colour_json(map->palette[i]));
        if (map->shown[i] != map->palette[i]) {
            char index[sizeof "255"];
            text_format(index, sizeof index, "%zu", i);
            json_object_set_new(stand_ins, index, colour_json(map->shown[i]));
        }
    }
    Writer text = {0};
    json_write(json_pack("{so so so}", "clear", colour_json(map->shown[INDEX_CLEAR]), "colours",
                         colours, "standIns", stand_ins),
               &text);
    return output_folder_take(output, name, "", &text, error);
}

static bool read_colour(const json_t *value, Colour *colour, Error *error)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    return text_parse_colour(text, colour) ||
           error_fail(error, "'%s' is not a colour such as \"#ff8000\"", text);
}

static bool choose(PaletteMap *map, size_t index, const json_t *value, Error *error)
{
    Colour colour = 0;
    if (!read_colour(value, &colour, error)) {
        return false;
    }
    bool is_free = find_shown(map, colour) < 0;
    map->shown[index] = colour;
    return is_free || error_fail(error, "#%06x stands in for two things", colour);
}

static bool read_map(json_t *root, PaletteMap *map, Error *error)
{
    const json_t *colours = json_object_get(root, "colours");
    if (json_array_size(colours) != PNG_PALETTE_SIZE) {
        return error_fail(error, "\"colours\" must list %d colours", PNG_PALETTE_SIZE);
    }
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        if (!read_colour(json_array_get(colours, i), &map->palette[i], error)) {
            return false;
        }
    }
    forget_choices(map);
    const char *key = NULL;
    const json_t *value = json_object_get(root, "clear");
    if (value && !choose(map, INDEX_CLEAR, value, error)) {
        return false;
    }
    json_object_foreach(json_object_get(root, "standIns"), key, value)
    {
        int32_t index = 0;
        if (!text_parse_int(key, 0, PNG_PALETTE_SIZE - 1, &index)) {
            return error_fail(error, "\"standIns\": '%s' is not an index from 0 to 255", key);
        }
        if (!choose(map, (size_t)index, value, error)) {
            return false;
        }
    }
    choose_the_rest(map, NULL);
    return true;
}

bool palette_map_load(const char *folder, const char *name, PaletteMap *map, Error *error)
{
    Arena scratch = {0};
    const char *path = NULL;
    json_t *root = json_load_inside(folder, name, &scratch, &path, error);
    bool ok = root && (read_map(root, map, error) || error_fail_in(error, "%s", path));
    json_decref(root);
    arena_free(&scratch);
    return ok;
}

bool mapped_image_new(int64_t width, int64_t height, Arena *arena, MappedImage *image, Error *error)
{
    if (width > PNG_MAX_PIXELS || height > PNG_MAX_PIXELS || width * height > PNG_MAX_PIXELS) {
        return error_fail(error, "a picture of %lld x %lld is more than %d pixels",
                          (long long)width, (long long)height, PNG_MAX_PIXELS);
    }
    size_t count = (size_t)(width * height);
    *image = (MappedImage){(int32_t)width, (int32_t)height, ARENA_NEW(arena, uint16_t, count)};
    for (size_t i = 0; image->pixels && i < count; i++) {
        image->pixels[i] = INDEX_CLEAR;
    }
    return image->pixels || error_fail(error, "out of memory");
}

uint32_t palette_map_argb(const PaletteMap *map, uint16_t index)
{
    return map->shown[index] | (index == INDEX_CLEAR ? 0 : ARGB_OPAQUE);
}

/* Clear is the PNG's index 0, so a drawn index 0 moves to `spare`, an entry that is not in use. */
static void encode_indexed(const MappedImage *image, const PaletteMap *map, size_t spare,
                           uint8_t *indices, Writer *out)
{
    uint32_t palette[PNG_PALETTE_SIZE];
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        palette[i] = palette_map_argb(map, (uint16_t)i);
    }
    palette[spare] = palette_map_argb(map, 0);
    palette[0] = palette_map_argb(map, INDEX_CLEAR);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        indices[i] = (uint8_t)(image->pixels[i] == 0 ? spare : image->pixels[i]);
    }
    png_encode_indexed(
        &(IndexedImage){image->width, image->height, indices, palette, PNG_PALETTE_SIZE}, out);
}

bool mapped_image_save(const MappedImage *image, const PaletteMap *map, const char *stem,
                       OutputFolder *output, Error *error)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    bool used[INDEX_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        used[image->pixels[i]] = true;
    }
    size_t spare = 0;
    while (spare < PNG_PALETTE_SIZE && used[spare]) {
        spare++;
    }
    Writer png = {0};
    uint32_t *room = malloc(count * (spare < PNG_PALETTE_SIZE ? 1 : sizeof *room) + 1);
    png.failed = !room;
    if (room && spare < PNG_PALETTE_SIZE) {
        encode_indexed(image, map, spare, (uint8_t *)room, &png);
    } else if (room) {
        for (size_t i = 0; i < count; i++) {
            room[i] = palette_map_argb(map, image->pixels[i]);
        }
        png_encode_argb(image->width, image->height, room, &png);
    }
    free(room);
    return output_folder_take(output, stem, ".png", &png, error);
}

typedef struct {
    uint32_t colours[MAX_NAMED_COLOURS];
    size_t count;
    Writer text;
} UnknownColours;

static void note_unknown(UnknownColours *unknown, uint32_t argb, int32_t x, int32_t y)
{
    for (size_t i = 0; i < unknown->count && i < MAX_NAMED_COLOURS; i++) {
        if (unknown->colours[i] == argb) {
            return;
        }
    }
    if (unknown->count++ >= MAX_NAMED_COLOURS) {
        writer_printf(&unknown->text, ", and more");
        return;
    }
    unknown->colours[unknown->count - 1] = argb;
    writer_printf(&unknown->text, "%s#%06x", unknown->count > 1 ? ", " : "", argb & ~ARGB_OPAQUE);
    if (argb < ARGB_OPAQUE) {
        writer_printf(&unknown->text, " with alpha %u", argb >> 24);
    }
    writer_printf(&unknown->text, " at (%d, %d)", x, y);
}

/* -1 if there is none. `guesses` holds the index last found for each hash of a colour. */
static int match_pixel(const PaletteMap *map, uint32_t argb, uint16_t guesses[UINT8_MAX + 1])
{
    if (argb < ARGB_OPAQUE) {
        return argb >> 24 == 0 ? INDEX_CLEAR : -1;
    }
    uint16_t *guess = &guesses[argb * 0x9E3779B1U >> 24];
    Colour colour = argb & ~ARGB_OPAQUE;
    int index = map->shown[*guess] == colour ? *guess : find_shown(map, colour);
    *guess = index < 0 ? 0 : (uint16_t)index;
    return index;
}

bool palette_map_match(const PaletteMap *map, bool draws_index_0, const PngImage *png, Rect area,
                       uint16_t *pixels, Error *error)
{
    uint16_t guesses[UINT8_MAX + 1] = {0};
    UnknownColours unknown = {0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width && unknown.count <= MAX_NAMED_COLOURS;
             x++) {
            uint32_t argb = png->pixels[y * png->width + x];
            int index = match_pixel(map, argb, guesses);
            if (index < 0 || (index == 0 && !draws_index_0)) {
                note_unknown(&unknown, argb, x, y);
            }
            *pixels++ = (uint16_t)index;
        }
    }
    if (unknown.count > 0) {
        error_set(error, "not in the palette: %s",
                  unknown.text.failed ? "a colour" : (const char *)unknown.text.data);
    }
    writer_free(&unknown.text);
    return unknown.count == 0;
}

bool png_load_inside(const char *folder, const char *name, Arena *arena, PngImage *png,
                     const char **path, Error *error)
{
    FoundFile file;
    if (!file_read_inside(folder, name, arena, &file, error)) {
        return false;
    }
    *path = file.path;
    return png_decode(file.bytes, arena, png, error) || error_fail_in(error, "%s", file.path);
}
