#include "games/cosmo/tools/map_names.h"

#include "base/spelling.h"
#include "base/text.h"
#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/names.h"

#include <string.h>

enum { LAST_CHOICE = 31 };

static const char *const placement_names[] = {
    [PLACE_START] = "start",
    [PLACE_PLATFORM] = "platform",
    [PLACE_FIRST_FOUNTAIN] = "small-fountain",
    [PLACE_FIRST_FOUNTAIN + 1] = "medium-fountain",
    [PLACE_FIRST_FOUNTAIN + 2] = "large-fountain",
    [PLACE_LAST_FOUNTAIN] = "huge-fountain",
    [PLACE_LIGHT_LEFT_EDGE] = "light-left-edge",
    [PLACE_LIGHT_MIDDLE] = "light-middle",
    [PLACE_LIGHT_RIGHT_EDGE] = "light-right-edge",
#define ACTOR(type, name) [PLACE_FIRST_ACTOR + (type)] = (name),
#include "games/cosmo/formats/actor_names.def"
#undef ACTOR
};

const MapChoice cosmo_backdrop_choice = {"backdrop", cosmo_backdrop_name, "BD"};
const MapChoice cosmo_music_choice = {"music", cosmo_music_name, "M"};

static bool fail_unknown(const Suggestion *suggestion, const char *what, Error *error)
{
    if (suggestion->nearest) {
        return error_fail(error, "no %s is called '%s'; did you mean '%s'?", what,
                          suggestion->typed, suggestion->nearest);
    }
    return error_fail(error, "no %s is called '%s'; the manual's page on Cosmo's mods lists them",
                      what, suggestion->typed);
}

void cosmo_placement_name(uint16_t code, char name[COSMO_NAME_BYTES])
{
    if (code < COUNT_OF(placement_names) && placement_names[code]) {
        text_copy(name, COSMO_NAME_BYTES, placement_names[code]);
    } else {
        text_format(name, COSMO_NAME_BYTES, "%u", code);
    }
}

bool cosmo_placement_parse(const char *name, uint16_t *code, Error *error)
{
    int32_t number = 0;
    if (text_parse_int(name, 0, UINT16_MAX, &number)) {
        *code = (uint16_t)number;
        return true;
    }
    Suggestion suggestion = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(placement_names); i++) {
        if (placement_names[i] && names_match(name, placement_names[i])) {
            *code = (uint16_t)i;
            return true;
        }
        if (placement_names[i]) {
            suggestion_offer(&suggestion, placement_names[i]);
        }
    }
    return fail_unknown(&suggestion, "actor", error);
}

void cosmo_choice_name(const MapChoice *choice, uint8_t number, char name[COSMO_NAME_BYTES])
{
    const char *file = choice->file_of(number);
    if (file) {
        file += strlen(choice->prefix);
        text_format(name, COSMO_NAME_BYTES, "%.*s", (int)strcspn(file, "."), file);
    } else {
        text_format(name, COSMO_NAME_BYTES, "%u", number);
    }
}

bool cosmo_choice_parse(const MapChoice *choice, const char *name, uint8_t *number, Error *error)
{
    char names[LAST_CHOICE + 1][COSMO_NAME_BYTES];
    Suggestion suggestion = {.typed = name};
    int32_t typed = -1;
    text_parse_int(name, 0, LAST_CHOICE, &typed);
    for (int32_t i = 0; i <= LAST_CHOICE; i++) {
        cosmo_choice_name(choice, (uint8_t)i, names[i]);
        if (i == typed || names_match(name, names[i])) {
            *number = (uint8_t)i;
            return true;
        }
        suggestion_offer(&suggestion, names[i]);
    }
    return fail_unknown(&suggestion, choice->property, error);
}
