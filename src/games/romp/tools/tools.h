/* tools.h: Romp's hooks for `info`, `check` and `pack`. */
#pragma once

#include "game/asset_tools.h"

extern const AssetTools romp_tools;
