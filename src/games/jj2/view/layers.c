#include "games/jj2/view/layers.h"

#include "base/trig.h"
#include "games/jj2/view/parallax.h"

#include <string.h>

enum {
    MAX_PATCHES_PER_LAYER =
        (VIEW_MAX_PIXELS / JJ2_TILE_PIXELS + 1) * (JJ2_BAND_ROWS / JJ2_TILE_PIXELS + 1),
    FAR_OUTSIDE_PIXELS = 1 << 24,
    SHIMMER_PIXELS = 2,
    SHIMMER_ANGLE_PER_ROW = 64,
    SHIMMER_ANGLE_PER_TICK = 24,
};

bool jj2_layers_init(Jj2Layers *layers, const Jj2Stage *stage, Arena *arena)
{
    layers->placed = ARENA_NEW(arena, Jj2PlacedLayer, stage->layer_count);
    layers->styles = ARENA_NEW(arena, Jj2TileStyle, stage->layer_count);
    layers->patches = ARENA_NEW(arena, Jj2Patch, stage->layer_count * MAX_PATCHES_PER_LAYER);
    if (!layers->placed || !layers->styles || !layers->patches ||
        !jj2_tile_cache_init(&layers->cache, stage, arena)) {
        return false;
    }
    jj2_layers_restyle(layers);
    return true;
}

void jj2_layers_restyle(Jj2Layers *layers)
{
    const Jj2Stage *stage = layers->cache.stage;
    jj2_tile_cache_clear(&layers->cache);
    layers->sky = NULL;
    layers->placed_count = 0;
    for (size_t i = 0; i < stage->layer_count; i++) {
        const Jj2Layer *layer = stage->layers[i];
        if (i > stage->sprite_layer && jj2_layer_is_sky(stage, layer)) {
            layers->sky = layer;
            return;
        }
        Jj2TileStyle *style = &layers->cache.usual;
        if (layer->style.draw_mode != 0) {
            style = &layers->styles[i];
            style->layer = layer;
        }
        layers->placed[layers->placed_count++] = (Jj2PlacedLayer){.layer = layer, .style = style};
    }
}

static int32_t fit_origin(int64_t origin, int32_t tiles, bool repeats)
{
    int64_t pixels = int64_shift_down(origin, FIX_BITS);
    if (repeats) {
        int32_t size = tiles * JJ2_TILE_PIXELS;
        return int_wrap((int32_t)(pixels % size), size);
    }
    bool near = pixels > -FAR_OUTSIDE_PIXELS && pixels < FAR_OUTSIDE_PIXELS;
    return near ? (int32_t)pixels : FAR_OUTSIDE_PIXELS;
}

void jj2_layers_place(Jj2Layers *layers, const Jj2DrawList *list, int32_t width, int32_t height)
{
    const Jj2Stage *stage = list->stage;
    for (size_t i = 0; i < stage->level.animation_count && i < COUNT_OF(layers->animated); i++) {
        layers->animated[i] =
            jj2_tile_at_tick(&stage->level, (Jj2Tile)(JJ2_TILE_ANIMATED | i), list->tick);
    }
    for (size_t i = 0; i < layers->placed_count; i++) {
        Jj2PlacedLayer *placed = &layers->placed[i];
        const Jj2Layer *layer = placed->layer;
        placed->shown = layer->tiles && layer->width > 0 && layer->height > 0 &&
                        (!list->flat_map || jj2_layer_moves_with_sprites(stage, layer));
        if (placed->shown) {
            Jj2LayerOrigin origin = jj2_layer_origin(list, layer, width, height);
            placed->x = fit_origin(origin.x, layer->width, layer->flags & JJ2_LAYER_REPEAT_X);
            placed->y = fit_origin(origin.y, layer->height, layer->flags & JJ2_LAYER_REPEAT_Y);
        }
    }
}

Jj2Tile jj2_layers_sprite_tile(const Jj2Layers *layers, const Jj2DrawList *list, int32_t column,
                               int32_t row)
{
    const Jj2Layer *layer = &list->stage->level.layers[JJ2_SPRITE_LAYER];
    if (column < 0 || column >= layer->width || row < 0 || row >= layer->height) {
        return 0;
    }
    return jj2_layers_resolve(layers, jj2_terrain_tile(&list->terrain, column, row));
}

static void offer_tile(Jj2Layers *layers, const Jj2Band *band, Jj2Patch patch)
{
    const Jj2CachedTile *tile =
        jj2_tile_cache_get(&layers->cache, layers->placed[patch.layer].style, patch.tile);
    patch.rows = cover_offer(&layers->cover, band->loops, patch.x, patch.y, tile->drawn.rows,
                             tile->opaque.rows);
    if (patch.rows == 0) {
        return;
    }
    if (tile->shimmers) {
        cover_open(&layers->cover, (Rect){patch.x, patch.y, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS});
    }
    layers->patches[layers->patch_count++] = patch;
}

static void cull_row(Jj2Layers *layers, const Jj2Band *band, size_t index, int32_t row, int32_t y)
{
    const Jj2DrawList *list = band->list;
    const Jj2PlacedLayer *placed = &layers->placed[index];
    const Jj2Layer *layer = placed->layer;
    bool has_blocks = jj2_layer_is_sprite_layer(list->stage, layer);
    size_t map_index = jj2_stage_map_index(list->stage, index);
    int32_t column = int_max(int_shift_down(placed->x, TILE_BITS), 0);
    for (int32_t x = column * JJ2_TILE_PIXELS - placed->x; x < band->canvas.width;
         x += JJ2_TILE_PIXELS, column++) {
        if (column >= layer->width) {
            if (!(layer->flags & JJ2_LAYER_REPEAT_X)) {
                return;
            }
            column = 0;
        }
        Jj2Tile tile = has_blocks ? jj2_terrain_tile(&list->terrain, column, row)
                                  : jj2_tile_held(&list->terrain, map_index, column, row);
        tile = jj2_layers_resolve(layers, tile);
        if (tile & JJ2_TILE_NUMBER) {
            offer_tile(layers, band, (Jj2Patch){(int16_t)x, (int16_t)y, tile, (uint16_t)index, 0});
        }
    }
}

static void cull_layer(Jj2Layers *layers, const Jj2Band *band, size_t index)
{
    const Jj2Layer *layer = layers->placed[index].layer;
    int32_t top = layers->placed[index].y + band->top;
    int32_t row = int_max(int_shift_down(top, TILE_BITS), 0);
    for (int32_t y = row * JJ2_TILE_PIXELS - top; y < band->canvas.height;
         y += JJ2_TILE_PIXELS, row++) {
        if (row >= layer->height && !(layer->flags & JJ2_LAYER_REPEAT_Y)) {
            return;
        }
        cull_row(layers, band, index, row % layer->height, y);
    }
}

void jj2_layers_cull(Jj2Layers *layers, const Jj2Band *band)
{
    cover_reset(&layers->cover, band->canvas.width, band->canvas.height);
    layers->patch_count = 0;
    for (size_t i = 0; i < layers->placed_count; i++) {
        if (layers->placed[i].shown) {
            cull_layer(layers, band, i);
        }
    }
}

/* Heat haze: each row of what lies behind the tile slides a little to one side. */
static void paint_shimmer(const Jj2Band *band, const Jj2Patch *patch, const Jj2CachedTile *tile,
                          int32_t left, int32_t width)
{
    for (uint32_t rows = patch->rows; rows != 0; rows &= rows - 1) {
        int y = __builtin_ctz(rows);
        uint32_t angle =
            (uint32_t)y * SHIMMER_ANGLE_PER_ROW + band->list->tick * SHIMMER_ANGLE_PER_TICK;
        int32_t slide = fix_round(SHIMMER_PIXELS * trig_sin((int32_t)(angle % ANGLE_TURN)));
        Colour *to = canvas_row(&band->canvas, patch->y + y) + left;
        Colour behind[JJ2_TILE_PIXELS];
        memcpy(behind, to, (size_t)width * sizeof *to);
        for (int32_t x = 0; x < width; x++) {
            if (jj2_bitmap_has(&tile->drawn, left - patch->x + x, y)) {
                to[x] = behind[int_clamp(x + slide, 0, width - 1)];
            }
        }
    }
}

static void paint_blended(const Jj2Band *band, const Jj2Patch *patch, const Jj2CachedTile *tile,
                          int32_t left, int32_t width)
{
    for (uint32_t rows = patch->rows; rows != 0; rows &= rows - 1) {
        int y = __builtin_ctz(rows);
        Colour *to = canvas_row(&band->canvas, patch->y + y) + left;
        const Ink *inks = tile->inks + y * JJ2_TILE_PIXELS + (left - patch->x);
        for (int32_t x = 0; x < width; x++) {
            if (inks[x] < INK_CLEAR) {
                to[x] = colour_mix(to[x], blend_colours(tile->blend, to[x], inks[x]),
                                   ink_opacity(inks[x]));
            }
        }
    }
}

static void paint_patch(Jj2Layers *layers, const Jj2Band *band, const Jj2Patch *patch)
{
    const Jj2CachedTile *tile =
        jj2_tile_cache_get(&layers->cache, layers->placed[patch->layer].style, patch->tile);
    int32_t left = int_max(patch->x, 0);
    int32_t width = int_min(patch->x + JJ2_TILE_PIXELS, band->canvas.width) - left;
    if (tile->shimmers) {
        paint_shimmer(band, patch, tile, left, width);
        return;
    }
    if (tile->blend != BLEND_NORMAL) {
        paint_blended(band, patch, tile, left, width);
        return;
    }
    int first = __builtin_ctz(patch->rows);
    band->loops->block(&(BlockRows){
        .to = canvas_row(&band->canvas, patch->y + first) + left,
        .stride = band->canvas.stride,
        .from = tile->inks + first * JJ2_TILE_PIXELS + (left - patch->x),
        .width = width,
        .opaque_rows = (patch->rows & tile->opaque_rows) >> first,
        .cut_rows = (patch->rows & ~(tile->opaque_rows | tile->blended_rows)) >> first,
        .blended_rows = (patch->rows & tile->blended_rows) >> first,
    });
}

void jj2_layers_paint_through(Jj2Layers *layers, const Jj2Band *band, size_t index)
{
    while (layers->patch_count > 0 && layers->patches[layers->patch_count - 1].layer >= index) {
        paint_patch(layers, band, &layers->patches[--layers->patch_count]);
    }
}
