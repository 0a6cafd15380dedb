/* presenter.h: an episode's title picture, last picture and title tune, for the host's menus. */
#pragma once

#include "game_api/presentation.h"

extern const GamePresentation cosmo_presentation;
