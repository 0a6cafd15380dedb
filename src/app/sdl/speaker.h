/* speaker.h: the sound device, which may come and go while a game is played. */
#pragma once

#include "audio/mixer.h"
#include "base/error.h"

#include <SDL.h>

/* Zeroed, it is closed. */
typedef struct {
    Mixer *mixer;
    SDL_AudioDeviceID device; /* 0 for none. */
    int64_t retry_ns;         /* When to try for a device again; 0 for not until one is added. */
} Speaker;

/* Even if this fails, a device that is plugged in later is used. */
bool speaker_open(Speaker *speaker, Mixer *mixer, Error *error);
/* Ignores events that are not about sound devices. */
void speaker_handle(Speaker *speaker, const SDL_Event *event, int64_t now_ns);
/* Call every frame. After a device is lost, it takes the next that can be opened. */
void speaker_advance(Speaker *speaker, int64_t now_ns);
void speaker_close(Speaker *speaker);
