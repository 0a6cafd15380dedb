#include "runtime/replay/track.h"

#include "base/fix.h"

#include <string.h>

/* The order of a pose's values, and the numbers of the first. Files store both. */
enum { VALUE_PRESENCE, VALUE_X, VALUE_Y, VALUE_Z, VALUE_DETAILS };
enum { PRESENCE_UNKNOWN, PRESENCE_HIDDEN, PRESENCE_SHOWN };

/* Takes on a tick whose values were `misses` from the prediction. */
static void follow(PosePredictor *restrict predictor, const int32_t *restrict misses, uint32_t tick)
{
    for (size_t i = 0; i < TRACK_POSE_VALUES; i++) {
        predictor->changes[i] = int_wrapping_add(predictor->changes[i], misses[i]);
        predictor->values[i] = int_wrapping_add(predictor->values[i], predictor->changes[i]);
    }
    /* A block's first tick is far from the zeroes before it, but that leap is no speed. */
    if (tick % TRACK_BLOCK_TICKS == 0) {
        memset(predictor->changes, 0, sizeof predictor->changes);
    }
}

/* A bit for each value that was not as predicted, then by how much each of those missed. */
static void encode(PosePredictor *predictor, const int32_t *values, uint32_t tick, Writer *out)
{
    static const uint32_t bits[TRACK_POSE_VALUES] = {
        1 << 0, 1 << 1, 1 << 2,  1 << 3,  1 << 4,  1 << 5,  1 << 6,  1 << 7,
        1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15};
    int32_t misses[TRACK_POSE_VALUES];
    uint32_t missed = 0;
    /* With a table and a mask in place of a shift and a branch, this compiles to vectors. */
    for (size_t i = 0; i < TRACK_POSE_VALUES; i++) {
        int32_t predicted = int_wrapping_add(predictor->values[i], predictor->changes[i]);
        misses[i] = int_wrapping_sub(values[i], predicted);
        missed |= bits[i] & (misses[i] != 0 ? UINT32_MAX : 0);
    }
    follow(predictor, misses, tick);
    writer_varint(out, missed);
    for (uint32_t left = missed; left != 0; left &= left - 1) {
        writer_zigzag(out, misses[__builtin_ctz(left)]);
    }
}

static void decode_tick(PosePredictor *predictors, uint8_t player_count, uint32_t tick, Reader *in)
{
    for (PosePredictor *predictor = predictors; predictor < predictors + player_count;
         predictor++) {
        if (tick % TRACK_BLOCK_TICKS == 0) {
            *predictor = (PosePredictor){0};
        }
        int32_t misses[TRACK_POSE_VALUES] = {0};
        uint32_t missed = (uint32_t)reader_varint(in) % (1U << TRACK_POSE_VALUES);
        for (uint32_t left = missed; left != 0; left &= left - 1) {
            misses[__builtin_ctz(left)] = (int32_t)reader_zigzag(in);
        }
        follow(predictor, misses, tick);
    }
}

static size_t block_start(const Track *track, uint32_t tick)
{
    return track->block_starts.items[tick / TRACK_BLOCK_TICKS];
}

/* Leaves the predictors at a tick that is held, and gives the offset of the next one's bytes. */
static size_t decode_up_to(const Track *track, uint32_t last, PosePredictor *predictors)
{
    Reader in = reader_at(writer_bytes(&track->bytes), block_start(track, last));
    for (uint32_t tick = last - last % TRACK_BLOCK_TICKS; tick <= last; tick++) {
        decode_tick(predictors, track->player_count, tick, &in);
    }
    return in.pos;
}

void track_truncate(Track *track, uint32_t count)
{
    if (count >= track->count) {
        return;
    }
    size_t blocks = (count + TRACK_BLOCK_TICKS - 1) / TRACK_BLOCK_TICKS;
    track->bytes.size = count > 0 ? decode_up_to(track, count - 1, track->predictors) : 0;
    track->block_starts.count = blocks;
    track->count = count;
}

static bool has_failed(const Track *track)
{
    return track->bytes.failed || track->block_starts.failed;
}

static void begin_tick(Track *track)
{
    if (track->count % TRACK_BLOCK_TICKS == 0) {
        ARRAY_PUSH(&track->block_starts, track->bytes.size);
        memset(track->predictors, 0, sizeof track->predictors);
    }
}

/* With NULL, nobody's pose is known. */
static bool append(Track *track, const PlayerPose *poses)
{
    begin_tick(track);
    for (size_t i = 0; i < track->player_count; i++) {
        int32_t values[TRACK_POSE_VALUES] = {PRESENCE_UNKNOWN};
        if (poses) {
            values[VALUE_PRESENCE] = poses[i].is_shown ? PRESENCE_SHOWN : PRESENCE_HIDDEN;
            values[VALUE_X] = poses[i].x;
            values[VALUE_Y] = poses[i].y;
            values[VALUE_Z] = poses[i].z;
            memcpy(values + VALUE_DETAILS, poses[i].details, sizeof poses[i].details);
        }
        encode(&track->predictors[i], values, track->count, &track->bytes);
    }
    if (has_failed(track)) {
        return false;
    }
    track->count++;
    return true;
}

static bool resize(Track *track, uint32_t count)
{
    track_truncate(track, count);
    while (track->count < count) {
        if (!append(track, NULL)) {
            return false;
        }
    }
    return true;
}

bool track_set_last(Track *track, uint32_t tick, const PlayerPose *poses)
{
    return resize(track, tick) && append(track, poses);
}

static bool read_pose(const PosePredictor *predictor, PlayerPose *pose)
{
    const int32_t *values = predictor->values;
    *pose = (PlayerPose){.is_shown = values[VALUE_PRESENCE] == PRESENCE_SHOWN,
                         .x = values[VALUE_X],
                         .y = values[VALUE_Y],
                         .z = values[VALUE_Z]};
    memcpy(pose->details, values + VALUE_DETAILS, sizeof pose->details);
    return values[VALUE_PRESENCE] != PRESENCE_UNKNOWN;
}

bool track_get(const Track *track, uint32_t tick, uint8_t player, PlayerPose *pose)
{
    *pose = (PlayerPose){0};
    if (tick >= track->count || player >= track->player_count) {
        return false;
    }
    PosePredictor predictors[WARREN_MAX_PLAYERS];
    decode_up_to(track, tick, predictors);
    return read_pose(&predictors[player], pose);
}

bool track_next(const Track *track, TrackCursor *cursor)
{
    if (cursor->next_tick >= track->count) {
        return false;
    }
    Reader in = reader_at(writer_bytes(&track->bytes), cursor->offset);
    decode_tick(cursor->predictors, track->player_count, cursor->next_tick++, &in);
    cursor->offset = in.pos;
    return true;
}

bool track_cursor_pose(const TrackCursor *cursor, uint8_t player, PlayerPose *pose)
{
    return read_pose(&cursor->predictors[player], pose);
}

void track_free(Track *track)
{
    writer_free(&track->bytes);
    ARRAY_FREE(&track->block_starts);
    *track = (Track){0};
}

Bytes track_bytes(const Track *track, uint32_t first, uint32_t end)
{
    PosePredictor predictors[WARREN_MAX_PLAYERS];
    size_t start = block_start(track, first);
    return (Bytes){track->bytes.data + start, decode_up_to(track, end - 1, predictors) - start};
}

bool track_read(Track *track, uint32_t first, uint32_t count, Bytes coded)
{
    if (first % TRACK_BLOCK_TICKS != 0 || !resize(track, first)) {
        return false;
    }
    Reader in = reader_open(coded);
    for (uint32_t i = 0; i < count; i++) {
        size_t start = in.pos;
        begin_tick(track);
        decode_tick(track->predictors, track->player_count, track->count, &in);
        if (in.failed) {
            return false;
        }
        writer_put(&track->bytes, coded.data + start, in.pos - start);
        if (has_failed(track)) {
            return false;
        }
        track->count++;
    }
    return true;
}
