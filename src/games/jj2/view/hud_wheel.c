#include "base/trig.h"
#include "games/jj2/view/hud.h"

enum {
    WHEEL_RADIUS = 92,
    SLOT_RADIUS = 24,
    RIM_COLOUR = 0x8890B8,
    FINE = 16, /* Steps to a pixel, for smooth edges. */
};

typedef struct {
    int32_t x, y;
    int32_t inner_radius, outer_radius;
} Ring;

static void paint_ring(Canvas *canvas, Ring ring, Colour colour, int32_t opacity)
{
    int32_t outer = ring.outer_radius * FINE;
    int32_t inner = ring.inner_radius * FINE;
    int32_t radius = ring.outer_radius + 1;
    Rect part = rect_overlap((Rect){ring.x - radius, ring.y - radius, 2 * radius, 2 * radius},
                             (Rect){0, 0, canvas->width, canvas->height});
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        Colour *row = canvas_row(canvas, y);
        for (int32_t x = part.x; x < part.x + part.width; x++) {
            int32_t across = (x - ring.x) * FINE + FINE / 2;
            int32_t down = (y - ring.y) * FINE + FINE / 2;
            int32_t square = across * across + down * down;
            /* Near an edge, this is close to how far inside it the pixel lies. */
            int32_t depth = (outer * outer - square) / (2 * outer);
            if (inner > 0) {
                depth = int_min(depth, (square - inner * inner) / (2 * inner));
            }
            int32_t covered = int_clamp(depth + FINE / 2, 0, FINE);
            row[x] = colour_mix(row[x], colour, (uint32_t)(opacity * covered / FINE));
        }
    }
}

static void paint_slot(const Jj2HudPainter *hud, size_t weapon, int32_t x, int32_t y)
{
    const Jj2Hud *values = hud->values;
    bool chosen = weapon == values->weapon;
    bool held = values->ammo[weapon] != 0;
    paint_ring(hud->canvas, (Ring){x, y, 0, SLOT_RADIUS}, JJ2_HUD_VEIL_COLOUR, held ? 224 : 150);
    if (chosen) {
        paint_ring(hud->canvas, (Ring){x, y, SLOT_RADIUS - 1, SLOT_RADIUS + 2},
                   hud->art->palettes->plain.entries[JJ2_RAMP_ORANGE + 1], OPAQUE);
    } else {
        paint_ring(hud->canvas, (Ring){x, y, SLOT_RADIUS - 1, SLOT_RADIUS}, RIM_COLOUR,
                   held ? OPAQUE : OPAQUE / 3);
    }
    jj2_hud_icon(hud, (Jj2DrawSprite){.sprite = values->weapon_icons[weapon],
                                      .frame = chosen ? hud->tick / JJ2_HUD_TICKS_PER_FRAME : 0,
                                      .x = x,
                                      .y = held ? y - SLOT_RADIUS / 4 : y,
                                      .paint = held ? JJ2_PAINT_PLAIN : JJ2_PAINT_SHADED});
    if (held) {
        jj2_hud_ammo(hud, x, y + SLOT_RADIUS / 2, (Jj2TextLook){.align = ALIGN_CENTRE}, "",
                     values->ammo[weapon]);
    }
    const char key[] = {(char)('1' + weapon), '\0'};
    font_draw(hud->canvas, x - SLOT_RADIUS + 5, y - SLOT_RADIUS, key,
              (TextStyle){.colour = held ? 0xFFFFFF : RIM_COLOUR, .outline = true});
}

void jj2_hud_paint_wheel(const Jj2HudPainter *hud)
{
    static const char *const names[JJ2_WEAPON_COUNT] = {
        "Blaster", "Bouncer", "Freezer", "Seeker", "RF", "Toaster", "TNT", "Pepper", "Electro"};
    int32_t x = hud->canvas->width / 2;
    int32_t y = hud->canvas->height / 2;
    int32_t radius = int_min(WHEEL_RADIUS, int_min(x, y) - SLOT_RADIUS - 2);
    for (size_t weapon = 0; weapon < JJ2_WEAPON_COUNT; weapon++) {
        int32_t angle = (int32_t)weapon * ANGLE_TURN / JJ2_WEAPON_COUNT;
        paint_slot(hud, weapon, x + fix_round(radius * trig_sin(angle)),
                   y - fix_round(radius * trig_cos(angle)));
    }
    /* Low enough to leave the player in sight. */
    jj2_hud_text(hud, x, y + radius * 2 / 5, (Jj2TextLook){.align = ALIGN_CENTRE}, "%s",
                 names[hud->values->weapon % JJ2_WEAPON_COUNT]);
}
