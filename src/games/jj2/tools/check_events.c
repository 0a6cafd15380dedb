/* check_events.c: whether a level can be started, got through and left, and seen as it was meant.
 */
#include "games/jj2/tools/checker.h"

#include "games/jj2/formats/stage.h"
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/map/events.h"
#include "games/jj2/sim/support.h"

#include <string.h>

enum { WARP_ID_BITS = 8, FIRST_CHRISTMAS_EVENT = 248, LAST_124_EVENT = 253 };

/* The ways of playing in which an event is there, by its filter. */
enum { ON_EASY = 1, ON_NORMAL = 2, ON_HARD = 4, IN_COMPANY = 8 };
static const uint8_t presences[] = {
    [EVENT_ALWAYS] = ON_EASY | ON_NORMAL | ON_HARD | IN_COMPANY,
    [EVENT_EASY_ONLY] = ON_EASY,
    [EVENT_HARD_ONLY] = ON_HARD,
    [EVENT_MULTIPLAYER_ONLY] = IN_COMPANY,
};

typedef struct {
    Checker *checker;
    const Jj2Level *level;
    Severity of_mistakes;
    bool has_solo_start, has_company_start;
    TilePlace exit, secret_exit;             /* The first of each, or NO_PLACE. */
    uint8_t warp_targets[1 << WARP_ID_BITS]; /* Where those of each id are present. */
    size_t counts[EVENT_COUNT];
    TilePlace first_places[EVENT_COUNT];
} Survey;

static bool is_secret_exit(Event event)
{
    uint8_t number = event_number(event);
    return number == EVENT_SECRET_FOR_COINS || number == EVENT_SECRET_SIGN ||
           ((number == EVENT_EXIT || number == EVENT_EXIT_SIGN) && event_param(event, 0, 1));
}

static bool is_exit(uint8_t number)
{
    const char *name = jj2_event_kinds[number].name;
    return number == EVENT_EXIT || number == EVENT_EXIT_TELEPORT || number == EVENT_EXIT_SIGN ||
           (name && strncmp(name, "boss-", strlen("boss-")) == 0);
}

static void count_kind(Survey *survey, uint8_t number, TilePlace place)
{
    if (survey->counts[number]++ == 0) {
        survey->first_places[number] = place;
    }
}

static void note_event(Survey *survey, Event event, TilePlace place)
{
    uint8_t number = event_number(event);
    count_kind(survey, number, place);
    if (number == EVENT_GENERATOR) {
        count_kind(survey, (uint8_t)event_param(event, 0, 8), place);
    }
    if (number == EVENT_WARP_TARGET) {
        survey->warp_targets[event_param(event, 0, WARP_ID_BITS)] |= presences[event_filter(event)];
    }
    bool is_start = number >= EVENT_START_JAZZ && number <= EVENT_START_LORI;
    survey->has_company_start |= number == EVENT_START_MULTIPLAYER;
    survey->has_solo_start |= is_start && number != EVENT_START_MULTIPLAYER;
    TilePlace *first = is_secret_exit(event) ? &survey->secret_exit
                       : is_exit(number)     ? &survey->exit
                                             : NULL;
    if (first && first->x < 0) {
        *first = place;
    }
}

static void check_warp(Survey *survey, Event event, TilePlace place)
{
    int32_t id = event_param(event, 0, WARP_ID_BITS);
    uint8_t targets = survey->warp_targets[id];
    if (targets == 0) {
        checker_report(survey->checker, survey->of_mistakes, FAULT_WARP_WITHOUT_TARGET, place,
                       "warp %d has no target; add a warp-target with the id %d", id, id);
    } else if (presences[event_filter(event)] & ~targets && !survey->level->multiplayer) {
        checker_report(survey->checker, FINDING_WARNING, FAULT_WARP_WITHOUT_TARGET, place,
                       "warp %d has a target only at some difficulties, or only in multiplayer",
                       id);
    }
}

static void check_link(const Survey *survey, const char *kind, const char *given_name,
                       TilePlace exit, Severity severity)
{
    char name[JJ2_FILE_NAME_BYTES];
    jj2_file_name(survey->checker->files, given_name, ".j2l", name);
    if (given_name[0] && !jj2_level_name_is_ending(given_name) &&
        !file_set_has(survey->checker->files, name)) {
        checker_report(survey->checker, severity, FAULT_MISSING_LEVEL, exit,
                       "its %s level %s was not found", kind, name);
    } else if (!given_name[0] && exit.x >= 0 && severity > FINDING_NOTE) {
        checker_report(survey->checker, FINDING_WARNING, FAULT_NO_NEXT_LEVEL, exit,
                       "this exit leads to the %s level, but none is named; name one in the "
                       "property \"%sLevel\", or endepis to end there",
                       kind, kind);
    }
}

static void check_ways_in_and_out(const Survey *survey)
{
    const Jj2Level *level = survey->level;
    if (!survey->has_solo_start && !survey->has_company_start) {
        checker_report(survey->checker, survey->of_mistakes, FAULT_NO_START, NO_PLACE,
                       "it has no start; add a start-jazz");
    }
    /* Many arenas are not marked as such, and tell only by their starts. */
    bool is_arena = level->multiplayer || (survey->has_company_start && !survey->has_solo_start);
    if (!is_arena && survey->exit.x < 0 && survey->secret_exit.x < 0) {
        checker_report(
            survey->checker, survey->has_company_start ? FINDING_WARNING : survey->of_mistakes,
            FAULT_NO_EXIT, NO_PLACE, "it has no exit and no boss; add an exit or an exit-signpost");
    }
    check_link(survey, "next", level->next_level, survey->exit,
               is_arena              ? FINDING_NOTE
               : survey->exit.x >= 0 ? survey->of_mistakes
                                     : FINDING_WARNING);
    check_link(survey, "secret", level->secret_level, survey->secret_exit,
               survey->secret_exit.x >= 0 && !is_arena ? survey->of_mistakes : FINDING_NOTE);
}

/* Each kind of event is reported once, at its first tile. */
static void check_kind(const Survey *survey, uint8_t number)
{
    Checker *checker = survey->checker;
    const Jj2EventKind *kind = &jj2_event_kinds[number];
    const char *name = kind->name ? kind->name : "unknown";
    TilePlace place = survey->first_places[number];
    size_t count = survey->counts[number];
    if (!jj2_event_is_supported(number)) {
        checker_report(checker, FINDING_WARNING, FAULT_UNSUPPORTED, place,
                       "event %d (%s; %zu in all) does nothing in Warren", number, name, count);
    }
    if (checker->library_name && kind->sprite && !checker->has_sprite[kind->sprite]) {
        checker_report(checker, FINDING_WARNING, FAULT_MISSING_SPRITE, place,
                       "event %d (%s; %zu in all) has no sprites in %s", number, name, count,
                       checker->library_name);
    }
    if (survey->level->version == JJ2_LEVEL_123 &&
        (number == EVENT_START_LORI ||
         (number >= FIRST_CHRISTMAS_EVENT && number <= LAST_124_EVENT))) {
        checker_report(checker, FINDING_WARNING, FAULT_EDITION_LIMIT, place,
                       "event %d (%s; %zu in all) is not in 1.23, which the level is saved for",
                       number, name, count);
    }
}

void jj2_check_events(Checker *checker, const Jj2Level *level, bool has_script)
{
    Survey survey = {checker, level, has_script ? FINDING_WARNING : FINDING_ERROR, .exit = NO_PLACE,
                     .secret_exit = NO_PLACE};
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        if (event_number(level->events[cell]) != EVENT_NONE &&
            level->events[cell] != JJ2_OFF_GRID_PLACEHOLDER) {
            note_event(&survey, level->events[cell],
                       (TilePlace){cell % layer->width, cell / layer->width});
        }
    }
    check_ways_in_and_out(&survey);
    jj2_check_crowds(checker, level);
    for (int32_t cell = 0; cell < layer->width * layer->height; cell++) {
        if (event_number(level->events[cell]) == EVENT_WARP) {
            check_warp(&survey, level->events[cell],
                       (TilePlace){cell % layer->width, cell / layer->width});
        }
    }
    for (int number = 1; number < EVENT_COUNT; number++) {
        if (survey.counts[number] > 0) {
            check_kind(&survey, (uint8_t)number);
        }
    }
    if (!checker->library_name && !checker->told_of_library) {
        checker->told_of_library = true;
        checker_report(
            checker, FINDING_NOTE, FAULT_MISSING_SPRITE, NO_PLACE,
            "Anims.j2a is missing or damaged, so sprites are not checked; --data can name "
            "its folder");
    }
}
