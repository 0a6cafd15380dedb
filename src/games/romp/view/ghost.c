#include "games/romp/view/ghost.h"

#include "games/romp/sim/animator.h"
#include "games/romp/sim/world.h"

/* Recordings store these numbers. A playhead takes three: its pose, frame and time left. */
enum { DETAIL_HEADING, DETAIL_ROOT_Y, DETAIL_BASE, DETAIL_UPPER = DETAIL_BASE + 3 };

static void put_playhead(const Playhead *head, int32_t *details)
{
    details[0] = head->pose;
    details[1] = head->frame;
    details[2] = head->time_left;
}

static Playhead get_playhead(const int32_t *details)
{
    return (Playhead){.pose = int_clamp(details[0], NONE, POSE_COUNT - 1),
                      .frame = int_clamp(details[1], 0, INT16_MAX),
                      .time_left = int_clamp(details[2], 0, FRAME_MAX_DURATION)};
}

void romp_pose(const void *assets, const void *state, uint8_t player, PlayerPose *pose)
{
    const Player *his = &((const RompState *)state)->players[player];
    (void)assets;
    pose->is_shown = true;
    pose->x = his->position.x;
    pose->y = his->position.y;
    pose->z = his->position.z;
    pose->details[DETAIL_HEADING] = his->heading;
    /* Only a cheer is drawn with the root's height; the position holds it in any other pose. */
    if (his->animator.base.pose == POSE_CHEER) {
        pose->details[DETAIL_ROOT_Y] = his->animator.root.y;
    }
    put_playhead(&his->animator.base, pose->details + DETAIL_BASE);
    put_playhead(&his->animator.upper, pose->details + DETAIL_UPPER);
}

void romp_player_of_pose(const RompAssets *assets, const PlayerPose *pose, Player *player)
{
    *player = (Player){.position = world_confine((Vec){pose->x, pose->y, pose->z}),
                       .heading = int_wrap(pose->details[DETAIL_HEADING], FULL_TURN)};
    romp_animator_place(&player->animator, &assets->player,
                        get_playhead(pose->details + DETAIL_BASE),
                        get_playhead(pose->details + DETAIL_UPPER));
    player->animator.root.y = int_clamp(pose->details[DETAIL_ROOT_Y], -CELL, CELL);
}
