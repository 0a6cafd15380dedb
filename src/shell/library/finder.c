/* finder.c: walks folders, asking every game whether it is there. Nothing is copied. */
#include "shell/library/library.h"

#include "base/lines.h"
#include "base/text.h"
#include "runtime/user_folder.h"

#include <stdlib.h>

/* A whole disk may be dropped on the window, so a walk is bounded. It goes breadth first. */
enum { WALK_MAX_PLACES = 4000, WALK_MAX_FINDS = 100, NESTING_DEPTH = 6 };

typedef struct {
    const char *path;
    int32_t depth; /* How many levels below it are looked at. */
} Spot;

typedef struct {
    const Search *search;
    Arena arena;
    Spot *queue;
    size_t queued, found;
    bool opens_zips;
} Walk;

static const Spot below_home[] = {
    {"GOG Games", 3},
    {"Games", 5}, /* Lutris and Heroic, with a Wine prefix inside each game's folder. */
    {".wine/drive_c/GOG Games", 3},
    {".wine/drive_c/Games", 2},
    {".wine/drive_c/Program Files", 3},
    {".wine/drive_c/Program Files (x86)", 3},
    {".local/share/Jazz\u00B2 Resurrection/Source", 1},
    {".var/app/tk.deat.Jazz2Resurrection/data/Source", 1},
    {".var/app/tk.deat.Jazz2Resurrection/data/Jazz\u00B2 Resurrection/Source", 1},
    {"Library/Application Support/Jazz\u00B2 Resurrection/Source", 1},
};

static const char *const steam_homes[] = {
    ".local/share/Steam",
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    "Library/Application Support/Steam",
};

enum { STEAM_DEPTH = 3 };

static bool holds_a_game(const FileSet *files, const Search *search)
{
    bool found = false;
    for (const Game *const *game = search->games; *game && !found; game++) {
        Arena arena = {0};
        found = (*game)->detect(files, &arena, &(Catalogue){0});
        arena_free(&arena);
    }
    return found;
}

static void enqueue(Walk *walk, const char *path, int32_t depth)
{
    const char *copy = walk->queued < WALK_MAX_PLACES ? arena_copy_text(&walk->arena, path) : NULL;
    if (copy) {
        walk->queue[walk->queued++] = (Spot){copy, depth};
    }
}

static void enqueue_children(Walk *walk, Spot spot, NameList names)
{
    for (size_t i = 0; i < names.count && walk->queued < WALK_MAX_PLACES; i++) {
        const char *name = names.names[i];
        char path[PATH_MAX_BYTES];
        /* A cache holds another engine's conversions under the original names. */
        bool is_skipped = text_equal_nocase(name, "Cache") || text_equal_nocase(name, "windows");
        if (!is_skipped && path_join(path, spot.path, name) &&
            ((walk->opens_zips && text_ends_with_nocase(name, ".zip")) || file_is_folder(path))) {
            enqueue(walk, path, spot.depth - 1);
        }
    }
}

static bool visit(Walk *walk, size_t index, Error *error)
{
    Spot spot = walk->queue[index];
    FileSet files = {0};
    /* Only the top must be readable. */
    bool opened = file_set_add(&files, spot.path, error);
    bool done = opened || index > 0;
    if (opened && holds_a_game(&files, walk->search)) {
        walk->found++;
        done = remembered_add(spot.path, error);
    }
    if (opened && spot.depth > 0 && files.places[0].kind == PLACE_FOLDER) {
        enqueue_children(walk, spot, files.places[0].entries);
    }
    file_set_free(&files);
    return done;
}

static bool walk_from(Spot top, bool opens_zips, const Search *search, size_t *found, Error *error)
{
    Walk walk = {search, .opens_zips = opens_zips};
    walk.queue = ARENA_NEW(&walk.arena, Spot, WALK_MAX_PLACES);
    bool done = walk.queue || error_fail(error, "%s: out of memory", top.path);
    if (done) {
        enqueue(&walk, top.path, top.depth);
    }
    for (size_t i = 0; done && i < walk.queued && walk.found < WALK_MAX_FINDS; i++) {
        done = visit(&walk, i, error);
    }
    *found = walk.found;
    arena_free(&walk.arena);
    return done;
}

bool library_add(const char *path, const Search *search, size_t *found, Error *error)
{
    return walk_from((Spot){path, NESTING_DEPTH}, true, search, found, error) &&
           (*found > 0 || error_fail(error, "%s: holds no game that Warren knows", path));
}

static void search_below(const char *folder, Spot spot, const Search *search)
{
    char path[PATH_MAX_BYTES];
    size_t found = 0;
    Error error;
    if (path_join(path, folder, spot.path) && file_is_folder(path) &&
        !walk_from((Spot){path, spot.depth}, false, search, &found, &error)) {
        warn_user(search->warnings, "%s", error.message);
    }
}

/* Steam lists its libraries on other disks in lines of the form: "path" "/some/folder". */
static void search_steam(const char *steam, const Search *search)
{
    const Spot common = {"steamapps/common", STEAM_DEPTH};
    search_below(steam, common, search);
    Arena arena = {0};
    char path[PATH_MAX_BYTES];
    Bytes file;
    Lines lines;
    Error absent;
    if (path_join(path, steam, "steamapps/libraryfolders.vdf") &&
        file_read(path, MIB, &arena, &file, &absent) && lines_open(&lines, file, &arena, &absent)) {
        while (lines_next(&lines)) {
            if (lines.word_count == 2 && text_equal_nocase(lines.words[0], "path") &&
                !text_equal_nocase(lines.words[1], steam)) {
                search_below(lines.words[1], common, search);
            }
        }
    }
    arena_free(&arena);
}

static size_t remembered_count(void)
{
    Arena arena = {0};
    size_t count = remembered_list(&arena).count;
    arena_free(&arena);
    return count;
}

size_t library_search_usual_places(const Search *search)
{
    size_t before = remembered_count();
    const char *home = getenv("HOME");
    for (size_t i = 0; home && i < COUNT_OF(below_home); i++) {
        search_below(home, below_home[i], search);
    }
    for (size_t i = 0; home && i < COUNT_OF(steam_homes); i++) {
        char steam[PATH_MAX_BYTES];
        if (path_join(steam, home, steam_homes[i])) {
            search_steam(steam, search);
        }
    }
    const char *data = getenv("XDG_DATA_HOME");
    if (data && *data) {
        search_below(data, (Spot){"Jazz\u00B2 Resurrection/Source", 1}, search);
    }
    const char *prefix = getenv("WINEPREFIX");
    if (prefix && *prefix) {
        search_below(prefix, (Spot){"drive_c", 4}, search);
    }
    size_t after = remembered_count();
    return after > before ? after - before : 0;
}
