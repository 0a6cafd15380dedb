/* menu_draw.c: how every menu looks: a title, the list, a card beside it, and hints below. */
#include "shell/state.h"

#include "shell/ui/pictures.h"

#include <string.h>

enum {
    MARGIN = 32,
    HEADER_HEIGHT = 68,
    HOME_HEADER_HEIGHT = 112,
    FOOTER_HEIGHT = 36,
    ROW_HEIGHT = 23,
    ROW_PADDING = 10,
    LIST_WIDTH = 320,
    NARROW_LIST_WIDTH = 190,
    VALUE_WIDTH = 120,
    ARROW_WIDTH = 11,
    CARD_GAP = 24,
    MAX_CONTENT_WIDTH = 680,
    MAX_UNITS = 960,
};

/* On a phone a unit is about a point, and a fingertip needs some forty of those. */
enum { TOUCH_ROW_HEIGHT = 40, TOUCH_FOOTER_HEIGHT = 48, TOUCH_BUTTON_WIDTH = 96 };

/* In an upright window the card lies below the rows. */
enum {
    PORTRAIT_MARGIN = 12,
    PORTRAIT_ROW_HEIGHT = 32,
    PORTRAIT_CARD_HEIGHT = 220,
    PORTRAIT_HELP_HEIGHT = 110,
    PORTRAIT_LEAST_ROWS = 4,
    PORTRAIT_TOUCH_ROW_HEIGHT = 44,
    PORTRAIT_MIN_HEIGHT = 570,
};

size_t menu_rows_shown(const Menus *menus)
{
    return (size_t)int_max(menus->list.height / int_max(menus->row_height, ROW_HEIGHT), 1);
}

Rect menu_row_area(const Menus *menus, size_t index)
{
    int32_t place = (int32_t)index - (int32_t)menus->pages[menus->depth - 1].first_shown;
    return (Rect){menus->list.x, menus->list.y + place * menus->row_height, menus->list.width,
                  menus->row_height};
}

Rect menu_row_decrease_area(const Menus *menus, size_t index)
{
    Rect row = menu_row_area(menus, index);
    return (Rect){row.x + row.width - 2 * ROW_PADDING - VALUE_WIDTH, row.y,
                  VALUE_WIDTH / 3 + ROW_PADDING, row.height};
}

static void draw_adjuster(const Ui *ui, const Row *row, Rect area, bool selected)
{
    int32_t middle = area.y + area.height / 2;
    Colour colour = selected ? THEME_DARK : THEME_ACCENT;
    if (row->is_problem && !selected) {
        colour = THEME_BAD;
    }
    Rect inside = {area.x + ARROW_WIDTH, middle - 2, area.width - 2 * ARROW_WIDTH, 4};
    TextFormat arrow = {.colour = selected ? THEME_DARK : THEME_FAINT};
    ui_text(ui, area.x, middle, FONT_BACK, arrow);
    arrow.align = ALIGN_RIGHT;
    ui_text(ui, area.x + area.width, middle, FONT_PLAY, arrow);
    if (!row->has_gauge) {
        bool fits = ui_text_width(ui, row->value, TEXT_BODY) <= inside.width;
        ui_text(ui, area.x + area.width / 2, middle, row->value,
                (TextFormat){colour, fits ? TEXT_BODY : TEXT_SMALL, ALIGN_CENTRE, inside.width,
                             false, false});
        return;
    }
    ui_text(ui, inside.x + inside.width, middle, row->value,
            (TextFormat){.colour = colour, .align = ALIGN_RIGHT});
    inside.width -= ui_text_width(ui, "000% ", TEXT_SMALL);
    ui_panel(ui, inside, 2, selected ? THEME_DARK : THEME_FAINT, OPAQUE / 3);
    inside.width = inside.width * row->gauge_percent / 100;
    ui_panel(ui, inside, 2, colour, OPAQUE);
}

static void draw_heading(const Ui *ui, const Row *row, Rect area)
{
    int32_t middle = area.y + area.height * 2 / 3 - 1;
    int32_t x = area.x + ROW_PADDING;
    int32_t right = area.x + area.width - ROW_PADDING;
    x += ui_text(ui, x, middle, row->label,
                 (TextFormat){.colour = THEME_ACCENT, .max_width = right - x, .bold = true});
    if (row->value && right - x > 3 * ROW_PADDING) {
        x += ROW_PADDING;
        x += ui_text(ui, x, middle, row->value,
                     (TextFormat){.colour = THEME_FAINT, .max_width = right - x});
    }
    x += ROW_PADDING;
    canvas_fill(ui->canvas, ui_pixels(ui, (Rect){x, middle, right - x, 1}), THEME_FAINT,
                OPAQUE / 4);
}

static Colour label_colour(const Row *row, bool selected)
{
    if (selected) {
        return THEME_DARK;
    }
    if (row->is_dimmed) {
        return THEME_FAINT;
    }
    return row->is_problem ? THEME_BAD : THEME_TEXT;
}

static void draw_row(const Ui *ui, const Row *row, Rect area, bool selected)
{
    if (selected) {
        ui_panel(ui, (Rect){area.x, area.y + 1, area.width, area.height - 2}, 6,
                 row->is_dimmed ? THEME_SOFT : THEME_ACCENT, OPAQUE);
    }
    int32_t middle = area.y + area.height / 2;
    int32_t right = area.x + area.width - ROW_PADDING;
    if (row->adjust) {
        right -= VALUE_WIDTH;
        draw_adjuster(ui, row, (Rect){right, area.y, VALUE_WIDTH, area.height}, selected);
    } else if (row->value) {
        TextFormat value = {.colour = selected ? THEME_DARK : THEME_SOFT,
                            .align = ALIGN_RIGHT,
                            .max_width = area.width * 9 / 20};
        right -= ui_text(ui, right, middle, row->value, value);
    }
    TextFormat label = {.colour = label_colour(row, selected),
                        .size = TEXT_BODY,
                        .max_width = right - area.x - ROW_PADDING * 3 / 2};
    ui_text(ui, area.x + ROW_PADDING, middle, row->label, label);
}

/* Keeps the selected row in view, along with a heading just above it. */
static void scroll(const Menus *menus, Page *page)
{
    size_t shown = menu_rows_shown(menus);
    size_t top = page->selected;
    if (top > 0 && menus->rows[top - 1].is_heading) {
        top--;
    }
    if (page->first_shown > top) {
        page->first_shown = top;
    }
    if (page->selected >= page->first_shown + shown) {
        page->first_shown = page->selected + 1 - shown;
    }
    size_t last_start = menus->row_count > shown ? menus->row_count - shown : 0;
    if (page->first_shown > last_start) {
        page->first_shown = last_start;
    }
}

static void draw_list(const Menus *menus, Page *page)
{
    scroll(menus, page);
    size_t shown = menu_rows_shown(menus);
    for (size_t i = page->first_shown; i < menus->row_count && i < page->first_shown + shown; i++) {
        if (menus->rows[i].is_heading) {
            draw_heading(&menus->ui, &menus->rows[i], menu_row_area(menus, i));
        } else {
            draw_row(&menus->ui, &menus->rows[i], menu_row_area(menus, i), i == page->selected);
        }
    }
    if (menus->row_count > shown) {
        Rect track = {menus->list.x + menus->list.width + 6, menus->list.y, 3,
                      (int32_t)shown * menus->row_height};
        Rect thumb = track;
        thumb.height = int_max(track.height * (int32_t)shown / (int32_t)menus->row_count, 10);
        thumb.y += (track.height - thumb.height) * (int32_t)page->first_shown /
                   (int32_t)(menus->row_count - shown);
        ui_panel(&menus->ui, track, 2, THEME_FAINT, OPAQUE / 4);
        ui_panel(&menus->ui, thumb, 2, THEME_SOFT, OPAQUE);
    }
}

void menu_draw_help(const Ui *ui, Rect area, const Row *row)
{
    if (row && row->help) {
        card_draw(&(Card){.heading = row->label, .text = row->help}, ui, area);
    }
}

/* A finger chooses and changes a row by touching it, so only the other moves get a button. */
static void add_touch_button(Menus *menus, int32_t *x, Move move, const char *meaning)
{
    if (move != MOVE_BACK && move != MOVE_REMOVE) {
        return;
    }
    const Ui *ui = &menus->ui;
    Rect area = {*x, ui->height - TOUCH_FOOTER_HEIGHT, TOUCH_BUTTON_WIDTH, TOUCH_FOOTER_HEIGHT};
    ui_panel(ui, (Rect){area.x, area.y + 4, area.width, area.height - 10}, 8, THEME_RAISED, OPAQUE);
    ui_text(ui, area.x + area.width / 2, area.y + area.height / 2 - 1, meaning,
            (TextFormat){THEME_TEXT, TEXT_BODY, ALIGN_CENTRE, .max_width = area.width});
    menus->hints[menus->hint_count++] = (Hint){move, area};
    *x += area.width + ROW_PADDING;
}

static void add_hint(Shell *shell, int32_t *x, Move move, const char *meaning)
{
    static const char *const caps[][DEVICE_KIND_COUNT] = {
        [MOVE_RIGHT] = {FONT_LEFT " " FONT_RIGHT, FONT_LEFT " " FONT_RIGHT,
                        FONT_LEFT " " FONT_RIGHT},
        [MOVE_CHOOSE] = {"Enter", "A", "Button 1"},
        [MOVE_BACK] = {"Esc", "B", "Button 2"},
        [MOVE_REMOVE] = {"Del", "X", "Button 3"},
    };
    Menus *menus = &shell->menus;
    if (shell->shows_touch_controls) {
        add_touch_button(menus, x, move, meaning);
        return;
    }
    int32_t middle = menus->ui.height - FOOTER_HEIGHT / 2;
    int32_t width = ui_key(&menus->ui, *x, middle, caps[move][shell->devices.last_used], false) + 5;
    width += ui_text(&menus->ui, *x + width, middle, meaning, (TextFormat){.colour = THEME_SOFT});
    menus->hints[menus->hint_count++] =
        (Hint){move, {*x, middle - UI_KEY_HEIGHT, width, 2 * UI_KEY_HEIGHT}};
    *x += width + 16;
}

static void draw_hints(Shell *shell, const Page *page, const Row *row, int32_t x)
{
    shell->menus.hint_count = 0;
    if (row && (row->choose || row->opens)) {
        add_hint(shell, &x, MOVE_CHOOSE, row->choose_label ? row->choose_label : "Choose");
    }
    if (row && row->adjust) {
        add_hint(shell, &x, MOVE_RIGHT, "Change");
    }
    /* Back comes first, so that a finger always finds it in one place. */
    if (!page->screen->is_home && (row || !page->screen->intercept)) {
        add_hint(shell, &x, MOVE_BACK, "Back");
    }
    if (row && row->remove) {
        add_hint(shell, &x, MOVE_REMOVE, row->remove_label);
    }
}

static int32_t draw_header(Shell *shell, const Page *page, Rect content)
{
    const Menus *menus = &shell->menus;
    const Ui *ui = &menus->ui;
    int32_t x = content.x + ROW_PADDING;
    if (page->screen->is_home) {
        Rect logo = {x - 2, 36, 52, 52};
        ui_logo(ui->canvas, ui_pixels(ui, logo));
        x += logo.width + ROW_PADDING;
        ui_text(ui, x, 56, menus->title, (TextFormat){THEME_TEXT, TEXT_LOGO, .bold = true});
        ui_text(ui, x, 81, menus->subtitle, (TextFormat){.colour = THEME_SOFT});
        return HOME_HEADER_HEIGHT;
    }
    const ScreenLook *look = page->screen->look;
    Rect above_list = {x, 0, LIST_WIDTH - ROW_PADDING, HEADER_HEIGHT};
    if (look && look->draw_header && look->draw_header(shell, ui, above_list)) {
        return HEADER_HEIGHT;
    }
    int32_t room = content.width - 2 * ROW_PADDING;
    bool fits = ui_text_width(ui, menus->title, TEXT_TITLE) <= room;
    ui_text(
        ui, x, 31, menus->title,
        (TextFormat){THEME_TEXT, fits ? TEXT_TITLE : TEXT_BODY, .max_width = room, .bold = true});
    if (!menus->subtitle) {
        return HEADER_HEIGHT;
    }
    /* A sentence may take a second line. A path loses its start instead. */
    if (!strchr(menus->subtitle, '/')) {
        Rect lines = {x, 53 - FONT_LINE_HEIGHT / 2, room, 2 * FONT_LINE_HEIGHT};
        return HEADER_HEIGHT - FONT_LINE_HEIGHT +
               ui_paragraph(ui, lines, menus->subtitle, THEME_SOFT);
    }
    ui_text(ui, x, 53, menus->subtitle,
            (TextFormat){THEME_SOFT, .max_width = room, .keep_end = true});
    return HEADER_HEIGHT;
}

/* Both place the list in `content`, and return what is left for the card. */
static Rect place_side_by_side(Menus *menus, const Screen *screen, Rect content)
{
    menus->list = content;
    menus->list.width = screen->is_narrow ? NARROW_LIST_WIDTH : LIST_WIDTH;
    int32_t skip = menus->list.width + CARD_GAP;
    return (Rect){content.x + skip, content.y, content.width - skip, content.height};
}

static Rect place_one_above_other(Menus *menus, const Screen *screen, Rect content)
{
    int32_t card_height = screen->draw_detail ? PORTRAIT_CARD_HEIGHT : PORTRAIT_HELP_HEIGHT;
    int32_t rows = int_max((content.height - card_height) / menus->row_height, PORTRAIT_LEAST_ROWS);
    menus->list = content;
    menus->list.height =
        int_min(int_min(rows, (int32_t)menus->row_count) * menus->row_height, content.height);
    int32_t skip = menus->list.height + PORTRAIT_MARGIN;
    return (Rect){content.x, content.y + skip, content.width, content.height - skip};
}

static int32_t row_height(const Shell *shell)
{
    if (ui_is_portrait(&shell->menus.ui)) {
        return shell->shows_touch_controls ? PORTRAIT_TOUCH_ROW_HEIGHT : PORTRAIT_ROW_HEIGHT;
    }
    return shell->shows_touch_controls ? TOUCH_ROW_HEIGHT : ROW_HEIGHT;
}

static int32_t footer_height(const Shell *shell, const Screen *screen)
{
    if (!shell->shows_touch_controls) {
        return FOOTER_HEIGHT;
    }
    return screen->is_home && !ui_is_portrait(&shell->menus.ui) ? 0 : TOUCH_FOOTER_HEIGHT;
}

static void draw_page(Shell *shell, Page *page)
{
    Menus *menus = &shell->menus;
    const Screen *screen = page->screen;
    const Ui *ui = &menus->ui;
    if (screen->look && screen->look->draw_page) {
        menus->hint_count = 0;
        screen->look->draw_page(shell, page, ui);
        return;
    }
    int32_t margin = ui_is_portrait(ui) ? PORTRAIT_MARGIN : MARGIN;
    int32_t width = int_min(ui->width - 2 * margin, MAX_CONTENT_WIDTH);
    Rect content = {screen->is_home ? margin : (ui->width - width) / 2, 0, width, 0};
    content.y = draw_header(shell, page, content);
    content.height = ui->height - footer_height(shell, screen) - content.y;
    menus->row_height = row_height(shell);
    if (screen->draw_above) {
        int32_t taken = screen->draw_above(shell, ui, content);
        content.y += taken;
        content.height -= taken;
    }
    Rect card = ui_is_portrait(ui) ? place_one_above_other(menus, screen, content)
                                   : place_side_by_side(menus, screen, content);
    draw_list(menus, page);
    const Row *row = menu_selected(shell);
    if (screen->draw_detail) {
        screen->draw_detail(shell, row, ui, card);
    } else {
        menu_draw_help(ui, card, row);
    }
    draw_hints(shell, page, row, content.x + ROW_PADDING);
    Rect corner = {card.x, 0, ui->width - card.x - ROW_PADDING, ui->height - ROW_PADDING};
    if (ui_is_portrait(ui)) {
        corner.height = ui->height - footer_height(shell, screen);
    }
    notices_draw(&shell->notices, ui, corner, ALIGN_RIGHT);
}

/* The window's shape in units, and the scale whose pixels come nearest the window's own. */
static ViewShape canvas_shape(int32_t width, int32_t height, bool is_touched, int32_t *scale)
{
    /* A browser's bars leave a small phone far less tall than its screen. */
    bool is_portrait = is_touched ? height > width : 2 * height >= 3 * width;
    int32_t least_across = UI_MIN_WIDTH;
    if (is_portrait) {
        least_across = int_max(UI_PORTRAIT_WIDTH, PORTRAIT_MIN_HEIGHT * width / height);
    }
    int32_t across = int_clamp(UI_MIN_HEIGHT * width / height, least_across, MAX_UNITS);
    int32_t down = int_clamp(least_across * height / width, UI_MIN_HEIGHT, MAX_UNITS);
    *scale = int_clamp((int_min(height * 4 / down, width * 4 / across) + 2) / 4, 2, 4);
    if (width / *scale >= across && height / *scale >= down && height / *scale < down * 5 / 4 &&
        width / *scale <= MAX_UNITS) {
        return (ViewShape){width, height, 1, 1};
    }
    return (ViewShape){across * *scale, down * *scale, 1, 1};
}

static void draw_backdrop(Shell *shell, const Page *page)
{
    Canvas *backdrop = &shell->menus.backdrop;
    const ScreenLook *look = page->screen->look;
    shell->menus.backdrop_look = look;
    shell->menus.backdrop_is_stale = false;
    if (look && look->draw_backdrop && look->draw_backdrop(shell, backdrop)) {
        return;
    }
    Canvas *picture = shell->play.run ? play_draw_still(shell)
                                      : attract_mode_draw(shell, backdrop->width, backdrop->height);
    bool shows_game = page->screen->is_home && picture->pixels;
    if (shows_game && backdrop->width < backdrop->height) {
        picture_cover(backdrop, picture, false);
        canvas_fill(backdrop, (Rect){0, 0, backdrop->width, backdrop->height}, THEME_DARK,
                    OPAQUE * 7 / 8);
    } else if (shows_game) {
        picture_darken_left(picture);
        picture_cover(backdrop, picture, false);
    } else {
        picture_blur(backdrop, picture);
    }
}

Picture menu_draw(Shell *shell, int32_t width, int32_t height)
{
    Menus *menus = &shell->menus;
    Page *page = menu_page(shell);
    int32_t scale = 0;
    ViewShape shape = canvas_shape(width, height, shell->shows_touch_controls, &scale);
    bool resized = menus->backdrop.width != shape.width || menus->backdrop.height != shape.height;
    if (!canvas_resize(&menus->canvas, shape.width, shape.height) ||
        !canvas_resize(&menus->backdrop, shape.width, shape.height)) {
        return (Picture){0};
    }
    bool changed = shell->needs_drawing || resized;
    if (resized || menus->backdrop_is_stale || menus->backdrop_look != page->screen->look) {
        draw_backdrop(shell, page);
    }
    if (changed) {
        memcpy(menus->canvas.pixels, menus->backdrop.pixels,
               (size_t)shape.width * (size_t)shape.height * sizeof(Colour));
        menus->ui = ui_on(&menus->canvas, scale);
        draw_page(shell, page);
    }
    return (Picture){&menus->canvas, picture_place(shape, width, height, false), true, changed};
}
