/* mixer.h: sound effects and one tune, mixed to stereo at AUDIO_RATE_HZ in integers.
 *
 * One thread may call mixer_render, as an audio device does, while one other calls the rest. The
 * mixer copies each sample it plays, so a sound outlasts the level that it came from.
 */
#pragma once

#include "audio/music.h"
#include "audio/sample.h"

/* Full volume, normal pitch, and the pan of the far right. */
enum { MIXER_FULL = 256, MIXER_VOICES = 32 };

typedef struct Mixer Mixer;

typedef struct {
    const Sample *sample;
    uint32_t id;    /* Equal for equal samples. */
    int32_t volume; /* 0 to MIXER_FULL */
    int32_t pan;    /* -MIXER_FULL to MIXER_FULL */
    int32_t pitch;  /* MIXER_FULL is the sample's own rate, as is 0. */
    /* A sound on a channel other than 0 replaces what that channel is playing. */
    uint16_t channel;
    /* Loops for as long as it is played again before each mixer_end_tick. */
    bool sustained;
} Sound;

/* NULL when out of memory. Both volumes start at MIXER_FULL. */
Mixer *mixer_create(void);
/* Takes NULL too. */
void mixer_destroy(Mixer *mixer);

/* With every voice busy, the one nearest its end gives way. */
void mixer_play(Mixer *mixer, const Sound *sound);
/* Ends the sustained sounds that were not played since the last call. */
void mixer_end_tick(Mixer *mixer);
/* Ends every sound effect, as for a pause or a rewind. The music goes on. */
void mixer_stop_sounds(Mixer *mixer);

/* Takes over `music`, and closes the tune before it. ("", (Music){0}) is silence. */
void mixer_set_music(Mixer *mixer, const char *name, Music music);
const char *mixer_music_name(const Mixer *mixer);

/* Each from 0 to MIXER_FULL. Music at 0 stands still, and costs nothing. */
void mixer_set_volumes(Mixer *mixer, int32_t sounds, int32_t music);

/* Overwrites `frame_count` pairs of left and right points. */
void mixer_render(Mixer *mixer, int16_t *frames, size_t frame_count);
