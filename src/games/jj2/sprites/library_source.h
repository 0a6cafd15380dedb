/* library_source.h: one animation library among a level's files, whose sets inflate on demand.
 *
 * Damage is a warning, after which the library or the set counts as absent. A source is plain
 * data, so a copy starts with all that the original has read, and may go on to read more.
 */
#pragma once

#include "files/file_set.h"
#include "games/jj2/formats/library.h"

enum { JJ2_SOURCE_MAX_SETS = 128 };

typedef enum { JJ2_FROM_GAME, JJ2_FROM_PLUS, JJ2_FROM_BUILTIN, JJ2_SOURCE_COUNT } Jj2SourceKind;

typedef struct {
    bool tried;
    Jj2Set set;
} Jj2LazySet;

typedef struct {
    bool exists; /* There is a file of its name, whether or not it could be read. */
    bool open;
    char path[PATH_MAX_BYTES];
    Jj2Edition edition;
    FileSpan spans[JJ2_SOURCE_MAX_SETS];
    /* Most of a library is never needed, so one in a folder is not kept: this is then empty. */
    Bytes kept;
    Jj2LazySet sprites[JJ2_SOURCE_MAX_SETS], sounds[JJ2_SOURCE_MAX_SETS];
} Jj2LibrarySource;

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    Arena *arena; /* Of all that is read. */
    /* Optional; told of the library's file once it has opened. */
    void (*depends_on)(void *context, const char *name, Bytes bytes);
    void *context;
    const uint32_t *palette; /* The level's, for a mod's pictures; or NULL. */
} Jj2LibraryReader;

/* The file's usual name. */
const char *jj2_library_source_name(Jj2SourceKind kind);

/* Fills a zeroed source. */
void jj2_library_source_open(Jj2LibrarySource *source, Jj2SourceKind kind,
                             const Jj2LibraryReader *reader);

/* Empty if the library lacks it. */
const Jj2Set *jj2_library_source_set(Jj2LibrarySource *source, int number, Jj2SetParts part,
                                     const Jj2LibraryReader *reader);
/* NULL if the library lacks it, or gives it no frames. */
const Jj2Animation *jj2_library_source_animation(Jj2LibrarySource *source, Jj2Sprite sprite,
                                                 const Jj2LibraryReader *reader);
