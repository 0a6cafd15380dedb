/* contacts.h: step 10: what a player meets where his move has left him. */
#pragma once

#include "games/jj2/sim/player/player.h"
#include "games/jj2/sprites/collider.h"

/* His head and ears stand this far above the box that walls stop. */
enum { HEAD_PIXELS = 12 };

/* What touches things, and what a rival's shot can strike. */
Collider jj2_player_collider(const World *world, const Player *player);

void jj2_meet_everything(World *world, Player *player);

/* A special move opens the containers in its path before it reaches them. */
void jj2_smash_ahead(World *world, Player *player, Box path);

/* A stomp has landed. */
void jj2_stomp_ground(World *world, Player *player);
