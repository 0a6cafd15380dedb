/* seeker.h: how a seeker missile finds its way. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* Turns its speeds a tick's worth towards the nearest target in sight, if there is one. */
void jj2_seek(const World *world, Actor *self);
