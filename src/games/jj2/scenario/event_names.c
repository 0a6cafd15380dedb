#include "games/jj2/scenario/event_names.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    const char *name;
    uint8_t offset, bits;
    bool is_signed;
} Parameter;

static const Parameter slide[] = {{"strength", 0, 2, false}, {0}};
static const Parameter force[] = {{"strength", 0, 8, true}, {0}};
static const Parameter tube[] = {{"xs", 0, 7, true}, {"ys", 7, 7, true}, {0}};
static const Parameter spring[] = {
    {"ceiling", 0, 1, false}, {"keep_x", 1, 1, false}, {"delay", 3, 4, false}, {0}};
static const Parameter wall_spring[] = {
    {"keep_y", 2, 1, false}, {"delay", 3, 4, false}, {"reverse", 7, 1, false}, {0}};
static const Parameter warp[] = {{"id", 0, 8, false}, {"coins", 8, 8, false}, {0}};
static const Parameter warp_target[] = {{"id", 0, 8, false}, {0}};
/* For any event: all of its parameters as one number, the first in the lowest bits. */
static const Parameter all_bits = {"bits", 0, 20, false};

static const struct {
    const char *name;
    const Parameter *parameters;
} events[EVENT_COUNT] = {
    [EVENT_HOOK] = {"hook", NULL},
    [EVENT_SLIDE] = {"slide", slide},
    [EVENT_POLE_SIDEWAYS] = {"hpole", NULL},
    [EVENT_POLE_VERTICAL] = {"vpole", NULL},
    [EVENT_FLY_OFF] = {"fly_off", NULL},
    [EVENT_BELT_RIGHT] = {"belt_right", force},
    [EVENT_BELT_LEFT] = {"belt_left", force},
    [EVENT_ACCELERATING_BELT_RIGHT] = {"acc_belt_right", force},
    [EVENT_ACCELERATING_BELT_LEFT] = {"acc_belt_left", force},
    [EVENT_WIND_LEFT] = {"wind_left", force},
    [EVENT_WIND_RIGHT] = {"wind_right", force},
    [EVENT_EXIT] = {"exit", NULL},
    [EVENT_FLOAT_UP] = {"float_up", NULL},
    [EVENT_FROZEN_SPRING] = {"spring_green_frozen", spring},
    [EVENT_RED_SPRING] = {"spring_red", spring},
    [EVENT_GREEN_SPRING] = {"spring_green", spring},
    [EVENT_BLUE_SPRING] = {"spring_blue", spring},
    [EVENT_RED_WALL_SPRING] = {"hspring_red", wall_spring},
    [EVENT_GREEN_WALL_SPRING] = {"hspring_green", wall_spring},
    [EVENT_BLUE_WALL_SPRING] = {"hspring_blue", wall_spring},
    [EVENT_WINGED_CARROT] = {"fly_carrot", NULL},
    [EVENT_TURTLE] = {"turtle", NULL},
    [EVENT_LEFT_PADDLE] = {"paddle_left", NULL},
    [EVENT_RIGHT_PADDLE] = {"paddle_right", NULL},
    [EVENT_POINTS_BUMPER] = {"bumper", NULL},
    [EVENT_TUBE_TURTLE] = {"tube_turtle", NULL},
    [EVENT_TUBE] = {"tube", tube},
    [EVENT_ROTOR] = {"copter", NULL},
    [EVENT_WARP] = {"warp", warp},
    [EVENT_PUSH_ROCK] = {"rock", NULL},
    [EVENT_PUSH_BOX] = {"box", NULL},
    [EVENT_WARP_TARGET] = {"warp_target", warp_target},
    [EVENT_BOARD] = {"airboard", NULL},
};

const char *jj2_scenario_event_name(uint8_t event)
{
    return events[event].name;
}

static bool read_number(const char *word, int32_t *number, Error *error)
{
    for (*number = 0; *number < EVENT_COUNT; ++*number) {
        if (events[*number].name && text_equal_nocase(word, events[*number].name)) {
            return true;
        }
    }
    return text_parse_int(word, 0, EVENT_COUNT - 1, number) ||
           error_fail(error, "\"%s\" is not an event's name, or a number from 0 to 255", word);
}

static const Parameter *find_parameter(uint8_t event, const char *name)
{
    for (const Parameter *known = events[event].parameters; known && known->name; known++) {
        if (text_equal_nocase(name, known->name)) {
            return known;
        }
    }
    return text_equal_nocase(name, all_bits.name) ? &all_bits : NULL;
}

static bool read_parameter(char *word, ScenarioPart *part, Error *error)
{
    char *equals = strchr(word, '=');
    if (!equals) {
        return error_fail(error, "expected NAME=VALUE, not \"%s\"", word);
    }
    *equals = '\0';
    if (text_equal_nocase(word, "frozen")) {
        return text_parse_int(equals + 1, 0, INT16_MAX, &part->frozen_ticks) ||
               error_fail(error, "frozen must be from 0 to %d ticks", INT16_MAX);
    }
    const Parameter *parameter = find_parameter(event_number(part->event), word);
    if (!parameter) {
        return error_fail(error, "this event has no parameter \"%s\"", word);
    }
    int32_t span = 1 << parameter->bits;
    int32_t low = parameter->is_signed ? -span / 2 : 0;
    int32_t value = 0;
    if (!text_parse_int(equals + 1, low, low + span - 1, &value)) {
        return error_fail(error, "%s must be a whole number from %d to %d, not \"%s\"",
                          parameter->name, low, low + span - 1, equals + 1);
    }
    Event mask = (Event)(span - 1) << (EVENT_PARAMS_SHIFT + parameter->offset);
    part->event =
        (part->event & ~mask) | ((Event)value << (EVENT_PARAMS_SHIFT + parameter->offset) & mask);
    return true;
}

bool jj2_scenario_read_event(char *const *words, size_t count, ScenarioPart *part, Error *error)
{
    int32_t number = 0;
    if (!read_number(words[0], &number, error)) {
        return false;
    }
    part->event = (Event)number;
    for (size_t i = 1; i < count; i++) {
        if (!read_parameter(words[i], part, error)) {
            return false;
        }
    }
    return true;
}
