/* files.c: what the studio keeps on disk: its replay, texts of its inputs, and the state slots. */
#include "shell/state.h"

#include "base/lines.h"
#include "base/text.h"
#include "runtime/replay/input_text.h"
#include "runtime/userdata/user_folder.h"

#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

#define SLOTS_FOLDER "slots"

/* Writes the inputs after `text`, which it frees. */
static bool write_text(const Movie *movie, Writer *text, const char *path, Error *error)
{
    movie_write_text(movie, text);
    bool written = text->failed ? error_fail(error, "%s: out of memory", path)
                                : file_write(path, writer_bytes(text), error);
    writer_free(text);
    return written;
}

/* A replay ends with the game, so a slip that loses it would cost all the inputs after that. */
static bool keep_inputs_past_game_over(Shell *shell, Error *error)
{
    Studio *studio = &shell->play.studio;
    const Movie *movie = &studio->movie;
    const TickList *finishes = &movie->finishes;
    uint32_t last = run_length(movie->run);
    if (last == movie_length(movie) ||
        (finishes->count > 0 && finishes->items[finishes->count - 1] == last)) {
        return true;
    }
    if ((!studio->rescue_path[0] &&
         !shell_new_path(shell, REPLAYS_FOLDER, INPUT_TEXT_ENDING, studio->rescue_path, error)) ||
        !write_text(movie, &(Writer){0}, studio->rescue_path, error)) {
        return false;
    }
    warn_user(&shell->warnings,
              "The game is lost before the inputs end. All of them are kept in %s",
              studio->rescue_path);
    return true;
}

static bool write_replay(Shell *shell, Error *error)
{
    Studio *studio = &shell->play.studio;
    if ((!studio->replay_path[0] && !shell_new_path(shell, REPLAYS_FOLDER, "-tas" REPLAY_ENDING,
                                                    studio->replay_path, error)) ||
        !movie_write_replay(&studio->movie, studio->replay_path, error) ||
        !keep_inputs_past_game_over(shell, error)) {
        return false;
    }
    studio->saved_version = studio->movie.version;
    return true;
}

static bool keep_numbered_copy(const char *path, Error *error)
{
    Arena arena = {0};
    Bytes file;
    char numbered[PATH_MAX_BYTES];
    bool kept = file_read(path, FILE_MAX_BYTES, &arena, &file, error) &&
                path_find_numbered(numbered, path, error) && file_write(numbered, file, error);
    arena_free(&arena);
    return kept;
}

bool studio_save_changes(Shell *shell, Error *error)
{
    Studio *studio = &shell->play.studio;
    if (studio->saved_version == studio->movie.version) {
        return true;
    }
    if (studio->was_saved_by_hand && file_exists(studio->replay_path) &&
        !keep_numbered_copy(studio->replay_path, error)) {
        return false;
    }
    studio->was_saved_by_hand = false;
    return write_replay(shell, error);
}

void studio_save(Shell *shell)
{
    Error error;
    if (shell_check(shell, write_replay(shell, &error), &error)) {
        shell->play.studio.was_saved_by_hand = true;
        shell_notify(shell, "Saved as %s", shell->play.studio.replay_path);
    }
}

void studio_watch_text(Studio *studio, const char *path)
{
    text_copy(studio->text_path, sizeof studio->text_path, path);
    studio->text_stamp = file_stamp(path);
}

void studio_export_text(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    char path[PATH_MAX_BYTES];
    Error error;
    bool written = shell_new_path(shell, REPLAYS_FOLDER, INPUT_TEXT_ENDING, path, &error) &&
                   write_text(&studio->movie, &(Writer){0}, path, &error);
    if (shell_check(shell, written, &error)) {
        studio_watch_text(studio, path);
        shell_notify(shell, "Edit and save %s", path);
    }
}

static bool load_text(Shell *shell, const char *path, Error *error)
{
    Studio *studio = &shell->play.studio;
    InputList inputs = {0};
    bool loaded =
        input_text_read_for(run_recording(shell->play.run), path, &shell->search, &inputs, error) &&
        movie_replace(&studio->movie, &inputs, error);
    ARRAY_FREE(&inputs);
    studio->has_recorded = false;
    return loaded;
}

void studio_reload_text_if_changed(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    uint64_t stamp = studio->text_path[0] ? file_stamp(studio->text_path) : 0;
    /* Some editors take the file away for a moment as they save. */
    if (stamp == 0 || stamp == studio->text_stamp) {
        return;
    }
    studio->text_stamp = stamp;
    Error error;
    if (shell_check(shell, load_text(shell, studio->text_path, &error), &error)) {
        run_mark(shell->play.run, MARK_SCRIPTED);
        shell_notify(shell, "Reloaded %s", path_name(studio->text_path));
    }
}

/* ---- Slots: texts of inputs, with the playhead and the marks in a first comment ---- */

/* All runs that start alike share their slots. */
static bool find_slot(const Shell *shell, int slot, char path[PATH_MAX_BYTES], Error *error)
{
    const Recording *recording = run_recording(shell->play.run);
    Recording start = {.game = recording->game,
                       .setup = setup_in_effect(&recording->setup, recording->game)};
    Writer settings = {0};
    input_text_write(&start, &settings);
    uint64_t key = XXH3_64bits_withSeed(settings.data, settings.size, shell->play.first_level_key);
    writer_free(&settings);
    char name[PATH_MAX_BYTES];
    text_format(name, sizeof name, SLOTS_FOLDER "/%s-%016" PRIx64 "-%d" INPUT_TEXT_ENDING,
                recording->game->id, key, slot);
    return user_folder_path(path, name, error);
}

static bool read_slot_head(const char *path, int32_t *tick, int32_t *marks, Error *error)
{
    enum { HEAD_WORDS = 4 };
    static const char prefix[] = "# slot:";
    Arena arena = {0};
    Bytes file;
    Lines lines;
    bool is_read = file_read(path, FILE_MAX_BYTES, &arena, &file, error);
    size_t skip = strlen(prefix);
    bool is_sound =
        is_read && strncmp((const char *)file.data, prefix, skip) == 0 &&
        lines_open(&lines, (Bytes){file.data + skip, file.size - skip}, &arena, error) &&
        lines_next(&lines) && lines.word_count == HEAD_WORDS &&
        text_parse_int(lines.words[1], 0, MOVIE_MAX_TICKS, tick) &&
        text_parse_int(lines.words[3], 0, INT32_MAX, marks);
    arena_free(&arena);
    return is_read && (is_sound || error_fail(error, "%s:1: this is not a slot", path));
}

void studio_find_slots(Shell *shell)
{
    for (int slot = 0; slot < STUDIO_SLOTS; slot++) {
        char path[PATH_MAX_BYTES];
        int32_t tick = 0;
        int32_t marks = 0;
        Error empty;
        bool is_used =
            find_slot(shell, slot, path, &empty) && read_slot_head(path, &tick, &marks, &empty);
        shell->play.studio.slot_ticks[slot] = is_used ? tick : -1;
    }
}

void studio_save_slot(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    uint32_t tick = movie_playhead(&studio->movie);
    char folder[PATH_MAX_BYTES];
    char path[PATH_MAX_BYTES];
    Error error;
    bool has_place = user_folder_path(folder, SLOTS_FOLDER, &error) &&
                     user_folder_make(folder, &error) &&
                     find_slot(shell, studio->slot, path, &error);
    if (!shell_check(shell, has_place, &error)) {
        return;
    }
    Writer text = {0};
    writer_printf(&text, "# slot: tick %u marks %u\n", tick, run_marks(shell->play.run));
    if (shell_check(shell, write_text(&studio->movie, &text, path, &error), &error)) {
        studio->slot_ticks[studio->slot] = tick;
        shell_notify(shell, "Saved slot %d, at tick %u", studio->slot, tick);
    }
}

void studio_load_slot(Shell *shell)
{
    Studio *studio = &shell->play.studio;
    char path[PATH_MAX_BYTES];
    int32_t tick = 0;
    int32_t marks = 0;
    Error error;
    if (!shell_check(shell, find_slot(shell, studio->slot, path, &error), &error)) {
        return;
    }
    if (!file_exists(path)) {
        shell_notify(shell, "Slot %d is empty", studio->slot);
        return;
    }
    bool loaded = read_slot_head(path, &tick, &marks, &error) && load_text(shell, path, &error);
    if (shell_check(shell, loaded, &error)) {
        run_mark(shell->play.run, ((uint32_t)marks & ~(uint32_t)MARKS_OF_MID_PLAY) | MARK_LOADED);
        studio_seek(shell, tick);
        shell_notify(shell, "Loaded slot %d, at tick %d", studio->slot, tick);
    }
}
