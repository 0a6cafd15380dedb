#include "platform/environment.h"

#include "base/text.h"

#include <stdlib.h>

#ifdef __APPLE__
#define DATA_BELOW_HOME "/Library/Application Support"
#else
#define DATA_BELOW_HOME "/.local/share"
#endif

const char *environment_get(const char *name)
{
    return getenv(name);
}

bool environment_user_place(UserPlace place, char out[PATH_MAX_BYTES])
{
    static const struct {
        const char *variable, *below_home;
    } places[] = {
        [USER_HOME] = {"HOME", ""},
        [USER_DATA] = {"XDG_DATA_HOME", DATA_BELOW_HOME},
        [USER_SETTINGS] = {"XDG_CONFIG_HOME", "/.config"},
    };
    const char *chosen = getenv(places[place].variable);
    if (chosen && chosen[0] == '/') {
        return text_copy(out, PATH_MAX_BYTES, chosen);
    }
    const char *home = getenv("HOME");
    return home && home[0] &&
           text_format(out, PATH_MAX_BYTES, "%s%s", home, places[place].below_home);
}
