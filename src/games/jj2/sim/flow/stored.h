/* stored.h: a stored state of any version, read into today's shape but not yet fitted to a level.
 */
#pragma once

#include "game_api/migration.h"
#include "games/jj2/sim/world.h"

/* A cell that a stored state remembers something of, and the event that it held then. */
typedef struct {
    int16_t column, row;
    Event event; /* 0 if nothing is known of it. */
    uint8_t status;
} StoredCell;

typedef struct {
    Jj2State *state; /* Its regions have more room than the level's, and its marks do not count. */
    StoredCell *cells;
    size_t cell_count;
    Bytes heap; /* Empty unless the scripts are those that it was stored with. */
} StoredWorld;

/* rules_1.c. Version 1 of the rules had 320 actors of fewer members, and a byte for each cell that
 * could change, by its place in a list. */

/* Adds those to `old`, whose state holds all that the two versions share. */
bool jj2_read_rules_1(const Jj2Assets *assets, const StoredState *stored, StoredWorld *old,
                      Error *error);
/* Enemies and bosses behave otherwise now, so each starts again with the health that it had. */
void jj2_restart_foes(World *world);
