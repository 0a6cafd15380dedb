/* studio_draw.c: the studio's screen: the game, with its status and the watch, beside the roll. */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/replay/input_text.h"
#include "shell/ui/pictures.h"

enum { PADDING = 5, LINE = FONT_LINE_HEIGHT, BUTTONS_HEIGHT = 20, STATUS_HEIGHT = 2 * LINE + 3 };
enum { CANVAS_MAX_PIXELS = 4096 };

static void draw_game(Shell *shell, const Ui *ui, Rect area)
{
    Canvas part = canvas_part(ui->canvas, ui_pixels(ui, area));
    ViewShape shape = play_draw_alone(shell, shell->play.studio.player, part.width, part.height);
    if (shell->play.frame.pixels) {
        Rect place = picture_place(shape, part.width, part.height, false);
        picture_letterbox(&part, &shell->play.frame, place, place.height < shape.height);
    }
}

static void draw_slots(Studio *studio, const Ui *ui, int32_t left, int32_t right, int32_t middle)
{
    int32_t width = STUDIO_SLOTS * SLOT_WIDTH;
    Rect slots = {right - width, middle - UI_KEY_HEIGHT / 2, width, UI_KEY_HEIGHT};
    studio->layout.slots = slots;
    if (left + font_width("Slots", 1) + PADDING <= slots.x) {
        ui_text(ui, slots.x - PADDING, middle, "Slots",
                (TextFormat){THEME_SOFT, .align = ALIGN_RIGHT});
    }
    /* In the keyboard's order, with 0 last. */
    for (int32_t i = 0; i < STUDIO_SLOTS; i++) {
        int32_t slot = (i + 1) % STUDIO_SLOTS;
        bool is_used = studio->slot_ticks[slot] >= 0;
        Rect box = {slots.x + i * SLOT_WIDTH, slots.y, SLOT_WIDTH - 1, slots.height};
        char digit[] = {(char)('0' + slot), '\0'};
        ui_panel(ui, box, 3, slot == studio->slot ? THEME_ACCENT : THEME_PANEL, OPAQUE);
        ui_panel(ui, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2}, 2,
                 is_used ? THEME_GOOD : THEME_PANEL, OPAQUE);
        ui_text(ui, box.x + (box.width + 1) / 2, middle, digit,
                (TextFormat){is_used ? THEME_DARK : THEME_FAINT, .align = ALIGN_CENTRE});
    }
}

static void draw_buttons(Shell *shell, const Ui *ui, Rect area)
{
    Studio *studio = &shell->play.studio;
    char key[CONTROL_NAME_MAX_BYTES];
    char help[UI_TEXT_MAX_BYTES];
    shell_action_label(shell, ACTION_CONTROLS, key);
    text_format(help, sizeof help, "%s Help", key);
    const struct {
        const char *label;
        void (*run)(Shell *shell);
        bool is_lit;
    } buttons[] = {
        {"-1", studio_step_back, false},
        {shell->play.is_paused ? FONT_PLAY : FONT_PAUSE, studio_toggle_pause, false},
        {"+1", studio_step, false},
        {FONT_DOT " Rec", studio_toggle_recording, studio->is_recording},
        {"Menu", studio_open_menu, false},
        {help, studio_open_help, false},
    };
    int32_t middle = area.y + area.height / 2;
    int32_t x = area.x;
    studio->layout.button_count = COUNT_OF(buttons);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        int32_t width = ui_key(ui, x, middle, buttons[i].label, buttons[i].is_lit);
        studio->layout.buttons[i] = (StudioButton){{x, area.y, width, area.height}, buttons[i].run};
        x += width + 2;
    }
    draw_slots(studio, ui, x, area.x + area.width, middle);
}

/* The next finish of a level, or else the last, beside the same one of the run as it was opened. */
static Colour describe_finish(const Movie *movie, char text[UI_TEXT_MAX_BYTES])
{
    const TickList *now = &movie->finishes;
    const TickList *before = &movie->original_finishes;
    size_t index = 0;
    while (index < now->count && now->items[index] < movie_playhead(movie)) {
        index++;
    }
    if (index == now->count && !movie_is_simulated(movie)) {
        text_copy(text, UI_TEXT_MAX_BYTES, "Simulating" FONT_ELLIPSIS);
        return THEME_SOFT;
    }
    if (index == now->count && index < before->count) {
        text_format(text, UI_TEXT_MAX_BYTES, "No finish; it was at %u", before->items[index]);
        return THEME_BAD;
    }
    if (now->count == 0) {
        text_copy(text, UI_TEXT_MAX_BYTES, "No finish yet");
        return THEME_SOFT;
    }
    index = index < now->count ? index : now->count - 1;
    int32_t lost = index < before->count ? (int32_t)(now->items[index] - before->items[index]) : 0;
    if (lost == 0) {
        text_format(text, UI_TEXT_MAX_BYTES, "Finish at %u", now->items[index]);
        return THEME_TEXT;
    }
    text_format(text, UI_TEXT_MAX_BYTES, "Finish at %u (%+d)", now->items[index], lost);
    return lost < 0 ? THEME_GOOD : THEME_BAD;
}

static void draw_pair(const Ui *ui, Rect line, const char *left, const char *right, Colour colour)
{
    int32_t middle = line.y + LINE / 2;
    int32_t used =
        ui_text(ui, line.x + line.width, middle, right, (TextFormat){colour, .align = ALIGN_RIGHT});
    ui_text(ui, line.x, middle, left,
            (TextFormat){THEME_TEXT, .max_width = line.width - used - PADDING});
}

static void draw_status(const Play *play, const Ui *ui, Rect line)
{
    const Studio *studio = &play->studio;
    const Movie *movie = &studio->movie;
    char time[TIME_TEXT_MAX_BYTES];
    char left[UI_TEXT_MAX_BYTES];
    char right[UI_TEXT_MAX_BYTES];
    ui_format_time(time, run_time_us(play->run));
    text_format(left, sizeof left, "Tick %u of %u   %s   \u00D7%g", movie_playhead(movie),
                movie_length(movie), time, (double)play->speed_percent / NORMAL_SPEED_PERCENT);
    Colour colour = describe_finish(movie, right);
    draw_pair(ui, line, left, right, colour);

    WarrenInput input = studio_input_at(studio, studio->row);
    Writer words = {0};
    if (run_recording(play->run)->setup.player_count > 1) {
        writer_printf(&words, "Player %d. ", studio->player + 1);
    }
    writer_printf(&words, "Row %u:", studio->row);
    input_text_write_words(&input, &words);
    writer_u8(&words, 0);
    text_format(right, sizeof right, "Rerecords %u%s", run_recording(play->run)->rerecords,
                studio->saved_version == movie->version ? "" : ", not yet saved");
    line.y += LINE;
    draw_pair(ui, line, words.failed ? "" : (const char *)words.data, right, THEME_SOFT);
    writer_free(&words);
}

/* The window's own pixels, where those suit. A large window gains rows as well as size. */
static ViewShape canvas_shape(int32_t width, int32_t height, int32_t *scale)
{
    int32_t shrink = (int_max(width, height) + CANVAS_MAX_PIXELS - 1) / CANVAS_MAX_PIXELS;
    ViewShape shape = {int_max(width / shrink, UI_MIN_WIDTH),
                       int_max(height / shrink, UI_MIN_HEIGHT), 1, 1};
    int32_t most = int_min(shape.width / UI_MIN_WIDTH, shape.height / UI_MIN_HEIGHT);
    *scale = (most + 1) * 2 / 3;
    return shape;
}

Picture studio_draw(Shell *shell, int32_t width, int32_t height)
{
    Play *play = &shell->play;
    Studio *studio = &play->studio;
    ViewShape shape = canvas_shape(width, height, &studio->layout.scale);
    if (!canvas_resize(&studio->canvas, shape.width, shape.height)) {
        return (Picture){0};
    }
    Ui ui = ui_on(&studio->canvas, studio->layout.scale);
    canvas_fill(ui.canvas, (Rect){0, 0, shape.width, shape.height}, THEME_DARK, OPAQUE);
    int32_t below = BUTTONS_HEIGHT + STATUS_HEIGHT + (play->shows_watch ? WATCH_HEIGHT : 0);
    Rect game = {0, 0, ui.width - roll_draw(studio, &ui), ui.height - below};
    draw_game(shell, &ui, game);

    Rect line = {PADDING, game.height, game.width - 2 * PADDING, BUTTONS_HEIGHT};
    draw_buttons(shell, &ui, line);
    line.y += BUTTONS_HEIGHT;
    draw_status(play, &ui, line);
    if (play->shows_watch) {
        watch_draw(play_session(play), studio->player, &ui,
                   (Rect){0, ui.height - WATCH_HEIGHT, game.width, WATCH_HEIGHT});
    }
    notices_draw(&shell->notices, &ui,
                 (Rect){PADDING, 0, game.width - 2 * PADDING, game.height - PADDING}, ALIGN_CENTRE);
    return (Picture){&studio->canvas, picture_place(shape, width, height, false), true, true};
}
