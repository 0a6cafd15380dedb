/* pacer.h: how much time each frame stands for. A zeroed Pacer is ready.
 *
 * A display shows frames evenly, but a program wakes for them unevenly. Moving by the raw readings
 * of the clock would turn that noise into judder, so they are smoothed. No time is lost or gained.
 */
#pragma once

#include <stdint.h>

typedef struct {
    int64_t last_ns, usual_ns, owed_ns;
} Pacer;

/* `now_ns` is above 0. The first call gives 0. */
int64_t pacer_step(Pacer *pacer, int64_t now_ns);
