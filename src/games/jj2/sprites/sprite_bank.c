#include "games/jj2/sprites/sprite_bank.h"

#include "games/jj2/sprites/mod.h"
#include "games/jj2/sprites/set_reading.h"

void jj2_sprite_bank_load(Jj2SpriteBank *bank, Jj2SourceKind kind,
                          const bool wanted[JJ2_SPRITE_COUNT], const Jj2LibraryReader *reader)
{
    Jj2LibrarySource *source = &bank->source;
    bank->has_source = true;
    bank->kind = kind;
    bank->palette = reader->palette;
    jj2_library_source_open(source, kind, reader);
    bool sets[JJ2_SOURCE_MAX_SETS] = {0};
    for (Jj2Sprite sprite = JJ2_SPRITE_NONE + 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        int set = jj2_sprite_slot(source->edition, sprite).set;
        if (wanted[sprite] && set >= 0 && set < JJ2_SOURCE_MAX_SETS) {
            sets[set] = true;
        }
    }
    jj2_read_sets(source, sets, JJ2_SET_SPRITES, reader);
    for (Jj2Sprite sprite = JJ2_SPRITE_NONE + 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        int set = jj2_sprite_slot(source->edition, sprite).set;
        if (set >= 0 && set < JJ2_SOURCE_MAX_SETS && source->sprites[set].tried) {
            const Jj2Animation *own = jj2_library_source_animation(source, sprite, reader);
            bank->animations[sprite] =
                jj2_mod_animation_for_play(reader, source, sprite, own, JJ2_SEES_SHAPE);
        }
    }
}
