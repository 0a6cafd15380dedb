/* aura_layout.h: the start that sheets and converted tilesets share. */
#pragma once

#include "games/jj2/tools/resurrection/aura.h"

#define AURA_TAG "\xEF\xBB\xBF\xE2\x98\x84\xEF\xB8\x8F\x20\x02"

enum { AURA_TAG_BYTES = sizeof AURA_TAG - 1 };

enum {
    AURA_TRUE_COLOUR = 0x01,
    AURA_NEEDS_NO_MASK = 0x02,
    AURA_PACKED = 0x04,
    AURA_LZ4 = 0x08,
    AURA_TILESET = 0x60,
    AURA_SHEET = 0x80,
};
