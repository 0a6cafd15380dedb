#include "games/jj2/formats/game_text.h"

#include "base/text.h"
#include "games/jj2/formats/text.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE_BYTES = sizeof "\\xff" };

void game_text_escape(const char *text, char *out, size_t capacity)
{
    size_t size = 0;
    for (out[0] = '\0'; *text && size + 1 < capacity; text++) {
        char piece[PIECE_BYTES];
        jj2_text_to_utf8((char[]){*text, '\0'}, JJ2_TEXT_VERBATIM, piece, sizeof piece);
        text_make_printable(piece);
        if (*text == '\\') {
            text_copy(piece, sizeof piece, "\\\\");
        } else if (piece[0] == '?' && *text != '?') {
            text_format(piece, sizeof piece, "\\x%02x", (uint8_t)*text);
        }
        text_copy(out + size, capacity - size, piece);
        size += strlen(out + size);
    }
}

/* Reads one character or escape into `byte`, and returns its length; 0 if the game lacks it. */
static size_t read_piece(const char *in, char *byte)
{
    if (in[0] == '\\' && in[1] == 'x' && strspn(in + 2, "0123456789abcdefABCDEF") >= 2) {
        *byte = (char)strtoul((char[]){in[2], in[3], '\0'}, NULL, 16);
        return *byte != '\0' ? PIECE_BYTES - 1 : 0;
    }
    if (in[0] == '\\') {
        *byte = '\\';
        return in[1] == '\\' ? 2 : 1;
    }
    if (in[0] == '\n' || in[0] == '\r') {
        *byte = '@'; /* The game's line break. */
        return in[0] == '\r' && in[1] == '\n' ? 2 : 1;
    }
    const char *next = in;
    text_next_character(&next);
    size_t length = (size_t)(next - in);
    char piece[PIECE_BYTES] = "";
    memcpy(piece, in, length);
    char converted[2];
    bool is_known = jj2_text_from_utf8(piece, converted, sizeof converted);
    *byte = converted[0];
    return is_known ? length : 0;
}

bool game_text_unescape(const char *escaped, char *out, size_t capacity, Error *error)
{
    size_t size = 0;
    for (const char *in = escaped; *in; size++) {
        if (size + 1 == capacity) {
            return error_fail(error, "it is longer than %zu characters", capacity - 1);
        }
        size_t length = read_piece(in, &out[size]);
        if (length == 0) {
            return error_fail(error, "character %zu is not one that the game has (Windows-1252)",
                              size + 1);
        }
        in += length;
    }
    out[size] = '\0';
    return true;
}
