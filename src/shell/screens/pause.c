/* pause.c: the menus over an open game: paused, and finished. */
#include "shell/state.h"

#include "shell/screens/screens.h"

enum { SECOND_CHANCE_MS = 10000, CARD_MAX_WIDTH = 300 };

static void restart(Shell *shell, const Row *row)
{
    (void)row;
    play_restart(shell);
}

static void go_home(Shell *shell, const Row *row)
{
    (void)row;
    shell_leave_game(shell);
}

static void quit(Shell *shell, const Row *row)
{
    (void)row;
    shell_quit(shell);
}

static void leave_level(Shell *shell, const Row *row)
{
    (void)row;
    shell->play.extra_buttons |= WARREN_BUTTON_LEAVE_LEVEL;
    menu_close_all(shell);
    shell->play.waits_for_key = false;
}

/* A run that is won has ended, so this takes back its last level, and leaves that instead. */
static void keep_exploring(Shell *shell, const Row *row)
{
    play_restart_level(shell);
    if (play_session(&shell->play)->progress.outcome == WARREN_PLAYING) {
        leave_level(shell, row);
    }
}

void rows_add_leave_level(Shell *shell)
{
    if (session_level(play_session(&shell->play))->can_be_left) {
        menu_add(shell, (Row){"Leave the level", .choose = leave_level});
    }
}

static void take_over(Shell *shell, const Row *row)
{
    (void)row;
    playback_take_over(shell);
}

static void keep_replay(Shell *shell, const Row *row)
{
    (void)row;
    char path[PATH_MAX_BYTES];
    Error error;
    bool kept = shell_new_path(shell, REPLAYS_FOLDER, REPLAY_ENDING, path, &error) &&
                run_write_replay(shell->play.run, path, &error);
    if (shell_check(shell, kept, &error)) {
        shell_notify(shell, "Kept as %s", path);
    }
}

static void go_back_a_little(Shell *shell, const Row *row)
{
    (void)row;
    play_second_chance(shell, SECOND_CHANCE_MS);
}

static void use_continue(Shell *shell, const Row *row)
{
    (void)row;
    play_use_continue(shell);
}

static void ask_to_restart(Shell *shell, const Row *row)
{
    (void)row;
    restart_or_ask(shell);
}

void card_add_marks(Card *card, uint32_t marks)
{
    char text[UI_TEXT_MAX_BYTES];
    results_describe_marks(text, marks);
    card_add(card, "Assists", text[0] ? text : "none");
}

static void draw_run(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)row;
    const Session *session = play_session(&shell->play);
    int32_t width = ui_is_portrait(ui) ? area.width : int_min(area.width, CARD_MAX_WIDTH);
    area = (Rect){area.x + area.width - width, area.y, width, area.height};
    Card card = {play_draw_still(shell), .heading = session_level(session)->title};
    card_add_time(&card, "Time", run_time_us(shell->play.run));
    card_add_number(&card, "Score", play_observe(&shell->play).score);
    card_add_marks(&card, run_marks(shell->play.run));
    card_draw(&card, ui, area);
}

void rows_add_ways_out(Shell *shell)
{
    menu_add(shell, (Row){"Main menu", .choose = go_home});
    if (!shell->options.in_browser) {
        menu_add(shell, (Row){"Quit", .choose = quit});
    }
}

void rows_add_exits(Shell *shell)
{
    menu_add(shell, (Row){"Keep the replay", .choose = keep_replay});
    rows_add_ways_out(shell);
}

const Screen *screen_over_game(const Shell *shell)
{
    return studio_is_open(&shell->play.studio) ? &screen_tools : &screen_pause;
}

static Row load_row(const Shell *shell)
{
    return (Row){"Load", .opens = &screen_load,
                 .text = session_game(play_session(&shell->play))->id};
}

static void build_pause(Shell *shell, Page *page)
{
    (void)page;
    rows_add_back(shell, "Resume");
    if (run_is_playback(shell->play.run)) {
        shell->menus.subtitle = "Watching a replay";
        menu_add(shell, (Row){"Take over here", .choose = take_over});
        menu_add(shell, (Row){"From the start", .choose = restart});
    } else {
        rows_add_leave_level(shell);
        menu_add(shell, (Row){"Save", .opens = &screen_save});
        menu_add(shell, load_row(shell));
        menu_add(shell, (Row){"Restart", .choose = ask_to_restart});
        menu_add(shell, (Row){"Controls", .opens = &screen_controls});
    }
    menu_add(shell, (Row){"Settings", .opens = &screen_settings});
    menu_add(shell, (Row){"Race a ghost", .opens = &screen_replays, .index = REPLAYS_RACE});
    menu_add(shell, (Row){"TAS tools", .opens = &screen_tools});
    rows_add_exits(shell);
}

const Screen screen_pause = {"Paused", build_pause, draw_run, .is_narrow = true};

static void build_finished(Shell *shell, Page *page)
{
    (void)page;
    bool won = play_session(&shell->play)->progress.outcome == WARREN_WON;
    presenter_choose_run(shell);
    shell->menus.title = won ? "You made it!" : "Game over";
    int32_t continues = play_observe(&shell->play).continues_offered;
    if (!won && continues > 0) {
        menu_add(shell, (Row){"Use a continue", menu_text(shell, "%d left", continues),
                              .choose = use_continue});
    }
    if (!won) {
        menu_add(shell, (Row){"Back ten seconds", .choose = go_back_a_little});
        rows_add_restart_level(shell, "Restart the level");
        menu_add(shell, load_row(shell));
    }
    if (won && session_level(play_session(&shell->play))->can_be_left &&
        !run_is_playback(shell->play.run)) {
        menu_add(shell, (Row){"Keep exploring", .choose = keep_exploring,
                              .help = "Back to before this level, with all that you had found."});
    }
    menu_add(shell, (Row){"Play again", .choose = restart});
    high_scores_add_row(shell);
    rows_add_exits(shell);
}

const Screen screen_finished = {.build = build_finished,
                                .draw_detail = ending_draw_detail,
                                .advance = ending_advance,
                                .look = &ending_look,
                                .is_narrow = true};
