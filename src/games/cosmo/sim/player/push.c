/* Being moved against his will: shoved by a robot or a monument, or sucked along a pipe. */
#include "games/cosmo/sim/player/moves.h"

enum { SHOVE_TICKS = 5, PIPE_TICKS = 100, CELLS_PER_TICK = 2 };

static void start_push(Player *player, Push push)
{
    player->push = push;
    player->riding = false;
    cancel_recoil(player);
    cancel_dizziness(player);
}

void cosmo_shove_player(World *world, Direction way)
{
    start_push(world->player, (Push){.direction = (uint8_t)way, .ticks_left = SHOVE_TICKS});
    cosmo_play(world, SOUND_PUSH);
}

void cosmo_pipe_player(World *world, Direction way)
{
    start_push(world->player,
               (Push){.direction = (uint8_t)way, .ticks_left = PIPE_TICKS, .in_pipe = true});
    cosmo_play(world, SOUND_PIPE);
}

void cosmo_end_push(Player *player)
{
    player->push = (Push){0};
    cancel_recoil(player);
    player->falling = true;
    player->fall_count = 0;
}

static void move_one_cell(World *world, int32_t dx, int32_t dy)
{
    Spot *at = &world->player->at;
    Spot *view = &world->level_state->view;
    uint16_t width = world->map->width;
    bool fits = wrap(at->x + dx) > 0 && wrap(at->x + dx + PLAYER_WIDTH - 1) < width;
    shift(at, fits ? dx : 0, dy);

    Spot next = offset(*view, dx, dy);
    if (next.x > 0 && next.x < wrap(width - VIEW_WIDTH + 1)) {
        view->x = next.x;
    }
    if (next.y > 2) {
        view->y = next.y;
    }
}

static bool is_against_anything(World *world)
{
    static const Direction sides[] = {DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_DOWN};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (cosmo_player_probe(world, sides[i], world->player->at) != WAY_FREE) {
            return true;
        }
    }
    return false;
}

void cosmo_advance_push(World *world)
{
    Player *player = world->player;
    if (player->push.ticks_left == 0) {
        return;
    }
    int32_t dx = dir_dx(player->push.direction);
    int32_t dy = dir_dy(player->push.direction);
    for (int i = 0; i < CELLS_PER_TICK; i++) {
        move_one_cell(world, dx, dy);
        if (!player->push.in_pipe && is_against_anything(world)) {
            /* Quirk: the player and the view both go back a cell, even if one had not moved. */
            shift(&player->at, -dx, -dy);
            shift(&world->level_state->view, -dx, -dy);
            cosmo_end_push(player);
            return;
        }
    }
    if (--player->push.ticks_left == 0) {
        cosmo_end_push(player);
    }
}
