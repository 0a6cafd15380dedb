/* finder.c: looks for games where they are usually installed, and remembers them. Nothing is
 * copied. These are the places of stores and launchers; each game brings any of its own. */
#include "shell/library/library.h"

#include "base/lines.h"
#include "base/text.h"
#include "platform/environment.h"
#include "platform/installs.h"
#include "runtime/userdata/user_folder.h"

#include <stdlib.h>
#include <string.h>

#define DATA_BELOW_HOME ".local/share/"

/* How many levels of folders below each kind of place are looked at. */
enum { GAME_DEPTH = 1, STORE_DEPTH = 3, DRIVE_DEPTH = 5 };

typedef struct {
    const char *path;
    int32_t depth;
} UsualPlace;

static const UsualPlace below_home[] = {
    {"GOG Games", 3},
    {"Games", 5}, /* Lutris and Heroic, with a Wine prefix inside each game's folder. */
    {".wine/drive_c/GOG Games", 3},
    {".wine/drive_c/Games", 2},
    {".wine/drive_c/Program Files", 3},
    {".wine/drive_c/Program Files (x86)", 3},
};

/* Each folder in these is a Wine prefix. */
static const char *const bottles_homes[] = {
    ".local/share/bottles/bottles",
    ".var/app/com.usebottles.bottles/data/bottles/bottles",
};

static const char *const steam_homes[] = {
    ".local/share/Steam",
    ".steam/steam",
    ".var/app/com.valvesoftware.Steam/.local/share/Steam",
    "snap/steam/common/.local/share/Steam",
    "Library/Application Support/Steam",
};

static bool remember_below(const Descent *descent, const char *top, size_t *count, Error *error)
{
    Arena arena = {0};
    NameList found = {0};
    bool done =
        search_below(descent, top, &arena, &found, error) && remembered_add_all(found, error);
    *count = found.count;
    arena_free(&arena);
    return done;
}

bool library_add(const char *path, const Search *search, size_t *found, Error *error)
{
    Descent descent = {search, .depth = SEARCH_DEPTH, .opens_zips = true};
    return remember_below(&descent, path, found, error) &&
           (*found > 0 || error_fail(error, "%s: holds no game that Warren knows", path));
}

static void search_folder(const char *folder, int32_t depth, const Search *search)
{
    size_t found = 0;
    Error error;
    if (file_is_folder(folder) &&
        !remember_below(&(Descent){search, .depth = depth}, folder, &found, &error)) {
        warn_user(search->warnings, "%s", error.message);
    }
}

static void search_inside(const char *folder, UsualPlace place, const Search *search)
{
    char path[PATH_MAX_BYTES];
    if (path_join(path, folder, place.path)) {
        search_folder(path, place.depth, search);
    }
}

/* `drive` is the way from each folder in `prefixes` to its drive C. */
static void search_prefixes(const char *prefixes, const char *drive, const Search *search)
{
    Arena arena = {0};
    NameList names = {0};
    Error absent;
    bool listed = file_list(prefixes, &arena, &names, &absent);
    for (size_t i = 0; listed && i < names.count; i++) {
        char prefix[PATH_MAX_BYTES];
        if (path_join(prefix, prefixes, names.names[i])) {
            search_inside(prefix, (UsualPlace){drive, DRIVE_DEPTH}, search);
        }
    }
    arena_free(&arena);
}

static void search_bottles(const char *bottles, const Search *search)
{
    search_prefixes(bottles, "drive_c", search);
}

static void search_steam_library(const char *library, const Search *search)
{
    search_inside(library, (UsualPlace){"steamapps/common", STORE_DEPTH}, search);
    char proton[PATH_MAX_BYTES];
    if (path_join(proton, library, "steamapps/compatdata")) {
        search_prefixes(proton, "pfx/drive_c", search);
    }
}

/* Steam lists its libraries on other disks in lines of the form: "path" "/some/folder". */
static void search_steam(const char *steam, const Search *search)
{
    search_steam_library(steam, search);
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
                search_steam_library(lines.words[1], search);
            }
        }
    }
    arena_free(&arena);
}

static void search_install(void *context, InstallKind kind, const char *folder)
{
    const Search *const *search = context;
    if (kind == INSTALL_STEAM) {
        search_steam(folder, *search);
    } else {
        search_folder(folder, STORE_DEPTH, *search);
    }
}

static void search_game_place(const char *place, const Search *search)
{
    search_folder(place, GAME_DEPTH, search);
}

/* Calls `look` with the place below the home folder, and with where $XDG_DATA_HOME moves it to. */
static void search_home(const char *place, void (*look)(const char *path, const Search *search),
                        const Search *search)
{
    char home[PATH_MAX_BYTES];
    const char *data = environment_get("XDG_DATA_HOME");
    size_t length = strlen(DATA_BELOW_HOME);
    char path[PATH_MAX_BYTES];
    if (environment_user_place(USER_HOME, home) && path_join(path, home, place)) {
        look(path, search);
    }
    if (data && *data && strncmp(place, DATA_BELOW_HOME, length) == 0 &&
        path_join(path, data, place + length)) {
        look(path, search);
    }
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
    installs_list(search_install, &search);
    char home[PATH_MAX_BYTES];
    bool has_home = environment_user_place(USER_HOME, home);
    for (size_t i = 0; has_home && i < COUNT_OF(below_home); i++) {
        search_inside(home, below_home[i], search);
    }
    for (const Game *const *game = search_games(search); *game; game++) {
        for (const char *const *place = (*game)->layout.usual_places; place && *place; place++) {
            search_home(*place, search_game_place, search);
        }
    }
    for (size_t i = 0; i < COUNT_OF(steam_homes); i++) {
        search_home(steam_homes[i], search_steam, search);
    }
    for (size_t i = 0; i < COUNT_OF(bottles_homes); i++) {
        search_home(bottles_homes[i], search_bottles, search);
    }
    const char *prefix = environment_get("WINEPREFIX");
    if (prefix && *prefix) {
        search_inside(prefix, (UsualPlace){"drive_c", DRIVE_DEPTH}, search);
    }
    size_t after = remembered_count();
    return after > before ? after - before : 0;
}
