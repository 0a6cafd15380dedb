/* How the view follows him. It is part of play, since only what is in view takes turns. */
#include "games/cosmo/sim/player/moves.h"

/* Where he may be in the view before it scrolls, in cells from its top-left corner. */
enum {
    LEFT_LIMIT = 12,
    RIGHT_LIMIT = 23,
    UPPER_LIMIT = 7,
    LOWER_LIMIT = 14,
    LOOKING_UPPER_LIMIT = 3,
    LOOKING_LOWER_LIMIT = 17,
};

enum { FAST_RISE_RECOIL = 11 };

/* How many cells the player is below the top of the view. Quirk: when he is above it this wraps,
 * and he counts as far below. */
static uint16_t depth(const World *world)
{
    return wrap(world->player->at.y - world->level_state->view.y);
}

static bool scroll_down_if_low(World *world)
{
    bool is_low = depth(world) > LOWER_LIMIT;
    if (is_low) {
        world->level_state->view.y++;
    }
    return is_low;
}

static void scroll_up_if_above(World *world, uint16_t limit)
{
    if (depth(world) < limit && world->level_state->view.y > 0) {
        world->level_state->view.y--;
    }
}

static bool scroll_sideways(World *world, Direction side)
{
    Spot *view = &world->level_state->view;
    uint16_t across = wrap(world->player->at.x - view->x);
    bool scrolls = side == DIR_LEFT
                       ? across < LEFT_LIMIT && view->x > 0
                       : across > RIGHT_LIMIT && view->x < wrap(world->map->width - VIEW_WIDTH);
    if (scrolls) {
        *view = towards(*view, side);
    }
    return scrolls;
}

static void follow_sideways(World *world)
{
    if (!scroll_sideways(world, DIR_RIGHT)) {
        scroll_sideways(world, DIR_LEFT);
    }
}

static bool has_room_to_look_down(const World *world, int32_t margin)
{
    return wrap(world->level_state->view.y + margin) < world->player->at.y;
}

void cosmo_look(World *world, bool slipped)
{
    Player *player = world->player;
    bool on_wall = player->cling != DIR_NONE;
    if (world->keys.up && !player->near_globe && !player->near_transporter) {
        player->pose = on_wall ? POSE_CLING_LOOK_UP : POSE_LOOK_UP;
        scroll_up_if_above(world, LOOKING_LOWER_LIMIT);
        if (slipped) {
            world->level_state->view.y++;
        }
    } else if (world->keys.down) {
        player->pose = on_wall ? POSE_CLING_LOOK_DOWN : POSE_LOOK_DOWN;
        int cells = slipped || world->slides_left || world->slides_right ? 2 : 1;
        for (; cells > 0 && has_room_to_look_down(world, LOOKING_UPPER_LIMIT); cells--) {
            world->level_state->view.y++;
        }
    }
}

void cosmo_follow_on_foot(World *world, bool slipped)
{
    scroll_down_if_low(world);
    /* Slipping down a wall moved him one cell more, so the view may follow a second time. */
    bool followed_slip = false;
    if (slipped) {
        followed_slip = scroll_down_if_low(world);
    }
    if (!followed_slip) {
        scroll_up_if_above(world, UPPER_LIMIT);
        if (world->player->recoil >= FAST_RISE_RECOIL) {
            scroll_up_if_above(world, UPPER_LIMIT);
        }
    }
    if (world->map->width > VIEW_WIDTH) {
        follow_sideways(world);
    } else {
        scroll_sideways(world, DIR_LEFT);
    }
}

void cosmo_follow_slide(World *world, Direction side)
{
    scroll_down_if_low(world);
    scroll_sideways(world, side);
}

void cosmo_follow_scooter(World *world)
{
    if (!scroll_down_if_low(world)) {
        scroll_up_if_above(world, UPPER_LIMIT);
    }
    follow_sideways(world);
}

/* Quirk: nothing here stops the view at the top of the map. */
void cosmo_follow_lift(World *world, Direction way)
{
    const Keys *keys = &world->keys;
    Spot *view = &world->level_state->view;
    int32_t dy = dir_dy(way);
    if (!keys->left && !keys->right) {
        if (keys->up) {
            scroll_up_if_above(world, LOOKING_LOWER_LIMIT);
        }
        if (keys->down && (has_room_to_look_down(world, LOOKING_UPPER_LIMIT + 1) ||
                           (dy > 0 && has_room_to_look_down(world, LOOKING_UPPER_LIMIT)))) {
            view->y++;
        }
    }
    if (depth(world) > LOOKING_LOWER_LIMIT) {
        view->y++;
    } else if (depth(world) < LOOKING_UPPER_LIMIT) {
        view->y--;
    }
    follow_sideways(world);
    if (dy > 0) {
        scroll_down_if_low(world);
    } else if (dy < 0 && depth(world) < LOOKING_UPPER_LIMIT) {
        view->y--;
    }
}
