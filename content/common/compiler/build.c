#include "compiler/build.h"

#include "base/text.h"
#include "files/file.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena arena;
static const char *sources, *outputs;
static const char *blamed_file = "content";
static int32_t blamed_line;

void build_begin(const char *source_folder, const char *output_folder)
{
    sources = source_folder;
    outputs = output_folder;
}

void build_blame(const char *file, int32_t line)
{
    blamed_file = file;
    blamed_line = line;
}

void build_fail(const char *format, ...)
{
    if (blamed_line > 0) {
        fprintf(stderr, "%s:%d: ", blamed_file, blamed_line);
    } else {
        fprintf(stderr, "%s: ", blamed_file);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _Exit(1);
}

void *build_alloc(size_t count, size_t item_size)
{
    void *memory = arena_alloc(&arena, count, item_size);
    if (!memory) {
        build_fail("out of memory");
    }
    return memory;
}

static char *joined(const char *first, const char *between, const char *last)
{
    size_t size = strlen(first) + strlen(between) + strlen(last) + 1;
    char *text = BUILD_NEW(char, size);
    text_format(text, size, "%s%s%s", first, between, last);
    return text;
}

char *build_read(const char *name)
{
    Error error;
    Bytes bytes;
    build_blame(name, 0);
    if (!file_read(joined(sources, "/", name), MIB, &arena, &bytes, &error)) {
        build_fail("%s", error.message);
    }
    char *text = lines_decode(bytes, &arena, &error);
    if (!text) {
        build_fail("%s", error.message);
    }
    return text;
}

void build_lines(const char *text, Lines *lines)
{
    Error error;
    if (!lines_open(lines, (Bytes){(const uint8_t *)text, strlen(text)}, &arena, &error)) {
        build_fail("%s", error.message);
    }
}

void build_each_file(const char *folder, const char *ending, void (*visit)(const char *name))
{
    Error error;
    NameList list;
    build_blame(folder, 0);
    if (!file_list(joined(sources, "/", folder), &arena, &list, &error)) {
        build_fail("%s", error.message);
    }
    for (size_t i = 0; i < list.count; i++) {
        if (text_ends_with_nocase(list.names[i], ending)) {
            visit(joined(folder, "/", list.names[i]));
        }
    }
}

void build_write(const char *stem, const char *ending, Writer *writer)
{
    Error error;
    if (writer->failed) {
        build_fail("out of memory");
    }
    if (!file_write(joined(outputs, "/", joined(stem, "", ending)), writer_bytes(writer), &error)) {
        build_fail("%s", error.message);
    }
    writer_free(writer);
}

const char *build_stem(const char *name)
{
    char *stem = joined(path_name(name), "", "");
    stem[strcspn(stem, ".")] = '\0';
    return stem;
}

const char *build_word(const Lines *lines, size_t index)
{
    if (index >= LINE_MAX_WORDS) {
        build_fail("a line holds at most %d words", LINE_MAX_WORDS);
    }
    if (index >= lines->word_count) {
        build_fail("'%s' needs more after it", lines->words[0]);
    }
    return lines->words[index];
}

int32_t build_int(const Lines *lines, size_t index, int32_t low, int32_t high)
{
    int32_t value = 0;
    if (!text_parse_int(build_word(lines, index), low, high, &value)) {
        build_fail("'%s' is not a number from %d to %d", lines->words[index], low, high);
    }
    return value;
}
