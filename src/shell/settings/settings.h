/* settings.h: a person's choices, and the commented INI file that keeps them.
 *
 * Settings is plain data, safe to copy. Games' options are kept by the games' own names for them.
 */
#pragma once

#include "files/file.h"
#include "game_api/game.h"
#include "shell/input/devices.h"
#include "shell/input/game_bindings.h"

/* clang-format off */
typedef enum {
    SETTING_FULLSCREEN, SETTING_SHAPE, SETTING_ZOOM, SETTING_SCALING, SETTING_SMOOTH_PIXELS,
    SETTING_CRT, SETTING_VSYNC, SETTING_INTERPOLATION, SETTING_REDUCED_FLASHING,
    SETTING_VOLUME, SETTING_MUSIC, SETTING_EFFECTS,
    SETTING_SPEED, SETTING_TIMER, SETTING_INPUT_DISPLAY, SETTING_CHEATS, SETTING_AUTO_PAUSE,
    SETTING_INPUT_DELAY,
    SETTING_TOGGLE_RUN, SETTING_RUMBLE, SETTING_MOVE_DEAD_ZONE, SETTING_LOOK_DEAD_ZONE,
    SETTING_MOUSE_SPEED, SETTING_INVERT_LOOK,
    SETTING_COUNT,
} Setting;
/* clang-format on */

enum { SCALING_FITTED, SCALING_WHOLE };
enum { SHAPE_WIDE, SHAPE_4_3 };

typedef struct {
    const char *section;
    OptionDef option; /* Every range is a percentage. */
} SettingDef;

extern const SettingDef setting_defs[SETTING_COUNT];

enum { SETTINGS_MAX_GAMES = 8 };

typedef struct {
    Options play, view;
    GameBindings bindings;
} GameSettings;

typedef struct {
    int32_t values[SETTING_COUNT];
    Bindings bindings;                      /* Shared by all games. */
    const Game *const *table;               /* Borrowed; ends with NULL. */
    GameSettings games[SETTINGS_MAX_GAMES]; /* In the table's order. */
} Settings;

void settings_reset(Settings *settings, const Game *const *games);
GameSettings *settings_of_game(Settings *settings, const Game *game);
/* Those in force in a game, or with NULL outside any. */
Bindings settings_bindings(Settings *settings, const Game *game);
InputStyle settings_input_style(const Settings *settings, const Bindings *bindings);

/* Where the platform keeps them. False if the user has no home folder. */
bool settings_path(char path[PATH_MAX_BYTES]);

/* Sets what the file names. Each bad line is reported as FILE:LINE and skipped. */
void settings_load(Settings *settings, const char *path, const Warnings *warnings);

/* Writes what differs from `before` into the file as it now is, and adds the settings it lacks.
 * Other lines stay, so that edits made by hand meanwhile are not lost. */
bool settings_save(const Settings *settings, const Settings *before, const char *path,
                   Error *error);
