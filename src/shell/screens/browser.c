/* browser.c: walking through folders, to a game, a mod or a file that can be played. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/environment.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

/* A folder or zip is the answer; any other file is opened. */
static void take(Shell *shell, const Row *row)
{
    Error error;
    if (menu_page(shell)->index == BROWSE_GAMES) {
        shell_open_path(shell, row->text);
    } else if (shell_check(shell, user_list_set(MODS_FILE, row->text, true, &error), &error)) {
        shell_load_mods(shell);
        menu_pop(shell);
    }
}

/* On the way up, the folder just left is selected. */
static void enter(Shell *shell, const Row *row)
{
    Page *page = menu_page(shell);
    char left[PATH_MAX_BYTES];
    text_copy(left, sizeof left, page->text);
    text_copy(page->text, sizeof page->text, row->text);
    page->selected = page->first_shown = 0;
    shell->menus.is_stale = true;
    menu_page(shell);
    for (size_t i = 0; i < shell->menus.row_count; i++) {
        const char *path = shell->menus.rows[i].text;
        if (path && strcmp(path, left) == 0 && strlen(left) > strlen(page->text)) {
            page->selected = i;
        }
    }
}

static const char *file_kind(const Shell *shell, const char *name, Browsing browsing)
{
    if (text_ends_with_nocase(name, ".zip")) {
        return "Zip";
    }
    if (browsing == BROWSE_MODS) {
        return NULL;
    }
    for (const Game *const *game = shell->search.games; *game; game++) {
        if ((*game)->is_level(name)) {
            return "Level";
        }
    }
    if (text_ends_with_nocase(name, REPLAY_ENDING)) {
        return "Replay";
    }
    if (text_ends_with_nocase(name, SAVE_ENDING)) {
        return "Save";
    }
    return search_find_input_log_reader(&shell->search, name) ? "Demo" : NULL;
}

static void add_entries(Shell *shell, const Page *page, NameList names, bool folders)
{
    for (size_t i = 0; i < names.count; i++) {
        const char *kind = file_kind(shell, names.names[i], (Browsing)page->index);
        char path[PATH_MAX_BYTES];
        if ((folders || kind) && path_join(path, page->text, names.names[i]) &&
            file_is_folder(path) == folders) {
            menu_add(shell,
                     (Row){names.names[i], folders ? FONT_PLAY : kind,
                           .choose = folders ? enter : take, .text = menu_text(shell, "%s", path)});
        }
    }
}

typedef struct {
    Shell *shell;
    const char *folder;
} Browser;

static void add_other_drive(void *context, const char *root)
{
    const Browser *browser = context;
    Shell *shell = browser->shell;
    if (!path_names_clash(root, browser->folder)) {
        menu_add(shell, (Row){menu_text(shell, "Drive %c", root[0]), FONT_PLAY, .choose = enter,
                              .text = menu_text(shell, "%s", root)});
    }
}

static void build(Shell *shell, Page *page)
{
    if (!page->text[0]) {
        char home[PATH_MAX_BYTES];
        bool has_home = environment_user_place(USER_HOME, home) && path_root_length(home) > 0;
        text_copy(page->text, sizeof page->text, has_home ? home : "/");
    }
    bool for_games = page->index == BROWSE_GAMES;
    const char *folder = menu_text(shell, "%s", page->text);
    shell->menus.title = for_games ? "Where is the game?" : "Where is the mod?";
    shell->menus.subtitle = folder;
    menu_add(shell, (Row){"Use this folder", .choose = take, .text = folder,
                          .help = for_games ? "Every game in it, or in a folder or zip below it, "
                                              "joins the library."
                                            : "Its files are used in place of the game's own."});
    if (folder[path_root_length(folder)]) {
        char above[PATH_MAX_BYTES];
        path_folder(above, folder);
        menu_add(shell,
                 (Row){FONT_UP " Up", .choose = enter, .text = menu_text(shell, "%s", above)});
    } else {
        disk_list_roots(add_other_drive, &(Browser){shell, folder});
    }
    NameList names;
    Error error;
    if (!file_list(folder, &shell->menus.arena, &names, &error)) {
        menu_add(shell, (Row){"It cannot be read", .help = menu_text(shell, "%s", error.message),
                              .is_problem = true});
        return;
    }
    if (names.count > 0) {
        menu_add_heading(shell, "In it", NULL);
    }
    add_entries(shell, page, names, true);
    add_entries(shell, page, names, false);
}

const Screen screen_browser = {.build = build};
