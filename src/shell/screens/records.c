/* records.c: the best times and scores. */
#include "shell/state.h"

#include "base/text.h"
#include "shell/screens/screens.h"

#include <string.h>

static void watch(Shell *shell, const Row *row)
{
    shell_watch(shell, row->text);
}

static void erase(Shell *shell, size_t index, const char *title)
{
    (void)title;
    Error error;
    shell_check(shell, records_remove(&shell->records, index, &error), &error);
}

static void ask_to_erase(Shell *shell, const Row *row)
{
    static const Confirmation question = {"Delete this record?", "Delete it", erase};
    menu_push(shell, &screen_confirm, &question, row->index, row->label);
}

const char *record_label(Shell *shell, size_t index)
{
    Record record = records_at(&shell->records, index);
    uint64_t key = record.key.level_key;
    for (size_t i = 0; key != 0 && i < records_count(&shell->records, NULL); i++) {
        Record other = records_at(&shell->records, i);
        if (other.key.level_key != 0 && other.key.level_key != key &&
            strcmp(other.title, record.title) == 0) {
            return menu_text(shell, "%s #%04x", record.title, (unsigned)(uint16_t)key);
        }
    }
    return menu_text(shell, "%s", record.title);
}

static void add_record(Shell *shell, const Record *record, size_t index)
{
    char value[TIME_TEXT_MAX_BYTES];
    char path[PATH_MAX_BYTES] = "";
    if (record->time_us > 0) {
        ui_format_time(value, record->time_us);
    } else {
        text_format(value, sizeof value, "%d points", record->score);
    }
    bool has_replay = records_replay_path(record, path);
    menu_add(shell,
             (Row){record_label(shell, index),
                   menu_text(shell, "%s%s", record->key.is_assisted ? "assisted  " : "", value),
                   .choose = has_replay ? watch : NULL, .choose_label = "Watch",
                   .remove = ask_to_erase, .remove_label = "Delete", .data = &shell->records,
                   .index = index, .text = menu_text(shell, "%s", path)});
}

static void add_group(Shell *shell, const Game *game, bool whole_runs, bool older)
{
    const char *kind = menu_text(shell, "%s%s", whole_runs ? "whole runs" : "levels",
                                 older ? ", older records" : "");
    bool has_heading = false;
    for (size_t i = 0; i < records_count(&shell->records, &shell->warnings); i++) {
        Record record = records_at(&shell->records, i);
        if (strcmp(record.key.game_id, game->id) != 0 || record.key.is_whole_run != whole_runs ||
            (record.key.rules_version != game->rules_version) != older) {
            continue;
        }
        if (!has_heading) {
            menu_add_heading(shell, game->title, kind);
            has_heading = true;
        }
        add_record(shell, &record, i);
    }
}

static void build(Shell *shell, Page *page)
{
    (void)page;
    for (const Game *const *game = shell->search.games; *game; game++) {
        add_group(shell, *game, false, false);
        add_group(shell, *game, true, false);
    }
    for (const Game *const *game = shell->search.games; *game; game++) {
        add_group(shell, *game, false, true);
        add_group(shell, *game, true, true);
    }
    if (shell->menus.row_count == 0) {
        shell->menus.subtitle = shell->records.root
                                    ? "There are none yet. Finish a level to set a time"
                                    : "records.json cannot be read, and is left as it is";
        rows_add_back(shell, "Back");
    }
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (!row || !row->data) {
        return;
    }
    Record record = records_at(&shell->records, row->index);
    const Preview *preview = row->choose ? preview_of_replay(shell, row->text) : NULL;
    const Canvas *picture = preview && preview->picture.pixels ? &preview->picture : NULL;
    Card card = {picture, .heading = record.title};
    const Game *game = search_find_game(&shell->search, record.key.game_id);
    if (game && record.key.rules_version != game->rules_version) {
        card.text = "Set in another version of Warren. It is kept, and new runs do not replace it.";
    }
    if (record.time_us > 0) {
        card_add_time(&card, "Best time", record.time_us);
    }
    if (record.key.is_whole_run) {
        card_add_number(&card, "Best score", record.score);
    }
    card_add(&card, "Options", record.key.options[0] ? record.key.options : "usual");
    card_add(&card, "Assists", record.key.is_assisted ? "rewound, loaded or slowed" : "none");
    card_draw(&card, ui, area);
}

const Screen screen_records = {"Records", build, .draw_detail = draw_detail};
