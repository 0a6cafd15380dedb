#include "platform/path.h"

#include "base/text.h"

#include <string.h>

const char *path_name(const char *path)
{
    const char *name = path;
    for (; *path; path++) {
        if (path_is_separator(*path)) {
            name = path + 1;
        }
    }
    return name;
}

void path_folder(char out[PATH_MAX_BYTES], const char *path)
{
    int length = (int)(path_name(path) - path);
    if (length == 0) {
        text_copy(out, PATH_MAX_BYTES, ".");
    } else {
        int root = (int)path_root_length(path);
        text_format(out, PATH_MAX_BYTES, "%.*s", int_max(length - 1, root), path);
    }
}

bool path_join(char out[PATH_MAX_BYTES], const char *folder, const char *name)
{
    size_t length = strlen(folder);
    const char *slash = length > 0 && path_is_separator(folder[length - 1]) ? "" : "/";
    return text_format(out, PATH_MAX_BYTES, "%s%s%s", folder, slash, name);
}

bool path_is_plain_name(const char *name)
{
    for (const char *c = name; *c; c++) {
        if (*c == '/' || *c == '\\' || (unsigned char)*c < ' ') {
            return false;
        }
    }
    return name[0] != '\0' && name[0] != '.';
}
