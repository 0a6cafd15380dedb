#include "games/jj2/view/overlay.h"

#include "games/jj2/view/text.h"

enum {
    MASK_COLOUR = 0xFF40C0,
    MASK_OPACITY = 112,
    LABEL_COLOUR = 0xFFFFFF,
    FAR_PIXELS = 1 << 16, /* Keeps a stray line short enough to walk. */
};

static void paint_mask(Canvas *canvas, int32_t left, int32_t top, const Jj2Bitmap *mask,
                       Jj2Tile tile)
{
    int32_t flip_x = tile & JJ2_TILE_MIRRORED ? JJ2_TILE_PIXELS - 1 : 0;
    int32_t flip_y = tile & JJ2_TILE_UPSIDE_DOWN ? JJ2_TILE_PIXELS - 1 : 0;
    Rect part = rect_overlap((Rect){left, top, JJ2_TILE_PIXELS, JJ2_TILE_PIXELS},
                             (Rect){0, 0, canvas->width, canvas->height});
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        Colour *row = canvas_row(canvas, y);
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            if (jj2_bitmap_has(mask, (x - left) ^ flip_x, (y - top) ^ flip_y)) {
                row[x] = colour_mix(row[x], MASK_COLOUR, MASK_OPACITY);
            }
        }
    }
}

static void paint_masks(const Jj2Art *art, const Jj2DrawList *list, Canvas *canvas)
{
    const Jj2Tileset *tileset = &list->stage->tileset;
    for (int32_t y = -int_wrap(list->top, JJ2_TILE_PIXELS); y < canvas->height;
         y += JJ2_TILE_PIXELS) {
        for (int32_t x = -int_wrap(list->left, JJ2_TILE_PIXELS); x < canvas->width;
             x += JJ2_TILE_PIXELS) {
            Jj2Tile tile =
                jj2_layers_sprite_tile(art->layers, list, (list->left + x) / JJ2_TILE_PIXELS,
                                       (list->top + y) / JJ2_TILE_PIXELS);
            size_t number = tile & JJ2_TILE_NUMBER;
            if (number > 0 && number < tileset->tile_count) {
                paint_mask(canvas, x, y, &tileset->tiles[number].solid, tile);
            }
        }
    }
}

static int32_t in_view(int32_t position, int32_t corner)
{
    return int_clamp(int_wrapping_sub(position, corner), -FAR_PIXELS, FAR_PIXELS);
}

static void paint_mark(const Jj2DrawList *list, const Jj2DrawMark *mark, Canvas *canvas)
{
    int32_t x0 = in_view(mark->x0, list->left);
    int32_t y0 = in_view(mark->y0, list->top);
    int32_t x1 = in_view(mark->x1, list->left);
    int32_t y1 = in_view(mark->y1, list->top);
    Rect box = {int_min(x0, x1), int_min(y0, y1), int_abs(x1 - x0) + 1, int_abs(y1 - y0) + 1};
    if (rect_overlap(box, (Rect){0, 0, canvas->width, canvas->height}).width == 0) {
        return;
    }
    switch (mark->shape) {
    case JJ2_MARK_LINE:
        canvas_line(canvas, x0, y0, x1, y1, mark->colour);
        break;
    case JJ2_MARK_BOX:
        canvas_outline(canvas, box, mark->colour);
        break;
    case JJ2_MARK_FILLED_BOX:
        canvas_fill(canvas, box, mark->colour, OPAQUE);
        break;
    case JJ2_MARK_CORD:
        break;
    }
}

void jj2_overlay_paint_cords(Jj2Band *band)
{
    const Jj2DrawList *list = band->list;
    int32_t top = list->top + band->top;
    for (const Jj2DrawMark *mark = list->marks; mark < list->marks + list->mark_count; mark++) {
        for (int32_t side = -1; side <= 1 && mark->shape == JJ2_MARK_CORD; side++) {
            canvas_line(&band->canvas, in_view(mark->x0, list->left) + side, in_view(mark->y0, top),
                        in_view(mark->x1, list->left) + side, in_view(mark->y1, top),
                        side < 1 ? mark->colour : colour_mix(mark->colour, 0, OPAQUE / 2));
        }
    }
}

static void paint_label(const Jj2Art *art, const Jj2DrawList *list, const Jj2DrawLabel *label,
                        Canvas *canvas)
{
    int32_t x = in_view(label->x, list->left);
    int32_t y = in_view(label->y, list->top);
    if (label->is_score) {
        jj2_text_draw(art, canvas, x, y - jj2_font_line_height(JJ2_FONT_SMALL) / 2, label->text,
                      (Jj2TextLook){.align = ALIGN_CENTRE});
    } else {
        font_draw(canvas, x, y - FONT_LINE_HEIGHT / 2, label->text,
                  (TextStyle){.colour = LABEL_COLOUR, .align = ALIGN_CENTRE, .outline = true});
    }
}

void jj2_overlay_paint(const Jj2Art *art, const Jj2DrawList *list, Canvas *canvas)
{
    if (list->show_masks) {
        paint_masks(art, list, canvas);
    }
    for (size_t i = 0; i < list->mark_count; i++) {
        paint_mark(list, &list->marks[i], canvas);
    }
    for (size_t i = 0; i < list->label_count; i++) {
        paint_label(art, list, &list->labels[i], canvas);
    }
}
