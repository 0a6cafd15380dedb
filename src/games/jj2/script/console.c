/* console.c: the lines that scripts and their mistakes put on the screen and the terminal. */
#include "base/text.h"
#include "games/jj2/formats/text.h"
#include "games/jj2/script/host.h"

#include <ctype.h>
#include <string.h>

enum { PRINTED_LINE_BYTES = 4096 };

void jj2_script_show(ScriptHost *host, LineKind kind, Bytes text)
{
    ConsoleLine *lines = host->state->lines;
    ConsoleLine *newest = &lines[CONSOLE_LINES - 1];
    memmove(lines, lines + 1, (CONSOLE_LINES - 1) * sizeof *lines);
    memset(newest, 0, sizeof *newest);
    newest->tick = host->world->state->tick;
    newest->kind = (uint8_t)kind;
    for (size_t i = 0; i < text.size && i < CONSOLE_LINE_BYTES - 1; i++) {
        newest->text[i] = (char)(text.data[i] < ' ' ? ' ' : text.data[i]);
    }
}

/* Scripts are Windows-1252, but an editor of today saves UTF-8, which is then left as it is. */
static bool is_utf8(const char *text)
{
    while (*text) {
        if (text_next_character(&text) < 0) {
            return false;
        }
    }
    return true;
}

static void print_line(const Warnings *console, Bytes line)
{
    char text[PRINTED_LINE_BYTES];
    char utf8[JJ2_UTF8_BYTES(PRINTED_LINE_BYTES)];
    size_t size = 0;
    for (size_t i = 0; i < line.size && size < sizeof text - 1; i++) {
        if (line.data[i] != '\r') {
            text[size++] = (char)(line.data[i] == '\t' || line.data[i] == 0 ? ' ' : line.data[i]);
        }
    }
    text[size] = '\0';
    if (is_utf8(text)) {
        text_copy(utf8, sizeof utf8, text);
    } else {
        jj2_text_to_utf8(text, JJ2_TEXT_VERBATIM, utf8, sizeof utf8);
    }
    text_make_printable(utf8);
    console->print(utf8);
}

void jj2_script_print(ScriptHost *host, Bytes text)
{
    const Warnings *console = host->world->output->console;
    size_t start = 0;
    for (size_t i = 0; i <= text.size; i++) {
        bool ends_line = i < text.size ? text.data[i] == '\n' : i > start || i == 0;
        if (!ends_line) {
            continue;
        }
        Bytes line = {i > start ? text.data + start : NULL, i - start};
        jj2_script_show(host, LINE_PLAIN, line);
        if (console && console->print) {
            print_line(console, line);
        }
        start = i + 1;
    }
}

static bool is_new_report(ScriptState *state, const char *message)
{
    uint32_t hash = (uint32_t)text_hash_nocase(message, 0);
    for (size_t i = 0; i < state->report_count; i++) {
        if (state->reports[i] == hash) {
            return false;
        }
    }
    if (state->report_count == SCRIPT_REPORTS) {
        return false;
    }
    state->reports[state->report_count++] = hash;
    return true;
}

/* A mistake is known by its FILE:LINE, as its cause may quote a number that changes each tick. */
static void cut_after_place(char *message)
{
    char *cause = strstr(message, ": ");
    if (cause && cause > message && isdigit((unsigned char)cause[-1])) {
        *cause = '\0';
    }
}

void jj2_script_report(ScriptHost *host, const char *format, ...)
{
    Error problem;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&problem, format, arguments);
    va_end(arguments);

    Error place = problem;
    cut_after_place(place.message);
    if (!is_new_report(host->state, place.message)) {
        return;
    }
    warn_user(host->world->output->console, "%s", problem.message);
    jj2_script_show_problem(host, problem.message);
}

void jj2_script_show_problem(ScriptHost *host, const char *message)
{
    Error line;
    text_copy(line.message, sizeof line.message, message);
    const char *name_end = strchr(line.message, ':');
    bool names_file = name_end && isdigit((unsigned char)name_end[1]);
    for (char *letter = line.message; names_file && letter < name_end; letter++) {
        *letter = lower_case(*letter);
    }
    jj2_script_show(host, LINE_PROBLEM, bytes_of_text(line.message));
}
