#include "shell/input/typing.h"

#include "base/text.h"

#include <string.h>

void typing_add(char *line, size_t capacity, const char *typed)
{
    size_t length = strlen(line);
    /* What is copied from a page or a terminal often has line breaks around it. */
    typed += strspn(typed, "\r\n");
    while (*typed && *typed != '\r' && *typed != '\n') {
        const char *start = typed;
        int32_t character = text_next_character(&typed);
        size_t size = (size_t)(typed - start);
        if (length + size >= capacity) {
            break;
        }
        if (character >= ' ') {
            memcpy(line + length, start, size);
            length += size;
        }
    }
    line[length] = '\0';
    text_make_printable(line);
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
    bool is_on_keypad = control >= KEY_KEYPAD_DIVIDE && control <= KEY_KEYPAD_PERIOD;
    return (control < KEY_RIGHT || is_on_keypad) && !typing_is_enter(control) &&
           control != KEY_ESCAPE;
}

bool typing_is_enter(Control control)
{
    return control == KEY_ENTER || control == KEY_KEYPAD_ENTER;
}
