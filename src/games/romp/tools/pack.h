/* pack.h: makes a Romp level out of a glTF scene. docs/makers/romp-levels.md tells how one is
 * marked.
 *
 * The work is done by an optional program, run as `warren-gltf --pack-1 SCENE`. It prints strings
 * that each end with a zero byte: its warnings, then an empty one. The level follows; or, with the
 * exit status GLTF_STATUS_REFUSED, one more string that holds the error.
 */
#pragma once

#include "game_api/asset_tools.h"

#define GLTF_PROGRAM "warren-gltf"
#define GLTF_PROTOCOL "--pack-1"

enum { GLTF_STATUS_REFUSED = 3 };

/* Appends the .romp file to `out`. An error names the scene, and the node at fault. */
bool romp_pack_level(const PackJob *job, Writer *out, Error *error);
