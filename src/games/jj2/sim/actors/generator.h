/* generator.h: a generator turns into what it makes, and back, so a cell needs only one slot. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* If `self` came from a generator's cell, turns it back into that, waiting. */
bool jj2_generator_resume(World *world, Actor *self);

/* The number that a cell's event stands for: for a generator, that of what it makes. */
static inline uint8_t event_product(Event event)
{
    uint8_t number = event_number(event);
    return number == EVENT_GENERATOR ? (uint8_t)event_param(event, 0, 8) : number;
}

/* The same, or KIND_NONE if no actor can be made of it. */
int32_t jj2_preset_shown(const Jj2State *state, Event event);
