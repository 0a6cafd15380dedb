/* animations.c: jjANIMSET, jjANIMATION and jjANIMFRAME. A handle is an index plus one. */
#include "games/jj2/script/media/media.h"

#include <string.h>

enum { OWN_SET = 2048, SHEET_FRAMES_PER_SECOND = 10 };

static bool put_animation(AsCall *call, uint32_t number, ScriptAnimation animation)
{
    ScriptAnimation *kept = jj2_script_put(call, BLOB_ANIMATION, number, sizeof *kept);
    if (kept) {
        *kept = animation;
    }
    return kept != NULL;
}

static bool put_first_animation(AsCall *call, uint32_t first)
{
    uint32_t *kept = jj2_script_put(call, BLOB_SET, call->self.u - 1, sizeof *kept);
    if (kept) {
        *kept = first;
    }
    return kept != NULL;
}

static bool put_frame(AsCall *call, uint32_t number, StoredFrame frame)
{
    StoredFrame *kept = jj2_script_put(call, BLOB_FRAME, number, sizeof *kept);
    if (kept) {
        *kept = frame;
    }
    return kept != NULL;
}

bool jj2_script_save_frame(AsCall *call, uint32_t number, StoredFrame shape, const uint8_t *pixels,
                           size_t stride)
{
    Jj2Frame frame = {.width = shape.width, .height = shape.height};
    size_t area = (size_t)frame.width * frame.height;
    size_t mask_bytes = jj2_frame_mask_bytes(&frame);
    StoredFrame *kept = jj2_script_put(call, BLOB_FRAME, number, sizeof *kept + area + mask_bytes);
    if (!kept || !as_charge(call->vm, area / 4)) {
        return false;
    }
    *kept = shape;
    kept->source = 0;
    uint8_t *own = (uint8_t *)(kept + 1);
    for (size_t y = 0; y < frame.height; y++) {
        memcpy(own + y * frame.width, pixels + y * stride, frame.width);
    }
    frame.pixels = own;
    jj2_frame_make_mask(&frame, memset(own + area, 0, mask_bytes));
    return true;
}

/* ---- Loading a set ---- */

/* The indices that the next animation and frame of a set will take. */
typedef struct {
    AsCall *call;
    uint32_t animation, frame;
} Filling;

/* An index above 0 is where to overwrite. */
static Filling start_set(AsCall *call, int32_t animation, int32_t frame)
{
    const MediaState *media = jj2_media_of(host_of(call));
    uint32_t free_frame = gallery_for(call).art->stock_frame_count + media->added_frames;
    Filling filling = {
        call, animation > 0 ? (uint32_t)animation : JJ2_SPRITE_COUNT + media->added_animations,
        frame > 0 ? (uint32_t)frame : free_frame};
    put_first_animation(call, filling.animation);
    call->result = call->self;
    return filling;
}

/* The caller then fills its frames, and moves `frame` past them. */
static bool add_animation(Filling *filling, uint32_t frame_count, int16_t frames_per_second)
{
    AsCall *call = filling->call;
    MediaState *media = jj2_media_of(host_of(call));
    if (filling->animation >= JJ2_SPRITE_LIMIT ||
        (uint64_t)filling->frame + frame_count >= MAX_SCRIPT_FRAMES) {
        as_raise(call->vm, "there is room for %d animations and %d frames", JJ2_SPRITE_LIMIT,
                 MAX_SCRIPT_FRAMES);
        return false;
    }
    int32_t frames_added =
        (int32_t)(filling->frame + frame_count) - (int32_t)gallery_for(call).art->stock_frame_count;
    media->added_frames = (uint32_t)int_max((int32_t)media->added_frames, frames_added);
    media->added_animations = (uint32_t)int_max((int32_t)media->added_animations,
                                                (int32_t)filling->animation + 1 - JJ2_SPRITE_COUNT);
    return put_animation(
        call, filling->animation++,
        (ScriptAnimation){filling->frame, (uint16_t)frame_count, frames_per_second});
}

static void allocate(AsCall *call)
{
    Filling filling = start_set(call, 0, 0);
    for (uint32_t i = 0; i < as_array_length(call->vm, call->args[0].ref); i++) {
        uint32_t count = as_array_get(call->vm, call->args[0].ref, i).u;
        if (!add_animation(&filling, count, SHEET_FRAMES_PER_SECOND)) {
            return;
        }
        filling.frame += count;
    }
}

static void copy_set(Filling filling, ArtSet set)
{
    const ScriptArt *art = gallery_for(filling.call).art;
    for (uint32_t i = 0; i < set.animation_count; i++) {
        ScriptAnimation animation = art->animations[set.first_animation + i];
        if (!add_animation(&filling, animation.frame_count, animation.frames_per_second)) {
            return;
        }
        for (uint32_t j = 0; j < animation.frame_count; j++) {
            if (!put_frame(filling.call, filling.frame++,
                           stored_art_frame(art, animation.first_frame + j))) {
                return;
            }
        }
    }
}

static void load_set(AsCall *call)
{
    const AsValue *args = call->args;
    const ScriptArt *art = gallery_for(call).art;
    uint32_t own = call->self.u - 1;
    uint32_t number = args[0].u == OWN_SET ? own : args[0].u;
    Bytes name = as_text(call->vm, args[1]);
    call->result = call->self;
    if (name.size > 0) {
        const ArtFile *file = jj2_script_art_file(world_of(call)->assets, name);
        if (number < file->set_count) {
            copy_set(start_set(call, args[2].i, args[3].i), file->sets[number]);
        } else {
            jj2_script_report(host_of(call), "%.*s is missing, or has no set %u", (int)name.size,
                              (const char *)name.data, number);
        }
    } else if (number < STOCK_SETS && number == own && args[2].i <= 0 && args[3].i <= 0) {
        /* The game's sets are always there, and its actors show whatever becomes of them. */
        put_first_animation(call, art->sets[number].first_animation);
    } else if (number < STOCK_SETS) {
        copy_set(start_set(call, args[2].i, args[3].i), art->sets[number]);
    }
}

/* One row of a sprite sheet, as far as its first empty cell. */
static bool load_row(Filling *filling, PixelMap sheet, Rect cell, int32_t step, int32_t cold_offset)
{
    uint32_t count = 0;
    for (Rect at = cell;
         at.x + at.width <= (int32_t)sheet.width && jj2_pixel_map_bounds(sheet, at, 0).width > 0;
         at.x += step) {
        count++;
    }
    if (!add_animation(filling, count, SHEET_FRAMES_PER_SECOND)) {
        return false;
    }
    Rect first = count > 0 ? jj2_pixel_map_bounds(sheet, cell, 0) : cell;
    int32_t ground = first.y + first.height + cold_offset;
    for (uint32_t i = 0; i < count; i++, cell.x += step) {
        Rect drawn = jj2_pixel_map_bounds(sheet, cell, 0);
        Jj2Spot hot = {(int16_t)(drawn.x - cell.x - cell.width / 2),
                       (int16_t)(drawn.y - cell.y - cell.height / 2)};
        StoredFrame shape = {.width = (uint16_t)drawn.width,
                             .height = (uint16_t)drawn.height,
                             .cold = {hot.x, (int16_t)(drawn.y - ground)},
                             .hot = hot,
                             .gun = hot};
        const uint8_t *corner = sheet.pixels + (size_t)drawn.y * sheet.width + drawn.x;
        if (!jj2_script_save_frame(filling->call, filling->frame++, shape, corner, sheet.width)) {
            return false;
        }
    }
    return true;
}

static int32_t sheet_length(AsValue pixels)
{
    return pixels.u < JJ2_MAX_FRAME_SIDE ? (int32_t)pixels.u : JJ2_MAX_FRAME_SIDE;
}

static void load_sheet(AsCall *call)
{
    enum { SHEET, WIDTH, HEIGHT, GAP_X, GAP_Y, START_X, START_Y, COLD_OFFSETS, ANIMATION, FRAME };
    const AsValue *args = call->args;
    PixelMap sheet = jj2_pixel_map(call, args[SHEET]);
    Rect cell = {sheet_length(args[START_X]), sheet_length(args[START_Y]),
                 sheet_length(args[WIDTH]), sheet_length(args[HEIGHT])};
    call->result = call->self;
    if (cell.width == 0 || cell.height == 0 || cell.y + cell.height > (int32_t)sheet.height ||
        !as_charge(call->vm, (uint64_t)sheet.width * sheet.height)) {
        return;
    }
    Filling filling = start_set(call, args[ANIMATION].i, args[FRAME].i);
    for (uint32_t row = 0; cell.y + cell.height <= (int32_t)sheet.height; row++) {
        int16_t cold_offset = (int16_t)as_array_get(call->vm, args[COLD_OFFSETS].ref, row).i;
        if (!load_row(&filling, sheet, cell, cell.width + sheet_length(args[GAP_X]), cold_offset)) {
            return;
        }
        cell.y += cell.height + sheet_length(args[GAP_Y]);
    }
}

/* ---- Members ---- */

static void get_first_animation(AsCall *call)
{
    call->result.u = jj2_gallery_first_animation(gallery_for(call), call->self.u - 1);
}

static void set_first_animation(AsCall *call)
{
    put_first_animation(call, call->args[0].u);
}

static void get_animation(AsCall *call)
{
    ScriptAnimation animation = jj2_gallery_animation(gallery_for(call), call->self.u - 1);
    call->result.i = jj2_member(call, &animation);
}

static void set_animation(AsCall *call)
{
    ScriptAnimation animation = jj2_gallery_animation(gallery_for(call), call->self.u - 1);
    jj2_set_member(call, &animation, call->args[0].i);
    put_animation(call, call->self.u - 1, animation);
}

static void assign_animation(AsCall *call)
{
    put_animation(call, call->self.u - 1,
                  jj2_gallery_animation(gallery_for(call), call->args[0].u - 1));
}

static void get_frame(AsCall *call)
{
    StoredFrame frame = jj2_gallery_stored_frame(gallery_for(call), call->self.u - 1);
    call->result.i = jj2_member(call, &frame);
}

static size_t stored_size(const AsCall *call, uint32_t number)
{
    size_t size = jj2_blob(gallery_for(call).regions, BLOB_FRAME, number).size;
    return size > sizeof(StoredFrame) ? size : sizeof(StoredFrame);
}

static void set_frame(AsCall *call)
{
    uint32_t number = call->self.u - 1;
    StoredFrame frame = jj2_gallery_stored_frame(gallery_for(call), number);
    StoredFrame *kept = jj2_script_put(call, BLOB_FRAME, number, stored_size(call, number));
    if (kept) {
        *kept = frame;
        jj2_set_member(call, kept, call->args[0].i);
    }
}

static void assign_frame(AsCall *call)
{
    uint32_t from = call->args[0].u - 1;
    StoredFrame frame = jj2_gallery_stored_frame(gallery_for(call), from);
    size_t size = stored_size(call, from);
    StoredFrame *kept = jj2_script_put(call, BLOB_FRAME, call->self.u - 1, size);
    /* Only now, since making room may have moved the source. */
    const void *source = jj2_blob_of_size(gallery_for(call).regions, BLOB_FRAME, from, size);
    if (kept && source) {
        memmove(kept, source, size);
    }
    if (kept) {
        *kept = frame;
    }
}

/* `place` is an x, a y and a direction. */
static Collider placed_frame(const AsCall *call, AsValue handle, const AsValue *place)
{
    enum { FAR = 1 << 24 };
    Jj2Frame frame = jj2_gallery_frame(gallery_for(call), handle.u - 1).frame;
    Jj2DrawSprite sprite = {.x = int_clamp(place[0].i, -FAR, FAR),
                            .y = int_clamp(place[1].i, -FAR, FAR),
                            .mirrored = x_scale_of_direction(place[2].i) < 0,
                            .upside_down = y_scale_of_direction(place[2].i) < 0};
    as_charge(call->vm, (uint64_t)frame.width * frame.height / 4);
    return jj2_frame_collider(&frame, &sprite);
}

static void does_collide(AsCall *call)
{
    Collider a = placed_frame(call, call->self, &call->args[0]);
    Collider b = placed_frame(call, call->args[3], &call->args[4]);
    int32_t least = call->args[7].i ? SHOT_CONTACT_PIXELS : PLAYER_CONTACT_PIXELS;
    call->result.i = a.mask && b.mask && jj2_colliders_meet(&a, &b, least);
}

static void get_index(AsCall *call)
{
    call->result.u = call->self.u - 1;
}

/* The row's `data` is how many there are. */
static void get_handle(AsCall *call)
{
    if (jj2_index_is_within(call, 0, (int32_t)call->binding->data - 1)) {
        call->result.u = call->args[0].u + 1;
    }
}

static void get_custom_set(AsCall *call)
{
    call->result.u = FIRST_CUSTOM_SET + call->args[0].u % (SCRIPT_SETS - FIRST_CUSTOM_SET);
}

static const AsBinding animset_rows[] = {
    {"uint opImplConv() const", get_first_animation},
    {"uint firstAnim", get_first_animation, set_first_animation},
    {"jjANIMSET@ allocate(const array<uint> &in frameCounts)", allocate},
    {"jjANIMSET@ load(uint fileSetID = 2048, const string &in filename = \"\", int "
     "firstAnimToOverwrite = -1, int firstFrameToOverwrite = -1)",
     load_set},
    {"jjANIMSET@ load(const jjPIXELMAP &in spriteSheet, uint frameWidth, uint frameHeight, uint "
     "frameSpacingX = 0, uint frameSpacingY = 0, uint startX = 0, uint startY = 0, const "
     "array<int> &in coldSpotYOffsets = array<int>(), int firstAnimToOverwrite = -1, int "
     "firstFrameToOverwrite = -1)",
     load_sheet},
};

static const AsBinding animation_rows[] = {
    {"jjANIMATION& opAssign(const jjANIMATION &in animation)", assign_animation},
    {"uint opImplConv() const", get_index},
    {"uint firstFrame", get_animation, set_animation, MEMBER(ScriptAnimation, first_frame)},
    {"int16 fps", get_animation, set_animation, MEMBER(ScriptAnimation, frames_per_second)},
    {"uint16 frameCount", get_animation, set_animation, MEMBER(ScriptAnimation, frame_count)},
    {"bool save(const string &in filename, const jjPAL &in palette = jjPalette) const"},
    {"bool load(const string &in filename, int hotSpotX, int hotSpotY, int coldSpotYOffset = 0, "
     "int firstFrameToOverwrite = -1)"},
};

static const AsBinding animframe_rows[] = {
    {"jjANIMFRAME& opAssign(const jjANIMFRAME &in animFrame)", assign_frame},
    {"int16 coldSpotX", get_frame, set_frame, MEMBER(StoredFrame, cold.x)},
    {"int16 coldSpotY", get_frame, set_frame, MEMBER(StoredFrame, cold.y)},
    {"int16 gunSpotX", get_frame, set_frame, MEMBER(StoredFrame, gun.x)},
    {"int16 gunSpotY", get_frame, set_frame, MEMBER(StoredFrame, gun.y)},
    {"const uint16 height", get_frame, NULL, MEMBER(StoredFrame, height)},
    {"int16 hotSpotX", get_frame, set_frame, MEMBER(StoredFrame, hot.x)},
    {"int16 hotSpotY", get_frame, set_frame, MEMBER(StoredFrame, hot.y)},
    {"bool transparent", get_frame, set_frame, MEMBER(StoredFrame, translucent)},
    {"const uint16 width", get_frame, NULL, MEMBER(StoredFrame, width)},
    {"bool doesCollide(int xPos, int yPos, int direction, const jjANIMFRAME@ frame2, int xPos2, "
     "int yPos2, int direction2, bool always = false) const",
     does_collide},
};

static const AsBinding global_rows[] = {
    {"jjANIMATION@ jjAnimations[int]", get_handle, NULL, JJ2_SPRITE_LIMIT},
    {"jjANIMFRAME@ jjAnimFrames[int]", get_handle, NULL, MAX_SCRIPT_FRAMES},
    {"jjANIMSET@ jjAnimSets[int]", get_handle, NULL, SCRIPT_SETS},
};

static const AsBinding anim_rows[] = {
    {"const ANIM::Set CUSTOM[uint8]", get_custom_set},
};

static const AsHostType types[] = {
    {"jjANIMSET", AS_INDEX, .count = SCRIPT_SETS},
    {"jjANIMATION", AS_INDEX, .count = JJ2_SPRITE_LIMIT},
    {"jjANIMFRAME", AS_INDEX, .count = MAX_SCRIPT_FRAMES},
};

static const AsTable tables[] = {
    TABLE("jjANIMSET", animset_rows),
    TABLE("jjANIMATION", animation_rows),
    TABLE("jjANIMFRAME", animframe_rows),
    TABLE(NULL, global_rows),
    TABLE("ANIM", anim_rows),
};

const ScriptPart jj2_script_animations_part = {PART_TABLES(tables), PART_TYPES(types)};
