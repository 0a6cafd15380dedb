#include "platform/installs.h"

#include "base/bytes.h"
#include "platform/windows/win32.h"

typedef struct {
    InstallTaker take;
    void *context;
} Taker;

static void take_value(Taker taker, InstallKind kind, HKEY parent, const wchar_t *key,
                       const wchar_t *name)
{
    wchar_t value[PATH_MAX_BYTES];
    DWORD size = sizeof value;
    char path[PATH_MAX_BYTES];
    if (RegGetValueW(parent, key, name, RRF_RT_REG_SZ, NULL, value, &size) == ERROR_SUCCESS &&
        win32_narrow_path(value, path) && path_root_length(path) > 0) {
        taker.take(taker.context, kind, path);
    }
}

/* GOG's installers and Galaxy make a key for each game. */
static void take_gog_games(Taker taker, const wchar_t *key)
{
    HKEY games = NULL;
    if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, key, 0, KEY_READ, &games) != ERROR_SUCCESS) {
        return;
    }
    wchar_t game[MAX_PATH];
    for (DWORD i = 0; RegEnumKeyW(games, i, game, COUNT_OF(game)) == ERROR_SUCCESS; i++) {
        take_value(taker, INSTALL_GAME, games, game, L"path");
    }
    RegCloseKey(games);
}

void installs_list(InstallTaker take, void *context)
{
    Taker taker = {take, context};
    take_gog_games(taker, L"SOFTWARE\\WOW6432Node\\GOG.com\\Games");
    take_gog_games(taker, L"SOFTWARE\\GOG.com\\Games");
    take_value(taker, INSTALL_STEAM, HKEY_CURRENT_USER, L"Software\\Valve\\Steam", L"SteamPath");
    take_value(taker, INSTALL_STEAM, HKEY_LOCAL_MACHINE, L"SOFTWARE\\WOW6432Node\\Valve\\Steam",
               L"InstallPath");
    take(context, INSTALL_GAME, "C:/Games");
    take(context, INSTALL_GAME, "C:/GOG Games");
}
