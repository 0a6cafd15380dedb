#include "shell/settings/settings.h"

#include <assert.h>

static const char *const off_on[] = {"off", "on", NULL};
static const char *const scalings[] = {"fitted", "whole", NULL};
static const char *const delays[] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", NULL};
static const char *const shapes[] = {"wide", "4:3", NULL};

/* clang-format off */
#define SWITCH(initial) .choices = off_on, .default_value = (initial)
#define PERCENTAGE(low, high, initial) .min = (low), .max = (high), .default_value = (initial)

const SettingDef setting_defs[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"display", {"fullscreen", "Fullscreen",
        "Fill the screen instead of a window", SWITCH(0)}},
    [SETTING_SCALING] = {"display", {"scaling", "Scaling",
        "Fit the picture to the window, or enlarge it by a whole number", .choices = scalings}},
    [SETTING_SHAPE] = {"display", {"shape", "View",
        "Wide fills the window. 4:3 is the classic view: 640 x 480, where a game has a choice",
        .choices = shapes}},
    [SETTING_ZOOM] = {"display", {"zoom", "Zoom",
        "How large the level is drawn, in games whose view can change", PERCENTAGE(90, 200, 100)}},
    [SETTING_SMOOTH_PIXELS] = {"display", {"smooth-pixels", "Smooth pixels",
        "Round off the stairs in enlarged pixel art", SWITCH(0)}},
    [SETTING_VSYNC] = {"display", {"vsync", "Vertical sync",
        "Wait for the display, so that the picture never tears", SWITCH(1)}},
    [SETTING_INTERPOLATION] = {"display", {"interpolation", "Smooth motion",
        "Draw between ticks, so that motion is even at any refresh rate", SWITCH(1)}},
    [SETTING_CRT] = {"display", {"crt", "CRT look",
        "Scan lines, a soft glow and darker corners", SWITCH(0)}},
    [SETTING_REDUCED_FLASHING] = {"display", {"reduced-flashing", "Reduced flashing",
        "Calm the games' flashes and flicker", SWITCH(0)}},

    [SETTING_VOLUME] = {"sound", {"volume", "Volume",
        "The loudness of everything", PERCENTAGE(0, 100, 100)}},
    [SETTING_MUSIC] = {"sound", {"music", "Music",
        "The loudness of the music", PERCENTAGE(0, 100, 70)}},
    [SETTING_EFFECTS] = {"sound", {"effects", "Effects",
        "The loudness of the sound effects", PERCENTAGE(0, 100, 100)}},

    [SETTING_SPEED] = {"play", {"speed", "Game speed",
        "Slow the whole game down. A slowed run counts as assisted", PERCENTAGE(25, 100, 100)}},
    [SETTING_TIMER] = {"play", {"timer", "Timer",
        "Show the run's time, counted in ticks, with a split for each level", SWITCH(0)}},
    [SETTING_INPUT_DISPLAY] = {"play", {"input-display", "Input display",
        "Show the buttons held while playing. Replays always show them", SWITCH(0)}},
    [SETTING_CHEATS] = {"play", {"cheats", "Cheat keys",
        "Allow the keys for invulnerability and for skipping a level", SWITCH(0)}},
    [SETTING_AUTO_PAUSE] = {"play", {"auto-pause", "Pause when away",
        "Pause when the window loses the keyboard", SWITCH(1)}},
    [SETTING_INPUT_DELAY] = {"play", {"input-delay", "Input delay online",
        "Ticks before your own presses take effect. With more, others jump about less",
        .choices = delays}},

    [SETTING_TOGGLE_RUN] = {"controls", {"toggle-run", "Toggle run",
        "One press of Run starts running and the next stops it", SWITCH(0)}},
    [SETTING_RUMBLE] = {"controls", {"rumble", "Rumble",
        "How hard pads shake", PERCENTAGE(0, 100, 70)}},
    [SETTING_MOVE_DEAD_ZONE] = {"controls", {"move-dead-zone", "Move dead zone",
        "How far the move stick tilts before it counts", PERCENTAGE(0, 90, STICK_USUAL_DEAD_ZONE_PERCENT)}},
    [SETTING_LOOK_DEAD_ZONE] = {"controls", {"look-dead-zone", "Look dead zone",
        "How far the look stick tilts before it counts", PERCENTAGE(0, 90, STICK_USUAL_DEAD_ZONE_PERCENT)}},
    [SETTING_MOUSE_SPEED] = {"controls", {"mouse-speed", "Mouse speed",
        "How fast the mouse turns the view, in games that use it", PERCENTAGE(10, 400, 100)}},
    [SETTING_INVERT_LOOK] = {"controls", {"invert-look", "Invert look",
        "Push forward to look down", SWITCH(0)}},
};
/* clang-format on */

void settings_reset(Settings *settings, const Game *const *games)
{
    settings->table = games;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        settings->values[setting] = setting_defs[setting].option.default_value;
    }
    settings->bindings = bindings_default();
    for (size_t i = 0; games[i]; i++) {
        *settings_of_game(settings, games[i]) = (GameSettings){
            options_default(games[i]->play_options), options_default(games[i]->view->options)};
    }
}

GameSettings *settings_of_game(Settings *settings, const Game *game)
{
    size_t index = 0;
    while (settings->table[index] && settings->table[index] != game) {
        index++;
    }
    assert(index < SETTINGS_MAX_GAMES);
    return &settings->games[index];
}

Bindings settings_bindings(Settings *settings, const Game *game)
{
    if (!game) {
        return settings->bindings;
    }
    return game_bindings_apply(&settings_of_game(settings, game)->bindings, &settings->bindings);
}

InputStyle settings_input_style(const Settings *settings, const Bindings *bindings)
{
    return (InputStyle){.bindings = bindings,
                        .move_dead_zone_percent = settings->values[SETTING_MOVE_DEAD_ZONE],
                        .look_dead_zone_percent = settings->values[SETTING_LOOK_DEAD_ZONE],
                        .mouse_percent = settings->values[SETTING_MOUSE_SPEED],
                        .invert_look = settings->values[SETTING_INVERT_LOOK],
                        .toggle_run = settings->values[SETTING_TOGGLE_RUN]};
}
