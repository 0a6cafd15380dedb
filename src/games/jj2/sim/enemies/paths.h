/* paths.h: straight flights from one path marker to the next.
 *
 * The markers' parameters are documented, but not the units of their speed and wait.
 */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* `offset` is where the speed and heading lie among its event's parameters. With no speed there,
 * it takes its row's. */
void jj2_path_start(Actor *self, int offset);

/* It waits at markers by its timer, and turns back at walls. */
void jj2_path_follow(const World *world, Actor *self);
