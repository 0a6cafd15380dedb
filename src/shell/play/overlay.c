#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"

#include <string.h>

enum {
    EDGE = 6,
    PADDING = 5,
    PANEL_OPACITY = 200,
    TIMER_WIDTH = 104,
    SPLITS_WIDTH = 150,
    WATCH_WIDTH = 380,
    SPLITS_SHOWN = 4,
    BANNER_ROOM = 560, /* The least width in which a banner fits at twice the size. */
    CONTROLS_LINGER_MS = 4000,
    LINE = FONT_LINE_HEIGHT,
};

/* How this stay's end compares with that of the ghost's, if it went the same way. */
static bool lead_on_ghost(const Run *run, const Split *splits, size_t index, int64_t *lead_us)
{
    size_t count = 0;
    const Split *ghost = run_ghost_splits(run, &count);
    if (index >= count || strcmp(ghost[index].level, splits[index].level) != 0) {
        return false;
    }
    *lead_us = (int64_t)ghost[index].end_us - (int64_t)splits[index].end_us;
    return true;
}

static void draw_split(const Run *run, const Split *splits, size_t index, const Ui *ui, Rect line)
{
    char time[TIME_TEXT_MAX_BYTES];
    char text[TIME_TEXT_MAX_BYTES];
    TextFormat format = {.colour = THEME_TEXT, .align = ALIGN_RIGHT};
    int64_t lead_us = 0;
    if (lead_on_ghost(run, splits, index, &lead_us)) {
        ui_format_time(time, (uint64_t)(lead_us < 0 ? -lead_us : lead_us));
        text_format(text, sizeof text, "%c%s", lead_us < 0 ? '+' : '-', time);
        format.colour = lead_us < 0 ? THEME_BAD : THEME_GOOD;
    } else {
        ui_format_time(text, splits[index].end_us - splits[index].start_us);
    }
    int32_t used = ui_text(ui, line.x + line.width, line.y + LINE / 2, text, format);
    ui_text(ui, line.x, line.y + LINE / 2, splits[index].title,
            (TextFormat){.colour = THEME_SOFT, .max_width = line.width - used - PADDING});
}

static void draw_timer(const Run *run, const Ui *ui)
{
    const Session *session = run_session(run);
    size_t count = 0;
    const Split *splits = run_splits(run, &count);
    size_t done = 0;
    while (done + 1 < count && splits[done].last_tick <= session->progress.tick) {
        done++;
    }
    size_t first = done > SPLITS_SHOWN ? done - SPLITS_SHOWN : 0;
    int32_t width = done > 0 ? SPLITS_WIDTH : TIMER_WIDTH;
    Rect panel = {ui->width - width - EDGE, ui->height / 6, width,
                  (int32_t)(done - first + 1) * LINE + PADDING};
    ui_panel(ui, panel, 4, THEME_DARK, PANEL_OPACITY);
    Rect line = {panel.x + PADDING, panel.y + PADDING / 2, width - 2 * PADDING, LINE};
    for (size_t i = first; i < done; i++, line.y += LINE) {
        draw_split(run, splits, i, ui, line);
    }
    char text[TIME_TEXT_MAX_BYTES];
    text_format(text, sizeof text, "%u", session->progress.tick);
    ui_text(ui, line.x, line.y + LINE / 2, text, (TextFormat){.colour = THEME_SOFT});
    ui_format_time(text, run_time_us(run));
    ui_text(
        ui, line.x + line.width, line.y + LINE / 2, text,
        (TextFormat){.colour = run_marks(run) ? THEME_TEXT : THEME_ACCENT, .align = ALIGN_RIGHT});
}

/* The arrows, then each other button that the game uses. Returns the width; draws if `ui` is set.
 */
static int32_t lay_out_inputs(const Run *run, const Ui *ui, int32_t x, int32_t middle, int32_t room)
{
    static const ControlDef arrows[] = {{WARREN_BUTTON_LEFT, FONT_LEFT},
                                        {WARREN_BUTTON_UP, FONT_UP},
                                        {WARREN_BUTTON_DOWN, FONT_DOWN},
                                        {WARREN_BUTTON_RIGHT, FONT_RIGHT}};
    uint32_t held = run_last_input(run, 0).buttons;
    uint32_t used = game_buttons(session_game(run_session(run)));
    int32_t width = 0;
    for (Action action = 0; action <= ACTION_DUCK; action++) {
        ControlDef key = action < COUNT_OF(arrows)
                             ? arrows[action]
                             : (ControlDef){action_defs[action].button, action_defs[action].name};
        int32_t more = ui_key_width(key.label) + 2;
        if ((action < COUNT_OF(arrows) || used & key.button) && width + more <= room) {
            if (ui) {
                ui_key(ui, x + width, middle, key.label, held & key.button);
            }
            width += more;
        }
    }
    return width;
}

static void draw_inputs(const Run *run, const Ui *ui, int32_t bottom)
{
    int32_t width = lay_out_inputs(run, NULL, 0, 0, ui->width);
    lay_out_inputs(run, ui, (ui->width - width) / 2, bottom - UI_KEY_HEIGHT / 2, ui->width);
}

static void draw_seek_bar(Play *play, const Ui *ui, Rect bar)
{
    uint64_t length = run_length(play->run) > 0 ? run_length(play->run) : 1;
    play->seek_bar = ui_pixels(ui, bar);
    ui_panel(ui, bar, 1, THEME_RAISED, OPAQUE);
    Rect played = bar;
    played.width = (int32_t)(play_session(play)->progress.tick * (uint64_t)bar.width / length);
    ui_panel(ui, played, 1, THEME_ACCENT, OPAQUE);
    size_t count = 0;
    const Split *splits = run_splits(play->run, &count);
    for (size_t i = 1; i < count; i++) {
        int32_t x = bar.x + (int32_t)(splits[i].first_tick * (uint64_t)bar.width / length);
        ui_panel(ui, (Rect){x, bar.y - 1, 1, bar.height + 2}, 0, THEME_TEXT, OPAQUE);
    }
    ui_panel(ui, (Rect){bar.x + played.width - 3, bar.y - 2, 7, 7}, 3, THEME_TEXT, OPAQUE);
}

static void draw_replay_hints(const Shell *shell, const Ui *ui, Rect line)
{
    const struct {
        Action first, second;
        const char *meaning;
    } hints[] = {
        {ACTION_JUMP, ACTION_JUMP, shell->play.is_paused ? "Play" : "Pause"},
        {ACTION_TAKE_OVER, ACTION_TAKE_OVER, "Take over"},
        {ACTION_LEFT, ACTION_RIGHT, "Seek"},
        {ACTION_UP, ACTION_DOWN, "Speed"},
        {ACTION_STEP_BACK, ACTION_STEP_FORWARD, "Step"},
        {ACTION_TOOLS, ACTION_TOOLS, "Tools"},
    };
    int32_t x = line.x;
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        char first[CONTROL_NAME_MAX_BYTES];
        char second[CONTROL_NAME_MAX_BYTES] = "";
        shell_action_label(shell, hints[i].first, first);
        if (hints[i].second != hints[i].first) {
            shell_action_label(shell, hints[i].second, second);
        }
        int32_t keys_width = ui_key_width(first) + (*second ? 1 + ui_key_width(second) : 0);
        if (x + keys_width + PADDING + font_width(hints[i].meaning, 1) > line.x + line.width) {
            return;
        }
        int32_t first_width = ui_key(ui, x, line.y, first, false);
        if (*second) {
            ui_key(ui, x + first_width + 1, line.y, second, false);
        }
        x += keys_width + PADDING - 1;
        x += ui_text(ui, x, line.y, hints[i].meaning, (TextFormat){.colour = THEME_SOFT}) +
             2 * PADDING;
    }
}

static void draw_replay_status(const Play *play, const Ui *ui, Rect line)
{
    const Session *session = play_session(play);
    size_t count = 0;
    const Split *splits = run_splits(play->run, &count);
    char now[TIME_TEXT_MAX_BYTES];
    char whole[TIME_TEXT_MAX_BYTES];
    char text[UI_TEXT_MAX_BYTES];
    ui_format_time(now, run_time_us(play->run));
    ui_format_time(whole, count > 0 ? splits[count - 1].end_us : 0);
    text_format(text, sizeof text, "%s  %s / %s   \u00D7%g   tick %u",
                play->is_paused ? FONT_PAUSE : FONT_PLAY, now, whole,
                (double)play->speed_percent / NORMAL_SPEED_PERCENT, session->progress.tick);
    int32_t used = ui_text(ui, line.x, line.y, text, (TextFormat){.colour = THEME_TEXT});
    uint32_t tick = 0;
    bool differs = run_differs_from(play->run, &tick);
    if (differs) {
        text_format(text, sizeof text, "differs from tick %u", tick);
    } else {
        results_describe_marks(text, run_marks(play->run));
    }
    ui_text(ui, line.x + line.width, line.y, text,
            (TextFormat){differs ? THEME_BAD : THEME_SOFT, .align = ALIGN_RIGHT,
                         .max_width = int_max(line.width - used - PADDING, LINE)});
}

/* Returns the top of what it drew. */
static int32_t draw_replay_controls(Shell *shell, const Ui *ui)
{
    Play *play = &shell->play;
    if (!play->is_paused && play->idle_ns > CONTROLS_LINGER_MS * NS_PER_MS) {
        return ui->height - EDGE;
    }
    int32_t width = int_min(ui->width - 2 * EDGE, 450);
    bool names_keys = !shell->shows_touch_controls;
    int32_t height = (names_keys ? 2 : 1) * LINE + 4 * PADDING;
    Rect panel = {(ui->width - width) / 2, ui->height - EDGE - height, width, height};
    ui_panel(ui, panel, 4, THEME_DARK, PANEL_OPACITY + 25);
    Rect line = {panel.x + PADDING + 2, panel.y + 2 + LINE / 2, width - 2 * PADDING - 4, 3};
    draw_replay_status(play, ui, line);
    line.y += LINE - 2;
    draw_seek_bar(play, ui, line);
    line.y += LINE + 3;
    if (names_keys) {
        draw_replay_hints(shell, ui, line);
    }
    return panel.y - PADDING;
}

static void draw_rewinding(const Play *play, const Ui *ui)
{
    char time[TIME_TEXT_MAX_BYTES];
    char text[UI_TEXT_MAX_BYTES];
    ui_format_time(time, run_time_us(play->run));
    text_format(text, sizeof text, FONT_BACK FONT_BACK "  %s", time);
    canvas_fill(ui->canvas, (Rect){0, 0, ui->canvas->width, ui->canvas->height}, 0x3050C0,
                OPAQUE / 6);
    int32_t width = font_width(text, 1) + 3 * PADDING;
    Rect panel = {(ui->width - width) / 2, ui->height / 6, width, LINE + PADDING};
    ui_panel(ui, panel, 4, THEME_DARK, PANEL_OPACITY);
    ui_text(ui, ui->width / 2, panel.y + panel.height / 2, text,
            (TextFormat){THEME_ACCENT, .align = ALIGN_CENTRE});
}

static void draw_banner(const Ui *overlay, const char *heading, const char *text)
{
    /* At scale 1 the font has only one size. */
    Ui larger =
        ui_on(overlay->canvas, int_max(overlay->scale, overlay->width >= BANNER_ROOM ? 2 : 1));
    const Ui *ui = &larger;
    int32_t width =
        int_max(ui_text_width(ui, heading, TEXT_BODY), ui_text_width(ui, text, TEXT_SMALL));
    Rect panel = {(ui->width - width) / 2 - 2 * PADDING, ui->height / 6, width + 4 * PADDING,
                  3 * LINE + PADDING};
    ui_panel(ui, panel, 6, THEME_DARK, PANEL_OPACITY + 25);
    ui_text(ui, ui->width / 2, panel.y + LINE, heading,
            (TextFormat){THEME_ACCENT, TEXT_BODY, ALIGN_CENTRE, .bold = true});
    ui_text(ui, ui->width / 2, panel.y + 2 * LINE + PADDING, text,
            (TextFormat){THEME_TEXT, .align = ALIGN_CENTRE});
}

/* Says why the game stands still, if it does. */
static void draw_waiting(const Shell *shell, const Ui *ui)
{
    char text[UI_TEXT_MAX_BYTES];
    uint8_t absent = play_absent_player(shell);
    if (absent != NO_PLAYER) {
        text_format(text, sizeof text, "Player %d needs a pad", absent + 1);
        draw_banner(ui, text, "The game goes on when one is plugged in");
    } else if (shell->play.waits_for_key && shell->shows_touch_controls) {
        draw_banner(ui, "Ready?", "Move or jump to play, or hold Rewind to go back");
    } else if (shell->play.waits_for_key) {
        char rewind[CONTROL_NAME_MAX_BYTES];
        shell_action_label(shell, ACTION_REWIND, rewind);
        text_format(text, sizeof text, "Press any %s to play, or hold %s to go back",
                    shell->devices.last_used == DEVICE_KEYBOARD ? "key" : "button", rewind);
        draw_banner(ui, "Ready?", text);
    }
}

void overlay_draw(Shell *shell, const Ui *ui)
{
    const Play *play = &shell->play;
    bool is_playback = run_is_playback(play->run);
    if (play->rewinding_ns > 0) {
        draw_rewinding(play, ui);
    } else {
        draw_waiting(shell, ui);
    }
    if (shell->settings.values[SETTING_TIMER] || play->ghost_path[0]) {
        draw_timer(play->run, ui);
    }
    if (play->shows_watch) {
        Rect area = {EDGE, ui->height / 10, int_min(ui->width - 2 * EDGE, WATCH_WIDTH),
                     WATCH_HEIGHT};
        watch_draw(play_session(play), 0, ui, area);
    }
    int32_t bottom = is_playback ? draw_replay_controls(shell, ui) : ui->height - EDGE;
    if (is_playback || shell->settings.values[SETTING_INPUT_DISPLAY]) {
        draw_inputs(play->run, ui, bottom);
        bottom -= UI_KEY_HEIGHT + PADDING;
    }
    /* Above where games keep their counters. */
    Rect area = {EDGE, 0, ui->width - 2 * EDGE, int_min(bottom, ui->height * 9 / 10)};
    notices_draw(&shell->notices, ui, area, ALIGN_CENTRE);
}
