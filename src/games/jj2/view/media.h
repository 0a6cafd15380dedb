/* media.h: sprites and sounds by name, from whichever library has them.
 *
 * A mod comes first, then the game's own library, then the JJ2+ add-on, then the built-in one. Sets
 * inflate when first asked for and last until jj2_media_close. Nothing fails: a missing or damaged
 * library or set is one warning, and the next source takes its place.
 */
#pragma once

#include "games/jj2/sprites/sprite_bank.h"

typedef struct {
    Jj2LibraryReader reader;
    Arena arena;
    bool tried[JJ2_SOURCE_COUNT];
    Jj2LibrarySource sources[JJ2_SOURCE_COUNT];
    const Jj2Animation *animations[JJ2_SPRITE_COUNT]; /* NULL until asked for. */
    const Sample *samples[JJ2_SOUND_COUNT];           /* Or NULL, for none. */
    bool has_sought[JJ2_SOUND_COUNT];
} Jj2Media;

/* Fills a zeroed Jj2Media. It starts with the sets that `bank` has read, if that is not NULL. The
 * arguments outlive it. */
void jj2_media_open(Jj2Media *media, const FileSet *files, const Jj2SpriteBank *bank,
                    bool builtin_only, const Warnings *warnings);
void jj2_media_close(Jj2Media *media);

/* Never NULL. It has no frames only if the sprite is one that needs no stand-in. */
const Jj2Animation *jj2_media_animation(Jj2Media *media, Jj2Sprite sprite);

/* From the game's own library alone; NULL if that lacks it. */
const Jj2Animation *jj2_media_original_animation(Jj2Media *media, Jj2Sprite sprite);
/* NULL if no library has it. */
const Sample *jj2_media_sample(Jj2Media *media, Jj2Sound sound);
