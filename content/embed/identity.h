/* identity.h: what tells one version of a built-in file from another.
 *
 * The bytes of the file cannot, because they vary with the compression library that built them.
 * This hash is of the unpacked content that play depends on, so repainting a tile or a wall leaves
 * saves, replays and records as they are. Recordings store it: never change how it is worked out.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

bool content_identity(const char *name, Bytes file, uint64_t *identity, Error *error);
