/* ghost.h: a player as a pose for a recording, and back. */
#pragma once

#include "game_api/pose.h"
#include "games/romp/sim/state.h"

void romp_pose(const void *assets, const void *state, uint8_t player, PlayerPose *pose);

/* Sets what drawing him takes: his position, heading and animator. */
void romp_player_of_pose(const RompAssets *assets, const PlayerPose *pose, Player *player);
