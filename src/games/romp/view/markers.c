#include "base/random.h"
#include "base/text.h"
#include "games/romp/sim/golf.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/toys.h"
#include "games/romp/view/hud_parts.h"

enum { SIGN_DISTANCE = 2500, SPARKLES = 10, SPARKLE_FRAMES = 30 };
enum { NAME_OVER_HIPS = 1000, NAME_SEEN_WITHIN = 24 * CELL, DOTS_APART = 400 };

static bool project(const Hud *hud, Vec point, int32_t *x, int32_t *y)
{
    return romp_view_camera_project(hud->view_camera, hud->overlay.canvas, point_of(point), x, y);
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
        if (project(hud, romp_prop_to_world(&transform, local), &x, &y)) {
            canvas_fill(hud->overlay.canvas, (Rect){x - reach, y, 2 * reach + 1, 1}, CREAM, OPAQUE);
            canvas_fill(hud->overlay.canvas, (Rect){x, y - reach, 1, 2 * reach + 1}, CREAM, OPAQUE);
            canvas_fill(hud->overlay.canvas,
                        (Rect){x - reach / 3, y - reach / 3, reach / 3 * 2 + 1, reach / 3 * 2 + 1},
                        CREAM, OPAQUE);
        }
    }
}

static bool is_in_sight(const Hud *hud, Vec point)
{
    Hit wall;
    return transform_apply(&hud->view_camera->to_view, point_of(point)).z >= 0 &&
           !romp_grid_line(&hud->assets->level, vec_of(hud->view_camera->eye), point, &wall);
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
            !is_in_sight(hud, vec_add(hud->player->position, vec_level(vec_scale(gap, 7, 8))))) {
            continue;
        }
        bool won = romp_world_has_won(hud->state, door->level_key);
        char name[TEXT_MAX_BYTES];
        text_format(name, sizeof name, "%s%s", text_of(hud, placed->label),
                    won ? " " FONT_CHECK : "");
        if (!romp_prop_is_locked(hud->state, door, hud->player->position)) {
            draw_sparkles(hud, door);
        }
        romp_overlay_text(hud->overlay, hud->width / 2, 22 * hud->unit, name, won ? SKY : CREAM,
                          ALIGN_CENTRE, 2);
        romp_overlay_text(hud->overlay, hud->width / 2, 45 * hud->unit,
                          ratings[placed->rating].word, ratings[placed->rating].colour,
                          ALIGN_CENTRE, 1);
        return;
    }
}

/* His own is in the corner, and the others' are over their heads. */
static void draw_names(const Hud *hud)
{
    /* The colours go with the stock children's suits. */
    static const struct {
        const char *name;
        Colour colour;
    } children[ROMP_MAX_PLAYERS] = {
        {"Pip", SKY}, {"Poppy", CORAL}, {"Sunny", GOLD}, {"Plum", LILAC}};
    const char *const *given = hud->request->player_names;
    for (int32_t i = 0; hud->state->player_count > 1 && i < hud->state->player_count; i++) {
        const Player *player = &hud->state->players[i];
        const char *name = given && given[i] && given[i][0] ? given[i] : children[i].name;
        Vec over = vec_raised(player->position, NAME_OVER_HIPS);
        int32_t x;
        int32_t y;
        if (player == hud->player) {
            romp_overlay_text(hud->overlay, MARGIN * hud->unit, 22 * hud->unit, name,
                              children[i].colour, ALIGN_LEFT, 1);
        } else if (romp_vec_length(vec_sub(over, hud->player->position)) < NAME_SEEN_WITHIN &&
                   is_in_sight(hud, over) && project(hud, over, &x, &y)) {
            romp_overlay_text(hud->overlay, x, y - FONT_LINE_HEIGHT * hud->unit, name,
                              children[i].colour, ALIGN_CENTRE, 1);
        }
    }
}

static void draw_dot(const Hud *hud, Vec point, int32_t radius, Colour colour)
{
    int32_t x;
    int32_t y;
    for (int32_t rim = 1; rim >= 0 && project(hud, point, &x, &y); rim--) {
        int32_t reach = (radius + rim) * hud->unit;
        romp_overlay_panel(hud->overlay, (Rect){x - reach, y - reach, 2 * reach, 2 * reach}, reach,
                           rim ? INK : colour, OPAQUE);
    }
}

/* Dots along the way that the ball would roll on the flat, with its bounces. */
static void draw_aim(const Hud *hud, const Thing *ball)
{
    const Prop *toy = &hud->assets->props[hud->player->carrying];
    int32_t radius = romp_toy_radius(toy);
    Vec centre = vec_raised(ball->position, -romp_box_centre(toy->model.bounds).y);
    Vec way = romp_vec_facing(ball->heading);
    Nearby nearby;
    romp_nearby_gather(&nearby, hud->assets, hud->state, centre, KICK_MOST + radius, FILTER_SOLIDS,
                       NONE);
    for (int32_t left = romp_golf_strength(ball); left > 0;) {
        int32_t step = int_min(left, DOTS_APART);
        Hit hit;
        left -= step;
        if (romp_golf_advance(&nearby, radius, &centre, romp_vec_resize(way, step), &hit)) {
            way = romp_vec_reflect(way, romp_vec_unit(vec_level(hit.normal)));
            /* Distance goes by the square of the speed. */
            left = left * toy->placed->bounce / UNIT * toy->placed->bounce / UNIT;
        }
        Floor floor = romp_nearby_floor(&nearby, centre);
        if (floor.found && floor.y - centre.y <= 2 * radius) {
            centre.y = floor.y - radius;
        }
        draw_dot(hud, vec_raised(centre, -radius), left > 0 ? 1 : 3, left > 0 ? CREAM : GOLD);
    }
}

/* At the side of the view, for a runaway who is out of it. */
static void draw_pointer(const Hud *hud, const Prop *runaway)
{
    const Thing *thing = &hud->state->things[runaway->thing];
    Point view = transform_apply(&hud->view_camera->to_view, point_of(thing->position));
    if (thing->phase == THING_PUT_AWAY ||
        fabs(view.x) * hud->view_camera->focal_pixels < view.z * hud->width / 2) {
        return;
    }
    bool is_left = view.x < 0;
    char text[TEXT_MAX_BYTES];
    text_format(text, sizeof text, is_left ? FONT_BACK " %s" : "%s " FONT_PLAY,
                text_of(hud, runaway->placed->label));
    romp_overlay_text(hud->overlay, is_left ? MARGIN * hud->unit : hud->width - MARGIN * hud->unit,
                      hud->height / 2, text, GOLD, is_left ? ALIGN_LEFT : ALIGN_RIGHT, 1);
}

void romp_hud_draw_markers(const Hud *hud)
{
    const Thing *ball = romp_golf_aimed_ball(hud->assets, hud->state, hud->player);
    if (ball) {
        draw_aim(hud, ball);
    }
    for (int32_t i = 0; i < hud->assets->prop_count; i++) {
        if (placement_runs_away(hud->assets->props[i].placed)) {
            draw_pointer(hud, &hud->assets->props[i]);
        }
    }
    draw_names(hud);
    if (hud->state->notice_frames == 0) {
        draw_door_sign(hud);
    }
}
