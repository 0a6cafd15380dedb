/* player_collision.h: players take up room. They bump, and with stacking on they stand on each
 * other. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

/* One tick's notes on the players. */
typedef struct {
    Player *order[WARREN_MAX_PLAYERS]; /* To move them in: whoever bears another goes before him. */
    Fix start_x[WARREN_MAX_PLAYERS], start_y[WARREN_MAX_PLAYERS];
} PlayerCollision;

void jj2_player_collision_begin(const World *world, PlayerCollision *collision);

/* Before he moves: takes him along with the player he stands on, who has moved already. */
void jj2_ride_on_player(World *world, Player *player);

/* After all have moved: an elastic bump of equal masses, along the axis of least overlap. */
void jj2_bump_players(World *world, const PlayerCollision *collision);

/* The top of `bearer`'s head as a one-way platform for `player`. False if it is none. */
bool jj2_head_solid(const World *world, const Player *player, const Player *bearer,
                    SolidBox *solid);
