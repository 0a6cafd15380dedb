/* library.c: choosing what to play: the games first, then the folders of levels, or by a search. */
#include "shell/state.h"

#include "base/file_name.h"
#include "base/text.h"
#include "shell/screens/screens.h"

#include <string.h>

/* More loose levels than this get a page of their own. */
enum { LOOSE_LEVELS_SHOWN = 5, SEARCH_MAX_BYTES = 64 };

static void build_gaps(Shell *shell, Page *page)
{
    const Install *install = page->data;
    shell->menus.subtitle = path_name(install->path);
    for (size_t i = 0; i < install->catalogue.gap_count; i++) {
        const char *gap = install->catalogue.gaps[i];
        menu_add(shell, (Row){menu_text(shell, "%.*s", (int)strcspn(gap, ":"), gap), .help = gap});
    }
}

static const Screen screen_gaps = {"Missing files", .build = build_gaps};

static void add_gaps(Shell *shell, const Install *install)
{
    const Catalogue *catalogue = &install->catalogue;
    if (catalogue->gap_count > 0) {
        menu_add(shell, (Row){"Missing files" FONT_ELLIPSIS,
                              menu_text(shell, "%zu", catalogue->gap_count), catalogue->gaps[0],
                              .is_problem = true, .opens = &screen_gaps, .data = install});
    }
}

/* All that a folder holds; of a game, the levels. */
static void build_levels(Shell *shell, Page *page)
{
    const Install *install = page->data;
    const Catalogue *catalogue = &install->catalogue;
    Finishes finishes = finishes_read(&shell->menus.arena);
    shell->menus.subtitle = install->path ? install->game->title : "Built in";
    for (size_t i = 0; i < catalogue->entry_count; i++) {
        if (catalogue->is_level_pack || !catalogue->entries[i].is_episode) {
            menu_add(shell, entry_row(shell, install, i, finishes));
        }
    }
    if (catalogue->is_level_pack) {
        shell->menus.title = path_name(install->path);
        add_gaps(shell, install);
    }
}

static const Screen screen_levels = {"All levels", build_levels, .draw_detail = entry_draw_detail};

static void add_game(Shell *shell, const Install *install, Finishes finishes)
{
    const Catalogue *catalogue = &install->catalogue;
    if (install->path) {
        menu_add_heading(shell, install->game->title, catalogue->edition);
    } else {
        menu_add_heading(shell, "Built in", install->game->title);
    }
    size_t levels = 0;
    size_t loose = 0;
    for (size_t i = 0; i < catalogue->entry_count; i++) {
        if (catalogue->entries[i].is_episode) {
            menu_add(shell, entry_row(shell, install, i, finishes));
            continue;
        }
        levels++;
        if (!catalogue->entries[i].is_in_episode) {
            loose++;
        }
    }
    for (size_t i = 0; loose <= LOOSE_LEVELS_SHOWN && i < catalogue->entry_count; i++) {
        if (!catalogue->entries[i].is_episode && !catalogue->entries[i].is_in_episode) {
            menu_add(shell, entry_row(shell, install, i, finishes));
        }
    }
    if (loose > LOOSE_LEVELS_SHOWN || levels > loose) {
        menu_add(shell,
                 (Row){"All levels" FONT_ELLIPSIS, menu_text(shell, "%zu", levels),
                       "Start at any one of them.", .opens = &screen_levels, .data = install});
    }
    add_gaps(shell, install);
}

static void add_folder(Shell *shell, const Install *install)
{
    const Catalogue *catalogue = &install->catalogue;
    size_t playable = 0;
    for (size_t i = 0; i < catalogue->entry_count; i++) {
        if (!catalogue->entries[i].problem[0]) {
            playable++;
        }
    }
    const char *help = menu_text(shell, "Levels for %s.", install->game->title);
    const char *count = menu_text(shell, "%zu " FONT_PLAY, playable);
    if (playable < catalogue->entry_count) {
        help = menu_text(shell, "%s %zu of them cannot start, for want of a file.", help,
                         catalogue->entry_count - playable);
        count = menu_text(shell, "%zu of %zu " FONT_PLAY, playable, catalogue->entry_count);
    }
    menu_add(shell, (Row){path_name(install->path), count, help, .is_dimmed = playable == 0,
                          .opens = &screen_levels, .data = install});
}

typedef enum { GROUP_NONE, GROUP_OWNED, GROUP_BUILT_IN, GROUP_FOLDERS } Group;

static Group group_of(const Install *install)
{
    if (!install->game || install->catalogue.entry_count == 0) {
        return GROUP_NONE;
    }
    if (!install->path) {
        return GROUP_BUILT_IN;
    }
    return install->catalogue.is_level_pack ? GROUP_FOLDERS : GROUP_OWNED;
}

/* Returns how many there are. */
static size_t add_group(Shell *shell, Group group, Finishes finishes)
{
    size_t count = 0;
    for (size_t i = 0; i < shell->library.count; i++) {
        const Install *install = &shell->library.installs[i];
        if (group_of(install) != group) {
            continue;
        }
        if (group == GROUP_FOLDERS && count == 0) {
            menu_add_heading(shell, "Folders of levels", NULL);
        }
        if (group == GROUP_FOLDERS) {
            add_folder(shell, install);
        } else {
            add_game(shell, install, finishes);
        }
        count++;
    }
    return count;
}

static void build_library(Shell *shell, Page *page)
{
    library_load(&shell->library, &shell->search);
    if (!page->was_built) {
        library_read_saves(&shell->library);
        shell->preview.key = 0;
        page->selected = 1; /* The first game, below Search. */
    }
    Finishes finishes = finishes_read(&shell->menus.arena);
    menu_add(shell,
             (Row){"Search" FONT_ELLIPSIS, .opens = &screen_search,
                   .help = "Find an episode or a level by its title, its file or its folder."});
    if (add_group(shell, GROUP_OWNED, finishes) == 0) {
        shell->menus.subtitle = "The original games do not come with Warren: they are obtained "
                                "separately. If you have one, see Find games";
    }
    add_group(shell, GROUP_BUILT_IN, finishes);
    add_group(shell, GROUP_FOLDERS, finishes);
    menu_add_heading(shell, "More", NULL);
    menu_add(shell, (Row){"Find games", .opens = &screen_places,
                          .help = "Warren plays the games that you own from their own files. Show "
                                  "it their folder or zip, or drop that on this window."});
}

const Screen screen_library = {"Play", build_library, .draw_detail = entry_draw_detail};

void library_select_place(Shell *shell, const char *path)
{
    char whole[PATH_MAX_BYTES];
    path = disk_resolve(path, whole) ? whole : path;
    Page *page = menu_page(shell);
    for (size_t i = shell->menus.row_count; i-- > 0;) {
        const Install *install = shell->menus.rows[i].data;
        if (install && install->path && strncmp(install->path, path, strlen(path)) == 0) {
            page->selected = i;
        }
    }
}

/* Whether each of the words is somewhere in the text. Both have their case folded. */
static bool has_all_words(const char *text, const char *words)
{
    while (*words) {
        size_t length = strcspn(words, " ");
        char word[4 * SEARCH_MAX_BYTES]; /* Folding can lengthen it. */
        text_format(word, sizeof word, "%.*s", (int)length, words);
        if (!strstr(text, word)) {
            return false;
        }
        words += length + strspn(words + length, " ");
    }
    return true;
}

static void add_matches(Shell *shell, const Install *install, const char *words, Finishes finishes)
{
    const char *place = install->path ? path_name(install->path) : "Built in";
    bool has_heading = false;
    for (size_t i = 0; i < install->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &install->catalogue.entries[i];
        const char *text = file_name_key(menu_text(shell, "%s %s %s %s", install->game->title,
                                                   entry->title, entry->level, place),
                                         &shell->menus.arena);
        if (!text || !has_all_words(text, words)) {
            continue;
        }
        if (!has_heading) {
            menu_add_heading(shell, place, install->game->title);
            has_heading = true;
        }
        menu_add(shell, entry_row(shell, install, i, finishes));
    }
}

static void build_search(Shell *shell, Page *page)
{
    library_load(&shell->library, &shell->search);
    Finishes finishes = finishes_read(&shell->menus.arena);
    const char *words = file_name_key(page->text, &shell->menus.arena);
    for (Group group = GROUP_OWNED; words && group <= GROUP_FOLDERS; group++) {
        for (size_t i = 0; i < shell->library.count; i++) {
            if (group_of(&shell->library.installs[i]) == group) {
                add_matches(shell, &shell->library.installs[i], words, finishes);
            }
        }
    }
    shell->menus.subtitle = "Type part of a title, or of the name of a game, file or folder";
    if (shell->menus.row_count == 0) {
        shell->menus.subtitle = "Nothing has that in its name";
        rows_add_back(shell, "Back");
    }
}

static bool type_words(Shell *shell, Page *page, const Event *event)
{
    (void)shell;
    if (!text_field_handle(page, event, SEARCH_MAX_BYTES)) {
        return false;
    }
    page->selected = 0;
    return true;
}

static int32_t draw_words(Shell *shell, const Ui *ui, Rect area)
{
    return text_field_draw(ui, area, menu_page(shell)->text, THEME_TEXT);
}

const Screen screen_search = {"Search",
                              build_search,
                              entry_draw_detail,
                              .draw_above = draw_words,
                              .intercept = type_words,
                              .takes_text = true};
