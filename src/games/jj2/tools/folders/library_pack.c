/* library_pack.c: builds an animation library from the files that its list of sets names. */
#include "games/jj2/tools/folders/folders.h"

#include "base/fix.h"
#include "codecs/palette_files.h"
#include "codecs/wav.h"
#include "games/jj2/sprites/sheet.h"

typedef struct {
    const char *folder;
    const Warnings *warnings;
    PaletteMap palette_map;
    bool matches_colours;
    Arena arena;
    size_t total_bytes;
    Error *error;
} Packer;

/* One animation's files, as read. */
typedef struct {
    Sheet sheet;
    const char *json_path;
    Arena arena;
} SheetFiles;

static bool read_picture(Packer *p, SheetFiles *files, Jj2SheetCut *cut)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, files->json_path);
    /* Aseprite can write the picture's whole path. */
    const char *image = files->sheet.image;
    if (!path_stays_inside(image)) {
        image = path_name(image);
    }
    PaletteMap palette_map = p->palette_map;
    PngImage png;
    if ((files->sheet.palette &&
         !palette_map_load(p->folder, files->sheet.palette, &palette_map, p->error)) ||
        !png_load_inside(folder, image, &files->arena, &png, &cut->image_path, p->error)) {
        return false;
    }
    MatchRule rule = {0};
    if (p->matches_colours) {
        rule = files->sheet.palette ? (MatchRule){false, 1, JJ2_PALETTE_SIZE - 1}
                                    : JJ2_NEAR_SPRITE_COLOUR;
    }
    return mapped_image_of_png(&png, &palette_map, &rule, &files->arena, &cut->image, p->error) ||
           error_fail_in(p->error, "%s", cut->image_path);
}

static bool read_sheet(Packer *p, json_t *root, SheetFiles *files, Jj2Animation *animation)
{
    if (!sheet_json_read(root, &files->arena, &files->sheet, p->error)) {
        return error_fail_in(p->error, "%s", files->json_path);
    }
    Jj2SheetCut cut = {.sheet = &files->sheet,
                       .sheet_path = files->json_path,
                       .warnings = p->warnings,
                       .spent_bytes = &p->total_bytes,
                       .arena = &p->arena};
    return (files->sheet.frame_count == 0 || read_picture(p, files, &cut)) &&
           (jj2_sheet_cut(&cut, animation, p->error) ||
            error_fail_in(p->error, "%s", files->json_path));
}

static bool read_animation(Packer *p, const char *name, Jj2Animation *animation)
{
    SheetFiles files = {0};
    json_t *root = json_load_inside(p->folder, name, &files.arena, &files.json_path, p->error);
    bool ok = root && read_sheet(p, root, &files, animation);
    json_decref(root);
    arena_free(&files.arena);
    return ok;
}

static bool read_sound(Packer *p, const char *name, Sample *sample)
{
    FoundFile file;
    if (!file_read_inside(p->folder, name, &p->arena, &file, p->error)) {
        return false;
    }
    p->total_bytes += file.bytes.size;
    if (p->total_bytes > JJ2_SHEETS_MAX_BYTES) {
        return error_fail(p->error, "%s: the frames and sounds come to more than %zu MiB",
                          file.path, JJ2_SHEETS_MAX_BYTES / MIB);
    }
    return wav_decode(file.bytes, &p->arena, sample, p->error) ||
           error_fail_in(p->error, "%s", file.path);
}

static bool is_list_of_names(const json_t *list)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!json_is_string(json_array_get(list, i))) {
            return false;
        }
    }
    return !list || (json_is_array(list) && json_array_size(list) <= JJ2_MAX_SET_ITEMS);
}

/* Checks an entry of the list, and marks its slot. Without a "slot", it follows the one before. */
static bool claim_slot(const json_t *entry, Jj2Set *sets, int32_t *slot, Error *error)
{
    int32_t first_sound = 0;
    ++*slot;
    if (!json_is_object(entry) || !is_list_of_names(json_object_get(entry, "animations")) ||
        !is_list_of_names(json_object_get(entry, "sounds"))) {
        return error_fail(error,
                          "a set's \"animations\" and \"sounds\" must each list at most %d files",
                          JJ2_MAX_SET_ITEMS);
    }
    if (!json_get_int(entry, "slot", 0, JJ2_MAX_SETS - 1, slot, error) ||
        !json_get_int(entry, "firstSound", 0, INT32_MAX, &first_sound, error)) {
        return false;
    }
    if (*slot >= JJ2_MAX_SETS || sets[*slot].present) {
        return error_fail(error, "slot %d is given twice, or is past the last", *slot);
    }
    sets[*slot] = (Jj2Set){.present = true, .first_sample_number = (uint32_t)first_sound};
    return true;
}

static bool read_set(Packer *p, const json_t *entry, Jj2Set *set)
{
    const json_t *sheets = json_object_get(entry, "animations");
    const json_t *sounds = json_object_get(entry, "sounds");
    Jj2Animation *animations = ARENA_NEW(&p->arena, Jj2Animation, json_array_size(sheets));
    Sample *samples = ARENA_NEW(&p->arena, Sample, json_array_size(sounds));
    set->animations = animations;
    set->animation_count = json_array_size(sheets);
    set->samples = samples;
    set->sample_count = json_array_size(sounds);
    bool ok = (animations && samples) || error_fail(p->error, "%s: out of memory", p->folder);
    for (size_t i = 0; ok && i < set->animation_count; i++) {
        ok = read_animation(p, json_string_value(json_array_get(sheets, i)), &animations[i]);
    }
    for (size_t i = 0; ok && i < set->sample_count; i++) {
        ok = read_sound(p, json_string_value(json_array_get(sounds, i)), &samples[i]);
    }
    return ok;
}

static bool pack(Packer *p, const json_t *root, const char *path, Writer *out)
{
    const json_t *list = json_object_get(root, "sets");
    Jj2Set *sets = ARENA_NEW(&p->arena, Jj2Set, JJ2_MAX_SETS);
    int32_t slot_count = 0;
    if (!sets || !json_is_array(list)) {
        return error_fail(p->error, "%s: %s", path,
                          sets ? "it has no list of \"sets\"" : "out of memory");
    }
    if (!json_get_int(root, "slots", 0, JJ2_MAX_SETS, &slot_count, p->error)) {
        return error_fail_in(p->error, "%s", path);
    }
    int32_t slot = -1;
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!claim_slot(json_array_get(list, i), sets, &slot, p->error)) {
            return error_fail_in(p->error, "%s", path);
        }
        if (!read_set(p, json_array_get(list, i), &sets[slot])) {
            return false;
        }
        slot_count = int_max(slot_count, slot + 1);
    }
    return jj2_library_write(sets, (size_t)slot_count, out, p->error) ||
           error_fail_in(p->error, "%s", path);
}

bool jj2_pack_library(const PackJob *job, Writer *out, Error *error)
{
    const char *folder = job->input;
    if (job->palette) {
        return error_fail(
            error, "%s: sprites have no palette of their own, so --palette does not apply", folder);
    }
    Packer p = {.folder = folder,
                .warnings = job->warnings,
                .matches_colours = job->matches_colours,
                .error = error};
    const char *path = NULL;
    json_t *root = json_load_inside(folder, JJ2_LIBRARY_MANIFEST, &p.arena, &path, error);
    bool ok = root && palette_map_load(folder, PALETTE_MAP_FILE, &p.palette_map, error) &&
              pack(&p, root, path, out);
    json_decref(root);
    arena_free(&p.arena);
    return ok;
}
