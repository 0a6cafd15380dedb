/* blocks.h: cells of the sprite layer that break, crumble or switch. map/block_frames.h
 * has their pictures. */
#pragma once

#include "games/jj2/sim/hit.h"
#include "games/jj2/sim/world.h"

/* Strikes every block in the box that this kind of hit can harm. True if there was one. */
bool jj2_blocks_hit(World *world, Box box, const Hit *hit);

/* Whether the box holds an unbroken block that TNT would break. */
bool jj2_blocks_await_tnt(const World *world, Box box);

/* Breaks the blocks in the box that give way to a player at this speed. */
void jj2_blocks_ram(World *world, Box box, Player *player);

/* Starts any crumbling block in the box. */
void jj2_blocks_tread(World *world, Box box);

/* Moves a block on by some stages. True once it is broken. */
bool jj2_block_wear(World *world, int32_t column, int32_t row, int32_t stages);

void jj2_set_switch(World *world, int32_t id, bool on, bool toggle);
