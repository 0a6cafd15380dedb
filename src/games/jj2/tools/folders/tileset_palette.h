/* tileset_palette.h: a palette for a tileset that comes without one. Errors name the file. */
#pragma once

#include "codecs/palette_map.h"
#include "game_api/asset_tools.h"

/* From the job's palette if it names one, or else made for the picture at `path`. `rule` says how
 * the picture's colours are to be found in it. */
bool jj2_choose_tileset_palette(const PackJob *job, const PngImage *picture, const char *path,
                                PaletteMap *map, MatchRule *rule, Error *error);
