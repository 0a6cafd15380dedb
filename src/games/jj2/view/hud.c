#include "games/jj2/view/hud.h"

enum {
    MARGIN = 6,
    ROOMY_WIDTH = 560, /* A view at least this wide and high has the larger lettering. */
    ROOMY_HEIGHT = 300,
    HEART_SPACING = 17,
    MOST_HEARTS_SHOWN = 10,
    BLINK_TICKS = 18,
    TICKS_PER_FACE_FRAME = 6,
    FACE_PIXELS = 38,
    ICON_PIXELS = 28,
    SLIDE_TICKS = 20,
    COUNTER_WIDTH = 96,
    GAUGE_WIDTH = 160,
    GAUGE_HEIGHT = 28,
    TIMER_WARNING_SECONDS = 5,
};

static void paint_hearts(const Jj2HudPainter *hud)
{
    int32_t hearts = hud->values->hearts;
    bool blinking = hearts == 1 && !hud->reduced_flashing && hud->tick / BLINK_TICKS % 2 == 1;
    for (int32_t i = 0; i < int_min(hearts, MOST_HEARTS_SHOWN) && !blinking; i++) {
        jj2_hud_icon(hud,
                     (Jj2DrawSprite){
                         .sprite = JJ2_SPRITE_ITEM_HUD_HEART,
                         .x = hud->canvas->width - MARGIN - HEART_SPACING / 2 - i * HEART_SPACING,
                         .y = MARGIN + HEART_SPACING / 2,
                     });
    }
}

static int32_t bottom_line(const Jj2HudPainter *hud)
{
    return hud->canvas->height - MARGIN - jj2_font_line_height(hud->font) / 2;
}

static void paint_lives(const Jj2HudPainter *hud)
{
    jj2_hud_icon(hud, (Jj2DrawSprite){.sprite = hud->values->face,
                                      .frame = hud->tick / TICKS_PER_FACE_FRAME,
                                      .x = MARGIN / 2 + FACE_PIXELS / 2,
                                      .y = hud->canvas->height - MARGIN / 2 - FACE_PIXELS / 2});
    if (!hud->values->has_endless_lives) {
        jj2_hud_text(hud, MARGIN / 2 + FACE_PIXELS, bottom_line(hud),
                     (Jj2TextLook){.font = hud->font}, "x%d", hud->values->lives);
    }
}

static void paint_weapon(const Jj2HudPainter *hud)
{
    size_t weapon = hud->values->weapon % JJ2_WEAPON_COUNT;
    Jj2TextLook look = {.font = hud->font};
    int32_t left = hud->canvas->width - MARGIN - jj2_text_measure(hud->art, "x88", look).width;
    jj2_hud_icon(hud, (Jj2DrawSprite){.sprite = hud->values->weapon_icons[weapon],
                                      .frame = hud->tick / JJ2_HUD_TICKS_PER_FRAME,
                                      .x = left - ICON_PIXELS / 2,
                                      .y = bottom_line(hud)});
    jj2_hud_ammo(hud, left, bottom_line(hud), look, "x", hud->values->ammo[weapon]);
}

/* A count at the foot of the view, which sinks out of it as its time runs out. */
static void paint_counter(const Jj2HudPainter *hud, Jj2DrawSprite icon, int32_t middle,
                          int32_t count, int32_t ticks_left)
{
    const int32_t travel = ICON_PIXELS + MARGIN;
    icon.x = middle - ICON_PIXELS / 2;
    icon.y = bottom_line(hud) + travel - jj2_hud_ease(ticks_left, SLIDE_TICKS, travel);
    jj2_hud_icon(hud, icon);
    jj2_hud_text(hud, middle, icon.y, (Jj2TextLook){.font = hud->font}, "x%d", count);
}

static void paint_treasure(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    bool both = values->gem_ticks_left > 0 && values->coin_ticks_left > 0;
    int32_t middle = hud->canvas->width / 2;
    int32_t apart = both ? COUNTER_WIDTH / 2 : 0;
    if (values->gem_ticks_left > 0) {
        uint8_t colour = values->gem_colour % JJ2_GEM_COLOURS;
        paint_counter(hud, jj2_hud_gem(hud, colour, 0, 0), middle - apart, values->gems[colour],
                      values->gem_ticks_left);
    }
    if (values->coin_ticks_left > 0) {
        Jj2DrawSprite coin = {.sprite = JJ2_SPRITE_ITEM_GOLD_COIN,
                              .frame = hud->tick / (JJ2_HUD_TICKS_PER_FRAME / 2)};
        paint_counter(hud, coin, middle + apart, values->coins, values->coin_ticks_left);
    }
}

/* Seconds left, under the hearts. Returns the y for the next one. */
static int32_t paint_timer(const Jj2HudPainter *hud, int32_t y, const char *name,
                           int32_t ticks_left)
{
    if (ticks_left <= 0) {
        return y;
    }
    int32_t seconds = 1 + (ticks_left - 1) / JJ2_TICKS_PER_SECOND;
    Jj2TextLook look = {.align = ALIGN_RIGHT,
                        .ramp = seconds <= TIMER_WARNING_SECONDS ? JJ2_RAMP_RED : 0};
    jj2_hud_text(hud, hud->canvas->width - MARGIN, y, look, "%s %d", name, seconds);
    return y + jj2_font_line_height(look.font);
}

static int32_t gauge_share(const Jj2Hud *values, int32_t width)
{
    int64_t health = int_clamp(values->boss_health, 0, values->boss_full_health);
    /* Rounded up: a living boss always shows some. */
    return (int32_t)((health * width + values->boss_full_health - 1) / values->boss_full_health);
}

static void paint_boss_gauge(const Jj2HudPainter *hud)
{
    const Jj2Animation *gauge =
        jj2_media_animation(hud->art->media, JJ2_SPRITE_BOSS_GAUGE_FRAME_THEN_FILL);
    const Jj2Palette *palette = &hud->art->palettes->plain;
    int32_t middle = hud->canvas->width / 2;
    if (gauge->frame_count < 2) {
        Rect bar = {middle - GAUGE_WIDTH / 2, GAUGE_HEIGHT / 2, GAUGE_WIDTH, MARGIN};
        Rect border = {bar.x - 2, bar.y - 2, bar.width + 4, bar.height + 4};
        canvas_fill(hud->canvas, border, 0, 3 * OPAQUE / 4);
        canvas_outline(hud->canvas, border, palette->entries[JJ2_RAMP_ORANGE]);
        bar.width = gauge_share(hud->values, bar.width);
        canvas_fill(hud->canvas, bar, palette->entries[JJ2_RAMP_RED], OPAQUE);
        return;
    }
    const Jj2Frame *frame = &gauge->frames[0];
    const Jj2Frame *fill = &gauge->frames[1];
    int32_t top = MARGIN / 2;
    jj2_frame_paint(hud->canvas, middle + frame->hot.x, top + frame->hot.y, frame, palette);
    int32_t left = middle + fill->hot.x;
    Canvas filled =
        canvas_part(hud->canvas, (Rect){0, 0, left + gauge_share(hud->values, fill->width),
                                        hud->canvas->height});
    jj2_frame_paint(&filled, left, top + fill->hot.y, fill, palette);
}

/* A sign's text drops in from below the counters, and leaves the same way. */
static void paint_message(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    const char *text = values->message;
    /* Levels start with blank lines to clear the counters, which is done here instead. */
    while (*text == '@') {
        text++;
    }
    Jj2TextLook look = {.font = values->message_is_sized
                                    ? jj2_font_of_script_size(values->message_size)
                                    : hud->font,
                        .align = ALIGN_CENTRE,
                        .wrap_width = hud->canvas->width - 2 * MARGIN,
                        .bounce_pixels = 1,
                        .tick = hud->tick};
    Rect size = jj2_text_measure(hud->art, text, look);
    if (size.height > hud->canvas->height / 2) {
        look.font = JJ2_FONT_SMALL;
        size = jj2_text_measure(hud->art, text, look);
    }
    int32_t ticks = int_min(values->message_age_ticks, values->message_ticks_left);
    int32_t bottom = jj2_hud_ease(ticks, SLIDE_TICKS, size.height + MARGIN);
    Canvas below = canvas_part(
        hud->canvas, (Rect){0, GAUGE_HEIGHT + MARGIN, hud->canvas->width, hud->canvas->height});
    jj2_text_draw(hud->art, &below, below.width / 2, bottom - size.height, text, look);
}

/* Above the treasure counts, which it is mostly about. */
static void paint_note(const Jj2HudPainter *hud)
{
    Jj2TextLook look = {.font = hud->font, .align = ALIGN_CENTRE, .bounce_pixels = 1};
    jj2_hud_text(hud, hud->canvas->width / 2, bottom_line(hud) - ICON_PIXELS - MARGIN, look, "%.*s",
                 JJ2_LABEL_BYTES, hud->values->note);
}

static bool is_shown(const Jj2HudPainter *hud, uint16_t part)
{
    return !(hud->values->hidden_parts & part);
}

static void paint_script_timer(const Jj2HudPainter *hud)
{
    int32_t ticks = int_max(hud->values->timer_ticks, 0);
    int32_t seconds = ticks / JJ2_TICKS_PER_SECOND;
    Jj2TextLook look = {.font = hud->font,
                        .align = ALIGN_CENTRE,
                        .ramp = seconds < TIMER_WARNING_SECONDS ? JJ2_RAMP_RED : 0};
    int32_t y = MARGIN / 2 + jj2_font_line_height(hud->font) / 2 +
                (hud->values->boss_full_health > 0 ? GAUGE_HEIGHT : 0);
    jj2_hud_text(hud, hud->canvas->width / 2, y, look, "%d:%02d.%d", seconds / 60, seconds % 60,
                 ticks % JJ2_TICKS_PER_SECOND * 10 / JJ2_TICKS_PER_SECOND);
}

static void paint_counters(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    if (!values->scores.unit && is_shown(hud, PART_SCORE)) {
        jj2_hud_text(hud, MARGIN, MARGIN / 2 + jj2_font_line_height(hud->font) / 2,
                     (Jj2TextLook){.font = hud->font}, "%08d", values->score);
    } else if (values->scores.unit && values->tally_age_ticks == 0 &&
               is_shown(hud, PART_STANDINGS)) {
        jj2_hud_paint_standings(hud);
    }
    if (is_shown(hud, PART_HEALTH)) {
        paint_hearts(hud);
    }
    if (is_shown(hud, PART_LIVES)) {
        paint_lives(hud);
    }
    if (is_shown(hud, PART_AMMO)) {
        paint_weapon(hud);
    }
    if (values->has_timer && is_shown(hud, PART_TIMER)) {
        paint_script_timer(hud);
    }
    if (values->boss_full_health > 0 && values->tally_age_ticks <= 0) {
        paint_boss_gauge(hud);
    }
}

/* What comes and goes, and gives way to a panel. */
static void paint_notices(const Jj2HudPainter *hud)
{
    const Jj2Hud *values = hud->values;
    paint_treasure(hud);
    int32_t y = 2 * MARGIN + HEART_SPACING + MARGIN / 2;
    y = paint_timer(hud, y, "Shield", values->shield_ticks_left);
    paint_timer(hud, y, "#Sugar rush~", values->sugar_rush_ticks_left);
    if (values->message) {
        paint_message(hud);
    }
    if (values->lines) {
        jj2_hud_paint_console(hud);
    }
    if (values->note[0] != '\0') {
        paint_note(hud);
    }
}

void jj2_hud_paint(const Jj2Art *art, const Jj2DrawList *list, bool reduced_flashing,
                   Canvas *canvas)
{
    const Jj2Hud *values = &list->hud;
    if (!values->shown) {
        return;
    }
    bool roomy = canvas->width >= ROOMY_WIDTH && canvas->height >= ROOMY_HEIGHT;
    Jj2HudPainter hud = {.art = art,
                         .values = values,
                         .canvas = canvas,
                         .tick = list->tick,
                         .reduced_flashing = reduced_flashing,
                         .font = roomy ? JJ2_FONT_MEDIUM : JJ2_FONT_SMALL};
    if (values->continue_age_ticks > 0) {
        jj2_hud_paint_continue(&hud);
        return;
    }
    paint_counters(&hud);
    if (values->tally_age_ticks > 0) {
        if (values->scores.unit) {
            jj2_hud_paint_result(&hud);
        } else {
            jj2_hud_paint_tally(&hud);
        }
    } else if (values->wheel_open) {
        jj2_hud_paint_wheel(&hud);
    } else {
        paint_notices(&hud);
    }
}
