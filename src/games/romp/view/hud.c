#include "games/romp/view/hud.h"

#include "base/text.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/things.h"
#include "games/romp/view/hud_parts.h"

#include <math.h>

enum { METER_SLIDE_FRAMES = 30, FADE_IN_FRAMES = 8, DEBUG_REACH = 8 * CELL };

static void draw_pieces(const Hud *hud)
{
    /* A square and its two knobs, in units, each drawn first with an outline. */
    static const Rect parts[] = {{0, 4, 11, 11}, {3, 0, 5, 6}, {9, 7, 6, 5}};
    char text[32];
    text_format(text, sizeof text, "%d/%d", hud->state->pieces, hud->assets->piece_count);
    int32_t u = hud->unit;
    int32_t right = hud->width - MARGIN * u;
    int32_t x = right - font_width(text, u) - 20 * u;
    for (int32_t rim = 1; rim >= 0; rim--) {
        for (const Rect *p = parts; p < parts + COUNT_OF(parts); p++) {
            romp_overlay_panel(hud->overlay,
                               (Rect){x + (p->x - rim) * u, (4 + p->y - rim) * u,
                                      (p->width + 2 * rim) * u, (p->height + 2 * rim) * u},
                               (2 + rim) * u, rim ? INK : CORAL, OPAQUE);
        }
    }
    romp_overlay_text(hud->overlay, right, 7 * u, text, CREAM, ALIGN_RIGHT, 1);
}

static const char *name_of_tally(const RompAssets *assets)
{
    if (assets->info->goal == GOAL_TOYS) {
        return assets->is_golf ? "Holes" : "Tidied";
    }
    return assets->info->goal == GOAL_CATCH ? "Caught" : "Doors";
}

static void draw_counters(const Hud *hud)
{
    const RompAssets *assets = hud->assets;
    const RompState *state = hud->state;
    int32_t margin = MARGIN * hud->unit;
    int32_t goal = assets->info->goal;
    char text[64];
    if (assets->star_count > 0 || state->carry.banked_stars > 0) {
        if (assets->star_count > 0) {
            text_format(text, sizeof text, "%d/%d", state->stars, assets->star_count);
        } else {
            text_format(text, sizeof text, "%d", state->carry.banked_stars);
        }
        romp_overlay_text(hud->overlay, margin, 0, FONT_STAR, GOLD, ALIGN_LEFT, 2);
        romp_overlay_text(hud->overlay, margin + 20 * hud->unit, 7 * hud->unit, text, CREAM,
                          ALIGN_LEFT, 1);
    }
    if (assets->piece_count > 0) {
        draw_pieces(hud);
    } else if (goal == GOAL_TOYS || goal == GOAL_LEVELS || goal == GOAL_CATCH) {
        text_format(text, sizeof text, "%s %d/%d", name_of_tally(assets), state->goal_progress,
                    assets->goal_count);
        romp_overlay_text(hud->overlay, hud->width - margin, 7 * hud->unit, text, CREAM,
                          ALIGN_RIGHT, 1);
    }
    if (goal != GOAL_NONE && goal != GOAL_LEVELS) {
        int32_t seconds = state->frames / FRAMES_PER_SECOND;
        text_format(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
        romp_overlay_text(hud->overlay, hud->width / 2, 7 * hud->unit, text, CREAM, ALIGN_CENTRE,
                          1);
    }
}

/* A bottle of milk, which slides away a while after the last change. */
static void draw_health(const Hud *hud)
{
    const Player *player = hud->player;
    int32_t u = hud->unit;
    if (player->meter_frames == 0) {
        return;
    }
    int32_t hidden =
        int_max(METER_SLIDE_FRAMES - player->meter_frames, 0) * 32 * u / METER_SLIDE_FRAMES;
    int32_t x = hud->width - 30 * u + hidden;
    int32_t y = hud->height - 48 * u;
    int32_t milk = 32 * u * player->health / HEALTH_FULL;
    romp_overlay_panel(hud->overlay, (Rect){x + 6 * u, y - 12 * u, 8 * u, 14 * u}, 4 * u, GOLD,
                       OPAQUE);
    romp_overlay_panel(hud->overlay, (Rect){x, y, 20 * u, 40 * u}, 6 * u, INK, OPAQUE * 3 / 4);
    romp_overlay_panel(hud->overlay, (Rect){x + 2 * u, y + 38 * u - milk, 16 * u, milk}, 4 * u,
                       CREAM, OPAQUE);
    romp_overlay_panel(hud->overlay, (Rect){x + u, y - 3 * u, 18 * u, 7 * u}, 2 * u, CORAL, OPAQUE);
}

/* It lies low, so as not to hide what is ahead, which a card often speaks of. Gives the top of the
 * room for `lines` of text. */
static int32_t draw_sheet(const Hud *hud, int32_t text_width, int32_t lines, const char *footer)
{
    int32_t u = hud->unit;
    Rect sheet = {.width = text_width + 28 * u, .height = (lines * FONT_LINE_HEIGHT + 32) * u};
    sheet.x = (hud->width - sheet.width) / 2;
    sheet.y = int_max(hud->height - sheet.height - MARGIN * u, 0);
    romp_overlay_panel(
        hud->overlay,
        (Rect){sheet.x - 2 * u, sheet.y - 2 * u, sheet.width + 4 * u, sheet.height + 5 * u}, 12 * u,
        CORAL, OPAQUE);
    romp_overlay_panel(hud->overlay, sheet, 10 * u, CREAM, OPAQUE);
    font_draw(hud->overlay.canvas, hud->width / 2, sheet.y + sheet.height - 17 * u, footer,
              (TextStyle){CORAL, u, ALIGN_CENTRE, .smooth = true, .bold = true});
    return sheet.y + 9 * u;
}

static void draw_card(const Hud *hud)
{
    char footer[TEXT_MAX_BYTES];
    char text[TEXT_MAX_BYTES];
    romp_hud_name_keys(hud, "{jump} " FONT_PLAY, footer);
    romp_hud_name_keys(hud, text_of(hud, hud->state->card), text);
    int32_t lines = romp_overlay_wrap(hud->overlay, text,
                                      int_min(hud->width - 44 * hud->unit, 250 * hud->unit));
    int32_t y = draw_sheet(hud, int_max(font_width(text, hud->unit), font_width(footer, hud->unit)),
                           lines, footer);
    font_draw(hud->overlay.canvas, hud->width / 2, y, text,
              (TextStyle){INK, hud->unit, ALIGN_CENTRE, .smooth = true});
}

static void draw_menu(const Hud *hud)
{
    static const char *const labels[MENU_COUNT] = {"Keep playing", "Read the last card again",
                                                   "Start this level again", "Leave this level"};
    int32_t u = hud->unit;
    int32_t width = font_width(labels[MENU_CARD], u) + 12 * u;
    char footer[TEXT_MAX_BYTES];
    romp_hud_name_keys(hud, "{jump} Choose", footer);
    int32_t y = draw_sheet(hud, width, MENU_COUNT + 1, footer);
    for (MenuItem item = 0; item < MENU_COUNT; item++, y += (FONT_LINE_HEIGHT + 3) * u) {
        if ((int32_t)item == hud->state->menu_item) {
            romp_overlay_panel(hud->overlay, (Rect){(hud->width - width) / 2, y - u, width, 15 * u},
                               7 * u, GOLD, OPAQUE);
        }
        Colour colour = romp_play_offers(hud->assets, hud->state, item)
                            ? INK
                            : colour_mix(CREAM, INK, OPAQUE / 4);
        font_draw(hud->overlay.canvas, hud->width / 2, y, labels[item],
                  (TextStyle){colour, u, ALIGN_CENTRE, .smooth = true});
    }
}

void romp_hud_draw(const RompAssets *assets, const DrawRequest *request,
                   const ViewCamera *view_camera, uint8_t player, Canvas *canvas)
{
    Overlay overlay = romp_overlay_on(canvas);
    const RompState *state = request->current;
    Hud hud = {overlay, assets,       state,         &state->players[player], view_camera,
               request, overlay.unit, canvas->width, canvas->height};
    int32_t middle = hud.width / 2;
    if (assets->info->flags & LEVEL_FROM_DISC) {
        romp_overlay_text(overlay, middle, 0, "Disc reading has never been tried on a real disc",
                          GOLD, ALIGN_CENTRE, 1);
    }
    if (hud.state->phase == PHASE_SWEEP) {
        romp_overlay_text(overlay, middle, hud.height - 52 * hud.unit,
                          text_of(&hud, assets->info->title), GOLD, ALIGN_CENTRE, 2);
        romp_hud_draw_pill(&hud, "{jump} Skip", CREAM);
        return;
    }
    if (hud.state->phase == PHASE_CARD) {
        draw_card(&hud);
    } else if (hud.state->phase == PHASE_MENU) {
        draw_menu(&hud);
    } else if (hud.state->phase == PHASE_CHEER) {
        romp_hud_draw_confetti(&hud, state->phase_parts / FRAME_PARTS);
        draw_counters(&hud);
        romp_overlay_text(overlay, middle, hud.height / 5, "Hooray!", GOLD, ALIGN_CENTRE, 2);
    } else if (hud.state->phase == PHASE_ENDING) {
        romp_hud_draw_ending(&hud);
    } else if (hud.state->phase == PHASE_PLAY) {
        romp_hud_draw_markers(&hud);
        draw_counters(&hud);
        draw_health(&hud);
        romp_hud_draw_notice(&hud);
        romp_hud_draw_advice(&hud);
    }
    if (view_camera->first_person && hud.state->phase == PHASE_PLAY) {
        romp_overlay_panel(
            overlay,
            (Rect){middle - hud.unit, hud.height / 2 - hud.unit, 2 * hud.unit, 2 * hud.unit},
            hud.unit, CREAM, OPAQUE * 3 / 4);
    }
}

void romp_hud_draw_tints(const RompAssets *assets, const ViewCamera *view_camera, Canvas *canvas)
{
    Rect all = {0, 0, canvas->width, canvas->height};
    Vec eye = {(int32_t)view_camera->eye.x, (int32_t)view_camera->eye.y,
               (int32_t)view_camera->eye.z};
    if (romp_zone_at(assets, ZONE_WATER, eye) != NONE) {
        canvas_fill(canvas, all, 0x2A86C9, OPAQUE / 2);
    } else if (romp_zone_at(assets, ZONE_SLIME, eye) != NONE) {
        canvas_fill(canvas, all, 0x5FAE2B, OPAQUE * 2 / 3);
    }
}

void romp_hud_draw_fades(const RompAssets *assets, Instant when, int32_t player, Canvas *canvas)
{
    const RompState *state = when.current;
    const Player *now = &state->players[player];
    Rect all = {0, 0, canvas->width, canvas->height};
    double darkness = now->health == 0 ? now->cry_frames / 100.0 : 0;
    if (state->phase == PHASE_LEAVING) {
        darkness = (state->phase_parts + when.share * assets->rules.tick_parts) / FADE_PARTS;
    } else if (state->phase == PHASE_PLAY && state->frames > 0 &&
               now->placed_frames < FADE_IN_FRAMES) {
        darkness = 1 - (double)now->placed_frames / FADE_IN_FRAMES;
    }
    if (darkness > 0) {
        canvas_fill(canvas, all, INK, (uint32_t)(fmin(darkness, 1) * OPAQUE));
    }
}

static void draw_edge(const ViewCamera *view_camera, Vec from, Vec to, Canvas *canvas)
{
    int32_t x[2];
    int32_t y[2];
    if (romp_view_camera_project(view_camera, canvas, point_of(from), &x[0], &y[0]) &&
        romp_view_camera_project(view_camera, canvas, point_of(to), &x[1], &y[1])) {
        canvas_line(canvas, x[0], y[0], x[1], y[1], MINT);
    }
}

static void draw_box(const ViewCamera *view_camera, const PropTransform *transform, Box box,
                     Canvas *canvas)
{
    for (int from = 0; from < 8; from++) {
        /* An edge joins two corners whose numbers differ in one bit. */
        for (int axis = 0; axis < 3; axis++) {
            int to = from | 1 << axis;
            if (to != from) {
                draw_edge(view_camera, romp_prop_to_world(transform, romp_box_corner(box, from)),
                          romp_prop_to_world(transform, romp_box_corner(box, to)), canvas);
            }
        }
    }
}

void romp_hud_draw_debug(const RompAssets *assets, const RompState *state,
                         const ViewCamera *view_camera, uint8_t player, Canvas *canvas)
{
    const Player *p = &state->players[player];
    Nearby nearby;
    romp_nearby_gather(&nearby, assets, state, p->position, DEBUG_REACH, FILTER_SOLIDS_AND_PICKUPS,
                       NONE);
    for (int32_t i = 0; i < nearby.count; i++) {
        const Prop *prop = &assets->props[nearby.props[i]];
        PropTransform transform = romp_prop_transform(state, prop);
        for (int32_t box = 0; box < prop->model.box_count; box++) {
            draw_box(view_camera, &transform, prop->model.boxes[box], canvas);
        }
    }
    bool floats = uses_float_controller(assets);
    char text[128];
    text_format(text, sizeof text, "at %d, %d, %d\nheading %d\nspeed %d\npose %d", p->position.x,
                p->position.y, p->position.z, p->heading,
                floats ? fix_round(romp_vec_length(p->floater.velocity)) : p->toddler.speed,
                p->animator.base.pose);
    Overlay overlay = romp_overlay_on(canvas);
    romp_overlay_text(overlay, MARGIN * overlay.unit, canvas->height / 3, text, CREAM, ALIGN_LEFT,
                      1);
}
