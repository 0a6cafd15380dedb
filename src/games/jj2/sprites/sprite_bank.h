/* sprite_bank.h: the sprites that the rules know, for their frames, spots and masks.
 *
 * A tick reads no files, so the sets that a level may need are inflated when it loads. The view
 * draws from the same sets, and so does not inflate them again. A zeroed bank knows no sprite.
 */
#pragma once

#include "games/jj2/sprites/library_source.h"

typedef struct {
    bool has_source;
    Jj2SourceKind kind;
    Jj2LibrarySource source;
    const uint32_t *palette;                          /* The level's. */
    const Jj2Animation *animations[JJ2_SPRITE_LIMIT]; /* NULL for those that it does not know. */
} Jj2SpriteBank;

/* Fills a zeroed bank with every set that has a wanted sprite in it, and what mods make of those.
 */
void jj2_sprite_bank_load(Jj2SpriteBank *bank, Jj2SourceKind kind,
                          const bool wanted[JJ2_SPRITE_COUNT], const Jj2LibraryReader *reader);

/* 0 for a sprite that it does not know. */
static inline uint32_t jj2_frame_count(const Jj2SpriteBank *bank, Jj2Sprite sprite)
{
    return bank->animations[sprite] ? bank->animations[sprite]->frame_count : 0;
}

/* `frame` wraps. NULL for a sprite that it does not know. */
static inline const Jj2Frame *jj2_bank_frame(const Jj2SpriteBank *bank, Jj2Sprite sprite,
                                             uint32_t frame)
{
    const Jj2Animation *animation = bank->animations[sprite];
    return animation ? &animation->frames[frame % animation->frame_count] : NULL;
}
