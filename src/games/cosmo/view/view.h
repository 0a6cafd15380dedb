/* view.h: what is seen and heard of Cosmo. */
#pragma once

#include "game_api/view.h"

/* Indices into DrawRequest.options. */
enum { COSMO_VIEW_OPTION_SMOOTH };

extern const GameView cosmo_view;
