#include "runtime/session/save_state.h"

#include "base/text.h"
#include "game_api/field_values.h"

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

SaveState save_state_of(const Session *session)
{
    return (SaveState){.progress = session->progress,
                       .level = session->current.loaded,
                       .suspended_level = session->suspended.loaded,
                       .state = session->current.state.data,
                       .suspended_state = session->suspended.state.data};
}

static const char *level_name(const LoadedLevel *loaded)
{
    return loaded ? loaded->level.name : "";
}

uint64_t save_state_hash(const Game *game, const SaveState *saved)
{
    uint64_t hash = fields_hash(&progress_fields, &saved->progress, sizeof(Progress));
    hash = text_hash_nocase(saved->level->level.name, hash) +
           fields_hash(game->state_fields, saved->state, saved->level->level.state_size);
    if (saved->suspended_level) {
        const Level *level = &saved->suspended_level->level;
        hash = text_hash_nocase(level->name, hash) +
               fields_hash(game->state_fields, saved->suspended_state, level->state_size);
    }
    return hash;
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

void save_state_diff(const Game *game, const SaveState *actual, const SaveState *expected,
                     Writer *out)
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

bool save_state_enter(Session *session, const SaveState *saved, Error *error)
{
    return session_place(session, &saved->progress, saved->level, saved->state,
                         saved->suspended_level, saved->suspended_state, error);
}
