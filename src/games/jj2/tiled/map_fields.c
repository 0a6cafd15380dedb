#include "games/jj2/tiled/map_fields.h"

#include "base/spelling.h"
#include "base/text.h"
#include "games/jj2/formats/game_text.h"
#include "games/jj2/formats/kinds.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS " ,\t\r\n"

#define FIELD(Type, member, name, kind)                                                            \
    name, kind, offsetof(Type, member), sizeof(((Type *)0)->member), 0
#define BITS(Type, member, name, mask)                                                             \
    name, MAP_BITS, offsetof(Type, member), sizeof(uint32_t), mask
#define SIGN(number) FIELD(Jj2Level, texts[number], "text" #number, MAP_TEXT)
#define RARE true

/* A map may repeat one mistake in every object. */
enum { MAX_WARNINGS = 50 };

const MapField map_level_fields[] = {
    {FIELD(Jj2Level, title, "title", MAP_TEXT), "The name that menus show."},
    {FIELD(Jj2Level, version, "edition", MAP_EDITION),
     "The edition of the original that opens it. 1.23 has room for 1024 tiles, and 1.24 for 4096."},
    {FIELD(Jj2Level, tileset, "tileset", MAP_FILE_NAME), "The `.j2t` with its tiles and masks."},
    {FIELD(Jj2Level, music, "music", MAP_FILE_NAME), "Its tune."},
    {FIELD(Jj2Level, next_level, "nextLevel", MAP_FILE_NAME),
     "Where an exit leads. `endepis` ends the episode."},
    {FIELD(Jj2Level, secret_level, "secretLevel", MAP_FILE_NAME), "Where a secret exit leads."},
    {FIELD(Jj2Level, bonus_level, "bonusLevel", MAP_FILE_NAME), "The game does not use it.", RARE},
    {FIELD(Jj2Level, least_light, "leastLight", MAP_NUMBER), "The least light, where 64 is full."},
    {FIELD(Jj2Level, start_light, "startLight", MAP_NUMBER),
     "The light at the start, where 64 is full."},
    {FIELD(Jj2Level, multiplayer, "multiplayer", MAP_FLAG), "It is meant for several players."},
    {FIELD(Jj2Level, split_side_by_side, "splitSideBySide", MAP_FLAG),
     "The original splits the screen into left and right.", RARE},
    {FIELD(Jj2Level, hidden, "hidden", MAP_FLAG), "Lists of levels leave it out."},
    {FIELD(Jj2Level, needs_plus, "needsPlus", MAP_FLAG), "The original opens it only with JJ2+.",
     RARE},
    {FIELD(Jj2Level, is_side_file, "isSideFile", MAP_FLAG),
     "It holds the extra layers of an MLLE level.", RARE},
    {FIELD(Jj2Level, has_password, "hasPassword", MAP_FLAG),
     "The original's editor asks for a password.", RARE},
    {BITS(Jj2Level, password_hash, "passwordHash", 0xFFFFFF), "That password's hash.", RARE},
    {FIELD(Jj2Level, tile_types[0], "tileTypes", MAP_TILE_TABLE),
     "How tiles are drawn: 1 is translucent, 3 invisible, 4 a caption, 5 shimmering and 6 frozen."},
    {FIELD(Jj2Level, stamped_events[0], "stampedEvents", MAP_TILE_TABLE),
     "The event that the original's editor places with each tile.", RARE},
    {SIGN(0), "What the signs say, up to `text15`. `@` or a line break starts a new line."},
    {SIGN(1)},
    {SIGN(2)},
    {SIGN(3)},
    {SIGN(4)},
    {SIGN(5)},
    {SIGN(6)},
    {SIGN(7)},
    {SIGN(8)},
    {SIGN(9)},
    {SIGN(10)},
    {SIGN(11)},
    {SIGN(12)},
    {SIGN(13)},
    {SIGN(14)},
    {SIGN(15)},
    {"mlleFile", MAP_OTHER, .meaning = "The file in the map's folder that holds MLLE's additions."},
    {0},
};

const MapField map_layer_fields[] = {
    {BITS(Jj2Layer, width, "width", UINT16_MAX),
     "In tiles, if it is narrower than the map. It grows to hold what is painted.", RARE},
    {BITS(Jj2Layer, height, "height", UINT16_MAX), "Likewise.", RARE},
    {BITS(Jj2Layer, flags, "repeatX", JJ2_LAYER_REPEAT_X), "It repeats sideways, every `width`."},
    {BITS(Jj2Layer, flags, "repeatY", JJ2_LAYER_REPEAT_Y), "It repeats downwards, every `height`."},
    {BITS(Jj2Layer, flags, "anchorBottom", JJ2_LAYER_ANCHOR_BOTTOM),
     "In a larger view it keeps to the bottom edge."},
    {BITS(Jj2Layer, flags, "textured", JJ2_LAYER_TEXTURED),
     "Layer 8's first 8 x 8 tiles are drawn as a sky in perspective."},
    {BITS(Jj2Layer, flags, "stars", JJ2_LAYER_STARS), "That sky has stars."},
    {BITS(Jj2Layer, flags, "otherFlags", ~(2U * JJ2_LAYER_STARS - 1)),
     "Flags that have no meaning.", RARE},
    {FIELD(Jj2Layer, ratio_x, "ratioX", MAP_RATIO),
     "How fast it scrolls, where its parallax factor in Tiled is 1.", RARE},
    {FIELD(Jj2Layer, ratio_y, "ratioY", MAP_RATIO), "Likewise.", RARE},
    {FIELD(Jj2Layer, drift_x, "driftX", MAP_FIX),
     "It moves by itself, in pixels a tick, instead of scrolling."},
    {FIELD(Jj2Layer, drift_y, "driftY", MAP_FIX), "Likewise."},
    {FIELD(Jj2Layer, offset_x, "offsetX", MAP_FIX),
     "Moves it left by this many pixels, besides its offset in Tiled.", RARE},
    {FIELD(Jj2Layer, offset_y, "offsetY", MAP_FIX), "Likewise upwards.", RARE},
    {FIELD(Jj2Layer, texture_style, "textureStyle", MAP_NUMBER),
     "0 for a horizon, and 1 for a tunnel.", RARE},
    {FIELD(Jj2Layer, fade_colour, "fadeColour", MAP_COLOUR), "What the sky fades to."},
    {"layer", MAP_OTHER, .meaning = "Its number from 1 to 8, if not the one in its name."},
    {"keepIfEmpty", MAP_OTHER, .meaning = "`true` stores it even with no tile painted."},
    {0},
};

const MapField map_animation_fields[] = {
    {"frames", MAP_FRAMES,
     .meaning = "The tiles that it shows. `h` and `v` flip one, and `a0` is animation 0."},
    {FIELD(Jj2TileAnimation, steps_per_second, "stepsPerSecond", MAP_NUMBER),
     "Each frame lasts one step. It is 0 for a block that breaks or is switched."},
    {FIELD(Jj2TileAnimation, forth_and_back, "forthAndBack", MAP_FLAG),
     "It plays forwards and then backwards."},
    {FIELD(Jj2TileAnimation, rest_steps, "restSteps", MAP_NUMBER), "A pause after each round."},
    {FIELD(Jj2TileAnimation, random_rest_steps, "randomRestSteps", MAP_NUMBER),
     "The most that chance adds to that pause."},
    {FIELD(Jj2TileAnimation, far_rest_steps, "farRestSteps", MAP_NUMBER),
     "A pause before it plays backwards."},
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
    case MAP_FILE_NAME:
        game_text_escape(member, escaped, sizeof escaped);
        writer_printf(text, "%s", escaped);
        return NULL;
    case MAP_FIX:
    case MAP_RATIO:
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

static bool is_usual(const MapField *field, const char *value)
{
    return value[0] == '\0' || strcmp(value, "false") == 0 ||
           strcmp(value, field->kind == MAP_RATIO ? "1" : "0") == 0;
}

void map_fields_write(const MapField *fields, const void *record, int depth, Writer *out)
{
    for (const MapField *field = fields; field->name && field->kind != MAP_OTHER; field++) {
        Writer text = {0};
        const char *type = format_value(field, (const uint8_t *)record + field->offset, &text);
        const char *value = text.size > 0 ? (const char *)text.data : "";
        if (field->kind == MAP_EDITION) {
            tiled_write_choice(out, depth, field->name, field->name, value);
        } else if (!field->is_rare || !is_usual(field, value)) {
            tiled_write_property(out, depth, field->name, type, "%s", value);
        }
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

/* A level names a file without its folder, and a map by the level that it will be packed into. */
static bool parse_file_name(const MapField *field, const json_t *property, char *name, Error *error)
{
    char room[TILED_VALUE_BYTES];
    const char *text = tiled_text(property, "value", room);
    if (strcmp(json_get_text(property, "type", ""), "file") == 0) {
        text = path_name(text);
    }
    if (!game_text_unescape(text, name, field->size, error)) {
        return false;
    }
    if (jj2_is_map(name)) {
        text_copy(strrchr(name, '.'), sizeof ".j2l", ".j2l");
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
    if (field->kind == MAP_FIX || field->kind == MAP_RATIO) {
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
    bool ok = field->kind == MAP_FILE_NAME
                  ? parse_file_name(field, property, member, error)
                  : parse_text(field, tiled_text(property, "value", room), member, error);
    return ok || error_fail_in(error, "\"%s\"", field->name);
}

void map_warn_from(MapWarnings *warnings, const char *format, ...)
{
    Error place;
    va_list values;
    va_start(values, format);
    error_set_list(&place, format, values);
    va_end(values);
    text_copy(warnings->place, sizeof warnings->place, place.message);
}

void map_warn(MapWarnings *warnings, const char *format, ...)
{
    Error warning;
    va_list values;
    va_start(values, format);
    error_set_list(&warning, format, values);
    va_end(values);
    if (warnings->place[0]) {
        error_prefix(&warning, "%s", warnings->place);
    }
    if (warnings->count == MAX_WARNINGS) {
        error_set(&warning, "further warnings are not listed");
    }
    if (warnings->path && warnings->count <= MAX_WARNINGS) {
        warnings->count++;
        warn_user(warnings->warnings, "%s: %s", warnings->path, warning.message);
    }
}

static void warn_of_property(const MapField *fields, const char *name, MapWarnings *warnings)
{
    Suggestion suggestion = {name};
    for (const MapField *field = fields; field->name; field++) {
        suggestion_offer(&suggestion, field->name);
    }
    if (suggestion.nearest) {
        map_warn(warnings, "the property \"%s\" is ignored; did you mean \"%s\"?", name,
                 suggestion.nearest);
    } else {
        map_warn(warnings,
                 "the property \"%s\" is ignored; the manual's makers/map-properties.md lists "
                 "those that count",
                 name);
    }
}

bool map_fields_read(const MapField *fields, const json_t *object, MapWarnings *warnings,
                     void *record, Error *error)
{
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        const char *name = json_get_text(property, "name", "");
        const MapField *field = fields;
        while (field->name && !names_match(field->name, name)) {
            field++;
        }
        if (!field->name) {
            warn_of_property(fields, name, warnings);
        } else if (!read_field(field, property, (uint8_t *)record + field->offset, error)) {
            return false;
        }
    }
    return true;
}
