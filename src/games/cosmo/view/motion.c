#include "games/cosmo/view/motion.h"

#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/player/player.h"

/* Anything that moved further in one tick has jumped there, and is not shown on the way. */
enum { LONGEST_GLIDE_CELLS = 4 };

typedef struct {
    const LevelState *from, *to;
    Fix fraction;
} Motion;

static Motion motion_between(const State *previous, const State *current, Fix fraction)
{
    bool follows = previous->level == current->level &&
                   previous->level_state.ticks + 1 == current->level_state.ticks &&
                   previous->level_state.ticks > 0;
    bool glides = follows && fraction < FIX_ONE;
    return (Motion){glides ? &previous->level_state : &current->level_state, &current->level_state,
                    fraction};
}

static Pixel glide(Spot from, Spot to, Fix fraction)
{
    int32_t dx = signed_gap(to.x, from.x);
    int32_t dy = signed_gap(to.y, from.y);
    Pixel at = pixel_of(to);
    if (int_abs(dx) <= LONGEST_GLIDE_CELLS && int_abs(dy) <= LONGEST_GLIDE_CELLS) {
        at.x += fix_round(dx * TILE_PIXELS * (FIX_ONE - fraction));
        at.y += fix_round(dy * TILE_PIXELS * (FIX_ONE - fraction));
    }
    return at;
}

static const DrawItem *find_item(const DrawList *draw_list, const DrawItem *wanted)
{
    for (const DrawItem *item = draw_list->items; item < draw_list->items + draw_list->count;
         item++) {
        if (item->key == wanted->key && item->sprite == wanted->sprite) {
            return item;
        }
    }
    return NULL;
}

static Spot earlier_place(Motion motion, const DrawItem *item)
{
    if (motion.from == motion.to) {
        return item->at;
    }
    const DrawItem *earlier = find_item(&motion.from->draw_list, item);
    if (earlier) {
        return earlier->at;
    }
    /* While he blinks, he has no draw item on every other tick. */
    return item->sprite == SPRITE_PLAYER ? motion.from->player.at : item->at;
}

/* What the view has just left takes no more turns, but is still in sight until the glide ends. */
static void paint_left_behind(Window *window, Motion motion)
{
    const DrawList *draw_list = &motion.from->draw_list;
    for (const DrawItem *item = draw_list->items; item < draw_list->items + draw_list->count;
         item++) {
        if (item->sprite == SPRITE_PLAYER) {
            continue;
        }
        Size size = window->viewer->assets->sizes[item->sprite][item->frame % SPRITE_MAX_FRAMES];
        if (!in_view_from(motion.to->draw_list.view, size, item->at) &&
            !find_item(&motion.to->draw_list, item)) {
            cosmo_paint_item(window, *item, pixel_of(item->at), false);
        }
    }
}

static void paint_platforms(Window *window, Motion motion)
{
    for (size_t i = 0; i < motion.to->platform_count; i++) {
        cosmo_paint_platform(window, glide(motion.from->platforms[i].at, motion.to->platforms[i].at,
                                           motion.fraction));
    }
}

static void paint_player(Window *window, const Player *player)
{
    DrawItem item = {.sprite = SPRITE_PLAYER, .frame = player_frame(player->pose, player->facing)};
    cosmo_paint_item(window, item, pixel_of(player->at), false);
}

/* Recordings store these numbers. */
enum { DETAIL_FRAME, DETAIL_LEVEL };

void cosmo_pose(const void *assets, const void *block, uint8_t index, PlayerPose *pose)
{
    const State *state = block;
    const Player *player = &state->level_state.player;
    (void)assets;
    (void)index;
    pose->is_shown = !state->flow.at_title && !state->flow.in_demo;
    pose->x = player->at.x;
    pose->y = player->at.y;
    pose->details[DETAIL_FRAME] = player_frame(player->pose, player->facing);
    pose->details[DETAIL_LEVEL] = state->level;
}

static void paint_ghost(Window *window, const PlayerPose *was, const PlayerPose *ghost,
                        Fix fraction)
{
    DrawItem item = {.sprite = SPRITE_PLAYER,
                     .frame =
                         (uint8_t)int_clamp(ghost->details[DETAIL_FRAME], 0, 2 * POSE_COUNT - 1)};
    Spot from = {wrap(was->x), wrap(was->y)};
    Spot to = {wrap(ghost->x), wrap(ghost->y)};
    cosmo_paint_item(window, item, glide(from, to, fraction), true);
}

Pixel cosmo_backdrop_shift(const Map *map, Pixel corner)
{
    return (Pixel){map->backdrop_follows_x ? corner.x / 2 : 0,
                   map->backdrop_follows_y ? corner.y / 2 : 0};
}

void cosmo_paint_play(Window *window, const DrawRequest *request, bool is_smooth)
{
    const State *state = request->current;
    const PlayerPose *ghost = request->ghost_current;
    Fix fraction = is_smooth ? int_clamp(request->fraction, 0, FIX_ONE) : FIX_ONE;
    Motion motion = motion_between(request->previous, state, fraction);
    const DrawList *draw_list = &motion.to->draw_list;
    window->corner = glide(motion.from->draw_list.view, draw_list->view, fraction);
    cosmo_paint_ground(window, cosmo_backdrop_shift(window->map, window->corner));
    paint_platforms(window, motion);
    if (ghost && ghost->details[DETAIL_LEVEL] == state->level) {
        paint_ghost(window, request->ghost_previous, ghost, fraction);
    }
    if (motion.from != motion.to) {
        paint_left_behind(window, motion);
    }
    for (const DrawItem *item = draw_list->items; item < draw_list->items + draw_list->count;
         item++) {
        cosmo_paint_item(window, *item, glide(earlier_place(motion, item), item->at, fraction),
                         false);
    }
    cosmo_paint_lights(window);
}

static bool is_near_window(const Window *window, Pixel at)
{
    enum { REACH_PIXELS = FRAME_MAX_CELLS * TILE_PIXELS / 4 };
    int32_t x = at.x - window->corner.x;
    int32_t y = at.y - window->corner.y;
    return x > -REACH_PIXELS && x < WINDOW_WIDTH && y > -TILE_PIXELS &&
           y < WINDOW_HEIGHT + REACH_PIXELS;
}

void cosmo_paint_survey(Window *window, Pixel backdrop)
{
    const LevelState *level_state = window->level_state;
    Motion still = {level_state, level_state, FIX_ONE};
    cosmo_paint_ground(window, backdrop);
    paint_platforms(window, still);
    paint_player(window, &level_state->player);
    for (size_t i = 0; i < level_state->fountain_count; i++) {
        Spot spray = offset(level_state->fountains[i].at, 0, 1);
        cosmo_paint_item(window, (DrawItem){.sprite = SPRITE_FOUNTAIN}, pixel_of(spray), false);
    }
    for (const Actor *actor = level_state->actors;
         actor < level_state->actors + level_state->actor_count; actor++) {
        if (is_near_window(window, pixel_of(actor->at))) {
            cosmo_paint_item(window, cosmo_actor_at_rest(window->viewer->assets, actor),
                             pixel_of(actor->at), false);
        }
    }
    cosmo_paint_lights(window);
}
