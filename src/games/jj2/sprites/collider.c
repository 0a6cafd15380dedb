#include "games/jj2/sprites/collider.h"

uint32_t jj2_frame_index(uint32_t count, uint32_t frame, Jj2FrameRule rule)
{
    switch (rule) {
    case JJ2_FRAME_HOLD:
        return frame < count ? frame : count - 1;
    case JJ2_FRAME_PHASE:
        return frame % FIX_ONE * count / FIX_ONE;
    default:
        return frame % count;
    }
}

Collider jj2_frame_collider(const Jj2Frame *frame, const Jj2DrawSprite *sprite)
{
    int32_t left = sprite->x + (sprite->mirrored ? -frame->hot.x - frame->width : frame->hot.x);
    int32_t top = sprite->on_ground ? frame->hot.y - jj2_frame_foot_depth(frame) : frame->hot.y;
    top = sprite->y + (sprite->upside_down ? -top - frame->height : top);
    return (Collider){.mask = frame->mask,
                      .picture = {left, top, left + frame->width - 1, top + frame->height - 1},
                      .mirrored = sprite->mirrored,
                      .upside_down = sprite->upside_down};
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
    Collider collider = jj2_frame_collider(frame, sprite);
    collider.box = box;
    collider.frame = frame;
    return collider;
}

/* For a pixel of the level that lies within its picture. */
static inline bool covers(const Collider *collider, int32_t x, int32_t y)
{
    Box picture = collider->picture;
    int32_t across = collider->mirrored ? picture.right - x : x - picture.left;
    int32_t down = collider->upside_down ? picture.bottom - y : y - picture.top;
    size_t bit = (size_t)down * (size_t)(picture.right - picture.left + 1) + (size_t)across;
    return collider->mask[bit / 8] >> bit % 8 & 1;
}

bool jj2_colliders_meet(const Collider *a, const Collider *b, int32_t least_pixels)
{
    if (!a->mask || !b->mask) {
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
