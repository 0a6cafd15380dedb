/* sample.h: one mono sound effect. Its points are borrowed. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const void *points; /* Signed; 16-bit points are little-endian and need not be aligned. */
    uint32_t length;    /* In points. */
    uint32_t rate_hz;
    uint8_t bits; /* 8 or 16 */
    /* The part that repeats under a sustained cue, within `length`; all of it if these are equal.
     */
    uint32_t loop_start, loop_end;
} Sample;

/* A point scaled to 16 bits. */
static inline int16_t sample_point(const Sample *sample, uint32_t index)
{
    const uint8_t *bytes = sample->points;
    if (sample->bits == 8) {
        return (int16_t)(bytes[index] << 8);
    }
    bytes += 2 * (uint64_t)index;
    return (int16_t)(bytes[0] | bytes[1] << 8);
}
