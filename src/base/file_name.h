/* file_name.h: when two spellings name the same file.
 *
 * The games come from systems that ignore case. macOS stores accents apart from their letters, and
 * old levels and zips hold names in Windows-1252. All of those spellings have one key.
 */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

bool file_name_is_utf8(const char *name);
/* The name itself if it is UTF-8, or else its reading as Windows-1252. NULL if memory runs out. */
const char *file_name_to_utf8(const char *name, Arena *arena);
/* Its UTF-8 with the case folded, in normal form D. NULL if memory runs out. */
const char *file_name_key(const char *name, Arena *arena);

/* The five bytes that the code page leaves out stay control characters. */
unsigned windows_1252_code_point(uint8_t byte);
