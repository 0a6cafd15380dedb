#include "net/echoes.h"

#include <stdlib.h>

void echoes_rewind(Echoes *echoes, uint32_t tick)
{
    for (Echo *echo = echoes->all; echo < echoes->all + ECHOES_MAX; echo++) {
        echo->is_unclaimed |= echo->tick > tick;
    }
}

bool echoes_is_new(Echoes *echoes, uint32_t tick, uint16_t sound)
{
    Echo *nearest = NULL;
    int64_t least_ticks = ECHO_REACH_TICKS + 1;
    for (Echo *echo = echoes->all; echo < echoes->all + ECHOES_MAX; echo++) {
        int64_t ticks = llabs((int64_t)echo->tick - tick);
        if (echo->is_unclaimed && echo->sound == sound && ticks < least_ticks) {
            nearest = echo;
            least_ticks = ticks;
        }
    }
    *(nearest ? nearest : &echoes->all[echoes->count++ % ECHOES_MAX]) = (Echo){tick, sound, false};
    return !nearest;
}
