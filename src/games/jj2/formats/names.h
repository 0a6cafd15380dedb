/* names.h: sprites and sounds by name, whatever number an edition gives them.
 *
 * These values may change between releases, so no state holds one.
 */
#pragma once

typedef enum {
    JJ2_SPRITE_NONE,
#define SPRITE(id, ...) JJ2_SPRITE_##id,
#include "games/jj2/formats/sprites.def"
#undef SPRITE
    JJ2_SPRITE_COUNT,
    JJ2_SPRITE_LIMIT = 4096 /* Those up to here are a script's own. */
} Jj2Sprite;

typedef enum {
    JJ2_SOUND_NONE,
#define SOUND(id, ...) JJ2_SOUND_##id,
#include "games/jj2/formats/sounds.def"
#undef SOUND
    JJ2_SOUND_COUNT
} Jj2Sound;

typedef enum {
    JJ2_EDITION_OTHER, /* A level's own sprites, or a beta. */
    JJ2_EDITION_SHAREWARE,
    JJ2_EDITION_123,
    JJ2_EDITION_HOLIDAY_HARE,
    JJ2_EDITION_SECRET_FILES,
    JJ2_EDITION_SECRET_FILES_DEMO,
    JJ2_EDITION_CHRISTMAS,
    JJ2_EDITION_PLUS_OLD, /* The JJ2+ add-on with nine sets. */
    JJ2_EDITION_PLUS,
} Jj2Edition;

/* Both are -1 if the edition has no such thing. */
typedef struct {
    int set, index;
} Jj2Slot;

Jj2Slot jj2_sprite_slot(Jj2Edition edition, Jj2Sprite sprite);
Jj2Slot jj2_sound_slot(Jj2Edition edition, Jj2Sound sound);
const char *jj2_edition_name(Jj2Edition edition);
