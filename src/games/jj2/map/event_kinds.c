#include "games/jj2/map/event_kinds.h"

#include "base/bytes.h"
#include "base/spelling.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define UNNAMED_PREFIX "event-"

enum { FILTER_BITS = 3 << 8, UNUSED_BIT = 1 << 11 };

const Jj2EventKind jj2_event_kinds[EVENT_COUNT] = {
#define EVENT(number, name, group, sprite, note, ...)                                              \
    [number] = {name, EVENT_GROUP_##group, JJ2_SPRITE_##sprite, note, {__VA_ARGS__}},
#include "games/jj2/map/event_kinds.def"
#undef EVENT
};

const Jj2EventAlias jj2_event_aliases[] = {
    {"none", EVENT_NONE},
    {"sign", EVENT_TEXT},
    {"start", EVENT_START_JAZZ},
    {"slide", EVENT_SLIDE},
    {"hpole", EVENT_POLE_SIDEWAYS},
    {"vpole", EVENT_POLE_VERTICAL},
    {"fly_off", EVENT_FLY_OFF},
    {"acc_belt_right", EVENT_ACCELERATING_BELT_RIGHT},
    {"acc_belt_left", EVENT_ACCELERATING_BELT_LEFT},
    {"float_up", EVENT_FLOAT_UP},
    {"spring_green_frozen", EVENT_FROZEN_SPRING},
    {"spring_red", EVENT_RED_SPRING},
    {"spring_green", EVENT_GREEN_SPRING},
    {"spring_blue", EVENT_BLUE_SPRING},
    {"hspring_red", EVENT_RED_WALL_SPRING},
    {"hspring_green", EVENT_GREEN_WALL_SPRING},
    {"hspring_blue", EVENT_BLUE_WALL_SPRING},
    {"fly_carrot", EVENT_WINGED_CARROT},
    {"paddle_left", EVENT_LEFT_PADDLE},
    {"paddle_right", EVENT_RIGHT_PADDLE},
    {"bumper", EVENT_POINTS_BUMPER},
    {"copter", EVENT_ROTOR},
    {"rock", EVENT_PUSH_ROCK},
    {"box", EVENT_PUSH_BOX},
    {"airboard", EVENT_BOARD},
    {"strength", EVENT_BELT_RIGHT, "speed"},
    {"strength", EVENT_BELT_LEFT, "speed"},
    {"strength", EVENT_ACCELERATING_BELT_RIGHT, "speed"},
    {"strength", EVENT_ACCELERATING_BELT_LEFT, "speed"},
    {"strength", EVENT_WIND_LEFT, "speed"},
    {"strength", EVENT_WIND_RIGHT, "speed"},
    {"xs", EVENT_TUBE, "speedX"},
    {"ys", EVENT_TUBE, "speedY"},
    {0},
};

const char *const jj2_event_filter_names[] = {"always", "easy", "hard", "multiplayer", NULL};

EventText jj2_event_name(uint8_t number)
{
    EventText name = {"none"};
    if (jj2_event_kinds[number].name) {
        text_copy(name.text, sizeof name.text, jj2_event_kinds[number].name);
    } else if (number != EVENT_NONE) {
        text_format(name.text, sizeof name.text, UNNAMED_PREFIX "%d", number);
    }
    return name;
}

int32_t jj2_event_named(const char *name)
{
    char start[sizeof UNNAMED_PREFIX];
    text_copy(start, sizeof start, name);
    const char *digits = names_match(start, UNNAMED_PREFIX) ? name + strlen(start) : name;
    int32_t number = -1;
    if (text_parse_int(digits, 0, EVENT_COUNT - 1, &number)) {
        return number;
    }
    for (number = 0; name[0] && number < EVENT_COUNT; number++) {
        if (jj2_event_kinds[number].name && names_match(name, jj2_event_kinds[number].name)) {
            return number;
        }
    }
    for (const Jj2EventAlias *alias = jj2_event_aliases; alias->name; alias++) {
        if (!alias->parameter && names_match(name, alias->name)) {
            return alias->event;
        }
    }
    return -1;
}

bool jj2_event_parse(const char *name, uint8_t *number, Error *error)
{
    int32_t found = jj2_event_named(name);
    if (found >= 0) {
        *number = (uint8_t)found;
        return true;
    }
    Suggestion suggestion = {name};
    for (size_t i = 0; i < EVENT_COUNT; i++) {
        if (jj2_event_kinds[i].name) {
            suggestion_offer(&suggestion, jj2_event_kinds[i].name);
        }
    }
    for (const Jj2EventAlias *alias = jj2_event_aliases; alias->name; alias++) {
        if (!alias->parameter && alias->event != EVENT_NONE) {
            suggestion_offer(&suggestion, alias->name);
        }
    }
    if (suggestion.nearest) {
        return error_fail(error, "there is no event called '%s'; did you mean '%s'?", name,
                          jj2_event_name((uint8_t)jj2_event_named(suggestion.nearest)).text);
    }
    return error_fail(error,
                      "there is no event called '%s'; give a name from the manual's "
                      "makers/events.md, or a number from 0 to 255",
                      name);
}

static EventField field_of(Jj2EventParameter parameter, int shift)
{
    int32_t span = 1 << abs(parameter.bits);
    EventField field = {parameter.name, EVENT_FIELD_NUMBER, (Event)(span - 1) << shift,
                        .low = parameter.bits < 0 ? -span / 2 : 0, .usual = parameter.usual};
    field.high = field.low + span - 1;
    if (parameter.bits == 1) {
        field.type = EVENT_FIELD_FLAG;
    } else if (strcmp(parameter.name, "event") == 0) {
        field.type = EVENT_FIELD_EVENT;
    }
    return field;
}

static EventField raw_field(const char *name, Event mask)
{
    int32_t span = 1 << (32 - __builtin_clz(mask >> __builtin_ctz(mask)));
    return (EventField){name, EVENT_FIELD_NUMBER, mask, .high = span - 1, .is_raw = true};
}

size_t jj2_event_fields(uint8_t number, EventField fields[JJ2_MAX_EVENT_FIELDS])
{
    const Event all_parameters = UINT32_MAX << EVENT_PARAMS_SHIFT;
    Event unused = all_parameters | UNUSED_BIT;
    size_t count = 0;
    int shift = EVENT_PARAMS_SHIFT;
    for (size_t i = 0; i < JJ2_MAX_EVENT_PARAMETERS; i++) {
        Jj2EventParameter parameter = jj2_event_kinds[number].parameters[i];
        if (parameter.name) {
            fields[count] = field_of(parameter, shift);
            unused &= ~fields[count++].mask;
        }
        shift += abs(parameter.bits);
    }
    fields[count++] = (EventField){"glows", EVENT_FIELD_FLAG, EVENT_GLOWS, .high = 1};
    fields[count++] =
        (EventField){"only", EVENT_FIELD_FILTER, FILTER_BITS, .high = EVENT_MULTIPLAYER_ONLY};
    fields[count++] = raw_field("otherBits", unused);
    fields[count++] = raw_field("bits", all_parameters);
    return count;
}

bool jj2_event_field_named(uint8_t number, const char *name, EventField *field, Error *error)
{
    for (const Jj2EventAlias *alias = jj2_event_aliases; alias->name; alias++) {
        if (alias->parameter && alias->event == number && names_match(name, alias->name)) {
            name = alias->parameter;
        }
    }
    EventField fields[JJ2_MAX_EVENT_FIELDS];
    size_t count = jj2_event_fields(number, fields);
    Suggestion suggestion = {name};
    char all[JJ2_MAX_EVENT_FIELDS * sizeof(EventText)] = "";
    for (size_t i = 0; i < count; i++) {
        if (names_match(name, fields[i].name)) {
            *field = fields[i];
            return true;
        }
        suggestion_offer(&suggestion, fields[i].name);
        if (!fields[i].is_raw) {
            size_t used = strlen(all);
            text_format(all + used, sizeof all - used, "%s%s", i > 0 ? ", " : "", fields[i].name);
        }
    }
    EventText event = jj2_event_name(number);
    if (suggestion.nearest) {
        return error_fail(error, "%s has no parameter \"%s\"; did you mean \"%s\"?", event.text,
                          name, suggestion.nearest);
    }
    return error_fail(error, "%s has no parameter \"%s\"; it has %s", event.text, name, all);
}

int32_t jj2_event_field_value(const EventField *field, Event event)
{
    int32_t value = (int32_t)((event & field->mask) >> __builtin_ctz(field->mask));
    return value > field->high ? value + 2 * field->low : value;
}

EventText jj2_event_field_text(const EventField *field, int32_t value)
{
    EventText shown;
    if (field->type == EVENT_FIELD_EVENT) {
        shown = jj2_event_name((uint8_t)value);
    } else if (field->type == EVENT_FIELD_FILTER) {
        text_copy(shown.text, sizeof shown.text, jj2_event_filter_names[value]);
    } else if (field->type == EVENT_FIELD_FLAG) {
        text_copy(shown.text, sizeof shown.text, value ? "true" : "false");
    } else {
        text_format(shown.text, sizeof shown.text, "%d", value);
    }
    return shown;
}

static bool parse_value(const EventField *field, const char *text, int32_t *value, Error *error)
{
    if (field->type == EVENT_FIELD_EVENT) {
        uint8_t number = 0;
        bool is_known = jj2_event_parse(text, &number, error);
        *value = number;
        return is_known || error_fail_in(error, "\"%s\"", field->name);
    }
    if (field->type == EVENT_FIELD_FILTER) {
        for (*value = 0; jj2_event_filter_names[*value]; ++*value) {
            if (names_match(text, jj2_event_filter_names[*value])) {
                return true;
            }
        }
        return error_fail(error, "\"only\" must be always, easy, hard or multiplayer");
    }
    *value = text_equal_nocase(text, "true");
    return *value || text_equal_nocase(text, "false") ||
           text_parse_int(text, field->low, field->high, value) ||
           error_fail(error, "%s must be a whole number from %d to %d, not \"%s\"", field->name,
                      field->low, field->high, text);
}

bool jj2_event_field_parse(const EventField *field, const char *text, Event *event, Error *error)
{
    int32_t value = 0;
    if (!parse_value(field, text, &value, error)) {
        return false;
    }
    *event = (*event & ~field->mask) | ((Event)value << __builtin_ctz(field->mask) & field->mask);
    return true;
}
