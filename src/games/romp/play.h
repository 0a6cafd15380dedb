/* play.h: a Romp level from its opening sweep to the door out. */
#pragma once

#include "games/romp/world/world.h"

enum { SHOT_PARTS = 2 * PARTS_PER_SECOND, FADE_PARTS = PARTS_PER_SECOND / 3 };

void play_start(const Stage *stage, const Setup *setup, const RompCarry *carry, RompState *state);
void play_step(World *world, const WarrenInput *inputs);
void play_take_carry(const RompState *state, RompCarry *carry);

bool play_offers(const Stage *stage, const RompState *state, MenuItem item);
