/* prompt.c: asks for a line of text. While the page's index is 0 that is only a suggestion, which
 * typing replaces. */
#include "shell/state.h"

#include "shell/input/typing.h"
#include "shell/screens/screens.h"

#include <string.h>

static void accept_text(Shell *shell, const Row *row)
{
    const Prompt *prompt = row->data;
    prompt->accept(shell, row->text);
}

static void build(Shell *shell, Page *page)
{
    const Prompt *prompt = page->data;
    shell->menus.title = prompt->title;
    shell->menus.subtitle = prompt->subtitle;
    menu_add(shell, (Row){prompt->verb, .choose = accept_text, .data = prompt, .text = page->text});
    rows_add_back(shell, "Cancel");
}

bool text_field_handle(Page *page, const Event *event, size_t max_bytes)
{
    if (event->kind != EVENT_TEXT && event->control != KEY_BACKSPACE) {
        return typing_uses(event->control);
    }
    if (page->index == 0) {
        page->text[0] = '\0';
        page->index = 1;
    }
    if (event->kind == EVENT_TEXT) {
        typing_add(page->text, max_bytes, event->text);
    } else {
        typing_erase(page->text);
    }
    return true;
}

int32_t text_field_draw(const Ui *ui, Rect area, const char *text, Colour colour)
{
    enum { HEIGHT = 32, PADDING = 10, CURSOR_HEIGHT = 16 };
    Rect field = {area.x, area.y, area.width, HEIGHT};
    int32_t middle = field.y + HEIGHT / 2;
    ui_panel(ui, field, 6, THEME_RAISED, OPAQUE);
    int32_t width = ui_text(
        ui, field.x + PADDING, middle, text,
        (TextFormat){colour, TEXT_BODY, .max_width = field.width - 2 * PADDING, .keep_end = true});
    ui_panel(ui,
             (Rect){field.x + PADDING + width + 2, middle - CURSOR_HEIGHT / 2, 2, CURSOR_HEIGHT}, 0,
             THEME_ACCENT, OPAQUE);
    return HEIGHT + PADDING;
}

static bool type_text(Shell *shell, Page *page, const Event *event)
{
    (void)shell;
    return text_field_handle(page, event, ((const Prompt *)page->data)->max_bytes);
}

static int32_t draw_field(Shell *shell, const Ui *ui, Rect area)
{
    const Page *page = menu_page(shell);
    const Prompt *prompt = page->data;
    char dots[PATH_MAX_BYTES] = "";
    memset(dots, '*', strlen(page->text));
    return text_field_draw(ui, area, prompt->is_secret ? dots : page->text,
                           page->index > 0 ? THEME_TEXT : THEME_SOFT);
}

const Screen screen_prompt = {.build = build,
                              .draw_above = draw_field,
                              .intercept = type_text,
                              .is_narrow = true,
                              .takes_text = true};
