/* parallax.h: where each layer lies behind a view. */
#pragma once

#include "games/jj2/draw_list.h"

/* The layer's pixel at the view's top-left corner, with FIX_BITS of fraction. It is not wrapped,
 * and may lie outside the layer. */
typedef struct {
    int64_t x, y;
} Jj2LayerOrigin;

Jj2LayerOrigin jj2_layer_origin(const Jj2DrawList *list, const Jj2Layer *layer, int32_t view_width,
                                int32_t view_height);

bool jj2_layer_is_sprite_layer(const Jj2Stage *stage, const Jj2Layer *layer);
/* Whether it keeps its place against the sprite layer, and so belongs on a flat map. */
bool jj2_layer_moves_with_sprites(const Jj2Stage *stage, const Jj2Layer *layer);
/* Whether it is drawn as a warped sky. */
bool jj2_layer_is_sky(const Jj2Stage *stage, const Jj2Layer *layer);
