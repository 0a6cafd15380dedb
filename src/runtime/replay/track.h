/* track.h: every player's pose at every tick of a recording, in a byte or three for each.
 *
 * A value is stored only where it differs from what the two ticks before it predict, so steady
 * motion costs nothing. Prediction starts afresh with each block of ticks, so that any tick can be
 * read quickly. A zeroed Track with `player_count` set is empty; its owner calls track_free.
 */
#pragma once

#include "base/array.h"
#include "base/reader.h"
#include "base/writer.h"
#include "game_api/pose.h"
#include "warren/input.h"

enum { TRACK_BLOCK_TICKS = 64, TRACK_POSE_VALUES = 4 + POSE_MAX_DETAILS };

typedef struct {
    int32_t values[TRACK_POSE_VALUES];
    int32_t changes[TRACK_POSE_VALUES]; /* Since the tick before. */
} PosePredictor;

typedef struct {
    uint8_t player_count;
    uint32_t count; /* Ticks held, from tick 0. */
    Writer bytes;
    ARRAY_OF(size_t) block_starts; /* Offsets in `bytes`. */
    PosePredictor predictors[WARREN_MAX_PLAYERS];
} Track;

/* Makes `tick` the last one, with a pose for each player. Later ticks are dropped, and any that
 * are missing before it become unknown. False when out of memory. */
bool track_set_last(Track *track, uint32_t tick, const PlayerPose *poses);

/* For reading ticks in order, each at the cost of one. A zeroed cursor is before tick 0. */
typedef struct {
    uint32_t next_tick;
    size_t offset;
    PosePredictor predictors[WARREN_MAX_PLAYERS];
} TrackCursor;

/* Moves on by a tick. False at the end of the track. */
bool track_next(const Track *track, TrackCursor *cursor);
/* A pose of the tick that it has moved to, as by track_get. */
bool track_cursor_pose(const TrackCursor *cursor, uint8_t player, PlayerPose *pose);

/* False if the pose is unknown, as in the recordings of the first release. */
bool track_get(const Track *track, uint32_t tick, uint8_t player, PlayerPose *pose);

void track_truncate(Track *track, uint32_t count);
void track_free(Track *track);

/* The coded ticks from `first`, which starts a block, up to but not including `end`. */
Bytes track_bytes(const Track *track, uint32_t first, uint32_t end);

/* Replaces everything from `first` on by `count` ticks of such bytes, which are untrusted. */
bool track_read(Track *track, uint32_t first, uint32_t count, Bytes coded);
