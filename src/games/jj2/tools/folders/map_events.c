#include "games/jj2/tools/folders/map_events.h"

#include "base/text.h"
#include "games/jj2/tools/event_kinds.h"

#include <stdlib.h>
#include <string.h>

#define UNNAMED_PREFIX "event-"

enum { NUMBER_BITS = 0xFF, ONLY_SHIFT = 8, ONLY_BITS = 3, GLOWS_SHIFT = 10, PARAMETERS_SHIFT = 12 };
enum { PROPERTY_DEPTH = 4, MAX_PARTS = JJ2_MAX_EVENT_PARAMETERS + 2 };

static const char *const only_names[] = {"always", "easy", "hard", "multiplayer"};

/* A run of an event's bits that one property holds. */
typedef struct {
    const char *name;
    uint32_t mask;
    bool is_signed, is_optional;
} Part;

/* The last part takes whatever bits have no meaning, so that nothing is lost. */
static size_t list_parts(uint8_t number, Part parts[MAX_PARTS])
{
    size_t count = 0;
    uint32_t rest = ~(uint32_t)(NUMBER_BITS | ONLY_BITS << ONLY_SHIFT | 1 << GLOWS_SHIFT);
    int shift = PARAMETERS_SHIFT;
    for (size_t i = 0; i < JJ2_MAX_EVENT_PARAMETERS; i++) {
        Jj2EventParameter parameter = jj2_event_kinds[number].parameters[i];
        if (parameter.name) {
            uint32_t mask = ((1U << abs(parameter.bits)) - 1) << shift;
            parts[count++] = (Part){parameter.name, mask, parameter.bits < 0, false};
            rest &= ~mask;
        }
        shift += abs(parameter.bits);
    }
    parts[count++] = (Part){"glows", 1 << GLOWS_SHIFT, false, true};
    parts[count++] = (Part){"otherBits", rest, false, true};
    return count;
}

/* How many values the part's place could hold. */
static int64_t span_of(Part part)
{
    return (int64_t)1 << (32 - __builtin_clz(part.mask >> __builtin_ctz(part.mask)));
}

static void write_properties(uint32_t event, Writer *out)
{
    Part parts[MAX_PARTS];
    size_t count = list_parts((uint8_t)event, parts);
    for (const Part *part = parts; part < parts + count; part++) {
        int64_t value = (event & part->mask) >> __builtin_ctz(part->mask);
        if (part->is_signed && value >= span_of(*part) / 2) {
            value -= span_of(*part);
        }
        if (value == 0 && part->is_optional) {
            continue;
        }
        if (span_of(*part) == 2) {
            tiled_write_property(out, PROPERTY_DEPTH, part->name, "bool", value ? "true" : "false");
        } else {
            tiled_write_property(out, PROPERTY_DEPTH, part->name, "int", "%lld", (long long)value);
        }
    }
    size_t only = event >> ONLY_SHIFT & ONLY_BITS;
    if (only != 0) {
        tiled_write_property(out, PROPERTY_DEPTH, "only", NULL, "%s", only_names[only]);
    }
}

void map_event_write(uint32_t event, int32_t column, int32_t row, size_t object_id, Writer *out)
{
    char unnamed[sizeof UNNAMED_PREFIX "255"];
    text_format(unnamed, sizeof unnamed, UNNAMED_PREFIX "%u", event & NUMBER_BITS);
    const char *name = jj2_event_kinds[event & NUMBER_BITS].name;
    writer_printf(out,
                  "  <object id=\"%zu\" name=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"",
                  object_id, name ? name : unnamed, column * JJ2_TILE_PIXELS, row * JJ2_TILE_PIXELS,
                  JJ2_TILE_PIXELS, JJ2_TILE_PIXELS);
    Writer properties = {0};
    write_properties(event, &properties);
    if (properties.size > 0) {
        writer_printf(out, ">\n   <properties>\n%s   </properties>\n  </object>\n",
                      (const char *)properties.data);
    } else {
        writer_printf(out, "/>\n");
    }
    out->failed |= properties.failed;
    writer_free(&properties);
}

/* -1 if there is no event of that name. */
static int32_t number_named(const char *name)
{
    int32_t number = -1;
    const char *digits = name;
    if (strncmp(name, UNNAMED_PREFIX, strlen(UNNAMED_PREFIX)) == 0) {
        digits += strlen(UNNAMED_PREFIX);
    }
    if (text_parse_int(digits, 0, JJ2_EVENT_KINDS - 1, &number)) {
        return number;
    }
    for (number = JJ2_EVENT_KINDS - 1; number >= 0; number--) {
        const char *known = jj2_event_kinds[number].name;
        if (known && text_equal_nocase(known, name)) {
            break;
        }
    }
    return number;
}

static bool read_only(const json_t *property, uint32_t *event, Error *error)
{
    for (uint32_t i = 0; i < COUNT_OF(only_names); i++) {
        if (text_equal_nocase(json_get_text(property, "value", ""), only_names[i])) {
            *event |= i << ONLY_SHIFT;
            return true;
        }
    }
    return error_fail(error, "\"only\" must be always, easy, hard or multiplayer");
}

static bool read_property(const json_t *property, MapSource source, uint32_t *event, Error *error)
{
    const char *name = json_get_text(property, "name", "");
    if (text_equal_nocase(name, "only")) {
        return read_only(property, event, error);
    }
    Part parts[MAX_PARTS];
    size_t count = list_parts((uint8_t)*event, parts);
    for (const Part *part = parts; part < parts + count; part++) {
        if (text_equal_nocase(name, part->name)) {
            int64_t low = part->is_signed ? -span_of(*part) / 2 : 0;
            int64_t value = 0;
            bool ok =
                tiled_int(property, "value", name, low, low + span_of(*part) - 1, &value, error);
            *event |= (uint32_t)value << __builtin_ctz(part->mask) & part->mask;
            return ok;
        }
    }
    map_warn_of_property(source, name);
    return true;
}

bool map_event_read(const json_t *object, MapSource source, uint32_t *event, Error *error)
{
    /* Tiled has called an object's kind both "type" and "class". */
    static const char *const keys[] = {"name", "type", "class"};
    int32_t number = -1;
    for (size_t i = 0; i < COUNT_OF(keys) && number < 0; i++) {
        number = number_named(json_get_text(object, keys[i], ""));
    }
    if (number < 0) {
        return error_fail(error, "there is no event called '%s'",
                          json_get_text(object, "name", ""));
    }
    *event = (uint32_t)number;
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        if (!read_property(json_array_get(properties, i), source, event, error)) {
            return false;
        }
    }
    return true;
}
