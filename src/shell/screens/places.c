/* places.c: the folders that games and mods are kept in, and the ways of adding one. */
#include "shell/state.h"

#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"

static void search(Shell *shell, const Row *row)
{
    (void)row;
    size_t found = library_search_usual_places(&shell->search);
    shell_forget_library(shell);
    if (found > 0) {
        shell_notify(shell, "Found games in %zu new %s", found, found == 1 ? "place" : "places");
    } else {
        shell_notify(shell, "There is nothing new in the usual places");
    }
}

static void forget_place(Shell *shell, const Row *row)
{
    Error error;
    shell_check(shell, remembered_remove(row->text, &error), &error);
    shell_forget_library(shell);
}

static void forget_mod(Shell *shell, const Row *row)
{
    Error error;
    shell_check(shell, user_list_set(MODS_FILE, row->text, false, &error), &error);
    shell_load_mods(shell);
}

static const char *describe(Shell *shell, const Install *install)
{
    const Catalogue *catalogue = &install->catalogue;
    if (!install->game) {
        return install->problem;
    }
    const char *text =
        menu_text(shell, "%s\n%s", catalogue->edition, menu_path(shell, install->path));
    for (size_t i = 0; i < catalogue->gap_count; i++) {
        text = menu_text(shell, "%s\n\n%s", text, catalogue->gaps[i]);
    }
    return text;
}

static void add_places(Shell *shell)
{
    const Library *library = &shell->library;
    for (size_t i = 0; i < library->count && library->installs[i].path; i++) {
        const Install *install = &library->installs[i];
        if (i == 0) {
            menu_add_heading(shell, "Found", NULL);
        }
        menu_add(shell,
                 (Row){install->game ? install->game->title : "Gone", path_name(install->path),
                       describe(shell, install), .is_problem = !install->game,
                       .remove = forget_place, .remove_label = "Forget", .text = install->path});
    }
}

static void show_files(Shell *shell, const Row *row)
{
    (void)row;
    shell->wants_files = true;
}

void places_add_files_row(Shell *shell, const char *label)
{
    menu_add(shell, (Row){label, .choose = show_files,
                          .help = "Add or remove games, and export or import your saves. All of "
                                  "it stays in this browser."});
}

static void add_disk_rows(Shell *shell)
{
    menu_add(shell, (Row){"Browse" FONT_ELLIPSIS, .opens = &screen_browser, .index = BROWSE_GAMES,
                          .help = "Show Warren a game's folder or zip, or a folder with games "
                                  "somewhere below it. Nothing is copied or changed."});
    menu_add(shell, (Row){"Search the usual places", .choose = search,
                          .help = "Look where GOG, Steam, Wine and other engines keep games."});
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    library_load(&shell->library, &shell->search);
    shell->menus.subtitle = "You can also drop a folder, a zip or a level on this window";
    if (shell->options.in_browser) {
        places_add_files_row(shell, "Add a folder or zip" FONT_ELLIPSIS);
    } else {
        add_disk_rows(shell);
    }
    add_places(shell);
    menu_add_heading(shell, "Mods", NULL);
    for (size_t i = 0; i < shell->mods.count; i++) {
        const char *path = shell->mods.names[i];
        menu_add(shell, (Row){path_name(path), .help = menu_path(shell, path),
                              .is_problem = !file_exists(path), .remove = forget_mod,
                              .remove_label = "Forget", .text = path});
    }
    menu_add(shell, (Row){"Add a mod" FONT_ELLIPSIS, .opens = &screen_browser, .index = BROWSE_MODS,
                          .help = "A mod is a folder or zip. Its files are used in place of the "
                                  "game's files of the same names."});
}

const Screen screen_places = {"Find games", .build = build};
