/* sprite_palette.h: colours for sprites, which have none of their own. */
#pragma once

#include "files/file_set.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/formats/tileset.h"

/* Whether it is drawn with Data.j2d's menu palette rather than the level's. */
bool jj2_is_menu_art(Jj2Sprite sprite);

/* Warren's own: 15 is white, 16 to 95 are ten ramps of the hues that the game keeps there, and the
 * rest are greys, from dark to light. */
void jj2_fallback_palette(uint32_t palette[JJ2_PALETTE_SIZE]);

/* That of the first tileset among the files, or else the fallback. One called `avoided`, if that is
 * not NULL, is passed over. */
void jj2_sprite_palette(const FileSet *files, const char *avoided,
                        uint32_t palette[JJ2_PALETTE_SIZE]);
