#include "shell/input/typing.h"

#include "base/text.h"

#include <string.h>

void typing_add(char *line, size_t capacity, const char *typed)
{
    size_t length = strlen(line);
    if (length + strlen(typed) < capacity) {
        text_copy(line + length, capacity - length, typed);
    }
}

void typing_erase(char *line)
{
    size_t length = strlen(line);
    while (length > 0 && (line[--length] & 0xC0) == 0x80) {
    }
    line[length] = '\0';
}

bool typing_uses(Control control)
{
    return control < KEY_RIGHT && control != KEY_ENTER && control != KEY_ESCAPE;
}
