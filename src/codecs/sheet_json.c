#include "codecs/sheet_json.h"

#include "base/fix.h"
#include "base/text.h"

#include <math.h>

enum { MS_PER_SECOND = 1000, USUAL_FRAME_MS = 100, MAX_COORDINATE = 1 << 26 };

static const char *const spot_names[SPOT_COUNT] = {"hot", "cold", "gun"};

static int32_t duration_of_rate(int32_t rate)
{
    return rate > 0 ? (MS_PER_SECOND + rate / 2) / rate : USUAL_FRAME_MS;
}

static int32_t rate_of_duration(int32_t ms)
{
    return ms > 0 ? int_max((MS_PER_SECOND + ms / 2) / ms, 1) : 0;
}

static json_t *rect_json(Rect rect)
{
    return json_pack("{si si si si}", "x", rect.x, "y", rect.y, "w", rect.width, "h", rect.height);
}

static json_t *frame_json(const Sheet *sheet, const char *name, size_t index)
{
    const SheetFrame *frame = &sheet->frames[index];
    Rect in_cell = {frame->cell_x, frame->cell_y, frame->place.width, frame->place.height};
    return json_pack("{so so sb sb so s{si si} si so* ss*}", "filename",
                     json_sprintf("%s %u", name, (unsigned)index), "frame", rect_json(frame->place),
                     "rotated", false, "trimmed",
                     in_cell.width != sheet->cell_width || in_cell.height != sheet->cell_height,
                     "spriteSourceSize", rect_json(in_cell), "sourceSize", "w", sheet->cell_width,
                     "h", sheet->cell_height, "duration",
                     duration_of_rate(sheet->frames_per_second), "translucent",
                     frame->translucent ? json_true() : NULL, "mask", frame->mask);
}

/* In Aseprite's slices, a key applies to every frame up to the next key. A key with no area means
 * that those frames have no such spot. */
static json_t *slice_keys(const Sheet *sheet, SpotKind kind)
{
    json_t *keys = json_array();
    SheetSpot last = {0};
    for (size_t i = 0; i < sheet->frame_count; i++) {
        SheetSpot spot = sheet->frames[i].spots[kind];
        if (!spot.exists) {
            spot = (SheetSpot){0};
        }
        if (spot.exists != last.exists || spot.x != last.x || spot.y != last.y) {
            json_array_append_new(
                keys, json_pack("{sI so s{si si}}", "frame", (json_int_t)i, "bounds",
                                rect_json((Rect){spot.x, spot.y, spot.exists, spot.exists}),
                                "pivot", "x", 0, "y", 0));
        }
        last = spot;
    }
    return keys;
}

void sheet_json_write(const Sheet *sheet, const char *name, Writer *out)
{
    json_t *frames = json_array();
    for (size_t i = 0; i < sheet->frame_count; i++) {
        out->failed |= json_array_append_new(frames, frame_json(sheet, name, i)) != 0;
    }
    json_t *slices = json_array();
    for (SpotKind kind = 0; kind < SPOT_COUNT; kind++) {
        json_t *keys = slice_keys(sheet, kind);
        if (json_array_size(keys) > 0) {
            json_array_append_new(slices, json_pack("{ss ss sO}", "name", spot_names[kind], "color",
                                                    "#0000ffff", "keys", keys));
        }
        json_decref(keys);
    }
    json_t *tags = sheet->frame_count == 0
                       ? json_array()
                       : json_pack("[{ss si sI ss}]", "name", name, "from", 0, "to",
                                   (json_int_t)sheet->frame_count - 1, "direction", "forward");
    /* The rate is stated only where whole milliseconds cannot tell it. */
    int32_t rate = sheet->frames_per_second;
    bool is_implied = sheet->frame_count > 0 && rate_of_duration(duration_of_rate(rate)) == rate;
    json_write(json_pack("{so s{ss ss ss* ss s{si si} ss so so so* ss*}}", "frames", frames, "meta",
                         "app", "Warren", "version", "1", "image", sheet->image, "format", "I8",
                         "size", "w", sheet->width, "h", sheet->height, "scale", "1", "frameTags",
                         tags, "slices", slices, "framesPerSecond",
                         is_implied ? NULL : json_integer(rate), "palette", sheet->palette),
               out);
}

/* Members that are absent stay as they were. */
static bool read_rect(const json_t *parent, const char *key, Rect *rect, Error *error)
{
    const json_t *object = json_object_get(parent, key);
    return (json_get_int(object, "x", -MAX_COORDINATE, MAX_COORDINATE, &rect->x, error) &&
            json_get_int(object, "y", -MAX_COORDINATE, MAX_COORDINATE, &rect->y, error) &&
            json_get_int(object, "w", 0, MAX_COORDINATE, &rect->width, error) &&
            json_get_int(object, "h", 0, MAX_COORDINATE, &rect->height, error)) ||
           error_fail_in(error, "\"%s\"", key);
}

/* TexturePacker's pivot is a fraction of the cell. Without one, the hot spot is the middle. */
static int32_t pivot_along(const json_t *frame, const char *axis, int32_t length)
{
    const json_t *value = json_object_get(json_object_get(frame, "pivot"), axis);
    double pixels = (json_is_number(value) ? json_number_value(value) : 0.5) * length;
    return (int32_t)lround(fmax(-MAX_COORDINATE, fmin(pixels, MAX_COORDINATE)));
}

static bool read_frame(const json_t *object, SheetFrame *frame, Error *error)
{
    Rect in_cell = {0};
    frame->place = (Rect){-1, -1, -1, -1};
    if (!read_rect(object, "frame", &frame->place, error) ||
        !read_rect(object, "spriteSourceSize", &in_cell, error)) {
        return false;
    }
    Rect cell = frame->place;
    if (int_min(int_min(cell.x, cell.y), int_min(cell.width, cell.height)) < 0) {
        return error_fail(error, "\"frame\" must give x, y, w and h, none of them negative");
    }
    if (!read_rect(object, "sourceSize", &cell, error) ||
        !json_get_int(object, "duration", 0, INT32_MAX / 2, &frame->duration_ms, error) ||
        !json_get_flag(object, "rotated", &frame->rotated, error) ||
        !json_get_flag(object, "translucent", &frame->translucent, error)) {
        return false;
    }
    frame->cell_x = in_cell.x;
    frame->cell_y = in_cell.y;
    frame->cell_width = cell.width;
    frame->cell_height = cell.height;
    frame->mask = NULL;
    if (json_object_get(object, "mask")) {
        /* A mask that is not text must be refused later, as a wrong text is. */
        frame->mask = json_get_text(object, "mask", "?");
    }
    frame->spots[SPOT_HOT] = (SheetSpot){true, pivot_along(object, "x", cell.width),
                                         pivot_along(object, "y", cell.height)};
    return true;
}

static bool read_slice(const json_t *keys, SpotKind kind, Sheet *sheet, Error *error)
{
    int32_t end = (int32_t)sheet->frame_count;
    for (size_t i = json_array_size(keys); i-- > 0;) {
        const json_t *key = json_array_get(keys, i);
        int32_t first = 0;
        Rect bounds = {0};
        Rect pivot = {0};
        if (!json_get_int(key, "frame", 0, INT32_MAX, &first, error) ||
            !read_rect(key, "bounds", &bounds, error) || !read_rect(key, "pivot", &pivot, error)) {
            return error_fail_in(error, "slice \"%s\"", spot_names[kind]);
        }
        for (; end > first; end--) {
            sheet->frames[end - 1].spots[kind] = (SheetSpot){
                bounds.width > 0 && bounds.height > 0, bounds.x + pivot.x, bounds.y + pivot.y};
        }
    }
    return true;
}

static bool read_rate(const json_t *meta, Sheet *sheet, Error *error)
{
    for (size_t i = 0; i < sheet->frame_count; i++) {
        int32_t ms = sheet->frames[i].duration_ms;
        if (ms > 0 && (sheet->briefest_ms == 0 || ms < sheet->briefest_ms)) {
            sheet->briefest_ms = ms;
        }
    }
    int32_t implied =
        rate_of_duration(sheet->briefest_ms > 0 ? sheet->briefest_ms : USUAL_FRAME_MS);
    int32_t stated = implied;
    if (!json_get_int(meta, "framesPerSecond", 0, UINT16_MAX, &stated, error)) {
        return false;
    }
    sheet->has_stale_rate = stated != implied && sheet->briefest_ms > 0 &&
                            duration_of_rate(stated) != sheet->briefest_ms;
    sheet->frames_per_second = sheet->has_stale_rate ? implied : stated;
    return true;
}

static bool read_meta(const json_t *meta, Sheet *sheet, Error *error)
{
    const json_t *slices = json_object_get(meta, "slices");
    for (size_t i = 0; i < json_array_size(slices); i++) {
        const json_t *slice = json_array_get(slices, i);
        for (SpotKind kind = 0; kind < SPOT_COUNT; kind++) {
            if (text_equal_nocase(json_get_text(slice, "name", ""), spot_names[kind]) &&
                !read_slice(json_object_get(slice, "keys"), kind, sheet, error)) {
                return false;
            }
        }
    }
    Rect size = {0};
    if (!read_rect(meta, "size", &size, error)) {
        return false;
    }
    sheet->width = size.width;
    sheet->height = size.height;
    sheet->image = json_get_text(meta, "image", NULL);
    sheet->palette = json_get_text(meta, "palette", NULL);
    return read_rate(meta, sheet, error) && (sheet->image || sheet->frame_count == 0 ||
                                             error_fail(error, "\"meta\" must name the \"image\""));
}

bool sheet_json_read(json_t *root, Arena *arena, Sheet *sheet, Error *error)
{
    json_t *frames = json_object_get(root, "frames");
    if (!json_is_array(frames) && !json_is_object(frames)) {
        return error_fail(error, "not a sprite sheet: it has no \"frames\"");
    }
    *sheet = (Sheet){.frame_count = json_array_size(frames) + json_object_size(frames)};
    sheet->frames = ARENA_NEW(arena, SheetFrame, sheet->frame_count);
    if (!sheet->frames) {
        return error_fail(error, "out of memory");
    }
    void *member = json_object_iter(frames);
    for (size_t i = 0; i < sheet->frame_count; i++) {
        const json_t *frame = member ? json_object_iter_value(member) : json_array_get(frames, i);
        member = json_object_iter_next(frames, member);
        if (!read_frame(frame, &sheet->frames[i], error)) {
            return error_fail_in(error, "frame %zu", i);
        }
    }
    return read_meta(json_object_get(root, "meta"), sheet, error);
}
