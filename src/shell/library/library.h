/* library.h: what there is to play: the remembered places' games, and the built-in ones.
 *
 * A Search given to these names its games. A zeroed Library is empty. What it points to lasts until
 * it is next loaded or freed.
 */
#pragma once

#include "runtime/replay/saves.h"

/* What one place holds of one game. */
typedef struct {
    const char *path; /* NULL for built-in content. */
    const Game *game; /* NULL if the place has gone, or holds no game any more. */
    const char *problem;
    Catalogue catalogue; /* Its gaps and problems leave out what another place supplies. */
} Install;

typedef struct {
    Arena arena;
    Install *installs;
    size_t count;
    bool is_loaded;
    /* As of library_read_saves; newest first. */
    Arena saves_arena;
    const SaveInfo *saves;
    size_t save_count;
} Library;

/* Does nothing if it is loaded already. */
void library_load(Library *library, const Search *search);
void library_read_saves(Library *library);
void library_free(Library *library);

/* Remembers `path` and each folder or zip below it that holds a game. Fails if there is none. */
bool library_add(const char *path, const Search *search, size_t *found, Error *error);
/* Looks where GOG, Steam, Wine and other engines keep games. Returns how many places are new. */
size_t library_search_usual_places(const Search *search);

/* The user's lists of lines, such as MODS_FILE. */
bool user_list_has(const char *name, const char *line);
bool user_list_set(const char *name, const char *line, bool present, Error *error);
