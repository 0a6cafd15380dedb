#include "games/jj2/view/hud.h"

enum {
    OPENING_TICKS = 24,
    TALLY_ROW_TICKS = 30, /* Each row counts up for this long, and then the next starts. */
};

static int32_t counted_so_far(int32_t total, int32_t ticks)
{
    return (int32_t)((int64_t)total * int_min(ticks, TALLY_ROW_TICKS) / TALLY_ROW_TICKS);
}

bool jj2_hud_open_panel(const Jj2HudPainter *hud, int32_t full_height)
{
    int32_t height = jj2_hud_ease(hud->values->tally_age_ticks, OPENING_TICKS, full_height);
    Rect panel = {0, hud->canvas->height / 2 - height / 2, hud->canvas->width, height};
    canvas_fill(hud->canvas, panel, JJ2_HUD_VEIL_COLOUR, 170);
    Colour edge = hud->art->palettes->plain.entries[JJ2_RAMP_ORANGE + 1];
    canvas_fill(hud->canvas, (Rect){0, panel.y - 1, panel.width, 1}, edge, OPAQUE);
    canvas_fill(hud->canvas, (Rect){0, panel.y + height, panel.width, 1}, edge, OPAQUE);
    return hud->values->tally_age_ticks >= OPENING_TICKS;
}

void jj2_hud_paint_tally(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    int32_t row_count =
        values->tally_gems[JJ2_GEM_COLOURS - 1] > 0 ? JJ2_GEM_COLOURS : JJ2_GEM_COLOURS - 1;
    int32_t spacing = int_max(jj2_font_line_height(hud->font) + 6, 26);
    int32_t full_height = (row_count + 2) * spacing + spacing / 2;
    if (!jj2_hud_open_panel(hud, full_height)) {
        return;
    }
    int32_t x = hud->canvas->width / 2;
    int32_t middle = hud->canvas->height / 2;
    int32_t ticks = values->tally_age_ticks - OPENING_TICKS;
    int32_t y = middle - full_height / 2 + 3 * spacing / 4;
    Jj2TextLook centred = {.font = hud->font, .align = ALIGN_CENTRE};
    Jj2TextLook title = centred;
    title.bounce_pixels = 2;
    jj2_hud_text(hud, x, y, title, "#Level complete!");
    for (int32_t row = 0; row < row_count && ticks >= 0; row++, ticks -= TALLY_ROW_TICKS) {
        y += spacing;
        jj2_hud_icon(hud, jj2_hud_gem(hud, (uint8_t)row, x - spacing, y));
        jj2_hud_text(hud, x - spacing / 3, y, (Jj2TextLook){.font = hud->font}, "x%d",
                     counted_so_far(values->tally_gems[row], ticks));
    }
    if (ticks >= 0) {
        centred.ramp = JJ2_RAMP_ORANGE;
        jj2_hud_text(hud, x, y + spacing, centred, "Bonus %d",
                     counted_so_far(values->tally_bonus, ticks));
    }
}

void jj2_hud_paint_continue(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    Canvas *canvas = hud->canvas;
    int32_t age = values->continue_age_ticks;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, JJ2_HUD_VEIL_COLOUR,
                (uint32_t)jj2_hud_ease(age, OPENING_TICKS, 224));
    int32_t x = canvas->width / 2;
    int32_t middle = canvas->height / 2;
    int32_t spacing = jj2_font_line_height(hud->font);
    bool may_go_on = values->continues_left > 0;
    Jj2TextLook title = {.font = hud->font + 1, .align = ALIGN_CENTRE, .bounce_pixels = 3};
    int32_t title_y = jj2_hud_ease(age, OPENING_TICKS, middle - 2 * spacing) - spacing;
    jj2_hud_text(hud, x, title_y, title, "%s", may_go_on ? "#Continue?" : "Game over");
    if (age < OPENING_TICKS) {
        return;
    }
    jj2_hud_icon(hud, (Jj2DrawSprite){.sprite = values->face,
                                      .frame = hud->tick / JJ2_HUD_TICKS_PER_FRAME,
                                      .x = x,
                                      .y = middle,
                                      .scale = hud->font == JJ2_FONT_SMALL ? 0 : 2 * FIX_ONE,
                                      .paint = may_go_on ? JJ2_PAINT_PLAIN : JJ2_PAINT_SHADED});
    Jj2TextLook line = {.font = hud->font, .align = ALIGN_CENTRE};
    if (!may_go_on) {
        jj2_hud_text(hud, x, middle + 5 * spacing / 2, line, "Score %d", values->score);
        return;
    }
    jj2_hud_text(hud, x, middle + 5 * spacing / 2, line, "%d %s left", values->continues_left,
                 values->continues_left == 1 ? "continue" : "continues");
    jj2_hud_text(hud, x, middle + 4 * spacing,
                 (Jj2TextLook){.align = ALIGN_CENTRE, .ramp = JJ2_RAMP_ORANGE},
                 "Press jump to go on: %d", values->continue_seconds_left);
}
