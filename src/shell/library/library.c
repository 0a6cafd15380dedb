#include "shell/library/library.h"

#include "base/text.h"
#include "runtime/userdata/user_folder.h"

#include <string.h>

static size_t game_count(const Game *const *games)
{
    size_t count = 0;
    while (games[count]) {
        count++;
    }
    return count;
}

/* Takes over what `together` knows better, as it sees the other places too. */
static void merge_catalogues(Catalogue *alone, const Catalogue *together)
{
    size_t kept = 0;
    for (size_t i = 0; i < alone->gap_count; i++) {
        if (name_list_has((NameList){together->gaps, together->gap_count}, alone->gaps[i])) {
            alone->gaps[kept++] = alone->gaps[i];
        }
    }
    alone->gap_count = kept;
    alone->choice_names = together->choice_names;
    for (CatalogueEntry *entry = alone->entries; entry < alone->entries + alone->entry_count;
         entry++) {
        for (size_t i = 0; entry->problem[0] && i < together->entry_count; i++) {
            if (strcmp(entry->level, together->entries[i].level) == 0) {
                text_copy(entry->problem, sizeof entry->problem, together->entries[i].problem);
            }
        }
    }
}

/* A level's folder need not hold the sprites, so long as some other place does. */
static void drop_filled_gaps(Install *install, const FileSet *everything)
{
    const Place *own = NULL;
    for (size_t i = 0; i < everything->place_count && !own; i++) {
        const Place *place = &everything->places[i];
        if (place->pack == i && place->index_count > 0 && strcmp(place->path, install->path) == 0) {
            own = place;
        }
    }
    if (!own) {
        return;
    }
    FileSet files = file_set_near(everything, own->index);
    files.lists_home_only = true;
    Arena arena = {0};
    Catalogue together = {0};
    if (install->game->detect(&files, &arena, &together)) {
        merge_catalogues(&install->catalogue, &together);
    }
    arena_free(&arena);
}

static void drop_all_filled_gaps(Library *library, const Search *search)
{
    FileSet everything = {0};
    Gathering into = {&everything, search, NULL};
    Error unusable;
    search_add_data(&into, &unusable);
    search_add_remembered(&into);
    Error gone;
    search_add_mods(&into, ROLE_SPARE, &gone);
    for (Install *install = library->installs; install < library->installs + library->count;
         install++) {
        if (install->game && install->catalogue.gap_count > 0) {
            drop_filled_gaps(install, &everything);
        }
    }
    file_set_free(&everything);
}

/* Adds an install for each game in the files, and returns how many. */
static size_t add_installs(Library *library, const FileSet *files, const char *path,
                           const Search *search)
{
    size_t before = library->count;
    for (const Game *const *game = search->games; *game; game++) {
        Install install = {.path = path, .game = *game};
        if (install.game->detect(files, &library->arena, &install.catalogue)) {
            library->installs[library->count++] = install;
        }
    }
    return library->count - before;
}

static void add_place(Library *library, const char *path, const Search *search)
{
    FileSet files = {0};
    Error error;
    bool opened = search_add_place(&(Gathering){&files, search, NULL}, path, ROLE_NAMED, &error);
    if (!opened || add_installs(library, &files, path, search) == 0) {
        const char *problem = opened ? NULL : arena_copy_text(&library->arena, error.message);
        library->installs[library->count++] = (Install){
            .path = path, .problem = problem ? problem : "There is no game here any more."};
    }
    file_set_free(&files);
}

void library_load(Library *library, const Search *search)
{
    if (library->is_loaded) {
        return;
    }
    NameList places = remembered_list(&library->arena);
    library->installs =
        ARENA_NEW(&library->arena, Install, (places.count + 1) * (game_count(search->games) + 1));
    library->is_loaded = library->installs != NULL;
    if (!library->installs) {
        return;
    }
    for (size_t i = 0; i < places.count; i++) {
        add_place(library, places.names[i], search);
    }
    drop_all_filled_gaps(library, search);
    FileSet builtin = {0};
    Error error;
    size_t first_builtin = library->count;
    if (search_add_builtin(&builtin, &error)) {
        add_installs(library, &builtin, NULL, search);
    }
    for (size_t i = first_builtin; i < library->count; i++) {
        library->installs[i].catalogue.gap_count = 0;
    }
    file_set_free(&builtin);
}

void library_read_saves(Library *library)
{
    arena_free(&library->saves_arena);
    library->saves = saves_list(&library->saves_arena, &library->save_count);
}

void library_free(Library *library)
{
    arena_free(&library->saves_arena);
    arena_free(&library->arena);
    *library = (Library){0};
}

bool user_list_has(const char *name, const char *line)
{
    Arena arena = {0};
    bool found = name_list_has(user_paths_read(name, &arena), line);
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
