/* tools.h: finding, describing, checking and unpacking Cosmo's files, and searching its levels. */
#pragma once

#include "game/game.h"

extern const GameTools cosmo_tools;

bool cosmo_detect(const FileSet *files, Arena *arena, Catalogue *catalogue);

/* The hooks of GameTools, which has their contracts. */
bool cosmo_claims(const char *name, Bytes bytes);
bool cosmo_describe(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
bool cosmo_extract(const FileSet *files, const char *name, const Extraction *out, Error *error);
void cosmo_check(const FileSet *files, const char *name, const Findings *findings);

/* The episode whose group file this names, or 0. */
uint8_t cosmo_group_episode(const char *name);
