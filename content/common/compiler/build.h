/* build.h: what every part of the content compiler shares: memory, files and failure.
 *
 * The compiler runs once, on our own sources, so memory lasts until it exits, and any mistake
 * ends it with one line that names the source line.
 */
#pragma once

#include "base/lines.h"
#include "base/writer.h"

void build_begin(const char *source_folder, const char *output_folder);

/* The place that build_fail will blame; line 0 means the whole file. */
void build_blame(const char *file, int32_t line);
_Noreturn void build_fail(const char *format, ...) PRINTF_LIKE(1);

/* Zeroed, and never NULL. */
void *build_alloc(size_t count, size_t item_size);
#define BUILD_NEW(Type, count) ((Type *)build_alloc((size_t)(count), sizeof(Type)))

/* The text of a file below the source folder. */
char *build_read(const char *name);
/* Opens text as lines of words. */
void build_lines(const char *text, Lines *lines);
/* Calls `visit` with the name of each such file in a source folder, in alphabetical order. */
void build_each_file(const char *folder, const char *ending, void (*visit)(const char *name));
/* Writes STEM + ENDING in the output folder and frees the writer. */
void build_write(const char *stem, const char *ending, Writer *writer);

/* "levels/Burrow1.level" gives "Burrow1". */
const char *build_stem(const char *name);

/* Word `index` of the current line, which must be there. */
const char *build_word(const Lines *lines, size_t index);
int32_t build_int(const Lines *lines, size_t index, int32_t low, int32_t high);
