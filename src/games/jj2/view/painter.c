#include "games/jj2/view/painter.h"

#include "games/jj2/view/hud.h"
#include "games/jj2/view/overlay.h"
#include "games/jj2/view/sky.h"
#include "games/jj2/view/water.h"
#include "games/jj2/view/weather.h"
#include "gfx/light.h"

#include <assert.h>
#include <stdlib.h>

static_assert((int)VIEW_MAX_PIXELS <= COVER_MAX_WIDTH && (int)VIEW_MAX_PIXELS <= LIGHT_MAX_WIDTH &&
                  (int)JJ2_SCENE_MAX_LIGHTS <= LIGHT_MAX_COUNT &&
                  (int)JJ2_TILE_PIXELS == BLOCK_PIXELS,
              "the general loops must take whatever a scene holds");

enum { GREATEST_LIGHT_STRENGTH = 3 * OPAQUE };

struct Jj2Painter {
    Arena arena;
    Jj2Media media;
    Jj2Inks inks;
    Jj2Layers layers;
    Jj2Sky sky;
    Jj2Art art;
    size_t water_layer;

    /* Of the frame being painted. */
    Jj2PlacedSprite sprites[JJ2_SCENE_MAX_SPRITES];
    size_t sprite_count;
    Light lights[JJ2_SCENE_MAX_LIGHTS];
    Lighting lighting;
};

Jj2Painter *jj2_painter_open(const Jj2Stage *stage, const FileSet *files, const Warnings *warnings)
{
    Jj2Painter *painter = calloc(1, sizeof *painter);
    if (!painter || !jj2_layers_init(&painter->layers, stage, &painter->arena)) {
        jj2_painter_close(painter);
        return NULL;
    }
    jj2_media_open(&painter->media, files, stage->is_builtin, warnings);
    jj2_inks_prepare(&painter->inks, stage);
    painter->art = (Jj2Art){&painter->media, &painter->inks, &painter->layers};
    painter->water_layer = jj2_water_layer(stage);
    return painter;
}

void jj2_painter_close(Jj2Painter *painter)
{
    if (painter) {
        jj2_sky_free(&painter->sky);
        jj2_media_close(&painter->media);
        arena_free(&painter->arena);
        free(painter);
    }
}

Jj2Media *jj2_painter_media(Jj2Painter *painter)
{
    return &painter->media;
}

static void place_sprites(Jj2Painter *painter, const Jj2Scene *scene, const Canvas *canvas)
{
    Rect view = {scene->left, scene->top, canvas->width, canvas->height};
    painter->sprite_count = 0;
    for (size_t i = 0; i < scene->sprite_count; i++) {
        painter->sprite_count += jj2_sprite_place(&painter->art, &scene->sprites[i], view,
                                                  &painter->sprites[painter->sprite_count]);
    }
}

static void place_lights(Jj2Painter *painter, const Jj2Scene *scene)
{
    const Jj2PlusSettings *plus = &scene->stage->plus;
    bool unlit =
        scene->flat_map || (jj2_water_is_present(scene) && plus->water.lighting == JJ2_WATER_UNLIT);
    int32_t light = unlit ? JJ2_FULL_LIGHT : int_clamp(scene->light, 0, JJ2_FULL_LIGHT);
    painter->lighting = (Lighting){.ambient = (uint32_t)light * OPAQUE / JJ2_FULL_LIGHT,
                                   .darkness = plus->darkness_colour,
                                   .lights = painter->lights,
                                   .light_count = scene->light_count};
    for (size_t i = 0; i < scene->light_count; i++) {
        const Jj2SceneLight *from = &scene->lights[i];
        painter->lights[i] = (Light){
            .x = int_wrapping_sub(from->x, scene->left),
            .y = int_wrapping_sub(from->y, scene->top),
            .inner_radius = from->inner_radius,
            .outer_radius = from->outer_radius,
            .strength = (uint32_t)int_min(from->strength * OPAQUE / JJ2_FULL_LIGHT,
                                          GREATEST_LIGHT_STRENGTH),
        };
    }
}

static void paint_band(Jj2Painter *painter, Jj2Band *band)
{
    Jj2Layers *layers = &painter->layers;
    size_t sprite_layer = band->scene->stage->sprite_layer;
    jj2_layers_cull(layers, band);
    jj2_sky_paint(&painter->sky, band, &layers->cover);
    if (painter->water_layer > sprite_layer) {
        jj2_layers_paint_through(layers, band, painter->water_layer);
        jj2_water_paint(band);
    }
    jj2_layers_paint_through(layers, band, sprite_layer);
    jj2_overlay_paint_cords(band);
    for (size_t i = 0; i < painter->sprite_count; i++) {
        jj2_sprite_paint(&painter->art, &painter->sprites[i], &band->canvas, band->top);
    }
    jj2_weather_paint(&painter->art, band);
    if (painter->water_layer <= sprite_layer) {
        jj2_layers_paint_through(layers, band, painter->water_layer);
        jj2_water_paint(band);
    }
    jj2_layers_paint_through(layers, band, 0);
    light_apply(&band->canvas, band->top, &painter->lighting);
}

void jj2_painter_paint(Jj2Painter *painter, const Jj2Scene *scene, bool reduced_flashing,
                       Canvas *canvas)
{
    assert(canvas->width <= VIEW_MAX_PIXELS && canvas->height <= VIEW_MAX_PIXELS);
    painter->inks.reduced_flashing = reduced_flashing;
    jj2_layers_place(&painter->layers, scene, canvas->width, canvas->height);
    jj2_sky_place(&painter->sky, &painter->layers, scene, canvas->width, canvas->height);
    place_sprites(painter, scene, canvas);
    place_lights(painter, scene);

    /* Bands end where the sprite layer's tiles do, so that its tiles are met only once. */
    for (int32_t top = -int_wrap(scene->top, JJ2_TILE_PIXELS); top < canvas->height;
         top += JJ2_BAND_ROWS) {
        Jj2Band band = {.canvas = canvas_part(canvas, (Rect){0, top, canvas->width, JJ2_BAND_ROWS}),
                        .top = int_max(top, 0),
                        .scene = scene,
                        .loops = loops_best()};
        paint_band(painter, &band);
    }

    jj2_overlay_paint(&painter->art, scene, canvas);
    if (scene->blackout > 0) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0,
                    scene->blackout * OPAQUE / 255U);
    }
    jj2_hud_paint(&painter->art, scene, reduced_flashing, canvas);
}
