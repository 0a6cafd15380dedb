#include "games/cosmo/view/motion.h"

#include "games/cosmo/actors/actors.h"
#include "games/cosmo/player/player.h"

/* Anything that moved further in one tick has jumped there, and is not shown on the way. */
enum { LONGEST_GLIDE_CELLS = 4 };

typedef struct {
    const Stage *from, *to;
    Fix fraction;
} Motion;

static Motion motion_between(const State *previous, const State *current, Fix fraction)
{
    bool follows = previous->level == current->level &&
                   previous->stage.ticks + 1 == current->stage.ticks && previous->stage.ticks > 0;
    bool glides = follows && fraction < FIX_ONE;
    return (Motion){glides ? &previous->stage : &current->stage, &current->stage, fraction};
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

static const Cel *find_cel(const Scene *scene, const Cel *wanted)
{
    for (const Cel *cel = scene->cels; cel < scene->cels + scene->count; cel++) {
        if (cel->key == wanted->key && cel->sprite == wanted->sprite) {
            return cel;
        }
    }
    return NULL;
}

static Spot earlier_place(Motion motion, const Cel *cel)
{
    if (motion.from == motion.to) {
        return cel->at;
    }
    const Cel *earlier = find_cel(&motion.from->scene, cel);
    if (earlier) {
        return earlier->at;
    }
    /* While he blinks, he has no cel on every other tick. */
    return cel->sprite == SPRITE_PLAYER ? motion.from->player.at : cel->at;
}

/* What the view has just left takes no more turns, but is still in sight until the glide ends. */
static void paint_left_behind(Window *window, Motion motion)
{
    const Scene *scene = &motion.from->scene;
    for (const Cel *cel = scene->cels; cel < scene->cels + scene->count; cel++) {
        if (cel->sprite == SPRITE_PLAYER) {
            continue;
        }
        Size size = window->viewer->assets->sizes[cel->sprite][cel->frame % SPRITE_MAX_FRAMES];
        if (!in_view_from(motion.to->scene.view, size, cel->at) &&
            !find_cel(&motion.to->scene, cel)) {
            cosmo_paint_cel(window, *cel, pixel_of(cel->at), false);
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

static void paint_player(Window *window, Motion motion, bool is_ghost)
{
    const Player *player = &motion.to->player;
    Cel cel = {.sprite = SPRITE_PLAYER, .frame = player_frame(player->pose, player->facing)};
    cosmo_paint_cel(window, cel, glide(motion.from->player.at, player->at, motion.fraction),
                    is_ghost);
}

Pixel cosmo_backdrop_shift(const Map *map, Pixel corner)
{
    return (Pixel){map->backdrop_follows_x ? corner.x / 2 : 0,
                   map->backdrop_follows_y ? corner.y / 2 : 0};
}

void cosmo_paint_play(Window *window, const DrawRequest *request, bool is_smooth)
{
    const State *state = request->current;
    const State *ghost = request->ghost_current;
    Fix fraction = is_smooth ? int_clamp(request->fraction, 0, FIX_ONE) : FIX_ONE;
    Motion motion = motion_between(request->previous, state, fraction);
    const Scene *scene = &motion.to->scene;
    window->corner = glide(motion.from->scene.view, scene->view, fraction);
    cosmo_paint_ground(window, cosmo_backdrop_shift(window->map, window->corner));
    paint_platforms(window, motion);
    if (ghost && ghost->level == state->level && !ghost->flow.at_title && !ghost->flow.in_demo) {
        paint_player(window, motion_between(request->ghost_previous, ghost, fraction), true);
    }
    if (motion.from != motion.to) {
        paint_left_behind(window, motion);
    }
    for (const Cel *cel = scene->cels; cel < scene->cels + scene->count; cel++) {
        cosmo_paint_cel(window, *cel, glide(earlier_place(motion, cel), cel->at, fraction), false);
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
    const Stage *stage = window->stage;
    Motion still = {stage, stage, FIX_ONE};
    cosmo_paint_ground(window, backdrop);
    paint_platforms(window, still);
    paint_player(window, still, false);
    for (size_t i = 0; i < stage->fountain_count; i++) {
        Spot spray = offset(stage->fountains[i].at, 0, 1);
        cosmo_paint_cel(window, (Cel){.sprite = SPRITE_FOUNTAIN}, pixel_of(spray), false);
    }
    for (const Actor *actor = stage->actors; actor < stage->actors + stage->actor_count; actor++) {
        if (is_near_window(window, pixel_of(actor->at))) {
            cosmo_paint_cel(window, cosmo_actor_at_rest(window->viewer->assets, actor),
                            pixel_of(actor->at), false);
        }
    }
    cosmo_paint_lights(window);
}
