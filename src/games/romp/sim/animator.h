/* animator.h: plays a rig's poses on four tracks.
 *
 * Track 0 follows the base playhead. Track 1 does too, unless the upper body has a pose of its
 * own. Tracks 2 and 3 follow track 1 where its pose has a clip for them, and otherwise the base. A
 * later track wins the channels that it keys.
 */
#pragma once

#include "games/romp/sim/state.h"

typedef struct {
    int32_t events; /* Of the frames that ran out. */
    int32_t ended;  /* The base pose that reached its end, or NONE. */
    Vec travel;     /* The root's level move, in the body's frame. */
} Animated;

/* A part's place in the body's frame. */
typedef struct {
    Vec position;
    Matrix rotation;
} Joint;

void romp_animator_start(Animator *animator, const Model *model);
/* For drawing a ghost: at these playheads, coming from the frames before them. */
void romp_animator_place(Animator *animator, const Model *model, Playhead base, Playhead upper);
/* It takes effect at the next step: on the upper body if that is all it is for. */
void romp_animator_request(Animator *animator, Pose pose);
/* The same, unless that pose, or the other half of its stride, is already playing. */
void romp_animator_keep(Animator *animator, Pose pose);
/* Gives the upper body a pose of its own at once, or with NONE has it follow the base again. */
void romp_animator_set_upper(Animator *animator, const Model *model, int32_t pose);
/* One frame. */
Animated romp_animator_step(Animator *animator, const Model *model);

/* Where a pose's clip leaves the root. */
Vec romp_animator_pose_reach(const Model *model, int32_t pose);
void romp_animator_rotations(const Animator *animator, const Model *model,
                             Quat rotations[RIG_CHANNELS]);
void romp_animator_joints(const Model *model, const Quat rotations[RIG_CHANNELS],
                          Joint joints[RIG_MAX_PARTS]);
