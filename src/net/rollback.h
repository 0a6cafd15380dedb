/* rollback.h: a run that has only final inputs, and a guess at the present that runs ahead of it.
 *
 * When an input turns out other than guessed, the guess is made again from the run's state. It
 * stops at a change of level until the run has come that far. Nothing here knows of a network.
 */
#pragma once

#include "net/input_queue.h"
#include "runtime/frontend/played_sounds.h"
#include "runtime/replay/run.h"

typedef struct {
    Run *run; /* Borrowed, and silent. */
    InputQueue queues[WARREN_MAX_PLAYERS];
    uint32_t confirmed; /* The session's number for the run's current tick. */
    /* By tick: the sum of every state's hash so far, so that one comparison covers them all. */
    uint64_t sums[INPUT_QUEUE_TICKS];

    uint32_t predicted;
    Writer state, previous;
    WarrenInput guessed[INPUT_QUEUE_TICKS][WARREN_MAX_PLAYERS];
    bool is_halted; /* The predicted tick leaves the level. */
    uint64_t redone_ticks;

    PlayedSounds played;
    uint32_t sounded;  /* The last tick whose cues have been seen. */
    StepOutput sounds; /* To be played after the last update, if `has_sounds`. */
    bool has_sounds;
} Rollback;

/* Takes the run's present as this tick, with every seat empty. The first time, `self` is zeroed. */
void rollback_begin(Rollback *self, Run *run, uint32_t tick, uint64_t sum);
void rollback_free(Rollback *self);

/* Confirms the decided ticks up to `last_confirmable`, and predicts up to `present`. */
void rollback_update(Rollback *self, uint32_t last_confirmable, uint32_t present);

/* The last tick of which every seat's input is final. */
uint32_t rollback_decided(const Rollback *self);

static inline uint64_t rollback_sum(const Rollback *self, uint32_t tick)
{
    return self->sums[tick % INPUT_QUEUE_TICKS];
}

static inline uint8_t rollback_seats(const Rollback *self)
{
    return run_session(self->run)->source.setup.player_count;
}

static inline bool rollback_is_over(const Rollback *self)
{
    return run_session(self->run)->progress.outcome != WARREN_PLAYING;
}
