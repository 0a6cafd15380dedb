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
    const char *last = line;
    for (const char *next = line; *next; text_next_character(&next)) {
        last = next;
    }
    line[last - line] = '\0';
}

bool typing_uses(Control control)
{
    return control < KEY_RIGHT && control != KEY_ENTER && control != KEY_ESCAPE;
}
