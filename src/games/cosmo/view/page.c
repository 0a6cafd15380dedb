#include "games/cosmo/view/page.h"

#include "gfx/loops.h"

void cosmo_page_fill(Page *page, Rect area, uint8_t colour)
{
    for (int32_t y = 0; y < area.height; y++) {
        memset(page_at(page, area.x, area.y + y), colour, (size_t)area.width);
    }
}

void cosmo_page_copy(Page *page, Rect area, const Colour palette[COLOURS], Canvas *canvas)
{
    Ink inks[INK_PALETTE_SIZE] = {0};
    memcpy(inks, palette, COLOURS * sizeof *palette);
    const Loops *loops = loops_best();
    for (int32_t y = 0; y < int_min(area.height, canvas->height); y++) {
        loops->expand(canvas_row(canvas, y), page_at(page, area.x, area.y + y), inks,
                      int_min(area.width, canvas->width));
    }
}

static void enlarge(Page *page, const Colour palette[COLOURS], int32_t scale, Canvas *canvas)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        const uint8_t *from = page_at(page, 0, y / scale);
        Colour *to = canvas_row(canvas, y);
        for (int32_t x = 0; x < canvas->width; x++) {
            to[x] = palette[from[x / scale] % COLOURS];
        }
    }
}

Rect cosmo_page_present(Page *page, const Colour palette[COLOURS], Canvas *canvas)
{
    int32_t scale =
        int_max(1, int_min(canvas->width / PICTURE_WIDTH, canvas->height / PICTURE_HEIGHT));
    Rect place = {(canvas->width - scale * PICTURE_WIDTH) / 2,
                  (canvas->height - scale * PICTURE_HEIGHT) / 2, scale * PICTURE_WIDTH,
                  scale * PICTURE_HEIGHT};
    if (place.width < canvas->width || place.height < canvas->height) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, 0, OPAQUE);
    }
    Canvas part = canvas_part(canvas, place);
    if (scale > 1) {
        enlarge(page, palette, scale, &part);
    } else {
        Rect shown = {int_max(-place.x, 0), int_max(-place.y, 0), part.width, part.height};
        cosmo_page_copy(page, shown, palette, &part);
    }
    return place;
}
