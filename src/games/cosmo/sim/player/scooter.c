#include "games/cosmo/sim/effects.h"
#include "games/cosmo/sim/player/moves.h"

enum {
    LIFT_OFF_TICKS = 3,
    DISMOUNT_RECOIL = 8,
    DISMOUNT_RECOIL_SIZE = 10,
    HIGHEST_ROW = 4,
    EXHAUST_FRAMES = 4,
};

void cosmo_mount_scooter(World *world)
{
    Player *player = world->player;
    cosmo_end_push(player);
    player->riding = true;
    player->lift_off = LIFT_OFF_TICKS;
    player->falling = false;
    player->streak = 0;
    cosmo_play(world, SOUND_LAND);
}

static void dismount(World *world)
{
    Player *player = world->player;
    player->riding = false;
    player->falling = true;
    player->fall_count = 1;
    player->recoiling = true;
    player->recoil = DISMOUNT_RECOIL;
    player->jump_latched = true;
    player->streak = 0;
    world->state->persistent.last_recoil = DISMOUNT_RECOIL_SIZE;
    cosmo_play(world, SOUND_JUMP);
}

static void puff(World *world, int32_t dx, Direction drift)
{
    cosmo_add_decoration(world, SPRITE_EXHAUST, EXHAUST_FRAMES, offset(world->player->at, dx, 1),
                         drift, 1);
    cosmo_play(world, SOUND_EXHAUST);
}

static void fly_sideways(World *world, Direction side)
{
    Player *player = world->player;
    Direction back = dir_opposite(side);
    if (player->facing == side) {
        player->at = towards(player->at, side);
    }
    player->facing = (uint8_t)side;
    if (past_map_edge(world, side)) {
        player->at = towards(player->at, back);
    }
    if (cosmo_player_probe(world, side, player->at) != WAY_FREE ||
        cosmo_player_probe(world, side, offset(player->at, 0, 1)) != WAY_FREE) {
        player->at = towards(player->at, back);
    }
    if (player->at.x % 2 == 1) {
        puff(world, side == DIR_LEFT ? PLAYER_WIDTH : -1, back);
    }
}

static void fly_up(World *world)
{
    Player *player = world->player;
    player->pose = POSE_LOOK_UP;
    if (player->at.y > HIGHEST_ROW) {
        player->at.y--;
    }
    if (!head_is_free(world)) {
        player->at.y++;
    }
    if (player->at.y % 2 == 1) {
        puff(world, 1, DIR_DOWN);
    }
}

static void fly_down(World *world)
{
    Player *player = world->player;
    player->pose = POSE_LOOK_DOWN;
    if (player->at.y < world->map->height - 2) {
        player->at.y++;
    }
    if (probe_floor(world) != WAY_FREE) {
        player->at.y--;
    }
}

void cosmo_move_on_scooter(World *world)
{
    Player *player = world->player;
    Keys *keys = &world->keys;
    cancel_dizziness(player);
    player->recoil = 0;
    player->falling = false;
    if (player->death != DEATH_NONE) {
        return;
    }
    if (player->lift_off > 0) {
        player->lift_off--;
        keys->up = true; /* Actors see it held, too. */
    } else if (keys->jump) {
        dismount(world);
        return;
    }
    player->pose = POSE_STAND;
    if (side_asked(keys) != DIR_NONE) {
        fly_sideways(world, side_asked(keys));
    }
    if (keys->up && !keys->down) {
        fly_up(world);
    } else if (keys->down && !keys->up) {
        fly_down(world);
    }
    if (cosmo_use_bomb_key(world, &world->state->persistent.riding_bomb_latched)) {
        player->pose = POSE_CROUCH;
    }
    cosmo_follow_scooter(world);
}
