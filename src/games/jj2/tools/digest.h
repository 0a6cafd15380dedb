/* digest.h: CRCs of what a file holds, which stay the same however it is stored.
 * docs/makers/asset-tools.md says what goes into each. A zeroed digest is ready to be added to.
 */
#pragma once

#include "games/jj2/formats/level.h"
#include "games/jj2/formats/library.h"

typedef struct {
    uint32_t image, meta, mask, sound;
} Jj2ArtDigest;

typedef struct {
    uint32_t tiles, events, settings;
} Jj2LevelDigest;

void jj2_digest_add_set(Jj2ArtDigest *digest, const Jj2Set *set);
Jj2ArtDigest jj2_digest_tileset(const Jj2Tileset *tileset);
Jj2LevelDigest jj2_digest_level(const Jj2Level *level);
