/* media.h: sprites and sounds by name, from whichever library has them.
 *
 * The game's own library comes first, then the JJ2+ add-on, then the built-in one. Sets inflate
 * when first asked for and last until jj2_media_close. Nothing fails: a missing or damaged library
 * or set is one warning, and the next source takes its place.
 */
#pragma once

#include "files/file_set.h"
#include "games/jj2/formats/library.h"

enum { JJ2_MEDIA_MAX_SETS = 128 };

typedef enum { JJ2_FROM_GAME, JJ2_FROM_PLUS, JJ2_FROM_BUILTIN, JJ2_SOURCE_COUNT } Jj2SourceKind;

typedef struct {
    bool tried;
    Jj2Set set;
} Jj2LazySet;

typedef struct {
    bool tried, open;
    char path[PATH_MAX_BYTES];
    Jj2Edition edition;
    FileSpan spans[JJ2_MEDIA_MAX_SETS];
    /* Most of a library is never needed, so one in a folder is not kept: this is then empty. */
    Bytes kept;
    Arena arena; /* Of `kept`. */
    Jj2LazySet sprites[JJ2_MEDIA_MAX_SETS], sounds[JJ2_MEDIA_MAX_SETS];
} Jj2MediaSource;

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    Jj2MediaSource sources[JJ2_SOURCE_COUNT];
    const Jj2Animation *animations[JJ2_SPRITE_COUNT]; /* NULL until asked for. */
    const Sample *samples[JJ2_SOUND_COUNT];           /* Likewise. */
} Jj2Media;

/* Fills a zeroed Jj2Media. `files` and `warnings` outlive it. */
void jj2_media_open(Jj2Media *media, const FileSet *files, bool builtin_only,
                    const Warnings *warnings);
void jj2_media_close(Jj2Media *media);

/* Never NULL. It has no frames only if the sprite is one that needs no stand-in. */
const Jj2Animation *jj2_media_animation(Jj2Media *media, Jj2Sprite sprite);

/* NULL if no library has it. */
const Sample *jj2_media_sample(Jj2Media *media, Jj2Sound sound);
