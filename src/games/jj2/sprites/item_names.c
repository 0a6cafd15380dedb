#include "games/jj2/sprites/item_names.h"

#include "base/text.h"

#include <string.h>

static const char *const sprite_ids[] = {
    NULL,
#define SPRITE(id, ...) #id,
#include "games/jj2/formats/sprites.def"
#undef SPRITE
};

static const char *const sound_ids[] = {
    NULL,
#define SOUND(id, ...) #id,
#include "games/jj2/formats/sounds.def"
#undef SOUND
};

Jj2Item jj2_animation_item(const Jj2Library *library, size_t set, size_t index)
{
    Jj2Item item = {.set = (int)set, .index = (int)index};
    for (Jj2Sprite sprite = 1; sprite < JJ2_SPRITE_COUNT && !item.sprite; sprite++) {
        Jj2Slot slot = jj2_sprite_slot(library->edition, sprite);
        if (slot.set == item.set && slot.index == item.index) {
            item.sprite = sprite;
        }
    }
    return item;
}

Jj2Item jj2_sample_item(const Jj2Library *library, size_t set, size_t index, size_t sample_count)
{
    Jj2Item item = {.is_sound = true, .set = (int)set, .index = (int)index};
    /* Some retail libraries put another sample in front of the tune. */
    if (jj2_sound_slot(library->edition, JJ2_SOUND_SUGAR_RUSH_TUNE).set == item.set) {
        item.sound = index + 1 == sample_count ? JJ2_SOUND_SUGAR_RUSH_TUNE : JJ2_SOUND_NONE;
        return item;
    }
    for (Jj2Sound sound = 1; sound < JJ2_SOUND_COUNT && !item.sound; sound++) {
        Jj2Slot slot = jj2_sound_slot(library->edition, sound);
        if (slot.set == item.set && slot.index == item.index) {
            item.sound = sound;
        }
    }
    return item;
}

void jj2_item_name(Jj2Item item, char name[JJ2_ITEM_NAME_BYTES])
{
    const char *id = item.is_sound ? sound_ids[item.sound] : sprite_ids[item.sprite];
    if (!id) {
        text_format(name, JJ2_ITEM_NAME_BYTES, "set-%d-%s-%d", item.set,
                    item.is_sound ? "sound" : "animation", item.index);
        return;
    }
    text_copy(name, JJ2_ITEM_NAME_BYTES, id);
    for (char *c = name; *c; c++) {
        if (*c == '_') {
            *c = '-';
        } else if (*c >= 'A' && *c <= 'Z') {
            *c = (char)(*c - 'A' + 'a');
        }
    }
}

bool jj2_item_exists(const char *name, bool is_sound)
{
    char id[JJ2_ITEM_NAME_BYTES];
    text_copy(id, sizeof id, name);
    if (strchr(id, '_')) {
        return false;
    }
    for (char *dash = id; (dash = strchr(dash, '-'));) {
        *dash = '_';
    }
    const char *const *ids = is_sound ? sound_ids : sprite_ids;
    for (size_t i = 1; i < (is_sound ? COUNT_OF(sound_ids) : COUNT_OF(sprite_ids)); i++) {
        if (text_equal_nocase(id, ids[i])) {
            return true;
        }
    }
    return false;
}
