#include "runtime/frontend/played_sounds.h"

#include <stdlib.h>

void played_sounds_rewind(PlayedSounds *played, uint32_t tick)
{
    for (PlayedSound *entry = played->all; entry < played->all + PLAYED_SOUNDS_MAX; entry++) {
        entry->is_unclaimed |= entry->tick > tick;
    }
}

bool played_sounds_is_new(PlayedSounds *played, uint32_t tick, uint16_t sound)
{
    PlayedSound *nearest = NULL;
    int64_t least_ticks = SAME_SOUND_TICKS + 1;
    for (PlayedSound *entry = played->all; entry < played->all + PLAYED_SOUNDS_MAX; entry++) {
        int64_t ticks = llabs((int64_t)entry->tick - tick);
        if (entry->is_unclaimed && entry->sound == sound && ticks < least_ticks) {
            nearest = entry;
            least_ticks = ticks;
        }
    }
    PlayedSound heard = {.tick = tick, .sound = sound};
    if (nearest) {
        *nearest = heard;
        return false;
    }
    played->all[played->count++ % PLAYED_SOUNDS_MAX] = heard;
    return true;
}
