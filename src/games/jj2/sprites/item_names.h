/* item_names.h: what each animation and sample of a library is, and its name in files. */
#pragma once

#include "games/jj2/formats/library.h"

enum { JJ2_ITEM_NAME_BYTES = 64 };

typedef struct {
    bool is_sound;
    Jj2Sprite sprite; /* One of these two, or neither if the edition has no name for it. */
    Jj2Sound sound;
    int set, index;
} Jj2Item;

Jj2Item jj2_animation_item(const Jj2Library *library, size_t set, size_t index);
Jj2Item jj2_sample_item(const Jj2Library *library, size_t set, size_t index, size_t sample_count);

/* Such as "jazz-stand", or else "set-3-animation-0". */
void jj2_item_name(Jj2Item item, char name[JJ2_ITEM_NAME_BYTES]);
/* Whether some sprite, or some sound, has this name, in any letter case. */
bool jj2_item_exists(const char *name, bool is_sound);
