#include "runtime/session/session.h"

#include "base/text.h"
#include "game_api/state_block.h"

#include <stdlib.h>
#include <string.h>

static bool start_level(Session *session, LoadedLevel *loaded, const void *carry, Error *error)
{
    Writer state = {0};
    if (!state_buffer_reserve(&state, &loaded->level)) {
        return error_fail(error, "%s: out of memory", loaded->level.name);
    }
    state.size = loaded->level.state_size;
    state_clear(&loaded->level, state.data);
    session_game(session)->start(loaded->level.assets, &session->source.setup, carry, state.data);
    writer_free(&session->current.state);
    session->current = (LevelInstance){loaded, state};
    return true;
}

LoadedLevel *session_find_level(Session *session, const char *name, Error *error)
{
    level_cache_touch(&session->cache, session->suspended.loaded);
    level_cache_touch(&session->cache, session->current.loaded);
    return level_cache_get(&session->cache, &session->source, name, error);
}

bool session_restart(Session *session, Error *error)
{
    LoadedLevel *first = session_find_level(session, session->source.level, error);
    if (!first || !start_level(session, first, NULL, error)) {
        return false;
    }
    session->progress = (Progress){0};
    session->suspended.loaded = NULL;
    session->previous.size = 0;
    step_output_reset(&session->output);
    return true;
}

static bool prepare(Session *session, Error *error)
{
    const Game *game = session_game(session);
    uint8_t players = session->source.setup.player_count;
    if (players < 1 || players > game->max_players) {
        return error_fail(error, "%s takes 1 to %d players, not %d", game->title, game->max_players,
                          players);
    }
    /* One byte more, so that a game with nothing to carry still gets a pointer. */
    if (!writer_extend(&session->carry, game->carry_size + 1)) {
        return error_fail(error, "out of memory");
    }
    return session_restart(session, error);
}

Session *session_open(GameSource *source, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (!session) {
        source_close(source);
        error_set(error, "out of memory");
        return NULL;
    }
    session->source = *source;
    *source = (GameSource){0};
    if (!prepare(session, error)) {
        session_close(session);
        return NULL;
    }
    return session;
}

void session_close(Session *session)
{
    if (!session) {
        return;
    }
    level_cache_free(&session->cache, session_game(session));
    writer_free(&session->current.state);
    writer_free(&session->suspended.state);
    writer_free(&session->previous);
    writer_free(&session->carry);
    source_close(&session->source);
    free(session);
}

void session_poses(const Session *session, PlayerPose *poses)
{
    const Game *game = session_game(session);
    for (uint8_t i = 0; i < session->source.setup.player_count; i++) {
        poses[i] = (PlayerPose){0};
        if (game->pose) {
            game->pose(session_level(session)->assets, session_state(session), i, &poses[i]);
        }
    }
}

uint64_t ticks_to_us(uint32_t ticks, uint32_t tick_numerator, uint32_t tick_denominator)
{
    uint64_t parts = (uint64_t)ticks * tick_numerator;
    return parts / tick_denominator * US_PER_SECOND +
           parts % tick_denominator * US_PER_SECOND / tick_denominator;
}

uint64_t session_time_us(const Session *session)
{
    const Progress *progress = &session->progress;
    const Level *level = session_level(session);
    return (uint64_t)progress->earlier_seconds * US_PER_SECOND + progress->earlier_us +
           ticks_to_us(progress->level_tick, level->tick_numerator, level->tick_denominator);
}

/* Makes this the first tick of a stay in a level. */
static void bank_time(Session *session)
{
    uint64_t time_us = session_time_us(session);
    session->progress.earlier_seconds = (uint32_t)(time_us / US_PER_SECOND);
    session->progress.earlier_us = (uint32_t)(time_us % US_PER_SECOND);
    session->progress.level_tick = 0;
}

void session_renumber(Session *session)
{
    bank_time(session);
    session->progress.tick = 0;
    session->told_ticks = 0;
}

bool session_find_edit(Session *session, LoadedLevel **fresh, Error *error)
{
    LoadedLevel *old = session->current.loaded;
    uint64_t stamp = loaded_level_stamp(old, &session->source.files);
    *fresh = NULL;
    if (stamp == old->stamp) {
        return true;
    }
    old->stamp = stamp;
    LoadedLevel *loaded = loaded_level_open(&session->source, old->level.name, error);
    if (!loaded) {
        return false;
    }
    if (loaded->identity == old->identity) {
        loaded_level_close(loaded, session_game(session));
    } else {
        *fresh = loaded;
    }
    return true;
}

bool session_reload(Session *session, LoadedLevel *fresh, Error *error)
{
    const Game *game = session_game(session);
    LoadedLevel *old = session->current.loaded;
    Writer old_state = session->current.state;
    session->current.state = (Writer){0};
    if (!start_level(session, fresh, NULL, error)) {
        session->current.state = old_state;
        loaded_level_close(fresh, game);
        return false;
    }
    if (game->keep_players) {
        game->keep_players(fresh->level.assets, old_state.data, session->current.state.data);
    }
    writer_free(&old_state);
    level_cache_replace(&session->cache, game, old, fresh);
    session->previous.size = 0;
    session->progress.outcome = WARREN_PLAYING;
    return true;
}

static void report_missing_once(Session *session, const char *name, const Error *cause)
{
    uint64_t hash = text_hash_nocase(name, 0);
    for (size_t i = 0; i < SESSION_REPORTED_LEVELS; i++) {
        if (session->reported_levels[i] == hash) {
            return;
        }
    }
    session->reported_levels[session->reported_count++ % SESSION_REPORTED_LEVELS] = hash;
    warn_user(session->source.warnings, "the next level cannot be played: %s", cause->message);
}

static LoadedLevel *find_next_level(Session *session)
{
    if (session->output.request == REQUEST_RESTART) {
        return session->current.loaded;
    }
    Error error;
    const char *name = session->output.level;
    LoadedLevel *next = session_find_level(session, name, &error);
    if (next) {
        return next;
    }
    report_missing_once(session, name, &error);
    session->level_was_missing = true;
    return session->suspended.loaded ? session->suspended.loaded : session->current.loaded;
}

static void swap_instances(Session *session)
{
    LevelInstance left = session->current;
    session->current = session->suspended;
    session->suspended = left;
}

static void enter_level(Session *session, LoadedLevel *next)
{
    const Game *game = session_game(session);
    RequestKind request = session->output.request;
    bool is_same = next == session->current.loaded;
    bool resumes = !is_same && next == session->suspended.loaded;
    bool suspends = !is_same && request == REQUEST_SIDE_LEVEL && game->resume;
    if (resumes || suspends) {
        swap_instances(session);
    }
    Error error;
    if (resumes) {
        game->resume(next->level.assets, session->carry.data, session->current.state.data);
    } else if (!start_level(session, next, session->carry.data, &error)) {
        warn_user(session->source.warnings, "%s", error.message);
        if (suspends) {
            swap_instances(session);
        }
        session->progress.outcome = WARREN_LOST;
    }
    if (!is_same && !suspends) {
        session->suspended.loaded = NULL;
    }
}

static void change_level(Session *session)
{
    bank_time(session);
    session->progress.levels_finished += session->output.request != REQUEST_RESTART;
    memset(session->carry.data, 0, session->carry.size);
    session_game(session)->take_carry(session_state(session), session->carry.data);
    enter_level(session, find_next_level(session));
    session->previous.size = 0;
}

void session_step(Session *session, const WarrenInput *inputs)
{
    Progress *progress = &session->progress;
    Writer *state = &session->current.state;
    step_output_reset(&session->output);
    session->level_was_missing = false;
    if (progress->outcome != WARREN_PLAYING) {
        session->previous.size = 0;
        return;
    }
    state_buffer_copy(&session->previous, session_level(session), state->data);
    WarrenInput all[WARREN_MAX_PLAYERS] = {0};
    if (inputs) {
        memcpy(all, inputs, session->source.setup.player_count * sizeof *inputs);
    }
    if (progress->tick >= session->told_ticks) {
        session->output.console = session->source.warnings;
        session->told_ticks = progress->tick + 1;
    }
    session_game(session)->step(session_level(session)->assets, state->data, all, &session->output);
    progress->tick++;
    progress->level_tick++;
    if (session->output.request == REQUEST_WON) {
        progress->outcome = WARREN_WON;
        progress->levels_finished++;
    } else if (session->output.request == REQUEST_LOST) {
        progress->outcome = WARREN_LOST;
    } else if (session->output.request != REQUEST_NONE) {
        change_level(session);
    }
}
