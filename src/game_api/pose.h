/* pose.h: a player's place and look at one tick, which is all that a ghost is drawn from.
 *
 * A recording keeps one for every player at every tick, so a ghost needs no simulation and stays
 * true under any later rules.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { POSE_MAX_DETAILS = 12 };

typedef struct {
    bool is_shown;   /* False for an empty seat, a title screen and the like. */
    int32_t x, y, z; /* As in Observation. */
    /* The game's own numbers, such as a sprite and a frame. Files store them, so their meaning
     * never changes. They come from files too: the view must take any value. */
    int32_t details[POSE_MAX_DETAILS];
} PlayerPose;

static inline bool poses_share_place(const PlayerPose *a, const PlayerPose *b)
{
    return a->x == b->x && a->y == b->y && a->z == b->z;
}
