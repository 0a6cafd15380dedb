#include "games/romp/tools/gltf/properties.h"

#include "base/text.h"
#include "game_api/options.h"
#include "games/romp/tools/gltf/materials.h"

#include <string.h>

/* The caller owns the reference. */
static json_t *take(Properties *p, const char *key)
{
    json_t *value = json_incref(json_object_get(p->object, key));
    json_object_del(p->object, key);
    return value;
}

void romp_property_refuse(Properties *p, const char *format, ...)
{
    if (!p->failed) {
        va_list values;
        va_start(values, format);
        error_set_list(p->error, format, values);
        va_end(values);
    }
    p->failed = true;
}

double romp_property_number(Properties *p, const char *key, double low, double high,
                            double otherwise)
{
    json_t *value = take(p, key);
    double number = json_number_value(value);
    bool suits = json_is_number(value) && number >= low && number <= high;
    if (value && !suits) {
        romp_property_refuse(p, "the property '%s' must be a number from %g to %g", key, low, high);
    }
    json_decref(value);
    return suits ? number : otherwise;
}

bool romp_property_flag(Properties *p, const char *key, bool otherwise)
{
    const json_t *value = json_object_get(p->object, key);
    if (!json_is_boolean(value)) {
        return romp_property_number(p, key, 0, 1, otherwise) != 0;
    }
    bool flag = json_is_true(value);
    json_object_del(p->object, key);
    return flag;
}

const char *romp_property_text(Properties *p, const char *key)
{
    json_t *value = take(p, key);
    bool suits = json_is_string(value) && json_string_length(value) < TEXT_MAX_BYTES;
    char *text = suits ? arena_copy_text(p->arena, json_string_value(value)) : NULL;
    if (value && !text) {
        romp_property_refuse(p, "the property '%s' must be a text of under 1024 bytes", key);
    }
    json_decref(value);
    for (char *end = text; end && (end = strchr(end, '\n')); end++) {
        *end = '|';
    }
    if (text) {
        text_make_printable(text);
    }
    for (char *end = text; end && (end = strchr(end, '|')); end++) {
        *end = '\n';
    }
    return text ? text : "";
}

int32_t romp_property_choice(Properties *p, const char *key, const char *const *choices,
                             int32_t otherwise)
{
    const char *text = romp_property_text(p, key);
    if (text[0] && !p->failed) {
        p->failed =
            !option_parse(&(OptionDef){key, .choices = choices}, text, &otherwise, p->error);
    }
    return otherwise;
}

/* As Blender exports a colour: linear red, green, blue and perhaps alpha, each from 0 to 1. */
static bool read_linear(json_t *list, Colour *colour)
{
    Point light;
    if (json_unpack(list, "[FFF*]", &light.x, &light.y, &light.z) != 0) {
        return false;
    }
    *colour = romp_colour_of_linear(light);
    return json_array_size(list) <= 4 && fmin(light.x, fmin(light.y, light.z)) >= 0 &&
           fmax(light.x, fmax(light.y, light.z)) <= 1;
}

Colour romp_property_colour(Properties *p, const char *key, Colour otherwise)
{
    json_t *value = take(p, key);
    const char *text = json_string_value(value);
    bool suits =
        text ? !text[0] || text_parse_colour(text, &otherwise) : read_linear(value, &otherwise);
    if (value && !suits) {
        romp_property_refuse(
            p, "the property '%s' must be a colour, as #RRGGBB or as three numbers from 0 to 1",
            key);
    }
    json_decref(value);
    return otherwise;
}
