/* saves.c: loading, saving, and naming a new slot. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <string.h>

static const char *game_title(const Shell *shell, const char *game_id)
{
    const Game *game = search_find_game(&shell->search, game_id);
    return game ? game->title : game_id;
}

void save_draw_card(Shell *shell, const SaveInfo *save, const Ui *ui, Rect area)
{
    if (save->problem) {
        /* The message starts with the file's path, of which its name is enough here. */
        const char *from_name = strstr(save->problem, path_name(save->path));
        card_draw(&(Card){.heading = "It cannot be loaded",
                          .text = from_name ? from_name : save->problem},
                  ui, area);
        return;
    }
    Card card = {&save->thumbnail, .heading = save->level_title};
    char date[TIME_TEXT_MAX_BYTES];
    ui_format_date(date, save->saved_at);
    card_add(&card, "Game", game_title(shell, save->game_id));
    card_add_number(&card, "Players", save->start.player_count);
    card_add_time(&card, "Played", save->time_us);
    card_add(&card, "Saved", date);
    card_draw(&card, ui, area);
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (row && row->data && !row->opens) {
        save_draw_card(shell, row->data, ui, area);
    } else {
        menu_draw_help(ui, area, row);
    }
}

static void add_slot(Shell *shell, const SaveInfo *save, void (*choose)(Shell *, const Row *))
{
    Row row = {save->slot,
               save->level_title,
               .choose = choose,
               .remove = row_delete_file,
               .remove_label = "Delete",
               .data = save,
               .text = save->path};
    if (save->problem) {
        row.value = "Damaged";
        row.is_problem = true;
    } else if (save->kind == SAVE_QUICK) {
        row.label = "Quick save";
    } else if (save->kind == SAVE_AUTOMATIC) {
        char time[TIME_TEXT_MAX_BYTES];
        ui_format_time(time, save->time_us);
        row.label = save->level_title;
        row.value = menu_text(shell, "%s", time);
    }
    if (save->start.player_count > 1) {
        row.value = menu_text(shell, "%d players, %s", save->start.player_count, row.value);
    }
    menu_add(shell, row);
}

static void load(Shell *shell, const Row *row)
{
    shell_load(shell, row->text);
}

/* One game's autosaves or its other saves, under a heading. Damaged saves have "" for a game. */
static void add_group(Shell *shell, const SaveInfo *saves, size_t count, const char *game_id,
                      bool is_automatic)
{
    bool has_heading = false;
    for (const SaveInfo *save = saves; save < saves + count; save++) {
        if (strcmp(save->game_id, game_id) != 0 || (save->kind == SAVE_AUTOMATIC) != is_automatic) {
            continue;
        }
        if (!has_heading) {
            menu_add_heading(shell, game_id[0] ? game_title(shell, game_id) : "Unreadable",
                             is_automatic ? "autosaves" : NULL);
            has_heading = true;
        }
        add_slot(shell, save, load);
    }
}

/* The game that was saved last comes first. */
static void build_load(Shell *shell, Page *page)
{
    size_t count = 0;
    const SaveInfo *saves = saves_list(&shell->menus.arena, &count);
    for (size_t i = 0; i < count; i++) {
        const char *game_id = saves[i].game_id;
        size_t newest = 0;
        while (strcmp(saves[newest].game_id, game_id) != 0) {
            newest++;
        }
        bool is_wanted = !page->text[0] || saves[i].problem || strcmp(page->text, game_id) == 0;
        if (newest == i && is_wanted) {
            add_group(shell, saves, count, game_id, false);
            add_group(shell, saves, count, game_id, true);
        }
    }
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
        shell_notify(shell, "Saved");
    }
}

static void save_or_ask(Shell *shell, const char *path)
{
    static const Confirmation question = {"Replace this save?", "Replace it", save_to};
    if (file_exists(path)) {
        menu_push(shell, &screen_confirm, &question, 0, path);
    } else {
        save_to(shell, 0, path);
    }
}

static void save_as_named(Shell *shell, const char *name)
{
    char path[PATH_MAX_BYTES];
    Error error;
    if (save_slot_is_reserved(name)) {
        shell_notify(shell, "That name is kept for Warren's own saves");
    } else if (shell_check(shell, save_slot_path(path, name, &error), &error)) {
        save_or_ask(shell, path);
    }
}

static const Prompt name_prompt = {"New save", "Type a name, or keep this one", "Save",
                                   .max_bytes = SAVE_SLOT_MAX_BYTES, .accept = save_as_named};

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
    menu_add(shell, (Row){"New save" FONT_ELLIPSIS, .opens = &screen_prompt, .data = &name_prompt,
                          .text = unused_slot(shell),
                          .help = "A save keeps this very tick, and the whole run before it."});
    size_t count = 0;
    const SaveInfo *saves = saves_list(&shell->menus.arena, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_of_this_game =
            strcmp(saves[i].game_id, session_game(play_session(&shell->play))->id) == 0;
        if (is_of_this_game && !save_slot_is_reserved(saves[i].slot)) {
            add_slot(shell, &saves[i], replace);
        }
    }
}

const Screen screen_save = {"Save", build_save, .draw_detail = draw_detail};
