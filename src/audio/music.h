/* music.h: a tune that loops for ever, whatever plays it. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "base/text.h"

enum { AUDIO_RATE_HZ = 48000 };

/* A zeroed Music is silence. Its owner calls `close` once, if that is set. */
typedef struct {
    void *player;
    /* Overwrites `frame_count` pairs of left and right points. */
    void (*render)(void *player, int16_t *frames, size_t frame_count);
    void (*close)(void *player);
    /* Of what `music_open` opens. A hundred millibels make a decibel. */
    void (*set_gain)(void *player, int32_t millibels);
} Music;

/* Tracker music of any kind that libopenmpt knows. `file` need not outlive the call. */
bool music_open_module(Bytes file, Music *music, Error *error);

/* MP3 or Ogg Vorbis. `file` need not outlive the call. */
bool music_open_recorded(Bytes file, Music *music, Error *error);

static inline bool music_is_recorded(const char *name)
{
    return text_ends_with_nocase(name, ".mp3") || text_ends_with_nocase(name, ".ogg");
}

/* One of those two, by the ending of the file's name. */
static inline bool music_open(const char *name, Bytes file, Music *music, Error *error)
{
    return music_is_recorded(name) ? music_open_recorded(file, music, error)
                                   : music_open_module(file, music, error);
}

/* Register writes for the OPL2 chip in the headerless IMF layout, whose waits are in 1 / `rate_hz`
 * seconds. `file` need not outlive the call. */
bool music_open_imf(Bytes file, uint32_t rate_hz, Music *music, Error *error);
/* How many waits one time through such a tune lasts; or false if it cannot be played. */
bool music_measure_imf(Bytes file, uint64_t *waits, Error *error);
