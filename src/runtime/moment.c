#include "runtime/moment.h"

#include "base/text.h"
#include "game/field_values.h"
#include "game/state_block.h"

enum { DIFF_MAX_LINES = 12 };

static const Field progress_rows[] = {
    {FIELD(Progress, tick, "tick")},
    {FIELD(Progress, level_tick, "level_tick")},
    {FIELD(Progress, levels_finished, "levels_finished")},
    {FIELD_IN(Progress, outcome, "outcome", WARREN_PLAYING, WARREN_LOST)},
    {FIELD(Progress, earlier_seconds, "earlier_seconds")},
    {FIELD_IN(Progress, earlier_us, "earlier_us", 0, US_PER_SECOND - 1)},
};
static const FieldList progress_fields = FIELD_LIST(progress_rows);

Moment moment_of(const Session *session)
{
    return (Moment){session->progress, session->current.loaded, session->suspended.loaded,
                    session->current.state.data, session->suspended.state.data};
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

static void save_scene(const Game *game, const LoadedLevel *loaded, const void *state, Writer *out)
{
    writer_string(out, level_name(loaded));
    if (loaded) {
        fields_save(game->state_fields, state, loaded->level.state_size, out);
    }
}

void moment_save(const Game *game, const Moment *moment, Writer *out)
{
    fields_save(&progress_fields, &moment->progress, sizeof(Progress), out);
    save_scene(game, moment->level, moment->state, out);
    save_scene(game, moment->suspended_level, moment->suspended_state, out);
}

static bool load_scene(Session *session, Reader *in, Arena *arena, LoadedLevel **loaded,
                       const void **state, Error *error)
{
    const Game *game = session_game(session);
    char name[LEVEL_NAME_MAX_BYTES];
    reader_string(in, name, sizeof name);
    if (in->failed || !name[0]) {
        return !in->failed || error_fail(error, "the name of its level is damaged");
    }
    *loaded = session_find_level(session, name, error);
    if (!*loaded) {
        return false;
    }
    const Level *level = &(*loaded)->level;
    void *block = arena_alloc(arena, 1, level->state_size);
    *state = block;
    if (!block) {
        return error_fail(error, "out of memory");
    }
    state_clear(level, block);
    return (fields_load(game->state_fields, in, block, level->state_size, error) &&
            (!game->check_state || game->check_state(level->assets, block, error))) ||
           error_fail_in(error, "its state does not fit %s", name);
}

bool moment_load(Session *session, Bytes stored, Arena *arena, Moment *moment, Error *error)
{
    Reader in = reader_open(stored);
    *moment = (Moment){0};
    if (!fields_load(&progress_fields, &in, &moment->progress, sizeof(Progress), error) ||
        !load_scene(session, &in, arena, &moment->level, &moment->state, error) ||
        !load_scene(session, &in, arena, &moment->suspended_level, &moment->suspended_state,
                    error)) {
        return false;
    }
    return moment->level || error_fail(error, "its state names no level");
}

bool moment_enter(Session *session, const Moment *moment, Error *error)
{
    return session_place(session, &moment->progress, moment->level, moment->state,
                         moment->suspended_level, moment->suspended_state, error);
}
