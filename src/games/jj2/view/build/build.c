#include "games/jj2/view/build/build.h"

#include "games/jj2/options.h"
#include "games/jj2/script/media/media.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/flags.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/view/build/parts.h"

enum {
    /* A longer move in one tick is a jump cut, and is not smoothed. */
    LONGEST_GLIDE = FIX(64),
    /* No actor is drawn further than this from its origin; a bridge comes nearest. */
    ACTOR_MARGIN_PIXELS = 16 * TILE,
    FADE_TICKS = 20,
    DAZE_PIXELS = 4,
    FIRST_RAMP_INDEX = 16,
    RAMP_LENGTH = 8,
    NAME_ABOVE_PIXELS = 38,
};

typedef struct {
    const Jj2State *previous, *current;
    Fix fraction;
} TickPair;

static int32_t glide(Fix from, Fix to, Fix fraction)
{
    int64_t gap = (int64_t)to - from;
    return fix_floor(gap > LONGEST_GLIDE || gap < -LONGEST_GLIDE ? to
                                                                 : fix_lerp(from, to, fraction));
}

static DrawContext begin_list(const World *world, const Jj2Stage *stage, Box view,
                              Jj2DrawList *list)
{
    const Jj2State *state = world->state;
    list->stage = stage;
    list->tick = state->tick;
    list->tick_fraction = 0;
    list->left = view.left;
    list->top = view.top;
    list->flat_map = list->show_masks = false;
    list->light = JJ2_FULL_LIGHT;
    list->water_y = state->water_y == NO_WATER ? JJ2_NO_WATER : fix_floor(state->water_y);
    list->daze_pixels = list->blackout = 0;
    list->weather.strength = 0;
    list->terrain = world->terrain;
    list->script =
        (Jj2ScriptDrawing){world->assets->script_art, &state->script.media, &state->script.media};
    list->hud = (Jj2Hud){0};
    list->sprite_count = list->light_count = list->mark_count = list->label_count = 0;
    return (DrawContext){.list = list, .world = world, .viewer = state->players, .view = view};
}

static void draw_actors(DrawContext *context, TickPair pair, bool in_front)
{
    Box near = box_grown(context->view, ACTOR_MARGIN_PIXELS);
    for (uint32_t i = 0; i < pair.current->pool.count; i++) {
        const Actor *self = &pair.current->actors[i];
        if (self->kind == KIND_NONE || actor_has(self, TRAIT_IN_FRONT) != in_front ||
            !boxes_overlap(near, actor_body(self))) {
            continue;
        }
        const Actor *was = i < pair.previous->pool.count ? &pair.previous->actors[i] : self;
        if (was->kind != self->kind || was->serial != self->serial) {
            was = self;
        }
        context->x = glide(was->x, self->x, pair.fraction);
        context->y = glide(was->y, self->y, pair.fraction);
        if (jj2_script_half(pair.current, self)->is_hidden) {
            jj2_draw_light(context, context->x, context->y, self->light_pixels / 4,
                           self->light_pixels);
        } else {
            jj2_draw_whole_actor(context, self);
        }
    }
}

static const Player *move_to_player(DrawContext *context, TickPair pair, int32_t index)
{
    const Player *was = &pair.previous->players[index];
    const Player *player = &pair.current->players[index];
    context->x = glide(was->x, player->x, pair.fraction);
    context->y = glide(was->y, player->y, pair.fraction);
    return player;
}

/* The first player's fur is a setting, and a guest brings his own. Otherwise it follows from his
 * number. A team's colour comes before all. */
static int32_t fur_ramp(const World *world, const DrawRequest *request, int32_t index, int32_t part)
{
    enum { STOCK_FURS = 8, RAMPS = 10 };
    static const uint8_t stock[STOCK_FURS][JJ2_FUR_RAMPS] = {
        {0, 1, 2, 3}, {0, 1, 2, 3}, {2, 3, 1, 3}, {3, 9, 2, 0},
        {4, 2, 9, 3}, {1, 8, 3, 6}, {7, 1, 4, 3}, {2, 7, 0, 4}};
    static const uint8_t teams[TEAM_COUNT][JJ2_FUR_RAMPS] = {{2, 2, 2, 3}, {1, 1, 1, 3}};
    /* Past the stock furs, every pair of these is somebody's first two colours. */
    static const uint8_t vivid[] = {9, 8, 6, 4, 0};
    if (world->assets->match_rules.teams) {
        return teams[team_of(world->state, index)][part];
    }
    if (request->player_colours && request->player_colours[index].is_chosen) {
        return request->player_colours[index].values[part] % RAMPS;
    }
    if (index == 0) {
        return request->options.values[VIEW_OPTION_FUR_RAMPS + part];
    }
    if (index < STOCK_FURS || part > 1) {
        return stock[index % STOCK_FURS][part];
    }
    size_t pair = (size_t)(index - STOCK_FURS);
    return vivid[part == 0 ? pair % COUNT_OF(vivid) : pair / COUNT_OF(vivid)];
}

static const uint8_t *choose_fur(const World *world, const DrawRequest *request, int32_t index,
                                 uint8_t fur[JJ2_FUR_RAMPS])
{
    bool is_own = true;
    for (int32_t i = 0; i < JJ2_FUR_RAMPS; i++) {
        int32_t ramp = fur_ramp(world, request, index, i);
        fur[i] = (uint8_t)(FIRST_RAMP_INDEX + RAMP_LENGTH * ramp);
        is_own &= ramp == i;
    }
    return request->options.values[VIEW_OPTION_FUR] && !is_own ? fur : NULL;
}

/* With a script's choice before all. */
static const uint8_t *settle_fur(DrawContext *context, const DrawRequest *request, int32_t index)
{
    uint8_t *fur = context->list->script.furs[index];
    uint32_t scripted = jj2_player_looks(context->world->state, index)->fur;
    if (scripted == 0 && choose_fur(context->world, request, index, fur)) {
        return fur;
    }
    for (int32_t i = 0; i < JJ2_FUR_RAMPS; i++) {
        fur[i] = (uint8_t)(scripted != 0 ? scripted >> 8 * i
                                         : (uint32_t)(FIRST_RAMP_INDEX + RAMP_LENGTH * i));
    }
    return scripted != 0 ? fur : NULL;
}

static void draw_seat(DrawContext *context, TickPair pair, const DrawRequest *request,
                      int32_t index)
{
    const Player *player = move_to_player(context, pair, index);
    if (is_absent(player) || is_invisible(player)) {
        return;
    }
    jj2_draw_carried_flag(context, player);
    jj2_draw_player(context, player, settle_fur(context, request, index),
                    request->reduced_flashing);
    if (index != request->player && !request->hide_hud && is_in_play(player) &&
        !(jj2_player_looks(pair.current, index)->hidden_parts & PART_NAME)) {
        char name[JJ2_PLAYER_NAME_BYTES];
        jj2_player_name(request, index, name);
        jj2_draw_label(context, context->x, context->y - NAME_ABOVE_PIXELS, "%s", name);
    }
}

static void draw_world(DrawContext *context, TickPair pair, const DrawRequest *request)
{
    jj2_draw_cells(context);
    draw_actors(context, pair, false);
    context->list->script.first_sprite_in_front = context->list->sprite_count;
    for (int32_t i = 0; context->list->script.art && i < WARREN_MAX_PLAYERS; i++) {
        settle_fur(context, request, i);
    }
    if (request->ghost_current) {
        const PlayerPose *was = request->ghost_previous;
        const PlayerPose *ghost = request->ghost_current;
        context->x = glide(fix_from_int(was->x), fix_from_int(ghost->x), request->fraction);
        context->y = glide(fix_from_int(was->y), fix_from_int(ghost->y), request->fraction);
        jj2_draw_ghost(context, ghost);
    }
    for (int32_t i = pair.current->player_count - 1; i >= 0; i--) {
        draw_seat(context, pair, request, i);
    }
    draw_actors(context, pair, true);
    jj2_draw_effects(context);

    if (request->debug_overlay || context->world->assets->extras.marks_events) {
        jj2_draw_event_marks(context);
    }
    if (request->debug_overlay) {
        jj2_draw_bodies(context);
    }
}

/* A range smaller than the view is shown in its middle. */
static int32_t kept_within(int32_t corner, int32_t size, int32_t from, int32_t to)
{
    return to - from < size ? (from + to - size) / 2 : int_clamp(corner, from, to - size);
}

static Box choose_view(const Jj2Assets *assets, const DrawRequest *request, TickPair pair,
                       int32_t width, int32_t height)
{
    const Player *player = &pair.current->players[request->player];
    int32_t x = request->camera_x;
    int32_t y = request->camera_y;
    if (!request->free_camera) {
        CameraStyle style = (CameraStyle)request->options.values[VIEW_OPTION_CAMERA];
        Fix was[2];
        Fix now[2];
        jj2_camera_centre(&pair.previous->players[request->player], style, &was[0], &was[1]);
        jj2_camera_centre(player, style, &now[0], &now[1]);
        for (int axis = 0; axis < 2; axis++) {
            was[axis] = camera_axis_centre(
                &jj2_player_looks(pair.previous, request->player)->camera[axis], was[axis]);
            now[axis] = camera_axis_centre(
                &jj2_player_looks(pair.current, request->player)->camera[axis], now[axis]);
        }
        x = glide(was[0], now[0], pair.fraction);
        y = glide(was[1], now[1], pair.fraction);
    }
    int32_t left = x - width / 2;
    if (player->limit_width != 0 && !request->free_camera) {
        int32_t limited = kept_within(left, width, player->limit_left * TILE,
                                      (player->limit_left + player->limit_width) * TILE);
        left += (limited - left) * player->camera.limit_ticks / CAMERA_LIMIT_EASING_TICKS;
    }
    left = kept_within(left, width, 0, assets->map.columns * TILE);
    int32_t top = kept_within(y - height / 2, height, 0, assets->map.rows * TILE);
    return (Box){left, top, left + width - 1, top + height - 1};
}

static uint8_t blackout_of(const Jj2State *state, const Player *player)
{
    int32_t ticks_in = 0;
    if (player->mode == MODE_OUT) {
        ticks_in = FADE_TICKS;
    } else if (player->mode == MODE_DYING) {
        ticks_in = player->mode_ticks - (DYING_TICKS - FADE_TICKS);
    } else if (state->exit.taken) {
        ticks_in = state->exit.age_ticks - (EXIT_TICKS - FADE_TICKS);
    }
    return (uint8_t)(int_clamp(ticks_in, 0, FADE_TICKS) * UINT8_MAX / FADE_TICKS);
}

void jj2_draw_list_build(const Jj2Assets *assets, const Jj2Stage *stage, const DrawRequest *request,
                         int32_t width, int32_t height, Jj2DrawList *list)
{
    TickPair pair = {request->previous, request->current, request->fraction};
    const Jj2State *state = pair.current;
    const Player *player = &state->players[request->player];
    World world;
    jj2_world_open_to_read(&world, assets, state);
    DrawContext context =
        begin_list(&world, stage, choose_view(assets, request, pair, width, height), list);
    context.viewer = player;
    if (pair.previous->tick + 1 == state->tick && pair.fraction < FIX_ONE) {
        list->tick = pair.previous->tick;
        list->tick_fraction = pair.fraction;
    }
    list->script.previous = &pair.previous->script.media;
    list->script.fraction = pair.fraction;
    list->script.viewer = request->player;
    list->show_masks = request->debug_overlay;
    list->light = player->light;
    list->daze_pixels = int_min(player->dazed_ticks / 8, DAZE_PIXELS);
    list->blackout = request->hide_hud ? 0 : blackout_of(state, player);
    list->weather.strength = state->weather.strength;
    list->weather.kind = state->weather.kind;
    list->weather.outdoors_only = state->weather.outdoors_only;
    draw_world(&context, pair, request);
    if (!request->hide_hud) {
        jj2_fill_hud(&world, player, &list->hud);
        jj2_fill_scores(&world, request, &list->hud);
    }
}

void jj2_draw_list_build_map(const Jj2Assets *assets, const Jj2Stage *stage, const Jj2State *state,
                             int32_t left, int32_t top, int32_t width, int32_t height,
                             Jj2DrawList *list)
{
    World world;
    jj2_world_open_to_read(&world, assets, state);
    DrawContext context =
        begin_list(&world, stage, (Box){left, top, left + width - 1, top + height - 1}, list);
    list->flat_map = true;
    draw_world(&context, (TickPair){state, state, 0}, &(DrawRequest){.reduced_flashing = true});
}

void jj2_listener(const void *state, uint8_t player, int32_t *x, int32_t *y)
{
    const Player *listener = &((const Jj2State *)state)->players[player];
    *x = fix_floor(listener->x);
    *y = fix_floor(listener->y);
}

const char *jj2_music_name(const void *assets, const void *state)
{
    const Jj2Assets *level = assets;
    const Jj2State *now = state;
    /* A jingle, or the sugar rush's tune, takes the music's place. */
    bool is_rushing = now->player_count == 1 && now->players[0].sugar_rush_ticks > 0;
    const MediaState *media = media_state_of(&now->script.media);
    if ((now->exit.taken && !now->exit.quick) || is_rushing || (media && media->music_is_stopped)) {
        return "";
    }
    if (now->boss_phase == BOSS_WAITING || jj2_blob_text(&now->script.media, BLOB_MUSIC, 1)) {
        return jj2_script_music(level, &now->script.media);
    }
    if (level->stage.is_builtin) {
        return "Boss1.it";
    }
    return jj2_boss_tune(now->second_boss_tune);
}
