/* measure.h: how long any game takes to step, snapshot and draw, in this thread's processor time.
 */
#pragma once

#include "gfx/cpu.h"
#include "runtime/replay/run.h"

typedef struct {
    uint32_t tick_count;  /* For timing steps. */
    uint32_t frame_count; /* For each way of timing frames. */
    int32_t width, height;
    DrawRequest request;
} BenchPlan;

typedef struct {
    double mean_ns;
    double slow_ns; /* 99 frames in 100 are quicker. */
} FrameTime;

typedef struct {
    double step_ns;
    double played_tick_ns; /* A step with its check, recording, keyframes and rewind. */
    double snapshot_ns;    /* A snapshot and a restore. */
    size_t snapshot_bytes;
    int32_t live_objects; /* When the snapshot was taken, which is after the timed steps. */
    /* With the camera touring the level; or following the player, in a game with no flat map.
     * Zeroed for a path that this processor lacks. */
    FrameTime tour[CPU_PATH_COUNT];
    FrameTime play; /* Following the player, on the fastest path. */
    FrameTime wall; /* The tour on that path and every core, by the clock on the wall. */
    double fill_ns; /* Setting every pixel once: no way of drawing takes less. */
} BenchResult;

/* Plays the level that a run at tick 0 is in, with the run's inputs, or with seeded random ones if
 * it is live. The run is then fit only for closing. Fails if two paths give different pixels. */
bool bench_measure(Run *run, const BenchPlan *plan, BenchResult *result, Error *error);
