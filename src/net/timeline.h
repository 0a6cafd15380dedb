/* timeline.h: each seat's recent inputs, and a guess for the ticks that have none yet.
 *
 * Ticks are counted from the start of the party. The host alone decides an input; a guest also
 * holds its own, until it hears what the host made of them.
 */
#pragma once

#include "base/reader.h"
#include "base/writer.h"
#include "warren/input.h"

enum { TIMELINE_TICKS = 1024, STRETCH_MAX_TICKS = 128 };

typedef struct {
    WarrenInput inputs[TIMELINE_TICKS]; /* By tick, round and round. */
    uint32_t decided;                   /* The last tick whose input is final. */
    uint32_t held;                      /* The last that has an input at all. */
} Lane;

/* Successive inputs of one seat, as a packet has them. */
typedef struct {
    uint32_t after; /* The tick before the first. */
    uint32_t count;
    WarrenInput inputs[STRETCH_MAX_TICKS];
} Stretch;

/* The seat is empty up to this tick. */
void lane_reset(Lane *lane, uint32_t tick);
/* For a tick within TIMELINE_TICKS of `held`. Past that, the last input is taken to stay down. */
WarrenInput lane_input(const Lane *lane, uint32_t tick);
/* Each fills the ticks that have no such input yet, up to `last`. */
void lane_decide(Lane *lane, uint32_t last, WarrenInput input);
void lane_hold(Lane *lane, uint32_t last, WarrenInput input);
/* Decides whatever of the stretch follows on from `decided`, up to `last`. */
void lane_decide_stretch(Lane *lane, const Stretch *stretch, uint32_t last);

/* The ticks that follow `after`, up to `last` or for as long as `max_bytes` allow. Ticks are
 * written as their distance from `origin`. */
void stretch_write(const Lane *lane, uint32_t after, uint32_t last, uint32_t origin,
                   size_t max_bytes, Writer *out);
void stretch_read(Reader *in, uint32_t origin, Stretch *stretch);

void tick_write(Writer *out, uint32_t tick, uint32_t origin);
uint32_t tick_read(Reader *in, uint32_t origin);
