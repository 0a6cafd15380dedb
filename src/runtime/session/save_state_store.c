/* save_state_store.c: a save state as bytes, and back. docs/developers/file-formats.md has the
 * layout. */
#include "runtime/session/save_state.h"

#include "base/text.h"
#include "game_api/field_values.h"
#include "game_api/state_block.h"

static void save_state(const Game *game, const LoadedLevel *loaded, const void *state, Writer *out)
{
    writer_string(out, loaded ? loaded->level.name : "");
    if (loaded) {
        fields_save(game->state_fields, state, loaded->level.state_size, out);
    }
}

static void save_anchors(const Game *game, const LoadedLevel *loaded, const void *state,
                         Writer *out)
{
    if (!loaded) {
        return;
    }
    Writer anchors = {0};
    if (game->write_anchors) {
        game->write_anchors(loaded->level.assets, state, &anchors);
    }
    writer_u64le(out, loaded->identity);
    writer_varint(out, anchors.size);
    writer_put(out, anchors.data, anchors.size);
    out->failed |= anchors.failed;
    writer_free(&anchors);
}

void save_state_save(const Game *game, const SaveState *saved, Writer *out)
{
    fields_save(&progress_fields, &saved->progress, sizeof(Progress), out);
    save_state(game, saved->level, saved->state, out);
    save_state(game, saved->suspended_level, saved->suspended_state, out);
    writer_varint(out, game->rules_version);
    save_anchors(game, saved->level, saved->state, out);
    save_anchors(game, saved->suspended_level, saved->suspended_state, out);
}

/* One level of a stored save state. */
typedef struct {
    LoadedLevel *loaded; /* NULL for none. */
    StoredState state;
} StoredLevel;

static bool find_level(Session *session, Reader *in, Arena *arena, StoredLevel *level, Error *error)
{
    char name[LEVEL_NAME_MAX_BYTES];
    *level = (StoredLevel){.state = {.setup = &session->source.setup, .scratch = arena}};
    reader_string(in, name, sizeof name);
    if (in->failed || !name[0]) {
        return !in->failed || error_fail(error, "the name of its level is damaged");
    }
    level->loaded = session_find_level(session, name, error);
    if (!level->loaded) {
        return false;
    }
    level->state.level = level->loaded->level.name;
    return fields_skip(in, &level->state.record, error) ||
           error_fail_in(error, "its state does not fit %s", name);
}

static void read_anchors(Reader *in, uint32_t rules_version, StoredLevel *level)
{
    if (!level->loaded) {
        return;
    }
    level->state.rules_version = rules_version;
    level->state.files_changed = reader_u64le(in) != level->loaded->identity;
    level->state.has_anchors = true;
    level->state.anchors = reader_bytes(in, reader_varint(in));
}

/* The version of a file that a save state of the first release was stored with. The core's states
 * list no files; then only a built-in one is known to have changed. */
static DataFile file_as_it_was(const SaveStateOrigin *origin, const DataFile *now)
{
    for (size_t i = 0; i < origin->file_count; i++) {
        if (text_equal_nocase(origin->files[i].name, now->name)) {
            return origin->files[i];
        }
    }
    DataFile was = *now;
    uint64_t released_hash = data_file_first_release_hash(now->name);
    if (now->size == 0 && released_hash != 0) {
        was.hash = released_hash;
    }
    return was;
}

static void infer_anchors(const SaveStateOrigin *origin, StoredLevel *level)
{
    if (!level->loaded) {
        return;
    }
    StoredState *state = &level->state;
    state->rules_version = origin->rules_version;
    state->level_file_is_same = true;
    for (size_t i = 0; i < level->loaded->files.count; i++) {
        const DataFile *now = &level->loaded->files.items[i];
        DataFile was = file_as_it_was(origin, now);
        if (data_files_match(&was, now)) {
            continue;
        }
        state->files_changed = true;
        if (text_equal_nocase(now->name, state->level)) {
            state->level_file_is_same = false;
            state->is_of_first_release =
                was.size == 0 && was.hash == data_file_first_release_hash(now->name);
        }
    }
}

static bool restart_with_carry(const Game *game, const StoredLevel *level, void *state,
                               Error *error)
{
    const StoredState *stored = &level->state;
    const Level *now = &level->loaded->level;
    const void *old = stored_state_load(stored, game->state_fields, now->state_size, error);
    if (!old) {
        return false;
    }
    void *carry = arena_alloc(stored->scratch, 1, game->carry_size + 1);
    if (!carry) {
        return error_fail(error, "out of memory");
    }
    if (game->take_carry) {
        game->take_carry(old, carry);
    }
    game->start(now->assets, stored->setup, carry, state);
    return true;
}

static bool fill_state(const Game *game, const StoredLevel *level, void *state,
                       Migration *migration, Error *error)
{
    const StoredState *stored = &level->state;
    const Level *now = &level->loaded->level;
    migration->happened = stored->files_changed || stored->rules_version != game->rules_version;
    if (migration->happened && game->migrate) {
        return game->migrate(now->assets, stored, state, &migration->resumption, error);
    }
    if (stored->files_changed) {
        migration->resumption = RESUMED_AT_START;
        return restart_with_carry(game, level, state, error);
    }
    Reader in = reader_open(stored->record);
    return fields_load(game->state_fields, &in, state, now->state_size, error) &&
           (!game->read_anchors || game->read_anchors(now->assets, stored->anchors, state, error));
}

/* NULL after an error. */
static const void *load_state(const Game *game, const StoredLevel *level, Migration *migration,
                              Error *error)
{
    const Level *now = &level->loaded->level;
    void *state = arena_alloc(level->state.scratch, 1, now->state_size);
    if (!state) {
        error_set(error, "out of memory");
        return NULL;
    }
    state_clear(now, state);
    if (!fill_state(game, level, state, migration, error) ||
        (game->check_state && !game->check_state(now->assets, state, error))) {
        error_prefix(error, "its state does not fit %s", now->name);
        return NULL;
    }
    return state;
}

bool save_state_load(Session *session, Bytes stored, const SaveStateOrigin *origin, Arena *arena,
                     SaveState *saved, Error *error)
{
    Reader in = reader_open(stored);
    StoredLevel current;
    StoredLevel suspended;
    *saved = (SaveState){0};
    if (!fields_load(&progress_fields, &in, &saved->progress, sizeof(Progress), error) ||
        !find_level(session, &in, arena, &current, error) ||
        !find_level(session, &in, arena, &suspended, error)) {
        return false;
    }
    if (!current.loaded) {
        return error_fail(error, "its state names no level");
    }
    if (reader_remaining(&in) > 0) {
        uint32_t rules_version = (uint32_t)reader_varint(&in);
        read_anchors(&in, rules_version, &current);
        read_anchors(&in, rules_version, &suspended);
    } else {
        infer_anchors(origin, &current);
        infer_anchors(origin, &suspended);
    }
    if (in.failed) {
        return error_fail(error, "its state is cut short");
    }

    const Game *game = session_game(session);
    if (current.state.rules_version > game->rules_version) {
        return error_fail(error, "its state has version %u of the rules, and needs a newer Warren",
                          current.state.rules_version);
    }
    saved->level = current.loaded;
    saved->state = load_state(game, &current, &saved->migration, error);
    if (!saved->state || !suspended.loaded) {
        return saved->state != NULL;
    }
    Migration behind = {0};
    saved->suspended_level = suspended.loaded;
    saved->suspended_state = load_state(game, &suspended, &behind, error);
    saved->migration.happened |= behind.happened;
    return saved->suspended_state != NULL;
}
