#include "games/jj2/sim/effects.h"

Effect *jj2_effect(World *world, EffectKind kind, Fix x, Fix y)
{
    Jj2State *state = world->state;
    Effect *effect = &state->effects[state->next_effect];
    state->next_effect = (uint8_t)((state->next_effect + 1) % MAX_EFFECTS);
    *effect = (Effect){.x = (int16_t)fix_floor(x),
                       .y = (int16_t)fix_floor(y),
                       .birth_tick = state->tick,
                       .kind = (uint8_t)kind};
    return effect;
}
