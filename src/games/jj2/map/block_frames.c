#include "games/jj2/map/block_frames.h"

/* NULL for a tile with only one picture. */
static const Jj2TileAnimation *stages_of(const Map *map, Jj2Tile tile)
{
    if (!(tile & JJ2_TILE_ANIMATED)) {
        return NULL;
    }
    const Jj2TileAnimation *animation = &map->stage->level.animations[tile & JJ2_TILE_NUMBER];
    return animation->frame_count >= 2 ? animation : NULL;
}

Jj2Tile jj2_block_frame(const Map *map, Jj2Tile tile, int32_t stage)
{
    const Jj2TileAnimation *stages = stages_of(map, tile);
    if (!stages) {
        return stage == 0 ? tile : 0;
    }
    Jj2Tile flips = tile & (JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN);
    return stages->frames[int_min(stage, stages->frame_count - 1)] ^ flips;
}

int32_t jj2_block_broken_stage(const Map *map, Jj2Tile tile)
{
    const Jj2TileAnimation *stages = stages_of(map, tile);
    return stages ? int_max(stages->frame_count - 2, 1) : 1;
}

Jj2Tile jj2_block_debris(const Map *map, Jj2Tile tile)
{
    const Jj2TileAnimation *stages = stages_of(map, tile);
    if (stages && stages->frame_count > 2) {
        tile = jj2_block_frame(map, tile, stages->frame_count - 1);
    }
    return jj2_tile_at_tick(&map->stage->level, tile, 0);
}
