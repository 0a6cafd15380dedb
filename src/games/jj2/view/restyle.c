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
    }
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

bool jj2_styled_stage_update(Jj2StyledStage *styled, const Terrain *terrain)
{
    Jj2Tileset *tileset = &styled->stage.tileset;
    const uint32_t *palette = jj2_current_palette(terrain->map, terrain->overlay);
    bool is_stale = memcmp(tileset->palette, palette, sizeof tileset->palette) != 0;
    if (is_stale) {
        memcpy(tileset->palette, palette, sizeof tileset->palette);
    }
    for (size_t i = 0; i < styled->stage.layer_count; i++) {
        LayerSettings settings = jj2_layer_settings(terrain->map, terrain->overlay, i);
        is_stale |= !looks_alike(&settings, &styled->settings[i]);
        styled->settings[i] = settings;
        apply(styled->layers[i], terrain->map->stage->layers[i], &settings);
    }
    return is_stale;
}
