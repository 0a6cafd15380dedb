/* keys.h: which of the game's sprites and sounds an entry of a .pak is. */
#pragma once

#include "games/jj2/sprites/item_names.h"

/* The key that Jazz² Resurrection reads it under; 0 if it does not use it. */
uint64_t resurrection_key(Jj2Edition edition, Jj2Item item);

/* The key that `warren convert --all` gives to the rest: that of the path "Warren/NAME.aura" or
 * "Warren/NAME.wav". */
uint64_t resurrection_extra_key(const char *name, bool is_sound);

/* The key of one of Data.j2d's menu textures; 0 for any other item. */
uint64_t resurrection_texture_key(const char *item_name, uint32_t *side);

/* Gives our name for what is filed under a key of any of those kinds, or the key in hexadecimal. */
void resurrection_key_name(uint64_t key, char name[JJ2_ITEM_NAME_BYTES]);
