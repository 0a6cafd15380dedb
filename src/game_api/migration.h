/* migration.h: carrying a stored state over to a level or to rules that have changed since.
 *
 * A state refers to the things of its level by index, and an edit of the level moves the indices.
 * So a game stores anchors beside each state: for every index in use, what it stands for, by
 * position or by a stable id.
 */
#pragma once

#include "base/arena.h"
#include "base/bytes.h"
#include "base/error.h"
#include "game_api/fields.h"
#include "game_api/step.h"

typedef struct {
    const Setup *setup;
    const char *level;
    uint32_t rules_version; /* That it was stored under. */
    Bytes record;           /* What fields_save wrote. */
    bool files_changed;     /* Some file that play depends on is not the one it was stored with. */

    /* At most one of these three says what the state's indices stand for. With none, nothing
     * does: the first release stored no anchors, and the level's own file has changed since. */
    bool has_anchors;
    bool level_file_is_same;
    bool is_of_first_release; /* Of the built-in level of this name as it was then. */
    Bytes anchors;            /* What Game.write_anchors wrote. Untrusted. */

    Arena *scratch;
} StoredState;

static inline bool stored_state_has_known_indices(const StoredState *stored)
{
    return stored->has_anchors || stored->level_file_is_same || stored->is_of_first_release;
}

/* Where the players are after a migration. They keep what they had in every case. */
typedef enum { RESUMED_IN_PLACE, RESUMED_AT_CHECKPOINT, RESUMED_AT_START } Resumption;

/* Loads the record into a block of `stored->scratch`: `size` bytes, and room after them for a tail
 * of any length that the record can hold. Values are within their fields' ranges, but indices are
 * those of the level as it was. NULL after an error. */
void *stored_state_load(const StoredState *stored, const FieldList *fields, size_t size,
                        Error *error);

/* How long the tail of that block may be, in bytes. */
static inline size_t stored_state_tail_room(const StoredState *stored)
{
    return stored->record.size;
}
