/* block_frames.h: the pictures of a cell that breaks, crumbles or switches.
 *
 * Such a cell holds a tile animation that stands still: its frames are the stages of the block,
 * and the last is the picture that flies apart. A plain tile just vanishes. In each of these,
 * `tile` is what the cell holds.
 */
#pragma once

#include "games/jj2/map/map.h"

Jj2Tile jj2_block_frame(const Map *map, Jj2Tile tile, int32_t stage);
/* The stage at which it is broken. */
int32_t jj2_block_broken_stage(const Map *map, Jj2Tile tile);
Jj2Tile jj2_block_debris(const Map *map, Jj2Tile tile);
