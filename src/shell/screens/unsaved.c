/* unsaved.c: what a person is asked when a game that is being left cannot be saved. */
#include "shell/state.h"

#include "shell/screens/screens.h"

/* Each of these tries to save first. */
static void leave(Shell *shell, const Row *row)
{
    switch ((Leaving)row->index) {
    case LEAVING_TO_QUIT:
        shell_quit(shell);
        break;
    case LEAVING_TO_HOME:
        shell_leave_game(shell);
        break;
    case LEAVING_TO_RESTART:
        play_restart(shell);
        break;
    case LEAVING_TO_RESTART_LEVEL:
        play_restart_level(shell);
        break;
    case LEAVING_TO_OPEN:
        menu_pop(shell);
        shell_open_path(shell, row->text);
        break;
    }
}

static void leave_unsaved(Shell *shell, const Row *row)
{
    autosave_give_up(shell);
    leave(shell, row);
}

static void build(Shell *shell, Page *page)
{
    const char *path = menu_text(shell, "%s", page->text);
    shell->menus.subtitle = "Your earlier saves are as they were";
    menu_add(shell, (Row){"Try again", .choose = leave, .index = page->index, .text = path});
    rows_add_back(shell, "Stay in the game");
    menu_add(shell,
             (Row){page->index == LEAVING_TO_QUIT ? "Quit without saving" : "Leave without saving",
                   .is_problem = true, .choose = leave_unsaved, .index = page->index,
                   .text = path});
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)row;
    card_draw(&(Card){.heading = "What went wrong", .text = shell->play.autosave_problem.message},
              ui, area);
}

const Screen screen_unsaved = {"The game could not be saved", build, .draw_detail = draw_detail};
