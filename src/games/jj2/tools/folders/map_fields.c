#include "games/jj2/tools/folders/map_fields.h"

#include "base/text.h"
#include "games/jj2/tools/folders/game_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"

#define FIELD(Type, member, name, kind)                                                            \
    {                                                                                              \
        name, kind, offsetof(Type, member), sizeof(((Type *)0)->member), 0                         \
    }
#define BITS(Type, member, name, mask)                                                             \
    {                                                                                              \
        name, MAP_BITS, offsetof(Type, member), sizeof(uint32_t), mask                             \
    }
#define SIGN(number) FIELD(Jj2Level, texts[number], "text" #number, MAP_TEXT)

const MapField map_level_fields[] = {
    FIELD(Jj2Level, title, "title", MAP_TEXT),
    FIELD(Jj2Level, version, "edition", MAP_EDITION),
    FIELD(Jj2Level, tileset, "tileset", MAP_TEXT),
    FIELD(Jj2Level, music, "music", MAP_TEXT),
    FIELD(Jj2Level, next_level, "nextLevel", MAP_TEXT),
    FIELD(Jj2Level, secret_level, "secretLevel", MAP_TEXT),
    FIELD(Jj2Level, bonus_level, "bonusLevel", MAP_TEXT),
    FIELD(Jj2Level, least_light, "leastLight", MAP_NUMBER),
    FIELD(Jj2Level, start_light, "startLight", MAP_NUMBER),
    FIELD(Jj2Level, multiplayer, "multiplayer", MAP_FLAG),
    FIELD(Jj2Level, split_side_by_side, "splitSideBySide", MAP_FLAG),
    FIELD(Jj2Level, hidden, "hidden", MAP_FLAG),
    FIELD(Jj2Level, needs_plus, "needsPlus", MAP_FLAG),
    FIELD(Jj2Level, is_side_file, "isSideFile", MAP_FLAG),
    FIELD(Jj2Level, has_password, "hasPassword", MAP_FLAG),
    BITS(Jj2Level, password_hash, "passwordHash", 0xFFFFFF),
    FIELD(Jj2Level, tile_types[0], "tileTypes", MAP_TILE_TABLE),
    FIELD(Jj2Level, stamped_events[0], "stampedEvents", MAP_TILE_TABLE),
    SIGN(0),
    SIGN(1),
    SIGN(2),
    SIGN(3),
    SIGN(4),
    SIGN(5),
    SIGN(6),
    SIGN(7),
    SIGN(8),
    SIGN(9),
    SIGN(10),
    SIGN(11),
    SIGN(12),
    SIGN(13),
    SIGN(14),
    SIGN(15),
    {.name = "mlleFile", .kind = MAP_OTHER},
    {0},
};

const MapField map_layer_fields[] = {
    BITS(Jj2Layer, width, "width", UINT16_MAX),
    BITS(Jj2Layer, height, "height", UINT16_MAX),
    BITS(Jj2Layer, flags, "repeatX", JJ2_LAYER_REPEAT_X),
    BITS(Jj2Layer, flags, "repeatY", JJ2_LAYER_REPEAT_Y),
    BITS(Jj2Layer, flags, "anchorBottom", JJ2_LAYER_ANCHOR_BOTTOM),
    BITS(Jj2Layer, flags, "textured", JJ2_LAYER_TEXTURED),
    BITS(Jj2Layer, flags, "stars", JJ2_LAYER_STARS),
    BITS(Jj2Layer, flags, "otherFlags", ~(2U * JJ2_LAYER_STARS - 1)),
    FIELD(Jj2Layer, ratio_x, "ratioX", MAP_FIX),
    FIELD(Jj2Layer, ratio_y, "ratioY", MAP_FIX),
    FIELD(Jj2Layer, drift_x, "driftX", MAP_FIX),
    FIELD(Jj2Layer, drift_y, "driftY", MAP_FIX),
    FIELD(Jj2Layer, offset_x, "offsetX", MAP_FIX),
    FIELD(Jj2Layer, offset_y, "offsetY", MAP_FIX),
    FIELD(Jj2Layer, texture_style, "textureStyle", MAP_NUMBER),
    FIELD(Jj2Layer, fade_colour, "fadeColour", MAP_COLOUR),
    {.name = "layer", .kind = MAP_OTHER},
    {.name = "keepIfEmpty", .kind = MAP_OTHER},
    {0},
};

const MapField map_animation_fields[] = {
    {.name = "frames", .kind = MAP_FRAMES},
    FIELD(Jj2TileAnimation, steps_per_second, "stepsPerSecond", MAP_NUMBER),
    FIELD(Jj2TileAnimation, forth_and_back, "forthAndBack", MAP_FLAG),
    FIELD(Jj2TileAnimation, rest_steps, "restSteps", MAP_NUMBER),
    FIELD(Jj2TileAnimation, random_rest_steps, "randomRestSteps", MAP_NUMBER),
    FIELD(Jj2TileAnimation, far_rest_steps, "farRestSteps", MAP_NUMBER),
    {0},
};

static uint32_t load(const void *member, size_t size)
{
    if (size == sizeof(uint8_t)) {
        return *(const uint8_t *)member;
    }
    if (size == sizeof(uint16_t)) {
        return *(const uint16_t *)member;
    }
    return *(const uint32_t *)member;
}

static void store(void *member, size_t size, uint32_t value)
{
    if (size == sizeof(uint8_t)) {
        *(uint8_t *)member = (uint8_t)value;
    } else if (size == sizeof(uint16_t)) {
        *(uint16_t *)member = (uint16_t)value;
    } else {
        *(uint32_t *)member = value;
    }
}

/* The bits of a whole-number field within its member. */
static uint32_t mask_of(const MapField *field)
{
    if (field->kind == MAP_BITS) {
        return field->mask;
    }
    if (field->kind == MAP_FLAG) {
        return 1;
    }
    return UINT32_MAX >> (32 - 8 * field->size);
}

static void format_table(const MapField *field, const uint8_t *table, Writer *text)
{
    for (size_t tile = 0; tile < JJ2_MAX_TILES; tile++) {
        uint32_t value = load(table + tile * field->size, field->size);
        if (value != 0) {
            writer_printf(text, "%s%zu:%u", text->size > 0 ? " " : "", tile, value);
        }
    }
}

static void format_frames(const Jj2TileAnimation *animation, Writer *text)
{
    for (size_t i = 0; i < animation->frame_count; i++) {
        Jj2Tile tile = animation->frames[i];
        writer_printf(text, "%s%s%d%s%s", i > 0 ? " " : "", tile & JJ2_TILE_ANIMATED ? "a" : "",
                      tile & JJ2_TILE_NUMBER, tile & JJ2_TILE_MIRRORED ? "h" : "",
                      tile & JJ2_TILE_UPSIDE_DOWN ? "v" : "");
    }
}

/* Returns Tiled's name for the type, or NULL for a string. */
static const char *format_value(const MapField *field, const void *member, Writer *text)
{
    char escaped[GAME_TEXT_ESCAPED_BYTES(JJ2_TEXT_BYTES)];
    switch (field->kind) {
    case MAP_TEXT:
        game_text_escape(member, escaped, sizeof escaped);
        writer_printf(text, "%s", escaped);
        return NULL;
    case MAP_FIX:
        writer_printf(text, "%.11g", *(const Fix *)member / (double)FIX_ONE);
        return "float";
    case MAP_COLOUR:
        writer_printf(text, "#ff%06x", load(member, field->size));
        return "color";
    case MAP_EDITION:
        writer_printf(text, load(member, field->size) == JJ2_LEVEL_123 ? "1.23" : "1.24");
        return NULL;
    case MAP_TILE_TABLE:
        format_table(field, member, text);
        return NULL;
    case MAP_FRAMES:
        format_frames(member, text);
        return NULL;
    default:
        break;
    }
    uint32_t mask = mask_of(field);
    uint32_t value = (load(member, field->size) & mask) >> __builtin_ctz(mask);
    if (__builtin_popcount(mask) == 1) {
        writer_printf(text, value ? "true" : "false");
        return "bool";
    }
    writer_printf(text, "%u", value);
    return "int";
}

void map_fields_write(const MapField *fields, const void *record, int depth, Writer *out)
{
    for (const MapField *field = fields; field->name && field->kind != MAP_OTHER; field++) {
        Writer text = {0};
        const char *type = format_value(field, (const uint8_t *)record + field->offset, &text);
        tiled_write_property(out, depth, field->name, type, "%s",
                             text.size > 0 ? (const char *)text.data : "");
        out->failed |= text.failed;
        writer_free(&text);
    }
}

/* Reads decimal digits and moves past them. */
static bool take_number(const char **text, uint32_t most, uint32_t *value)
{
    char *end = NULL;
    bool is_digit = **text >= '0' && **text <= '9';
    unsigned long long number = strtoull(*text, &end, 10);
    *text = end;
    *value = (uint32_t)number;
    return is_digit && number <= most;
}

static bool take_letter(const char **text, char letter)
{
    bool is_there = **text == letter;
    *text += is_there;
    return is_there;
}

static bool parse_table(const MapField *field, const char *text, uint8_t *table, Error *error)
{
    while (*(text += strspn(text, SEPARATORS))) {
        uint32_t tile = 0;
        uint32_t value = 0;
        if (!take_number(&text, JJ2_MAX_TILES - 1, &tile) || !take_letter(&text, ':') ||
            !take_number(&text, mask_of(field), &value)) {
            return error_fail(error, "expected pairs of tile and value, such as \"12:1 13:1\"");
        }
        store(table + tile * field->size, field->size, value);
    }
    return true;
}

static bool parse_frames(const char *text, Jj2TileAnimation *animation, Error *error)
{
    for (animation->frame_count = 0; *(text += strspn(text, SEPARATORS));) {
        uint32_t tile = take_letter(&text, 'a') ? JJ2_TILE_ANIMATED : 0;
        uint32_t number = 0;
        if (!take_number(&text, JJ2_TILE_NUMBER, &number) ||
            animation->frame_count == JJ2_MAX_ANIMATION_FRAMES) {
            return error_fail(error, "expected at most %d tiles, such as \"12 13h 13hv a0\"",
                              JJ2_MAX_ANIMATION_FRAMES);
        }
        tile |= take_letter(&text, 'h') ? JJ2_TILE_MIRRORED : 0;
        tile |= take_letter(&text, 'v') ? JJ2_TILE_UPSIDE_DOWN : 0;
        animation->frames[animation->frame_count++] = (Jj2Tile)(tile | number);
    }
    return true;
}

static bool parse_text(const MapField *field, const char *text, void *member, Error *error)
{
    switch (field->kind) {
    case MAP_TEXT:
        return game_text_unescape(text, member, field->size, error);
    case MAP_COLOUR:
        return text_parse_colour(text[0] ? text : "#000000", member) ||
               error_fail(error, "'%s' is not a colour such as #ff8000", text);
    case MAP_EDITION:
        store(member, field->size, strcmp(text, "1.23") == 0 ? JJ2_LEVEL_123 : JJ2_LEVEL_124);
        return strcmp(text, "1.23") == 0 || strcmp(text, "1.24") == 0 ||
               error_fail(error, "it must be 1.23 or 1.24");
    case MAP_TILE_TABLE:
        return parse_table(field, text, member, error);
    case MAP_FRAMES:
        return parse_frames(text, member, error);
    default:
        return true;
    }
}

static bool read_field(const MapField *field, const json_t *property, void *member, Error *error)
{
    if (field->kind == MAP_FIX) {
        double number = 0;
        if (!tiled_number(property, "value", field->name, &number, error)) {
            return false;
        }
        number = round(number * FIX_ONE);
        *(Fix *)member = (Fix)fmax(INT32_MIN, fmin(number, INT32_MAX));
        return *(Fix *)member == number ||
               error_fail(error, "\"%s\" must lie between -32768 and 32768", field->name);
    }
    if (field->kind == MAP_FLAG || field->kind == MAP_NUMBER || field->kind == MAP_BITS) {
        uint32_t mask = mask_of(field);
        int shift = __builtin_ctz(mask);
        int64_t value = 0;
        bool ok = tiled_int(property, "value", field->name, 0, mask >> shift, &value, error);
        store(member, field->size, (load(member, field->size) & ~mask) | (uint32_t)value << shift);
        return ok;
    }
    char room[TILED_VALUE_BYTES];
    return parse_text(field, tiled_text(property, "value", room), member, error) ||
           error_fail_in(error, "\"%s\"", field->name);
}

void map_warn_of_property(MapSource source, const char *name)
{
    warn_user(source.warnings, "%s: the property \"%s\" means nothing there, and is ignored",
              source.path, name);
}

bool map_fields_read(const MapField *fields, const json_t *object, MapSource source, void *record,
                     Error *error)
{
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        const char *name = json_get_text(property, "name", "");
        const MapField *field = fields;
        while (field->name && !text_equal_nocase(field->name, name)) {
            field++;
        }
        if (!field->name) {
            map_warn_of_property(source, name);
        } else if (!read_field(field, property, (uint8_t *)record + field->offset, error)) {
            return false;
        }
    }
    return true;
}
