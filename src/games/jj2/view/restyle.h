/* restyle.h: the level's stage with the palette and the layer settings that a state has.
 *
 * The painter draws from this copy. What it has cached is judged by content, since a count of
 * changes would repeat after a rewind.
 */
#pragma once

#include "games/jj2/map/terrain.h"
#include "games/jj2/script/media/blobs.h"

typedef struct {
    Jj2Stage stage;
    Jj2Layer **layers;       /* By their indices in the map. The stage has them as drawn. */
    LayerSettings *settings; /* Those that they now have. */
    uint16_t order[JJ2_MLLE_MAX_LAYERS];
    /* For a level with scripts: room for every tile and texture, and the hash of those in it. */
    Jj2TileArt *tiles;
    uint8_t *pixels;
    const uint8_t **textures;
    uint64_t pictures_hash;
} Jj2StyledStage;

/* It borrows from the map's stage, and must not be moved. False when out of memory. */
bool jj2_styled_stage_init(Jj2StyledStage *styled, const Map *map, Arena *arena);

/* True if tiles, sprites or the sky now look different, so that what was cached is stale. */
bool jj2_styled_stage_update(Jj2StyledStage *styled, const Terrain *terrain);
/* The same two for what scripts have made of tiles, textures, water and darkness. The second comes
 * before each jj2_styled_stage_update. */
bool jj2_styled_stage_init_scripted(Jj2StyledStage *styled, Arena *arena);
bool jj2_styled_stage_follow_scripts(Jj2StyledStage *styled, const Jj2Stage *own,
                                     const MediaRegions *regions);
