#include "games/jj2/view/painter.h"

#include "base/text.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/script/play/map.h"
#include "games/jj2/view/hud.h"
#include "games/jj2/view/overlay.h"
#include "games/jj2/view/script_scene.h"
#include "games/jj2/view/sky.h"
#include "games/jj2/view/water.h"
#include "games/jj2/view/weather.h"
#include "gfx/light.h"

#include <assert.h>
#include <stdlib.h>

static_assert((int)VIEW_MAX_PIXELS <= COVER_MAX_WIDTH && (int)VIEW_MAX_PIXELS <= LIGHT_MAX_WIDTH &&
                  (int)JJ2_DRAW_MAX_LIGHTS <= LIGHT_MAX_COUNT &&
                  (int)JJ2_TILE_PIXELS == BLOCK_PIXELS,
              "the general loops must take whatever a scene holds");

enum { GREATEST_LIGHT_STRENGTH = 3 * OPAQUE };

struct Jj2Painter {
    Arena arena;
    Jj2Media media;
    Jj2Palettes palettes;
    Jj2Layers layers;
    Jj2Sky sky;
    Jj2Art art;
    size_t water_layer;

    /* Of the frame being painted. */
    Jj2PlacedSprite sprites[JJ2_DRAW_MAX_SPRITES];
    size_t sprite_count, sprites_behind_scripts;
    Jj2ScriptScene scene;
    uint32_t depths_left; /* Of the scene, in the band being painted. */
    Light lights[JJ2_DRAW_MAX_LIGHTS];
    Lighting lighting;
};

Jj2Painter *jj2_painter_open(const Jj2Stage *stage, const Jj2SpriteBank *bank, const FileSet *files,
                             const Warnings *warnings)
{
    Jj2Painter *painter = calloc(1, sizeof *painter);
    if (!painter || !jj2_layers_init(&painter->layers, stage, &painter->arena)) {
        jj2_painter_close(painter);
        return NULL;
    }
    /* A level on our own tileset does not miss the game's sprites. */
    bool needs_no_game =
        text_equal_nocase(stage->level.tileset, JJ2_STARTER_TILESET) && !jj2_library_name(files);
    jj2_media_open(&painter->media, files, bank, stage->is_builtin || needs_no_game, warnings);
    jj2_palettes_prepare(&painter->palettes, stage);
    painter->art = (Jj2Art){&painter->media, &painter->palettes, &painter->layers};
    painter->water_layer = jj2_water_layer(stage);
    return painter;
}

void jj2_painter_close(Jj2Painter *painter)
{
    if (painter) {
        jj2_script_scene_free(&painter->scene);
        jj2_sky_free(&painter->sky);
        jj2_media_close(&painter->media);
        arena_free(&painter->arena);
        free(painter);
    }
}

void jj2_painter_restyle(Jj2Painter *painter)
{
    jj2_layers_restyle(&painter->layers);
    jj2_palettes_prepare(&painter->palettes, painter->layers.cache.stage);
    painter->sky.has_texture = false;
    painter->water_layer = jj2_water_layer(painter->layers.cache.stage);
}

Jj2Media *jj2_painter_media(Jj2Painter *painter)
{
    return &painter->media;
}

static void place_sprites(Jj2Painter *painter, const Jj2DrawList *list, const Canvas *canvas)
{
    Rect view = {list->left, list->top, canvas->width, canvas->height};
    painter->sprite_count = painter->sprites_behind_scripts = 0;
    for (size_t i = 0; i < list->sprite_count; i++) {
        painter->sprite_count += jj2_sprite_place(&painter->art, &list->sprites[i], view,
                                                  &painter->sprites[painter->sprite_count]);
        if (i < list->script.first_sprite_in_front) {
            painter->sprites_behind_scripts = painter->sprite_count;
        }
    }
}

static void place_lights(Jj2Painter *painter, const Jj2DrawList *list)
{
    const Jj2PlusSettings *plus = &list->stage->plus;
    bool unlit =
        list->flat_map || (jj2_water_is_present(list) && plus->water.lighting == JJ2_WATER_UNLIT);
    int32_t light = unlit ? JJ2_FULL_LIGHT : int_clamp(list->light, 0, JJ2_FULL_LIGHT);
    painter->lighting = (Lighting){.ambient = (uint32_t)light * OPAQUE / JJ2_FULL_LIGHT,
                                   .darkness = plus->darkness_colour,
                                   .lights = painter->lights,
                                   .light_count = list->light_count};
    for (size_t i = 0; i < list->light_count; i++) {
        const Jj2DrawLight *from = &list->lights[i];
        painter->lights[i] = (Light){
            .x = int_wrapping_sub(from->x, list->left),
            .y = int_wrapping_sub(from->y, list->top),
            .inner_radius = from->inner_radius,
            .outer_radius = from->outer_radius,
            .strength = (uint32_t)int_min(from->strength * OPAQUE / JJ2_FULL_LIGHT,
                                          GREATEST_LIGHT_STRENGTH),
        };
    }
}

/* The index of the layer that a depth lies just in front of. A stage may lack some of the eight. */
static size_t layer_at_depth(const Jj2Stage *stage, int depth)
{
    size_t layer = jj2_stage_layer_numbered(stage, depth);
    if (layer == stage->layer_count && depth < DEPTH_SPRITES) {
        return 0;
    }
    while (layer == stage->layer_count && depth < JJ2_LAYER_COUNT) {
        layer = jj2_stage_layer_numbered(stage, ++depth);
    }
    return layer;
}

/* Paints the layers as far forward as one, with what scripts have drawn among them. */
static void paint_through(Jj2Painter *painter, Jj2Band *band, size_t index)
{
    for (int depth = DEPTH_BACK; depth >= DEPTH_FRONT && painter->depths_left != 0; depth--) {
        size_t layer = layer_at_depth(band->list->stage, depth);
        if (painter->depths_left >> depth & 1 && layer >= index) {
            painter->depths_left &= ~(1U << depth);
            jj2_layers_paint_through(&painter->layers, band, layer);
            jj2_script_scene_paint(&painter->scene, &painter->art, depth, &band->canvas, band->top);
        }
    }
    jj2_layers_paint_through(&painter->layers, band, index);
}

static void paint_sprites(Jj2Painter *painter, Jj2Band *band, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        jj2_sprite_paint(&painter->art, &painter->sprites[i], &band->canvas, band->top);
    }
}

static void paint_band(Jj2Painter *painter, Jj2Band *band)
{
    Jj2Layers *layers = &painter->layers;
    size_t sprite_layer = band->list->stage->sprite_layer;
    painter->depths_left = painter->scene.depths & ~(1U << DEPTH_SPRITES | 1U << DEPTH_HUD);
    jj2_layers_cull(layers, band);
    jj2_sky_paint(&painter->sky, band, &layers->cover);
    if (painter->water_layer > sprite_layer) {
        paint_through(painter, band, painter->water_layer);
        jj2_water_paint(band);
    }
    paint_through(painter, band, sprite_layer);
    jj2_overlay_paint_cords(band);
    paint_sprites(painter, band, 0, painter->sprites_behind_scripts);
    jj2_script_scene_paint(&painter->scene, &painter->art, DEPTH_SPRITES, &band->canvas, band->top);
    paint_sprites(painter, band, painter->sprites_behind_scripts, painter->sprite_count);
    jj2_weather_paint(&painter->art, band);
    if (painter->water_layer <= sprite_layer) {
        paint_through(painter, band, painter->water_layer);
        jj2_water_paint(band);
    }
    paint_through(painter, band, 0);
    light_apply(&band->canvas, band->top, &painter->lighting);
}

void jj2_painter_paint(Jj2Painter *painter, const Jj2DrawList *list, bool reduced_flashing,
                       Canvas *canvas)
{
    assert(canvas->width <= VIEW_MAX_PIXELS && canvas->height <= VIEW_MAX_PIXELS);
    painter->palettes.reduced_flashing = reduced_flashing;
    jj2_layers_place(&painter->layers, list, canvas->width, canvas->height);
    jj2_sky_place(&painter->sky, &painter->layers, list, canvas->width, canvas->height);
    painter->art.gallery = (Gallery){list->script.art, list->script.current};
    jj2_script_scene_place(&painter->scene, &painter->art, list, canvas->width, canvas->height);
    place_sprites(painter, list, canvas);
    place_lights(painter, list);

    /* Bands end where the sprite layer's tiles do, so that its tiles are met only once. */
    for (int32_t top = -int_wrap(list->top, JJ2_TILE_PIXELS); top < canvas->height;
         top += JJ2_BAND_ROWS) {
        Jj2Band band = {.canvas = canvas_part(canvas, (Rect){0, top, canvas->width, JJ2_BAND_ROWS}),
                        .top = int_max(top, 0),
                        .list = list,
                        .loops = loops_best()};
        paint_band(painter, &band);
    }

    jj2_overlay_paint(&painter->art, list, canvas);
    if (list->blackout > 0) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0,
                    list->blackout * OPAQUE / 255U);
    }
    jj2_script_scene_paint(&painter->scene, &painter->art, DEPTH_HUD, canvas, 0);
    jj2_hud_paint(&painter->art, list, reduced_flashing, canvas);
}
