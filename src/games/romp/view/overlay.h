/* overlay.h: the rounded panels and wrapped text that Romp's HUD and cards are made of. */
#pragma once

#include "gfx/font.h"

enum {
    INK = 0x3B2F4A,
    CREAM = 0xFFF6E0,
    GOLD = 0xFFCB3D,
    CORAL = 0xF2695C,
    MINT = 0x6FD98A,
    SKY = 0x62B8F5,
    LILAC = 0xC9B2F2,
};

/* A canvas, measured in units of which its height has about 240. */
typedef struct {
    Canvas *canvas;
    int32_t unit;
} Overlay;

Overlay romp_overlay_on(Canvas *canvas);

void romp_overlay_panel(Overlay overlay, Rect area, int32_t radius, Colour colour,
                        uint32_t opacity);
/* Outlined, to be read over the scene. `size` multiplies the unit. */
void romp_overlay_text(Overlay overlay, int32_t x, int32_t y, const char *text, Colour colour,
                       TextAlign align, int32_t size);
/* Light text on a dark pill that is centred on x. */
void romp_overlay_pill(Overlay overlay, int32_t x, int32_t y, const char *text, Colour colour);

/* Breaks lines between words so that none is wider than `width` pixels, and counts them. */
int32_t romp_overlay_wrap(Overlay overlay, char *text, int32_t width);
