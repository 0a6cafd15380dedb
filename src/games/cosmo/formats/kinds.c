#include "games/cosmo/formats/kinds.h"

#include "base/text.h"
#include "games/cosmo/formats/names.h"
#include "games/cosmo/formats/pixels.h"

const SheetFiles cosmo_sheet_files[SHEET_COUNT] = {
    {"ACTORS.MNI", "ACTRINFO.MNI"},
    {"PLAYERS.MNI", "PLYRINFO.MNI"},
    {"CARTOON.MNI", "CARTINFO.MNI"},
};

static const struct {
    const char *label;
    size_t size; /* 0 if it varies. */
} kinds[] = {
    [KIND_UNKNOWN] = {"unknown", 0},
    [KIND_MAP] = {"map", 0},
    [KIND_SOLID_TILES] = {"solid tiles", SOLID_TILES *SOLID_TILE_BYTES},
    [KIND_MASKED_TILES] = {"masked tiles", MASKED_TILES *MASKED_TILE_BYTES},
    [KIND_FONT] = {"font", FONT_TILES *MASKED_TILE_BYTES},
    [KIND_ATTRIBUTES] = {"cell attributes", ATTRIBUTE_BYTES},
    [KIND_STATUS_BAR] = {"status bar", STATUS_COLUMNS *STATUS_ROWS *SOLID_TILE_BYTES},
    [KIND_SPRITE_INDEX] = {"sprite index", 0},
    [KIND_SPRITES] = {"sprites", 0},
    [KIND_SOUNDS] = {"speaker effects", 0},
    [KIND_PICTURE] = {"picture", PICTURE_BYTES},
    [KIND_TEXT_SCREEN] = {"text screen", 0},
    [KIND_BACKDROP] = {"backdrop", BACKDROP_COLUMNS *BACKDROP_ROWS *SOLID_TILE_BYTES},
    [KIND_MUSIC] = {"music", 0},
    [KIND_DEMO] = {"demo", 0},
};

static const struct {
    const char *name;
    EntryKind kind;
} named[] = {
    {"TILES.MNI", KIND_SOLID_TILES},  {"MASKTILE.MNI", KIND_MASKED_TILES},
    {"FONTS.MNI", KIND_FONT},         {"TILEATTR.MNI", KIND_ATTRIBUTES},
    {"STATUS.MNI", KIND_STATUS_BAR},  {"PREVDEMO.MNI", KIND_DEMO},
    {"ACTORS.MNI", KIND_SPRITES},     {"ACTRINFO.MNI", KIND_SPRITE_INDEX},
    {"PLAYERS.MNI", KIND_SPRITES},    {"PLYRINFO.MNI", KIND_SPRITE_INDEX},
    {"CARTOON.MNI", KIND_SPRITES},    {"CARTINFO.MNI", KIND_SPRITE_INDEX},
    {"SOUNDS.MNI", KIND_SOUNDS},      {"SOUNDS2.MNI", KIND_SOUNDS},
    {"SOUNDS3.MNI", KIND_SOUNDS},     {"PRETITLE.MNI", KIND_PICTURE},
    {"CREDIT.MNI", KIND_PICTURE},     {"BONUS.MNI", KIND_PICTURE},
    {"ONEMOMNT.MNI", KIND_PICTURE},   {"TITLE1.MNI", KIND_PICTURE},
    {"TITLE2.MNI", KIND_PICTURE},     {"TITLE3.MNI", KIND_PICTURE},
    {"END1.MNI", KIND_PICTURE},       {"END2.MNI", KIND_PICTURE},
    {"END3.MNI", KIND_PICTURE},       {"NOMEMORY.MNI", KIND_TEXT_SCREEN},
    {"COSMO1.MNI", KIND_TEXT_SCREEN}, {"COSMO2.MNI", KIND_TEXT_SCREEN},
    {"COSMO3.MNI", KIND_TEXT_SCREEN},
};

static bool is_listed(const char *name, const char *(*name_of)(uint8_t number))
{
    for (uint8_t number = 0; name_of(number); number++) {
        if (text_equal_nocase(name, name_of(number))) {
            return true;
        }
    }
    return false;
}

EntryKind cosmo_entry_kind(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (text_equal_nocase(name, named[i].name)) {
            return named[i].kind;
        }
    }
    uint8_t episode = 0;
    uint8_t level = 0;
    if (cosmo_parse_map_name(name, &episode, &level)) {
        return KIND_MAP;
    }
    if (is_listed(name, cosmo_backdrop_name)) {
        return KIND_BACKDROP;
    }
    return is_listed(name, cosmo_music_name) ? KIND_MUSIC : KIND_UNKNOWN;
}

const char *cosmo_kind_label(EntryKind kind)
{
    return kinds[kind].label;
}

bool cosmo_check_size(EntryKind kind, Bytes bytes, Error *error)
{
    if (bytes.size < kinds[kind].size) {
        return error_fail(error, "cut short: it needs %zu bytes and has %zu", kinds[kind].size,
                          bytes.size);
    }
    return true;
}
