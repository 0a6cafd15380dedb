#include "base/lines.h"

#include <string.h>
#include <utf8proc.h>

static bool starts_with(Bytes file, const char *mark)
{
    return file.size >= strlen(mark) && memcmp(file.data, mark, strlen(mark)) == 0;
}

static uint32_t utf16_unit(Bytes file, size_t offset)
{
    bool big_endian = file.data[0] == 0xFE;
    return (uint32_t)(file.data[offset + !big_endian] << 8 | file.data[offset + big_endian]);
}

/* Returns the bytes written to `text`. */
static size_t decode_utf16(Bytes file, char *text)
{
    char *out = text;
    for (size_t at = 2; at + 1 < file.size; at += 2) {
        uint32_t code = utf16_unit(file, at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < file.size) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (utf16_unit(file, at) & 0x3FF));
        }
        out += utf8proc_encode_char((int32_t)code, (uint8_t *)out);
    }
    return (size_t)(out - text);
}

char *lines_decode(Bytes file, Arena *arena, Error *error)
{
    bool is_utf16 = starts_with(file, "\xFF\xFE") || starts_with(file, "\xFE\xFF");
    char *text =
        is_utf16 ? ARENA_NEW(arena, char, 2 * file.size) : arena_copy(arena, file.data, file.size);
    if (!text) {
        error_set(error, "out of memory");
        return NULL;
    }
    size_t size = is_utf16 ? decode_utf16(file, text) : file.size;
    if (strlen(text) != size) {
        error_set(error, "not a text file");
        return NULL;
    }
    return starts_with(file, "\xEF\xBB\xBF") ? text + 3 : text;
}

bool lines_open(Lines *lines, Bytes file, Arena *arena, Error *error)
{
    *lines = (Lines){.rest = lines_decode(file, arena, error)};
    return lines->rest != NULL;
}

static size_t space_length(const char *c)
{
    bool is_no_break_space = c[0] == '\xC2' && c[1] == '\xA0';
    return is_no_break_space ? 2 : (size_t)(*c == ' ' || *c == '\t');
}

/* Ends the word at `c` in place, and returns where the next may start. */
static char *end_word(char *c, bool quoted)
{
    while (*c && (quoted ? *c != '"' : *c != '#' && space_length(c) == 0)) {
        c++;
    }
    size_t separator = quoted ? *c == '"' : space_length(c);
    *c = '\0';
    return c + separator;
}

static void split_words(Lines *lines, char *c)
{
    lines->word_count = 0;
    while (*c && *c != '#') {
        if (space_length(c) > 0) {
            c += space_length(c);
            continue;
        }
        bool quoted = *c == '"';
        if (lines->word_count < LINE_MAX_WORDS) {
            lines->words[lines->word_count] = c + quoted;
        }
        lines->word_count++;
        c = end_word(c + quoted, quoted);
    }
}

size_t lines_break_length(const char *text)
{
    if (text[0] == '\r' && text[1] == '\n') {
        return 2;
    }
    return text[0] == '\r' || text[0] == '\n' ? 1 : 0;
}

bool lines_next(Lines *lines)
{
    while (*lines->rest) {
        char *line = lines->rest;
        char *end = line + strcspn(line, "\r\n");
        lines->rest = end + lines_break_length(end);
        lines->number++;
        *end = '\0';
        split_words(lines, line);
        if (lines->word_count > 0) {
            return true;
        }
    }
    return false;
}
