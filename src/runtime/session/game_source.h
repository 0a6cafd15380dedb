/* game_source.h: turns what the user named into a game, its files and a first level.
 *
 * Its places are, in order: PATH (or its folder), the data folders, the hints, the built-in files
 * and the remembered games. file_set.h says when a later place comes first all the same.
 */
#pragma once

#include "runtime/session/search.h"

/* What to do when PATH is a folder that holds no game itself. */
typedef enum {
    NESTING_FIRST, /* Take the first game below it, and warn if there are others. */
    NESTING_ONLY,  /* Take a game below it only if there is no other. */
    NESTING_NONE,
} Nesting;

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
    Nesting nesting;
} SourceRequest;

typedef struct {
    const Game *game;
    FileSet files;
    const char *place; /* The folder or zip of the game that PATH holds, or else NULL. */
    char level[LEVEL_NAME_MAX_BYTES];
    Setup setup; /* The defaults, or the script's. Change it freely before session_open. */
    bool has_input_log, has_demo; /* A demo is a script too. */
    const WarrenInput *inputs;    /* The script's: one for each player, tick after tick. */
    uint32_t tick_count;
    const Warnings *warnings;
    Arena arena;
} GameSource;

/* On success the caller owns the source, until source_close or session_open. */
bool source_open(GameSource *source, const SourceRequest *request, const Search *search,
                 Error *error);
void source_close(GameSource *source);

/* Adds a mutator to the setup, by its path or by a name that the source's places hold. */
bool source_add_mutator(GameSource *source, const char *path, Error *error);

/* The setup with the default for each option that has no effect on so few players. */
Setup setup_in_effect(const Setup *setup, const Game *game);
/* Whether they have as many players, and the same mutators and options in effect. Seeds may differ.
 */
bool setups_play_alike(const Setup *a, const Setup *b, const Game *game);

/* Whether two setups have the same mutators, in any order. */
bool setups_share_mutators(const Setup *a, const Setup *b);
bool setup_has_mutator(const Setup *setup, const char *name);

/* Adds a "mutator" by its name, or sets "players", "seed" or one of the game's play options from
 * text. */
bool setup_set(Setup *setup, const Game *game, const char *name, const char *value, Error *error);
