#include "games/jj2/formats/names.h"

#include <stdint.h>

enum { PLUS_MENU_FONT_SET = 5 }; /* The older JJ2+ library lacks it. */

typedef struct {
    int8_t set_123, set_holiday, index_123;
    int8_t set_124, index_124;
    int8_t set_plus, index_plus;
} Numbering;

static const Numbering sprite_numbers[JJ2_SPRITE_COUNT] = {
    {-1, -1, -1, -1, -1, -1, -1},
#define SPRITE(id, ...) {__VA_ARGS__},
#include "games/jj2/formats/sprites.def"
#undef SPRITE
};

static const Numbering sound_numbers[JJ2_SOUND_COUNT] = {
    {-1, -1, -1, -1, -1, -1, -1},
#define SOUND(id, ...) {__VA_ARGS__},
#include "games/jj2/formats/sounds.def"
#undef SOUND
};

static Jj2Slot slot_at(int set, int index)
{
    return set < 0 || index < 0 ? (Jj2Slot){-1, -1} : (Jj2Slot){set, index};
}

static Jj2Slot slot_in(Jj2Edition edition, const Numbering *n)
{
    switch (edition) {
    case JJ2_EDITION_SHAREWARE:
    case JJ2_EDITION_123:
        return slot_at(n->set_123, n->index_123);
    case JJ2_EDITION_HOLIDAY_HARE:
        return slot_at(n->set_holiday, n->index_123);
    case JJ2_EDITION_SECRET_FILES:
    case JJ2_EDITION_SECRET_FILES_DEMO:
    case JJ2_EDITION_CHRISTMAS:
        return slot_at(n->set_124, n->index_124);
    case JJ2_EDITION_PLUS:
        return slot_at(n->set_plus, n->index_plus);
    case JJ2_EDITION_PLUS_OLD:
        return slot_at(n->set_plus == PLUS_MENU_FONT_SET
                           ? -1
                           : n->set_plus - (n->set_plus > PLUS_MENU_FONT_SET),
                       n->index_plus);
    case JJ2_EDITION_OTHER:
        break;
    }
    return slot_at(-1, -1);
}

Jj2Slot jj2_sprite_slot(Jj2Edition edition, Jj2Sprite sprite)
{
    return slot_in(edition, &sprite_numbers[sprite]);
}

Jj2Slot jj2_sound_slot(Jj2Edition edition, Jj2Sound sound)
{
    return slot_in(edition, &sound_numbers[sound]);
}

const char *jj2_edition_name(Jj2Edition edition)
{
    static const char *const names[] = {
        [JJ2_EDITION_OTHER] = "custom",
        [JJ2_EDITION_SHAREWARE] = "shareware",
        [JJ2_EDITION_123] = "1.20-1.23",
        [JJ2_EDITION_HOLIDAY_HARE] = "Holiday Hare '98",
        [JJ2_EDITION_SECRET_FILES] = "The Secret Files",
        [JJ2_EDITION_SECRET_FILES_DEMO] = "The Secret Files demo",
        [JJ2_EDITION_CHRISTMAS] = "Christmas Chronicles",
        [JJ2_EDITION_PLUS_OLD] = "JJ2+ (before 2018)",
        [JJ2_EDITION_PLUS] = "JJ2+",
    };
    return names[edition];
}
