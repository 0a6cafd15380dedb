/* play.h: a Romp level from its opening sweep to the door out. */
#pragma once

#include "games/romp/sim/world.h"

enum { SHOT_PARTS = 2 * PARTS_PER_SECOND, FADE_PARTS = PARTS_PER_SECOND / 3 };
enum { ENDING_SHOT_PARTS = 5 * PARTS_PER_SECOND };

void romp_play_start(const RompAssets *assets, const Setup *setup, const RompCarry *carry,
                     RompState *state);
void romp_play_step(World *world, const WarrenInput *inputs);
void romp_play_take_carry(const RompState *state, RompCarry *carry);

bool romp_play_offers(const RompAssets *assets, const RompState *state, MenuItem item);
