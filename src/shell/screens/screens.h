/* screens.h: every screen, with what its Page holds where that matters, and what they share. */
#pragma once

#include "runtime/replay/saves.h"
#include "shell/menu/menu.h"

extern const Screen screen_home;
extern const Screen screen_library;
extern const Screen screen_start;   /* data: an Install. index: an entry of its catalogue. */
extern const Screen screen_players; /* data: a Game. */
extern const Screen screen_places;
/* In a web page, it opens the page's own list of files. */
void places_add_files_row(Shell *shell, const char *label);
extern const Screen screen_browser; /* index: a Browsing. text: the folder, or "" for home. */
extern const Screen screen_load;
extern const Screen screen_save;
extern const Screen screen_replays; /* index: a ReplayUse. */
extern const Screen screen_records;
extern const Screen screen_settings;
extern const Screen screen_bindings; /* index: a DeviceKind. */
extern const Screen screen_capture;  /* index: DeviceKind * ACTION_COUNT + Action. */
extern const Screen screen_controls;
extern const Screen screen_pause;
extern const Screen screen_finished;
extern const Screen screen_unsaved; /* index: a Leaving. text: the path to open. */
extern const Screen screen_join;
extern const Screen screen_joining;
extern const Screen screen_host;        /* As screen_start. */
extern const Screen screen_online_menu; /* In place of both the pause and the finish, online. */
extern const Screen screen_prompt;      /* data: a Prompt. text: a suggestion. */
extern const Screen screen_confirm;     /* data: a Confirmation. index and text: for its `act`. */

typedef enum { BROWSE_GAMES, BROWSE_MODS } Browsing;
typedef enum { REPLAYS_WATCH, REPLAYS_RACE } ReplayUse;

/* Asked before something is lost. */
typedef struct {
    const char *title, *yes;
    void (*act)(Shell *shell, size_t index, const char *text);
} Confirmation;

typedef struct {
    const char *title, *subtitle, *verb;
    size_t max_bytes;
    bool is_secret;
    void (*accept)(Shell *shell, const char *text);
} Prompt;

/* A row for each of a game's play options. `names` are a Catalogue's, or NULL. */
void rows_add_play_options(Shell *shell, const Game *game, const ChoiceName *names,
                           bool is_multiplayer);
void rows_add_back(Shell *shell, const char *label);
/* Keep the replay, Main menu and Quit. */
void rows_add_exits(Shell *shell);
/* A `remove` for rows whose text is the path of a file to delete. It asks first. */
void row_delete_file(Shell *shell, const Row *row);

void card_add_marks(Card *card, uint32_t marks);
/* A record's title, with a mark of its level's content if another level has the same title. */
const char *record_label(Shell *shell, size_t index);
/* A card about a save. */
void save_draw_card(const SaveInfo *save, const Ui *ui, Rect area);
/* On the library screen, selects the first thing to play from this place. */
void library_select_place(Shell *shell, const char *path);
/* A path with the user's home folder written as "~". */
const char *menu_path(Shell *shell, const char *path);
