/* search.h: the places that every command, the menus, the core and the library look in. */
#pragma once

#include "game_api/game.h"

/* Where to look besides what was named. Zeroed, that is only among the built-in files. */
typedef struct {
    NameList data;   /* Folders or zips; one that cannot be read is an error. */
    NameList nearby; /* Likewise, but any that has gone is skipped, and none is searched below. */
    NameList mods;   /* Like `data`. They come before the remembered mods, the first one first. */
    bool remembered; /* Also the user's remembered games and mods, skipping any that has gone. */
    /* A run is being verified: the files in `data` come before all others, and mods replace
     * nothing.
     */
    bool is_judging;
    bool is_replaying;        /* A recording is opened only to be played back. */
    const Warnings *warnings; /* Must outlive whatever is opened. */
    const Game *const *games; /* Ends with NULL. NULL means the table in games.h. */
} Search;

/* A whole disk may be dropped on the window, so a walk below a folder is bounded. */
enum { SEARCH_MAX_FOLDERS = 4000, SEARCH_DEPTH = 6 };

const Game *const *search_games(const Search *search);
/* NULL if no game of the search has this id. */
const Game *search_find_game(const Search *search, const char *id);
/* The game that reads a file of this name as a script, or as a level; or NULL. */
const Game *search_find_input_log_reader(const Search *search, const char *path);
const Game *search_find_level_reader(const Search *search, const char *name);

/* What the functions below add places to, and for which game. */
typedef struct {
    FileSet *files;
    const Search *search;
    const Game *game; /* NULL for any of the search's. */
} Gathering;

/* Adds a folder with its companion folders, or a zip without what its game ignores. */
bool search_add_place(const Gathering *into, const char *path, PlaceRole role, Error *error);
/* The same for each that has not gone. */
void search_add_optional(const Gathering *into, NameList paths, PlaceRole role);
/* Adds each of `data`, and for one that holds no game, the games below it. */
bool search_add_data(const Gathering *into, Error *error);
/* Adds the folders that a level links to, as a map does to those of its tilesets. */
void search_add_linked(const Gathering *into, const FileEntry *level);
void search_add_remembered(const Gathering *into);
/* Adds each of `mods`, and then the remembered ones. A judge who names one allows its files. */
bool search_add_mods(const Gathering *into, PlaceRole role, Error *error);
bool search_add_builtin(FileSet *files, Error *error);

/* A walk down from a folder. */
typedef struct {
    const Search *search;
    const Game *game; /* NULL for any of the search's. */
    int32_t depth;    /* How many levels of folders below the top are looked at. */
    bool opens_zips;
} Descent;

/* Lists `top` and each folder or zip below it that holds a game, the shallowest first. Only the top
 * must be readable. */
bool search_below(const Descent *descent, const char *top, Arena *arena, NameList *found,
                  Error *error);
