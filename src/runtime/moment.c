#include "runtime/moment.h"

#include "base/text.h"
#include "game/field_values.h"

enum { DIFF_MAX_LINES = 12 };

static const Field progress_rows[] = {
    {FIELD(Progress, tick, "tick")},
    {FIELD(Progress, level_tick, "level_tick")},
    {FIELD(Progress, levels_finished, "levels_finished")},
    {FIELD_IN(Progress, outcome, "outcome", WARREN_PLAYING, WARREN_LOST)},
    {FIELD(Progress, earlier_seconds, "earlier_seconds")},
    {FIELD_IN(Progress, earlier_us, "earlier_us", 0, US_PER_SECOND - 1)},
};
const FieldList progress_fields = FIELD_LIST(progress_rows);

Moment moment_of(const Session *session)
{
    return (Moment){.progress = session->progress, .level = session->current.loaded, .suspended_level = session->suspended.loaded, .state = session->current.state.data, .suspended_state = session->suspended.state.data};
}

static const char *level_name(const LoadedLevel *loaded)
{
    return loaded ? loaded->level.name : "";
}

uint64_t moment_state_hash(const Game *game, const Moment *moment)
{
    return fields_hash(game->state_fields, moment->state, moment->level->level.state_size);
}

uint64_t moment_hash_with(const Game *game, const Moment *moment, uint64_t state_hash)
{
    uint64_t hash = fields_hash(&progress_fields, &moment->progress, sizeof(Progress));
    hash = text_hash_nocase(moment->level->level.name, hash) + state_hash;
    if (moment->suspended_level) {
        const Level *level = &moment->suspended_level->level;
        hash = text_hash_nocase(level->name, hash) +
               fields_hash(game->state_fields, moment->suspended_state, level->state_size);
    }
    return hash;
}

uint64_t moment_hash(const Game *game, const Moment *moment)
{
    return moment_hash_with(game, moment, moment_state_hash(game, moment));
}

static void diff_states(const Game *game, const LoadedLevel *loaded, const void *actual,
                        const void *expected, Writer *out)
{
    size_t count = fields_diff(game->state_fields, actual, expected, loaded->level.state_size,
                               DIFF_MAX_LINES, out);
    if (count > DIFF_MAX_LINES) {
        writer_printf(out, "and %zu more\n", count - DIFF_MAX_LINES);
    }
}

void moment_diff(const Game *game, const Moment *actual, const Moment *expected, Writer *out)
{
    fields_diff(&progress_fields, &actual->progress, &expected->progress, sizeof(Progress),
                DIFF_MAX_LINES, out);
    if (actual->level != expected->level) {
        writer_printf(out, "level is '%s', not '%s'\n", level_name(actual->level),
                      level_name(expected->level));
        return;
    }
    diff_states(game, actual->level, actual->state, expected->state, out);
    if (actual->suspended_level != expected->suspended_level) {
        writer_printf(out, "suspended level is '%s', not '%s'\n",
                      level_name(actual->suspended_level), level_name(expected->suspended_level));
    } else if (actual->suspended_level) {
        diff_states(game, actual->suspended_level, actual->suspended_state,
                    expected->suspended_state, out);
    }
}

bool moment_enter(Session *session, const Moment *moment, Error *error)
{
    return session_place(session, &moment->progress, moment->level, moment->state,
                         moment->suspended_level, moment->suspended_state, error);
}
