/* video.h: a stretch of a run as pictures and sound, for a video encoder. */
#pragma once

#include "runtime/replay/run.h"

enum { VIDEO_MAX_FRAMES_PER_SECOND = 1000 };

typedef struct {
    /* Any of these three may be NULL. */
    const char *frames_folder; /* Gets 000000.png, 000001.png and so on. */
    const char *video_path;    /* Frame after frame of red, green and blue bytes. */
    const char *audio_path;    /* A stereo WAV file. */

    FILE *video_pipe; /* If set, it is written and closed, and `video_path` only names it. */
    uint32_t last_tick;
    /* The frame rate is their ratio. A frame that falls between two ticks is interpolated. */
    uint32_t rate_frames, rate_seconds;
    int32_t width, height;
    DrawRequest request;
} VideoPlan;

/* Exports from the run's current tick to `last_tick` or the game's end, both included, and counts
 * the frames. A live run gets no input. A failure leaves no unfinished video or sound behind. */
bool video_export(Run *run, const VideoPlan *plan, uint32_t *frame_count, Error *error);
