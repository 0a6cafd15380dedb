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
    const char *title; /* Of its first level; NULL if it cannot be read. */
    uint64_t length_us;
    size_t more_levels;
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

static bool visits(const Recording *recording, const Session *session)
{
    size_t count = 0;
    const Split *splits = recording_splits(recording, &count);
    const LoadedLevel *here = session->current.loaded;
    for (size_t i = 0; recording->game == session_game(session) && i < count; i++) {
        /* The first release knew a level only by its name. */
        if (text_equal_nocase(splits[i].level, here->level.name) &&
            (splits[i].identity == 0 || splits[i].identity == here->identity)) {
            return true;
        }
    }
    return false;
}

static size_t count_other_levels(const Split *splits, size_t count)
{
    size_t others = 0;
    for (size_t i = 1; i < count; i++) {
        size_t first = 0;
        while (strcmp(splits[first].level, splits[i].level) != 0) {
            first++;
        }
        if (first == i) {
            others++;
        }
    }
    return others;
}

/* Fills in what the file says. False if it is no use for this purpose: a ghost must have been in
 * the open level. */
static bool describe(Shell *shell, Replay *replay, size_t purpose)
{
    Recording recording = {0};
    Error unread;
    size_t count = 0;
    const Split *splits = NULL;
    if (recording_load(&recording, replay->path, FILE_KIND_REPLAY, &shell->search, &unread)) {
        splits = recording_splits(&recording, &count);
    }
    if (count > 0) {
        replay->title =
            menu_text(shell, "%s", splits[0].title[0] ? splits[0].title : splits[0].level);
        replay->length_us = splits[count - 1].end_us;
        replay->more_levels = count_other_levels(splits, count);
    }
    bool suits =
        purpose == REPLAYS_WATCH || (count > 0 && visits(&recording, play_session(&shell->play)));
    recording_free(&recording);
    return suits;
}

/* All that suit the purpose, but the one being recorded. */
static Replay *list_replays(Shell *shell, size_t purpose, size_t *count)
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
            replays[*count] = (Replay){path, .written_at = info.modified_ns / NS_PER_SECOND};
            if (describe(shell, &replays[*count], purpose)) {
                ++*count;
            }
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

/* As "Keep the replay" names them: a game's id and then the date, in digits. */
static bool is_only_dated(const char *name)
{
    const char *date = strchr(name, '-');
    return date && strspn(date, "-0123456789") >= strlen("-YYYYMMDD-HHMMSS") &&
           strcmp(date + strspn(date, "-0123456789"), REPLAY_ENDING) == 0;
}

/* A name that a person gave it comes before what it holds. */
static Row replay_row(Shell *shell, const Replay *replay, bool automatic)
{
    const char *name = path_name(replay->path);
    Row row = {menu_text(shell, "%.*s", (int)(strlen(name) - strlen(REPLAY_ENDING)), name),
               .choose = use, .remove = row_delete_file, .remove_label = "Delete",
               .text = replay->path};
    if (!replay->title) {
        row.value = "Damaged";
        row.is_problem = true;
        return row;
    }
    if (automatic || is_only_dated(name)) {
        row.label = replay->title;
        if (replay->more_levels > 0) {
            row.label = menu_text(shell, "%s +%zu", replay->title, replay->more_levels);
        }
    }
    char length[TIME_TEXT_MAX_BYTES];
    char day[TIME_TEXT_MAX_BYTES];
    ui_format_time(length, replay->length_us);
    clock_format_date(day, sizeof day, "%d %b", replay->written_at);
    row.value = menu_text(shell, "%s   %s", length, day);
    return row;
}

static void add_replays(Shell *shell, size_t purpose)
{
    static const char *const headings[] = {"Kept", "Recent runs"};
    size_t count = 0;
    const Replay *replays = list_replays(shell, purpose, &count);
    for (size_t group = 0; group < COUNT_OF(headings); group++) {
        bool automatic = group > 0;
        bool has_heading = false;
        for (size_t i = 0; i < count; i++) {
            if (is_automatic(shell, path_name(replays[i].path)) != automatic) {
                continue;
            }
            if (!has_heading) {
                menu_add_heading(shell, headings[group], NULL);
                has_heading = true;
            }
            Row row = replay_row(shell, &replays[i], automatic);
            row.index = purpose;
            menu_add(shell, row);
        }
    }
}

/* The best times that went through this level, as ghosts. */
static void add_records(Shell *shell)
{
    const char *game = session_game(play_session(&shell->play))->id;
    for (size_t i = 0; i < records_count(&shell->records, &shell->warnings); i++) {
        Record record = records_at(&shell->records, i);
        char path[PATH_MAX_BYTES];
        char time[TIME_TEXT_MAX_BYTES];
        if (strcmp(record.key.game_id, game) == 0 && records_replay_path(&record, path) &&
            describe(shell, &(Replay){.path = path}, REPLAYS_RACE)) {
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
    add_replays(shell, page->index);
    if (races && shell->menus.row_count == 1) {
        shell->menus.subtitle = "No other run has been through this level yet";
    }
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
    char date[TIME_TEXT_MAX_BYTES];
    ui_format_date(date, file_info(row->text).modified_ns / NS_PER_SECOND);
    card_add(&card, "Played", date);
    card_add(&card, "File", path_name(row->text));
    card_draw(&card, ui, area);
}

const Screen screen_replays = {.build = build, .draw_detail = draw_detail};
