/* api.c: opening and closing a game through the public API, whose handle is a Session. */
#include "base/text.h"
#include "runtime/api/embedding.h"
#include "runtime/session/save_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)WARREN_AUDIO_RATE_HZ == (int)AUDIO_RATE_HZ, "the public rate is the mixer's");

enum { SETTING_NAME_MAX_BYTES = 64 };

static void hold_warning(void *context, const char *message)
{
    Embedding *embedding = context;
    if (embedding->added_count - embedding->taken_count < HELD_WARNINGS) {
        error_set(&embedding->warnings[embedding->added_count++ % HELD_WARNINGS], "%s", message);
    }
}

static void print_script_line(const char *line)
{
    fprintf(stderr, "script: %s\n", line);
}

bool api_fail(const Error *error, WarrenError *out)
{
    if (out) {
        text_copy(out->message, sizeof out->message, error->message);
    }
    return false;
}

bool api_check_player(const Warren *warren, int player, Error *error)
{
    return api_is_player(warren, player) || error_fail(error, "there is no player %d", player);
}

/* The value of "name=value", or NULL if the setting has another name. */
static const char *value_of(const char *setting, const char *name)
{
    size_t length = strlen(name);
    return strncmp(setting, name, length) == 0 && setting[length] == '=' ? setting + length + 1
                                                                         : NULL;
}

static bool parse_switch(const char *name, const char *value, bool *is_on, Error *error)
{
    static const char *const off_or_on[] = {"off", "on", NULL};
    int32_t choice = 0;
    bool parsed =
        option_parse(&(OptionDef){.name = name, .choices = off_or_on}, value, &choice, error);
    *is_on = choice;
    return parsed;
}

/* The settings, sorted by whom they concern. */
typedef struct {
    Arena arena;
    Search search;
    const char *level;
    NameList of_setup; /* Those that a replay has for itself. */
    bool wants_sound, records;
} Settings;

static bool read_setting(const char *setting, Settings *settings, Error *error)
{
    Search *search = &settings->search;
    const char *equals = strchr(setting, '=');
    if (!equals) {
        return error_fail(error, "a setting is name=value, not '%s'", setting);
    }
    if (value_of(setting, "user")) {
        return parse_switch("user", equals + 1, &search->remembered, error);
    }
    if (value_of(setting, "sound")) {
        return parse_switch("sound", equals + 1, &settings->wants_sound, error);
    }
    if (value_of(setting, "record")) {
        return parse_switch("record", equals + 1, &settings->records, error);
    }
    if (value_of(setting, "mod")) {
        search->mods.names[search->mods.count++] = equals + 1;
    } else if (value_of(setting, "data")) {
        search->data.names[search->data.count++] = equals + 1;
    } else if (value_of(setting, "level")) {
        settings->level = equals + 1;
    } else {
        settings->of_setup.names[settings->of_setup.count++] = setting;
    }
    return true;
}

static bool read_settings(const char *const *list, Settings *settings, Error *error)
{
    size_t count = 0;
    while (list && list[count]) {
        count++;
    }
    settings->search.data.names = ARENA_NEW(&settings->arena, const char *, count);
    settings->search.mods.names = ARENA_NEW(&settings->arena, const char *, count);
    settings->of_setup.names = ARENA_NEW(&settings->arena, const char *, count);
    if (!settings->search.data.names || !settings->search.mods.names || !settings->of_setup.names) {
        return error_fail(error, "out of memory");
    }
    for (size_t i = 0; i < count; i++) {
        if (!read_setting(list[i], settings, error)) {
            return false;
        }
    }
    return true;
}

static bool apply_to_setup(const char *setting, GameSource *source, Error *error)
{
    const char *equals = strchr(setting, '=');
    if (value_of(setting, "mutator")) {
        return source_add_mutator(source, equals + 1, error);
    }
    char name[SETTING_NAME_MAX_BYTES];
    text_format(name, sizeof name, "%.*s", (int)(equals - setting), setting);
    return setup_set(&source->setup, source->game, name, equals + 1, error);
}

typedef Session *Opener(const char *path, const Settings *settings, Embedding *embedding,
                        Error *error);

static Session *open_game(const char *path, const Settings *settings, Embedding *embedding,
                          Error *error)
{
    (void)embedding;
    GameSource source;
    SourceRequest request = {.path = path, .level = settings->level};
    if (!source_open(&source, &request, &settings->search, error)) {
        return NULL;
    }
    for (size_t i = 0; i < settings->of_setup.count; i++) {
        if (!apply_to_setup(settings->of_setup.names[i], &source, error)) {
            source_close(&source);
            return NULL;
        }
    }
    return session_open(&source, error);
}

static Session *open_replay(const char *path, const Settings *settings, Embedding *embedding,
                            Error *error)
{
    if (settings->level || settings->of_setup.count > 0) {
        error_set(error, "%s: a replay has its own level, players, seed and options", path);
        return NULL;
    }
    return api_open_replay(path, &settings->search, embedding, error);
}

static void free_embedding(Embedding *embedding)
{
    if (embedding) {
        mixer_destroy(embedding->mixer);
        canvas_free(&embedding->view);
        writer_free(&embedding->log);
        ARRAY_FREE(&embedding->events);
        ARRAY_FREE(&embedding->replay_inputs);
        free(embedding);
    }
}

static Session *open_embedded(Opener *opener, const char *path, const char *const *list,
                              Embedding *embedding, Error *error)
{
    embedding->sink = (Warnings){hold_warning, embedding, print_script_line};
    Settings settings = {.search = {.warnings = &embedding->sink}};
    bool is_ready = read_settings(list, &settings, error);
    if (is_ready && settings.wants_sound) {
        embedding->mixer = mixer_create();
        is_ready = embedding->mixer || error_fail(error, "out of memory");
    }
    embedding->records = settings.records;
    Session *session = is_ready ? opener(path, &settings, embedding, error) : NULL;
    arena_free(&settings.arena);
    return session;
}

static Warren *open_with(Opener *opener, const char *path, const char *const *settings,
                         WarrenError *error)
{
    Error cause = {"out of memory"};
    Embedding *embedding = calloc(1, sizeof *embedding);
    Session *session = embedding ? open_embedded(opener, path, settings, embedding, &cause) : NULL;
    if (!session) {
        free_embedding(embedding);
        api_fail(&cause, error);
        return NULL;
    }
    session->embedding = embedding;
    session_set_mixer(session, embedding->mixer, 0);
    api_events_restart(session);
    return session;
}

Warren *warren_open(const char *path, const char *const *settings, WarrenError *error)
{
    return open_with(open_game, path, settings, error);
}

Warren *warren_open_replay(const char *path, const char *const *settings, WarrenError *error)
{
    return open_with(open_replay, path, settings, error);
}

void warren_close(Warren *warren)
{
    Embedding *embedding = warren ? warren->embedding : NULL;
    session_close(warren);
    free_embedding(embedding);
}

void warren_audio(Warren *warren, int16_t *frames, size_t frame_count)
{
    if (warren->mixer) {
        mixer_render(warren->mixer, frames, frame_count);
    } else if (frame_count > 0) {
        memset(frames, 0, 2 * frame_count * sizeof *frames);
    }
}

uint64_t warren_hash(const Warren *warren)
{
    SaveState saved = save_state_of(warren);
    return save_state_hash(session_game(warren), &saved);
}

WarrenObservation warren_observe(const Warren *warren, int player)
{
    const Game *game = session_game(warren);
    const Level *level = session_level(warren);
    Observation seen = {0};
    if (api_is_player(warren, player)) {
        seen = game->observe(session_state(warren), (uint8_t)player);
    }
    return (WarrenObservation){
        .x = seen.x,
        .y = seen.y,
        .z = seen.z,
        .health = seen.health,
        .lives = seen.lives,
        .score = seen.score,
        .tick = warren->progress.tick,
        .levels_finished = warren->progress.levels_finished,
        .tick_numerator = level->tick_numerator,
        .tick_denominator = level->tick_denominator,
        .outcome = (WarrenOutcome)warren->progress.outcome,
        .game = game->id,
        .level = level->name,
    };
}

const char *warren_take_warning(Warren *warren)
{
    Embedding *embedding = warren->embedding;
    if (!embedding || embedding->taken_count == embedding->added_count) {
        return NULL;
    }
    embedding->taken = embedding->warnings[embedding->taken_count++ % HELD_WARNINGS];
    return embedding->taken.message;
}

const char *warren_version(void)
{
    return WARREN_VERSION;
}
