/* samples.h: small files of our own that use every feature of the formats. All live in the test's
 * arena, and may be changed before they are written. */
#pragma once

#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/level.h"
#include "games/jj2/formats/library.h"
#include "support/test.h"

enum { SAMPLE_SET_COUNT = 3, SAMPLE_TILE_COUNT = 13, SAMPLE_WIDTH = 21, SAMPLE_HEIGHT = 9 };

/* The middle slot is empty. */
Jj2Set *sample_sets(void);
/* Its palette has equal colours that are both used, and one tile draws index 0. */
Jj2Tileset *sample_tileset(void);
/* It names Tiles.j2t, has a start at (1, 1) and an exit at (19, 1), and ends the episode. */
Jj2Level *sample_level(void);
/* Version 0x103: a palette, two more tiles from "tiles", an extra layer, and a replaced mask. */
Bytes sample_mlle_tail(void);
void sample_set_event(Jj2Level *level, int32_t x, int32_t y, uint32_t event);

/* Moves what was written into the test's arena. */
Bytes sample_keep(Writer *written);
Bytes sample_library_file(const Jj2Set *sets, size_t count);
Bytes sample_tileset_file(const Jj2Tileset *tileset);
Bytes sample_level_file(const Jj2Level *level);
Bytes sample_episode_file(const char *title, const char *first_level, uint32_t position);
/* A Data.j2d whose menu palette has (i, 1, 2) at each index i, with one texture. */
Bytes sample_data_file(void);

/* Writes a file in the test's folder, and returns its path. */
const char *sample_save(const char *name, Bytes bytes);
/* A copy with bytes overwritten. */
Bytes sample_patched(Bytes file, size_t offset, const void *bytes, size_t count);
/* A text file with the first `old` replaced; the test fails if there is none. */
void sample_edit(const char *path, const char *old, const char *new);

/* What `warren info --digest` says of a file's content, as "key=value" lines. */
const char *sample_facts(const char *name, Bytes bytes);
