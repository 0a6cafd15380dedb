#include "games/jj2/view/script_scene.h"

#include "base/random.h"
#include "base/trig.h"
#include "games/jj2/formats/draw_modes.h"
#include "games/jj2/view/draw_modes.h"
#include "games/jj2/view/parallax.h"

#include <string.h>

enum {
    FAR_PIXELS = 1 << 20,
    LEAST_SCALE = FIX_ONE / 256,
    GREATEST_SCALE = 1024 * FIX_ONE,
    /* Something that has moved further in a tick is taken to be another thing. */
    LONGEST_GLIDE_PIXELS = 24,
    GLIDE_FRAMES_APART = 32,
    /* On the screen, a picture this large is a backdrop, and stretches with the view. */
    BACKDROP_PIXELS = 128,
    QUARTER_PIXELS = JJ2_TILE_PIXELS / 2,
};

/* ---- Placing ---- */

static int32_t near(int64_t pixels)
{
    return (int32_t)int64_max(-FAR_PIXELS, int64_min(pixels, FAR_PIXELS));
}

static int32_t scaled(int64_t pixels, Fix scale)
{
    return near(int64_shift_down(pixels * scale, FIX_BITS));
}

/* Commands have no identity, so one is taken to continue that of the same place in the last list.
 */
static void glide(const Jj2ScriptDrawing *script, uint32_t index, Jj2SceneItem *item)
{
    if (index >= script->previous->commands.count) {
        return;
    }
    const DrawCommand *now = item->command;
    const DrawCommand *was =
        (const DrawCommand *)region_const_items(&script->previous->commands) + index;
    int32_t across = near(was->x) - item->x;
    int32_t down = near(was->y) - item->y;
    if (was->shape == now->shape && was->plane == now->plane && was->depth == now->depth &&
        was->what - now->what + GLIDE_FRAMES_APART <= 2 * GLIDE_FRAMES_APART &&
        int_abs(across) <= LONGEST_GLIDE_PIXELS && int_abs(down) <= LONGEST_GLIDE_PIXELS) {
        item->x += fix_floor(across * (FIX_ONE - script->fraction));
        item->y += fix_floor(down * (FIX_ONE - script->fraction));
    }
}

static bool find_shape(const Jj2Art *art, Jj2SceneItem *item)
{
    const DrawCommand *command = item->command;
    item->x_scale = item->y_scale = FIX_ONE;
    if (command->shape == SHAPE_TILE) {
        item->frame.width = item->frame.height =
            (uint32_t)command->across < WHOLE_TILE ? QUARTER_PIXELS : JJ2_TILE_PIXELS;
    }
    if (command->shape != SHAPE_FRAME) {
        return true;
    }
    ArtFrame found = jj2_gallery_frame(art->gallery, command->what);
    const Jj2Frame *own = jj2_sprite_frame(art->media, found.sprite, 0, JJ2_FRAME_LOOP);
    item->frame = own ? *own : found.frame;
    item->x_scale = int_clamp(command->across, -GREATEST_SCALE, GREATEST_SCALE);
    item->y_scale = int_clamp(command->down, -GREATEST_SCALE, GREATEST_SCALE);
    return item->frame.pixels && int_abs(item->x_scale) >= LEAST_SCALE &&
           int_abs(item->y_scale) >= LEAST_SCALE;
}

static Rect frame_bounds(const Jj2SceneItem *item)
{
    Fix cosine = trig_cos(item->command->angle);
    Fix sine = trig_sin(item->command->angle);
    Box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int corner = 0; corner < 4; corner++) {
        int32_t x = scaled(item->frame.hot.x + corner % 2 * item->frame.width, item->x_scale);
        int32_t y = scaled(item->frame.hot.y + corner / 2 * item->frame.height, item->y_scale);
        int32_t turned_x = item->x + scaled(x, cosine) + scaled(y, sine);
        int32_t turned_y = item->y + scaled(y, cosine) - scaled(x, sine);
        box = box_around_both(box, (Box){turned_x, turned_y, turned_x, turned_y});
    }
    int32_t margin = item->command->angle == 0 ? 0 : 3;
    box = box_grown(box, margin);
    return (Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

/* Where a plane lies in the view, and how it is stretched to fit. */
typedef struct {
    int32_t x, y;
    Fix x_stretch, y_stretch;
    Fix size; /* Of pictures that are not stretched. */
} Plane;

static Plane plane_of(const Jj2DrawList *list, int number, int32_t width, int32_t height)
{
    if (number == PLANE_SCREEN) {
        /* Rounded up, so that what reaches the edge of the scripts' view reaches this one's. */
        Plane screen = {0, 0, (width * FIX_ONE + SCRIPT_VIEW_WIDTH - 1) / SCRIPT_VIEW_WIDTH,
                        (height * FIX_ONE + SCRIPT_VIEW_HEIGHT - 1) / SCRIPT_VIEW_HEIGHT, FIX_ONE};
        Fix tighter = int_min(screen.x_stretch, screen.y_stretch);
        screen.size = tighter < FIX(0.75) ? tighter : FIX_ONE;
        return screen;
    }
    Jj2LayerOrigin origin =
        jj2_layer_origin(list, &list->stage->level.layers[number - 1], width, height);
    return (Plane){near(int64_shift_down(origin.x, FIX_BITS)),
                   near(int64_shift_down(origin.y, FIX_BITS)), FIX_ONE, FIX_ONE, FIX_ONE};
}

static void fit(Jj2SceneItem *item, const Plane *plane)
{
    const DrawCommand *command = item->command;
    int32_t x = item->x - plane->x;
    int32_t y = item->y - plane->y;
    item->x = scaled(x, plane->x_stretch) + scaled(command->offset_x, plane->size);
    item->y = scaled(y, plane->y_stretch) + scaled(command->offset_y, plane->size);
    if (command->shape == SHAPE_RECTANGLE) {
        int32_t far_x = scaled((int64_t)x + command->across, plane->x_stretch);
        int32_t far_y = scaled((int64_t)y + command->down, plane->y_stretch);
        item->bounds = (Rect){int_min(item->x, far_x), int_min(item->y, far_y),
                              int_max(int_abs(far_x - item->x), command->across != 0),
                              int_max(int_abs(far_y - item->y), command->down != 0)};
        return;
    }
    bool stretches = command->shape == SHAPE_TILE ||
                     int_abs(scaled(item->frame.width, item->x_scale)) >= BACKDROP_PIXELS ||
                     int_abs(scaled(item->frame.height, item->y_scale)) >= BACKDROP_PIXELS;
    item->x_scale = fix_mul(item->x_scale, stretches ? plane->x_stretch : plane->size);
    item->y_scale = fix_mul(item->y_scale, stretches ? plane->y_stretch : plane->size);
    item->bounds = frame_bounds(item);
}

void jj2_script_scene_place(Jj2ScriptScene *scene, const Jj2Art *art, const Jj2DrawList *list,
                            int32_t width, int32_t height)
{
    const Jj2ScriptDrawing *script = &list->script;
    scene->list = list;
    scene->depths = 0;
    scene->inks_are_for = 0;
    if (!script->art) {
        return;
    }
    Plane planes[JJ2_LAYER_COUNT + 1];
    for (int i = 0; i <= JJ2_LAYER_COUNT; i++) {
        planes[i] = plane_of(list, i, width, height);
    }
    for (size_t i = 0; i < COUNT_OF(scene->items); i++) {
        scene->items[i].count = 0;
    }
    const DrawCommand *commands = region_const_items(&script->current->commands);
    for (uint32_t i = 0; i < script->current->commands.count; i++) {
        const DrawCommand *command = &commands[i];
        bool is_seen = (command->viewer == 0 || command->viewer == script->viewer + 1) &&
                       (command->depth != DEPTH_HUD || list->hud.shown) &&
                       (!list->flat_map || command->plane == DEPTH_SPRITES);
        Jj2SceneItem item = {.command = command, .x = near(command->x), .y = near(command->y)};
        if (!is_seen || !find_shape(art, &item)) {
            continue;
        }
        if (command->plane != PLANE_SCREEN) {
            glide(script, i, &item);
        }
        fit(&item, &planes[command->plane]);
        if (rect_overlap(item.bounds, (Rect){0, 0, width, height}).width > 0 &&
            ARRAY_PUSH(&scene->items[command->depth], item)) {
            scene->depths |= 1U << command->depth;
        }
    }
}

/* ---- Inks ---- */

static void map_inks(Jj2Palette *inks, const Jj2Art *art, uint8_t index)
{
    const ColourMapping *mapping =
        jj2_blob_of_size(art->gallery.regions, BLOB_MAPPING, index, sizeof *mapping);
    for (size_t i = 1; mapping && i < INK_PALETTE_SIZE; i++) {
        inks->entries[i] = mapping->has_colours ? mapping->colours[i] & INK_COLOUR
                                                : art->palettes->plain.entries[mapping->indices[i]];
    }
}

/* By the modes that a layer may have too. */
static void apply_layer_mode(Jj2Palette *inks, const uint32_t *palette, uint8_t mode,
                             uint8_t parameter)
{
    uint8_t indices[JJ2_TILE_AREA];
    Ink tile[JJ2_TILE_AREA];
    for (size_t i = 0; i < JJ2_TILE_AREA; i++) {
        indices[i] = (uint8_t)i;
        tile[i] = inks->entries[indices[i]];
    }
    jj2_draw_mode_apply(&(Jj2LayerStyle){.draw_mode = mode, .draw_parameter = parameter}, palette,
                        indices, tile);
    memcpy(inks->entries, tile, sizeof inks->entries);
}

static void make_inks(Jj2Palette *inks, const Jj2Art *art, const Jj2DrawList *list, uint8_t mode,
                      uint8_t parameter)
{
    const Jj2Palettes *palettes = art->palettes;
    *inks = palettes->plain;
    switch (mode) {
    case JJ2_MODE_NORMAL:
    case JJ2_MODE_DISSOLVE:
        return;
    case JJ2_MODE_GEM:
        *inks = palettes->gems[parameter % JJ2_GEM_COLOURS];
        return;
    case JJ2_MODE_PLAYER:
    case JJ2_MODE_MENU_PLAYER:
    case JJ2_MODE_TRANSLUCENT_PLAYER:
        for (int i = 0; i < JJ2_FUR_RAMPS; i++) {
            jj2_palette_swap_ramp(inks, (uint8_t)(JJ2_RAMP_GREEN + i * JJ2_RAMP_LENGTH),
                                  &palettes->plain,
                                  list->script.furs[parameter % WARREN_MAX_PLAYERS][i]);
        }
        break;
    case JJ2_MODE_MAPPING:
    case JJ2_MODE_TRANSLUCENT_MAPPING:
        map_inks(inks, art, parameter);
        break;
    default:
        apply_layer_mode(inks, list->stage->tileset.palette, mode, parameter);
    }
    if (mode == JJ2_MODE_TRANSLUCENT_PLAYER || mode == JJ2_MODE_TRANSLUCENT_MAPPING) {
        apply_layer_mode(inks, list->stage->tileset.palette, JJ2_MODE_TRANSLUCENT, 0);
    }
}

static const Ink *inks_of(Jj2ScriptScene *scene, const Jj2Art *art, const Jj2SceneItem *item)
{
    const DrawCommand *command = item->command;
    const Jj2Palettes *palettes = art->palettes;
    if (command->mode == JJ2_MODE_NORMAL ||
        (command->mode == JJ2_MODE_SHIFTED && command->parameter == 0)) {
        return item->frame.translucent ? palettes->translucent.entries : palettes->plain.entries;
    }
    if (palettes->reduced_flashing && command->shape == SHAPE_FRAME &&
        command->mode == JJ2_MODE_ONE_COLOUR && command->parameter == JJ2_INDEX_WHITE) {
        return palettes->soft_flash.entries;
    }
    uint32_t key = (uint32_t)command->mode << 8 | command->parameter;
    if (scene->inks_are_for != key) {
        scene->inks_are_for = key;
        make_inks(&scene->inks, art, scene->list, command->mode, command->parameter);
    }
    return scene->inks.entries;
}

/* ---- Painting ---- */

typedef struct {
    Canvas *canvas;
    int32_t top;
    Rect part;              /* Of the view. */
    const uint8_t *indices; /* Into `inks`; or NULL, if those are the picture. */
    const Ink *inks;
    int32_t stride;
    BlendMode blend;
    uint32_t dissolved; /* The share of pixels that are left out, of 255. */
} Brush;

static void dab(const Brush *brush, int32_t x, int32_t y, Ink ink)
{
    if (ink >= INK_CLEAR ||
        (brush->dissolved > 0 && random_mix((uint32_t)(y << 16 | x)) % 255 < brush->dissolved)) {
        return;
    }
    Colour *to = canvas_row(brush->canvas, y - brush->top) + x;
    Colour over =
        brush->blend == BLEND_NORMAL ? ink : blend_colours(brush->blend, *to, ink & INK_COLOUR);
    *to = colour_mix(*to, over, ink_opacity(ink));
}

static bool is_plain(const Brush *brush)
{
    return brush->blend == BLEND_NORMAL && brush->dissolved == 0;
}

static void paint_rectangle(const Brush *brush, Ink ink)
{
    Rect part = brush->part;
    if (is_plain(brush)) {
        part.y -= brush->top;
        canvas_fill(brush->canvas, part, ink & INK_COLOUR, ink_opacity(ink));
        return;
    }
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            dab(brush, x, y, ink);
        }
    }
}

static void paint_upright(const Brush *brush, const Jj2SceneItem *item)
{
    Rect part = brush->part;
    Rect box = item->bounds;
    bool mirrored = item->x_scale < 0;
    int32_t skipped = mirrored ? box.x + box.width - part.x - part.width : part.x - box.x;
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        ptrdiff_t row = item->y_scale < 0 ? box.y + box.height - 1 - y : y - box.y;
        loops_best()->paint_indexed(canvas_row(brush->canvas, y - brush->top) + part.x,
                                    brush->indices + row * brush->stride + skipped, mirrored,
                                    brush->inks, part.width);
    }
}

/* Each pixel takes the ink that undoing the turn, and then the scales, brings its centre to. */
static void paint_transformed(const Brush *brush, const Jj2SceneItem *item)
{
    const Jj2Frame *frame = &item->frame;
    int64_t cosine = (int64_t)trig_cos(item->command->angle) * FIX_ONE;
    int64_t sine = (int64_t)trig_sin(item->command->angle) * FIX_ONE;
    int64_t u_across = cosine / item->x_scale;
    int64_t u_down = -sine / item->x_scale;
    int64_t v_across = sine / item->y_scale;
    int64_t v_down = cosine / item->y_scale;
    Rect part = brush->part;
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        int64_t across = 2 * (part.x - item->x) + 1;
        int64_t down = 2 * (y - item->y) + 1;
        int64_t u = (across * u_across + down * u_down) / 2 - (int64_t)frame->hot.x * FIX_ONE;
        int64_t v = (across * v_across + down * v_down) / 2 - (int64_t)frame->hot.y * FIX_ONE;
        for (int32_t x = part.x; x < part.x + part.width; x++, u += u_across, v += v_across) {
            if ((uint64_t)u / FIX_ONE < frame->width && (uint64_t)v / FIX_ONE < frame->height) {
                int64_t at = v / FIX_ONE * brush->stride + u / FIX_ONE;
                dab(brush, x, y, brush->inks[brush->indices ? brush->indices[at] : at]);
            }
        }
    }
}

static const Ink *tile_inks(Jj2Layers *layers, const DrawCommand *command)
{
    Jj2Tile tile = jj2_layers_resolve(layers, (Jj2Tile)command->what);
    const Ink *inks = jj2_tile_cache_get(&layers->cache, &layers->cache.usual, tile)->inks;
    uint32_t quadrant = (uint32_t)command->across < WHOLE_TILE ? (uint32_t)command->across : 0;
    return inks + (quadrant / 2 * JJ2_TILE_PIXELS + quadrant % 2) * QUARTER_PIXELS;
}

static void paint_item(Jj2ScriptScene *scene, const Jj2Art *art, const Jj2SceneItem *item,
                       Brush brush)
{
    const DrawCommand *command = item->command;
    if (command->shape == SHAPE_TILE) {
        brush.inks = tile_inks(art->layers, command);
        brush.stride = JJ2_TILE_PIXELS;
        paint_transformed(&brush, item);
        return;
    }
    brush.indices = item->frame.pixels;
    brush.inks = inks_of(scene, art, item);
    brush.stride = item->frame.width;
    brush.blend = jj2_draw_mode_blend(&(Jj2LayerStyle){.draw_mode = command->mode});
    brush.dissolved = command->mode == JJ2_MODE_DISSOLVE ? 255U - command->parameter : 0;
    if (command->shape == SHAPE_RECTANGLE) {
        /* Index 0 is clear only in a picture. It is black in every palette. */
        uint8_t index = (uint8_t)command->what;
        paint_rectangle(&brush, index != 0 ? brush.inks[index] : brush.inks[1] & INK_CLEAR);
    } else if (is_plain(&brush) && command->angle == 0 && int_abs(item->x_scale) == FIX_ONE &&
               int_abs(item->y_scale) == FIX_ONE) {
        paint_upright(&brush, item);
    } else {
        paint_transformed(&brush, item);
    }
}

void jj2_script_scene_paint(Jj2ScriptScene *scene, const Jj2Art *art, int depth, Canvas *canvas,
                            int32_t top)
{
    for (size_t i = 0; scene->depths >> depth & 1 && i < scene->items[depth].count; i++) {
        const Jj2SceneItem *item = &scene->items[depth].items[i];
        Rect part = rect_overlap(item->bounds, (Rect){0, top, canvas->width, canvas->height});
        if (part.width > 0) {
            paint_item(scene, art, item, (Brush){.canvas = canvas, .top = top, .part = part});
        }
    }
}

void jj2_script_scene_free(Jj2ScriptScene *scene)
{
    for (size_t i = 0; i < COUNT_OF(scene->items); i++) {
        ARRAY_FREE(&scene->items[i]);
    }
}
