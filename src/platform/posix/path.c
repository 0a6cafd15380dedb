#include "platform/path.h"

#include <string.h>

bool path_is_separator(char c)
{
    return c == '/';
}

size_t path_root_length(const char *path)
{
    return path[0] == '/' ? 1 : 0;
}

bool path_may_name_file(const char *name)
{
    return path_is_plain_name(name);
}

bool path_names_clash(const char *first, const char *second)
{
    return strcmp(first, second) == 0;
}
