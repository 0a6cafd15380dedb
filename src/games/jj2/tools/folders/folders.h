/* folders.h: the game's files as folders of PNG, JSON, WAV and Tiled files, both ways.
 * docs/makers/asset-tools.md describes the folders.
 *
 * An extractor's error gives the cause, and the caller adds the file's name. A packer's names the
 * file at fault. It appends the whole game file to `out`.
 */
#pragma once

#include "game_api/asset_tools.h"
#include "games/jj2/formats/tileset.h"

#define JJ2_LIBRARY_MANIFEST "library.json"

bool jj2_extract(const ExtractJob *job, Error *error);

bool jj2_extract_library(const ExtractJob *job, Error *error);
bool jj2_extract_tileset(const Jj2Tileset *tileset, OutputFolder *output, Error *error);
bool jj2_extract_level(const ExtractJob *job, Error *error);

/* Its error names the file at fault. */
bool jj2_new_level(const NewJob *job, Error *error);

bool jj2_pack_library(const PackJob *job, Writer *out, Error *error);
bool jj2_pack_tileset(const PackJob *job, Writer *out, Error *error);
/* The input may also be the map itself. */
bool jj2_pack_level(const PackJob *job, Writer *out, Error *error);
