/* data_paths.h: where on this machine a recorded level was found.
 *
 * A recording names its data by hash, never by path. Whoever writes one also notes the folders, in
 * the user's own data, so that it opens again here with no flags. Without a note the data must be
 * named again, so nothing here is an error.
 */
#pragma once

#include "runtime/session/level_cache.h"

/* `first_file` tells apart levels of one name. With NULL, any level of that name will do. */
NameList data_paths_read(const Game *game, const char *level, const DataFile *first_file,
                         Arena *arena);
/* Notes the source's named places for its first level. `first_file` may be NULL. */
void data_paths_write(const GameSource *source, const DataFile *first_file);
/* The mods that were in use when that level was played. */
NameList data_paths_read_mods(const Game *game, const char *level, Arena *arena);
