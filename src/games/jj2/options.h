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
    OPTION_CHARACTER_2,
    OPTION_CHARACTER_3,
    OPTION_CHARACTER_4,
    PLAY_OPTION_COUNT
};

/* Of the second player and those after him. The characters follow, in their order. */
enum { SEAT_CHARACTER_AUTO, SEAT_CHARACTER_FIRST };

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

/* What the built-in episode calls the characters. */
extern const ChoiceName jj2_builtin_heroes[];
extern const char *const jj2_team_names[];
