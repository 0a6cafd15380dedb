/* hud.h: the counters around the edge of the view, and the panels that open over it. */
#pragma once

#include "games/jj2/view/text.h"

typedef struct {
    const Jj2Art *art;
    const Jj2Hud *values;
    Canvas *canvas;
    uint32_t tick;
    bool reduced_flashing;
    Jj2Font font; /* For counters and signs: a smaller one in a small view. */
} Jj2HudPainter;

void jj2_hud_paint(const Jj2Art *art, const Jj2DrawList *list, bool reduced_flashing,
                   Canvas *canvas);

/* ---- Shared by the parts of the HUD (hud_parts.c) ---- */

enum { JJ2_HUD_VEIL_COLOUR = 0x080818, JJ2_HUD_TICKS_PER_FRAME = 7 };

/* Draws the middle of a sprite's picture at its x and y, whatever its hot spot. */
void jj2_hud_icon(const Jj2HudPainter *hud, Jj2DrawSprite icon);
Jj2DrawSprite jj2_hud_gem(const Jj2HudPainter *hud, uint8_t colour, int32_t x, int32_t y);

/* Draws formatted text with the middle of its one line at y. */
void jj2_hud_text(const Jj2HudPainter *hud, int32_t x, int32_t y, Jj2TextLook look,
                  const char *format, ...) PRINTF_LIKE(5);
/* A weapon's ammunition after `prefix`, likewise. */
void jj2_hud_ammo(const Jj2HudPainter *hud, int32_t x, int32_t y, Jj2TextLook look,
                  const char *prefix, int32_t ammo);

/* From 0 to `distance` as `ticks` goes from 0 to `duration`, slowing at the end. */
int32_t jj2_hud_ease(int32_t ticks, int32_t duration, int32_t distance);

/* ---- The panels (hud_console.c, hud_wheel.c, hud_panels.c, hud_scores.c) ---- */

/* A band across the view, which widens as a level ends. True once it is wholly open. */
bool jj2_hud_open_panel(const Jj2HudPainter *hud, int32_t full_height);

/* From a STRING::Size. */
Jj2Font jj2_font_of_script_size(uint8_t size);
void jj2_hud_paint_console(const Jj2HudPainter *hud);
void jj2_hud_paint_wheel(const Jj2HudPainter *hud);
void jj2_hud_paint_tally(const Jj2HudPainter *hud);
void jj2_hud_paint_continue(const Jj2HudPainter *hud);
void jj2_hud_paint_standings(const Jj2HudPainter *hud);
void jj2_hud_paint_result(const Jj2HudPainter *hud);
