#include "games/jj2/view/hud.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_MAX_BYTES = 64 };

void jj2_hud_icon(const Jj2HudPainter *hud, Jj2DrawSprite icon)
{
    /* The first frame places them all, so that an animation does not jitter. */
    const Jj2Frame *first = jj2_sprite_frame(hud->art->media, icon.sprite, 0, JJ2_FRAME_LOOP);
    if (!first) {
        return;
    }
    Fix scale = icon.scale ? icon.scale : FIX_ONE;
    icon.x -= fix_mul(first->hot.x + first->width / 2, scale);
    icon.y -= fix_mul(first->hot.y + first->height / 2, scale);
    Jj2PlacedSprite placed;
    Rect view = {0, 0, hud->canvas->width, hud->canvas->height};
    if (jj2_sprite_place(hud->art, &icon, view, &placed)) {
        jj2_sprite_paint(hud->art, &placed, hud->canvas, 0);
    }
}

Jj2DrawSprite jj2_hud_gem(const Jj2HudPainter *hud, uint8_t colour, int32_t x, int32_t y)
{
    return (Jj2DrawSprite){.sprite = JJ2_SPRITE_ITEM_GEM,
                           .frame = hud->tick / JJ2_HUD_TICKS_PER_FRAME,
                           .x = x,
                           .y = y,
                           .paint = JJ2_PAINT_GEM,
                           .tint = {colour}};
}

void jj2_hud_text(const Jj2HudPainter *hud, int32_t x, int32_t y, Jj2TextLook look,
                  const char *format, ...)
{
    char text[TEXT_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    look.tick = hud->tick;
    jj2_text_draw(hud->art, hud->canvas, x, y - jj2_font_line_height(look.font) / 2, text, look);
}

void jj2_hud_ammo(const Jj2HudPainter *hud, int32_t x, int32_t y, Jj2TextLook look,
                  const char *prefix, int32_t ammo)
{
    if (ammo < 0) {
        jj2_hud_text(hud, x, y, look, "%s" JJ2_INFINITY, prefix);
    } else {
        jj2_hud_text(hud, x, y, look, "%s%d", prefix, ammo);
    }
}

int32_t jj2_hud_ease(int32_t ticks, int32_t duration, int32_t distance)
{
    int32_t left = duration - int_clamp(ticks, 0, duration);
    return distance - (int32_t)((int64_t)distance * left * left / duration / duration);
}
