#include "codecs/palette_map.h"

#include "base/text.h"
#include "codecs/json.h"

#include <stdlib.h>
#include <string.h>

/* No one paints with this clear colour by chance, as they might with magenta. */
enum { CLEAR_COLOUR = 0x5703C9, UNCHOSEN = 1 << 24, MAX_NAMED_COLOURS = 8 };

static int find_shown(const Swatches *swatches, Colour colour)
{
    for (int i = 0; i < SWATCH_COUNT; i++) {
        if (swatches->shown[i] == colour) {
            return i;
        }
    }
    return -1;
}

/* Flipping the three lowest bits of each channel gives 512 colours: always enough. */
static Colour free_colour_near(const Swatches *swatches, Colour colour)
{
    for (uint32_t flips = 0;; flips++) {
        Colour near = colour;
        for (uint32_t bit = 0; flips >> bit != 0; bit++) {
            near ^= (flips >> bit & 1) << (bit % 3 * 8 + bit / 3);
        }
        if (find_shown(swatches, near) < 0) {
            return near;
        }
    }
}

/* Gives its own colour to each entry of a kind that can still have it. */
static void claim_own_colours(Swatches *swatches, const bool *used, bool wanted)
{
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        if ((used ? used[i] : i > 0) == wanted && swatches->shown[i] == UNCHOSEN &&
            find_shown(swatches, swatches->palette[i]) < 0) {
            swatches->shown[i] = swatches->palette[i];
        }
    }
}

static void choose_the_rest(Swatches *swatches, const bool *used)
{
    claim_own_colours(swatches, used, true);
    claim_own_colours(swatches, used, false);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < SWATCH_COUNT; i++) {
            bool is_turn = pass == 1 || i == SWATCH_CLEAR || (used && used[i]);
            if (is_turn && swatches->shown[i] == UNCHOSEN) {
                Colour own = i == SWATCH_CLEAR ? CLEAR_COLOUR : swatches->palette[i];
                swatches->shown[i] = free_colour_near(swatches, own);
            }
        }
    }
}

static void unchoose(Swatches *swatches)
{
    for (size_t i = 0; i < SWATCH_COUNT; i++) {
        swatches->shown[i] = UNCHOSEN;
    }
}

void swatches_init(Swatches *swatches, const Colour *palette, const bool *used)
{
    memcpy(swatches->palette, palette, sizeof swatches->palette);
    unchoose(swatches);
    choose_the_rest(swatches, used);
}

static json_t *colour_json(Colour colour)
{
    return json_sprintf("#%06x", colour);
}

bool swatches_save(const Swatches *swatches, const char *name, OutputFolder *output, Error *error)
{
    json_t *colours = json_array();
    json_t *stand_ins = json_object();
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        json_array_append_new(colours, colour_json(swatches->palette[i]));
        if (swatches->shown[i] != swatches->palette[i]) {
            char index[sizeof "255"];
            text_format(index, sizeof index, "%zu", i);
            json_object_set_new(stand_ins, index, colour_json(swatches->shown[i]));
        }
    }
    Writer text = {0};
    json_write(json_pack("{so so so}", "clear", colour_json(swatches->shown[SWATCH_CLEAR]),
                         "colours", colours, "standIns", stand_ins),
               &text);
    return output_folder_take(output, name, "", &text, error);
}

static bool read_colour(const json_t *value, Colour *colour, Error *error)
{
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    return text_parse_colour(text, colour) ||
           error_fail(error, "'%s' is not a colour such as \"#ff8000\"", text);
}

static bool choose(Swatches *swatches, size_t index, const json_t *value, Error *error)
{
    Colour colour = 0;
    if (!read_colour(value, &colour, error)) {
        return false;
    }
    bool is_free = find_shown(swatches, colour) < 0;
    swatches->shown[index] = colour;
    return is_free || error_fail(error, "#%06x stands in for two things", colour);
}

static bool read_swatches(json_t *root, Swatches *swatches, Error *error)
{
    const json_t *colours = json_object_get(root, "colours");
    if (json_array_size(colours) != PNG_PALETTE_SIZE) {
        return error_fail(error, "\"colours\" must list %d colours", PNG_PALETTE_SIZE);
    }
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        if (!read_colour(json_array_get(colours, i), &swatches->palette[i], error)) {
            return false;
        }
    }
    unchoose(swatches);
    const char *key = NULL;
    const json_t *value = json_object_get(root, "clear");
    if (value && !choose(swatches, SWATCH_CLEAR, value, error)) {
        return false;
    }
    json_object_foreach(json_object_get(root, "standIns"), key, value)
    {
        int32_t index = 0;
        if (!text_parse_int(key, 0, PNG_PALETTE_SIZE - 1, &index)) {
            return error_fail(error, "\"standIns\": '%s' is not an index from 0 to 255", key);
        }
        if (!choose(swatches, (size_t)index, value, error)) {
            return false;
        }
    }
    choose_the_rest(swatches, NULL);
    return true;
}

bool swatches_load(const char *folder, const char *name, Swatches *swatches, Error *error)
{
    Arena scratch = {0};
    const char *path = NULL;
    json_t *root = json_load_inside(folder, name, &scratch, &path, error);
    bool ok = root && (read_swatches(root, swatches, error) || error_fail_in(error, "%s", path));
    json_decref(root);
    arena_free(&scratch);
    return ok;
}

bool swatch_image_new(int64_t width, int64_t height, Arena *arena, SwatchImage *image, Error *error)
{
    if (width > PNG_MAX_PIXELS || height > PNG_MAX_PIXELS || width * height > PNG_MAX_PIXELS) {
        return error_fail(error, "a picture of %lld x %lld is more than %d pixels",
                          (long long)width, (long long)height, PNG_MAX_PIXELS);
    }
    size_t count = (size_t)(width * height);
    *image = (SwatchImage){(int32_t)width, (int32_t)height, ARENA_NEW(arena, uint16_t, count)};
    for (size_t i = 0; image->pixels && i < count; i++) {
        image->pixels[i] = SWATCH_CLEAR;
    }
    return image->pixels || error_fail(error, "out of memory");
}

uint32_t swatch_argb(const Swatches *swatches, uint16_t swatch)
{
    return swatches->shown[swatch] | (swatch == SWATCH_CLEAR ? 0 : ARGB_OPAQUE);
}

/* Clear is the PNG's index 0, so a drawn index 0 moves to `spare`, an entry that is not in use. */
static void encode_indexed(const SwatchImage *image, const Swatches *swatches, size_t spare,
                           uint8_t *indices, Writer *out)
{
    uint32_t palette[PNG_PALETTE_SIZE];
    for (int32_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        palette[i] = swatch_argb(swatches, (uint16_t)(i == 0               ? SWATCH_CLEAR
                                                      : (size_t)i == spare ? 0
                                                                           : i));
    }
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        indices[i] = (uint8_t)(image->pixels[i] == 0 ? spare : image->pixels[i]);
    }
    png_encode_indexed(
        &(IndexedImage){image->width, image->height, indices, palette, PNG_PALETTE_SIZE}, out);
}

bool swatch_image_save(const SwatchImage *image, const Swatches *swatches, const char *stem,
                       OutputFolder *output, Error *error)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    bool used[SWATCH_COUNT] = {0};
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
        encode_indexed(image, swatches, spare, (uint8_t *)room, &png);
    } else if (room) {
        for (size_t i = 0; i < count; i++) {
            room[i] = swatch_argb(swatches, image->pixels[i]);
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
} Strays;

static void note_stray(Strays *strays, uint32_t argb, int32_t x, int32_t y)
{
    for (size_t i = 0; i < strays->count && i < MAX_NAMED_COLOURS; i++) {
        if (strays->colours[i] == argb) {
            return;
        }
    }
    if (strays->count++ >= MAX_NAMED_COLOURS) {
        writer_printf(&strays->text, ", and more");
        return;
    }
    strays->colours[strays->count - 1] = argb;
    writer_printf(&strays->text, "%s#%06x", strays->count > 1 ? ", " : "", argb & ~ARGB_OPAQUE);
    if (argb < ARGB_OPAQUE) {
        writer_printf(&strays->text, " with alpha %u", argb >> 24);
    }
    writer_printf(&strays->text, " at (%d, %d)", x, y);
}

/* -1 if there is none. `guesses` holds the swatch last found for each hash of a colour. */
static int match_pixel(const Swatches *swatches, uint32_t argb, uint16_t guesses[UINT8_MAX + 1])
{
    if (argb < ARGB_OPAQUE) {
        return argb >> 24 == 0 ? SWATCH_CLEAR : -1;
    }
    uint16_t *guess = &guesses[argb * 0x9E3779B1U >> 24];
    Colour colour = argb & ~ARGB_OPAQUE;
    int swatch = swatches->shown[*guess] == colour ? *guess : find_shown(swatches, colour);
    *guess = swatch < 0 ? 0 : (uint16_t)swatch;
    return swatch;
}

bool swatches_match(const Swatches *swatches, bool draws_index_0, const PngImage *png, Rect area,
                    uint16_t *pixels, Error *error)
{
    uint16_t guesses[UINT8_MAX + 1] = {0};
    Strays strays = {0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width && strays.count <= MAX_NAMED_COLOURS;
             x++) {
            uint32_t argb = png->pixels[y * png->width + x];
            int swatch = match_pixel(swatches, argb, guesses);
            if (swatch < 0 || (swatch == 0 && !draws_index_0)) {
                note_stray(&strays, argb, x, y);
            }
            *pixels++ = (uint16_t)swatch;
        }
    }
    if (strays.count > 0) {
        error_set(error, "not in the palette: %s",
                  strays.text.failed ? "a colour" : (const char *)strays.text.data);
    }
    writer_free(&strays.text);
    return strays.count == 0;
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
