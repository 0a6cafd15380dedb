#include "platform/path.h"

bool path_is_separator(char c)
{
    return c == '/';
}

size_t path_root_length(const char *path)
{
    return path[0] == '/' ? 1 : 0;
}
