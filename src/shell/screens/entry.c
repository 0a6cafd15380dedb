/* entry.c: one episode or level: its row, its card, and the screen that starts it. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <ctype.h>
#include <string.h>

static const char *title_of(const CatalogueEntry *entry)
{
    return entry->title[0] ? entry->title : entry->level;
}

/* How far a person has come with an entry. */
typedef struct {
    bool is_finished;
    char heroes[UI_TEXT_MAX_BYTES]; /* Who finished it: "Jazz, Spaz". */
    int32_t levels_finished;
} Standing;

static void add_hero(Standing *standing, const ChoiceName *names, const char *choice)
{
    const ChoiceName *name = choice_name_find(names, choice);
    char hero[OPTION_TEXT_MAX_BYTES];
    text_copy(hero, sizeof hero, name ? name->label : choice);
    text_make_printable(hero);
    hero[0] = (char)toupper((unsigned char)hero[0]);
    size_t used = strlen(standing->heroes);
    if (!strstr(standing->heroes, hero)) {
        text_format(standing->heroes + used, sizeof standing->heroes - used, "%s%s",
                    used ? ", " : "", hero);
    }
    standing->is_finished = true;
}

/* For a level, whatever run it was part of. */
static bool is_about(const Finish *finish, const Game *game, const CatalogueEntry *entry)
{
    const char *level = entry->is_episode ? finish->episode_level : finish->level;
    const char *title = entry->is_episode ? finish->episode_title : finish->level_title;
    /* A catalogue gives an untitled level its file's name. */
    bool is_untitled = strcmp(title_of(entry), entry->level) == 0;
    return strcmp(finish->game_id, game->id) == 0 && text_equal_nocase(level, entry->level) &&
           (is_untitled || strcmp(title, entry->title) == 0);
}

static Standing standing_of(const Install *install, const CatalogueEntry *entry, Finishes finishes)
{
    Standing standing = {0};
    for (const Finish *finish = finishes.all; finish < finishes.all + finishes.count; finish++) {
        if (!is_about(finish, install->game, entry)) {
            continue;
        }
        if (!entry->is_episode || !finish->level[0]) {
            add_hero(&standing, install->catalogue.choice_names, finish->character);
            continue;
        }
        const Finish *first = finishes.all;
        while (!is_about(first, install->game, entry) || strcmp(first->level, finish->level) != 0) {
            first++;
        }
        if (first == finish) {
            standing.levels_finished++;
        }
    }
    return standing;
}

Row entry_row(Shell *shell, const Install *install, size_t index, Finishes finishes)
{
    const CatalogueEntry *entry = &install->catalogue.entries[index];
    Standing standing = standing_of(install, entry, finishes);
    Row row = {title_of(entry), .opens = &screen_start, .data = install, .index = index};
    if (entry->problem[0]) {
        row.value = entry->problem;
        row.is_dimmed = true;
    } else if (standing.is_finished) {
        row.value =
            menu_text(shell, FONT_CHECK " %s", standing.heroes[0] ? standing.heroes : "Finished");
    } else if (standing.levels_finished > 0) {
        row.value = menu_text(shell, "%d %s done", standing.levels_finished,
                              standing.levels_finished == 1 ? "level" : "levels");
    } else if (entry->is_episode) {
        row.value = "Episode";
    }
    return row;
}

/* Times that were set under other rules, or before levels were known by content, stand apart. */
static void add_best_times(Shell *shell, Card *card, const Game *game, const CatalogueEntry *entry,
                           uint64_t level_key)
{
    char options[RECORD_OPTIONS_MAX_BYTES];
    records_options_text(options, game, &settings_of_game(&shell->settings, game)->play);
    RecordKey key = {game->id, level_key, game->rules_version, options,
                     .is_whole_run = entry->is_episode};
    Record best;
    if (records_find(&shell->records, &key, &shell->warnings, &best) && best.time_us > 0) {
        card_add_time(card, "Best time", best.time_us);
    }
    uint64_t older_us = records_older_time(&shell->records, &key, entry->level);
    if (older_us > 0) {
        card_add_time(card, "Best time (older rules)", older_us);
    }
}

/* Why it cannot start, or NULL if it can. */
static const char *describe_problem(Shell *shell, const CatalogueEntry *entry,
                                    const Preview *preview)
{
    if (!preview->problem.message[0]) {
        return NULL;
    }
    if (!entry->problem[0]) {
        return preview->problem.message;
    }
    return menu_text(shell, "It cannot start. %s.", entry->problem);
}

void entry_draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (!row || row->opens != &screen_start) {
        menu_draw_help(ui, area, row);
        return;
    }
    const Install *install = row->data;
    const CatalogueEntry *entry = &install->catalogue.entries[row->index];
    const Preview *preview = preview_of(shell, install, entry);
    Card card = {.heading = title_of(entry), .text = describe_problem(shell, entry, preview)};
    if (!card.text) {
        card.picture = &preview->picture;
        if (preview->save_path[0]) {
            card_add(&card, "Continue at", preview->save_title);
        }
        add_best_times(shell, &card, install->game, entry, preview->level_key);
    }
    if (install->path) {
        card_add(&card, entry->is_episode ? "Starts at" : "Level", entry->level);
        card_add(&card, "Place", path_name(install->path));
    }
    card_draw(&card, ui, area);
}

static void start(Shell *shell, const Row *row)
{
    const Install *install = row->data;
    shell_start(shell, &(SourceRequest){.path = install->path,
                                        .game = install->game,
                                        .level = install->catalogue.entries[row->index].level});
}

static void add_choices(Shell *shell, const Install *install, size_t index)
{
    const Game *game = install->game;
    uint8_t players = shell_player_count(shell, game);
    /* Above the options, whose number it changes. */
    if (game->max_players > 1) {
        menu_add(shell, (Row){"Players", menu_text(shell, "%d", players),
                              "Share the screen with friends, on pads or on one keyboard",
                              .opens = &screen_players, .data = install});
    }
    rows_add_play_options(shell, install, index, players);
    rows_add_mutators(shell, install, index);
    if (!shell->options.in_browser) {
        menu_add(shell, (Row){"Host online" FONT_ELLIPSIS, .opens = &screen_host, .data = install,
                              .index = index,
                              .help = game->max_players > 1
                                          ? "Let friends join from their own machines"
                                          : "Let friends watch from their own machines"});
    }
}

static void build(Shell *shell, Page *page)
{
    const Install *install = page->data;
    const Game *game = install->game;
    const CatalogueEntry *entry = &install->catalogue.entries[page->index];
    const Preview *preview = preview_of(shell, install, entry);
    presenter_choose_entry(shell, install, entry);
    shell->menus.title = title_of(entry);
    shell->menus.subtitle = install->path ? game->title : "Built in";
    if (entry->problem[0] && preview->problem.message[0]) {
        rows_add_back(shell, "Back");
        return;
    }
    Row begin = {"Start", .choose = start, .data = install, .index = page->index};
    if (preview->save_path[0]) {
        menu_add(shell,
                 (Row){"Continue", menu_text(shell, "%s", preview->save_title),
                       .choose = row_continue, .text = menu_text(shell, "%s", preview->save_path)});
        begin.label = "Start afresh";
        begin.help = "The run that you left stays under Saves.";
    }
    menu_add(shell, begin);
    add_choices(shell, install, page->index);
    title_add_rows(shell);
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    const Page *page = menu_page(shell);
    const Install *install = page->data;
    const CatalogueEntry *entry = &install->catalogue.entries[page->index];
    const Preview *preview = preview_of(shell, install, entry);
    Card card = {.heading = title_of(entry), .text = describe_problem(shell, entry, preview)};
    if (!card.text && row && row->help) {
        card = (Card){.heading = row->label, .text = row->help};
    } else if (!card.text) {
        add_best_times(shell, &card, install->game, entry, preview->level_key);
    }
    card_draw(&card, ui, title_draw_art(shell, row, ui, area));
}

const Screen screen_start = {
    .build = build, .draw_detail = draw_detail, .advance = title_advance, .look = &title_look};
