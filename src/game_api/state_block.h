/* state_block.h: lays out and copies a level's states, at the cost of what they have in use.
 *
 * A block has `Level.state_size` bytes. A packed state is its fixed part followed by the used items
 * of each region, with no gaps and no alignment; it suits only this build and this level.
 */
#pragma once

#include "base/writer.h"
#include "game_api/game.h"

/* For `Game.load`, once `state_size` covers the fixed part. `offset` is that of a Region there. The
 * items start at the next multiple of 8 bytes, and `state_size` grows to hold them. */
void level_add_region(Level *level, size_t offset, size_t item_size, size_t capacity);

/* Makes any block a state that is all zeroes, with empty regions. */
void state_clear(const Level *level, void *state);
/* `to` may hold anything beforehand. */
void state_copy(const Level *level, void *to, const void *from);

size_t state_packed_size(const Level *level, const void *state);
/* Returns the size written. */
size_t state_pack(const Level *level, const void *state, void *packed);
/* The size of the packed state that these bytes start with, or 0 if it cannot be this level's. */
size_t state_measure_packed(const Level *level, Bytes bytes);
void state_unpack(const Level *level, const void *packed, void *state);

/* Gives a buffer the capacity for a block, without touching its size, its content or the new
 * memory. False when out of memory. */
bool state_buffer_reserve(Writer *buffer, const Level *level);
/* Makes the buffer a copy of a state. Out of memory, it is left empty and this returns false. */
bool state_buffer_copy(Writer *buffer, const Level *level, const void *state);
