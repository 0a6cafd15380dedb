/* view.h: Jazz Jackrabbit 2 as it is seen and heard: draw lists built from states, then painted. */
#pragma once

#include "game_api/view.h"

extern const GameView jj2_view;
