#include "shell/state.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>

static void page_changed(Shell *shell)
{
    shell->menus.is_stale = shell->needs_drawing = true;
    shell->menus.repeating.strength = 0;
}

void menu_push(Shell *shell, const Screen *screen, const void *data, size_t index, const char *text)
{
    Menus *menus = &shell->menus;
    if (menus->depth == MENU_MAX_PAGES) {
        return;
    }
    if (menus->depth == 0 || menus->pages[menus->depth - 1].screen->is_home) {
        menus->backdrop_is_stale = true;
    }
    Page page = {.screen = screen, .data = data, .index = index};
    text_copy(page.text, sizeof page.text, text ? text : "");
    menus->pages[menus->depth++] = page;
    mixer_stop_sounds(shell->mixer);
    page_changed(shell);
}

void menu_pop(Shell *shell)
{
    Menus *menus = &shell->menus;
    if (menus->depth > 1) {
        menus->depth--;
        menus->backdrop_is_stale |= menus->pages[menus->depth - 1].screen->is_home;
        page_changed(shell);
    } else if (shell->play.run) {
        menu_close_all(shell);
    }
}

void menu_close_all(Shell *shell)
{
    shell->menus.depth = 0;
    devices_suppress_held(&shell->devices, &shell->bindings);
    page_changed(shell);
}

void menu_free(Menus *menus)
{
    arena_free(&menus->arena);
    canvas_free(&menus->canvas);
    canvas_free(&menus->backdrop);
}

static void build(Shell *shell, Page *page)
{
    Menus *menus = &shell->menus;
    arena_free(&menus->arena);
    menus->rows = ARENA_NEW(&menus->arena, Row, MENU_MAX_ROWS);
    menus->row_count = 0;
    menus->title = page->screen->title;
    menus->subtitle = NULL;
    menus->is_stale = false;
    if (page->screen->build) {
        page->screen->build(shell, page);
    }
    page->was_built = true;
    if (page->selected >= menus->row_count) {
        page->selected = menus->row_count > 0 ? menus->row_count - 1 : 0;
    }
    while (page->selected + 1 < menus->row_count && menus->rows[page->selected].is_heading) {
        page->selected++;
    }
}

Page *menu_page(Shell *shell)
{
    Menus *menus = &shell->menus;
    Page *page = menus->depth > 0 ? &menus->pages[menus->depth - 1] : NULL;
    if (page && menus->is_stale) {
        build(shell, page);
    }
    return page;
}

const Row *menu_selected(Shell *shell)
{
    const Page *page = menu_page(shell);
    const Row *row = page && shell->menus.row_count > 0 ? &shell->menus.rows[page->selected] : NULL;
    return row && !row->is_heading ? row : NULL;
}

void menu_add(Shell *shell, Row row)
{
    Menus *menus = &shell->menus;
    if (menus->rows && menus->row_count < MENU_MAX_ROWS) {
        menus->rows[menus->row_count++] = row;
    }
}

void menu_add_heading(Shell *shell, const char *label, const char *value)
{
    menu_add(shell, (Row){.label = label, .value = value, .is_heading = true});
}

const char *menu_text(Shell *shell, const char *format, ...)
{
    char text[PATH_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    const char *copy = arena_copy_text(&shell->menus.arena, text);
    return copy ? copy : "";
}
