/* pack.h: makes a Romp level out of a glTF scene. docs/romp-levels.md tells how one is marked. */
#pragma once

#include "games/romp/formats/level.h"

/* Appends the .romp file to `out`. An error names the scene, and the node at fault. */
bool gltf_pack_level(const char *path, const Warnings *warnings, Writer *out, Error *error);
