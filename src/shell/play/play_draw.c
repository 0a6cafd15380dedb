/* play_draw.c: the game's own picture, shaped for the window. */
#include "shell/state.h"

#include "base/clock.h"
#include "shell/ui/pictures.h"

/* The least room that the overlay wants, in its units. */
enum { OVERLAY_WIDTH = 480, OVERLAY_HEIGHT = 320 };

/* How far the display is between the last two ticks. */
static Fix fraction_of_tick(const Shell *shell)
{
    const Play *play = &shell->play;
    const Session *session = play_session(play);
    if (!shell->settings.values[SETTING_INTERPOLATION] || play->is_paused ||
        shell->menus.depth > 0 || session->progress.outcome != WARREN_PLAYING) {
        return FIX_ONE;
    }
    int64_t cost = session_level(session)->tick_numerator * NS_PER_SECOND;
    return play->owed < cost ? (Fix)(play->owed * FIX_ONE / cost) : FIX_ONE;
}

static void draw_view(Shell *shell, uint8_t player, bool hide_hud, Canvas *canvas)
{
    Play *play = &shell->play;
    DrawRequest request = {
        .fraction = fraction_of_tick(shell),
        .player = player,
        .options = settings_of_game(&shell->settings, session_game(play_session(play)))->view,
        .reduced_flashing = shell->settings.values[SETTING_REDUCED_FLASHING],
        .debug_overlay = play->debug_overlay,
        .hide_hud = hide_hud,
        .best_score = play->best_score,
    };
    Error error;
    bool drawn = shell->online.party ? online_draw_view(shell, &request, canvas, &error)
                                     : run_draw(play->run, &request, canvas, &error);
    if (!shell_check(shell, drawn, &error)) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, INK_NIGHT, OPAQUE);
    }
}

typedef struct {
    int32_t players, columns, rows;
    ViewShape view, whole;
    int64_t covered_pixels; /* Of the window. */
} Layout;

static Layout make_grid(const Session *session, int32_t players, int32_t columns, int32_t width,
                        int32_t height)
{
    Layout layout = {players, columns, .rows = (players + columns - 1) / columns};
    layout.view = layout.whole = session_game(session)->view->shape(
        session_level(session)->assets, int_max(width / layout.columns, 1),
        int_max(height / layout.rows, 1));
    layout.whole.width *= layout.columns;
    layout.whole.height *= layout.rows;
    Rect place = picture_place(layout.whole, width, height, false);
    layout.covered_pixels = (int64_t)place.width * place.height;
    return layout;
}

/* Two players sit one above the other, unless side by side clearly fills more of the window. */
static Layout lay_out(const Shell *shell, int32_t players, int32_t width, int32_t height)
{
    const Session *session = play_session(&shell->play);
    if (shell->settings.values[SETTING_SHAPE] == SHAPE_4_3) {
        int32_t unit = int_max(int_min(width / 4, height / 3), 1);
        width = 4 * unit;
        height = 3 * unit;
    }
    Layout wide =
        make_grid(session, int_min(players, SEATS_MAX), int_min(players, 2), width, height);
    if (players != 2) {
        return wide;
    }
    Layout tall = make_grid(session, players, 1, width, height);
    return wide.covered_pixels * 9 > tall.covered_pixels * 10 ? wide : tall;
}

static void draw_views(Shell *shell, const Layout *layout, Canvas *frame)
{
    ViewShape view = layout->view;
    for (int32_t i = 0; i < layout->columns * layout->rows; i++) {
        Rect area = {i % layout->columns * view.width, i / layout->columns * view.height,
                     view.width, view.height};
        Canvas part = canvas_part(frame, area);
        if (i < layout->players) {
            draw_view(shell, (uint8_t)i, false, &part);
        } else {
            canvas_fill(frame, area, INK_NIGHT, OPAQUE);
        }
    }
    if (layout->columns > 1) {
        canvas_fill(frame, (Rect){view.width - 1, 0, 2, frame->height}, INK_NIGHT, OPAQUE);
    }
    if (layout->rows > 1) {
        canvas_fill(frame, (Rect){0, view.height - 1, frame->width, 2}, INK_NIGHT, OPAQUE);
    }
}

Canvas *play_draw_still(Shell *shell)
{
    ViewShape shape = lay_out(shell, 1, shell->window_width, shell->window_height).view;
    if (picture_resize(&shell->play.frame, shape.width, shape.height)) {
        draw_view(shell, 0, true, &shell->play.frame);
    }
    return &shell->play.frame;
}

Picture play_draw(Shell *shell, int32_t width, int32_t height)
{
    Canvas *frame = &shell->play.frame;
    Layout layout = lay_out(shell, play_local_players(shell), width, height);
    ViewShape shape = layout.whole;
    if (!picture_resize(frame, shape.width, shape.height)) {
        return (Picture){0};
    }
    draw_views(shell, &layout, frame);
    /* On a small view, the overlay at the view's own pixels would hide the game. */
    Canvas *doubled = &shell->play.doubled_frame;
    if (frame->height < OVERLAY_HEIGHT &&
        picture_resize(doubled, 2 * frame->width, 2 * frame->height)) {
        picture_stretch(doubled, frame, false);
        frame = doubled;
    }
    Ui ui = ui_on(
        frame, int_max(int_min(frame->width / OVERLAY_WIDTH, frame->height / OVERLAY_HEIGHT), 1));
    if (shell->online.party) {
        online_draw_overlay(shell, &ui);
    }
    overlay_draw(shell, &ui);
    bool whole = shell->settings.values[SETTING_SCALING] == SCALING_WHOLE;
    return (Picture){frame, picture_place(shape, width, height, whole), false, true};
}
