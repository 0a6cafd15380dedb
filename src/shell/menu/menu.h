/* menu.h: a stack of screens, each a list of rows that keyboard, pad and mouse all work alike.
 *
 * A screen keeps nothing: its rows are built afresh whenever something was chosen or changed, in an
 * arena that lasts until the next time. What it must remember is in its Page.
 */
#pragma once

#include "shell/shell.h"
#include "shell/ui/card.h"

enum { MENU_MAX_PAGES = 10, MENU_MAX_ROWS = 4096, MENU_MAX_HINTS = 4 };

typedef struct Row Row;
typedef struct Screen Screen;

/* Only the label is needed. Texts are borrowed: constant, or from menu_text. */
struct Row {
    const char *label;
    const char *value;
    const char *help;
    bool is_heading; /* Cannot be selected. */
    bool is_problem;
    bool is_dimmed; /* It stands for something that cannot be had. */
    bool has_gauge;
    int32_t gauge_percent;

    const Screen *opens; /* With this row's `data`, `index` and `text` as its page's. */
    void (*choose)(Shell *shell, const Row *row);
    void (*adjust)(Shell *shell, const Row *row, int32_t step);
    void (*remove)(Shell *shell, const Row *row);
    const char *choose_label, *remove_label; /* For the hints. */

    const void *data;
    size_t index;
    const char *text;
};

typedef struct {
    const Screen *screen;
    const void *data; /* Must outlive the page, so never from the menu's arena. */
    size_t index;
    char text[PATH_MAX_BYTES];
    size_t selected, first_shown;
    int64_t age_ns;
    bool was_built; /* False during its first `build`. */
} Page;

typedef enum {
    MOVE_NONE,
    MOVE_LEFT,
    MOVE_RIGHT,
    MOVE_UP,
    MOVE_DOWN,
    MOVE_PAGE_UP,
    MOVE_PAGE_DOWN,
    MOVE_FIRST,
    MOVE_LAST,
    MOVE_CHOOSE,
    MOVE_BACK,
    MOVE_REMOVE,
    MOVE_COUNT,
} Move;

/* A key's cap and its meaning, at the foot of the screen. It can be clicked. */
typedef struct {
    Move move;
    Rect area;
} Hint;

typedef struct {
    Page pages[MENU_MAX_PAGES];
    size_t depth;

    Arena arena;
    const char *title, *subtitle;
    Row *rows;
    size_t row_count;
    bool is_stale;

    Event repeating; /* The press being repeated, if its strength is not 0. */
    int64_t repeat_in_ns;

    Canvas canvas, backdrop;
    bool backdrop_is_stale;
    const struct ScreenLook *backdrop_look;
    Ui ui;
    Rect list;
    int32_t row_height;
    Hint hints[MENU_MAX_HINTS];
    size_t hint_count;
} Menus;

/* How a screen departs from the usual look. Each is optional, and false leaves the usual. */
typedef struct ScreenLook {
    bool (*draw_backdrop)(Shell *shell, Canvas *backdrop);
    bool (*draw_header)(Shell *shell, const Ui *ui, Rect area);
    /* In place of the header, the list and the hints. Such a screen needs no `build`. */
    void (*draw_page)(Shell *shell, const Page *page, const Ui *ui);
} ScreenLook;

struct Screen {
    const char *title;
    void (*build)(Shell *shell, Page *page);

    /* The rest is optional. */
    /* Draws beside the list, in place of the selected row's help. `row` may be NULL. */
    void (*draw_detail)(Shell *shell, const Row *row, const Ui *ui, Rect area);
    /* Draws across the screen above the list, and returns the height taken. */
    int32_t (*draw_above)(Shell *shell, const Ui *ui, Rect area);
    /* Sees each press and each typed text first. True if it took the event. */
    bool (*intercept)(Shell *shell, Page *page, const Event *event);
    void (*advance)(Shell *shell, Page *page);
    const ScreenLook *look;
    bool is_home;
    bool is_narrow;
    bool takes_text;
    bool follows_session; /* Online, it is built again often, for what the others have done. */
};

/* `text` may be NULL. */
void menu_push(Shell *shell, const Screen *screen, const void *data, size_t index,
               const char *text);
void menu_pop(Shell *shell);
void menu_close_all(Shell *shell);
void menu_free(Menus *menus);

/* The top page, with its rows up to date; NULL if no menu is open. */
Page *menu_page(Shell *shell);
/* NULL if the page has no row that can be selected. */
const Row *menu_selected(Shell *shell);

/* For a screen's `build`. Rows past the limit are dropped. */
void menu_add(Shell *shell, Row row);
void menu_add_heading(Shell *shell, const char *label, const char *value);
const char *menu_text(Shell *shell, const char *format, ...) PRINTF_LIKE(2);

/* menu_input.c. `event` is a press, a typed text or a move of the pointer. */
void menu_handle(Shell *shell, const Event *event);
void menu_advance(Shell *shell, int64_t elapsed_ns);

/* menu_draw.c */
Picture menu_draw(Shell *shell, int32_t width, int32_t height);
size_t menu_rows_shown(const Menus *menus);
/* Where a row was drawn, in units; and the part of it that steps its value down. */
Rect menu_row_area(const Menus *menus, size_t index);
Rect menu_row_decrease_area(const Menus *menus, size_t index);
/* A card with the row's help, if it has any. `row` may be NULL. */
void menu_draw_help(const Ui *ui, Rect area, const Row *row);
