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
    const Install *install = page->data;
    shell->menus.subtitle = menu_path(shell, install->path);
    for (size_t i = 0; i < install->catalogue.gap_count; i++) {
        const char *gap = install->catalogue.gaps[i];
        menu_add(shell, (Row){menu_text(shell, "%.*s", (int)strcspn(gap, ":"), gap), .help = gap});
    }
}

static const Screen screen_gaps = {"Missing files", .build = build_gaps};

static void add_entry(Shell *shell, const Install *install, size_t index, const char *note)
{
    const CatalogueEntry *entry = &install->catalogue.entries[index];
    menu_add(shell, (Row){entry->title[0] ? entry->title : entry->level, note,
                          .opens = &screen_start, .data = install, .index = index});
}

static void add_entries(Shell *shell, const Install *install)
{
    const CatalogueEntry *entries = install->catalogue.entries;
    size_t levels = 0;
    size_t loose = 0;
    for (size_t i = 0; i < install->catalogue.entry_count; i++) {
        levels += !entries[i].is_episode;
        loose += !entries[i].is_episode && !entries[i].is_in_episode;
        if (entries[i].is_episode) {
            add_entry(shell, install, i, "Episode");
        }
    }
    for (size_t i = 0; loose <= LOOSE_LEVELS_SHOWN && i < install->catalogue.entry_count; i++) {
        if (!entries[i].is_episode && !entries[i].is_in_episode) {
            add_entry(shell, install, i, NULL);
        }
    }
    if (loose > LOOSE_LEVELS_SHOWN || levels > loose) {
        menu_add(shell,
                 (Row){"All levels" FONT_ELLIPSIS, menu_text(shell, "%zu", levels),
                       "Start at any one of them.", .opens = &screen_levels, .data = install});
    }
}

static void add_install(Shell *shell, const Install *install)
{
    const Catalogue *catalogue = &install->catalogue;
    if (install->path) {
        menu_add_heading(shell, install->game->title, path_name(install->path));
    } else {
        menu_add_heading(shell, "Built in", install->game->title);
    }
    add_entries(shell, install);
    if (catalogue->gap_count > 0) {
        menu_add(shell, (Row){"Missing files" FONT_ELLIPSIS,
                              menu_text(shell, "%zu", catalogue->gap_count), catalogue->gaps[0],
                              .is_problem = true, .opens = &screen_gaps, .data = install});
    }
}

static void build_library(Shell *shell, Page *page)
{
    (void)page;
    library_load(&shell->library, &shell->search);
    for (size_t i = 0; i < shell->library.count; i++) {
        const Install *install = &shell->library.installs[i];
        if (install->game && install->catalogue.entry_count > 0) {
            add_install(shell, install);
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
        const Install *install = shell->menus.rows[i].data;
        if (install && install->path && strncmp(install->path, path, strlen(path)) == 0) {
            page->selected = i;
        }
    }
}

static bool find_best(Shell *shell, const Install *install, const CatalogueEntry *entry,
                      uint64_t level_key, Record *best)
{
    char options[RECORD_OPTIONS_MAX_BYTES];
    records_options_text(options, install->game,
                         &settings_of_game(&shell->settings, install->game)->play);
    RecordKey key = {install->game->id, level_key, install->game->rules_version, options,
                     .is_whole_run = entry->is_episode};
    return records_find(&shell->records, &key, &shell->warnings, best) && best->time_us > 0;
}

static void draw_entry(Shell *shell, const Install *install, size_t index, const Ui *ui, Rect area)
{
    const CatalogueEntry *entry = &install->catalogue.entries[index];
    const Preview *preview = preview_of(shell, install, entry);
    const char *problem = preview->problem.message[0] ? preview->problem.message : NULL;
    Card card = {problem ? NULL : &preview->picture, entry->title[0] ? entry->title : entry->level,
                 .text = problem};
    Record best;
    if (find_best(shell, install, entry, preview->level_key, &best)) {
        card_add_time(&card, "Best time", best.time_us);
    }
    if (install->path) {
        card_add(&card, "Edition", install->catalogue.edition);
        card_add(&card, entry->is_episode ? "Starts at" : "Level", entry->level);
        card_add(&card, "Place", install->path);
    }
    card_draw(&card, ui, area);
}

static void draw_library_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (row && row->opens == &screen_start) {
        draw_entry(shell, row->data, row->index, ui, area);
    } else {
        menu_draw_help(ui, area, row);
    }
}

const Screen screen_library = {"Play", build_library, .draw_detail = draw_library_detail};

static void build_levels(Shell *shell, Page *page)
{
    const Install *install = page->data;
    shell->menus.subtitle = install->path ? menu_path(shell, install->path) : "Built in";
    for (size_t i = 0; i < install->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &install->catalogue.entries[i];
        if (!entry->is_episode) {
            add_entry(shell, install, i, install->path ? entry->level : NULL);
        }
    }
}

static const Screen screen_levels = {"All levels", build_levels,
                                     .draw_detail = draw_library_detail};

static void start(Shell *shell, const Row *row)
{
    const Install *install = row->data;
    shell_start(shell, &(SourceRequest){.path = install->path,
                                        .game = install->game,
                                        .level = install->catalogue.entries[row->index].level});
}

static void build_start(Shell *shell, Page *page)
{
    const Install *install = page->data;
    const Game *game = install->game;
    presenter_choose_entry(shell, install, &install->catalogue.entries[page->index]);
    shell->menus.title = install->catalogue.entries[page->index].title;
    shell->menus.subtitle = install->path ? game->title : "Built in";
    menu_add(shell, (Row){"Start", .choose = start, .data = install, .index = page->index});
    rows_add_play_options(shell, game, install->catalogue.choice_names,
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
             (Row){"Host online" FONT_ELLIPSIS, .opens = &screen_host, .data = install,
                   .index = page->index,
                   .help = game->max_players > 1 ? "Let friends join from their own machines"
                                                 : "Let friends watch from their own machines"});
    title_add_rows(shell);
}

static void draw_start_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    const Page *page = menu_page(shell);
    const Install *install = page->data;
    const CatalogueEntry *entry = &install->catalogue.entries[page->index];
    const Preview *preview = preview_of(shell, install, entry);
    Card card = {.heading = entry->title[0] ? entry->title : entry->level};
    Record best;
    if (preview->problem.message[0]) {
        card.text = preview->problem.message;
    } else if (row && row->help) {
        card = (Card){.heading = row->label, .text = row->help};
    } else if (find_best(shell, install, entry, preview->level_key, &best)) {
        card_add_time(&card, "Best time", best.time_us);
    }
    card_draw(&card, ui, title_draw_art(shell, row, ui, area));
}

const Screen screen_start = {.build = build_start,
                             .draw_detail = draw_start_detail,
                             .advance = title_advance,
                             .look = &title_look};
