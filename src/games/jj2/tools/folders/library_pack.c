/* library_pack.c: builds an animation library from the files that its list of sets names. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "codecs/palette_map.h"
#include "codecs/sheet_json.h"
#include "codecs/wav.h"
#include "games/jj2/formats/library.h"

#include <stdlib.h>
#include <string.h>

/* Frames and sounds together. A list can name one large file many times over. */
#define MAX_LIBRARY_BYTES (256 * MIB)

typedef struct {
    const char *folder;
    const Warnings *warnings;
    PaletteMap palette_map;
    Arena arena;
    size_t total_bytes;
    Error *error;
} Packer;

/* One animation's files, as read. */
typedef struct {
    Sheet sheet;
    PaletteMap palette_map;
    PngImage png;
    const char *json_path, *png_path;
    Arena arena;
} SheetFiles;

static bool spend(Packer *p, size_t bytes)
{
    p->total_bytes += bytes;
    return p->total_bytes <= MAX_LIBRARY_BYTES ||
           error_fail(p->error, "the frames and sounds come to more than %zu MiB",
                      MAX_LIBRARY_BYTES / MIB);
}

static bool read_spot(const SheetFrame *from, SpotKind kind, Jj2Spot *spot, Error *error)
{
    int32_t x = from->spots[kind].exists ? from->cell_x - from->spots[kind].x : 0;
    int32_t y = from->spots[kind].exists ? from->cell_y - from->spots[kind].y : 0;
    *spot = (Jj2Spot){(int16_t)x, (int16_t)y};
    return (spot->x == x && spot->y == y) ||
           error_fail(error, "a spot lies more than %d pixels from the frame", INT16_MAX);
}

static bool read_mask(Packer *p, const char *text, Jj2Frame *frame)
{
    if (text && text_equal_nocase(text, "none")) {
        return true;
    }
    size_t size = jj2_frame_mask_bytes(frame);
    uint8_t *mask = arena_alloc(&p->arena, size, 1);
    if (!mask) {
        return error_fail(p->error, "out of memory");
    }
    frame->mask = mask;
    if (!text) {
        jj2_frame_make_mask(frame, mask);
        return true;
    }
    if (strlen(text) != 2 * size || strspn(text, "0123456789abcdefABCDEF") != 2 * size) {
        return error_fail(p->error,
                          "\"mask\" must be \"none\" or %zu hexadecimal digits; without it, the "
                          "frame is solid where it is drawn",
                          2 * size);
    }
    for (size_t i = 0; i < size; i++) {
        mask[i] = (uint8_t)strtoul((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    return true;
}

static Rect stored_area(const SheetFrame *frame)
{
    Rect area = frame->place;
    return frame->rotated ? (Rect){area.x, area.y, area.height, area.width} : area;
}

static bool read_frame(Packer *p, const SheetFiles *files, const uint16_t *indices,
                       const SheetFrame *from, Jj2Frame *frame)
{
    Rect area = stored_area(from);
    if (area.x + area.width > files->png.width || area.y + area.height > files->png.height) {
        return error_fail(p->error, "it lies outside the picture, which is %d x %d",
                          files->png.width, files->png.height);
    }
    if (int_max(area.width, area.height) > JJ2_MAX_FRAME_SIDE) {
        return error_fail(p->error, "a side is longer than %d pixels", JJ2_MAX_FRAME_SIDE);
    }
    *frame = (Jj2Frame){(uint16_t)from->place.width, (uint16_t)from->place.height,
                        .translucent = from->translucent};
    size_t size = (size_t)frame->width * frame->height;
    if (!spend(p, sizeof *frame + size)) {
        return false;
    }
    uint8_t *pixels = arena_alloc(&p->arena, size, 1);
    for (int32_t i = 0; pixels && i < (int32_t)size; i++) {
        int32_t x = from->rotated ? frame->height - 1 - i / frame->width : i % frame->width;
        int32_t y = from->rotated ? i % frame->width : i / frame->width;
        pixels[i] = (uint8_t)indices[(area.y + y) * files->png.width + area.x + x];
    }
    frame->pixels = pixels;
    return (pixels || error_fail(p->error, "out of memory")) &&
           read_spot(from, SPOT_HOT, &frame->hot, p->error) &&
           read_spot(from, SPOT_COLD, &frame->cold, p->error) &&
           read_spot(from, SPOT_GUN, &frame->gun, p->error) && read_mask(p, from->mask, frame);
}

/* Clears the frames from `indices`, and warns if anything was drawn outside them. */
static void warn_of_stray_pixels(const Packer *p, const SheetFiles *files, uint16_t *indices)
{
    int32_t width = files->png.width;
    for (size_t i = 0; i < files->sheet.frame_count; i++) {
        Rect area = stored_area(&files->sheet.frames[i]);
        for (int32_t pixel = 0; pixel < area.width * area.height; pixel++) {
            indices[(area.y + pixel / area.width) * width + area.x + pixel % area.width] =
                INDEX_CLEAR;
        }
    }
    for (int32_t i = 0; i < width * files->png.height; i++) {
        if (indices[i] != INDEX_CLEAR) {
            warn_user(p->warnings, "%s: what is drawn at (%d, %d) is in no frame of %s",
                      files->png_path, i % width, i / width, path_name(files->json_path));
            return;
        }
    }
}

static bool read_frames(Packer *p, SheetFiles *files, Jj2Frame *frames)
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, files->json_path);
    /* Aseprite can write the picture's whole path. */
    const char *image = files->sheet.image;
    if (!path_stays_inside(image)) {
        image = path_name(image);
    }
    files->palette_map = p->palette_map;
    if ((files->sheet.palette &&
         !palette_map_load(p->folder, files->sheet.palette, &files->palette_map, p->error)) ||
        !png_load_inside(folder, image, &files->arena, &files->png, &files->png_path, p->error)) {
        return false;
    }
    Rect whole = {0, 0, files->png.width, files->png.height};
    uint16_t *indices = ARENA_NEW(&files->arena, uint16_t, (size_t)(whole.width * whole.height));
    if (!indices) {
        return error_fail(p->error, "%s: out of memory", files->png_path);
    }
    if (!palette_map_match(&files->palette_map, false, &files->png, whole, indices, p->error)) {
        return error_fail_in(p->error, "%s", files->png_path);
    }
    for (size_t i = 0; i < files->sheet.frame_count; i++) {
        if (!read_frame(p, files, indices, &files->sheet.frames[i], &frames[i])) {
            return error_fail_in(p->error, "%s: frame %zu", files->json_path, i);
        }
    }
    warn_of_stray_pixels(p, files, indices);
    return true;
}

static bool read_sheet(Packer *p, json_t *root, SheetFiles *files, Jj2Animation *animation)
{
    if (!sheet_json_read(root, &files->arena, &files->sheet, p->error)) {
        return error_fail_in(p->error, "%s", files->json_path);
    }
    size_t count = files->sheet.frame_count;
    if (count > JJ2_MAX_SET_FRAMES) {
        return error_fail(p->error, "%s: more than %d frames", files->json_path,
                          JJ2_MAX_SET_FRAMES);
    }
    Jj2Frame *frames = ARENA_NEW(&p->arena, Jj2Frame, count);
    *animation = (Jj2Animation){frames, (uint16_t)count, (uint16_t)files->sheet.frames_per_second};
    return (frames || error_fail(p->error, "%s: out of memory", files->json_path)) &&
           (count == 0 || read_frames(p, files, frames));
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
    return file_read_inside(p->folder, name, &p->arena, &file, p->error) &&
           ((spend(p, file.bytes.size) && wav_decode(file.bytes, &p->arena, sample, p->error)) ||
            error_fail_in(p->error, "%s", file.path));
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
    Packer p = {.folder = folder, .warnings = job->warnings, .error = error};
    const char *path = NULL;
    json_t *root = json_load_inside(folder, JJ2_LIBRARY_MANIFEST, &p.arena, &path, error);
    bool ok = root && palette_map_load(folder, PALETTE_MAP_FILE, &p.palette_map, error) &&
              pack(&p, root, path, out);
    json_decref(root);
    arena_free(&p.arena);
    return ok;
}
