/* open.h: what every command that runs a game does with its PATH, --data, --level and options.
 *
 * Each function prints what went wrong and returns the status to exit with.
 */
#pragma once

#include "app/cli/output.h"
#include "runtime/replay/run.h"

/* Rows for a command's table of flags. Set `takes_game_options` too. */
/* Two rows, because every command that looks for files takes mods too. */
/* clang-format off */
#define FLAG_DATA \
    {"data", "DIR", "Also look for files in this folder or zip; may be repeated", 0}, \
    {"mod", "DIR", "Use the files of this folder or zip over the game's; may be repeated", 0}
/* clang-format on */
#define FLAG_LEVEL                                                                                 \
    {                                                                                              \
        "level", "NAME", "Start at this level", 0                                                  \
    }
#define FLAG_MUTATOR                                                                               \
    {                                                                                              \
        "mutator", "FILE", "Run this script in every level; may be repeated", 0                    \
    }
#define FLAG_INPUT                                                                                 \
    {                                                                                              \
        "input", "FILE", "Take the inputs from this scenario or demo", 0                           \
    }

/* Holds the names that a Search borrows. */
typedef struct {
    Search search;
    const char *data[ARGUMENTS_MAX], *mods[ARGUMENTS_MAX];
} CommandSearch;

/* Every --data and --mod, and the remembered games and mods; warnings go to stderr. Returns
 * `&storage->search`. */
const Search *command_search(const Arguments *arguments, CommandSearch *storage);

/* Sets the play options from the flags, and refuses another game's. False after a mistake. */
bool command_apply_options(const Arguments *arguments, GameSource *source);

/* Adds every --mutator. */
ExitStatus command_add_mutators(const Arguments *arguments, GameSource *source);

/* Resolves `path` with --level and --input, and sets the game's play options from the flags. With
 * a NULL path it is the first game's built-in content. */
ExitStatus command_open_source(const Arguments *arguments, const char *path, GameSource *source);
/* The same, and opens the session, which the caller closes. */
ExitStatus command_open_session(const Arguments *arguments, const char *path, Session **session);
/* Playback of a replay or a script, or else a live run; at tick 0. The caller closes it. */
ExitStatus command_open_run(const Arguments *arguments, const char *path, Run **run);
