#include "runtime/session/search.h"

#include "base/text.h"
#include "games/registry.h"
#include "runtime/session/builtin.h"
#include "runtime/userdata/user_folder.h"

#include <stdlib.h>
#include <string.h>

const Game *const *search_games(const Search *search)
{
    return search->games ? search->games : games;
}

const Game *search_find_game(const Search *search, const char *id)
{
    for (const Game *const *game = search_games(search); *game; game++) {
        if (text_equal_nocase((*game)->id, id)) {
            return *game;
        }
    }
    return NULL;
}

const Game *search_find_input_log_reader(const Search *search, const char *path)
{
    for (const Game *const *game = search_games(search); *game; game++) {
        if (game_reads_input_log(*game, path)) {
            return *game;
        }
    }
    return NULL;
}

const Game *search_find_level_reader(const Search *search, const char *name)
{
    for (const Game *const *game = search_games(search); *game; game++) {
        if ((*game)->is_level(name)) {
            return *game;
        }
    }
    return NULL;
}

/* The games that are meant, ending with NULL. `one` is room for a list of one. */
static const Game *const *games_meant(const Gathering *into, const Game *one[2])
{
    one[0] = into->game;
    one[1] = NULL;
    return into->game ? one : search_games(into->search);
}

static bool is_ignored(const Game *const *meant, const char *folder_name)
{
    for (; *meant; meant++) {
        for (const char *const *name = (*meant)->layout.ignored_folders; name && *name; name++) {
            if (text_equal_nocase(*name, folder_name)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_companion(const Game *const *meant, const char *folder_name)
{
    for (; *meant; meant++) {
        for (const CompanionFolder *row = (*meant)->layout.companions; row && row->path; row++) {
            if (text_equal_nocase(path_name(row->path), folder_name)) {
                return true;
            }
        }
    }
    return false;
}

static FolderUse zipped_folder_use(const void *meant, const char *inner_path)
{
    char folders[PATH_MAX_BYTES];
    path_folder(folders, inner_path);
    FolderUse use = FOLDER_ORDINARY;
    char *rest = NULL;
    for (char *name = strtok_r(folders, "/", &rest); name;) {
        char *inner = strtok_r(NULL, "/", &rest);
        if (!inner && is_companion(meant, name)) {
            use = FOLDER_COMPANION;
        } else if (is_ignored(meant, name)) {
            return FOLDER_IGNORED;
        }
        name = inner;
    }
    return use;
}

/* The path of the folder of this name among `names`, which are those in `parent`. */
static bool find_folder(char out[PATH_MAX_BYTES], const char *parent, NameList names,
                        const char *name)
{
    for (size_t i = 0; i < names.count; i++) {
        if (text_equal_nocase(names.names[i], name) && path_join(out, parent, names.names[i]) &&
            file_is_folder(out)) {
            return true;
        }
    }
    return false;
}

static bool find_companion(char out[PATH_MAX_BYTES], const Place *place, const CompanionFolder *row)
{
    char whole[PATH_MAX_BYTES];
    if (!disk_resolve(place->path, whole) ||
        (row->only_in && !text_equal_nocase(path_name(whole), row->only_in)) ||
        (row->not_with && find_folder(out, place->path, place->entries, row->not_with))) {
        return false;
    }
    if (row->path[0] != '.') {
        return find_folder(out, place->path, place->entries, row->path);
    }
    char parent[PATH_MAX_BYTES];
    path_folder(parent, whole);
    if (strcmp(row->path, "..") == 0) {
        return text_copy(out, PATH_MAX_BYTES, parent);
    }
    Arena arena = {0};
    NameList siblings;
    Error unreadable;
    bool found = file_list(parent, &arena, &siblings, &unreadable) &&
                 find_folder(out, parent, siblings, path_name(row->path));
    arena_free(&arena);
    return found;
}

static void add_companions(FileSet *files, size_t pack, const Game *game)
{
    for (const CompanionFolder *row = game->layout.companions; row && row->path; row++) {
        char path[PATH_MAX_BYTES];
        PlaceOptions options = {.role = files->places[pack].role};
        Error unreadable;
        if (find_companion(path, &files->places[pack], row) &&
            file_set_add_as(files, path, &options, &unreadable)) {
            files->places[files->place_count - 1].pack = pack;
        }
    }
}

static bool add_alone(const Gathering *into, const char *path, PlaceRole role, Error *error)
{
    const Game *one[2];
    PlaceOptions options = {role, zipped_folder_use, games_meant(into, one)};
    return file_set_add_as(into->files, path, &options, error);
}

bool search_add_place(const Gathering *into, const char *path, PlaceRole role, Error *error)
{
    size_t pack = into->files->place_count;
    if (!add_alone(into, path, role, error)) {
        return false;
    }
    if (into->files->places[pack].kind == PLACE_FOLDER) {
        const Game *one[2];
        for (const Game *const *game = games_meant(into, one); *game; game++) {
            add_companions(into->files, pack, *game);
        }
    }
    return true;
}

void search_add_optional(const Gathering *into, NameList paths, PlaceRole role)
{
    for (size_t i = 0; i < paths.count; i++) {
        Error gone;
        search_add_place(into, paths.names[i], role, &gone);
    }
}

/* Far quicker than asking the games to detect themselves, which reads every level. */
static bool has_level(const Gathering *into, const Place *place)
{
    const Game *one[2];
    for (const Game *const *game = games_meant(into, one); *game; game++) {
        for (size_t i = 0; i < place->entries.count; i++) {
            if ((*game)->is_level(place->entries.names[i])) {
                return true;
            }
        }
    }
    return false;
}

static bool add_data_place(const Gathering *into, const char *path, Error *error)
{
    PlaceRole role = into->search->is_judging ? ROLE_JUDGE : ROLE_NAMED;
    size_t pack = into->files->place_count;
    if (!search_add_place(into, path, role, error)) {
        return false;
    }
    const Place *place = &into->files->places[pack];
    if (place->kind == PLACE_ZIP || has_level(into, place)) {
        return true;
    }
    Arena arena = {0};
    NameList below = {0};
    Descent descent = {into->search, into->game, SEARCH_DEPTH, .opens_zips = true};
    bool walked = search_below(&descent, path, &arena, &below, error);
    search_add_optional(into, below, role);
    arena_free(&arena);
    return walked;
}

bool search_add_data(const Gathering *into, Error *error)
{
    NameList data = into->search->data;
    for (size_t i = 0; i < data.count; i++) {
        if (!add_data_place(into, data.names[i], error)) {
            return false;
        }
    }
    return true;
}

void search_add_linked(const Gathering *into, const FileEntry *level)
{
    const Game *game = search_find_level_reader(into->search, path_name(level->path));
    if (game && game->linked_folders) {
        search_add_optional(into, game->linked_folders(into->files, level, &into->files->arena),
                            ROLE_HINT);
    }
}

void search_add_remembered(const Gathering *into)
{
    if (into->search->remembered) {
        search_add_optional(into, remembered_list(&into->files->arena), ROLE_SPARE);
    }
}

bool search_add_mods(const Gathering *into, PlaceRole role, Error *error)
{
    const Search *search = into->search;
    for (size_t i = 0; i < search->mods.count; i++) {
        const char *path = search->mods.names[i];
        if (file_exists(path) && !path_is_place(path)) {
            return error_fail(error, "%s: a mod is a folder or a zip; name the one that holds it",
                              path);
        }
        if (!search_add_place(into, path, search->is_judging ? ROLE_JUDGE : role, error)) {
            return false;
        }
    }
    /* With no judge's copy named, a mod may supply the very file that a run was made with. */
    if (search->remembered && search->is_judging && search->data.count == 0) {
        search_add_optional(into, user_paths_read(MODS_FILE, &into->files->arena), ROLE_SPARE);
    } else if (search->remembered && !search->is_judging) {
        search_add_optional(into, user_paths_read(MODS_FILE, &into->files->arena), role);
    }
    return true;
}

bool search_add_builtin(FileSet *files, Error *error)
{
    return file_set_add_memory(files, "built-in", builtin_files, builtin_file_count, error);
}

typedef struct {
    const char *path;
    int32_t depth; /* How many levels below it are looked at. */
} Spot;

typedef struct {
    const Descent *descent;
    Arena *arena;
    Spot *queue; /* Of SEARCH_MAX_FOLDERS. */
    size_t queued;
} Walk;

static bool holds_game(const Gathering *place)
{
    const Game *one[2];
    bool found = false;
    for (const Game *const *game = games_meant(place, one); *game && !found; game++) {
        Arena arena = {0};
        found = (*game)->detect(place->files, &arena, &(Catalogue){0});
        arena_free(&arena);
    }
    return found;
}

static void enqueue(Walk *walk, const char *path, int32_t depth)
{
    const char *copy = arena_copy_text(walk->arena, path);
    if (copy) {
        walk->queue[walk->queued++] = (Spot){copy, depth};
    }
}

static void enqueue_children(Walk *walk, Spot spot, NameList names)
{
    const Game *const *all = search_games(walk->descent->search);
    for (size_t i = 0; i < names.count && walk->queued < SEARCH_MAX_FOLDERS; i++) {
        const char *name = names.names[i];
        char path[PATH_MAX_BYTES];
        /* Wine's system folder has hundreds of folders, and never a game. */
        if (is_ignored(all, name) || text_equal_nocase(name, "windows") ||
            !path_join(path, spot.path, name)) {
            continue;
        }
        if (walk->descent->opens_zips ? path_is_place(path) : file_is_folder(path)) {
            enqueue(walk, path, spot.depth - 1);
        }
    }
}

static bool visit(Walk *walk, Spot spot, NameList *found, Error *error)
{
    FileSet files = {0};
    Gathering place = {&files, walk->descent->search, walk->descent->game};
    bool opened = add_alone(&place, spot.path, ROLE_NAMED, error);
    if (opened && holds_game(&place)) {
        found->names[found->count++] = spot.path;
    }
    if (opened && spot.depth > 0 && files.places[0].kind == PLACE_FOLDER) {
        enqueue_children(walk, spot, files.places[0].entries);
    }
    file_set_free(&files);
    return opened;
}

bool search_below(const Descent *descent, const char *top, Arena *arena, NameList *found,
                  Error *error)
{
    Walk walk = {descent, arena, .queue = ARENA_NEW(arena, Spot, SEARCH_MAX_FOLDERS)};
    *found = (NameList){.names = ARENA_NEW(arena, const char *, SEARCH_MAX_FOLDERS)};
    if (!walk.queue || !found->names) {
        return error_fail(error, "%s: out of memory", top);
    }
    enqueue(&walk, top, descent->depth);
    for (size_t i = 0; i < walk.queued; i++) {
        if (!visit(&walk, walk.queue[i], found, error) && i == 0) {
            return false;
        }
    }
    return true;
}
