/* options.h: where each of the game's options stands in its list. */
#pragma once

#include "game_api/options.h"

enum {
    OPTION_CHARACTER,
    OPTION_DIFFICULTY,
    OPTION_RULES,
    OPTION_MODE,
    OPTION_TEAMS,
    OPTION_LIMIT,
    OPTION_MINUTES,
    OPTION_ROTATION,
    OPTION_STACKING,
    PLAY_OPTION_COUNT
};

/* The contests follow, in their order. */
enum { PLAY_MODE_AUTO, PLAY_MODE_COOP };

enum {
    VIEW_OPTION_CAMERA,
    VIEW_OPTION_FUR,
    VIEW_OPTION_FUR_RAMPS, /* The first of four. */
    VIEW_OPTION_COUNT = VIEW_OPTION_FUR_RAMPS + 4
};

typedef enum { CAMERA_CLASSIC, CAMERA_REFORGED, CAMERA_CENTRED } CameraStyle;

extern const OptionDef jj2_play_options[PLAY_OPTION_COUNT];
extern const OptionDef jj2_view_options[VIEW_OPTION_COUNT];
