/* tools.h: describing, checking, unpacking and packing Cosmo's files. */
#pragma once

#include "game_api/asset_tools.h"

extern const AssetTools cosmo_tools;

/* The hooks of AssetTools, which has their contracts. */
bool cosmo_claims(const char *name, Bytes bytes);
bool cosmo_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
bool cosmo_extract(const ExtractJob *job, Error *error);
bool cosmo_pack(const PackJob *job, Writer *out, Error *error);
void cosmo_check(const FileSet *files, const char *name, const Findings *findings);

/* The episode whose group file this names, or 0. */
uint8_t cosmo_group_episode(const char *name);
