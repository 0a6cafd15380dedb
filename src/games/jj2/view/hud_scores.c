/* hud_scores.c: a contest's standings, in a corner while it lasts and as a table at its end. */
#include "games/jj2/view/hud.h"

enum { CORNER_PIXELS = 6, POINTS_PIXELS = 26, COLUMN_PIXELS = 78, SECONDS_PER_MINUTE = 60 };

static uint8_t ramp_of_team(uint8_t team)
{
    return team == 0 ? JJ2_RAMP_BLUE : JJ2_RAMP_RED;
}

static uint8_t ramp_of_row(const Jj2Scores *scores, const Jj2ScoreRow *row)
{
    if (scores->teams) {
        return ramp_of_team(row->team);
    }
    return row->is_viewer ? JJ2_RAMP_ORANGE : 0;
}

static void paint_team_points(const Jj2HudPainter *hud, int32_t x, int32_t y)
{
    const Jj2Scores *scores = &hud->values->scores;
    Jj2TextLook blue = {.font = hud->font, .align = ALIGN_RIGHT, .ramp = ramp_of_team(0)};
    Jj2TextLook red = {.font = hud->font, .ramp = ramp_of_team(1)};
    jj2_hud_text(hud, x - CORNER_PIXELS, y, blue, "%d", scores->team_points[0]);
    jj2_hud_text(hud, x + CORNER_PIXELS, y, red, "%d", scores->team_points[1]);
}

void jj2_hud_paint_standings(const Jj2HudPainter *hud)
{
    const Jj2Scores *scores = &hud->values->scores;
    int32_t spacing = jj2_font_line_height(JJ2_FONT_SMALL);
    int32_t y = CORNER_PIXELS / 2 + spacing / 2;
    jj2_hud_text(hud, CORNER_PIXELS, y, (Jj2TextLook){.ramp = JJ2_RAMP_GREEN}, "%s", scores->task);
    for (const Jj2ScoreRow *row = scores->rows; row < scores->rows + scores->row_count; row++) {
        Jj2TextLook look = {.ramp = ramp_of_row(scores, row)};
        y += spacing;
        jj2_hud_text(hud, POINTS_PIXELS + CORNER_PIXELS, y, look, "%s", row->name);
        look.align = ALIGN_RIGHT;
        jj2_hud_text(hud, POINTS_PIXELS, y, look, "%d", row->points);
    }
    int32_t middle = hud->canvas->width / 2;
    y = CORNER_PIXELS / 2 + jj2_font_line_height(hud->font) / 2;
    if (scores->teams) {
        paint_team_points(hud, middle, y);
        y += jj2_font_line_height(hud->font);
    }
    if (scores->ticks_left > 0) {
        int32_t seconds = 1 + (scores->ticks_left - 1) / JJ2_TICKS_PER_SECOND;
        jj2_hud_text(hud, middle, y, (Jj2TextLook){.align = ALIGN_CENTRE}, "%d:%02d",
                     seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    }
}

void jj2_hud_paint_result(const Jj2HudPainter *hud)
{
    const Jj2Scores *scores = &hud->values->scores;
    int32_t heading = jj2_font_line_height(hud->font) + CORNER_PIXELS;
    int32_t spacing = jj2_font_line_height(JJ2_FONT_SMALL) + 2;
    int32_t height = (1 + scores->teams) * heading + ((int32_t)scores->row_count + 2) * spacing;
    if (!jj2_hud_open_panel(hud, height)) {
        return;
    }
    int32_t x = hud->canvas->width / 2;
    int32_t y = (hud->canvas->height - height + spacing + heading) / 2;
    Jj2TextLook title = {.font = hud->font, .align = ALIGN_CENTRE, .bounce_pixels = 2};
    jj2_hud_text(hud, x, y, title, "#%s", scores->result);
    if (scores->teams) {
        y += heading;
        paint_team_points(hud, x, y);
    }
    y += (heading + spacing) / 2;
    Jj2TextLook column = {.align = ALIGN_RIGHT, .ramp = JJ2_RAMP_GREEN};
    jj2_hud_text(hud, x + COLUMN_PIXELS, y, column, "%s", scores->unit);
    jj2_hud_text(hud, x + 2 * COLUMN_PIXELS, y, column, "Deaths");
    for (const Jj2ScoreRow *row = scores->rows; row < scores->rows + scores->row_count; row++) {
        y += spacing;
        column.ramp = ramp_of_row(scores, row);
        jj2_hud_text(hud, x - 2 * COLUMN_PIXELS, y, (Jj2TextLook){.ramp = column.ramp}, "%s",
                     row->name);
        jj2_hud_text(hud, x + COLUMN_PIXELS, y, column, "%d", row->points);
        jj2_hud_text(hud, x + 2 * COLUMN_PIXELS, y, column, "%d", row->deaths);
    }
}
