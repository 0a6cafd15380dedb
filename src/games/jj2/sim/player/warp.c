/* warp.c: teleporting to a target of the same id. `goal_x` and `goal_y` are where to. */
#include "games/jj2/map/event_walk.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { CONTROL_RETURNS_TICKS = 2 }; /* Measured */

/* A target's status once it has had its turn. */
enum { TARGET_USED = 1 };

static bool next_target(EventWalk *walk, int32_t id)
{
    while (jj2_next_event(walk)) {
        if (event_number(walk->event) == EVENT_WARP_TARGET &&
            event_param(walk->event, 0, 8) == id) {
            return true;
        }
    }
    return false;
}

/* Targets of one id take turns, from the top row down (Jazz2Online's "Multiple Warp Targets"). */
static bool choose_target(const World *world, int32_t id, TilePos *chosen)
{
    int32_t best = INT32_MAX;
    for (EventWalk walk = jj2_walk_events(&world->terrain, &world->assets->arrivals);
         next_target(&walk, id);) {
        int32_t rank = walk.cell.row;
        if (jj2_cell_status(&world->state->overlay, walk.cell.column, walk.cell.row) &
            TARGET_USED) {
            rank += JJ2_MAX_LEVEL_TILES;
        }
        if (rank < best) {
            best = rank;
            *chosen = walk.cell;
        }
    }
    return best != INT32_MAX;
}

static void use_target(World *world, int32_t id, TilePos target)
{
    Overlay *overlay = &world->state->overlay;
    bool begins_a_round = jj2_cell_status(overlay, target.column, target.row) & TARGET_USED;
    for (EventWalk walk = jj2_walk_events(&world->terrain, &world->assets->arrivals);
         begins_a_round && next_target(&walk, id);) {
        jj2_set_cell_status(overlay, walk.cell.column, walk.cell.row, 0);
    }
    jj2_set_cell_status(overlay, target.column, target.row, TARGET_USED);
}

bool jj2_take_warp_target(World *world, int32_t id, TilePos *target)
{
    bool is_found = choose_target(world, id, target);
    if (is_found) {
        use_target(world, id, *target);
    }
    return is_found;
}

void jj2_warp_to(World *world, Player *player, TilePos target, bool instant)
{
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_WARP);
    player->goal_x = tile_centre(target.column);
    player->goal_y = tile_point(target.row + 1, -world->rules->body.below);
    if (instant) {
        player->mode_ticks = WARP_LEAVE_TICKS - 1;
    } else {
        jj2_sound(world, JJ2_SOUND_SHARED_TELEPORT_LEAVE, player->x, player->y);
    }
}

void jj2_try_warp(World *world, Player *player, Event warp)
{
    TilePos target = {0};
    int32_t price = event_param(warp, 8, 8);
    if (!choose_target(world, event_param(warp, 0, 8), &target) ||
        (price > 0 && !jj2_pay_coins(world, player, price))) {
        return;
    }
    use_target(world, event_param(warp, 0, 8), target);
    if (warp_counts_a_lap(warp) && game_mode_of(world) == GAME_MODE_RACE) {
        jj2_post_to_feed(world, FEED_LAP, player, NULL);
        jj2_score_point(world, player, GAME_MODE_RACE);
    }
    jj2_warp_to(world, player, target, event_param(warp, 18, 1));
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
