#include "base/random.h"
#include "base/text.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/view/hud_parts.h"

enum { CONFETTI_COUNT = 70, CONFETTI_FALL_UNITS = 260 };

static void draw_headline(const Hud *hud, const char *headline, const char *detail)
{
    char text[TEXT_MAX_BYTES];
    romp_overlay_text(hud->overlay, hud->width / 2, 20 * hud->unit, headline, GOLD, ALIGN_CENTRE,
                      2);
    romp_hud_name_keys(hud, detail, text);
    romp_overlay_wrap(hud->overlay, text, hud->width - 40 * hud->unit);
    romp_overlay_text(hud->overlay, hud->width / 2, 44 * hud->unit, text, CREAM, ALIGN_CENTRE, 1);
}

static void draw_new_piece(const Hud *hud)
{
    const RompState *state = hud->state;
    const char *opened = NULL;
    for (int32_t i = 0; i < hud->assets->prop_count; i++) {
        const Placement *placed = hud->assets->props[i].placed;
        if (placed->label && placed->needs > state->notice_number &&
            placed->needs <= state->pieces) {
            opened = text_of(hud, placed->label);
        }
    }
    char detail[TEXT_MAX_BYTES] = "";
    if (opened) {
        text_format(detail, sizeof detail, "Now open: %s", opened);
    }
    romp_hud_draw_confetti(hud, NOTICE_FRAMES - state->notice_frames);
    draw_headline(hud,
                  state->pieces == hud->assets->piece_count ? "The last piece!" : "A puzzle piece!",
                  detail);
}

void romp_hud_draw_notice(const Hud *hud)
{
    const RompState *state = hud->state;
    int32_t number = state->notice_number;
    char text[64];
    if (state->notice_frames == 0) {
        return;
    }
    if (state->notice == NOTICE_PIECE) {
        draw_new_piece(hud);
    } else if (state->notice == NOTICE_CAUGHT) {
        const Prop *prop = &hud->assets->props[number];
        TextRef cry = romp_prop_remark(hud->assets, prop, state->things[prop->thing].count);
        draw_headline(hud, "Got you!", text_of(hud, cry));
    } else if (state->notice == NOTICE_HOLED) {
        text_format(text, sizeof text, "In %d kicks!", number);
        draw_headline(hud, number == 1 ? "A hole in one!" : text, "");
    } else if (number < FLOAT_LESSONS) {
        text_format(text, sizeof text, "That is %d of %d.", number, FLOAT_LESSONS);
        draw_headline(hud, "Well floated!", text);
    } else {
        draw_headline(hud, "You can float!", "From now on, a fall on to something hard will hurt.");
    }
}

/* It starts above the view, and goes round for as long as it is drawn. */
void romp_hud_draw_confetti(const Hud *hud, int32_t frames)
{
    static const Colour colours[] = {GOLD, CORAL, MINT, SKY, LILAC};
    for (uint32_t i = 0; i < CONFETTI_COUNT; i++) {
        uint32_t seed = i;
        int32_t across = random_between(&seed, 0, hud->width);
        int64_t fallen = (int64_t)frames * random_between(&seed, 2, 4) -
                         random_between(&seed, 0, CONFETTI_FALL_UNITS / 2);
        double turn = fmod((double)fallen * 90, FULL_TURN);
        int32_t x = across + (int32_t)(romp_heading_sin(turn) * 6 * hud->unit);
        int32_t y = (int32_t)(fallen % CONFETTI_FALL_UNITS) * hud->height / CONFETTI_FALL_UNITS;
        int32_t width = 1 + (int32_t)(fabs(romp_heading_cos(2 * turn)) * 3 * hud->unit);
        if (fallen > 0) {
            canvas_fill(hud->overlay.canvas, (Rect){x, y, width, 2 * hud->unit},
                        colours[i % COUNT_OF(colours)], OPAQUE);
        }
    }
}

/* A caption that fits in large letters is a title, and any other a line of the story. */
void romp_hud_draw_ending(const Hud *hud)
{
    const RompLevel *level = &hud->assets->level;
    int32_t shot = hud->state->phase_parts / ENDING_SHOT_PARTS;
    romp_hud_draw_confetti(hud, hud->state->phase_parts / FRAME_PARTS);
    if (shot >= level->ending_shot_count) {
        return;
    }
    const char *caption = text_of(hud, level->ending_shots[shot].caption);
    if (font_width(caption, 2 * hud->unit) < hud->width - 2 * MARGIN * hud->unit) {
        romp_overlay_text(hud->overlay, hud->width / 2, hud->height - 44 * hud->unit, caption, GOLD,
                          ALIGN_CENTRE, 2);
    } else {
        romp_hud_draw_pill(hud, caption, CREAM);
    }
}
