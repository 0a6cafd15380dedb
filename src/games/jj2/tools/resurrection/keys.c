#include "games/jj2/tools/resurrection/keys.h"

#include "base/text.h"
#include "games/jj2/tools/resurrection/pak.h"

#define SPAZ_DUCK_HOLD_KEY_124 UINT64_C(0x75CADFF585529534)

static const uint64_t sprite_keys[JJ2_SPRITE_COUNT] = {
#define SPRITE(id, key) [JJ2_SPRITE_##id] = UINT64_C(key),
#define SOUND(id, key)
#include "games/jj2/tools/resurrection/keys.def"
#undef SPRITE
#undef SOUND
};

static const uint64_t sound_keys[JJ2_SOUND_COUNT] = {
#define SPRITE(id, key)
#define SOUND(id, key) [JJ2_SOUND_##id] = UINT64_C(key),
#include "games/jj2/tools/resurrection/keys.def"
#undef SPRITE
#undef SOUND
};

static const struct {
    const char *item_name, *name;
    uint32_t side;
    uint64_t key;
} textures[] = {
    {"Menu.Texture.16x16", "menu-texture-16", 16, UINT64_C(0x13D935388A8BBD9E)},
    {"Menu.Texture.32x32", "menu-texture-32", 32, UINT64_C(0x97A7F1AF6E21F46B)},
    {"Menu.Texture.128x128", "menu-texture-128", 128, UINT64_C(0x7F7170FE4064FEF9)},
};

uint64_t resurrection_key(Jj2Edition edition, Jj2Item item)
{
    bool is_124 = edition == JJ2_EDITION_SECRET_FILES || edition == JJ2_EDITION_CHRISTMAS ||
                  edition == JJ2_EDITION_SECRET_FILES_DEMO;
    if (is_124 && item.sprite == JJ2_SPRITE_SPAZ_DUCK_HOLD) {
        return SPAZ_DUCK_HOLD_KEY_124;
    }
    return item.is_sound ? sound_keys[item.sound] : sprite_keys[item.sprite];
}

uint64_t resurrection_extra_key(const char *name, bool is_sound)
{
    char path[PAK_PATH_MAX_BYTES];
    text_format(path, sizeof path, "Warren/%s%s", name, is_sound ? ".wav" : ".aura");
    return pak_key_of(path);
}

uint64_t resurrection_texture_key(const char *item_name, uint32_t *side)
{
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        if (text_equal_nocase(textures[i].item_name, item_name)) {
            *side = textures[i].side;
            return textures[i].key;
        }
    }
    return 0;
}

/* Leaves the item's name in `name` either way. */
static bool is_filed_under(Jj2Item item, uint64_t key, char name[JJ2_ITEM_NAME_BYTES])
{
    uint64_t usual = resurrection_key(JJ2_EDITION_123, item);
    if (usual != 0 && usual != key && resurrection_key(JJ2_EDITION_SECRET_FILES, item) != key) {
        return false;
    }
    jj2_item_name(item, name);
    return usual != 0 || resurrection_extra_key(name, item.is_sound) == key;
}

void resurrection_key_name(uint64_t key, char name[JJ2_ITEM_NAME_BYTES])
{
    for (Jj2Sprite sprite = 1; sprite < JJ2_SPRITE_COUNT; sprite++) {
        if (is_filed_under((Jj2Item){.sprite = sprite}, key, name)) {
            return;
        }
    }
    for (Jj2Sound sound = 1; sound < JJ2_SOUND_COUNT; sound++) {
        if (is_filed_under((Jj2Item){.is_sound = true, .sound = sound}, key, name)) {
            return;
        }
    }
    text_format(name, JJ2_ITEM_NAME_BYTES, "%016llx", (unsigned long long)key);
    for (size_t i = 0; i < COUNT_OF(textures); i++) {
        if (textures[i].key == key) {
            text_copy(name, JJ2_ITEM_NAME_BYTES, textures[i].name);
        }
    }
}
