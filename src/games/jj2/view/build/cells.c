/* cells.c: what is drawn straight from the event map. */
#include "games/jj2/map/cell_walk.h"
#include "games/jj2/sim/actors/generator.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/view/build/parts.h"

enum {
    SPRITE_MARGIN_PIXELS = 2 * TILE,
    LIGHT_MARGIN_PIXELS = 8 * TILE,
    GLOW_PIXELS = 64,
    USUAL_PULSE_SPEED = 6,
};

static void draw_steady_light(DrawContext *context, Event event, int32_t x, int32_t y)
{
    enum { POINT = 1, SECOND_POINT, FLICKERING, BRIGHT };
    int32_t kind = event_param(event, 0, 3);
    int32_t size = param_or(event_param(event, 3, 7), 10);
    if (kind == POINT || kind == SECOND_POINT) {
        jj2_draw_light(context, x, y, 0, 16);
    } else {
        jj2_draw_light(context, x, y, (kind == BRIGHT ? 8 : 6) * size, 10 * size);
    }
}

static void draw_light(DrawContext *context, Event event, int32_t x, int32_t y)
{
    uint32_t tick = draw_tick(context);
    if (event_number(event) == EVENT_STEADY_LIGHT) {
        draw_steady_light(context, event, x, y);
    } else if (event_number(event) == EVENT_PULSING_LIGHT) {
        int32_t angle =
            event_param(event, 8, 2) * ANGLE_QUARTER +
            param_or(event_param(event, 0, 8), USUAL_PULSE_SPEED) * (int32_t)(tick % ANGLE_TURN);
        int32_t inner = 20 + pixels_by(trig_sin(angle), 40);
        jj2_draw_light(context, x, y, int_max(inner, 0), inner + 48);
    } else if (event_number(event) == EVENT_FLICKERING_LIGHT) {
        int32_t waver = (int32_t)(random_mix(tick / 4 + (uint32_t)(x * 31 + y)) % 12);
        jj2_draw_light(context, x, y, 60 - waver, 110 - waver);
    } else if (event & EVENT_GLOWS && !jj2_actor_defs[event_number(event)]) {
        jj2_draw_light(context, x, y, GLOW_PIXELS / 4, GLOW_PIXELS);
    }
}

/* His sign shows the highest of its prices that the warp costs at least. */
static Jj2Sprite keeper_sprite(int32_t coins)
{
    if (coins >= 100) {
        return JJ2_SPRITE_COIN_WARP_100_KEEPER;
    }
    if (coins >= 50) {
        return JJ2_SPRITE_COIN_WARP_50_KEEPER;
    }
    return coins >= 20 ? JJ2_SPRITE_COIN_WARP_20_KEEPER : JJ2_SPRITE_COIN_WARP_10_KEEPER;
}

static void draw_keeper(DrawContext *context, Event warp, int32_t x, int32_t y)
{
    int32_t coins = event_param(warp, 8, 8);
    Pose pose = {keeper_sprite(coins), SECONDS(2), false};
    if (coins > 0 && event_param(warp, 17, 1)) {
        jj2_draw_pose(context, &pose, draw_tick(context), x, y);
    }
}

/* Only its script knows what such a thing looks like, and that runs once it is awake. */
static bool is_scripted(const Jj2State *state, int32_t kind)
{
    const Actor *presets = region_const_items(&state->presets);
    const ScriptObject *halves = region_const_items(&state->script.presets);
    for (uint32_t i = 0; i < state->script.presets.count && i < state->presets.count; i++) {
        if (presets[i].preset == kind) {
            return halves[i].behaviour != 0;
        }
    }
    return false;
}

static void draw_sleeper(DrawContext *context, const CellWalk *walk, int32_t kind)
{
    Fix x = tile_centre(walk->column);
    Fix y = tile_centre(walk->row);
    if (is_scripted(context->world->state, kind)) {
        return;
    }
    if (!jj2_hovers_in_cell(context->world->state, (uint8_t)kind)) {
        Actor sleeper = jj2_actor_placed(context->world, kind, walk->event, x, y);
        context->x = fix_floor(sleeper.x);
        context->y = fix_floor(sleeper.y);
        jj2_draw_whole_actor(context, &sleeper);
        return;
    }
    jj2_draw_pickup(context, (uint8_t)kind, fix_floor(x), fix_floor(y),
                    (uint32_t)(walk->column + walk->row));
    if (walk->event & EVENT_GLOWS) {
        jj2_draw_light(context, fix_floor(x), fix_floor(y), GLOW_PIXELS / 4, GLOW_PIXELS);
    }
}

void jj2_draw_cells(DrawContext *context)
{
    const Terrain *terrain = &context->world->terrain;
    for (CellWalk walk = walk_cells(box_grown(context->view, SPRITE_MARGIN_PIXELS));
         next_cell(terrain, &walk);) {
        int32_t kind = jj2_preset_shown(context->world->state, walk.event);
        if (event_number(walk.event) == EVENT_WARP) {
            draw_keeper(context, walk.event, walk.column * TILE + TILE / 2,
                        walk.row * TILE + TILE / 2);
        } else if (kind != KIND_NONE && !(jj2_cell_status(terrain->overlay, walk.column, walk.row) &
                                          (CELL_AWAKE | CELL_GONE))) {
            draw_sleeper(context, &walk, kind);
        }
    }
    if (context->list->light >= JJ2_FULL_LIGHT) {
        return;
    }
    for (CellWalk walk = walk_cells(box_grown(context->view, LIGHT_MARGIN_PIXELS));
         next_cell(terrain, &walk);) {
        draw_light(context, walk.event, walk.column * TILE + TILE / 2, walk.row * TILE + TILE / 2);
    }
}
