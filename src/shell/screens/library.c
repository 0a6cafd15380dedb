/* library.c: choosing an episode or a level, and then how to play it. */
#include "shell/state.h"

#include "shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

/* More loose levels than this get a page of their own. */
enum { LOOSE_LEVELS_SHOWN = 5 };

static const Screen screen_levels;

static void build_gaps(Shell *shell, Page *page)
{
    const Shelf *shelf = page->data;
    shell->menus.subtitle = menu_path(shell, shelf->path);
    for (size_t i = 0; i < shelf->catalogue.gap_count; i++) {
        const char *gap = shelf->catalogue.gaps[i];
        menu_add(shell, (Row){menu_text(shell, "%.*s", (int)strcspn(gap, ":"), gap), .help = gap});
    }
}

static const Screen screen_gaps = {"Missing files", .build = build_gaps};

static void add_entry(Shell *shell, const Shelf *shelf, size_t index, const char *note)
{
    const CatalogueEntry *entry = &shelf->catalogue.entries[index];
    menu_add(shell, (Row){entry->title[0] ? entry->title : entry->level, note,
                          .opens = &screen_start, .data = shelf, .index = index});
}

static void add_entries(Shell *shell, const Shelf *shelf)
{
    const CatalogueEntry *entries = shelf->catalogue.entries;
    size_t levels = 0;
    size_t loose = 0;
    for (size_t i = 0; i < shelf->catalogue.entry_count; i++) {
        levels += !entries[i].is_episode;
        loose += !entries[i].is_episode && !entries[i].is_in_episode;
        if (entries[i].is_episode) {
            add_entry(shell, shelf, i, "Episode");
        }
    }
    for (size_t i = 0; loose <= LOOSE_LEVELS_SHOWN && i < shelf->catalogue.entry_count; i++) {
        if (!entries[i].is_episode && !entries[i].is_in_episode) {
            add_entry(shell, shelf, i, NULL);
        }
    }
    if (loose > LOOSE_LEVELS_SHOWN || levels > loose) {
        menu_add(shell, (Row){"All levels" FONT_ELLIPSIS, menu_text(shell, "%zu", levels),
                              "Start at any one of them.", .opens = &screen_levels, .data = shelf});
    }
}

static void add_shelf(Shell *shell, const Shelf *shelf)
{
    const Catalogue *catalogue = &shelf->catalogue;
    if (shelf->path) {
        menu_add_heading(shell, shelf->game->title, path_name(shelf->path));
    } else {
        menu_add_heading(shell, "Built in", shelf->game->title);
    }
    add_entries(shell, shelf);
    if (catalogue->gap_count > 0) {
        menu_add(shell, (Row){"Missing files" FONT_ELLIPSIS,
                              menu_text(shell, "%zu", catalogue->gap_count), catalogue->gaps[0],
                              .is_problem = true, .opens = &screen_gaps, .data = shelf});
    }
}

static void build_library(Shell *shell, Page *page)
{
    (void)page;
    library_load(&shell->library, &shell->search);
    for (size_t i = 0; i < shell->library.count; i++) {
        const Shelf *shelf = &shell->library.shelves[i];
        if (shelf->game && shelf->catalogue.entry_count > 0) {
            add_shelf(shell, shelf);
        }
    }
    menu_add_heading(shell, "More", NULL);
    menu_add(shell, (Row){"Find games", .opens = &screen_places,
                          .help = "Warren plays the games that you own from their own files. Show "
                                  "it their folder or zip, or drop that on this window."});
}

void library_select_place(Shell *shell, const char *path)
{
    char whole[PATH_MAX_BYTES];
    path = disk_resolve(path, whole) ? whole : path;
    Page *page = menu_page(shell);
    for (size_t i = shell->menus.row_count; i-- > 0;) {
        const Shelf *shelf = shell->menus.rows[i].data;
        if (shelf && shelf->path && strncmp(shelf->path, path, strlen(path)) == 0) {
            page->selected = i;
        }
    }
}

static bool find_best(Shell *shell, const Shelf *shelf, const CatalogueEntry *entry,
                      uint64_t level_key, Record *best)
{
    char options[RECORD_OPTIONS_MAX_BYTES];
    records_options_text(options, shelf->game,
                         &settings_of_game(&shell->settings, shelf->game)->play);
    RecordKey key = {shelf->game->id, level_key, shelf->game->rules_version, options,
                     .is_whole_run = entry->is_episode};
    return records_find(&shell->records, &key, &shell->warnings, best) && best->time_us > 0;
}

static void draw_entry(Shell *shell, const Shelf *shelf, size_t index, const char *help,
                       const Ui *ui, Rect area)
{
    const CatalogueEntry *entry = &shelf->catalogue.entries[index];
    const Preview *preview = preview_of(shell, shelf, entry);
    const char *problem = preview->problem.message[0] ? preview->problem.message : NULL;
    Card card = {problem ? NULL : &preview->picture, entry->title[0] ? entry->title : entry->level,
                 .text = problem ? problem : help};
    Record best;
    if (find_best(shell, shelf, entry, preview->level_key, &best)) {
        card_add_time(&card, "Best time", best.time_us);
    }
    if (shelf->path) {
        card_add(&card, "Edition", shelf->catalogue.edition);
        card_add(&card, entry->is_episode ? "Starts at" : "Level", entry->level);
        card_add(&card, "Place", shelf->path);
    }
    card_draw(&card, ui, area);
}

static void draw_library_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (row && row->opens == &screen_start) {
        draw_entry(shell, row->data, row->index, NULL, ui, area);
    } else {
        menu_draw_help(ui, area, row);
    }
}

const Screen screen_library = {"Play", build_library, .draw_detail = draw_library_detail};

static void build_levels(Shell *shell, Page *page)
{
    const Shelf *shelf = page->data;
    shell->menus.subtitle = shelf->path ? menu_path(shell, shelf->path) : "Built in";
    for (size_t i = 0; i < shelf->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &shelf->catalogue.entries[i];
        if (!entry->is_episode) {
            add_entry(shell, shelf, i, shelf->path ? entry->level : NULL);
        }
    }
}

static const Screen screen_levels = {"All levels", build_levels,
                                     .draw_detail = draw_library_detail};

static void start(Shell *shell, const Row *row)
{
    const Shelf *shelf = row->data;
    shell_start(shell, &(SourceRequest){.path = shelf->path,
                                        .game = shelf->game,
                                        .level = shelf->catalogue.entries[row->index].level});
}

static void build_start(Shell *shell, Page *page)
{
    const Shelf *shelf = page->data;
    const Game *game = shelf->game;
    shell->menus.title = shelf->catalogue.entries[page->index].title;
    shell->menus.subtitle = shelf->path ? game->title : "Built in";
    menu_add(shell, (Row){"Start", .choose = start, .data = shelf, .index = page->index});
    rows_add_play_options(shell, game, shelf->catalogue.choice_names,
                          shell_player_count(shell, game) > 1);
    if (game->max_players > 1) {
        menu_add(shell, (Row){"Players", menu_text(shell, "%d", shell_player_count(shell, game)),
                              "Share the screen with friends, each on a pad or the keyboard",
                              .opens = &screen_players, .data = game});
    }
    if (shell->options.in_browser) {
        return;
    }
    menu_add(shell,
             (Row){"Host online" FONT_ELLIPSIS, .opens = &screen_host, .data = shelf,
                   .index = page->index,
                   .help = game->max_players > 1 ? "Let friends join from their own machines"
                                                 : "Let friends watch from their own machines"});
}

static void draw_start_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    const Page *page = menu_page(shell);
    draw_entry(shell, page->data, page->index, row ? row->help : NULL, ui, area);
}

const Screen screen_start = {.build = build_start, .draw_detail = draw_start_detail};
