/* source.h: turns what the user named into a game, its files and a first level.
 *
 * Files are looked for in the mods, then in PATH (or beside it), then in the data folders, then in
 * the remembered games, then among the built-in files.
 */
#pragma once

#include "game/game.h"

/* Where else to look. Zeroed, only PATH and the built-in files are searched. */
typedef struct {
    NameList data;            /* Folders or zips; one that cannot be read is an error. */
    NameList mods;            /* Searched before all else, skipping any that has gone. */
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
    /* For a recording, with `game` and `level` and no PATH: the file to look beside, and places to
     * try after the data folders. */
    const char *beside;
    NameList hints;
} SourceRequest;

typedef struct {
    const Game *game;
    FileSet files;
    /* The places from `first_named_place` up to `named_places_end` are PATH, `data` and hints. */
    size_t first_named_place, named_places_end;
    char level[LEVEL_NAME_MAX_BYTES];
    Setup setup; /* The defaults, or the script's. Change it freely before session_open. */
    bool has_script, has_demo; /* A demo is a script too. */
    const WarrenInput *inputs; /* The script's: one for each player, tick after tick. */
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

/* Sets "players", "seed" or one of the game's play options from text. */
bool setup_set(Setup *setup, const Game *game, const char *name, const char *value, Error *error);
