#include "games/romp/view/overlay.h"

#include "base/fix.h"

#include <math.h>
#include <string.h>

Overlay romp_overlay_on(Canvas *canvas)
{
    /* To the nearest, or a phone, with 390 rows, would get letters meant for 240. */
    int32_t unit = int_min((canvas->height + 120) / 240, (canvas->width + 100) / 320);
    return (Overlay){canvas, int_clamp(unit, 1, FONT_MAX_SCALE / 2)};
}

void romp_overlay_panel(Overlay overlay, Rect area, int32_t radius, Colour colour, uint32_t opacity)
{
    radius = int_min(radius, int_min(area.width, area.height) / 2);
    canvas_fill(overlay.canvas,
                (Rect){area.x, area.y + radius, area.width, area.height - 2 * radius}, colour,
                opacity);
    for (int32_t row = 0; row < 2 * radius; row++) {
        int32_t y = area.y + (row < radius ? row : area.height - 2 * radius + row);
        double down = row - radius + 0.5;
        canvas_fill(overlay.canvas, (Rect){area.x + radius, y, area.width - 2 * radius, 1}, colour,
                    opacity);
        for (int32_t x = 0; x < radius; x++) {
            double across = radius - x - 0.5;
            double cover = fmin(fmax(radius + 0.5 - sqrt(across * across + down * down), 0), 1);
            uint32_t share = (uint32_t)(cover * opacity);
            canvas_fill(overlay.canvas, (Rect){area.x + x, y, 1, 1}, colour, share);
            canvas_fill(overlay.canvas, (Rect){area.x + area.width - 1 - x, y, 1, 1}, colour,
                        share);
        }
    }
}

void romp_overlay_text(Overlay overlay, int32_t x, int32_t y, const char *text, Colour colour,
                       TextAlign align, int32_t size)
{
    font_draw(overlay.canvas, x, y, text,
              (TextStyle){colour, overlay.unit * size, align, .outline = true, .smooth = true,
                          .bold = true});
}

void romp_overlay_pill(Overlay overlay, int32_t x, int32_t y, const char *text, Colour colour)
{
    int32_t unit = overlay.unit;
    int32_t lines = 1;
    for (const char *end = strchr(text, '\n'); end; end = strchr(end + 1, '\n')) {
        lines++;
    }
    int32_t width = font_width(text, unit) + 14 * unit;
    romp_overlay_panel(
        overlay, (Rect){x - width / 2, y - unit, width, (lines * FONT_LINE_HEIGHT + 3) * unit},
        7 * unit, INK, OPAQUE * 3 / 4);
    font_draw(overlay.canvas, x, y, text, (TextStyle){colour, unit, ALIGN_CENTRE, .smooth = true});
}

int32_t romp_overlay_wrap(Overlay overlay, char *text, int32_t width)
{
    for (int32_t lines = 1;; lines++) {
        size_t length = strcspn(text, "\n");
        size_t end = font_fit(text, overlay.unit, width);
        while (end > 0 && end < length && text[end] != ' ') {
            end--;
        }
        if (end == 0) {
            /* A word too wide for a line has one to itself. */
            end = strcspn(text, " \n");
        } else if (end > length) {
            end = length;
        }
        if (text[end] == '\0') {
            return lines;
        }
        text[end] = '\n';
        text += end + 1;
    }
}
