/* run_facts.h: what `warren info` says of a replay or a save. docs/players/replays.md lists the
 * keys. */
#pragma once

#include "game_api/asset_tools.h"
#include "runtime/session/game_source.h"

/* A replay is only read. A save is also resumed, which needs its game's files. */
bool run_describe(const char *path, const Search *search, const Facts *facts, Error *error);
