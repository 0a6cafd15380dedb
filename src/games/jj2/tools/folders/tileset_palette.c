#include "games/jj2/tools/folders/tileset_palette.h"

#include "base/text.h"
#include "codecs/quantise.h"
#include "games/jj2/formats/tileset.h"
#include "games/jj2/sprites/sheet.h"
#include "games/jj2/tools/folders/sprite_palette.h"

/* The entries before these colour the sprites, and the original leaves the last ten to Windows. */
enum { FIRST_FREE = JJ2_SPRITE_COLOURS_END, FREE_COUNT = 150 };

/* Its colours go into the free entries, in front of any that the sprites have too. */
static void join_to_sprite_colours(const PackJob *job, const ColourList *list, PaletteMap *map)
{
    Colour palette[JJ2_PALETTE_SIZE];
    bool used[JJ2_PALETTE_SIZE] = {0};
    jj2_sprite_palette(job->files, job->name, palette);
    for (size_t i = 0; i < list->count; i++) {
        palette[FIRST_FREE + i] = list->colours[i];
        used[FIRST_FREE + i] = true;
    }
    palette_map_init(map, palette, used);
}

static bool read_named_palette(const char *path, ColourList *list, Error *error)
{
    Arena arena = {0};
    FoundFile file = {.path = path};
    Jj2Tileset tileset;
    bool ok = file_read(path, FILE_MAX_BYTES, &arena, &file.bytes, error);
    if (ok && text_ends_with_nocase(path, ".j2t")) {
        ok = jj2_tileset_read(file.bytes, &arena, &tileset, error) ||
             error_fail_in(error, "%s", path);
        for (list->count = 0; ok && list->count < JJ2_PALETTE_SIZE; list->count++) {
            list->colours[list->count] = tileset.palette[list->count];
        }
    } else if (ok) {
        ok = palette_read(&file, list, error);
    }
    arena_free(&arena);
    return ok;
}

/* A whole palette is laid out for the game. Its first entry is clear, whatever its colour. */
static void take_whole(ColourList *list, PaletteMap *map)
{
    list->colours[0] = 0;
    palette_map_init(map, list->colours, NULL);
}

static bool take_named_palette(const PackJob *job, PaletteMap *map, MatchRule *rule, Error *error)
{
    ColourList list;
    if (!read_named_palette(job->palette, &list, error)) {
        return false;
    }
    if (list.count == JJ2_PALETTE_SIZE) {
        take_whole(&list, map);
        *rule = (MatchRule){true, 1, JJ2_PALETTE_SIZE - 1};
    } else if (list.count <= FREE_COUNT) {
        join_to_sprite_colours(job, &list, map);
        *rule = (MatchRule){true, FIRST_FREE, (int)list.count};
    } else {
        return error_fail(error, "%s: it has %zu colours, but must have at most %d, or all %d",
                          job->palette, list.count, FREE_COUNT, JJ2_PALETTE_SIZE);
    }
    if (!job->matches_colours) {
        rule->near_count = 0;
    }
    return true;
}

static void warn_of_partial_alpha(const PackJob *job, const PngImage *picture, const char *path)
{
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        if (picture->pixels[i] >> 24 != 0 && picture->pixels[i] < ARGB_OPAQUE) {
            warn_user(job->warnings,
                      "%s: pixels that are partly clear, as at (%d, %d), become clear or opaque",
                      path, i % picture->width, i / picture->width);
            return;
        }
    }
}

bool jj2_choose_tileset_palette(const PackJob *job, const PngImage *picture, const char *path,
                                PaletteMap *map, MatchRule *rule, Error *error)
{
    if (job->palette) {
        return take_named_palette(job, map, rule, error);
    }
    ColourList list = {.count = picture->palette_size};
    if (png_has_game_palette(picture)) {
        for (size_t i = 0; i < list.count; i++) {
            list.colours[i] = picture->palette[i] & ~ARGB_OPAQUE;
        }
        take_whole(&list, map);
        *rule = (MatchRule){true, 1, JJ2_PALETTE_SIZE - 1, .trusts_indices = true};
        return true;
    }
    size_t distinct = 0;
    if (!quantise(picture, FREE_COUNT, &list, &distinct)) {
        return error_fail(error, "%s: out of memory", path);
    }
    if (distinct > list.count) {
        warn_user(job->warnings,
                  "%s: its %zu colours are brought down to the %d that a tileset has", path,
                  distinct, FREE_COUNT);
    }
    warn_of_partial_alpha(job, picture, path);
    join_to_sprite_colours(job, &list, map);
    *rule = (MatchRule){true, FIRST_FREE, int_max((int32_t)list.count, 1)};
    return true;
}
