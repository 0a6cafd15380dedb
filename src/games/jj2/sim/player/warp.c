/* warp.c: teleporting to a target of the same id. `goal_x` and `goal_y` are where to. */
#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { CONTROL_RETURNS_TICKS = 2 }; /* Measured */

/* At random among those with this id: the nth that is met takes over one time in n. */
static bool choose_target(World *world, int32_t id, TilePos *chosen)
{
    int32_t matches = 0;
    for (EventWalk walk = jj2_walk_events(&world->terrain, &world->assets->arrivals);
         jj2_next_event(&walk);) {
        if (event_number(walk.event) != EVENT_WARP_TARGET || event_param(walk.event, 0, 8) != id) {
            continue;
        }
        matches++;
        if (matches == 1 || jj2_random(world, 1, matches) == 1) {
            *chosen = walk.cell;
        }
    }
    return matches > 0;
}

void jj2_try_warp(World *world, Player *player, Event warp)
{
    TilePos target = {0};
    int32_t price = event_param(warp, 8, 8);
    if (!choose_target(world, event_param(warp, 0, 8), &target) ||
        (price > 0 && !jj2_pay_coins(world, player, price))) {
        return;
    }
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_WARP);
    player->goal_x = tile_centre(target.column);
    player->goal_y = tile_point(target.row + 1, -world->rules->body.below);
    if (warp_counts_a_lap(warp) && game_mode_of(world) == GAME_MODE_RACE) {
        jj2_post_to_feed(world, FEED_LAP, player, NULL);
        jj2_score_point(world, player, GAME_MODE_RACE);
    }
    bool instant = event_param(warp, 18, 1);
    if (instant) {
        player->mode_ticks = WARP_LEAVE_TICKS - 1;
    } else {
        jj2_sound(world, JJ2_SOUND_SHARED_TELEPORT_LEAVE, player->x, player->y);
    }
}

bool jj2_warp_tick(World *world, Player *player)
{
    if (player->mode_ticks == WARP_LEAVE_TICKS) {
        jj2_body_place(world, player, player->goal_x, player->goal_y);
        jj2_camera_reset(player);
        jj2_sound(world, JJ2_SOUND_SHARED_TELEPORT_ARRIVE, player->x, player->y);
        /* The limit belongs to the place he has left. */
        player->limit_width = 0;
    }
    if (player->mode_ticks < WARP_LEAVE_TICKS + CONTROL_RETURNS_TICKS) {
        return true;
    }
    jj2_player_resume(player);
    return false;
}
