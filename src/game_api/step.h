/* step.h: what goes into a level's start, and what comes out of a tick besides the new state. */
#pragma once

#include "base/fix.h"
#include "game_api/options.h"
#include "warren/input.h"

enum { LEVEL_NAME_MAX_BYTES = 256 };
/* Players who are far apart hear different things, so there is room for several sounds of each. */
enum { STEP_MAX_CUES = 6 * WARREN_MAX_PLAYERS };
enum { SETUP_MAX_MUTATORS = 16, MUTATOR_NAME_MAX_BYTES = 96 };

/* Fixed for a whole run, and stored with its saves and replays. */
typedef struct {
    Options options; /* Values for Game.play_options. */
    uint32_t seed;
    uint8_t player_count; /* 1 to Game.max_players. */
    uint8_t mutator_count;
    /* Scripts that run in every level, by the names of their files. */
    char mutators[SETUP_MAX_MUTATORS][MUTATOR_NAME_MAX_BYTES];
} Setup;

enum { CUE_FULL_VOLUME = 255, CUE_NORMAL_PITCH = 256 };

typedef struct {
    uint16_t sound; /* The game's own number for it; GameView.sample turns it into audio. */
    uint8_t volume;
    uint16_t pitch;
    uint16_t rate_hz; /* Unless it is 0, the sample plays at this rate, whatever `pitch` says. */
    /* A cue on a channel other than 0 replaces what that channel is playing. */
    uint16_t channel;
    /* Loops on its channel for as long as every tick repeats the cue, so that no "stop" can be
     * lost to a rewind or a load. */
    bool sustained;
    /* If set, it is panned and faded by its distance from GameView.listener, in pixels. */
    bool positional;
    int32_t x, y;
    /* A bit for each player whose pad should rumble with it. */
    uint32_t rumble_players;
} SoundCue;

_Static_assert(WARREN_MAX_PLAYERS <= 32, "a set of players is 32 bits");

typedef enum {
    REQUEST_NONE,
    /* Go on to `level`. If that is the suspended level, it is resumed instead of started. */
    REQUEST_LEVEL,
    /* The same, but keep this level suspended behind it. */
    REQUEST_SIDE_LEVEL,
    /* Start this level again, as after a continue. It does not count as finishing it. */
    REQUEST_RESTART,
    REQUEST_WON,
    REQUEST_LOST,
} RequestKind;

/* The caller zeroes the counts and the request before each tick. */
typedef struct {
    SoundCue cues[STEP_MAX_CUES];
    size_t cue_count;
    RequestKind request;
    char level[LEVEL_NAME_MAX_BYTES];
    /* The request leaves a level that was not beaten: it was given up, or it is a hub. */
    bool leaves_unbeaten;
    /* Takes what scripts print, and their mistakes. NULL when nobody is to read them. */
    const Warnings *console;
} StepOutput;

static inline void step_output_reset(StepOutput *output)
{
    output->cue_count = 0;
    output->console = NULL;
    output->request = REQUEST_NONE;
    output->leaves_unbeaten = false;
}

/* Cues past the limit are dropped: nobody could tell them apart. */
static inline void step_output_cue(StepOutput *output, SoundCue cue)
{
    if (output->cue_count < STEP_MAX_CUES) {
        output->cues[output->cue_count++] = cue;
    }
}
