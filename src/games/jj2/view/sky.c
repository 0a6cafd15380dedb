#include "games/jj2/view/sky.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/view/palettes.h"
#include "games/jj2/view/parallax.h"
#include "games/jj2/view/sky_shapes.h"

#include <stdlib.h>
#include <string.h>

enum {
    STYLE_TUNNEL = 1,
    GUIDE_LAYER = 4, /* The editors' layer 5, whose position moves the texture. */
    STRIP_ROWS = 16, /* Rows that share one search for what shows. */
    /* In a higher view the tunnel's texels are so large that its rows can go in pairs. */
    FINE_TUNNEL_ROWS = 768,
    WRAP_TEXELS = 8,
    STAR_CELL_BITS = 6,
    STAR_CELL_PIXELS = 1 << STAR_CELL_BITS,
    STAR_DEPTHS = 2,
    FLAT_MAP_BACKDROP = 0x283050,
};

static void transpose(Colour *texture)
{
    for (int32_t y = 0; y < TEXTURE_PIXELS; y++) {
        for (int32_t x = 0; x < y; x++) {
            Colour texel = texture[y * TEXTURE_PIXELS + x];
            texture[y * TEXTURE_PIXELS + x] = texture[x * TEXTURE_PIXELS + y];
            texture[x * TEXTURE_PIXELS + y] = texel;
        }
    }
}

/* A tunnel's texture is stored by columns. */
static void refresh_texture(Jj2Sky *sky, Jj2Layers *layers, const Terrain *terrain)
{
    const Jj2Layer *layer = sky->layer;
    const uint8_t *own_texture = layer->style.texture;
    size_t map_index = jj2_stage_map_index(layers->cache.stage, layers->placed_count);
    if (own_texture && !sky->has_texture) {
        loops_best()->expand(sky->texture, own_texture, layers->cache.stage->tileset.palette,
                             (int32_t)COUNT_OF(sky->texture));
        if (sky->tunnel) {
            transpose(sky->texture);
        }
    }
    int32_t per_x = sky->tunnel ? TEXTURE_PIXELS : 1;
    int32_t per_y = sky->tunnel ? 1 : TEXTURE_PIXELS;
    for (int32_t i = 0; i < JJ2_SKY_TILES * JJ2_SKY_TILES && !own_texture; i++) {
        int32_t column = i % JJ2_SKY_TILES;
        int32_t row = i / JJ2_SKY_TILES;
        Jj2Tile tile = jj2_layers_resolve(
            layers, jj2_tile_held(terrain, map_index, column % layer->width, row % layer->height));
        if (sky->has_texture && sky->tiles[i] == tile) {
            continue;
        }
        sky->tiles[i] = tile;
        const Ink *inks = jj2_tile_cache_get(&layers->cache, &layers->cache.usual, tile)->inks;
        Colour *corner = sky->texture + (row * per_y + column * per_x) * JJ2_TILE_PIXELS;
        for (int32_t y = 0; y < JJ2_TILE_PIXELS; y++) {
            for (int32_t x = 0; x < JJ2_TILE_PIXELS; x++) {
                corner[y * per_y + x * per_x] = inks[y * JJ2_TILE_PIXELS + x] & INK_COLOUR;
            }
        }
    }
    sky->has_texture = true;
}

static void reshape(Jj2Sky *sky, int32_t width, int32_t height)
{
    sky->width = width;
    sky->height = height;
    sky->style = sky->layer->texture_style;
    jj2_sky_shape_horizon(sky->horizon, height);
    sky->has_texture = false;
    free(sky->tunnel);
    sky->tunnel = NULL;
    if (sky->style == STYLE_TUNNEL) {
        sky->tunnel = calloc((size_t)width * (size_t)((height + 1) / 2), sizeof *sky->tunnel);
    }
    if (sky->tunnel) {
        jj2_sky_shape_tunnel(sky->tunnel, width, height);
    }
}

void jj2_sky_place(Jj2Sky *sky, Jj2Layers *layers, const Jj2DrawList *list, int32_t width,
                   int32_t height)
{
    const Jj2Stage *stage = list->stage;
    const Jj2Layer *layer = list->flat_map ? NULL : layers->sky;
    sky->layer = layer;
    if (!layer) {
        sky->fog = list->flat_map ? FLAT_MAP_BACKDROP : 0;
        return;
    }
    /* Levels made for 8-bit colour leave it black, and fade along the palette's sky ramp. */
    sky->fog = layer->fade_colour ? layer->fade_colour : stage->tileset.palette[JJ2_INDEX_SKY_LAST];
    if (width != sky->width || height != sky->height || layer->texture_style != sky->style) {
        reshape(sky, width, height);
    }
    refresh_texture(sky, layers, &list->terrain);
    Jj2LayerOrigin guide = jj2_layer_origin(list, &stage->level.layers[GUIDE_LAYER], width, height);
    sky->u = (uint32_t)(guide.x / 2 + jj2_draw_list_travel(list, layer->drift_x));
    sky->v = (uint32_t)(guide.y / 5 + jj2_draw_list_travel(list, layer->drift_y));
}

static void paint_horizon_row(const Jj2Sky *sky, const Jj2Band *band, int32_t y, const Gap *gaps,
                              size_t gap_count)
{
    const Jj2HorizonRow *shape = &sky->horizon[band->top + y];
    uint8_t v = (uint8_t)((sky->v + (uint32_t)shape->v) >> FIX_BITS);
    Colour texels[TEXTURE_PIXELS + WRAP_TEXELS];
    band->loops->tint(texels, sky->texture + v * TEXTURE_PIXELS, sky->fog, shape->fog,
                      TEXTURE_PIXELS);
    memcpy(texels + TEXTURE_PIXELS, texels, WRAP_TEXELS * sizeof *texels);
    for (const Gap *gap = gaps; gap < gaps + gap_count; gap++) {
        uint32_t start = sky->u + (uint32_t)(gap->x - sky->width / 2) * (uint32_t)shape->step;
        band->loops->stretch(canvas_row(&band->canvas, y) + gap->x, texels, start, shape->step,
                             gap->width);
    }
}

static void paint_tunnel_row(const Jj2Sky *sky, const Jj2Band *band, int32_t y, const Gap *gaps,
                             size_t gap_count)
{
    int32_t from_top = band->top + y;
    bool is_second = sky->height > FINE_TUNNEL_ROWS && from_top % 2 == 1;
    if (is_second && y % STRIP_ROWS > 0) {
        for (const Gap *gap = gaps; gap < gaps + gap_count; gap++) {
            Colour *to = canvas_row(&band->canvas, y) + gap->x;
            memcpy(to, to - band->canvas.stride, (size_t)gap->width * sizeof *to);
        }
        return;
    }
    from_top -= is_second;
    int32_t from_bottom = sky->height - 1 - from_top;
    const uint32_t *map = sky->tunnel + (ptrdiff_t)int_min(from_top, from_bottom) * sky->width;
    Projection projection = {.texture = sky->texture,
                             .flip_u = from_bottom < from_top ? 255 : 0,
                             .shift_u = (uint8_t)(sky->u >> FIX_BITS),
                             .shift_v = (uint8_t)(sky->v >> FIX_BITS),
                             .fog = sky->fog};
    for (const Gap *gap = gaps; gap < gaps + gap_count; gap++) {
        band->loops->project(canvas_row(&band->canvas, y) + gap->x, map + gap->x, &projection,
                             gap->width);
    }
}

static void paint_row(const Jj2Sky *sky, const Jj2Band *band, int32_t y, const Gap *gaps,
                      size_t gap_count)
{
    if (sky->layer && sky->tunnel) {
        paint_tunnel_row(sky, band, y, gaps, gap_count);
    } else if (sky->layer && sky->horizon[band->top + y].fog < OPAQUE) {
        paint_horizon_row(sky, band, y, gaps, gap_count);
    } else {
        for (const Gap *gap = gaps; gap < gaps + gap_count; gap++) {
            band->loops->fill(canvas_row(&band->canvas, y) + gap->x, sky->fog, gap->width);
        }
    }
}

/* One star to a cell of an endless grid. They show best where the clouds have faded out. */
static void paint_stars(const Jj2Sky *sky, const Jj2Band *band, int depth)
{
    const Jj2DrawList *list = band->list;
    int32_t left = int_shift_down(list->left, 4 + depth);
    int32_t top = int_shift_down(list->top, 4 + depth) + band->top;
    int32_t last_row = int_shift_down(top + band->canvas.height - 1, STAR_CELL_BITS);
    int32_t last_column = int_shift_down(left + band->canvas.width - 1, STAR_CELL_BITS);
    for (int32_t row = int_shift_down(top, STAR_CELL_BITS); row <= last_row; row++) {
        for (int32_t column = int_shift_down(left, STAR_CELL_BITS); column <= last_column;
             column++) {
            uint32_t luck = random_mix((uint32_t)column * 4099U + (uint32_t)(row * 2 + depth));
            int32_t x = column * STAR_CELL_PIXELS + (int32_t)(luck % STAR_CELL_PIXELS) - left;
            int32_t y =
                row * STAR_CELL_PIXELS + (int32_t)(luck >> 8 & (STAR_CELL_PIXELS - 1)) - top;
            if (x < 0 || x >= band->canvas.width || y < 0 || y >= band->canvas.height) {
                continue;
            }
            Fix twinkle = trig_sin((int32_t)(((luck >> 16) + list->tick * 6) % ANGLE_TURN));
            uint32_t brightness = (uint32_t)(200 - 60 * depth + fix_floor(50 * twinkle));
            uint32_t clearness = OPAQUE / 4 + sky->horizon[band->top + y].fog * 3 / 4;
            Colour *pixel = canvas_row(&band->canvas, y) + x;
            *pixel = colour_mix(*pixel, 0xFFFFFF, brightness * clearness / OPAQUE);
        }
    }
}

void jj2_sky_paint(const Jj2Sky *sky, const Jj2Band *band, const Cover *cover)
{
    for (int32_t top = 0; top < band->canvas.height; top += STRIP_ROWS) {
        int32_t rows = int_min(STRIP_ROWS, band->canvas.height - top);
        Gap gaps[COVER_MAX_GAPS];
        size_t gap_count = cover_find_gaps(cover, top, rows, gaps);
        for (int32_t y = top; y < top + rows && gap_count > 0; y++) {
            paint_row(sky, band, y, gaps, gap_count);
        }
    }
    if (sky->layer && sky->layer->flags & JJ2_LAYER_STARS) {
        for (int depth = 0; depth < STAR_DEPTHS; depth++) {
            paint_stars(sky, band, depth);
        }
    }
}

void jj2_sky_free(Jj2Sky *sky)
{
    free(sky->tunnel);
}
