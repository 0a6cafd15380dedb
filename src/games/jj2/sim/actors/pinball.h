/* pinball.h: bumpers and paddles. player/paddle.c has what a paddle does to a player. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* Measured: offsets are taken from this far into the tile, each way. */
enum { PINBALL_CENTRE_PIXELS = 15 };

void jj2_paddle_flip(World *world, Actor *paddle, Player *player);
