/* tools.h: the hooks that recognise, describe and check the game's files. game/game.h and
 * game/tools.h say what each does.
 *
 * Extracting is in src/tools/jj2, beside packing, because both need the host's PNG and JSON.
 */
#pragma once

#include "game/game.h"

bool jj2_detect(const FileSet *files, Arena *arena, Catalogue *catalogue);

bool jj2_claims(const char *name, Bytes bytes);
bool jj2_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
void jj2_check(const FileSet *files, const char *name, const Findings *findings);
