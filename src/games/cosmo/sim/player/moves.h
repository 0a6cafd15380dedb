/* moves.h: the parts of the player's tick, shared by the files of this folder. */
#pragma once

#include "games/cosmo/sim/player/player.h"

/* Unlike an actor's, these probes have side effects: they set the slide marks, and finding ground
 * ends a streak. Adding or skipping one changes play. */
Way cosmo_player_probe(World *world, Direction direction, Spot at);

static inline Way probe_floor(World *world)
{
    return cosmo_player_probe(world, DIR_DOWN, offset(world->player->at, 0, 1));
}

static inline bool head_is_free(World *world)
{
    return cosmo_player_probe(world, DIR_UP, world->player->at) == WAY_FREE;
}

/* The cell level with his hand, `distance` columns beyond his side. */
static inline Spot hand_cell(const Player *player, Direction side, int32_t distance)
{
    return offset(player->at, side == DIR_LEFT ? -distance : PLAYER_WIDTH - 1 + distance, -2);
}

static inline bool key_towards(const Keys *keys, Direction side)
{
    return side == DIR_LEFT ? keys->left : keys->right;
}

/* The side asked for by exactly one of the two keys, or DIR_NONE. */
static inline Direction side_asked(const Keys *keys)
{
    return keys->left == keys->right ? DIR_NONE : left_if(keys->left);
}

static inline bool past_map_edge(const World *world, Direction side)
{
    uint16_t x = world->player->at.x;
    return side == DIR_LEFT ? x < 1 : x > world->map->width - PLAYER_WIDTH - 1;
}

void cosmo_move_on_foot(World *world);
void cosmo_move_on_scooter(World *world);
void cosmo_advance_push(World *world);

/* Handles the bomb key with this latch, and tells whether it was newly pressed. */
bool cosmo_use_bomb_key(World *world, bool *latched);

/* Chooses his pose when he is neither crouching nor looking. */
void cosmo_choose_pose(World *world);

/* The view. `slipped` tells that he slid down a wall on this tick. */
void cosmo_look(World *world, bool slipped);
void cosmo_follow_on_foot(World *world, bool slipped);
void cosmo_follow_slide(World *world, Direction side);
void cosmo_follow_scooter(World *world);
void cosmo_follow_lift(World *world, Direction way);
