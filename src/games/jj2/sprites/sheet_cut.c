/* sheet_cut.c: from a sheet to an animation. */
#include "base/text.h"
#include "games/jj2/sprites/sheet.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Jj2SheetCut *cut;
    /* For each pixel of the picture, how many frames have it: 0, 1, or 2 for more. */
    uint8_t *claims;
    bool has_grown;
    Error *error;
} Cutter;

static bool read_spot(const SheetFrame *from, SpotKind kind, Jj2Spot *spot, Error *error)
{
    int32_t x = from->spots[kind].exists ? from->cell_x - from->spots[kind].x : 0;
    int32_t y = from->spots[kind].exists ? from->cell_y - from->spots[kind].y : 0;
    *spot = (Jj2Spot){(int16_t)x, (int16_t)y};
    return (spot->x == x && spot->y == y) ||
           error_fail(error, "a spot lies more than %d pixels from the frame", INT16_MAX);
}

static Rect stored_area(const SheetFrame *frame)
{
    Rect area = frame->place;
    return frame->rotated ? (Rect){area.x, area.y, area.height, area.width} : area;
}

static bool holds(Rect outer, Rect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

static Rect joined(Rect a, Rect b)
{
    int32_t left = int_min(a.x, b.x);
    int32_t top = int_min(a.y, b.y);
    return (Rect){left, top, int_max(a.x + a.width, b.x + b.width) - left,
                  int_max(a.y + a.height, b.y + b.height) - top};
}

static bool spend(const Cutter *c, uint64_t bytes)
{
    if (bytes > JJ2_SHEETS_MAX_BYTES - *c->cut->spent_bytes) {
        return error_fail(c->error, "the frames come to more than %zu MiB",
                          JJ2_SHEETS_MAX_BYTES / MIB);
    }
    *c->cut->spent_bytes += (size_t)bytes;
    return true;
}

static void claim(const Cutter *c, Rect area)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        memset(&c->claims[y * c->cut->image.width + area.x], 1, (size_t)area.width);
    }
}

static bool claim_frame(const Cutter *c, const SheetFrame *frame)
{
    const MappedImage *image = &c->cut->image;
    Rect area = stored_area(frame);
    if (!holds((Rect){0, 0, image->width, image->height}, area)) {
        return error_fail(c->error, "it lies outside the picture, which is %d x %d", image->width,
                          image->height);
    }
    if (!spend(c, sizeof(Jj2Frame) + (uint64_t)area.width * (uint64_t)area.height)) {
        return false;
    }
    claim(c, area);
    return true;
}

static Rect cell_of(const SheetFrame *frame)
{
    return (Rect){frame->place.x - frame->cell_x, frame->place.y - frame->cell_y, frame->cell_width,
                  frame->cell_height};
}

/* Whether the picture has each frame's whole cell. A packed sheet has only the frames. */
static bool has_whole_cells(const Jj2SheetCut *cut)
{
    int64_t room = (int64_t)cut->image.width * cut->image.height;
    for (size_t i = 0; i < cut->sheet->frame_count; i++) {
        const SheetFrame *frame = &cut->sheet->frames[i];
        Rect cell = cell_of(frame);
        room -= (int64_t)cell.width * cell.height;
        if (frame->rotated || room < 0 || !holds(cell, frame->place) ||
            !holds((Rect){0, 0, cut->image.width, cut->image.height}, cell)) {
            return false;
        }
    }
    return true;
}

/* The frame's place, with whatever else is drawn in its cell and belongs to no other frame. */
static Rect grown_place(const Cutter *c, const SheetFrame *frame)
{
    const MappedImage *image = &c->cut->image;
    Rect cell = cell_of(frame);
    Rect place = frame->place;
    for (int32_t y = cell.y; y < cell.y + cell.height; y++) {
        for (int32_t x = cell.x; x < cell.x + cell.width; x++) {
            int32_t at = y * image->width + x;
            if (image->pixels[at] != INDEX_CLEAR && !c->claims[at]) {
                place = joined(place, (Rect){x, y, 1, 1});
            }
        }
    }
    return place;
}

/* `stated` is the part of the frame that the sheet's mask is for. The rest is solid where drawn. */
static bool read_mask(const Cutter *c, const char *text, Rect stated, Jj2Frame *frame)
{
    if (text && text_equal_nocase(text, "none")) {
        return true;
    }
    uint8_t *mask = arena_alloc(c->cut->arena, jj2_frame_mask_bytes(frame), 1);
    if (!mask) {
        return error_fail(c->error, "out of memory");
    }
    frame->mask = mask;
    jj2_frame_make_mask(frame, mask);
    if (!text) {
        return true;
    }
    size_t bits = (size_t)stated.width * (size_t)stated.height;
    size_t digits = (bits + 7) / 8 * 2;
    if (strlen(text) != digits || strspn(text, "0123456789abcdefABCDEF") != digits) {
        return error_fail(c->error,
                          "\"mask\" must be \"none\" or %zu hexadecimal digits; without it, the "
                          "frame is solid where it is drawn",
                          digits);
    }
    /* Some of the game's masks have bits set past their last pixel, which a round trip keeps. */
    bool is_whole = stated.width == frame->width && stated.height == frame->height;
    for (size_t bit = 0; bit < (is_whole ? 4 * digits : bits); bit++) {
        unsigned long byte =
            strtoul((char[]){text[bit / 8 * 2], text[bit / 8 * 2 + 1], 0}, NULL, 16);
        size_t to = ((size_t)stated.y + bit / (size_t)stated.width) * frame->width +
                    (size_t)stated.x + bit % (size_t)stated.width;
        mask[to / 8] =
            (uint8_t)((mask[to / 8] & ~(1U << to % 8)) | (byte >> bit % 8 & 1) << to % 8);
    }
    return true;
}

static bool read_frame(Cutter *c, SheetFrame from, bool may_grow, Jj2Frame *frame)
{
    const MappedImage *image = &c->cut->image;
    Rect stated = from.place;
    if (may_grow) {
        from.place = grown_place(c, &from);
        from.cell_x += from.place.x - stated.x;
        from.cell_y += from.place.y - stated.y;
        c->has_grown |= !holds(stated, from.place);
        claim(c, from.place);
    }
    stated.x -= from.place.x;
    stated.y -= from.place.y;
    Rect area = stored_area(&from);
    if (int_max(area.width, area.height) > JJ2_MAX_FRAME_SIDE) {
        return error_fail(c->error, "a side is longer than %d pixels", JJ2_MAX_FRAME_SIDE);
    }
    *frame = (Jj2Frame){(uint16_t)from.place.width, (uint16_t)from.place.height,
                        .translucent = from.translucent};
    int32_t size = frame->width * frame->height;
    uint8_t *pixels = arena_alloc(c->cut->arena, (size_t)size, 1);
    for (int32_t i = 0; pixels && i < size; i++) {
        int32_t x = from.rotated ? frame->height - 1 - i / frame->width : i % frame->width;
        int32_t y = from.rotated ? i % frame->width : i / frame->width;
        pixels[i] = (uint8_t)image->pixels[(area.y + y) * image->width + area.x + x];
    }
    frame->pixels = pixels;
    return (pixels || error_fail(c->error, "out of memory")) &&
           read_spot(&from, SPOT_HOT, &frame->hot, c->error) &&
           read_spot(&from, SPOT_COLD, &frame->cold, c->error) &&
           read_spot(&from, SPOT_GUN, &frame->gun, c->error) &&
           read_mask(c, from.mask, stated, frame);
}

/* A picture whose canvas was enlarged has usually moved, and then so has every frame. */
static bool check_nothing_is_lost(const Cutter *c)
{
    const Jj2SheetCut *cut = c->cut;
    int32_t width = cut->image.width;
    int32_t stray = 0;
    while (stray < width * cut->image.height &&
           (c->claims[stray] || cut->image.pixels[stray] == INDEX_CLEAR)) {
        stray++;
    }
    bool has_stray = stray < width * cut->image.height;
    bool is_resized = cut->sheet->width > 0 &&
                      (cut->sheet->width != width || cut->sheet->height != cut->image.height);
    if (is_resized && (has_stray || c->has_grown)) {
        return error_fail(c->error,
                          "it is for a picture of %d x %d, but %s is %d x %d; draw within the "
                          "cells, or export both files again",
                          cut->sheet->width, cut->sheet->height, path_name(cut->image_path), width,
                          cut->image.height);
    }
    if (has_stray) {
        warn_user(cut->warnings, "%s: what is drawn at (%d, %d) is in no frame of %s",
                  cut->image_path, stray % width, stray / width, path_name(cut->sheet_path));
    }
    return true;
}

/* An animation has one rate, so a longer frame comes several times. */
static size_t repeats_of(const Sheet *sheet, const SheetFrame *frame)
{
    if (frame->duration_ms == 0) {
        return 1;
    }
    return (size_t)((frame->duration_ms + sheet->briefest_ms / 2) / sheet->briefest_ms);
}

static void warn_of_timing(const Jj2SheetCut *cut)
{
    const Sheet *sheet = cut->sheet;
    if (sheet->has_stale_rate) {
        warn_user(
            cut->warnings,
            "%s: its durations give %d frames a second, so \"framesPerSecond\" is passed over",
            cut->sheet_path, sheet->frames_per_second);
    }
    for (size_t i = 0; i < sheet->frame_count; i++) {
        int32_t wanted = sheet->frames[i].duration_ms;
        int32_t given = (int32_t)repeats_of(sheet, &sheet->frames[i]) * sheet->briefest_ms;
        /* Rounding to milliseconds can make frames of one rate differ a little. */
        if (wanted > 0 && int_abs(wanted - given) > wanted / 20) {
            warn_user(cut->warnings,
                      "%s: frame %zu lasts %d ms, not %d, as each must last a multiple of the "
                      "briefest",
                      cut->sheet_path, i, given, wanted);
        }
    }
}

static bool read_frames(Cutter *c, Jj2Frame *frames)
{
    const Sheet *sheet = c->cut->sheet;
    for (size_t i = 0; i < sheet->frame_count; i++) {
        if (!claim_frame(c, &sheet->frames[i])) {
            return error_fail_in(c->error, "frame %zu", i);
        }
    }
    bool may_grow = has_whole_cells(c->cut);
    for (size_t i = 0; i < sheet->frame_count; i++) {
        size_t repeats = repeats_of(sheet, &sheet->frames[i]);
        if (!read_frame(c, sheet->frames[i], may_grow, frames) ||
            !spend(c, (uint64_t)(repeats - 1) * frames->width * frames->height)) {
            return error_fail_in(c->error, "frame %zu", i);
        }
        for (size_t copy = 1; copy < repeats; copy++) {
            frames[copy] = frames[0];
        }
        frames += repeats;
    }
    return check_nothing_is_lost(c);
}

bool jj2_sheet_cut(const Jj2SheetCut *cut, Jj2Animation *animation, Error *error)
{
    const Sheet *sheet = cut->sheet;
    uint64_t count = 0;
    for (size_t i = 0; i < sheet->frame_count; i++) {
        count += repeats_of(sheet, &sheet->frames[i]);
    }
    if (count > JJ2_MAX_SET_FRAMES) {
        return error_fail(error, "more than %d frames, counting a longer one as several",
                          JJ2_MAX_SET_FRAMES);
    }
    Jj2Frame *frames = ARENA_NEW(cut->arena, Jj2Frame, count);
    *animation = (Jj2Animation){frames, (uint16_t)count, (uint16_t)sheet->frames_per_second};
    Cutter c = {cut, calloc((size_t)cut->image.width * (size_t)cut->image.height + 1, 1),
                .error = error};
    bool ok = frames && c.claims ? read_frames(&c, frames) : error_fail(error, "out of memory");
    if (ok) {
        warn_of_timing(cut);
    }
    free(c.claims);
    return ok;
}
