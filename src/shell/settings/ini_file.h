/* ini_file.h: an INI file held as its lines, so that changing a value leaves all else as typed.
 *
 * INI libraries hand over values and drop the rest, so the four kinds of line are read here.
 * Sections and names match in any case, with '_' or ' ' for '-'. A value may be quoted, and may be
 * followed by a comment. A zeroed IniFile is empty; the owner calls ini_file_free.
 */
#pragma once

#include "files/file.h"

enum { INI_FILE_MAX_LINES = 4096 };

typedef struct IniLine {
    struct IniLine *next;
    const char *text;
    int32_t number; /* In the file as read; 0 for a line added since. */
    const char *section;
    const char *name, *value; /* NULL unless the line sets a value. */
    const char *comment;      /* What follows the value. */
    bool is_malformed;
} IniLine;

typedef struct {
    Arena arena;
    IniLine *first;
    bool uses_crlf;
    bool out_of_memory;
} IniFile;

/* A file that does not exist is empty. */
bool ini_file_read(IniFile *file, const char *path, Error *error);
bool ini_file_write(const IniFile *file, const char *path, Error *error);
void ini_file_free(IniFile *file);

bool ini_line_sets(const IniLine *line, const char *section, const char *name);
/* The last line that sets this name, or NULL. */
IniLine *ini_file_find(const IniFile *file, const char *section, const char *name);

/* Adds a line at the end of its section, which is made if need be. */
void ini_file_add_text(IniFile *file, const char *section, const char *text);
void ini_file_add(IniFile *file, const char *section, const char *name, const char *value);
void ini_file_change(IniFile *file, IniLine *line, const char *value);
bool ini_file_has_section(const IniFile *file, const char *section);
