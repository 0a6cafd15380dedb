#include "platform/environment.h"

#include "base/bytes.h"
#include "platform/windows/win32.h"

#include <shlobj.h>
#include <stdlib.h>

/* Warren reads a handful of variables, once or twice each, so the copies are never freed. */
const char *environment_get(const char *name)
{
    wchar_t wide_name[MAX_PATH];
    if (!MultiByteToWideChar(CP_UTF8, 0, name, -1, wide_name, COUNT_OF(wide_name))) {
        return NULL;
    }
    const wchar_t *value = _wgetenv(wide_name);
    return value ? win32_narrow(value) : NULL;
}

bool environment_user_place(UserPlace place, char out[PATH_MAX_BYTES])
{
    static const wchar_t *const variables[] = {
        [USER_DATA] = L"XDG_DATA_HOME", [USER_SETTINGS] = L"XDG_CONFIG_HOME"};
    const wchar_t *chosen = variables[place] ? _wgetenv(variables[place]) : NULL;
    if (chosen && win32_narrow_path(chosen, out) && path_root_length(out) > 0) {
        return true;
    }
    const KNOWNFOLDERID *id = place == USER_HOME ? &FOLDERID_Profile : &FOLDERID_RoamingAppData;
    wchar_t *known = NULL;
    bool found = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, NULL, &known)) &&
                 win32_narrow_path(known, out);
    CoTaskMemFree(known);
    return found;
}
