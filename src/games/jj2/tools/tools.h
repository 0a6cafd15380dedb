/* tools.h: the hooks for the game's own files. game_api/asset_tools.h says what each does. */
#pragma once

#include "game_api/asset_tools.h"

extern const AssetTools jj2_tools;

bool jj2_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
void jj2_check(const FileSet *files, const char *name, const Findings *findings);
