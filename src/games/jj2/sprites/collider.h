/* collider.h: whether two things touch: by their frames' masks, or else by their boxes. */
#pragma once

#include "games/jj2/draw_list.h"
#include "games/jj2/map/geometry.h"
#include "games/jj2/sprites/sprite_bank.h"

/* How many pixels two masks must share. From the JJ2+ scripting manual, `doesCollide`, which says
 * "about" of the player's figure. */
enum { SHOT_CONTACT_PIXELS = 1, PLAYER_CONTACT_PIXELS = 8 };

typedef struct {
    Box box;               /* Used if either of the two has no mask. */
    const uint8_t *mask;   /* A frame's; or NULL. */
    const Jj2Frame *frame; /* That frame, if it is one of the bank's. */
    Box picture;           /* Where that frame lies. */
    bool mirrored, upside_down;
} Collider;

/* With the mask of a sprite as it is drawn, if the bank knows it. Angle and scale are ignored. */
Collider jj2_collider(const Jj2SpriteBank *bank, const Jj2DrawSprite *sprite, Box box);

/* The same for a frame from elsewhere. It has no box. */
Collider jj2_frame_collider(const Jj2Frame *frame, const Jj2DrawSprite *sprite);
bool jj2_colliders_meet(const Collider *a, const Collider *b, int32_t least_pixels);

/* Holds all of it that anything can touch. */
static inline Box collider_bounds(const Collider *collider)
{
    return collider->mask ? box_around_both(collider->box, collider->picture) : collider->box;
}

/* These two are for an animation that has frames. */
uint32_t jj2_frame_index(uint32_t count, uint32_t frame, Jj2FrameRule rule);

static inline const Jj2Frame *jj2_choose_frame(const Jj2Animation *animation, uint32_t frame,
                                               Jj2FrameRule rule)
{
    return &animation->frames[jj2_frame_index(animation->frame_count, frame, rule)];
}

/* From the hot spot down to the row that it stands on: its cold spot's, or the one below it all. */
static inline int32_t jj2_frame_foot_depth(const Jj2Frame *frame)
{
    bool has_cold_spot = frame->cold.x != 0 || frame->cold.y != 0;
    return frame->hot.y + (has_cold_spot ? -frame->cold.y : frame->height);
}
