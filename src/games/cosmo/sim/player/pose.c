/* Choosing a pose is not only looks: it makes him dizzy, and standing draws a random number. */
#include "games/cosmo/sim/player/moves.h"

enum {
    LONG_FALL_COUNT = 10,
    TOPPING_OUT_RECOIL = 3,
    BLINK_ODDS = 50,
    SECOND_BLINK_DRAW = 31,
    GLANCE_UP_TICK = 101,
    GLANCE_DOWN_TICK = 140,
    SHAKE_TICK = 180,
};

static Pose falling_pose(Player *player, Pose at_first)
{
    if (player->fall_count >= MAX_FALL_COUNT) {
        player->dizzy_pending = true;
        return POSE_SEVERE_FALL;
    }
    return player->fall_count >= LONG_FALL_COUNT ? POSE_LONG_FALL : at_first;
}

static Pose rising_pose(const Player *player)
{
    if (player->recoiling && player->recoil < TOPPING_OUT_RECOIL) {
        return POSE_FALL;
    }
    return player->recoiling && player->big_bounce ? POSE_BIG_BOUNCE : POSE_JUMP;
}

static Pose standing_pose(World *world, uint8_t idle_before)
{
    static const Pose shake[] = {POSE_SHAKE_1, POSE_SHAKE_2, POSE_SHAKE_3, POSE_SHAKE_2,
                                 POSE_SHAKE_1};
    int32_t draw = draw_below(world, BLINK_ODDS);
    size_t idle = world->keys.left ? 0 : (idle_before + 1U) % (SHAKE_TICK + COUNT_OF(shake));
    world->player->idle_ticks = (uint8_t)idle;
    if (idle >= GLANCE_UP_TICK && idle < GLANCE_UP_TICK + 9) {
        return POSE_LOOK_UP;
    }
    if (idle >= GLANCE_DOWN_TICK && idle < GLANCE_DOWN_TICK + 10) {
        return POSE_LOOK_DOWN;
    }
    if (draw == 0 || draw == SECOND_BLINK_DRAW) {
        return POSE_BLINK;
    }
    return idle >= SHAKE_TICK ? shake[idle - SHAKE_TICK] : POSE_STAND;
}

static Pose walking_pose(World *world)
{
    uint8_t pose = world->player->pose;
    if (pose > POSE_WALK_LAST) {
        return POSE_WALK;
    }
    if (!world->state->persistent.stride) {
        return pose;
    }
    if (pose % 2 == 1) {
        cosmo_play(world, SOUND_FOOTSTEP);
    }
    return pose == POSE_WALK_LAST ? POSE_WALK : (Pose)(pose + 1);
}

void cosmo_choose_pose(World *world)
{
    Player *player = world->player;
    const Keys *keys = &world->keys;
    uint8_t idle_before = player->idle_ticks;
    player->idle_ticks = 0;
    Pose pose = POSE_STAND;
    if (player->cling != DIR_NONE) {
        pose = key_towards(keys, dir_opposite(player->cling)) ? POSE_CLING_LOOK_AWAY : POSE_CLING;
    } else if (player->falling && !player->recoiling) {
        pose = falling_pose(player, POSE_FALL);
    } else if (!player->falling && player->jump_count >= JUMP_PEAK_COUNT) {
        pose = player->recoiling ? falling_pose(player, POSE_JUMP) : POSE_FALL;
    } else if (player->recoiling || (keys->jump && !player->jump_latched)) {
        pose = rising_pose(player);
    } else if (side_asked(keys) == DIR_NONE) {
        pose = standing_pose(world, idle_before);
    } else {
        pose = walking_pose(world);
    }
    player->pose = (uint8_t)pose;
}
