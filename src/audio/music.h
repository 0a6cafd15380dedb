/* music.h: a tune that loops for ever, whatever plays it. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { AUDIO_RATE_HZ = 48000 };

/* A zeroed Music is silence. Its owner calls `close` once, if that is set. */
typedef struct {
    void *player;
    /* Overwrites `frame_count` pairs of left and right points. */
    void (*render)(void *player, int16_t *frames, size_t frame_count);
    void (*close)(void *player);
} Music;

/* Tracker music of any kind that libopenmpt knows. `file` need not outlive the call. */
bool music_open_module(Bytes file, Music *music, Error *error);
