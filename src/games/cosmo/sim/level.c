#include "games/cosmo/sim/level.h"

#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/effects.h"
#include "games/cosmo/sim/lifts.h"
#include "games/cosmo/sim/palette.h"
#include "games/cosmo/sim/player/player.h"

#include <string.h>

enum { START_MARGIN_X = 15, START_MARGIN_Y = 10, FOUNTAIN_STEPS_PER_CODE = 3 };

static void place_start(World *world, Spot at)
{
    uint16_t width = world->map->width;
    Spot *view = &world->level_state->view;
    world->player->at = at;
    if (at.x > width - START_MARGIN_X) {
        view->x = wrap(width - VIEW_WIDTH);
    } else {
        view->x = at.x >= START_MARGIN_X && width > VIEW_WIDTH ? wrap(at.x - START_MARGIN_X) : 0;
    }
    view->y = at.y >= START_MARGIN_Y ? wrap(at.y - START_MARGIN_Y) : 0;
}

static void place(World *world, Placement placement)
{
    Spot at = {placement.x, placement.y};
    if (placement.code == PLACE_START) {
        place_start(world, at);
    } else if (placement.code == PLACE_PLATFORM) {
        cosmo_place_platform(world, at);
    } else if (placement.code <= PLACE_LAST_FOUNTAIN) {
        cosmo_place_fountain(world, offset(at, -1, -1),
                             (uint8_t)(FOUNTAIN_STEPS_PER_CODE * placement.code));
    } else if (placement.code >= PLACE_FIRST_ACTOR) {
        cosmo_place_actor(world, wrap(placement.code - PLACE_FIRST_ACTOR), at);
    }
}

/* Quirk: a view that wrapped past the top is thrown to the bottom of the map. */
static Spot view_within_map(const World *world)
{
    Spot view = world->level_state->view;
    uint16_t lowest = wrap(world->map->height - VIEW_HEIGHT - 1);
    return (Spot){view.x, view.y > lowest ? lowest : view.y};
}

static void begin_draw_list(World *world)
{
    DrawList *draw_list = &world->level_state->draw_list;
    memset(draw_list->items, 0, draw_list->count * sizeof draw_list->items[0]);
    draw_list->count = 0;
    draw_list->view = view_within_map(world);
}

void cosmo_enter_level(World *world, uint8_t level)
{
    LevelState *level_state = world->level_state;
    Spot last_position = level_state->player.at;
    Spot last_view = level_state->view;
    memset(level_state, 0, sizeof *level_state);
    level_state->view = last_view;
    level_state->platforms_on = level_state->lights_on = level_state->force_fields_on = true;
    cosmo_reset_player(world, last_position);

    world->state->level = level;
    world->state->checkpoint = world->state->progress;
    world->map = world->assets->maps[level];
    for (size_t i = 0; i < world->map->placement_count && level_state->actor_count < MAX_ACTORS;
         i++) {
        place(world, world->map->placements[i]);
    }
    cosmo_reset_palette(world);
    begin_draw_list(world);
    cosmo_show_player(world);
    cosmo_show_actors_at_rest(world);
}

static Keys apply_locks(const Player *player, Keys keys)
{
    if (player->movement_locked) {
        keys.left = keys.right = keys.jump = false;
    }
    if (player->action_locked) {
        keys.up = keys.down = keys.bomb = false;
    }
    return keys;
}

bool cosmo_play_tick(World *world, Keys keys)
{
    world->level_state->ticks++;
    cosmo_animate_palette(world);
    /* A demo's keys were locked as they were recorded. */
    world->keys = world->state->flow.in_demo ? keys : apply_locks(world->player, keys);
    cosmo_move_player(world);
    cosmo_move_lifts(world);
    world->level_state->view = view_within_map(world);
    begin_draw_list(world);
    if (!cosmo_run_player_fate(world)) {
        return false;
    }
    cosmo_spray_fountains(world);
    cosmo_run_actors(world);
    cosmo_run_effects(world);
    return true;
}
