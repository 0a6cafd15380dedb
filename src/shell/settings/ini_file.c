#include "shell/settings/ini_file.h"

#include "base/lines.h"
#include "base/text.h"
#include "base/writer.h"

#include <ctype.h>
#include <string.h>

enum { INI_FILE_MAX_BYTES = 1 << 20, LINE_MAX_BYTES = 4096 };

static const char blanks[] = " \t";

static char *keep(IniFile *file, const char *text, size_t length)
{
    static char nothing[1];
    char *copy = arena_copy(&file->arena, text, length);
    file->out_of_memory |= !copy;
    return copy ? copy : nothing;
}

static const char *keep_trimmed(IniFile *file, const char *text, size_t length)
{
    for (; length > 0 && strchr(blanks, *text); length--) {
        text++;
    }
    while (length > 0 && strchr(blanks, text[length - 1])) {
        length--;
    }
    return keep(file, text, length);
}

/* Where a comment starts in an unquoted value, or its end. */
static size_t find_comment(const char *text)
{
    size_t at = 0;
    while (text[at] && !(strchr(";#", text[at]) && (at == 0 || strchr(blanks, text[at - 1])))) {
        at++;
    }
    return at;
}

/* The quote that ends a quoted value: the first that only a comment follows. */
static const char *find_closing_quote(const char *value)
{
    const char *quote = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    while (quote && !strchr(";#", quote[1 + strspn(quote + 1, blanks)])) {
        quote = strchr(quote + 1, *value);
    }
    return quote;
}

static void parse_value(IniFile *file, IniLine *line, const char *value)
{
    const char *quote = find_closing_quote(value);
    const char *rest;
    if (quote) {
        rest = quote + 1;
        line->value = keep(file, value + 1, (size_t)(quote - value - 1));
    } else {
        rest = value + find_comment(value);
        line->value = keep_trimmed(file, value, (size_t)(rest - value));
    }
    line->comment = keep_trimmed(file, rest, strlen(rest));
}

/* A line is blank, a comment, "[section]", or "name = value", where ':' will do for '='. */
static void parse_line(IniFile *file, IniLine *line)
{
    const char *text = line->text + strspn(line->text, blanks);
    if (*text == '\0' || *text == ';' || *text == '#') {
        return;
    }
    bool is_heading = *text == '[';
    const char *end = strpbrk(text, is_heading ? "]" : "=:");
    if (!end || strlen(text) >= LINE_MAX_BYTES) {
        line->is_malformed = true;
    } else if (is_heading) {
        line->section = keep_trimmed(file, text + 1, (size_t)(end - text - 1));
    } else {
        line->name = keep_trimmed(file, text, (size_t)(end - text));
        parse_value(file, line, end + 1 + strspn(end + 1, blanks));
    }
}

/* Links a new line in at `*link`. */
static IniLine *insert(IniFile *file, IniLine **link, const char *section, const char *text,
                       size_t length)
{
    IniLine *line = ARENA_NEW(&file->arena, IniLine, 1);
    if (!line) {
        file->out_of_memory = true;
        return NULL;
    }
    *line = (IniLine){.next = *link, .text = keep(file, text, length), .section = section};
    parse_line(file, line);
    *link = line;
    return line;
}

static void blank_no_break_spaces(char *text)
{
    for (char *at = strstr(text, "\u00A0"); at; at = strstr(at, "\u00A0")) {
        *at = ' ';
        memmove(at + 1, at + 2, strlen(at + 2) + 1);
    }
}

bool ini_file_read(IniFile *file, const char *path, Error *error)
{
    Bytes bytes;
    if (!file_exists(path)) {
        return true;
    }
    if (!file_read(path, INI_FILE_MAX_BYTES, &file->arena, &bytes, error)) {
        return false;
    }
    char *text = lines_decode(bytes, &file->arena, error);
    if (!text) {
        return error_fail_in(error, "%s", path);
    }
    file->uses_crlf = strstr(text, "\r\n") != NULL;
    IniLine **link = &file->first;
    const char *section = "";
    for (int32_t number = 1; *text; number++) {
        if (number > INI_FILE_MAX_LINES) {
            return error_fail(error, "%s: more than %d lines", path, INI_FILE_MAX_LINES);
        }
        size_t length = strcspn(text, "\r\n");
        char *typed = keep(file, text, length);
        text += length + lines_break_length(text + length);
        blank_no_break_spaces(typed);
        IniLine *line = insert(file, link, section, typed, strlen(typed));
        if (!line) {
            return error_fail(error, "%s: out of memory", path);
        }
        line->number = number;
        section = line->section;
        link = &line->next;
    }
    return true;
}

bool ini_file_write(const IniFile *file, const char *path, Error *error)
{
    Writer out = {0};
    for (const IniLine *line = file->first; line; line = line->next) {
        writer_printf(&out, "%s%s", line->text, file->uses_crlf ? "\r\n" : "\n");
    }
    bool done = out.failed || file->out_of_memory ? error_fail(error, "%s: out of memory", path)
                                                  : file_write(path, writer_bytes(&out), error);
    writer_free(&out);
    return done;
}

void ini_file_free(IniFile *file)
{
    arena_free(&file->arena);
    *file = (IniFile){0};
}

static int folded(char letter)
{
    return letter == '_' || letter == ' ' ? '-' : tolower((unsigned char)letter);
}

static bool same_name(const char *a, const char *b)
{
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

bool ini_line_sets(const IniLine *line, const char *section, const char *name)
{
    return line->name && same_name(line->name, name) && same_name(line->section, section);
}

IniLine *ini_file_find(const IniFile *file, const char *section, const char *name)
{
    IniLine *last = NULL;
    for (IniLine *line = file->first; line; line = line->next) {
        if (ini_line_sets(line, section, name)) {
            last = line;
        }
    }
    return last;
}

/* The section's last line that is not blank, or NULL. */
static IniLine *section_end(const IniFile *file, const char *section)
{
    IniLine *last = NULL;
    for (IniLine *line = file->first; line; line = line->next) {
        if (*line->text && same_name(line->section, section)) {
            last = line;
        }
    }
    return last;
}

bool ini_file_has_section(const IniFile *file, const char *section)
{
    return section_end(file, section) != NULL;
}

void ini_file_add_text(IniFile *file, const char *section, const char *text)
{
    IniLine *last = section_end(file, section);
    IniLine **link = last ? &last->next : &file->first;
    if (!last && *section) {
        while (*link) {
            link = &(*link)->next;
        }
        char heading[LINE_MAX_BYTES];
        text_format(heading, sizeof heading, "[%s]", section);
        last = insert(file, link, section, heading, strlen(heading));
        insert(file, link, section, "", 0);
        link = last ? &last->next : link;
    }
    insert(file, link, section, text, strlen(text));
}

static void format_line(char text[LINE_MAX_BYTES], const char *name, const char *value,
                        const char *comment)
{
    text_format(text, LINE_MAX_BYTES, "%s =%s%s%s%s", name, *value ? " " : "", value,
                *comment ? " " : "", comment);
}

void ini_file_add(IniFile *file, const char *section, const char *name, const char *value)
{
    char text[LINE_MAX_BYTES];
    format_line(text, name, value, "");
    ini_file_add_text(file, section, text);
}

void ini_file_change(IniFile *file, IniLine *line, const char *value)
{
    char text[LINE_MAX_BYTES];
    format_line(text, line->name, value, line->comment);
    line->text = keep(file, text, strlen(text));
    parse_line(file, line);
}
