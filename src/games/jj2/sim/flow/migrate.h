/* migrate.h: carries a stored state over to a level that has changed; see game_api/migration.h. */
#pragma once

#include "base/writer.h"
#include "game_api/migration.h"

void jj2_write_anchors(const void *assets, const void *state, Writer *out);
bool jj2_read_anchors(const void *assets, Bytes anchors, void *state, Error *error);
bool jj2_migrate(const void *assets, const StoredState *stored, void *state, Resumption *resumption,
                 Error *error);
