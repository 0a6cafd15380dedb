#include "games/jj2/sim/support.h"

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/blocks.h"

bool jj2_event_is_supported(uint8_t event)
{
    /* Events that are neither actors nor blocks, past the run of areas that opens the list. */
    static const uint8_t areas[] = {
        EVENT_STEADY_LIGHT, EVENT_PULSING_LIGHT, EVENT_FLICKERING_LIGHT, EVENT_HIDDEN_GEM,
        EVENT_TUBE,         EVENT_TEXT,          EVENT_WATER_LEVEL,      EVENT_BECOME_FROG,
        EVENT_WARP,         EVENT_SHALLOW_WATER, EVENT_WEATHER,          EVENT_WARP_TARGET,
        EVENT_PATH_MARKER,  EVENT_NO_FIRE_ZONE,  EVENT_SWITCH_ZONE,      EVENT_PIT,
    };
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        if (areas[i] == event) {
            return true;
        }
    }
    return event <= EVENT_START_LORI || jj2_actor_defs[event] || jj2_is_block(event);
}
