#include "games/jj2/view/restyle.h"

#include <string.h>

/* The view tells the level's own eight layers by their addresses, so the copies keep that. */
static Jj2Layer *copy_layer(Jj2Stage *copy, const Jj2Stage *own, size_t index, Arena *arena)
{
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        if (own->layers[index] == &own->level.layers[i]) {
            return &copy->level.layers[i];
        }
    }
    return arena_copy(arena, own->layers[index], sizeof(Jj2Layer));
}

bool jj2_styled_stage_init(Jj2StyledStage *styled, const Map *map, Arena *arena)
{
    const Jj2Stage *own = map->stage;
    styled->stage = *own;
    styled->stage.layers = ARENA_NEW(arena, const Jj2Layer *, own->layer_count);
    styled->layers = ARENA_NEW(arena, Jj2Layer *, own->layer_count);
    styled->settings = ARENA_NEW(arena, LayerSettings, own->layer_count);
    if (!styled->stage.layers || !styled->layers || !styled->settings) {
        return false;
    }
    for (size_t i = 0; i < own->layer_count; i++) {
        styled->layers[i] = copy_layer(&styled->stage, own, i, arena);
        if (!styled->layers[i]) {
            return false;
        }
        styled->stage.layers[i] = styled->layers[i];
        styled->settings[i] = jj2_layer_settings(map, &(const Overlay){0}, i);
        styled->order[i] = (uint16_t)i;
    }
    styled->stage.map_indices = styled->order;
    return true;
}

/* Places and speeds are read afresh for each frame, so they do not count. */
static bool looks_alike(const LayerSettings *a, const LayerSettings *b)
{
    return a->flags == b->flags && a->texture_style == b->texture_style &&
           a->draw_mode == b->draw_mode && a->draw_parameter == b->draw_parameter &&
           a->hidden == b->hidden;
}

static void apply(Jj2Layer *layer, const Jj2Layer *own, const LayerSettings *settings)
{
    layer->offset_x = settings->offset_x;
    layer->offset_y = settings->offset_y;
    layer->ratio_x = settings->ratio_x;
    layer->ratio_y = settings->ratio_y;
    layer->drift_x = settings->drift_x;
    layer->drift_y = settings->drift_y;
    layer->fade_colour = settings->fade_colour;
    layer->flags = settings->flags;
    layer->texture_style = settings->texture_style;
    layer->style.scroll_x = settings->scroll_x;
    layer->style.scroll_y = settings->scroll_y;
    layer->style.draw_mode = settings->draw_mode;
    layer->style.draw_parameter = settings->draw_parameter;
    layer->tiles = settings->hidden ? NULL : own->tiles;
    layer->style.texture = settings->hidden ? NULL : own->style.texture;
}

/* True if that has changed it. */
static bool follow_order(Jj2StyledStage *styled, const Terrain *terrain)
{
    Jj2Stage *stage = &styled->stage;
    uint16_t order[JJ2_MLLE_MAX_LAYERS];
    size_t count = jj2_layer_order(terrain->map, terrain->overlay, order);
    if (count == stage->layer_count && memcmp(order, styled->order, count * sizeof *order) == 0) {
        return false;
    }
    stage->layer_count = count;
    for (size_t i = 0; i < count; i++) {
        styled->order[i] = order[i];
        stage->layers[i] = styled->layers[order[i]];
        if (order[i] == terrain->map->stage->sprite_layer) {
            stage->sprite_layer = i;
        }
    }
    return true;
}

bool jj2_styled_stage_update(Jj2StyledStage *styled, const Terrain *terrain)
{
    Jj2Tileset *tileset = &styled->stage.tileset;
    const uint32_t *palette = jj2_current_palette(terrain->map, terrain->overlay);
    bool is_stale = memcmp(tileset->palette, palette, sizeof tileset->palette) != 0;
    if (is_stale) {
        memcpy(tileset->palette, palette, sizeof tileset->palette);
    }
    for (size_t i = 0; i < terrain->map->stage->layer_count; i++) {
        LayerSettings settings = jj2_layer_settings(terrain->map, terrain->overlay, i);
        is_stale |= !looks_alike(&settings, &styled->settings[i]);
        styled->settings[i] = settings;
        apply(styled->layers[i], terrain->map->stage->layers[i], &settings);
        if (i >= jj2_stage_own_layer_count(terrain->map->stage)) {
            styled->layers[i]->width = int_max(settings.width, 1);
            styled->layers[i]->height = int_max(settings.height, 1);
        }
        if (styled->textures && styled->textures[i] && !settings.hidden) {
            styled->layers[i]->style.texture = styled->textures[i];
        }
    }
    return follow_order(styled, terrain) || is_stale;
}

enum {
    TEXTURE_AREA = JJ2_TEXTURE_PIXELS * JJ2_TEXTURE_PIXELS,
    TILES_AREA = JJ2_MAX_TILES * JJ2_TILE_AREA
};

bool jj2_styled_stage_init_scripted(Jj2StyledStage *styled, Arena *arena)
{
    size_t layer_count = styled->stage.layer_count;
    styled->tiles = ARENA_NEW(arena, Jj2TileArt, JJ2_MAX_TILES);
    styled->pixels = ARENA_NEW(arena, uint8_t, TILES_AREA + layer_count * TEXTURE_AREA);
    styled->textures = ARENA_NEW(arena, const uint8_t *, layer_count);
    return styled->tiles && styled->pixels && styled->textures;
}

static void take_pictures(Jj2StyledStage *styled, const Jj2Stage *own, const MediaRegions *regions)
{
    static const uint8_t clear[JJ2_TILE_AREA];
    Jj2Tileset *tileset = &styled->stage.tileset;
    tileset->tiles = styled->tiles;
    tileset->tile_count = JJ2_MAX_TILES;
    for (uint32_t i = 0; i < JJ2_MAX_TILES; i++) {
        const uint8_t *pixels = jj2_blob_of_size(regions, BLOB_TILE, i, JJ2_TILE_AREA);
        const uint8_t *type = jj2_blob_of_size(regions, BLOB_TILE_TYPE, i, 1);
        Jj2TileArt *art = &styled->tiles[i];
        *art = i < own->tileset.tile_count ? own->tileset.tiles[i] : (Jj2TileArt){.pixels = clear};
        if (pixels) {
            art->pixels = memcpy(styled->pixels + (size_t)i * JJ2_TILE_AREA, pixels, JJ2_TILE_AREA);
            art->true_colour = false;
            art->visible = jj2_bitmap_of_pixels(pixels, false);
        }
        styled->stage.level.tile_types[i] = type ? *type : own->level.tile_types[i];
    }
    for (uint32_t i = 0; i < own->layer_count; i++) {
        const uint8_t *texture = jj2_blob_of_size(regions, BLOB_TEXTURE, i, TEXTURE_AREA);
        uint8_t *room = styled->pixels + TILES_AREA + (size_t)i * TEXTURE_AREA;
        styled->textures[i] = texture ? memcpy(room, texture, TEXTURE_AREA) : NULL;
    }
}

bool jj2_styled_stage_follow_scripts(Jj2StyledStage *styled, const Jj2Stage *own,
                                     const MediaRegions *regions)
{
    Jj2PlusSettings *plus = &styled->stage.plus;
    int32_t water_layer = plus->water.layer;
    const MediaState *media = media_state_of(regions);
    *plus = own->plus;
    if (media) {
        plus->water.colours[0] = media->water_colours[0] & 0xFFFFFF;
        plus->water.colours[1] = media->water_colours[1] & 0xFFFFFF;
        plus->water.layer = media->water_layer;
        plus->water.lighting = media->water_lighting;
        plus->darkness_colour = media->darkness_colour & 0xFFFFFF;
    }
    uint64_t hash = jj2_blobs_hash(regions, BLOB_TILE, BLOB_TEXTURE);
    if (hash == styled->pictures_hash) {
        return water_layer != plus->water.layer;
    }
    styled->pictures_hash = hash;
    take_pictures(styled, own, regions);
    return true;
}
