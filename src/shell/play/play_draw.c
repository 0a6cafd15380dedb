/* play_draw.c: the game's own picture, shaped for the window. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "runtime/frontend/split_screen.h"
#include "shell/ui/pictures.h"

/* The least room that the overlay wants, in its units. */
enum { OVERLAY_WIDTH = 480, OVERLAY_HEIGHT = 320 };
/* A taller picture has stairs too fine to be worth the time. */
enum { SMOOTHING_MAX_ROWS = 720 };

/* How far the display is between the last two ticks. */
static Fix fraction_of_tick(const Shell *shell)
{
    const Play *play = &shell->play;
    const Session *session = play_session(play);
    if (!shell->settings.values[SETTING_INTERPOLATION] || play->is_paused || play->waits_for_key ||
        shell->menus.depth > 0 || session->progress.outcome != WARREN_PLAYING) {
        return FIX_ONE;
    }
    int64_t cost = session_level(session)->tick_numerator * NS_PER_SECOND;
    return play->owed < cost ? (Fix)(play->owed * FIX_ONE / cost) : FIX_ONE;
}

typedef struct {
    char texts[LABELLED_BUTTONS][CONTROL_NAME_MAX_BYTES];
    const char *of_bit[LABELLED_BUTTONS]; /* NULL for a button that has no control. */
} ButtonLabels;

static void label_buttons(const Shell *shell, uint8_t player, ButtonLabels *labels)
{
    const Binding *layout = shell->bindings.of[seats_layout(&shell->devices, player)];
    for (size_t bit = 0; bit < LABELLED_BUTTONS; bit++) {
        labels->of_bit[bit] = NULL;
        for (Action action = 0; action <= ACTION_DUCK; action++) {
            Control control = layout[action].controls[0];
            if (action_defs[action].button == 1U << bit && control != CONTROL_NONE) {
                if (!shell->shows_touch_controls || action <= ACTION_DOWN ||
                    !shell_touch_label(shell, action, labels->texts[bit])) {
                    shell_control_label(shell, control, labels->texts[bit]);
                }
                labels->of_bit[bit] = labels->texts[bit];
            }
        }
    }
}

static void label_turning(const Shell *shell, uint8_t player, char label[UI_TEXT_MAX_BYTES])
{
    Layout layout = seats_layout(&shell->devices, player);
    bool is_sideways = layout_turns_sideways(&shell->bindings, layout);
    const Binding *pair = &shell->bindings.of[layout][is_sideways ? ACTION_LEFT : ACTION_LOOK_LEFT];
    char left[CONTROL_NAME_MAX_BYTES];
    char right[CONTROL_NAME_MAX_BYTES];
    if (shell->shows_touch_controls) {
        text_copy(label, UI_TEXT_MAX_BYTES, "a finger on the picture");
    } else if (pair[0].controls[0] == PAD_LOOK_LEFT) {
        text_copy(label, UI_TEXT_MAX_BYTES, "the right stick");
    } else if (binding_count(&pair[0]) == 0 || binding_count(&pair[1]) == 0) {
        text_copy(label, UI_TEXT_MAX_BYTES, "the mouse");
    } else {
        shell_control_label(shell, pair[0].controls[0], left);
        shell_control_label(shell, pair[1].controls[0], right);
        text_format(label, UI_TEXT_MAX_BYTES, "%s[%s] and [%s]",
                    layout_has_mouse(layout) ? "the mouse, or " : "", left, right);
    }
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
    free_camera_aim(&play->camera, &request);
    ButtonLabels labels;
    label_buttons(shell, player, &labels);
    request.button_labels = labels.of_bit;
    char turn_label[UI_TEXT_MAX_BYTES];
    label_turning(shell, player, turn_label);
    request.turn_label = turn_label;
    char restore_key[CONTROL_NAME_MAX_BYTES];
    if (play_offers_restore(shell)) {
        shell_action_label(shell, ACTION_REWIND, restore_key);
        request.restore_key = restore_key;
    }
    Error error;
    bool drawn = shell->online.net ? online_draw_view(shell, &request, canvas, &error)
                                   : run_draw(play->run, &request, canvas, &error);
    if (!shell_check(shell, drawn, &error)) {
        canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height}, THEME_DARK, OPAQUE);
    }
}

/* Whole scaling zooms in steps: each view grows to fill what its multiple would leave black, up to
 * the rows that it has unzoomed. So the picture is as large at every zoom. */
static void zoom_by_whole_steps(SplitScreen *layout, int32_t unzoomed_rows, Rect room)
{
    int32_t rows = layout->view.height;
    int32_t room_rows = room.height / layout->rows;
    int32_t multiple = room_rows / int_min(rows, unzoomed_rows);
    if (multiple == 0) {
        return;
    }
    split_screen_set_height(layout, int_min(room_rows / multiple, int_max(rows, unzoomed_rows)));
    layout->view.width = int_min(layout->view.width, room.width / layout->columns / multiple);
    layout->whole.width = layout->view.width * layout->columns;
}

static SplitScreen lay_out(const Shell *shell, int32_t players, int32_t width, int32_t height)
{
    if (shell->settings.values[SETTING_SHAPE] == SHAPE_4_3) {
        int32_t unit = int_max(int_min(width / 4, height / 3), 1);
        width = 4 * unit;
        height = 3 * unit;
    }
    const Session *session = play_session(&shell->play);
    SplitScreen layout = split_screen_make(session, players, width, height);
    /* How much of the level shows is a setting, and does not depend on the window's size. */
    int32_t rows = session_game(session)->view->classic_height;
    if (rows == 0) {
        return layout;
    }
    /* Views that lie one above the other are drawn smaller, but not by half. */
    if (layout.rows > 1) {
        rows = rows * 3 / 4;
    }
    Rect room = picture_place(layout.whole, width, height, false);
    split_screen_set_height(&layout, rows * 100 / shell->settings.values[SETTING_ZOOM]);
    if (shell->settings.values[SETTING_SCALING] == SCALING_WHOLE) {
        zoom_by_whole_steps(&layout, rows, room);
    }
    return layout;
}

static ViewShape draw_alone(Shell *shell, uint8_t player, bool hide_hud, int32_t width,
                            int32_t height)
{
    ViewShape shape = lay_out(shell, 1, width, height).view;
    if (canvas_resize(&shell->play.frame, shape.width, shape.height)) {
        draw_view(shell, player, hide_hud, &shell->play.frame);
    }
    return shape;
}

ViewShape play_draw_alone(Shell *shell, uint8_t player, int32_t width, int32_t height)
{
    return draw_alone(shell, player, false, width, height);
}

Canvas *play_draw_still(Shell *shell)
{
    draw_alone(shell, 0, true, shell->window_width, shell->window_height);
    return &shell->play.frame;
}

/* The frame, doubled as often as smoothing needs on its way to `shown_height`. A small one is
 * doubled in any case, since the overlay at its own pixels would hide the game. */
static Canvas *enlarge(Play *play, int32_t shown_height, bool smooths)
{
    Canvas *frame = &play->frame;
    for (size_t i = 0; i < COUNT_OF(play->doubled_frames); i++) {
        bool is_small = i == 0 && frame->height < OVERLAY_HEIGHT;
        bool gains = smooths && frame->height < shown_height &&
                     frame->height < SMOOTHING_MAX_ROWS &&
                     (i == 0 || play->frame.height < OVERLAY_HEIGHT);
        Canvas *doubled = &play->doubled_frames[i];
        if (!(is_small || gains) || !canvas_resize(doubled, 2 * frame->width, 2 * frame->height)) {
            break;
        }
        if (!smooths || !picture_double_smoothly(doubled, frame)) {
            picture_stretch(doubled, frame, false);
        }
        frame = doubled;
    }
    return frame;
}

Picture play_draw(Shell *shell, int32_t width, int32_t height)
{
    if (studio_is_open(&shell->play.studio)) {
        return studio_draw(shell, width, height);
    }
    Canvas *frame = &shell->play.frame;
    SplitScreen layout = lay_out(shell, play_local_players(shell), width, height);
    ViewShape shape = layout.whole;
    if (!canvas_resize(frame, shape.width, shape.height)) {
        return (Picture){0};
    }
    for (int32_t player = 0; player < layout.players; player++) {
        Canvas part = split_screen_part(&layout, frame, player);
        draw_view(shell, (uint8_t)player, false, &part);
    }
    split_screen_finish(&layout, frame, THEME_DARK);
    bool whole = shell->settings.values[SETTING_SCALING] == SCALING_WHOLE;
    Rect place = picture_place(shape, width, height, whole);
    bool smooths = shell->settings.values[SETTING_SMOOTH_PIXELS] && place.height > frame->height;
    frame = enlarge(&shell->play, place.height, smooths);
    Ui ui = ui_on(
        frame, int_max(int_min(frame->width / OVERLAY_WIDTH, frame->height / OVERLAY_HEIGHT), 1));
    if (shell->online.net) {
        online_draw_overlay(shell, &ui);
    }
    level_card_draw(shell, &ui, layout.rows > 1);
    overlay_draw(shell, &ui);
    return (Picture){frame, place, smooths, true};
}
