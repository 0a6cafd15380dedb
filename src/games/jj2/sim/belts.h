/* belts.h: an object that is placed above a belt appears three tiles along it.
 *
 * A generator that is moved so reads its parameters from the cell where it lands, which lets it
 * make events that the editor does not offer. Level makers call that an MCE. The distance is the
 * Jazz2Online wiki's, for a belt of the default speed; Queen of Board's levels need the same for a
 * speed of 4, so the speed is taken to play no part.
 */
#pragma once

#include "games/jj2/map/terrain.h"

/* Where the object of a cell appears, across. */
Fix jj2_x_past_belt(const Terrain *terrain, TilePos cell);

/* At load: gives moved generators their new parameters, and moves pickups, which are only cells. */
void jj2_settle_events_on_belts(Jj2Level *level);
