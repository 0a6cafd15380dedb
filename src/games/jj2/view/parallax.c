#include "games/jj2/view/parallax.h"

#include "base/trig.h"
#include "games/jj2/view/band.h"

/* The view that levels were laid out for. Larger ones grow around its centre. */
enum { DESIGN_WIDTH = 320, DESIGN_HEIGHT = 200 };

enum { DAZE_ANGLE_PER_TICK = 16, DAZE_FULL_WOBBLE = 4, DAZE_MAX_WOBBLE = 64 };

/* One direction of one layer. Sizes are in pixels. */
typedef struct {
    Jj2ScrollModel model;
    Fix ratio, drift;
    int32_t corner; /* The view's, in the level. */
    int32_t view_size, design_size, layer_size, level_size;
} Axis;

bool jj2_layer_is_sprite_layer(const Jj2Stage *stage, const Jj2Layer *layer)
{
    return layer == &stage->level.layers[JJ2_SPRITE_LAYER];
}

bool jj2_layer_is_sky(const Jj2Stage *stage, const Jj2Layer *layer)
{
    /* The original ignores the flag on the others. */
    bool may_be = layer == &stage->level.layers[JJ2_LAYER_COUNT - 1] || stage->level.tail.size > 0;
    return may_be && !layer->style.has_inner_surface && layer->flags & JJ2_LAYER_TEXTURED &&
           (layer->tiles || layer->style.texture);
}

static bool follows_camera(Jj2ScrollModel model, Fix ratio, Fix drift)
{
    return ratio == FIX_ONE && drift == 0 &&
           (model == JJ2_SCROLL_NORMAL || model == JJ2_SCROLL_BOTH ||
            model == JJ2_SCROLL_FROM_CORNER);
}

bool jj2_layer_moves_with_sprites(const Jj2Stage *stage, const Jj2Layer *layer)
{
    return jj2_layer_is_sprite_layer(stage, layer) ||
           (follows_camera(layer->style.scroll_x, layer->ratio_x, layer->drift_x) &&
            follows_camera(layer->style.scroll_y, layer->ratio_y, layer->drift_y));
}

static int32_t margin_of(const Axis *axis)
{
    return (axis->view_size - axis->design_size) / 2;
}

static int64_t scroll(const Jj2DrawList *list, const Axis *axis)
{
    int64_t margin = margin_of(axis);
    int64_t followed = axis->ratio * (axis->corner + margin);
    int64_t drifted = jj2_draw_list_travel(list, axis->drift);
    /* How far the view has come through the level, from 0 to FIX_ONE. */
    int32_t range = int_max(axis->level_size - axis->view_size, 1);
    Fix progress = fix_div(int_clamp(axis->corner, 0, range), range);
    switch (axis->model) {
    case JJ2_SCROLL_FIXED:
        return 0;
    case JJ2_SCROLL_BOTH:
        return followed + drifted - margin * FIX_ONE;
    case JJ2_SCROLL_FROM_CORNER:
        return (int64_t)axis->ratio * axis->corner + drifted;
    case JJ2_SCROLL_STRETCHED:
        return (int64_t)progress * (axis->layer_size - axis->view_size);
    case JJ2_SCROLL_FRACTIONS:
        return -(int64_t)fix_lerp(axis->ratio, axis->drift, progress) * axis->view_size;
    default:
        return (axis->drift != 0 ? drifted : followed) - margin * FIX_ONE;
    }
}

static void add_daze(const Jj2DrawList *list, const Jj2Layer *layer, Jj2LayerOrigin *origin)
{
    int32_t angle =
        (int32_t)(jj2_draw_list_time(list) * DAZE_ANGLE_PER_TICK / FIX_ONE % ANGLE_TURN);
    int64_t size = (int64_t)list->daze_pixels *
                   int_clamp(layer->style.wobble, -DAZE_MAX_WOBBLE, DAZE_MAX_WOBBLE);
    origin->x += size * trig_cos(angle) / DAZE_FULL_WOBBLE;
    origin->y += size * trig_sin(angle) / DAZE_FULL_WOBBLE;
}

Jj2LayerOrigin jj2_layer_origin(const Jj2DrawList *list, const Jj2Layer *layer, int32_t view_width,
                                int32_t view_height)
{
    const Jj2Layer *level = &list->stage->level.layers[JJ2_SPRITE_LAYER];
    Jj2LayerOrigin origin = {(int64_t)list->left * FIX_ONE, (int64_t)list->top * FIX_ONE};
    if (layer == level) {
        return origin;
    }
    if (!list->flat_map) {
        Axis across = {.model = layer->style.scroll_x,
                       .ratio = layer->ratio_x,
                       .drift = layer->drift_x,
                       .corner = list->left,
                       .view_size = view_width,
                       .design_size = DESIGN_WIDTH,
                       .layer_size = layer->width * JJ2_TILE_PIXELS,
                       .level_size = level->width * JJ2_TILE_PIXELS};
        Axis down = {.model = layer->style.scroll_y,
                     .ratio = layer->ratio_y,
                     .drift = layer->drift_y,
                     .corner = list->top,
                     .view_size = view_height,
                     .design_size = DESIGN_HEIGHT,
                     .layer_size = layer->height * JJ2_TILE_PIXELS,
                     .level_size = level->height * JJ2_TILE_PIXELS};
        origin = (Jj2LayerOrigin){scroll(list, &across), scroll(list, &down)};
        bool anchored = layer->flags & JJ2_LAYER_ANCHOR_BOTTOM &&
                        !(layer->flags & JJ2_LAYER_REPEAT_Y) &&
                        (down.model == JJ2_SCROLL_NORMAL || down.model == JJ2_SCROLL_BOTH);
        origin.y -= anchored ? (int64_t)margin_of(&down) * FIX_ONE : 0;
    }
    origin.x += layer->offset_x;
    origin.y += layer->offset_y;
    add_daze(list, layer, &origin);
    return origin;
}
