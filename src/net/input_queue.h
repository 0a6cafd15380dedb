/* input_queue.h: each seat's recent inputs, and a guess for the ticks that have none yet.
 *
 * Ticks are counted from the start of the session. The host alone decides an input; a guest also
 * holds its own, until it hears what the host made of them.
 */
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "warren/input.h"

enum { INPUT_QUEUE_TICKS = 1024, INPUT_RANGE_MAX_TICKS = 127 };

typedef struct {
    WarrenInput inputs[INPUT_QUEUE_TICKS]; /* A ring, indexed by tick. */
    uint32_t decided;                      /* The last tick whose input is final. */
    uint32_t held;                         /* The last tick that has an input, final or not. */
} InputQueue;

/* Successive inputs of one seat, as a packet has them. */
typedef struct {
    uint32_t after; /* The tick before the first. */
    uint32_t count;
    WarrenInput inputs[INPUT_RANGE_MAX_TICKS];
} InputRange;

/* Begins at this tick, which had this input. */
void input_queue_reset(InputQueue *queue, uint32_t tick, WarrenInput input);
/* For a tick within INPUT_QUEUE_TICKS of `held`. Past that, the last input is taken to stay down.
 */
WarrenInput input_queue_input(const InputQueue *queue, uint32_t tick);
/* Each fills the ticks that have no such input yet, up to `last`. */
void input_queue_decide(InputQueue *queue, uint32_t last, WarrenInput input);
void input_queue_hold(InputQueue *queue, uint32_t last, WarrenInput input);
/* Decides whatever of the range follows on from `decided`, up to `last`. */
void input_queue_decide_range(InputQueue *queue, const InputRange *range, uint32_t last);

/* The ticks that follow `after`, up to `last` or for as long as `max_bytes` allow. Only changes are
 * written, so the reader's queue must have decided `after` too. */
void input_range_write(const InputQueue *queue, uint32_t after, uint32_t last, size_t max_bytes,
                       Writer *out);
void input_range_read(Reader *in, const InputQueue *queue, uint32_t after, InputRange *range);

/* A tick, as its distance from `origin`. */

void tick_write(Writer *out, uint32_t tick, uint32_t origin);
uint32_t tick_read(Reader *in, uint32_t origin);
