/* presenter.h: the title, tune and closing words of a set of levels, for the host's menus. */
#pragma once

#include "game_api/presentation.h"

extern const GamePresentation romp_presentation;
