#include "shell/library/library.h"

#include "runtime/builtin.h"
#include "runtime/user_folder.h"

#include <string.h>

static size_t game_count(const Game *const *games)
{
    size_t count = 0;
    while (games[count]) {
        count++;
    }
    return count;
}

static bool has_gap(const Catalogue *catalogue, const char *gap)
{
    for (size_t i = 0; i < catalogue->gap_count; i++) {
        if (strcmp(catalogue->gaps[i], gap) == 0) {
            return true;
        }
    }
    return false;
}

/* A level's folder need not hold the sprites, so long as some remembered place does. */
static void drop_filled_gaps(Shelf *shelf, NameList places, const Search *search)
{
    FileSet all = {0};
    Arena arena = {0};
    Error unusable;
    file_set_add(&all, shelf->path, &unusable);
    for (size_t i = 0; i < search->data.count; i++) {
        file_set_add(&all, search->data.names[i], &unusable);
    }
    for (size_t i = 0; i < places.count; i++) {
        file_set_add(&all, places.names[i], &unusable);
    }
    Catalogue *own = &shelf->catalogue;
    Catalogue together = {0};
    if (shelf->game->detect(&all, &arena, &together)) {
        size_t kept = 0;
        for (size_t i = 0; i < own->gap_count; i++) {
            own->gaps[kept] = own->gaps[i];
            kept += has_gap(&together, own->gaps[i]);
        }
        own->gap_count = kept;
    }
    arena_free(&arena);
    file_set_free(&all);
}

/* Adds a shelf for each game in the files, and returns how many. */
static size_t add_shelves(Library *library, const FileSet *files, const char *path,
                          const Search *search)
{
    size_t before = library->count;
    for (const Game *const *game = search->games; *game; game++) {
        Shelf shelf = {.path = path, .game = *game};
        if (shelf.game->detect(files, &library->arena, &shelf.catalogue)) {
            library->shelves[library->count++] = shelf;
        }
    }
    return library->count - before;
}

static void add_place(Library *library, const char *path, const Search *search)
{
    FileSet files = {0};
    Error error;
    bool opened = file_set_add(&files, path, &error);
    if (!opened || add_shelves(library, &files, path, search) == 0) {
        const char *problem = opened ? NULL : arena_copy_text(&library->arena, error.message);
        library->shelves[library->count++] =
            (Shelf){.path = path, .problem = problem ? problem : "There is no game here any more."};
    }
    file_set_free(&files);
}

void library_load(Library *library, const Search *search)
{
    if (library->is_loaded) {
        return;
    }
    NameList places = remembered_list(&library->arena);
    library->shelves =
        ARENA_NEW(&library->arena, Shelf, (places.count + 1) * (game_count(search->games) + 1));
    library->is_loaded = library->shelves != NULL;
    if (!library->shelves) {
        return;
    }
    for (size_t i = 0; i < places.count; i++) {
        add_place(library, places.names[i], search);
    }
    for (Shelf *shelf = library->shelves; shelf < library->shelves + library->count; shelf++) {
        if (shelf->game && shelf->catalogue.gap_count > 0) {
            drop_filled_gaps(shelf, places, search);
        }
    }
    FileSet builtin = {0};
    Error error;
    size_t first_builtin = library->count;
    if (file_set_add_memory(&builtin, "built-in", builtin_files, builtin_file_count, &error)) {
        add_shelves(library, &builtin, NULL, search);
    }
    for (size_t i = first_builtin; i < library->count; i++) {
        library->shelves[i].catalogue.gap_count = 0;
    }
    file_set_free(&builtin);
}

void library_free(Library *library)
{
    arena_free(&library->arena);
    *library = (Library){0};
}

bool user_list_has(const char *name, const char *line)
{
    Arena arena = {0};
    NameList list = user_paths_read(name, &arena);
    bool found = false;
    for (size_t i = 0; i < list.count; i++) {
        found |= strcmp(list.names[i], line) == 0;
    }
    arena_free(&arena);
    return found;
}

bool user_list_set(const char *name, const char *line, bool present, Error *error)
{
    Arena arena = {0};
    NameList old = user_paths_read(name, &arena);
    NameList list = {.names = ARENA_NEW(&arena, const char *, old.count + 1)};
    for (size_t i = 0; list.names && i < old.count; i++) {
        if (strcmp(old.names[i], line) != 0) {
            list.names[list.count++] = old.names[i];
        }
    }
    if (list.names && present) {
        list.names[list.count++] = line;
    }
    bool done = list.names ? user_paths_write(name, list, error)
                           : error_fail(error, "%s: out of memory", name);
    arena_free(&arena);
    return done;
}
