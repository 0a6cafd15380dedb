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

/* With no session, the problem is set already. */
static void finish(Preview *preview, Session *session)
{
    if (session) {
        ViewShape shape = session_game(session)->view->shape(session_level(session)->assets,
                                                             SCREEN_WIDTH, SCREEN_HEIGHT);
        DrawRequest request = session_draw_request(session);
        request.hide_hud = true;
        if ((picture_resize(&preview->picture, shape.width, shape.height) ||
             error_fail(&preview->problem, "out of memory")) &&
            session_draw(session, &request, &preview->picture, &preview->problem)) {
            preview->problem.message[0] = '\0';
            return;
        }
    }
    canvas_free(&preview->picture);
}

/* Long enough for the player to land, and a fade to finish. */
static uint32_t opening_ticks(const Session *session)
{
    return session_level(session)->tick_denominator / session_level(session)->tick_numerator;
}

const Preview *preview_of(Shell *shell, const Shelf *shelf, const CatalogueEntry *entry)
{
    Preview *preview = &shell->preview;
    char name[PATH_MAX_BYTES];
    text_format(name, sizeof name, "%s/%s/%s", shelf->game->id, entry->level,
                shelf->path ? shelf->path : "");
    if (!begin(preview, name)) {
        return preview;
    }
    Search search = quiet_search(shell);
    SourceRequest request = {.path = shelf->path, .game = shelf->game, .level = entry->level};
    Source source;
    Session *session = source_open(&source, &request, &search, &preview->problem)
                           ? session_open(&source, &preview->problem)
                           : NULL;
    for (uint32_t left = session ? opening_ticks(session) : 0; left > 0; left--) {
        session_step(session, (const WarrenInput[WARREN_MAX_PLAYERS]){{0}});
    }
    finish(preview, session);
    session_close(session);
    return preview;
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
    finish(preview, is_placed ? run_session(run) : NULL);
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

const Canvas *preview_of_home(Shell *shell)
{
    static const Canvas empty;
    library_load(&shell->library, &shell->search);
    for (size_t i = 0; i < shell->library.count; i++) {
        const Shelf *shelf = &shell->library.shelves[i];
        if (!shelf->path && shelf->catalogue.entry_count > 0) {
            return &preview_of(shell, shelf, shelf->catalogue.entries)->picture;
        }
    }
    return &empty;
}
