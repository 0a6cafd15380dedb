/* generator.h: a generator turns into what it makes, and back, so a cell needs only one slot. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* If `self` came from a generator's cell, turns it back into that, waiting. */
bool jj2_generator_resume(World *world, Actor *self);

/* The kind that a cell's event shows: for a generator, what it makes. KIND_NONE if nothing. */
int32_t jj2_kind_shown(Event event);
