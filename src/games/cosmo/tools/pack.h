/* pack.h: the parts of `warren pack` for Cosmo. Errors name the file at fault. */
#pragma once

#include "game_api/asset_tools.h"
#include "games/cosmo/formats/kinds.h"

/* Each appends the entry that the job names. */
bool cosmo_pack_map(const PackJob *job, Writer *out, Error *error);
bool cosmo_pack_picture(const PackJob *job, Writer *out, Error *error);
bool cosmo_pack_sprites(const PackJob *job, Writer *out, Error *error);

/* The job's input, or if that is a folder, the file in it that has the output's name with this
 * ending. */
bool cosmo_read_input(const PackJob *job, const char *ending, Arena *arena, FoundFile *file,
                      Error *error);
/* An entry as it was before any edit: as `extract` left it by the input, or else from a game. */
bool cosmo_read_original(const PackJob *job, const char *name, Arena *arena, Bytes *bytes,
                         Error *error);
