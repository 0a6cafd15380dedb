#include "net/rollback.h"

#include "game_api/state_block.h"

#include <string.h>

/* A sound that is found out later than this is left unplayed. */
enum { STALE_SOUND_TICKS = SAME_SOUND_TICKS };

static bool copy_state(const Rollback *self, Writer *to, const void *state)
{
    return state_buffer_copy(to, session_level(run_session(self->run)), state);
}

/* Throws the prediction away, and starts it again from the confirmed state. */
static void go_back(Rollback *self)
{
    const Session *session = run_session(self->run);
    if (self->predicted > self->confirmed) {
        self->redone_ticks += self->predicted - self->confirmed;
    }
    bool is_copied = copy_state(self, &self->state, session_state(session)) &&
                     copy_state(self, &self->previous, session_previous_state(session));
    self->predicted = self->confirmed;
    self->is_halted = rollback_is_over(self) || !is_copied;
}

void rollback_begin(Rollback *self, Run *run, uint32_t tick, uint64_t sum)
{
    self->run = run;
    self->confirmed = self->predicted = self->sounded = tick;
    self->sums[tick % INPUT_QUEUE_TICKS] = sum;
    for (size_t seat = 0; seat < WARREN_MAX_PLAYERS; seat++) {
        input_queue_reset(&self->queues[seat], tick,
                          (WarrenInput){.buttons = WARREN_BUTTON_ABSENT});
    }
    played_sounds_rewind(&self->played, tick);
    go_back(self);
}

void rollback_free(Rollback *self)
{
    writer_free(&self->state);
    writer_free(&self->previous);
}

static void gather_inputs(const Rollback *self, uint32_t tick, WarrenInput *inputs)
{
    for (size_t seat = 0; seat < WARREN_MAX_PLAYERS; seat++) {
        inputs[seat] = seat < rollback_seats(self) ? input_queue_input(&self->queues[seat], tick)
                                                   : (WarrenInput){0};
    }
}

/* The last tick up to which the prediction still stands. */
static uint32_t last_right_tick(const Rollback *self)
{
    uint32_t tick = self->confirmed;
    for (; tick < self->predicted; tick++) {
        WarrenInput inputs[WARREN_MAX_PLAYERS];
        gather_inputs(self, tick + 1, inputs);
        if (memcmp(inputs, self->guessed[(tick + 1) % INPUT_QUEUE_TICKS], sizeof inputs) != 0) {
            break;
        }
    }
    return tick;
}

/* A loop sounds only if the newest tick has it. */
static void drop_loops(StepOutput *sounds)
{
    size_t kept = 0;
    for (size_t i = 0; i < sounds->cue_count; i++) {
        if (!sounds->cues[i].sustained) {
            sounds->cues[kept++] = sounds->cues[i];
        }
    }
    sounds->cue_count = kept;
}

static void note_sounds(Rollback *self, uint32_t tick, uint32_t present, const StepOutput *output)
{
    if (tick <= self->sounded) {
        return;
    }
    self->sounded = tick;
    self->has_sounds = true;
    drop_loops(&self->sounds);
    for (const SoundCue *cue = output->cues; cue < output->cues + output->cue_count; cue++) {
        /* Even a stale sound is noted, so that a later rollback does not play it. */
        bool is_new = cue->sustained || played_sounds_is_new(&self->played, tick, cue->sound);
        if (is_new && tick + STALE_SOUND_TICKS >= present) {
            step_output_cue(&self->sounds, *cue);
        }
    }
}

uint32_t rollback_decided(const Rollback *self)
{
    uint32_t decided = UINT32_MAX;
    for (size_t seat = 0; seat < rollback_seats(self); seat++) {
        if (self->queues[seat].decided < decided) {
            decided = self->queues[seat].decided;
        }
    }
    return decided;
}

static bool can_confirm(const Rollback *self, uint32_t last)
{
    return self->confirmed < last && self->confirmed < rollback_decided(self) &&
           !rollback_is_over(self);
}

static void confirm_tick(Rollback *self, uint32_t present)
{
    const Session *session = run_session(self->run);
    WarrenInput inputs[WARREN_MAX_PLAYERS];
    uint64_t sum = rollback_sum(self, self->confirmed++);
    gather_inputs(self, self->confirmed, inputs);
    run_step(self->run, inputs);
    self->sums[self->confirmed % INPUT_QUEUE_TICKS] = sum + run_state_hash(self->run);
    note_sounds(self, self->confirmed, present, &session->output);
}

static void predict_tick(Rollback *self, uint32_t present)
{
    const Session *session = run_session(self->run);
    WarrenInput *inputs = self->guessed[++self->predicted % INPUT_QUEUE_TICKS];
    StepOutput output;
    gather_inputs(self, self->predicted, inputs);
    step_output_reset(&output);
    if (self->predicted == present) {
        copy_state(self, &self->previous, self->state.data);
    }
    session_game(session)->step(session_level(session)->assets, self->state.data, inputs, &output);
    note_sounds(self, self->predicted, present, &output);
    if (output.request != REQUEST_NONE) {
        self->is_halted = true;
        copy_state(self, &self->previous, self->state.data);
    }
}

void rollback_update(Rollback *self, uint32_t last_confirmable, uint32_t present)
{
    step_output_reset(&self->sounds);
    self->has_sounds = false;
    uint32_t right = last_right_tick(self);
    bool is_stale = right < self->predicted;
    if (is_stale) {
        played_sounds_rewind(&self->played, right);
        self->sounded = right;
    }
    while (can_confirm(self, last_confirmable)) {
        confirm_tick(self, present);
        is_stale |= self->confirmed > self->predicted ||
                    run_session(self->run)->output.request != REQUEST_NONE;
    }
    if (is_stale) {
        go_back(self);
    }
    while (self->predicted < present && !self->is_halted) {
        predict_tick(self, present);
    }
}
