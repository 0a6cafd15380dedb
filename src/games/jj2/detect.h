/* detect.h: lists what a set of files holds of the game. game_api/game.h has the contract. */
#pragma once

#include "game_api/game.h"

bool jj2_detect(const FileSet *files, Arena *arena, Catalogue *catalogue);
