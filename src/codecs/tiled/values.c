/* values.c: attributes and custom properties, whichever way they were saved. */
#include "codecs/tiled/tiled.h"

#include "base/spelling.h"
#include "base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *tiled_text(const json_t *object, const char *key, char room[TILED_VALUE_BYTES])
{
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value)) {
        text_format(room, TILED_VALUE_BYTES, "%.15g", json_number_value(value));
        return room;
    }
    if (json_is_boolean(value)) {
        return json_is_true(value) ? "true" : "false";
    }
    return json_get_text(object, key, "");
}

bool tiled_number(const json_t *object, const char *key, const char *name, double *value,
                  Error *error)
{
    char room[TILED_VALUE_BYTES];
    const char *text = tiled_text(object, key, room);
    if (!json_object_get(object, key)) {
        return true;
    }
    if (text_equal_nocase(text, "true") || text_equal_nocase(text, "false")) {
        *value = text_equal_nocase(text, "true");
        return true;
    }
    char *end = NULL;
    *value = strtod(text, &end);
    return (end != text && *end == '\0' && isfinite(*value)) ||
           error_fail(error, "\"%s\" is '%s', which is not a number", name, text);
}

bool tiled_int(const json_t *object, const char *key, const char *name, int64_t low, int64_t high,
               int64_t *value, Error *error)
{
    double number = 0;
    if (!json_object_get(object, key)) {
        return true;
    }
    if (!tiled_number(object, key, name, &number, error)) {
        return false;
    }
    if (number < (double)low || number > (double)high || number != floor(number)) {
        return error_fail(error, "\"%s\" is %.15g, but must be a whole number from %lld to %lld",
                          name, number, (long long)low, (long long)high);
    }
    *value = (int64_t)number;
    return true;
}

bool tiled_flag(const json_t *object, const char *key, bool usual)
{
    double value = usual;
    Error no_number;
    return tiled_number(object, key, key, &value, &no_number) ? value != 0 : usual;
}

bool tiled_point(const json_t *object, const char *x_key, const char *y_key, TiledPoint *point,
                 Error *error)
{
    return tiled_number(object, x_key, x_key, &point->x, error) &&
           tiled_number(object, y_key, y_key, &point->y, error);
}

const char *tiled_class(const json_t *object)
{
    const char *type = json_get_text(object, "type", "");
    return type[0] ? type : json_get_text(object, "class", "");
}

const json_t *tiled_tile(json_t *tileset, uint32_t id)
{
    static const char index_key[] = "tiles by id";
    char room[TILED_VALUE_BYTES];
    if (!json_object_get(tileset, index_key)) {
        json_t *index = json_object();
        const json_t *tiles = json_object_get(tileset, "tiles");
        for (size_t i = 0; i < json_array_size(tiles); i++) {
            json_t *tile = json_array_get(tiles, i);
            json_object_set(index, tiled_text(tile, "id", room), tile);
        }
        json_object_set_new(tileset, index_key, index);
    }
    text_format(room, sizeof room, "%u", id);
    return json_object_get(json_object_get(tileset, index_key), room);
}

const json_t *tiled_property(const json_t *object, const char *name)
{
    const json_t *properties = json_object_get(object, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (names_match(json_get_text(property, "name", ""), name)) {
            return property;
        }
    }
    return NULL;
}

static void write_escaped(Writer *out, const char *text)
{
    for (const char *c = text; *c; c++) {
        if (strchr("&<>\"", *c)) {
            writer_printf(out, "&#%d;", *c);
        } else {
            writer_u8(out, (uint8_t)*c);
        }
    }
}

void tiled_write_choice(Writer *out, int depth, const char *name, const char *choices,
                        const char *value)
{
    writer_printf(out, "%*s<property name=\"%s\" propertytype=\"%s\" value=\"%s\"/>\n", depth, "",
                  name, choices, value);
}

void tiled_write_property(Writer *out, int depth, const char *name, const char *type,
                          const char *format, ...)
{
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *text = length >= 0 ? malloc((size_t)length + 1) : NULL;
    if (!text) {
        out->failed = true;
        return;
    }
    va_start(values, format);
    vsnprintf(text, (size_t)length + 1, format, values);
    va_end(values);

    writer_printf(out, "%*s<property name=\"%s\"", depth, "", name);
    if (type) {
        writer_printf(out, " type=\"%s\"", type);
    }
    writer_printf(out, " value=\"");
    write_escaped(out, text);
    writer_printf(out, "\"/>\n");
    free(text);
}
