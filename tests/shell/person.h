/* person.h: works a shell as a person would, through events alone, with the toy game in it.
 *
 * There is one shell at a time. With WARREN_TEST_PICTURES set to a folder, pictures go there.
 */
#pragma once

#include "runtime/toy.h"
#include "shell/screens/screens.h"
#include "shell/state.h"
#include "support/test.h"

enum { WINDOW_WIDTH = 640, WINDOW_HEIGHT = 360, TICK_NS = 1000000000 / TOY_TICKS_PER_SECOND };
enum { PAD = 1, OTHER_PAD = 2 };

typedef enum { BY_KEYBOARD, BY_GAMEPAD, BY_JOYSTICK, BY_MOUSE, INPUT_METHOD_COUNT } InputMethod;

extern Shell *shell;
/* The toy game, with controls and with options to set: "purse" and "mood". */
extern Game maze_game;
extern const Game *const maze_games[];

/* At the home screen, and at first by keyboard. It copies the toy's levels to the test's folder. */
void launch(void);
/* The same, and then in first.toy, past the controls. */
void launch_into_game(void);
/* At the home screen, with Warren's own games in place of the toy. */
void launch_with_real_games(void);
void quit(void);
/* Ends the shell as SIGKILL would: nothing more is written. */
void be_killed(void);
void use(InputMethod means);

void hold(uint8_t device, Control control, bool down);
/* On the keyboard, or on the pad if it is a pad's. */
void tap(Control control);
void type(const char *text);
void drop(const char *path);
void wait_ticks(uint32_t ticks);
/* One tile for each of the letters l, r, u and d, with the arrow keys. */
void walk(const char *steps);

/* Each finds the first row whose label starts like this, by the present means. */
void select_row(const char *label);
void choose(const char *label);
void change(const char *label, int32_t step);
void remove_row(const char *label);
void go_back(void);
/* With the Restart key, and past any question. */
void restart_run(void);
void plug_pad(uint8_t pad, const char *name);

const Row *find_row(const char *label);
/* The menu's title, or "" during play. */
const char *title(void);
const char *last_notice(void);
Session *session(void);
Observation player(uint8_t number);
/* Draws the window, and returns its picture. */
const Canvas *look(void);
/* Checks that the screen fits a phone either way up, a 4:3 window and a wide one. Its pictures are
 * named NAME-SIZE.png. */
void look_at_every_size(const char *name);
const char *user_file(const char *name);
/* How many files a folder of the user's has. */
size_t count_user_files(const char *folder);
