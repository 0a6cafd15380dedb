/* api.c: the public API. Its handle is a Session. */
#include "base/text.h"
#include "runtime/session/save_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)WARREN_AUDIO_RATE_HZ == (int)AUDIO_RATE_HZ, "the public rate is the mixer's");

enum { HELD_WARNINGS = 16, SETTING_NAME_MAX_BYTES = 64 };

/* What an embedding program would otherwise have to keep alive itself. */
typedef struct Embedding {
    Warnings sink;
    Mixer *mixer;
    Error warnings[HELD_WARNINGS]; /* A ring, which drops new ones when it is full. */
    size_t added_count, taken_count;
    Error taken;
} Embedding;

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

static void hand_over(const Error *error, WarrenError *out)
{
    if (out) {
        text_copy(out->message, sizeof out->message, error->message);
    }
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

static bool open_source(GameSource *source, const char *path, const char *const *settings,
                        const Warnings *warnings, Error *error)
{
    size_t count = 0;
    while (settings[count]) {
        count++;
    }
    Arena arena = {0};
    Search search = {.data.names = ARENA_NEW(&arena, const char *, count), .warnings = warnings};
    SourceRequest request = {.path = path};
    bool ok = search.data.names || error_fail(error, "out of memory");
    for (; ok && *settings; settings++) {
        if (value_of(*settings, "data")) {
            search.data.names[search.data.count++] = value_of(*settings, "data");
        } else if (value_of(*settings, "level")) {
            request.level = value_of(*settings, "level");
        } else if (value_of(*settings, "user")) {
            ok = parse_switch("user", value_of(*settings, "user"), &search.remembered, error);
        }
    }
    ok = ok && source_open(source, &request, &search, error);
    arena_free(&arena);
    return ok;
}

static bool apply_setting(const char *setting, GameSource *source, bool *wants_sound, Error *error)
{
    const char *equals = strchr(setting, '=');
    if (!equals) {
        return error_fail(error, "a setting is name=value, not '%s'", setting);
    }
    if (value_of(setting, "sound")) {
        return parse_switch("sound", equals + 1, wants_sound, error);
    }
    if (value_of(setting, "mutator")) {
        return source_add_mutator(source, equals + 1, error);
    }
    char name[SETTING_NAME_MAX_BYTES];
    text_format(name, sizeof name, "%.*s", (int)(equals - setting), setting);
    return value_of(setting, "data") || value_of(setting, "level") || value_of(setting, "user") ||
           setup_set(&source->setup, source->game, name, equals + 1, error);
}

static Session *open_session(const char *path, const char *const *settings, Embedding *embedding,
                             Error *error)
{
    GameSource source;
    embedding->sink = (Warnings){hold_warning, embedding, print_script_line};
    if (!open_source(&source, path, settings, &embedding->sink, error)) {
        return NULL;
    }
    bool wants_sound = false;
    bool is_set = true;
    for (; *settings && is_set; settings++) {
        is_set = apply_setting(*settings, &source, &wants_sound, error);
    }
    if (is_set && wants_sound) {
        embedding->mixer = mixer_create();
        is_set = embedding->mixer || error_fail(error, "out of memory");
    }
    if (!is_set) {
        source_close(&source);
        return NULL;
    }
    return session_open(&source, error);
}

static void free_embedding(Embedding *embedding)
{
    if (embedding) {
        mixer_destroy(embedding->mixer);
        free(embedding);
    }
}

Warren *warren_open(const char *path, const char *const *settings, WarrenError *error)
{
    static const char *const none[] = {NULL};
    Error cause = {"out of memory"};
    Embedding *embedding = calloc(1, sizeof *embedding);
    Session *session =
        embedding ? open_session(path, settings ? settings : none, embedding, &cause) : NULL;
    if (!session) {
        free_embedding(embedding);
        hand_over(&cause, error);
        return NULL;
    }
    session->embedding = embedding;
    session_set_mixer(session, embedding->mixer, 0);
    return session;
}

void warren_close(Warren *warren)
{
    Embedding *embedding = warren ? warren->embedding : NULL;
    session_close(warren);
    free_embedding(embedding);
}

WarrenOutcome warren_step(Warren *warren, const WarrenInput *inputs)
{
    session_step(warren, inputs);
    session_sound(warren);
    return (WarrenOutcome)warren->progress.outcome;
}

static bool is_player(const Warren *warren, int player)
{
    return player >= 0 && player < warren->source.setup.player_count;
}

static bool check_view(const Warren *warren, int player, const Canvas *canvas, Error *error)
{
    if (!is_player(warren, player)) {
        return error_fail(error, "there is no player %d", player);
    }
    if (int_min(canvas->width, canvas->height) < VIEW_MIN_PIXELS ||
        int_max(canvas->width, canvas->height) > VIEW_MAX_PIXELS) {
        return error_fail(error, "each side of a view is %d to %d pixels", VIEW_MIN_PIXELS,
                          VIEW_MAX_PIXELS);
    }
    return (canvas->pixels && canvas->stride >= canvas->width) ||
           error_fail(error, "a view needs pixels, and a stride of at least its width");
}

bool warren_draw(Warren *warren, int player, float fraction, uint32_t *pixels, int width,
                 int height, int stride, WarrenError *error)
{
    Canvas canvas = {.width = width, .height = height, .stride = stride};
    canvas.pixels = pixels;
    DrawRequest request = session_draw_request(warren);
    request.player = (uint8_t)player;
    if (fraction < 1) {
        request.fraction = fraction > 0 ? (Fix)(fraction * FIX_ONE) : 0;
    }
    Error cause;
    if (!check_view(warren, player, &canvas, &cause) ||
        !session_draw(warren, &request, &canvas, &cause)) {
        hand_over(&cause, error);
        return false;
    }
    return true;
}

void warren_audio(Warren *warren, int16_t *frames, size_t frame_count)
{
    if (warren->mixer) {
        mixer_render(warren->mixer, frames, frame_count);
    } else if (frame_count > 0) {
        memset(frames, 0, 2 * frame_count * sizeof *frames);
    }
}

size_t warren_snapshot(const Warren *warren, void *buffer, size_t capacity)
{
    size_t size = session_snapshot_size(warren);
    if (buffer && capacity >= size) {
        session_snapshot(warren, buffer);
    }
    return size;
}

bool warren_restore(Warren *warren, const void *snapshot, size_t size, WarrenError *error)
{
    Error cause;
    if (!session_restore(warren, (Bytes){snapshot, size}, &cause)) {
        hand_over(&cause, error);
        return false;
    }
    return true;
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
    if (is_player(warren, player)) {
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
