/* home.c: the first screen. */
#include "shell/state.h"

#include "shell/screens/screens.h"

enum { CARD_WIDTH = 190, CARD_HEIGHT = 184, CARD_MARGIN = 14 };

void row_continue(Shell *shell, const Row *row)
{
    shell_continue(shell, row->text);
}

static void quit(Shell *shell, const Row *row)
{
    (void)row;
    shell_quit(shell);
}

static void add_continue(Shell *shell)
{
    size_t count = 0;
    const SaveInfo *saves = saves_list(&shell->menus.arena, &count);
    for (size_t i = 0; i < count; i++) {
        const SaveInfo *save = &saves[i];
        if (finishes_can_continue(save)) {
            menu_add(shell,
                     (Row){"Continue", .choose = row_continue, .data = save, .text = save->path});
            return;
        }
    }
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    shell->menus.subtitle = "Plays classic platformers";
    add_continue(shell);
    menu_add(shell, (Row){"Play", .opens = &screen_library});
    if (!shell->options.in_browser) {
        menu_add(shell, (Row){"Join a game", .opens = &screen_join});
    }
    menu_add(shell, (Row){"Saves", .opens = &screen_load});
    menu_add(shell, (Row){"Replays", .opens = &screen_replays, .index = REPLAYS_WATCH});
    menu_add(shell, (Row){"Records", .opens = &screen_records});
    menu_add(shell, (Row){"Find games", .opens = &screen_places});
    menu_add(shell, (Row){"Settings", .opens = &screen_settings});
    if (shell->options.in_browser) {
        places_add_files_row(shell, "Your files" FONT_ELLIPSIS);
    } else {
        menu_add(shell, (Row){"Quit", .choose = quit});
    }
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (row && row->data && ui_is_portrait(ui)) {
        save_draw_card(shell, row->data, ui, area);
    } else if (row && row->data) {
        save_draw_card(shell, row->data, ui,
                       (Rect){ui->width - CARD_WIDTH - CARD_MARGIN,
                              ui->height - CARD_HEIGHT - CARD_MARGIN, CARD_WIDTH, CARD_HEIGHT});
    }
}

const Screen screen_home = {"Warren", build, draw_detail, .is_home = true, .is_narrow = true};
