#include "shell/library/finishes.h"
#include "shell/state.h"

#include "base/text.h"
#include "shell/ui/pictures.h"

#include <string.h>
#include <xxhash.h>

enum { SCREEN_WIDTH = 1280, SCREEN_HEIGHT = 720 };

/* False if the preview is of this already. */
static bool begin(Preview *preview, const char *name)
{
    uint64_t key = XXH3_64bits(name, strlen(name));
    bool is_new = preview->key != key;
    preview->key = key;
    return is_new;
}

/* Looking at a thing is no reason to warn about it. */
static Search quiet_search(const Shell *shell)
{
    Search quiet = shell->search;
    quiet.warnings = NULL;
    return quiet;
}

bool preview_draw(Session *session, int32_t width, int32_t height, Canvas *picture, Error *error)
{
    if (session) {
        ViewShape shape =
            session_game(session)->view->shape(session_level(session)->assets, width, height);
        DrawRequest request = session_draw_request(session);
        request.hide_hud = true;
        if ((canvas_resize(picture, shape.width, shape.height) ||
             error_fail(error, "out of memory")) &&
            session_draw(session, &request, picture, error)) {
            return true;
        }
    }
    canvas_free(picture);
    return false;
}

/* Takes "FOLDER/" out of a message, wherever it stands. */
static void drop_folder(char *message, const char *folder)
{
    size_t length = strlen(folder);
    for (char *at = strstr(message, folder); length > 0 && at; at = strstr(at + 1, folder)) {
        if (at[length] == '/') {
            memmove(at, at + length + 1, strlen(at + length + 1) + 1);
        }
        if (!*at) {
            break;
        }
    }
}

/* `folder` is where the thing is, or NULL. */
static void finish(Shell *shell, Session *session, const char *folder)
{
    Preview *preview = &shell->preview;
    if (preview_draw(session, SCREEN_WIDTH, SCREEN_HEIGHT, &preview->picture, &preview->problem)) {
        preview->problem.message[0] = '\0';
    } else if (folder) {
        drop_folder(preview->problem.message, folder);
    }
    shell_reword(shell, preview->problem.message);
}

Session *preview_open(const SourceRequest *request, const Search *search, const Options *options,
                      Error *error)
{
    GameSource source;
    if (!source_open(&source, request, search, error)) {
        return NULL;
    }
    if (options) {
        source.setup.options = *options;
    }
    Session *session = session_open(&source, error);
    while (session && session_time_us(session) < US_PER_SECOND &&
           session->progress.outcome == WARREN_PLAYING) {
        session_step(session, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}});
    }
    return session;
}

static void find_save(Preview *preview, const Library *library, Session *session, uint8_t players)
{
    const SaveInfo *save =
        finishes_find_save(library->saves, library->save_count, session, players);
    if (save) {
        text_copy(preview->save_path, sizeof preview->save_path, save->path);
        text_copy(preview->save_title, sizeof preview->save_title, save->level_title);
    }
}

const Preview *preview_of(Shell *shell, const Install *install, const CatalogueEntry *entry)
{
    Preview *preview = &shell->preview;
    const Options *options = &settings_of_game(&shell->settings, install->game)->play;
    char chosen[RECORD_OPTIONS_MAX_BYTES];
    char name[PATH_MAX_BYTES];
    records_options_text(chosen, install->game, options);
    uint8_t players = shell_player_count(shell, install->game);
    text_format(name, sizeof name, "%s/%d/%s/%s/%s", install->game->id, players, chosen,
                entry->level, install->path ? install->path : "");
    if (begin(preview, name)) {
        Search search = quiet_search(shell);
        SourceRequest request = {
            .path = install->path, .game = install->game, .level = entry->level};
        Session *session = preview_open(&request, &search, options, &preview->problem);
        preview->level_key = 0;
        preview->save_path[0] = '\0';
        if (session) {
            preview->level_key = records_key_of_level(session, session->source.level);
            find_save(preview, &shell->library, session, players);
        }
        finish(shell, session, install->path);
        session_close(session);
    }
    return preview;
}

bool preview_is_contest(Shell *shell, const Install *install, const CatalogueEntry *entry,
                        uint8_t players)
{
    Search search = quiet_search(shell);
    SourceRequest request = {.path = install->path, .game = install->game, .level = entry->level};
    GameSource source;
    Error unloaded;
    if (players < 2 || !source_open(&source, &request, &search, &unloaded)) {
        return false;
    }
    source.setup.options = settings_of_game(&shell->settings, install->game)->play;
    source.setup.player_count = players;
    Session *session = session_open(&source, &unloaded);
    bool is_contest = session && session_level(session)->is_contest;
    session_close(session);
    return is_contest;
}

const Preview *preview_of_replay(Shell *shell, const char *path)
{
    Preview *preview = &shell->preview;
    if (!begin(preview, path)) {
        return preview;
    }
    Search search = quiet_search(shell);
    Run *run = run_open_replay(path, &search, &preview->problem);
    bool is_placed = run && run_seek(run, run_length(run) / 2, &preview->problem);
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    finish(shell, is_placed ? run_session(run) : NULL, folder);
    if (is_placed) {
        size_t count = 0;
        const Split *splits = run_splits(run, &count);
        text_copy(preview->title, sizeof preview->title, count > 0 ? splits[0].title : "");
        preview->length_us = count > 0 ? splits[count - 1].end_us : 0;
        preview->marks = run_marks(run);
    }
    run_close(run);
    return preview;
}
