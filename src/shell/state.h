/* state.h: the inside of a Shell, for the files of src/shell and their tests. */
#pragma once

#include "shell/library/attract_mode.h"
#include "shell/library/library.h"
#include "shell/library/preview.h"
#include "shell/library/records.h"
#include "shell/menu/menu.h"
#include "shell/online/online.h"
#include "shell/play/play.h"
#include "shell/present/presenter.h"
#include "shell/shell.h"
#include "shell/ui/notices.h"

enum { SHOWN_WARNINGS_MAX = 64 };

struct Shell {
    ShellOptions options;
    Search search;
    Warnings warnings;
    uint64_t shown_warnings[SHOWN_WARNINGS_MAX]; /* Hashes, the oldest giving way. */
    size_t shown_warning_count;
    NameList mods; /* As the menus list them. */
    Arena mods_arena;

    Settings settings;
    Setup chosen_mutators;              /* In the menus. Its other members are unused. */
    char settings_path[PATH_MAX_BYTES]; /* Empty if there is nowhere to keep them. */
    Bindings bindings;                  /* In force; see shell_update_bindings. */
    Devices devices;
    const char *(*key_label)(Control key);

    Menus menus; /* While any is open, a game that is not online stands still. */
    Play play;
    Online online;
    Library library;
    Preview preview;
    Presenter presenter;
    AttractMode attract_mode;
    Records records;
    Notices notices;
    Mixer *mixer;

    int32_t window_width, window_height;
    int32_t pointer_x, pointer_y; /* On the canvas last drawn. */
    Picture picture;              /* As last drawn, before any CRT look. */
    Canvas crt;
    bool needs_drawing;
    bool quitting;
    bool shows_touch_controls;
    bool wants_files;      /* For WindowRequests. */
    bool library_is_stale; /* Since shell_refresh_library. */
    bool has_lost_play;    /* A run was left although it could not be saved. */
    uint16_t rumble[DEVICES_MAX];
    char title[2 * TITLE_MAX_BYTES];
};

void shell_notify(Shell *shell, const char *format, ...) PRINTF_LIKE(2);
/* The same for something achieved, which other news does not replace. */
void shell_congratulate(Shell *shell, const char *text);
/* Shows the error unless `done`, which it returns. */
bool shell_check(Shell *shell, bool done, const Error *error);

/* Makes a message fit for a window: it names menus instead of flags, and in a browser no folders
 * that a person cannot see. */
void shell_reword(const Shell *shell, char message[ERROR_MAX_BYTES]);

/* Applies and stores whatever in the settings differs from `before`. */
void shell_settings_changed(Shell *shell, const Settings *before);
/* Call when the open game changes. */
void shell_update_bindings(Shell *shell);
void shell_set(Shell *shell, Setting setting, int32_t value);
/* Reads the list of mod folders again. */
void shell_load_mods(Shell *shell);

/* A control's name as this keyboard has it, with arrows as symbols. */
void shell_control_label(const Shell *shell, Control control, char label[CONTROL_NAME_MAX_BYTES]);
/* That of the action's first binding on the device in hand, or failing that the keyboard; or its
 * touch button's. */
void shell_action_label(const Shell *shell, Action action, char label[CONTROL_NAME_MAX_BYTES]);

/* As many as have joined and the game can take; at least 1. */
uint8_t shell_player_count(const Shell *shell, const Game *game);
/* Gives a source the mutators that are chosen in the menus. */
void shell_add_mutators(Shell *shell, GameSource *source);

/* Has the library read afresh when next shown. No open page may point into it. */
void shell_forget_library(Shell *shell);

/* Starts a game with the stored options, or opens a save or replay, and shows any failure. */
bool shell_start(Shell *shell, const SourceRequest *request);
bool shell_load(Shell *shell, const char *path);
/* Loads a save too; but nobody chose an autosave's moment, so it goes back out of a fall. */
void shell_continue(Shell *shell, const char *path);
bool shell_watch(Shell *shell, const char *path);
/* Does whichever suits a file or folder that was dropped on the window or chosen in the browser. */
void shell_open_path(Shell *shell, const char *path);
/* Closes any game, saving it for Continue. */
void shell_go_home(Shell *shell);
/* The same, and quitting, at a person's wish: if the game cannot be saved, they are asked first. */
void shell_leave_game(Shell *shell);
void shell_quit(Shell *shell);

/* A path that does not exist yet, in a folder of the user's that is made if need be:
 * FOLDER/GAME-DATE-TIME.ENDING. */
bool shell_new_path(const Shell *shell, const char *folder, const char *ending,
                    char path[PATH_MAX_BYTES], Error *error);
