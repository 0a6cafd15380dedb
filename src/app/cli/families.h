/* families.h: finds the asset tools that know a file, and fills in the hooks that they lack.
 *
 * A family is the files of one AssetTools: a game's, or those that another program derives from
 * them.
 */
#pragma once

#include "game_api/asset_tools.h"

/* The one that claims the file or reads it as a script, or NULL. */
const AssetTools *family_of(const char *name, Bytes bytes);
/* The one whose disc image this is, or NULL. */
const AssetTools *family_of_image(const FileSet *files, const char *name);
/* The one that times the loading of a file of this name, or NULL. */
const AssetTools *family_that_measures(const char *name);

/* Errors from these two do not name the file. */
bool family_describe(const AssetTools *family, const char *name, Bytes bytes, bool digest,
                     const Facts *facts, Error *error);
bool family_extract(const AssetTools *family, const ExtractJob *job, Error *error);

/* Checks the file of that name. A family with no check of its own only reads it. */
void family_check(const AssetTools *family, const FileSet *files, const char *name,
                  const Findings *findings);
