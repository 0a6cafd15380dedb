/* disc_check.h: compares what Warren reads from a disc with what the real one is known to hold. */
#pragma once

#include "game_api/asset_tools.h"

/* `name` is that of an image or of the program. */
void romp_disc_check(const FileSet *files, const char *name, const Findings *findings);
