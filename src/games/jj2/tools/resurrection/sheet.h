/* sheet.h: turns one of the game's animations into a Jazz² Resurrection sprite sheet. */
#pragma once

#include "games/jj2/formats/library.h"
#include "games/jj2/tools/resurrection/aura.h"
#include "gfx/packer.h"

typedef struct {
    PixelCoding coding;
    const uint32_t *palette; /* If set, the sheet is in true colour: 256 of 0x00RRGGBB. */
    bool needs_no_mask;
} SheetStyle;

/* The sheet lives in `arena`. If the frames do not fit a packed sheet, as `outcome` tells, it is a
 * grid. The animation must have a frame. */
bool sheet_from_animation(const Jj2Animation *animation, const SheetStyle *style, Arena *arena,
                          Aura *aura, PackerOutcome *outcome, Error *error);
