#include "games/jj2/sprites/mod.h"

#include "base/text.h"
#include "codecs/wav.h"
#include "games/jj2/sprites/item_names.h"
#include "games/jj2/sprites/sheet.h"

#include <string.h>

enum { FILE_NAME_BYTES = JJ2_ITEM_NAME_BYTES + sizeof ".json" };

/* One sprite's files, as read. */
typedef struct {
    char picture_name[FILE_NAME_BYTES], sheet_name[FILE_NAME_BYTES];
    FoundFile picture, sheet; /* The sheet's path is NULL if there is none. */
    Arena arena;
} SpriteFiles;

static const FileEntry *find_item(const FileSet *files, Jj2Item item, const char *ending,
                                  char name[FILE_NAME_BYTES])
{
    if (!file_set_may_have_mods(files)) {
        return NULL;
    }
    char stem[JJ2_ITEM_NAME_BYTES];
    jj2_item_name(item, stem);
    text_format(name, FILE_NAME_BYTES, "%s%s", stem, ending);
    return file_set_find_in_mods(files, name);
}

/* A picture saved as it was extracted has the game's own indices. Any other has only colours, which
 * are looked for in the level's palette. */
static bool read_picture(const Jj2LibraryReader *reader, SpriteFiles *files, MappedImage *image,
                         Error *error)
{
    PngImage png;
    PaletteMap map = {0};
    if (!png_decode(files->picture.bytes, &files->arena, &png, error)) {
        return false;
    }
    if (!png_has_game_palette(&png)) {
        if (!reader->palette) {
            return error_fail(error, "it must keep the indexed colours that it was extracted with");
        }
        palette_map_init(&map, reader->palette, NULL);
    }
    MatchRule rule = JJ2_NEAR_SPRITE_COLOUR;
    rule.trusts_indices = true;
    return mapped_image_of_png(&png, &map, &rule, &files->arena, image, error);
}

/* With no sheet, the frames lie as `extract` lays out the library's. */
static bool borrow_layout(const Jj2Animation *original, const MappedImage *image,
                          SpriteFiles *files, Sheet *sheet, Error *error)
{
    MappedImage unused;
    if (original && !jj2_sheet_lay_out(original, &files->arena, sheet, &unused, error)) {
        return false;
    }
    if (!original || sheet->width != image->width || sheet->height != image->height) {
        return error_fail(error,
                          "it is not laid out as this level's own, so it needs its sheet, %s",
                          files->sheet_name);
    }
    sheet->frames_per_second = original->frames_per_second;
    return true;
}

static bool cut_sprite(const Jj2LibraryReader *reader, const Jj2Animation *original,
                       SpriteFiles *files, Jj2Animation *animation, Error *error)
{
    size_t spent_bytes = 0;
    Sheet sheet = {0};
    Jj2SheetCut cut = {.sheet = &sheet,
                       .sheet_path = files->sheet.path ? files->sheet.path : files->picture.path,
                       .image_path = files->picture.path,
                       .warnings = reader->warnings,
                       .spent_bytes = &spent_bytes,
                       .arena = reader->arena};
    if (!read_picture(reader, files, &cut.image, error)) {
        return error_fail_in(error, "%s", files->picture.path);
    }
    json_t *root = files->sheet.path ? json_parse_file(&files->sheet, error) : NULL;
    if (files->sheet.path && !root) {
        return false;
    }
    bool ok = (root ? sheet_json_read(root, &files->arena, &sheet, error)
                    : borrow_layout(original, &cut.image, files, &sheet, error)) &&
              (sheet.frame_count > 0 || error_fail(error, "it has no frames")) &&
              jj2_sheet_cut(&cut, animation, error);
    json_decref(root);
    return ok || error_fail_in(error, "%s", cut.sheet_path);
}

static bool lie_together(const FileEntry *picture, const FileEntry *sheet)
{
    return picture->place == sheet->place || (picture->recorded > 0 && sheet->recorded > 0);
}

/* NULL if no mod has it. The caller frees the arena of `files`. */
static const Jj2Animation *read_sprite(const Jj2LibraryReader *reader, Jj2Sprite sprite,
                                       const Jj2Animation *original, SpriteFiles *files)
{
    const FileSet *set = reader->files;
    Jj2Item item = {.sprite = sprite};
    const FileEntry *picture = find_item(set, item, ".png", files->picture_name);
    if (!picture) {
        return NULL;
    }
    const FileEntry *sheet = find_item(set, item, ".json", files->sheet_name);
    Jj2Animation *animation = ARENA_NEW(reader->arena, Jj2Animation, 1);
    Error error = {"out of memory"};
    if (!animation || !file_set_read_entry(set, picture, &files->arena, &files->picture, &error) ||
        (sheet && lie_together(picture, sheet) &&
         !file_set_read_entry(set, sheet, &files->arena, &files->sheet, &error)) ||
        !cut_sprite(reader, original, files, animation, &error)) {
        warn_user(reader->warnings, "%s; using the game's own sprite instead", error.message);
        return NULL;
    }
    if (original && animation->frames_per_second != original->frames_per_second) {
        warn_user(reader->warnings,
                  "%s: the game's rules set the pace of its frames; only scripts see the new rate",
                  files->sheet.path);
    }
    return animation;
}

const Jj2Animation *jj2_mod_animation(const Jj2LibraryReader *reader, Jj2Sprite sprite,
                                      const Jj2Animation *original)
{
    SpriteFiles files = {0};
    const Jj2Animation *animation = read_sprite(reader, sprite, original, &files);
    arena_free(&files.arena);
    return animation ? animation : original;
}

static bool spots_match(Jj2Spot a, Jj2Spot b)
{
    return a.x == b.x && a.y == b.y;
}

static bool frames_match(const Jj2Frame *a, const Jj2Frame *b)
{
    if (a->width != b->width || a->height != b->height || !spots_match(a->hot, b->hot) ||
        !spots_match(a->cold, b->cold) || !spots_match(a->gun, b->gun)) {
        return false;
    }
    if (!a->mask || !b->mask) {
        return a->mask == b->mask;
    }
    return memcmp(a->mask, b->mask, jj2_frame_mask_bytes(a)) == 0;
}

static bool shapes_match(const Jj2Animation *changed, const Jj2Animation *original)
{
    bool match = original && changed->frame_count == original->frame_count;
    for (size_t i = 0; match && i < changed->frame_count; i++) {
        match = frames_match(&changed->frames[i], &original->frames[i]);
    }
    return match;
}

static bool may_change_play(const Jj2LibraryReader *reader, const Jj2LibrarySource *library,
                            const SpriteFiles *files)
{
    if (!file_set_may_change_play(reader->files, files->picture_name)) {
        return false;
    }
    if (!file_set_overrides(reader->files, files->picture_name, path_name(library->path))) {
        warn_user(reader->warnings, "%s changes play, so it is left out; allow it with --mod",
                  files->picture.path);
        return false;
    }
    return true;
}

const Jj2Animation *jj2_mod_animation_for_play(const Jj2LibraryReader *reader,
                                               const Jj2LibrarySource *library, Jj2Sprite sprite,
                                               const Jj2Animation *original, Jj2SpriteUse use)
{
    SpriteFiles files = {0};
    const Jj2Animation *changed = read_sprite(reader, sprite, original, &files);
    bool is_taken = changed && (use == JJ2_SEES_PIXELS || !shapes_match(changed, original)) &&
                    may_change_play(reader, library, &files);
    if (is_taken && reader->depends_on) {
        reader->depends_on(reader->context, files.picture_name, files.picture.bytes);
        if (files.sheet.path) {
            reader->depends_on(reader->context, files.sheet_name, files.sheet.bytes);
        }
    }
    arena_free(&files.arena);
    return is_taken ? changed : original;
}

const Sample *jj2_mod_sample(const Jj2LibraryReader *reader, Jj2Sound sound, const Sample *original)
{
    char name[FILE_NAME_BYTES];
    Jj2Item item = {.is_sound = true, .sound = sound};
    const FileEntry *entry = find_item(reader->files, item, ".wav", name);
    if (!entry) {
        return original;
    }
    Arena scratch = {0};
    FoundFile file;
    Sample *sample = ARENA_NEW(reader->arena, Sample, 1);
    Error error = {"out of memory"};
    bool ok = sample && file_set_read_entry(reader->files, entry, &scratch, &file, &error) &&
              (wav_decode(file.bytes, reader->arena, sample, &error) ||
               error_fail_in(&error, "%s", file.path));
    arena_free(&scratch);
    if (!ok) {
        warn_user(reader->warnings, "%s; using the game's own sound instead", error.message);
        return original;
    }
    /* A sound of no length takes the game's away. */
    return sample->length > 0 ? sample : NULL;
}

static bool is_item_name(const char *name)
{
    char stem[JJ2_ITEM_NAME_BYTES];
    text_format(stem, sizeof stem, "%.*s", (int)(strlen(name) - strlen(".png")), name);
    return jj2_item_exists(stem, text_ends_with_nocase(name, ".wav"));
}

static void check_place(const Place *place, const Warnings *warnings)
{
    const char *first = NULL;
    for (size_t i = 0; i < place->entries.count; i++) {
        const char *name = path_name(place->entries.names[i]);
        /* A script may bring pictures and sounds of any name, and a map has its pictures. */
        static const char *const owners[] = {".j2as", ".mut", ".tmx", ".tmj"};
        for (size_t k = 0; k < COUNT_OF(owners); k++) {
            if (text_ends_with_nocase(name, owners[k])) {
                return;
            }
        }
        bool is_art = text_ends_with_nocase(name, ".png") || text_ends_with_nocase(name, ".wav");
        if (!first && is_art && !is_item_name(name)) {
            first = name;
        }
    }
    if (first) {
        warn_user(warnings,
                  "%s: %s replaces nothing, as no sprite or sound has its name; 'warren extract' "
                  "gives the names",
                  place->path, first);
    }
}

void jj2_mod_check_names(const Jj2LibraryReader *reader)
{
    for (size_t i = 0; i < reader->files->place_count; i++) {
        if (reader->files->places[i].role == ROLE_MOD) {
            check_place(&reader->files->places[i], reader->warnings);
        }
    }
}
