#include "games/jj2/sprites/collider.h"

const Jj2Frame *jj2_choose_frame(const Jj2Animation *animation, uint32_t frame, Jj2FrameRule rule)
{
    uint32_t count = animation->frame_count;
    switch (rule) {
    case JJ2_FRAME_HOLD:
        return &animation->frames[frame < count ? frame : count - 1];
    case JJ2_FRAME_PHASE:
        return &animation->frames[frame % FIX_ONE * count / FIX_ONE];
    default:
        return &animation->frames[frame % count];
    }
}

Collider jj2_collider(const Jj2SpriteBank *bank, const Jj2DrawSprite *sprite, Box box)
{
    const Jj2Animation *animation = bank->animations[sprite->sprite];
    if (!animation) {
        return (Collider){.box = box};
    }
    const Jj2Frame *frame = jj2_choose_frame(animation, sprite->frame, sprite->frame_rule);
    if (!frame->mask) {
        return (Collider){.box = box};
    }
    int32_t left = sprite->x + (sprite->mirrored ? -frame->hot.x - frame->width : frame->hot.x);
    int32_t top = sprite->on_ground ? frame->hot.y - jj2_frame_foot_depth(frame) : frame->hot.y;
    top = sprite->y + (sprite->upside_down ? -top - frame->height : top);
    return (Collider){.box = box,
                      .frame = frame,
                      .picture = {left, top, left + frame->width - 1, top + frame->height - 1},
                      .mirrored = sprite->mirrored,
                      .upside_down = sprite->upside_down};
}

/* For a pixel of the level that lies within its picture. */
static inline bool covers(const Collider *collider, int32_t x, int32_t y)
{
    Box picture = collider->picture;
    int32_t across = collider->mirrored ? picture.right - x : x - picture.left;
    int32_t down = collider->upside_down ? picture.bottom - y : y - picture.top;
    size_t bit = (size_t)down * collider->frame->width + (size_t)across;
    return collider->frame->mask[bit / 8] >> bit % 8 & 1;
}

bool jj2_colliders_meet(const Collider *a, const Collider *b, int32_t least_pixels)
{
    if (!a->frame || !b->frame) {
        return boxes_overlap(a->box, b->box);
    }
    Box shared = {
        int_max(a->picture.left, b->picture.left), int_max(a->picture.top, b->picture.top),
        int_min(a->picture.right, b->picture.right), int_min(a->picture.bottom, b->picture.bottom)};
    int32_t count = 0;
    for (int32_t y = shared.top; y <= shared.bottom && shared.left <= shared.right; y++) {
        for (int32_t x = shared.left; x <= shared.right; x++) {
            if (covers(a, x, y) && covers(b, x, y)) {
                count++;
            }
        }
        if (count >= least_pixels) {
            return true;
        }
    }
    return false;
}
