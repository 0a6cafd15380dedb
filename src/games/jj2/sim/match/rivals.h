/* rivals.h: blows between players. Only rivals in a contest can strike each other. */
#pragma once

#include "games/jj2/sim/hit.h"
#include "games/jj2/sim/player/player.h"
#include "games/jj2/sprites/collider.h"

/* Strikes the first rival of `hit->by` that a shot meets and who can be struck. False if there is
 * none. */
bool jj2_hit_rival_with(World *world, const Collider *shot, const Hit *hit);
void jj2_hit_rivals_near(World *world, Fix x, Fix y, int32_t pixels, const Hit *hit);

/* Two players have met: whichever is in a special move or a sugar rush strikes the other. */
void jj2_clash(World *world, Player *a, Player *b);

/* NULL if there is none within so many pixels of the point. `player` may be NULL. */
const Player *jj2_nearest_rival(const World *world, const Player *player, Fix x, Fix y,
                                int32_t pixels);
