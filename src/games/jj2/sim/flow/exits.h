/* exits.h: leaving a level, and coming back to it from a secret one. */
#pragma once

#include "games/jj2/sim/player/player.h"

/* The rabbit shows off, then goes; the tally stays a while longer. */
enum { EXIT_VANISH_TICKS = 140, EXIT_TICKS = 420 };

/* For an exit event in the player's tile. */
void jj2_meet_exit(World *world, Player *player, Event event);
/* Takes the exit, unless it is the one that he has just come back onto. */
void jj2_touch_exit(World *world, Player *player, Exit exit);
/* Every player leaves. */
void jj2_take_exit(World *world, Exit exit);

bool jj2_leaving_tick(World *world, Player *player);
/* Makes the request once the leaving is over. */
void jj2_exit_tick(World *world);

void jj2_return_from_secret(World *world, const Jj2Carry *carry);
