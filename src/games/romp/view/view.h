/* view.h: how Romp looks and sounds. */
#pragma once

#include "game_api/view.h"

/* The flat map shows the level from above, with +z at the top. */
extern const GameView romp_view;
