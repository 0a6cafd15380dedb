#include "codecs/palette_map.h"

#include "base/fix.h"

#include <stdlib.h>
#include <string.h>

/* No one paints with this clear colour by chance, as they might with magenta. */
enum { CLEAR_COLOUR = 0x5703C9, MAX_NAMED_COLOURS = 8 };
/* Tilesets for the original's editor are painted on this. */
enum { JCS_CLEAR_COLOUR = 0x5700CB };

int palette_map_find(const PaletteMap *map, Colour colour)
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
        if (palette_map_find(map, near) < 0) {
            return near;
        }
    }
}

/* Gives the used entries, or the unused ones, their own colours where those are still free. */
static void claim_own_colours(PaletteMap *map, const bool *used, bool wanted)
{
    for (size_t i = 0; i < PNG_PALETTE_SIZE; i++) {
        bool is_used = used ? used[i] : i > 0;
        if (is_used == wanted && map->shown[i] == PALETTE_UNCHOSEN &&
            palette_map_find(map, map->palette[i]) < 0) {
            map->shown[i] = map->palette[i];
        }
    }
}

static void choose_stand_in(PaletteMap *map, size_t index)
{
    if (map->shown[index] == PALETTE_UNCHOSEN) {
        Colour own = index == INDEX_CLEAR ? CLEAR_COLOUR : map->palette[index];
        map->shown[index] = free_colour_near(map, own);
    }
}

/* Entries that are in use choose first, so they get their own colours or the nearest free ones. */
void palette_map_complete(PaletteMap *map, const bool *used)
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

void palette_map_forget(PaletteMap *map)
{
    for (size_t i = 0; i < INDEX_COUNT; i++) {
        map->shown[i] = PALETTE_UNCHOSEN;
    }
}

void palette_map_init(PaletteMap *map, const Colour *palette, const bool *used)
{
    memcpy(map->palette, palette, sizeof map->palette);
    palette_map_forget(map);
    palette_map_complete(map, used);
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

bool colour_means_clear(Colour colour)
{
    return (colour & ~ARGB_OPAQUE) == CLEAR_COLOUR || (colour & ~ARGB_OPAQUE) == JCS_CLEAR_COLOUR;
}

bool png_has_game_palette(const PngImage *png)
{
    return png->palette_size == PNG_PALETTE_SIZE && colour_means_clear(png->palette[0]);
}

/* The eye tells greens apart best, and blues least. */
static int32_t colour_distance(Colour a, Colour b)
{
    int32_t red = (int32_t)(a >> 16 & 0xFF) - (int32_t)(b >> 16 & 0xFF);
    int32_t green = (int32_t)(a >> 8 & 0xFF) - (int32_t)(b >> 8 & 0xFF);
    int32_t blue = (int32_t)(a & 0xFF) - (int32_t)(b & 0xFF);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

static int nearest_index(const PaletteMap *map, Colour colour, const MatchRule *rule)
{
    int best = -1;
    int32_t least = INT32_MAX;
    for (int i = rule->first_near; i < rule->first_near + rule->near_count; i++) {
        int32_t distance = colour_distance(map->palette[i], colour);
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

/* -1 if there is none. */
static int match_pixel(const PaletteMap *map, uint32_t argb, const MatchRule *rule)
{
    uint32_t alpha = argb >> 24;
    if (alpha == 0 || (rule->near_count > 0 && alpha <= UINT8_MAX / 2)) {
        return INDEX_CLEAR;
    }
    if (alpha < UINT8_MAX && rule->near_count == 0) {
        return -1;
    }
    Colour colour = argb & ~ARGB_OPAQUE;
    int index = palette_map_find(map, colour);
    if (index > 0 || (index == 0 && rule->draws_index_0)) {
        return index;
    }
    return colour_means_clear(colour) ? INDEX_CLEAR : nearest_index(map, colour, rule);
}

bool palette_map_match(const PaletteMap *map, const MatchRule *rule, const PngImage *png, Rect area,
                       uint16_t *pixels, Error *error)
{
    /* The last answer for each hash of a colour. Zeroed, it is right for a clear pixel. */
    struct {
        uint32_t argb;
        int from_clear;
    } known[UINT8_MAX + 1] = {0};
    UnknownColours unknown = {0};
    bool is_trusted = rule->trusts_indices && png_has_game_palette(png);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width && unknown.count <= MAX_NAMED_COLOURS;
             x++) {
            uint32_t argb = png->pixels[y * png->width + x];
            if (is_trusted) {
                uint8_t own = png->indices[y * png->width + x];
                *pixels++ = own == 0 || argb >> 24 == 0 ? INDEX_CLEAR : own;
                continue;
            }
            size_t slot = argb * 0x9E3779B1U >> 24;
            if (known[slot].argb != argb) {
                known[slot].argb = argb;
                known[slot].from_clear = match_pixel(map, argb, rule) - INDEX_CLEAR;
            }
            int index = known[slot].from_clear + INDEX_CLEAR;
            if (index < 0) {
                note_unknown(&unknown, argb, x, y);
            }
            *pixels++ = (uint16_t)index;
        }
    }
    if (unknown.count > 0) {
        error_set(error, "not in the palette: %s; --match-colours takes the nearest that are",
                  unknown.text.failed ? "a colour" : (const char *)unknown.text.data);
    }
    writer_free(&unknown.text);
    return unknown.count == 0;
}

bool mapped_image_of_png(const PngImage *png, const PaletteMap *map, const MatchRule *rule,
                         Arena *arena, MappedImage *image, Error *error)
{
    return mapped_image_new(png->width, png->height, arena, image, error) &&
           palette_map_match(map, rule, png, (Rect){0, 0, png->width, png->height}, image->pixels,
                             error);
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
