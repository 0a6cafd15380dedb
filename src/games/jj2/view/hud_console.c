/* hud_console.c: the lines that scripts have written, and their mistakes. */
#include "base/text.h"
#include "games/jj2/view/hud.h"

enum {
    MARGIN = 6,
    ABOVE_COUNTERS_PIXELS = 48,
    LINE_TICKS = 5 * JJ2_TICKS_PER_SECOND,
    PROBLEM_TICKS = 12 * JJ2_TICKS_PER_SECOND,
    PROBLEM_COLOUR = 0xFF9080,
};

Jj2Font jj2_font_of_script_size(uint8_t size)
{
    static const Jj2Font fonts[] = {JJ2_FONT_MEDIUM, JJ2_FONT_SMALL, JJ2_FONT_LARGE};
    return size < COUNT_OF(fonts) ? fonts[size] : JJ2_FONT_SMALL;
}

/* In our own font, which has every sign and takes none for a code. Returns its top. */
static int32_t paint_problem(const Jj2HudPainter *hud, const char *text, int32_t bottom)
{
    char parts[4][CONSOLE_LINE_BYTES];
    size_t count = 0;
    for (; *text && count < COUNT_OF(parts); count++) {
        size_t size = font_fit(text, 1, hud->canvas->width - 2 * MARGIN);
        text_format(parts[count], sizeof parts[count], "%.*s", (int)size, text);
        text += size;
    }
    while (count > 0) {
        bottom -= FONT_LINE_HEIGHT;
        font_draw(hud->canvas, MARGIN, bottom, parts[--count],
                  (TextStyle){.colour = PROBLEM_COLOUR, .outline = true});
    }
    return bottom;
}

static int32_t paint_line(const Jj2HudPainter *hud, const ConsoleLine *line, const char *text,
                          int32_t bottom)
{
    Jj2TextLook look = {.wrap_width = hud->canvas->width - 2 * MARGIN, .is_chat = true};
    if (line->kind == LINE_ALERT) {
        look.font = jj2_font_of_script_size(line->size);
    }
    int32_t x = MARGIN;
    if (look.font != JJ2_FONT_SMALL) {
        look.align = ALIGN_CENTRE;
        x = hud->canvas->width / 2;
    }
    bottom -= jj2_text_measure(hud->art, text, look).height;
    jj2_text_draw(hud->art, hud->canvas, x, bottom, text, look);
    return bottom;
}

void jj2_hud_paint_console(const Jj2HudPainter *hud)
{
    int32_t bottom = hud->canvas->height - ABOVE_COUNTERS_PIXELS;
    for (int i = CONSOLE_LINES - 1; i >= 0; i--) {
        const ConsoleLine *line = &hud->values->lines[i];
        char text[CONSOLE_LINE_BYTES];
        text_format(text, sizeof text, "%.*s", CONSOLE_LINE_BYTES - 1, line->text);
        /* Between two ticks, the HUD's clock is still the earlier one's. */
        uint32_t age = hud->tick + 1 - line->tick;
        if (line->kind == LINE_PROBLEM && age < PROBLEM_TICKS) {
            bottom = paint_problem(hud, text, bottom);
        } else if (age < LINE_TICKS) {
            bottom = paint_line(hud, line, text, bottom);
        }
    }
}
