/* replays.c: the stored replays, to watch or to race as a ghost. */
#include "shell/state.h"

#include "base/text.h"
#include "platform/clock.h"
#include "runtime/replay/auto_files.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *path;
    int64_t written_at;
} Replay;

static void use(Shell *shell, const Row *row)
{
    if (row->index == REPLAYS_WATCH) {
        shell_watch(shell, row->text);
    } else if (play_set_ghost(shell, row->text)) {
        menu_close_all(shell);
    }
}

static int compare_newest_first(const void *a, const void *b)
{
    const Replay *first = a;
    const Replay *second = b;
    if (first->written_at != second->written_at) {
        return first->written_at > second->written_at ? -1 : 1;
    }
    return strcmp(second->path, first->path);
}

/* All but the one being recorded. */
static Replay *list_replays(Shell *shell, size_t *count)
{
    char folder[PATH_MAX_BYTES];
    NameList names = {0};
    Error absent;
    *count = 0;
    if (!user_folder_path(folder, REPLAYS_FOLDER, &absent) ||
        !file_list(folder, &shell->menus.arena, &names, &absent)) {
        return NULL;
    }
    const char *in_use = shell->play.run ? run_record_path(shell->play.run) : NULL;
    Replay *replays = ARENA_NEW(&shell->menus.arena, Replay, names.count);
    if (!replays) {
        return NULL;
    }
    for (size_t i = 0; i < names.count; i++) {
        const char *path = menu_text(shell, "%s/%s", folder, names.names[i]);
        FileInfo info = file_info(path);
        if (text_ends_with_nocase(path, REPLAY_ENDING) && info.type != FILE_MISSING &&
            !(in_use && strcmp(in_use, path) == 0)) {
            replays[(*count)++] = (Replay){path, info.modified_ns / NS_PER_SECOND};
        }
    }
    qsort(replays, *count, sizeof *replays, compare_newest_first);
    return replays;
}

/* One that was renamed in any way is the user's. */
static bool is_automatic(Shell *shell, const char *name)
{
    const char *tail = auto_file_tail(name);
    for (const Game *const *game = shell->search.games; tail && *game; game++) {
        if (strcmp(tail, menu_text(shell, "%s" REPLAY_ENDING, (*game)->id)) == 0) {
            return true;
        }
    }
    return false;
}

static void add_replays(Shell *shell, size_t purpose, bool automatic)
{
    size_t count = 0;
    const Replay *replays = list_replays(shell, &count);
    bool has_heading = false;
    for (size_t i = 0; i < count; i++) {
        const char *name = path_name(replays[i].path);
        if (is_automatic(shell, name) != automatic) {
            continue;
        }
        if (!has_heading) {
            menu_add_heading(shell, automatic ? "Recent runs" : "Kept", NULL);
            has_heading = true;
        }
        char date[TIME_TEXT_MAX_BYTES];
        ui_format_date(date, replays[i].written_at);
        int length = (int)(strlen(name) - strlen(REPLAY_ENDING));
        menu_add(shell, (Row){automatic ? menu_text(shell, "%s", date)
                                        : menu_text(shell, "%.*s", length, name),
                              .choose = use, .remove = row_delete_file, .remove_label = "Delete",
                              .index = purpose, .text = replays[i].path});
    }
}

/* The best times of this game, as ghosts. */
static void add_records(Shell *shell)
{
    const char *game = session_game(play_session(&shell->play))->id;
    for (size_t i = 0; i < records_count(&shell->records, &shell->warnings); i++) {
        Record record = records_at(&shell->records, i);
        char path[PATH_MAX_BYTES];
        char time[TIME_TEXT_MAX_BYTES];
        if (strcmp(record.key.game_id, game) == 0 && records_replay_path(&record, path)) {
            ui_format_time(time, record.time_us);
            menu_add(
                shell,
                (Row){menu_text(shell, FONT_STAR " %s", record_label(shell, i)),
                      menu_text(shell, "%s%s", record.key.is_whole_run ? "whole run  " : "", time),
                      .choose = use, .index = REPLAYS_RACE, .text = menu_text(shell, "%s", path)});
        }
    }
}

static void build(Shell *shell, Page *page)
{
    bool races = page->index == REPLAYS_RACE;
    shell->menus.title = races ? "Race a ghost" : "Replays";
    shell->menus.subtitle =
        "Every run is recorded. Drop any other replay on this window to watch it";
    if (races) {
        shell->menus.subtitle = "It runs beside you in each level that you both visit";
        menu_add(shell, (Row){"No ghost", .choose = use, .index = REPLAYS_RACE});
        add_records(shell);
    }
    add_replays(shell, page->index, false);
    add_replays(shell, page->index, true);
    if (shell->menus.row_count == 0) {
        rows_add_back(shell, "Back");
    }
}

static void draw_detail(Shell *shell, const Row *row, const Ui *ui, Rect area)
{
    if (!row || !row->text) {
        return;
    }
    const Preview *preview = preview_of_replay(shell, row->text);
    if (preview->problem.message[0]) {
        card_draw(&(Card){.heading = "It cannot be played", .text = preview->problem.message}, ui,
                  area);
        return;
    }
    Card card = {&preview->picture, .heading = preview->title};
    card_add_time(&card, "Length", preview->length_us);
    card_add_marks(&card, preview->marks);
    card_add(&card, "File", path_name(row->text));
    card_draw(&card, ui, area);
}

const Screen screen_replays = {.build = build, .draw_detail = draw_detail};
