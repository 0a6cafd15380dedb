#include "game_api/options.h"

#include "base/text.h"

Options options_default(OptionList list)
{
    Options options = {0};
    for (size_t i = 0; i < list.count; i++) {
        options.values[i] = list.defs[i].default_value;
    }
    return options;
}

int options_find(OptionList list, const char *name)
{
    for (size_t i = 0; i < list.count; i++) {
        if (text_equal_nocase(list.defs[i].name, name)) {
            return (int)i;
        }
    }
    return -1;
}

int options_find_seat(OptionList list, int32_t seat)
{
    for (size_t i = 0; i < list.count; i++) {
        if (list.defs[i].seat == seat) {
            return (int)i;
        }
    }
    return -1;
}

int32_t option_max(const OptionDef *def)
{
    if (!def->choices) {
        return def->max;
    }
    int32_t count = 0;
    while (def->choices[count]) {
        count++;
    }
    return count - 1;
}

bool option_parse(const OptionDef *def, const char *text, int32_t *value, Error *error)
{
    if (!def->choices) {
        return text_parse_int(text, def->min, def->max, value) ||
               error_fail(error, "%s must be a whole number from %d to %d, not '%s'", def->name,
                          def->min, def->max, text);
    }
    error_set(error, "%s must be one of", def->name);
    for (int32_t i = 0; def->choices[i]; i++) {
        if (text_equal_nocase(def->choices[i], text)) {
            *value = i;
            return true;
        }
        error_set(error, "%s %s,", error->message, def->choices[i]);
    }
    return error_fail(error, "%s not '%s'", error->message, text);
}

void option_format(const OptionDef *def, int32_t value, char text[OPTION_TEXT_MAX_BYTES])
{
    if (def->choices) {
        text_copy(text, OPTION_TEXT_MAX_BYTES, def->choices[value]);
    } else {
        text_format(text, OPTION_TEXT_MAX_BYTES, "%d", value);
    }
}
