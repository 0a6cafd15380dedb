/* path.h: how the system spells a path. Nothing here touches the disk.
 *
 * Paths are UTF-8 on every system. Those that Warren makes or gets from this layer are divided by
 * slashes; those that a user types may also have whatever else the system takes for one.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { PATH_MAX_BYTES = 4096 };

bool path_is_separator(char c);
/* The bytes that a path from the top begins with: 1 for "/home", 3 for "C:/Games", 0 for "a/b". */
size_t path_root_length(const char *path);

/* What follows the last separator. */
const char *path_name(const char *path);
/* What precedes it, or ".". A root is its own folder. */
void path_folder(char out[PATH_MAX_BYTES], const char *path);
/* False if the result is too long. */
bool path_join(char out[PATH_MAX_BYTES], const char *folder, const char *name);
/* Whether a name taken from a file is one plain component, which cannot leave its folder. */
bool path_is_plain_name(const char *name);
/* Whether it is plain, and this system can also give it to a file. Windows has no "CON" or "a:b".
 */
bool path_may_name_file(const char *name);
/* Whether this system takes the two for one name. */
bool path_names_clash(const char *first, const char *second);
