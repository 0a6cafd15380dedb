/* map_file.h: a level from a Tiled map. docs/makers/maps.md says what each part of a map means.
 *
 * A map is packed into a level file even when it is played, so what plays is what `pack` writes.
 * Errors name the file.
 */
#pragma once

#include "base/writer.h"
#include "games/jj2/formats/stage.h"

/* Appends the level file. `source->files` may be NULL. If it is not, a next level that lies beside
 * this one as a map is named as that map. */
bool jj2_tiled_pack(const Jj2StageSource *source, const FoundFile *map, Writer *out, Error *error);

/* As jj2_stage_load, but the level may also be a map. */
bool jj2_stage_open(const Jj2StageSource *source, const char *level_name, Arena *arena,
                    Jj2Stage *stage, Error *error);

/* Whether it is a sound map whose grid is not this game's. */
bool jj2_tiled_is_foreign(const FoundFile *map);
/* Reads only the map's own properties. */
bool jj2_tiled_read_settings(const FoundFile *map, Jj2Level *level, Error *error);

/* For Game.linked_folders. */
NameList jj2_tiled_linked_folders(const FileSet *files, const FileEntry *level, Arena *arena);
