#include "games/jj2/formats/text.h"

#include "base/file_name.h"
#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

enum { SPACING_CODE = 0xA7, UTF8_MAX_BYTES = 4 };

/* What the character at `*text` shows as, or 0 for a code. Moves past it. */
static unsigned next_shown(const uint8_t **text, Jj2TextStyle style)
{
    unsigned point = windows_1252_code_point(*(*text)++);
    if (style == JJ2_TEXT_VERBATIM) {
        return point;
    }
    if (point == SPACING_CODE) {
        /* The character after it gives the spacing, unless the text ends there. */
        if (**text != 0) {
            (*text)++;
        }
        return 0;
    }
    if (point == '@') {
        return style == JJ2_TEXT_LINES ? '\n' : ' ';
    }
    if (point == '#' || point == '~' || point == '|') {
        return 0;
    }
    return point < ' ' || (point >= 0x7F && point <= 0xA0) ? ' ' : point;
}

void jj2_text_to_utf8(const char *text, Jj2TextStyle style, char *out, size_t capacity)
{
    bool squeezes = style == JJ2_TEXT_ONE_LINE;
    size_t size = 0;
    for (const uint8_t *in = (const uint8_t *)text; *in;) {
        unsigned point = next_shown(&in, style);
        if (point == 0 || (squeezes && point == ' ' && (size == 0 || out[size - 1] == ' '))) {
            continue;
        }
        uint8_t bytes[UTF8_MAX_BYTES];
        size_t length = (size_t)utf8proc_encode_char((int32_t)point, bytes);
        if (size + length >= capacity) {
            break;
        }
        memcpy(out + size, bytes, length);
        size += length;
    }
    size -= squeezes && size > 0 && out[size - 1] == ' ';
    out[size] = '\0';
}

/* The byte whose character starts `*utf8`, or 0. Moves past it. */
static uint8_t next_byte(const char **utf8)
{
    const char *next = *utf8;
    int32_t code_point = text_next_character(&next);
    for (unsigned byte = 1; byte <= UINT8_MAX; byte++) {
        if ((int32_t)windows_1252_code_point((uint8_t)byte) == code_point) {
            *utf8 = next;
            return (uint8_t)byte;
        }
    }
    return 0;
}

bool jj2_text_from_utf8(const char *utf8, char *out, size_t capacity)
{
    for (size_t size = 0; size < capacity; size++) {
        out[size] = (char)next_byte(&utf8);
        if (out[size] == '\0') {
            return *utf8 == '\0';
        }
    }
    out[capacity - 1] = '\0';
    return false;
}
