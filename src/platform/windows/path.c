#include "platform/path.h"

#include "base/bytes.h"
#include "base/text.h"
#include "platform/windows/win32.h"

#include <string.h>

bool path_is_separator(char c)
{
    return c == '/' || c == '\\';
}

size_t path_root_length(const char *path)
{
    if (path[0] && path[1] == ':' && path_is_separator(path[2])) {
        return 3;
    }
    if (!path_is_separator(path[0])) {
        return 0;
    }
    if (!path_is_separator(path[1])) {
        return 1;
    }
    /* On a network, the root is //server/share/. */
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
        length += strcspn(path + length, "/\\");
        if (path[length]) {
            length++;
        }
    }
    return length;
}

/* These name devices in every folder, with any ending. */
static bool names_device(const char *name)
{
    static const char *const devices[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    static const char *const numbers[] = {"0", "1", "2", "3",      "4",      "5",     "6",
                                          "7", "8", "9", "\u00B9", "\u00B2", "\u00B3"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    char stem[sizeof "CONOUT$"];
    if (!text_format(stem, sizeof stem, "%.*s", (int)length, name)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (text_equal_nocase(stem, devices[i])) {
            return true;
        }
    }
    bool is_port = _strnicmp(stem, "COM", 3) == 0 || _strnicmp(stem, "LPT", 3) == 0;
    for (size_t i = 0; is_port && i < COUNT_OF(numbers); i++) {
        if (strcmp(stem + 3, numbers[i]) == 0) {
            return true;
        }
    }
    return false;
}

/* A colon would name a stream hidden in another file, and a last dot or space would be dropped. */
bool path_may_name_file(const char *name)
{
    return path_is_plain_name(name) && !strpbrk(name, "<>:\"|?*") &&
           !strchr(". ", name[strlen(name) - 1]) && !names_device(name);
}

bool path_names_clash(const char *first, const char *second)
{
    wchar_t wide[2][PATH_MAX_BYTES];
    return MultiByteToWideChar(CP_UTF8, 0, first, -1, wide[0], PATH_MAX_BYTES) &&
           MultiByteToWideChar(CP_UTF8, 0, second, -1, wide[1], PATH_MAX_BYTES) &&
           CompareStringOrdinal(wide[0], -1, wide[1], -1, TRUE) == CSTR_EQUAL;
}
