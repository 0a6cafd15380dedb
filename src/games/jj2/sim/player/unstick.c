/* unstick.c: finds room for a player who has been put somewhere rather than moved there. */
#include "games/jj2/sim/player/body.h"

enum {
    /* Pipes are drawn narrower than the body; this much of him fits all that were tried. */
    CORE_RADIUS_PIXELS = 3,
    /* Leaving a pipe he is eased out by no more than this. */
    EASE_PIXELS = 20,
    FINE_SEARCH_PIXELS = 32,
    COARSE_STEP_PIXELS = 2,
    SEARCH_PIXELS = 16 * TILE,
};

static const Shape core = {CORE_RADIUS_PIXELS, CORE_RADIUS_PIXELS, CORE_RADIUS_PIXELS};

Shape jj2_body_shape(const Rules *rules, const Player *player)
{
    return player->squeezed ? core : rules->body;
}

bool jj2_body_fits(const World *world, const Player *player, Fix x, Fix y)
{
    return !jj2_terrain_blocks(&world->terrain, box_at(player_shape(world, player), x, y));
}

static bool try_at(const World *world, Player *player, int32_t dx, int32_t dy)
{
    Fix x = position_of_pixel(fix_round(player->x) + dx);
    Fix y = position_of_pixel(fix_round(player->y) + dy);
    if (tile_of(y) >= world->assets->map.rows || !jj2_body_fits(world, player, x, y)) {
        return false;
    }
    player->x = x;
    player->y = y;
    return true;
}

/* Straight up comes first, so that a floor wins over a wall. */
static bool move_to_room(const World *world, Player *player, int32_t most_pixels)
{
    static const int8_t ways[][2] = {{0, -2},  {0, 2},  {-2, 0}, {2, 0}, {-1, -2}, {1, -2},
                                     {-2, -1}, {2, -1}, {-1, 2}, {1, 2}, {-2, 1},  {2, 1},
                                     {-2, -2}, {2, -2}, {-2, 2}, {2, 2}};
    for (int32_t reach = 0; reach <= most_pixels;
         reach += reach < FINE_SEARCH_PIXELS ? 1 : COARSE_STEP_PIXELS) {
        for (size_t i = 0; i < COUNT_OF(ways); i++) {
            if (try_at(world, player, ways[i][0] * reach / 2, ways[i][1] * reach / 2)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_tube(const World *world, const Player *player)
{
    return event_number(jj2_terrain_event(&world->terrain, player->x, player->y)) == EVENT_TUBE;
}

void jj2_body_unstick(World *world, Player *player)
{
    if (player->squeezed && player->forced.kind == FORCED_TUBE && is_in_tube(world, player)) {
        return;
    }
    if (jj2_body_fits(world, player, player->x, player->y) ||
        move_to_room(world, player, EASE_PIXELS)) {
        player->squeezed = false;
        return;
    }
    bool core_fits = !jj2_terrain_blocks(&world->terrain, box_at(core, player->x, player->y));
    if (core_fits && (player->squeezed || is_in_tube(world, player))) {
        player->squeezed = true;
    } else if (move_to_room(world, player, SEARCH_PIXELS)) {
        player->squeezed = false;
    }
}

void jj2_body_place(World *world, Player *player, Fix x, Fix y)
{
    player->x = x;
    player->y = y;
    player->squeezed = false;
    dismount(player);
    jj2_body_unstick(world, player);
    Box box = player_box(world, player);
    player->grounded = !player->is_upside_down && player->y % FIX_ONE == 0 &&
                       jj2_terrain_has_floor(&world->terrain, box.left, box.right, box.bottom + 1);
}
