/* saves.c: loading, saving, and naming a new slot. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <string.h>

/* NULL for a slot that a person named. */
static const char *special_name(const char *slot)
{
    return slots_name_has(slot, AUTO_SLOT_PREFIX)      ? "Autosave"
           : slots_name_has(slot, EARLIER_SLOT_PREFIX) ? "Earlier autosave"
           : slots_name_has(slot, QUICK_SLOT_PREFIX)   ? "Quick save"
                                                       : NULL;
}

void save_draw_card(const SaveInfo *save, const Ui *ui, Rect area)
{
    if (save->problem) {
        card_draw(&(Card){.heading = "It cannot be loaded", .text = save->problem}, ui, area);
        return;
    }
    Card card = {&save->thumbnail, .heading = save->level_title};
    char date[TIME_TEXT_MAX_BYTES];
    ui_format_date(date, save->saved_at);
    card_add_time(&card, "Played", save->time_us);
    card_add(&card, "Saved", date);
    card_draw(&card, ui, area);
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    (void)shell;
    if (row && row->data) {
        save_draw_card(row->data, ui, area);
    } else {
        menu_draw_help(ui, area, row);
    }
}

static void add_slots(Shell *shell, void (*choose)(Shell *, const Row *), bool automatic_too)
{
    size_t count = 0;
    const SaveInfo *saves = saves_list(&shell->menus.arena, &count);
    for (const SaveInfo *save = saves; count > 0; save++, count--) {
        const char *special = special_name(save->slot);
        if (automatic_too || !special) {
            menu_add(shell, (Row){special ? special : save->slot,
                                  save->problem ? "Damaged" : save->level_title,
                                  .is_problem = save->problem != NULL, .choose = choose,
                                  .remove = row_delete_file, .remove_label = "Delete", .data = save,
                                  .text = save->path});
        }
    }
}

static void load(Shell *shell, const Row *row)
{
    shell_load(shell, row->text);
}

static void build_load(Shell *shell, Page *page)
{
    (void)page;
    add_slots(shell, load, true);
    if (shell->menus.row_count == 0) {
        shell->menus.subtitle =
            "There are none yet. You can save at any moment, from the pause menu";
        rows_add_back(shell, "Back");
    }
}

const Screen screen_load = {"Saves", build_load, .draw_detail = draw_detail};

static void save_to(Shell *shell, size_t index, const char *path)
{
    (void)index;
    Error error;
    if (shell_check(shell, save_write(shell->play.run, path, &error), &error)) {
        menu_close_all(shell);
        shell_tell(shell, "Saved");
    }
}

static void save_or_ask(Shell *shell, const char *path)
{
    static const Question question = {"Replace this save?", "Replace it", save_to};
    if (file_exists(path)) {
        menu_push(shell, &screen_confirm, &question, 0, path);
    } else {
        save_to(shell, 0, path);
    }
}

static void save_as_named(Shell *shell, const Row *row)
{
    char path[PATH_MAX_BYTES];
    Error error;
    if (special_name(row->text)) {
        shell_tell(shell, "That name is kept for Warren's own saves");
    } else if (shell_check(shell, save_slot_path(path, row->text, &error), &error)) {
        save_or_ask(shell, path);
    }
}

/* While the page's index is 0 its text is the suggested name, which typing replaces. */
static void build_name(Shell *shell, Page *page)
{
    shell->menus.subtitle = "Type a name, or keep this one";
    menu_add(shell, (Row){"Save", .choose = save_as_named, .text = page->text});
    rows_add_back(shell, "Cancel");
}

static bool type_name(Shell *shell, Page *page, const Event *event)
{
    size_t length = page->index > 0 ? strlen(page->text) : 0;
    if (event->kind == EVENT_TEXT) {
        if (length + strlen(event->text) < SAVE_SLOT_MAX_BYTES) {
            text_copy(page->text + length, SAVE_SLOT_MAX_BYTES - length, event->text);
        }
    } else if (event->control == KEY_BACKSPACE) {
        while (length > 0 && (page->text[--length] & 0xC0) == 0x80) {
        }
        page->text[length] = '\0';
    } else {
        /* Space and letters are being typed, whatever else they are bound to. */
        return event->control < KEY_RIGHT && event->control != KEY_ENTER &&
               event->control != KEY_ESCAPE;
    }
    page->index = 1;
    shell->menus.is_stale = true;
    return true;
}

static int32_t draw_name(Shell *shell, const Ui *ui, Rect area)
{
    enum { HEIGHT = 32, PADDING = 10, CURSOR_HEIGHT = 16 };
    const Page *page = menu_page(shell);
    Rect field = {area.x, area.y, area.width * 3 / 4, HEIGHT};
    int32_t middle = field.y + HEIGHT / 2;
    ui_panel(ui, field, 6, INK_RAISED, OPAQUE);
    int32_t width = ui_text(ui, field.x + PADDING, middle, page->text,
                            (Lettering){page->index > 0 ? INK_TEXT : INK_SOFT, TEXT_BODY,
                                        .max_width = field.width - 2 * PADDING, .keep_end = true});
    ui_panel(ui,
             (Rect){field.x + PADDING + width + 2, middle - CURSOR_HEIGHT / 2, 2, CURSOR_HEIGHT}, 0,
             INK_ACCENT, OPAQUE);
    return HEIGHT + PADDING;
}

static const Screen screen_name = {
    "New save",        build_name,        .draw_above = draw_name, .intercept = type_name,
    .is_narrow = true, .takes_text = true};

static const char *unused_slot(Shell *shell)
{
    char slot[SAVE_SLOT_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    Error no_folder;
    unsigned number = 0;
    do {
        text_format(slot, sizeof slot, "Save %u", ++number);
    } while (save_slot_path(path, slot, &no_folder) && file_exists(path));
    return menu_text(shell, "%s", slot);
}

static void replace(Shell *shell, const Row *row)
{
    save_or_ask(shell, row->text);
}

static void build_save(Shell *shell, Page *page)
{
    (void)page;
    menu_add(shell,
             (Row){"New save" FONT_ELLIPSIS, .opens = &screen_name, .text = unused_slot(shell),
                   .help = "A save keeps this very tick, and the whole run before it."});
    add_slots(shell, replace, false);
}

const Screen screen_save = {"Save", build_save, .draw_detail = draw_detail};
