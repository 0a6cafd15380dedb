#include "games/jj2/sprites/sprite_bank.h"

void jj2_sprite_bank_load(Jj2SpriteBank *bank, Jj2SourceKind kind,
                          const bool wanted[JJ2_SPRITE_COUNT], const Jj2LibraryReader *reader)
{
    Jj2LibrarySource *source = &bank->source;
    bank->has_source = true;
    bank->kind = kind;
    jj2_library_source_open(source, kind, reader);
    for (Jj2Sprite sprite = JJ2_SPRITE_NONE + 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        if (wanted[sprite]) {
            jj2_library_source_animation(source, sprite, reader);
        }
    }
    for (Jj2Sprite sprite = JJ2_SPRITE_NONE + 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        int set = jj2_sprite_slot(source->edition, sprite).set;
        if (set >= 0 && set < JJ2_SOURCE_MAX_SETS && source->sprites[set].tried) {
            bank->animations[sprite] = jj2_library_source_animation(source, sprite, reader);
        }
    }
}
