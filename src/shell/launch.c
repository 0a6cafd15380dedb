/* launch.c: the ways into a game: a level, a save, a replay, or any path that a person hands over.
 */
#include "shell/state.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"
#include "shell/screens/screens.h"

bool shell_play_source(Shell *shell, GameSource *source, Error *error)
{
    bool is_watched = source->has_demo;
    Session *session = session_open(source, error);
    Run *run = session ? (is_watched ? run_open_input_log : run_start)(session, error) : NULL;
    return run && shell_play(shell, run, error);
}

bool shell_start(Shell *shell, const SourceRequest *request)
{
    GameSource source;
    Error error;
    if (!autosave_before(shell, LEAVING_TO_HOME, NULL) ||
        !shell_check(shell, source_open(&source, request, &shell->search, &error), &error)) {
        return false;
    }
    if (!source.has_input_log) {
        source.setup.options = settings_of_game(&shell->settings, source.game)->play;
        source.setup.player_count = shell_player_count(shell, source.game);
        shell_add_mutators(shell, &source);
    }
    return shell_check(shell, shell_play_source(shell, &source, &error), &error);
}

/* The file is opened before the present game is saved, since that may prune it. */
static bool switch_to_run(Shell *shell, Run *run, const char *path, Error *error)
{
    if (run && !autosave_before(shell, LEAVING_TO_OPEN, path)) {
        run_close(run);
        return false;
    }
    bool done = false;
    if (run && run_is_playback(run)) {
        done = shell_play(shell, run, error);
    } else if (run) {
        done = play_swap(shell, run, error);
    }
    return shell_check(shell, done, error);
}

bool shell_load(Shell *shell, const char *path)
{
    Error error;
    return switch_to_run(shell, save_open(path, &shell->search, &error), path, &error);
}

void shell_continue(Shell *shell, const char *path)
{
    Arena arena = {0};
    const SaveInfo *save = save_describe(path, &arena);
    bool is_automatic = save && save->kind == SAVE_AUTOMATIC;
    arena_free(&arena);
    /* The past of a save made under other rules cannot be gone back into. */
    if (shell_load(shell, path) && is_automatic && !(run_marks(shell->play.run) & MARK_MIGRATED)) {
        play_back_to_safety(shell);
    }
}

bool shell_watch(Shell *shell, const char *path)
{
    Error error;
    return switch_to_run(shell, run_open_replay(path, &shell->search, &error), path, &error);
}

void shell_go_home(Shell *shell)
{
    play_end(shell);
    menu_close_all(shell);
    menu_push(shell, &screen_home, NULL, 0, NULL);
}

void shell_leave_game(Shell *shell)
{
    if (autosave_before(shell, LEAVING_TO_HOME, NULL)) {
        shell_go_home(shell);
    }
}

void shell_quit(Shell *shell)
{
    shell->quitting = autosave_before(shell, LEAVING_TO_QUIT, NULL);
}

void shell_forget_library(Shell *shell)
{
    library_free(&shell->library);
    shell->preview.key = 0;
    shell->menus.is_stale = true;
}

void shell_greet(Shell *shell)
{
    static const char searched[] = "usual places";
    Error unstored; /* Then it looks again next time. */
    if (!user_list_has(SEEN_FILE, searched) &&
        user_list_set(SEEN_FILE, searched, true, &unstored) &&
        library_search_usual_places(&shell->search) > 0) {
        shell_notify(shell, "Warren has found games of yours. They are under Play");
    }
}

void shell_remember(Shell *shell, const char *path)
{
    Error error;
    shell_check(shell, remembered_add(path, &error), &error);
}

bool shell_add_games(Shell *shell, const char *path, Error *error)
{
    /* `path` may belong to a row, which the new menu replaces. */
    char place[PATH_MAX_BYTES];
    text_copy(place, sizeof place, path);
    size_t found = 0;
    if (!library_add(path, &shell->search, &found, error)) {
        return false;
    }
    shell_notify(shell, "Found games in %zu %s", found, found == 1 ? "place" : "places");
    /* Open pages may point into the library. */
    menu_close_all(shell);
    shell_forget_library(shell);
    menu_push(shell, shell->play.run ? screen_over_game(shell) : &screen_home, NULL, 0, NULL);
    menu_push(shell, &screen_library, NULL, 0, NULL);
    library_select_place(shell, place);
    return true;
}

void shell_open_path(Shell *shell, const char *path)
{
    Error error;
    if (path_is_place(path)) {
        shell_check(shell, shell_add_games(shell, path, &error), &error);
    } else if (text_ends_with_nocase(path, SAVE_ENDING)) {
        shell_load(shell, path);
    } else if (text_ends_with_nocase(path, REPLAY_ENDING)) {
        shell_watch(shell, path);
    } else {
        shell_start(shell, &(SourceRequest){.path = path});
    }
}
