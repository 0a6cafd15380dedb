/* tools.h: Romp's hooks for `info`, `check` and `solve`. */
#pragma once

#include "game/tools.h"

extern const GameTools romp_tools;
