/* rig.h: the records of a level that describe characters and how they move.
 *
 * Like every level record they are stored word by word: add members only at the end.
 */
#pragma once

#include "games/romp/formats/space.h"

enum { RIG_MAX_PARTS = 64, RIG_CHANNELS = 32, RIG_TRACKS = 4, POSE_COUNT = 66 };
/* The joints that hold a carried object. */
enum { CHANNEL_LEFT_HAND = 12, CHANNEL_RIGHT_HAND = 15 };
enum { KEY_MAX_COMPONENT = 8192, FRAME_MAX_DURATION = 65535 * 5 };

/* Animation states, numbered as in the original. */
typedef enum {
    POSE_IDLE = 0,
    POSE_WALK = 1, /* And 2: the two halves of a stride. */
    POSE_RUN = 3,  /* And 4. */
    POSE_CROUCH = 5,
    POSE_STANDING_JUMP = 6,
    POSE_FALL = 7,
    POSE_LAND = 8,
    POSE_CLIMB = 9, /* To 14, from low ledges to high. */
    POSE_PICK_UP = 15,
    POSE_PUT_DOWN = 16,
    POSE_CARRY = 19,
    POSE_FIDGET = 23, /* And 24. */
    POSE_THROW = 26,
    POSE_BUMP = 28,
    POSE_MOVING_JUMP = 41,
    POSE_SLIP = 45, /* And 46, the fall that follows. */
    POSE_CRY = 60,
    POSE_CHEER = 61, /* Ours. */
    POSE_KICK = 62,  /* Ours. */
    POSE_TURN_LEFT = 63,
    POSE_TURN_RIGHT = 64,
    POSE_USE = 65, /* Ours: the original's number for it is not known. */
} Pose;

/* What a state does when its clip ends; with none of the first four, it goes to idle. */
enum {
    POSE_GOES_ON = 0x01,
    POSE_LOOPS = 0x02,
    POSE_SWINGS = 0x04,
    POSE_HOLDS = 0x08,
    POSE_TRAVELS = 0x20, /* Its root moves along the ground too. */
    POSE_UPPER_BODY = 0x40,
};

enum { EVENT_RELEASE = 0x0010, EVENT_FOOTSTEP = 0x0100, EVENT_GRAB = 0x0800 };

enum { CLIMB_CLASSES = 6, CLIMB_LOWEST_CLASS = 384, CLIMB_CLASS_STEP = 128 };

typedef struct {
    int32_t first_part, part_count;
    Box body;                              /* About the origin, which is at the hips. */
    int32_t root_height;                   /* Of the origin over the floor, at rest. */
    int32_t clips[POSE_COUNT][RIG_TRACKS]; /* Or NONE. */
    int32_t pose_flags[POSE_COUNT];
} Rig;

typedef struct {
    int32_t parent;  /* An earlier part of the rig, or NONE. */
    int32_t channel; /* Or NONE. */
    Vec offset;      /* From the parent's joint, in the parent's frame. */
    int32_t mesh;    /* Or NONE. */
} RigPart;

typedef struct {
    int32_t first_frame, frame_count;
} Clip;

typedef struct {
    int32_t duration; /* In time units, 300 to a second. */
    int32_t events;
    int32_t first_key, key_count;
    /* In a clip's first frame, y is not a move but the place to reach, measured from rest. */
    Vec root_move;
} ClipFrame;

typedef struct {
    int32_t channel;
    Quat rotation; /* From the part's frame to its parent's. */
} ClipKey;
