/* shell.h: everything between a person and the runtime: menus, settings and the play screen.
 *
 * A front end feeds it events and time, shows the pictures it draws, and grants its requests. It
 * knows no particular game and no window system, so tests drive it as a person would. Failures
 * after a game has started are shown on screen, and passed to the Search's warnings.
 */
#pragma once

#include "net/net_session.h"
#include "shell/settings/settings.h"

typedef struct Shell Shell;

typedef enum {
    EVENT_CONTROL, /* device, control, strength */
    EVENT_POINTER, /* x, y: where it is in the window */
    EVENT_MOTION,  /* x, y: how far a captured mouse moved */
    EVENT_TEXT,    /* text: what was typed */
    EVENT_DROP,    /* text: a path */
    EVENT_PLUG,    /* device; text: its name; control: any one that it has */
    EVENT_UNPLUG,  /* device */
    EVENT_FOCUS_LOST,
    EVENT_CLOSE,
} EventKind;

typedef struct {
    EventKind kind;
    uint8_t device;
    Control control;
    int32_t strength; /* 0 to STRENGTH_MAX */
    int32_t x, y;
    const char *text;
} Event;

/* What to show: `canvas` stretched over `place`, with black around it. */
typedef struct {
    const Canvas *canvas; /* Valid until the shell is next called. NULL when out of memory. */
    Rect place;
    bool smooth;  /* Blend when stretching, instead of keeping pixels sharp. */
    bool changed; /* Since the last picture. */
} Picture;

typedef struct {
    bool quit;
    bool fullscreen, vsync;
    bool capture_mouse, show_pointer;
    bool typing;
    bool in_menu;
    bool show_files; /* Open the page's own list of the person's files now. */
    const char *title;
    uint16_t rumble[DEVICES_MAX]; /* The strength of a pulse to start now, or 0. */
} WindowRequests;

typedef struct {
    Search search; /* Borrowed, with what it points to. */
    /* Nothing is stored and no first-play help is shown: for scripted runs. */
    bool unattended;
    bool debug_overlay;
    /* In a web page there is no disk to search, no network and no quitting. */
    bool in_browser;
    /* It may look for hosts on the local network, and answer those who look. Tests leave it off. */
    bool uses_local_network;
    /* For the first game started, or NULL. */
    const char *record_path, *ghost_path;
} ShellOptions;

/* Opens at the home screen. */
Shell *shell_open(const ShellOptions *options, Error *error);
/* Saves a game in progress, for Continue. False if any play since shell_open was left unsaved
 * because a file could not be written; the cause has been reported. Takes NULL too. */
bool shell_close(Shell *shell);
/* Saves it now and ends its replay, for a front end that may not live to call shell_close. */
void shell_autosave(Shell *shell);

/* Changes made through this last for this launch only. */
Settings *shell_settings(Shell *shell);
/* The controls in force: those of the open game, or else the shared ones. */
const Bindings *shell_bindings(const Shell *shell);
/* The options' Search, with warnings shown on screen too. */
const Search *shell_search(const Shell *shell);
/* Any thread may render from it. */
Mixer *shell_mixer(const Shell *shell);
/* NULL while no game is open. */
Run *shell_run(const Shell *shell);
/* Names keys as the person's layout has them. `label` returns NULL to keep the usual name. */
void shell_set_key_labels(Shell *shell, const char *(*label)(Control key));

/* Goes to the play screen, with a live run or a playback. Takes over `run` in either case. */
bool shell_play(Shell *shell, Run *run, Error *error);
/* The same for a source, which it takes over: a demo is watched, and all else is played. */
bool shell_play_source(Shell *shell, GameSource *source, Error *error);
/* Goes from the play screen to the piano roll, which marks the run as tool-assisted. */
bool shell_open_studio(Shell *shell, Error *error);

/* What a person chooses about an online game. An empty text is none. */
typedef struct {
    char address[ADDRESS_MAX_BYTES]; /* To join. */
    char bind[ADDRESS_MAX_BYTES];    /* To listen on. */
    char name[PEER_NAME_MAX_BYTES];
    char secret[SECRET_MAX_BYTES]; /* A guest's code or password, or a host's password. */
    uint16_t port;
    uint8_t seats;
    bool watches;
    bool is_open, is_unlisted;
} OnlineChoices;

/* With the name that was used last. Changes hold for the next shell_host or
 * shell_join. */
OnlineChoices *shell_online_choices(Shell *shell);
/* Goes to the lobby. */
bool shell_host(Shell *shell, const MatchPlan *plan, Error *error);
/* Begins to join; a refusal is shown later. If it `waits`, that is its error instead. */
bool shell_join(Shell *shell, bool waits, Error *error);
/* NULL unless online. */
NetSession *shell_net_session(const Shell *shell);

/* For a launch with nothing to play. The first time, it looks for games in the usual places. */
void shell_greet(Shell *shell);
/* Keeps one in the library. */
void shell_remember(Shell *shell, const char *path);
/* Remembers every game in a folder or zip, or nested below it, and shows the library. */
bool shell_add_games(Shell *shell, const char *path, Error *error);
/* The built-in files have grown. The library is read again once no open page depends on it. */
void shell_refresh_library(Shell *shell);
/* While they are shown, menus are laid out for fingers and hints name no keys. They carry their own
 * labels, so a first game begins with no page of controls. */
void shell_note_touch_controls(Shell *shell, bool are_shown);
/* A finger has tapped the game. It goes on from a card or an opening, and otherwise does nothing.
 */
void shell_tap_picture(Shell *shell);
/* A word or three for the touch button of an action. False if the open game has no use for it. */
bool shell_touch_label(const Shell *shell, Action action, char label[CONTROL_NAME_MAX_BYTES]);
/* If the game has only just been started, and a save goes on from its level, asks which to play. */
void shell_offer_continue(Shell *shell);

void shell_handle(Shell *shell, const Event *event);
void shell_advance(Shell *shell, int64_t elapsed_ns);
/* For a window of this size, in the pixels that EVENT_POINTER counts. */
Picture shell_draw(Shell *shell, int32_t width, int32_t height);
WindowRequests shell_take_window_requests(Shell *shell);
/* The `typing` of those. */
bool shell_is_typing(Shell *shell);

/* Writes the present picture. With a NULL path it goes to a new file in the user's screenshots
 * folder. `written` is set to where it went. */
bool shell_screenshot(Shell *shell, const char *path, char written[PATH_MAX_BYTES], Error *error);
