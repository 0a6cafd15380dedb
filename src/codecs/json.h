/* json.h: Jansson, with our errors and writers. */
#pragma once

#include "base/writer.h"
#include "files/file_set.h"

#include <jansson.h>

/* A string of untrusted text, with controls and broken UTF-8 replaced. */
json_t *json_printable(const char *text);

/* Appends the value, indented, and a line break. It takes the reference; a NULL value, as from a
 * failed json_pack, makes `out` fail. */
void json_write(json_t *value, Writer *out);
/* Likewise, to standard output. */
void json_print(json_t *value);

/* Parses an object from a file that a person may have edited, in any encoding that lines.h takes.
 * The caller owns the reference. The error names the file and the line. */
json_t *json_parse_file(const FoundFile *file, Error *error);

/* The same for a file that another names, which must lie inside `folder`. `path` is set for
 * messages, and lives in `arena`. */
json_t *json_load_inside(const char *folder, const char *name, Arena *arena, const char **path,
                         Error *error);

/* Leaves `value` alone if the member is absent. Fails unless it is a whole number in the range. */
bool json_get_int(const json_t *object, const char *key, int32_t low, int32_t high, int32_t *value,
                  Error *error);
bool json_get_flag(const json_t *object, const char *key, bool *value, Error *error);
/* The member's text, or `fallback`. */
const char *json_get_text(const json_t *object, const char *key, const char *fallback);
