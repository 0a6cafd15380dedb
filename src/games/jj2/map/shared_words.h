/* shared_words.h: a switched block changes every place that shares its word of four tiles.
 *
 * The original switches a tile inside the stored word, and a level file stores equal words once.
 * The editor gives a word that holds both an animation and an event a copy of its own, so this
 * shows only in levels that other tools wrote or that were made to use it.
 */
#pragma once

#include "games/jj2/formats/level.h"
#include "games/jj2/map/events.h"

/* The last bit of a switched block's parameters, which it does not use: the level's file does not
 * hold this event. */
#define EVENT_IS_BORROWED 0x80000000U

/* Gives each empty cell that shares an animated switched block's tile that block's event. False
 * when out of memory. */
bool jj2_share_switched_blocks(Jj2Level *level);
