#include "shell/pacer.h"

#include <stdbool.h>
#include <stdlib.h>

enum { SMOOTHING_FRAMES = 16 };

int64_t pacer_step(Pacer *pacer, int64_t now_ns)
{
    int64_t elapsed = pacer->last_ns > 0 ? now_ns - pacer->last_ns : 0;
    pacer->last_ns = now_ns;
    pacer->owed_ns += elapsed;
    int64_t usual = pacer->usual_ns;
    if (usual == 0) {
        pacer->usual_ns = elapsed;
    } else {
        /* One long stall says little about the frames to come. */
        int64_t counted = elapsed < 2 * usual ? elapsed : 2 * usual;
        pacer->usual_ns += (counted - usual) / SMOOTHING_FRAMES;
    }
    int64_t excess = pacer->owed_ns - usual;
    bool is_noise = llabs(excess) < usual / 2;
    int64_t step = is_noise ? usual + excess / SMOOTHING_FRAMES : pacer->owed_ns;
    step = step > 0 ? step : 0;
    pacer->owed_ns -= step;
    return step;
}
