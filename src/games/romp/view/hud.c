#include "games/romp/view/hud.h"

#include "base/random.h"
#include "base/text.h"
#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toys.h"
#include "games/romp/view/overlay.h"

#include <math.h>

enum { SIGN_DISTANCE = 2500, SPARKLES = 10, SPARKLE_FRAMES = 30, METER_SLIDE_FRAMES = 30 };
enum { FADE_IN_FRAMES = 8, DEBUG_REACH = 8 * CELL, MARGIN = 8 };

typedef struct {
    Overlay overlay;
    const RompAssets *assets;
    const RompState *state;
    const Player *player;
    const ViewCamera *view_camera;
    int32_t unit, width, height;
} Hud;

static const char *text_of(const Hud *hud, TextRef text)
{
    return level_text(&hud->assets->level, text);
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
    if (goal == GOAL_TOYS || goal == GOAL_LEVELS) {
        text_format(text, sizeof text, "%s %d/%d", goal == GOAL_TOYS ? "Toys" : "Doors",
                    state->goal_progress, assets->goal_count);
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

static void draw_sparkles(const Hud *hud, const Prop *door)
{
    PropTransform transform = romp_prop_transform(hud->state, door);
    Box box = door->model.bounds;
    for (uint32_t i = 0; i < SPARKLES; i++) {
        uint32_t clock = (uint32_t)hud->state->frames + i * SPARKLE_FRAMES / SPARKLES;
        uint32_t seed = clock / SPARKLE_FRAMES * SPARKLES + i;
        int32_t age = (int32_t)(clock % SPARKLE_FRAMES);
        Vec local = {random_between(&seed, box.low.x, box.high.x),
                     random_between(&seed, box.low.y, box.high.y) - 10 * age, box.high.z};
        int32_t reach = int_min(age, SPARKLE_FRAMES - age) * hud->unit / 4;
        int32_t x;
        int32_t y;
        if (romp_view_camera_project(hud->view_camera, hud->overlay.canvas,
                                     point_of(romp_prop_to_world(&transform, local)), &x, &y)) {
            canvas_fill(hud->overlay.canvas, (Rect){x - reach, y, 2 * reach + 1, 1}, CREAM, OPAQUE);
            canvas_fill(hud->overlay.canvas, (Rect){x, y - reach, 1, 2 * reach + 1}, CREAM, OPAQUE);
            canvas_fill(hud->overlay.canvas,
                        (Rect){x - reach / 3, y - reach / 3, reach / 3 * 2 + 1, reach / 3 * 2 + 1},
                        CREAM, OPAQUE);
        }
    }
}

static void draw_door_sign(const Hud *hud)
{
    static const struct {
        const char *word;
        Colour colour;
    } ratings[RATED_COUNT] = {{"", CREAM}, {"Easy", MINT}, {"Medium", SKY}, {"Hard", CORAL}};
    for (const Prop *door = hud->assets->props; door < hud->assets->props + hud->assets->prop_count;
         door++) {
        const Placement *placed = door->placed;
        Vec gap = vec_sub(placed->position, hud->player->position);
        if (placed->kind != PLACED_LEVEL_DOOR || int_abs(gap.y) > SIGN_DISTANCE ||
            romp_vec_length(vec_level(gap)) > SIGN_DISTANCE ||
            transform_apply(&hud->view_camera->to_view, point_of(placed->position)).z < 0) {
            continue;
        }
        bool won = romp_world_has_won(hud->state, door->level_key);
        char name[TEXT_MAX_BYTES];
        text_format(name, sizeof name, "%s%s", text_of(hud, placed->label),
                    won ? " " FONT_CHECK : "");
        draw_sparkles(hud, door);
        romp_overlay_text(hud->overlay, hud->width / 2, 22 * hud->unit, name, won ? SKY : CREAM,
                          ALIGN_CENTRE, 2);
        romp_overlay_text(hud->overlay, hud->width / 2, 45 * hud->unit,
                          ratings[placed->rating].word, ratings[placed->rating].colour,
                          ALIGN_CENTRE, 1);
        return;
    }
}

static const char *prompt_for(const Hud *hud)
{
    bool floats = uses_float_controller(hud->assets);
    if (hud->player->carrying != NONE) {
        return floats ? "Use: throw" : "Use: throw    Grab: put down";
    }
    int32_t usable = romp_things_find_usable(hud->assets, hud->state, hud->player);
    if (usable == NONE) {
        if (romp_toy_within_reach(hud->assets, hud->state, hud->player) == NONE) {
            return NULL;
        }
        return floats ? "Use: pick up" : "Grab: pick up";
    }
    const Prop *prop = &hud->assets->props[usable];
    switch (prop->placed->kind) {
    case PLACED_LEVEL_DOOR:
        return "Use: go in";
    case PLACED_HINGED_DOOR:
    case PLACED_SLIDING_DOOR:
        return hud->state->things[prop->thing].progress == 0 ? "Use: open" : NULL;
    case PLACED_CHARACTER:
        return "Use: talk";
    default:
        return "Use: read";
    }
}

static void draw_advice(const Hud *hud)
{
    const char *prompt = prompt_for(hud);
    int32_t zone = romp_zone_at(hud->assets, ZONE_HINT, hud->player->position);
    char text[TEXT_MAX_BYTES];
    if (prompt || zone != NONE) {
        text_copy(text, sizeof text,
                  prompt ? prompt : text_of(hud, hud->assets->level.zones[zone].text));
        int32_t lines = romp_overlay_wrap(hud->overlay, text, hud->width - 80 * hud->unit);
        romp_overlay_pill(hud->overlay, hud->width / 2,
                          hud->height - (MARGIN + lines * FONT_LINE_HEIGHT) * hud->unit, text,
                          prompt ? GOLD : CREAM);
    }
}

/* Gives the top of the room for `lines` of text. */
static int32_t draw_sheet(const Hud *hud, int32_t text_width, int32_t lines, const char *footer)
{
    int32_t u = hud->unit;
    Rect sheet = {.width = text_width + 28 * u, .height = (lines * FONT_LINE_HEIGHT + 32) * u};
    sheet.x = (hud->width - sheet.width) / 2;
    sheet.y = int_max((hud->height - sheet.height) / 5, 0);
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
    static const char footer[] = "Jump " FONT_PLAY;
    char text[TEXT_MAX_BYTES];
    text_copy(text, sizeof text, text_of(hud, hud->state->card));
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
    int32_t y = draw_sheet(hud, width, MENU_COUNT + 1, "Jump: choose");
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

void romp_hud_draw(const RompAssets *assets, Instant when, const ViewCamera *view_camera,
                   uint8_t player, Canvas *canvas)
{
    Overlay overlay = romp_overlay_on(canvas);
    Hud hud = {overlay,     assets,       when.current,  &when.current->players[player],
               view_camera, overlay.unit, canvas->width, canvas->height};
    int32_t middle = hud.width / 2;
    if (assets->info->flags & LEVEL_FROM_DISC) {
        romp_overlay_text(overlay, middle, 0, "Disc reading has never been tried on a real disc",
                          GOLD, ALIGN_CENTRE, 1);
    }
    if (hud.state->phase == PHASE_SWEEP) {
        romp_overlay_text(overlay, middle, hud.height - 52 * hud.unit,
                          text_of(&hud, assets->info->title), GOLD, ALIGN_CENTRE, 2);
        romp_overlay_text(overlay, middle, hud.height - 24 * hud.unit, "Jump: skip", CREAM,
                          ALIGN_CENTRE, 1);
        return;
    }
    if (hud.state->phase == PHASE_CARD) {
        draw_card(&hud);
    } else if (hud.state->phase == PHASE_MENU) {
        draw_menu(&hud);
    } else if (hud.state->phase == PHASE_CHEER) {
        draw_counters(&hud);
        romp_overlay_text(overlay, middle, hud.height / 5, "Hooray!", GOLD, ALIGN_CENTRE, 2);
    } else if (hud.state->phase == PHASE_PLAY) {
        draw_counters(&hud);
        draw_health(&hud);
        draw_door_sign(&hud);
        draw_advice(&hud);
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
