/* tools.h: Romp's hooks for `info`, `check` and `pack`. */
#pragma once

#include "game_api/asset_tools.h"

extern const AssetTools romp_tools;
