/* states.c: save states. They are tagged and checked as saves are, because users keep them. */
#include "app/libretro/console.h"

#include "base/deflate.h"
#include "base/text.h"
#include "game_api/field_values.h"
#include "game_api/state_block.h"
#include "runtime/session/save_state.h"

#include <string.h>

static const char signature[] = "WarrenS\1";

enum { SIGNATURE_BYTES = sizeof signature - 1, HEAD_BYTES = SIGNATURE_BYTES + 8, NAME_BYTES = 64 };

static const Field input_rows[] = {
    {FIELD(WarrenInput, buttons, "buttons")},
    {FIELD(WarrenInput, mouse_x, "mouse_x")},
    {FIELD(WarrenInput, mouse_y, "mouse_y")},
};
static const FieldList input_fields = FIELD_LIST(input_rows);

typedef struct {
    Fix owed;
    WarrenInput waiting[SPLIT_SCREEN_MAX_PLAYERS];
} Timing;

static const Field timing_rows[] = {
    {FIELD_IN(Timing, owed, "owed", 0, FIX_ONE - 1)},
    {FIELD_STRUCT_ARRAY(Timing, waiting, "waiting", input_fields)},
};
static const FieldList timing_fields = FIELD_LIST(timing_rows);

/* It holds three states, whose tags take more room than their values. A share of the room that the
 * level reserves is for its scripts, which have not started yet. */
size_t console_state_size(const Session *session)
{
    const Level *level = session_level(session);
    return MIB + level->state_size / 8 + 4 * state_packed_size(level, session_state(session));
}

static void write_setup(const GameSource *source, Writer *out)
{
    char value[OPTION_TEXT_MAX_BYTES];
    writer_string(out, "players");
    text_format(value, sizeof value, "%d", source->setup.player_count);
    writer_string(out, value);
    OptionList options = source->game->play_options;
    for (size_t i = 0; i < options.count; i++) {
        option_format(&options.defs[i], source->setup.options.values[i], value);
        writer_string(out, options.defs[i].name);
        writer_string(out, value);
    }
    for (size_t i = 0; i < source->setup.mutator_count; i++) {
        writer_string(out, "mutator");
        writer_string(out, source->setup.mutators[i]);
    }
    writer_string(out, "");
}

static void write_body(const Console *console, Writer *out)
{
    const Session *session = console->session;
    const Game *game = session_game(session);
    writer_string(out, game->id);
    write_setup(&session->source, out);
    Timing timing = {.owed = console->owed};
    memcpy(timing.waiting, console->waiting, sizeof timing.waiting);
    fields_save(&timing_fields, &timing, sizeof timing, out);
    for (int32_t age = 0; age < 2; age++) {
        SaveState saved = save_state_of(session);
        if (age > 0) {
            saved = (SaveState){.level = saved.level, .state = session_previous_state(session)};
        }
        size_t start = out->size;
        writer_u32le(out, 0);
        save_state_save(game, &saved, out);
        if (!out->failed) {
            writer_patch_u32le(out, start, (uint32_t)(out->size - start - sizeof(uint32_t)));
        }
    }
}

bool console_save(Console *console, void *out, size_t size, Error *error)
{
    Writer *state = &console->scratch;
    state->size = 0;
    writer_put(state, signature, SIGNATURE_BYTES);
    writer_u64le(state, 0);
    write_body(console, state);
    if (state->failed || state->size > size) {
        writer_free(state);
        return error_fail(error, "%s: its state is too large; load this level by itself",
                          session_level(console->session)->name);
    }
    size_t body_size = state->size - HEAD_BYTES;
    writer_patch_u32le(state, SIGNATURE_BYTES, (uint32_t)body_size);
    writer_patch_u32le(state, SIGNATURE_BYTES + 4,
                       deflate_crc(0, state->data + HEAD_BYTES, body_size));
    memcpy(out, state->data, state->size);
    memset((uint8_t *)out + state->size, 0, size - state->size);
    return true;
}

static bool read_setup(Reader *in, const Game *game, Setup *setup, Error *error)
{
    char name[NAME_BYTES];
    char value[MUTATOR_NAME_MAX_BYTES];
    reader_string(in, name, sizeof name);
    if (strcmp(name, game->id) != 0) {
        return error_fail(error, "it is not of %s", game->title);
    }
    *setup = game_default_setup(game);
    for (reader_string(in, name, sizeof name); name[0]; reader_string(in, name, sizeof name)) {
        reader_string(in, value, sizeof value);
        if (!setup_set(setup, game, name, value, error)) {
            return false;
        }
    }
    return true;
}

static bool enter(Session *session, Reader *in, Error *error)
{
    Arena arena = {0};
    SaveState now;
    SaveState before;
    const SaveStateOrigin first_release = {.rules_version = 1};
    Bytes stored_now = reader_bytes(in, reader_u32le(in));
    Bytes stored_before = reader_bytes(in, reader_u32le(in));
    bool ok = save_state_load(session, stored_now, &first_release, &arena, &now, error) &&
              save_state_load(session, stored_before, &first_release, &arena, &before, error) &&
              (before.level == now.level || error_fail(error, "its two ticks are in two levels")) &&
              save_state_enter(session, &now, error);
    if (ok) {
        session_place_previous(session, before.state);
    }
    arena_free(&arena);
    return ok;
}

/* Assets depend on the setup, so another one needs a session of its own. */
static bool enter_with_setup(Console *console, const Setup *setup, Reader *in, Error *error)
{
    const Setup *own = &console->session->source.setup;
    if (setup->player_count == own->player_count && setups_share_mutators(setup, own) &&
        memcmp(&setup->options, &own->options, sizeof own->options) == 0) {
        return enter(console->session, in, error);
    }
    GameSource source;
    if (!console_find(console, &source, error)) {
        return false;
    }
    source.setup = *setup;
    Session *session = session_open(&source, error);
    if (!session || !enter(session, in, error)) {
        session_close(session);
        return false;
    }
    session_close(console->session);
    console->session = session;
    session_set_mixer(session, console->mixer, 0);
    return true;
}

bool console_load(Console *console, Bytes state, Error *error)
{
    Reader head = reader_open(state);
    bool is_ours = reader_match(&head, signature, SIGNATURE_BYTES);
    uint32_t size = reader_u32le(&head);
    uint32_t crc = reader_u32le(&head);
    Reader in = reader_open(reader_bytes(&head, size));
    if (!is_ours || head.failed || crc != deflate_crc(0, in.data, in.size)) {
        return error_fail(error, "save state: it is %s",
                          is_ours ? "damaged" : "not one that this Warren reads");
    }
    Setup setup;
    Timing timing;
    if (!read_setup(&in, session_game(console->session), &setup, error) ||
        !fields_load(&timing_fields, &in, &timing, sizeof timing, error) ||
        !enter_with_setup(console, &setup, &in, error)) {
        return error_fail_in(error, "save state");
    }
    played_sounds_rewind(&console->played, console->session->progress.tick);
    console->is_just_loaded = true;
    console->owed = timing.owed;
    memcpy(console->waiting, timing.waiting, sizeof timing.waiting);
    return true;
}
