#include "net/match_plan.h"

#include "base/text.h"

#include <string.h>

/* A game with contests has this play option, whose choices are "next", "same" and "off". */
#define ROTATION "rotation"

void match_plan_init(MatchPlan *plan, const char *path, const GameSource *source)
{
    *plan = (MatchPlan){source->game, .setup = source->setup, .level_count = 1, .quorum = 1};
    text_copy(plan->path, sizeof plan->path, path ? path : "");
    text_copy(plan->levels[0], LEVEL_NAME_MAX_BYTES, source->level);
    for (; plan->mutator_count < source->setup.mutator_count; plan->mutator_count++) {
        text_copy(plan->mutators[plan->mutator_count], PLAN_PATH_MAX_BYTES,
                  source->setup.mutators[plan->mutator_count]);
    }
    plan->setup.mutator_count = 0;
    plan->setup.player_count = source->game->max_players;
}

bool match_plan_add_level(MatchPlan *plan, const char *name, Error *error)
{
    if (plan->level_count == PLAN_MAX_LEVELS) {
        return error_fail(error, "a list has at most %d levels", PLAN_MAX_LEVELS);
    }
    return text_copy(plan->levels[plan->level_count++], LEVEL_NAME_MAX_BYTES, name) ||
           error_fail(error, "a level's name has at most %d bytes", LEVEL_NAME_MAX_BYTES - 1);
}

bool match_plan_add_mutator(MatchPlan *plan, const char *path, Error *error)
{
    if (plan->mutator_count == SETUP_MAX_MUTATORS) {
        return error_fail(error, "at most %d mutators run together", SETUP_MAX_MUTATORS);
    }
    return text_copy(plan->mutators[plan->mutator_count++], PLAN_PATH_MAX_BYTES, path) ||
           error_fail(error, "a mutator's path has at most %d bytes", PLAN_PATH_MAX_BYTES - 1);
}

typedef bool (*AddItem)(MatchPlan *plan, const char *item, Error *error);

static bool add_each(MatchPlan *plan, const char *list, AddItem add, Error *error)
{
    while (*(list += strspn(list, ", \t"))) {
        size_t span = strcspn(list, ",");
        size_t length = span;
        while (list[length - 1] == ' ' || list[length - 1] == '\t') {
            length--;
        }
        char item[PATH_MAX_BYTES];
        text_format(item, sizeof item, "%.*s", (int)length, list);
        if (!add(plan, item, error)) {
            return false;
        }
        list += span;
    }
    return true;
}

static bool set_count(const MatchPlan *plan, const char *name, const char *text, uint8_t *count,
                      Error *error)
{
    const OptionDef range = {.name = name, .max = plan->setup.player_count};
    int32_t value = *count;
    bool is_parsed = option_parse(&range, text, &value, error);
    *count = (uint8_t)value;
    return is_parsed;
}

bool match_plan_set(MatchPlan *plan, const char *name, const char *value, Error *error)
{
    if (text_equal_nocase(name, "levels") || text_equal_nocase(name, "level")) {
        plan->level_count = plan->next_level = 0;
        return add_each(plan, value, match_plan_add_level, error) &&
               (plan->level_count > 0 || error_fail(error, "levels needs at least one name"));
    }
    if (text_equal_nocase(name, "mutators") || text_equal_nocase(name, "mutator")) {
        plan->mutator_count = 0;
        return text_equal_nocase(value, "none") ||
               add_each(plan, value, match_plan_add_mutator, error);
    }
    if (text_equal_nocase(name, "bots")) {
        return set_count(plan, "bots", value, &plan->bots, error);
    }
    if (text_equal_nocase(name, "wait")) {
        return set_count(plan, "wait", value, &plan->quorum, error);
    }
    if (text_equal_nocase(name, "players")) {
        return error_fail(error, "the seats cannot change while a game is hosted");
    }
    return setup_set(&plan->setup, plan->game, name, value, error);
}

static bool has_rotation(const MatchPlan *plan, const char *choice)
{
    OptionList list = plan->game->play_options;
    int index = options_find(list, ROTATION);
    return index >= 0 &&
           strcmp(list.defs[index].choices[plan->setup.options.values[index]], choice) == 0;
}

static void stop_rotation(const Game *game, Setup *setup)
{
    Error has_no_contests;
    setup_set(setup, game, ROTATION, "off", &has_no_contests);
}

void match_plan_stop_rotation(MatchPlan *plan)
{
    stop_rotation(plan->game, &plan->setup);
}

bool match_plan_rotates(const MatchPlan *plan)
{
    return plan->level_count > 1 && has_rotation(plan, "next");
}

void match_plan_advance(MatchPlan *plan)
{
    if (!has_rotation(plan, "same")) {
        plan->next_level = (plan->next_level + 1) % plan->level_count;
    }
}

Run *match_plan_open(const MatchPlan *plan, size_t level, const Search *search, Error *error)
{
    SourceRequest request = {plan->path[0] ? plan->path : NULL, plan->game, plan->levels[level]};
    GameSource source;
    if (!source_open(&source, &request, search, error)) {
        return NULL;
    }
    source.setup = plan->setup;
    /* The list says what comes next, in place of the level. */
    if (match_plan_rotates(plan)) {
        stop_rotation(plan->game, &source.setup);
    }
    for (size_t i = 0; i < plan->mutator_count; i++) {
        if (!source_add_mutator(&source, plan->mutators[i], error)) {
            source_close(&source);
            return NULL;
        }
    }
    Session *session = session_open(&source, error);
    return session ? run_start(session, error) : NULL;
}
