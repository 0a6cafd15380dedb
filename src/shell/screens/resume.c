/* resume.c: a link starts its level at every visit, so a run that was left there is offered first.
 * The page's text is the path of its save. */
#include "shell/state.h"

#include "shell/screens/screens.h"

static void build(Shell *shell, Page *page)
{
    shell->menus.title = session_level(play_session(&shell->play))->title;
    menu_add(shell, (Row){"Continue", .choose = row_continue, .text = page->text,
                          .data = save_describe(page->text, &shell->menus.arena)});
    rows_add_back(shell, "Start afresh");
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (row && row->data) {
        save_draw_card(shell, row->data, ui, area);
    }
}

static const Screen screen_resume = {.build = build, .draw_detail = draw_detail};

void shell_offer_continue(Shell *shell)
{
    Run *run = shell->play.run;
    if (!run || run_is_playback(run) || run_length(run) > 0) {
        return;
    }
    Arena arena = {0};
    size_t count = 0;
    const SaveInfo *saves = saves_list(&arena, &count);
    Session *session = run_session(run);
    const SaveInfo *save =
        finishes_find_save(saves, count, session, session->source.setup.player_count);
    if (save) {
        menu_push(shell, &screen_resume, NULL, 0, save->path);
    }
    arena_free(&arena);
}
