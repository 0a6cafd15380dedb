/* player.h: Cosmo himself: how he moves, and what the world can do to him. */
#pragma once

#include "games/cosmo/sim/world.h"

/* His frames when facing left. */
typedef enum {
    POSE_WALK = 0,
    POSE_WALK_LAST = 3,
    POSE_STAND = 4,
    POSE_LOOK_UP = 5,
    POSE_LOOK_DOWN = 6,
    POSE_JUMP = 7,
    POSE_FALL = 8,
    POSE_CLING = 9,
    POSE_CLING_LOOK_AWAY = 10,
    POSE_CLING_LOOK_UP = 11,
    POSE_CLING_LOOK_DOWN = 12,
    POSE_LONG_FALL = 13,
    POSE_CROUCH = 14,
    POSE_PAIN = 15,
    POSE_SEVERE_FALL = 16,
    POSE_PUSHED = 17,
    POSE_BLINK = 18,
    POSE_SHAKE_1 = 19,
    POSE_SHAKE_2 = 20,
    POSE_SHAKE_3 = 21,
    POSE_BIG_BOUNCE = 22,
    POSE_COUNT = 23, /* Facing right adds this much. */
    POSE_ANGEL = 2 * POSE_COUNT,
    PLAYER_FRAMES = POSE_ANGEL + 2,
} Pose;

static inline uint8_t player_frame(Pose pose, Direction facing)
{
    return (uint8_t)(pose + (facing == DIR_RIGHT ? POSE_COUNT : 0));
}

enum { FAST_FALL_COUNT = 4, MAX_FALL_COUNT = 25, JUMP_PEAK_COUNT = 7, DIZZY_TICKS = 8 };
enum { STRENGTH_CREATURE = 7 }; /* The pounce that counts towards a streak. */

void cosmo_reset_player(World *world, Spot at);
/* One tick of walking, riding or being pushed, with the view following. */
void cosmo_move_player(World *world);
/* Checks for a pit, counts down his time without damage, runs any death, and shows him. False when
 * it is time to respawn. */
bool cosmo_run_player_fate(World *world);
void cosmo_show_player(World *world);

static inline void cancel_recoil(Player *player)
{
    player->recoiling = false;
    player->recoil = 0;
}

static inline void cancel_dizziness(Player *player)
{
    player->dizzy = 0;
    player->dizzy_pending = false;
}

/* Whether his leftmost or rightmost column is among the `width` columns from `left`. */
static inline bool has_foot_within(const Player *player, uint16_t left, int32_t width)
{
    uint16_t right = wrap(left + width - 1);
    uint16_t far_foot = wrap(player->at.x + PLAYER_WIDTH - 1);
    return (left <= player->at.x && player->at.x <= right) ||
           (left <= far_foot && far_foot <= right);
}

/* A lift whose top row starts at `left` is about to move: takes him along if he stands on it. */
void cosmo_carry_player(World *world, Spot left, int32_t width, Direction way);

void cosmo_shove_player(World *world, Direction way);
void cosmo_pipe_player(World *world, Direction way);
void cosmo_end_push(Player *player);
void cosmo_mount_scooter(World *world);

/* Whether he is placed to pounce on a box. He need not touch it. */
bool cosmo_lined_up(const World *world, Size size, Spot at);
bool cosmo_lined_up_with_boss(const World *world, Size size, Spot at);
/* For a player who is lined up: bounces him if he is coming down, and tells whether it counts. */
bool cosmo_pounce(World *world, uint8_t strength);

void cosmo_hurt_player(World *world);
/* Tells whether the box touched him, whether or not that harmed him. */
bool cosmo_hurt_if_touching(World *world, Size size, Spot at);
