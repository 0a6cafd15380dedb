/* screens.h: every screen, with what its Page holds where that matters, and what they share. */
#pragma once

#include "runtime/replay/saves.h"
#include "shell/library/finishes.h"
#include "shell/library/library.h"
#include "shell/menu/menu.h"

extern const Screen screen_home;
extern const Screen screen_library;
extern const Screen screen_search;  /* text: what has been typed. */
extern const Screen screen_start;   /* data: an Install. index: an entry of its catalogue. */
extern const Screen screen_players; /* data: an Install. */
extern const Screen screen_places;
/* In a web page, it opens the page's own list of files. */
void places_add_files_row(Shell *shell, const char *label);
extern const Screen screen_browser; /* index: a Browsing. text: the folder, or "" for home. */
extern const Screen screen_load;    /* text: the id of the only game to list, or "". */
extern const Screen screen_save;
extern const Screen screen_replays; /* index: a ReplayUse. */
extern const Screen screen_records;
extern const Screen screen_settings;
extern const Screen screen_bindings; /* data: a Game, or NULL for all. index: a Layout. */
extern const Screen screen_capture;  /* The same data. index: Layout * ACTION_COUNT + Action. */
extern const Screen screen_controls;
/* Draws that screen's tables, and sets `area` to what is left. False if any text was cut. */
bool controls_draw_tables(Shell *shell, const Ui *ui, Rect *area);
extern const Screen screen_pause;
extern const Screen screen_tools; /* The way into the studio, and the menu over it. */
extern const Screen screen_studio_commands;
/* The pause menu, or the studio's. */
const Screen *screen_over_game(const Shell *shell);
extern const Screen screen_restart;
extern const Screen screen_finished;
extern const Screen screen_unsaved; /* index: a Leaving. text: the path to open. */
extern const Screen screen_join;
extern const Screen screen_host;    /* As screen_start. */
extern const Screen screen_prompt;  /* data: a Prompt. text: a suggestion. */
extern const Screen screen_confirm; /* data: a Confirmation. index and text: for its `act`. */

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

/* A row for each play option that has an effect when so many play an entry of the catalogue. */
void rows_add_play_options(Shell *shell, const Install *install, size_t entry, uint8_t players);
/* The row for one option. `names` are a Catalogue's, or NULL. */
Row row_of_play_option(Shell *shell, const Game *game, const ChoiceName *names, size_t option);
/* A row that shows any option's value. */
Row row_of_option(Shell *shell, const OptionDef *def, int32_t value);
/* Choices go round; numbers stop at their ends. */
int32_t option_stepped(const OptionDef *def, int32_t value, int32_t step);
/* With NULL, the layout that all games share goes back to the usual one. */
void bindings_reset(Shell *shell, const Game *game, Layout layout);
void bindings_use_original(Shell *shell, const Game *game);
/* The row that leads to the mutators of an entry of the catalogue, if its game has any. */
void rows_add_mutators(Shell *shell, const Install *install, size_t entry);
void rows_add_back(Shell *shell, const char *label);
void rows_add_restart_level(Shell *shell, const char *label);
/* In the first level it starts again at once. */
void restart_or_ask(Shell *shell);
/* Keep the replay, Main menu and Quit. */
void rows_add_exits(Shell *shell);
/* Only the last two. */
void rows_add_ways_out(Shell *shell);
/* Only in a level that can be left. */
void rows_add_leave_level(Shell *shell);
/* A `remove` for rows whose text is the path of a file to delete. It asks first. */
void row_delete_file(Shell *shell, const Row *row);

/* A `choose` for rows whose text is the path of a save. See shell_continue. */
void row_continue(Shell *shell, const Row *row);

/* prompt.c: a page's text as a field to type in. The second returns the height taken. */
bool text_field_handle(Page *page, const Event *event, size_t max_bytes);
int32_t text_field_draw(const Ui *ui, Rect area, const char *text, Colour colour);

/* entry.c: one thing that can be started. Its row opens screen_start. */
Row entry_row(Shell *shell, const Install *install, size_t index, Finishes finishes);
/* A `draw_detail` for screens with such rows. */
void entry_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area);

void card_add_marks(Card *card, uint32_t marks);
/* A record's title, with a mark of its level's content if another level has the same title. */
const char *record_label(Shell *shell, size_t index);
/* A card about a save. */
void save_draw_card(Shell *shell, const SaveInfo *save, const Ui *ui, Rect area);
/* On the library screen, selects the first thing to play from this place. */
void library_select_place(Shell *shell, const char *path);
/* Call on every frame. It looks only while screen_join is the top page. */
void join_look_for_hosts(Shell *shell, int64_t elapsed_ns);
/* A path with the user's home folder written as "~". */
const char *menu_path(Shell *shell, const char *path);
