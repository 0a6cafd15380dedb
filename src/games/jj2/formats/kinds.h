/* kinds.h: tells the game's kinds of file apart. */
#pragma once

#include "files/file_set.h"

typedef enum {
    JJ2_FILE_UNKNOWN,
    JJ2_FILE_LIBRARY,
    JJ2_FILE_TILESET,
    JJ2_FILE_LEVEL,
    JJ2_FILE_EPISODE,
    JJ2_FILE_DATA,
    JJ2_FILE_MUSIC,
    JJ2_FILE_FILM,
} Jj2FileKind;

/* The name's ending decides, as it does when the game opens a file. Without a known one, the first
 * bytes do. */
Jj2FileKind jj2_file_kind(const char *name, Bytes bytes);

/* What the game's own animation library is called among these files; NULL if it is not there. */
const char *jj2_library_name(const FileSet *files);

/* The built-in tileset that `warren new` starts with. */
#define JJ2_STARTER_TILESET "Starter.j2t"

/* Whether it is the name of a Tiled map, which may stand in for a level. */
bool jj2_is_map(const char *name);
