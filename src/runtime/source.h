/* source.h: turns what the user named into a game, its files and a first level.
 *
 * Files are looked for in PATH (or beside it), then in the data folders, then in the remembered
 * games, then among the built-in files.
 */
#pragma once

#include "game/game.h"

/* Where else to look. Zeroed, only PATH and the built-in files are searched. */
typedef struct {
    NameList data;            /* Folders or zips; one that cannot be read is an error. */
    bool remembered;          /* Also the user's remembered games, skipping any that has gone. */
    const Warnings *warnings; /* Must outlive whatever is opened. */
    const Game *const *games; /* Ends with NULL. NULL means the table in games.h. */
} Search;

typedef struct {
    /* A level, script, folder, zip or game id; or NULL for the built-in content of `game`. */
    const char *path;
    const Game *game;  /* NULL to tell it from PATH. */
    const char *level; /* NULL for the one that PATH implies. */
    const char *input; /* A script to read besides PATH, or NULL. */
} SourceRequest;

typedef struct {
    const Game *game;
    FileSet files;
    size_t named_place_count; /* The first so many of `files` came from PATH or `data`. */
    char level[LEVEL_NAME_MAX_BYTES];
    Setup setup; /* The defaults, or the script's. Change it freely before session_open. */
    bool has_script;
    const WarrenInput *inputs; /* The script's, for the first player. */
    uint32_t tick_count;
    const Warnings *warnings;
    Arena arena;
} Source;

/* On success the caller owns the source, until source_close or session_open. */
bool source_open(Source *source, const SourceRequest *request, const Search *search, Error *error);
void source_close(Source *source);

/* NULL if no game of the search has this id. */
const Game *search_find_game(const Search *search, const char *id);
/* The game that reads a file of this name as a script, or NULL. */
const Game *search_find_script_reader(const Search *search, const char *path);
