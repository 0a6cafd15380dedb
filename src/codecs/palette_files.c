#include "codecs/palette_files.h"

#include "base/lines.h"
#include "base/text.h"
#include "codecs/json.h"

#include <string.h>

#define COPY_ENDING ".gpl"

enum { ACT_BYTES = 3 * PNG_PALETTE_SIZE, ACT_COUNTED_BYTES = ACT_BYTES + 4, STAMP_BYTES = 64 };

/* As an extracted PNG has them, with clear first. */
static ColourList shown_colours(const PaletteMap *map)
{
    ColourList list = {.count = PNG_PALETTE_SIZE};
    memcpy(list.colours, map->shown, sizeof list.colours);
    list.colours[0] = map->shown[INDEX_CLEAR];
    return list;
}

/* A copy that still has the stamp of its own colours has not been edited. So where it differs from
 * the JSON file, that has. */
static void make_stamp(const ColourList *list, char stamp[STAMP_BYTES])
{
    uint32_t sum = 0;
    for (size_t i = 0; i < list->count; i++) {
        sum = sum * 16777619 + list->colours[i];
    }
    text_format(stamp, STAMP_BYTES, "# As extracted: %08x", sum);
}

static void name_copy(const char *name, char copy[PATH_MAX_BYTES])
{
    const char *dot = strrchr(name, '.');
    size_t length = dot ? (size_t)(dot - name) : strlen(name);
    text_format(copy, PATH_MAX_BYTES, "%.*s" COPY_ENDING, (int)length, name);
}

static bool save_copy(const PaletteMap *map, const char *name, OutputFolder *output, Error *error)
{
    ColourList list = shown_colours(map);
    char stamp[STAMP_BYTES];
    char copy[PATH_MAX_BYTES];
    make_stamp(&list, stamp);
    name_copy(name, copy);
    Writer text = {0};
    writer_printf(&text, "GIMP Palette\nName: Warren\nColumns: 16\n%s\n", stamp);
    for (size_t i = 0; i < list.count; i++) {
        Colour colour = list.colours[i];
        writer_printf(&text, "%3u %3u %3u\tIndex %zu%s\n", colour >> 16, colour >> 8 & 0xFF,
                      colour & 0xFF, i, i == 0 ? ", clear" : "");
    }
    return output_folder_take(output, copy, "", &text, error);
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
    return output_folder_take(output, name, "", &text, error) &&
           save_copy(map, name, output, error);
}

static bool read_rgb(const Lines *line, Colour *colour)
{
    int32_t parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (i >= line->word_count || !text_parse_int(line->words[i], 0, UINT8_MAX, &parts[i])) {
            return false;
        }
    }
    *colour = COLOUR_RGB(parts[0], parts[1], parts[2]);
    return true;
}

/* Both kinds of text have a heading, and then a line of red, green and blue for each colour. */
static bool read_text_palette(Bytes file, Arena *arena, ColourList *list, Error *error)
{
    Lines lines;
    if (!lines_open(&lines, file, arena, error) || !lines_next(&lines) ||
        (strcmp(lines.words[0], "GIMP") != 0 && strcmp(lines.words[0], "JASC-PAL") != 0)) {
        return error_fail(error, "not a palette; save it as .gpl, .pal, .act or an indexed PNG");
    }
    while (lines_next(&lines)) {
        Colour colour = 0;
        bool is_heading = lines.word_count == 1 || text_ends_with_nocase(lines.words[0], ":");
        if (is_heading && list->count == 0) {
            continue;
        }
        if (!read_rgb(&lines, &colour)) {
            return error_fail(error, "line %d: a colour is three numbers from 0 to 255",
                              lines.number);
        }
        if (list->count == PNG_PALETTE_SIZE) {
            return error_fail(error, "it has more than %d colours", PNG_PALETTE_SIZE);
        }
        list->colours[list->count++] = colour;
    }
    return list->count > 0 || error_fail(error, "it has no colours");
}

static bool read_png_palette(Bytes file, Arena *arena, ColourList *list, Error *error)
{
    PngImage png;
    if (!png_decode(file, arena, &png, error)) {
        return false;
    }
    for (; list->count < png.palette_size; list->count++) {
        list->colours[list->count] = png.palette[list->count] & ~ARGB_OPAQUE;
    }
    return list->count > 0 || error_fail(error, "it is not indexed, so it has no palette");
}

/* 256 colours, and then perhaps how many of them count, high byte first. */
static void read_act_palette(Bytes file, ColourList *list)
{
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        list->colours[i] = COLOUR_RGB(file.data[3 * i], file.data[3 * i + 1], file.data[3 * i + 2]);
    }
    list->count = PNG_PALETTE_SIZE;
    if (file.size == ACT_COUNTED_BYTES && file.data[ACT_BYTES] == 0 && file.data[ACT_BYTES + 1]) {
        list->count = file.data[ACT_BYTES + 1];
    }
}

bool palette_read(const FoundFile *file, ColourList *list, Error *error)
{
    Arena arena = {0};
    bool ok = true;
    *list = (ColourList){0};
    if (png_has_signature(file->bytes)) {
        ok = read_png_palette(file->bytes, &arena, list, error);
    } else if (text_ends_with_nocase(file->path, ".act") &&
               (file->bytes.size == ACT_BYTES || file->bytes.size == ACT_COUNTED_BYTES)) {
        read_act_palette(file->bytes, list);
    } else {
        ok = read_text_palette(file->bytes, &arena, list, error);
    }
    arena_free(&arena);
    return ok || error_fail_in(error, "%s", file->path);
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
    bool is_free = palette_map_find(map, colour) < 0;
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
    palette_map_forget(map);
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
    palette_map_complete(map, NULL);
    return true;
}

static bool read_copy(const char *folder, const char *name, Arena *arena, PaletteMap *map,
                      Error *error)
{
    char copy[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    name_copy(name, copy);
    if (!path_join(path, folder, copy) || !file_exists(path)) {
        return true;
    }
    FoundFile file;
    ColourList list;
    if (!file_read_inside(folder, copy, arena, &file, error) ||
        !palette_read(&file, &list, error)) {
        return false;
    }
    char stamp[STAMP_BYTES];
    make_stamp(&list, stamp);
    if (strstr((const char *)file.bytes.data, stamp)) {
        return true;
    }
    if (list.count != PNG_PALETTE_SIZE) {
        return error_fail(error, "%s: it must keep its %d colours", file.path, PNG_PALETTE_SIZE);
    }
    for (size_t i = 1; i < list.count; i++) {
        if (list.colours[i] != map->shown[i]) {
            map->palette[i] = list.colours[i];
            map->shown[i] = PALETTE_UNCHOSEN;
        }
    }
    palette_map_complete(map, NULL);
    return true;
}

bool palette_map_load(const char *folder, const char *name, PaletteMap *map, Error *error)
{
    Arena scratch = {0};
    const char *path = NULL;
    json_t *root = json_load_inside(folder, name, &scratch, &path, error);
    bool ok = root && (read_map(root, map, error) || error_fail_in(error, "%s", path)) &&
              read_copy(folder, name, &scratch, map, error);
    json_decref(root);
    arena_free(&scratch);
    return ok;
}
