#include "app/cli/open.h"

#include "base/text.h"
#include "games/registry.h"
#include "runtime/replay/input_text.h"

#include <string.h>

const Search *command_search(const Arguments *arguments, CommandSearch *storage)
{
    storage->search = (Search){.data.names = storage->data,
                               .mods.names = storage->mods,
                               .remembered = true,
                               .warnings = &command_warnings};
    for (size_t i = 0; i < arguments->flag_count; i++) {
        if (strcmp(arguments->flags[i].name, "data") == 0) {
            storage->data[storage->search.data.count++] = arguments->flags[i].value;
        } else if (strcmp(arguments->flags[i].name, "mod") == 0) {
            storage->mods[storage->search.mods.count++] = arguments->flags[i].value;
        }
    }
    return &storage->search;
}

static bool has_option(const Game *game, const char *name)
{
    return options_find(game->play_options, name) >= 0 ||
           options_find(game->view->options, name) >= 0;
}

bool command_apply_options(const Arguments *arguments, GameSource *source)
{
    for (size_t i = 0; i < arguments->flag_count; i++) {
        const char *name = arguments->flags[i].name;
        if (!command_has_flag(arguments->command, name) && !has_option(source->game, name)) {
            command_misused(arguments->command, "%s has no option --%s", source->game->title, name);
            return false;
        }
    }
    return arguments_options(arguments, source->game->play_options, &source->setup.options);
}

ExitStatus command_add_mutators(const Arguments *arguments, GameSource *source)
{
    for (size_t i = 0; i < arguments->flag_count; i++) {
        Error error;
        if (strcmp(arguments->flags[i].name, "mutator") == 0 &&
            !source_add_mutator(source, arguments->flags[i].value, &error)) {
            return command_fail(&error);
        }
    }
    return EXIT_DONE;
}

ExitStatus command_open_source(const Arguments *arguments, const char *path, GameSource *source)
{
    CommandSearch storage;
    SourceRequest request = {
        .path = path,
        .game = path ? NULL : games[0],
        .level = arguments_value(arguments, "level"),
        .input = arguments_value(arguments, "input"),
    };
    Error error;
    if (!source_open(source, &request, command_search(arguments, &storage), &error)) {
        return command_fail(&error);
    }
    if (!command_apply_options(arguments, source)) {
        source_close(source);
        return EXIT_WRONG_USAGE;
    }
    ExitStatus status = command_add_mutators(arguments, source);
    if (status != EXIT_DONE) {
        source_close(source);
    }
    return status;
}

ExitStatus command_open_session(const Arguments *arguments, const char *path, Session **session)
{
    GameSource source;
    *session = NULL;
    ExitStatus status = command_open_source(arguments, path, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    Error error;
    *session = session_open(&source, &error);
    return *session ? EXIT_DONE : command_fail(&error);
}

/* A recording has its own level, inputs and rules, so only the view's options may be given. */
static bool suits_recording(const Arguments *arguments, const Game *game)
{
    for (size_t i = 0; i < arguments->flag_count; i++) {
        const char *name = arguments->flags[i].name;
        bool changes_play = strcmp(name, "level") == 0 || strcmp(name, "input") == 0 ||
                            strcmp(name, "mutator") == 0;
        if (changes_play || (!command_has_flag(arguments->command, name) &&
                             options_find(game->view->options, name) < 0)) {
            command_misused(arguments->command, "--%s does not apply to this recording", name);
            return false;
        }
    }
    return true;
}

ExitStatus command_open_run(const Arguments *arguments, const char *path, Run **run)
{
    Error error;
    *run = NULL;
    if (path && !file_is_folder(path) &&
        (run_is_recording_path(path) || text_ends_with_nocase(path, INPUT_TEXT_ENDING))) {
        CommandSearch storage;
        *run = run_open_replay(path, command_search(arguments, &storage), &error);
        if (*run && !suits_recording(arguments, session_game(run_session(*run)))) {
            run_close(*run);
            *run = NULL;
            return EXIT_WRONG_USAGE;
        }
    } else {
        Session *session = NULL;
        ExitStatus status = command_open_session(arguments, path, &session);
        if (!session) {
            return status;
        }
        *run = session->source.has_input_log ? run_open_input_log(session, &error)
                                             : run_start(session, &error);
    }
    return *run ? EXIT_DONE : command_fail(&error);
}
