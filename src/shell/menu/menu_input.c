/* menu_input.c: presses, repeats and clicks, turned into moves through a menu. */
#include "shell/state.h"

#include "platform/clock.h"
#include "shell/input/typing.h"

enum { WHEEL_ROWS = 3 };
enum { BLIP_POINTS = 600, BLIP_RATE_HZ = 16000, BLIP_PERIOD = 24, BLIP_ID = 1 << 16 };

/* What a press means in a menu. */
static Move menu_move_of(const Shell *shell, Control control)
{
    /* These work whatever is bound, so that no binding can lock a person out. */
    static const struct {
        Move move;
        Control controls[5];
    } fixed[] = {
        {MOVE_LEFT, {KEY_LEFT, PAD_LEFT, PAD_MOVE_LEFT, JOY_HAT_LEFT}},
        {MOVE_RIGHT, {KEY_RIGHT, PAD_RIGHT, PAD_MOVE_RIGHT, JOY_HAT_RIGHT}},
        {MOVE_UP, {KEY_UP, PAD_UP, PAD_MOVE_UP, JOY_HAT_UP}},
        {MOVE_DOWN, {KEY_DOWN, PAD_DOWN, PAD_MOVE_DOWN, JOY_HAT_DOWN}},
        {MOVE_PAGE_UP, {KEY_PAGE_UP, PAD_LEFT_BUMPER}},
        {MOVE_PAGE_DOWN, {KEY_PAGE_DOWN, PAD_RIGHT_BUMPER}},
        {MOVE_FIRST, {KEY_HOME}},
        {MOVE_LAST, {KEY_END}},
        {MOVE_CHOOSE, {KEY_ENTER, KEY_KEYPAD_ENTER, KEY_SPACE, PAD_A, JOY_BUTTON_1}},
        {MOVE_BACK, {KEY_ESCAPE, KEY_BACKSPACE, MOUSE_RIGHT, PAD_B, JOY_BUTTON_1 + 1}},
        {MOVE_REMOVE, {KEY_DELETE, PAD_X, JOY_BUTTON_1 + 2}},
    };
    for (size_t i = 0; i < COUNT_OF(fixed); i++) {
        for (size_t j = 0; j < COUNT_OF(fixed[i].controls); j++) {
            if (fixed[i].controls[j] == control) {
                return fixed[i].move;
            }
        }
    }
    ActionSet actions = bindings_actions(&shell->bindings, control);
    for (Action action = ACTION_LEFT; action <= ACTION_DOWN; action++) {
        if (actions & ACTION_BIT(action)) {
            return (Move)(MOVE_LEFT + (action - ACTION_LEFT));
        }
    }
    if (actions & ACTION_BIT(ACTION_JUMP)) {
        return MOVE_CHOOSE;
    }
    return actions & ACTION_BIT(ACTION_PAUSE) ? MOVE_BACK : MOVE_NONE;
}

/* A short fading triangle wave. */
static void blip(Shell *shell, int32_t pitch)
{
    int8_t points[BLIP_POINTS];
    for (int32_t i = 0; i < BLIP_POINTS; i++) {
        int32_t wave = 4 * int_abs((i + BLIP_PERIOD / 4) % BLIP_PERIOD - BLIP_PERIOD / 2);
        points[i] = (int8_t)((wave - BLIP_PERIOD) * (BLIP_POINTS - i) / BLIP_POINTS);
    }
    Sample sample = {.points = points, .length = BLIP_POINTS, .rate_hz = BLIP_RATE_HZ, .bits = 8};
    mixer_play(shell->mixer,
               &(Sound){.sample = &sample, .id = BLIP_ID, .volume = MIXER_FULL, .pitch = pitch});
}

/* A single step wraps round; a longer one stops at the end. Headings are passed over. */
static void move_selection(Shell *shell, Page *page, int32_t steps)
{
    const Menus *menus = &shell->menus;
    int32_t count = (int32_t)menus->row_count;
    int32_t at = (int32_t)page->selected;
    bool wraps = int_abs(steps) == 1 && menus->repeat_in_ns > REPEAT_EVERY_MS * NS_PER_MS;
    int32_t left = int_abs(steps);
    for (int32_t tries = 0; tries < count && left > 0; tries++) {
        at = wraps ? int_wrap(at + int_sign(steps), count) : at + int_sign(steps);
        if (at < 0 || at >= count) {
            break;
        }
        if (!menus->rows[at].is_heading) {
            page->selected = (size_t)at;
            left--;
        }
    }
    if (left < int_abs(steps)) {
        blip(shell, MIXER_FULL);
    }
}

/* A finger drags the list itself, and the selection is only kept in view. */
static void drag_list(const Menus *menus, Page *page, int32_t step)
{
    int32_t count = (int32_t)menus->row_count;
    int32_t shown = (int32_t)menu_rows_shown(menus);
    int32_t first = (int32_t)page->first_shown + step;
    if (first < 0 || first + shown > count) {
        return;
    }
    /* Not on the top row, which would bring a heading above it back into view. */
    int32_t last = first + shown - 1;
    int32_t at = int_clamp((int32_t)page->selected, int_min(first + 1, last), last);
    while (at >= 0 && at < count && menus->rows[at].is_heading) {
        at += step;
    }
    if (at >= 0 && at < count) {
        page->first_shown = (size_t)first;
        page->selected = (size_t)at;
    }
}

static void turn_wheel(Shell *shell, Page *page, int32_t step)
{
    if (shell->shows_touch_controls) {
        drag_list(&shell->menus, page, step);
    } else {
        move_selection(shell, page, step * WHEEL_ROWS);
    }
}

static void act_on_row(Shell *shell, const Row *row, Move move)
{
    if (move == MOVE_REMOVE && row->remove) {
        row->remove(shell, row);
    } else if (move == MOVE_CHOOSE && row->choose) {
        row->choose(shell, row);
    } else if (move == MOVE_CHOOSE && row->opens) {
        menu_push(shell, row->opens, row->data, row->index, row->text);
    } else if (move != MOVE_REMOVE && row->adjust) {
        row->adjust(shell, row, move == MOVE_LEFT ? -1 : 1);
    } else {
        return;
    }
    shell->menus.is_stale = true;
    blip(shell, MIXER_FULL * 3 / 2);
}

static void make_move(Shell *shell, Page *page, Move move)
{
    int32_t page_rows = int_max((int32_t)menu_rows_shown(&shell->menus) - 1, 2);
    const int32_t steps[MOVE_COUNT] = {
        [MOVE_UP] = -1,
        [MOVE_DOWN] = 1,
        [MOVE_PAGE_UP] = -page_rows,
        [MOVE_PAGE_DOWN] = page_rows,
        [MOVE_FIRST] = -MENU_MAX_ROWS,
        [MOVE_LAST] = MENU_MAX_ROWS,
    };
    const Row *row = menu_selected(shell);
    if (steps[move] != 0) {
        move_selection(shell, page, steps[move]);
    } else if (move == MOVE_BACK) {
        menu_pop(shell);
    } else if (move != MOVE_NONE && row) {
        act_on_row(shell, row, move);
    }
}

/* Selects the row under the pointer, and returns what a click there means. */
static Move point(Shell *shell, Page *page)
{
    const Menus *menus = &shell->menus;
    int32_t x = shell->pointer_x / int_max(menus->ui.scale, 1);
    int32_t y = shell->pointer_y / int_max(menus->ui.scale, 1);
    for (size_t i = 0; i < menus->hint_count; i++) {
        if (rect_contains(menus->hints[i].area, x, y)) {
            return menus->hints[i].move;
        }
    }
    size_t end = page->first_shown + menu_rows_shown(menus);
    for (size_t i = page->first_shown; i < end && i < menus->row_count; i++) {
        if (!menus->rows[i].is_heading && rect_contains(menu_row_area(menus, i), x, y)) {
            shell->needs_drawing |= page->selected != i;
            page->selected = i;
            bool lowers = rect_contains(menu_row_decrease_area(menus, i), x, y);
            return lowers && menus->rows[i].adjust ? MOVE_LEFT : MOVE_CHOOSE;
        }
    }
    return MOVE_NONE;
}

static void press(Shell *shell, Page *page, const Event *event)
{
    shell->needs_drawing = true;
    if (page->screen->intercept && page->screen->intercept(shell, page, event)) {
        shell->menus.is_stale = true;
    } else if (event->kind == EVENT_TEXT) {
        return;
    } else if (event->control == MOUSE_LEFT) {
        make_move(shell, page, point(shell, page));
    } else if (event->control == MOUSE_WHEEL_UP || event->control == MOUSE_WHEEL_DOWN) {
        turn_wheel(shell, page, event->control == MOUSE_WHEEL_UP ? -1 : 1);
    } else {
        make_move(shell, page, menu_move_of(shell, event->control));
    }
}

void menu_handle(Shell *shell, const Event *event)
{
    Menus *menus = &shell->menus;
    Page *page = menu_page(shell);
    if (event->kind == EVENT_POINTER) {
        point(shell, page);
        return;
    }
    if (event->kind == EVENT_CONTROL) {
        Move move = menu_move_of(shell, event->control);
        bool repeats = (move >= MOVE_LEFT && move <= MOVE_PAGE_DOWN) ||
                       (page->screen->takes_text && event->control == KEY_BACKSPACE);
        menus->repeating = repeats ? *event : (Event){0};
        menus->repeat_in_ns = REPEAT_DELAY_MS * NS_PER_MS;
    }
    press(shell, page, event);
}

void menu_advance(Shell *shell, int64_t elapsed_ns)
{
    Menus *menus = &shell->menus;
    Event held = menus->repeating;
    menus->repeat_in_ns -= elapsed_ns;
    if (held.strength > 0 && shell->devices.all[held.device].down[held.control] &&
        menus->repeat_in_ns <= 0) {
        menus->repeat_in_ns = REPEAT_EVERY_MS * NS_PER_MS;
        press(shell, menu_page(shell), &held);
    }
    Page *page = menu_page(shell);
    if (page && page->screen->advance) {
        page->age_ns += elapsed_ns;
        page->screen->advance(shell, page);
    }
}
