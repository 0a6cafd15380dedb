#include "runtime/replay/recording.h"

#include "base/deflate.h"
#include "base/text.h"

#include <string.h>

static size_t tick_input_bytes(const Recording *recording)
{
    return recording->setup.player_count * sizeof(WarrenInput);
}

void recording_begin(Recording *recording, const GameSource *source)
{
    recording_free(recording);
    recording->game = source->game;
    recording->rules_version = source->game->rules_version;
    recording->setup = source->setup;
    recording->track.player_count = source->setup.player_count;
    text_copy(recording->level, sizeof recording->level, source->level);
}

static void drop_keys_from(Recording *recording, uint32_t tick)
{
    size_t count = recording->keys.count;
    Keyframe *keys = recording->keys.items;
    while (count > 0 && keys[count - 1].tick >= tick) {
        writer_free(&keys[--count].packed);
    }
    recording->keys.count = count;
}

void recording_free(Recording *recording)
{
    drop_keys_from(recording, 0);
    track_free(&recording->track);
    ARRAY_FREE(&recording->inputs);
    ARRAY_FREE(&recording->checks);
    ARRAY_FREE(&recording->keys);
    ARRAY_FREE(&recording->splits);
    ARRAY_FREE(&recording->data_files);
    *recording = (Recording){0};
}

static void end_last_split(Recording *recording, uint32_t tick)
{
    size_t count = recording->splits.count;
    Split *splits = recording->splits.items;
    if (count > 0) {
        Split *last = &splits[count - 1];
        uint32_t timed_from =
            last->first_tick > recording->title_ticks ? last->first_tick : recording->title_ticks;
        uint32_t timed_ticks = tick > timed_from ? tick - timed_from : 0;
        last->last_tick = tick;
        last->end_us =
            last->start_us + ticks_to_us(timed_ticks, last->tick_numerator, last->tick_denominator);
    }
}

static bool inputs_change_at(const Recording *recording, uint32_t tick)
{
    return tick == 1 || memcmp(recording_inputs(recording, tick - 1),
                               recording_inputs(recording, tick), tick_input_bytes(recording)) != 0;
}

bool recording_add_tick(Recording *recording, const WarrenInput *inputs, uint16_t check)
{
    if (recording->length == RECORDING_MAX_TICKS ||
        !ARRAY_APPEND(&recording->inputs, inputs, recording->setup.player_count) ||
        !ARRAY_PUSH(&recording->checks, check)) {
        recording_truncate(recording, recording->length);
        return false;
    }
    uint32_t tick = ++recording->length;
    if (inputs_change_at(recording, tick)) {
        const WarrenInput *before = tick > 1 ? recording_inputs(recording, tick - 1) : NULL;
        recording->marks |= marks_of_inputs(inputs, before, recording->setup.player_count);
        recording->input_changes++;
    }
    end_last_split(recording, tick);
    return true;
}

uint64_t recording_time_us(const Recording *recording, uint64_t session_us)
{
    if (recording->splits.count == 0) {
        return session_us;
    }
    const Split *first = &recording->splits.items[0];
    uint64_t title_us =
        ticks_to_us(recording->title_ticks, first->tick_numerator, first->tick_denominator);
    return session_us > title_us ? session_us - title_us : 0;
}

const WarrenInput *recording_inputs(const Recording *recording, uint32_t tick)
{
    return &recording->inputs.items[(size_t)(tick - 1) * recording->setup.player_count];
}

uint16_t recording_check(const Recording *recording, uint32_t tick)
{
    return recording->checks.items[tick - 1];
}

uint32_t recording_held_ticks(const Recording *recording, uint32_t tick, uint32_t last)
{
    uint32_t held = 1;
    while (tick + held <= last &&
           memcmp(recording_inputs(recording, tick), recording_inputs(recording, tick + held),
                  tick_input_bytes(recording)) == 0) {
        held++;
    }
    return held;
}

size_t recording_size_bound(const Recording *recording)
{
    /* An input is at most a byte of flags, 5 of buttons and 8 of sticks and mouse. The last figure
     * covers a chunk's frame, and the head and frame of the TICK that a split or key interrupts. */
    enum { HELD_COUNT_BYTES = 2, INPUT_BYTES = 14, CHUNK_BYTES = 64 };
    size_t change_bytes = HELD_COUNT_BYTES + INPUT_BYTES * (size_t)recording->setup.player_count;
    size_t size = ARRAY_BYTES(&recording->checks) + recording->input_changes * change_bytes +
                  recording->track.bytes.size + ARRAY_BYTES(&recording->splits) +
                  ARRAY_BYTES(&recording->data_files);
    size_t count = 0;
    const Keyframe *keys = recording_keyframes(recording, &count);
    for (size_t i = 0; i < count; i++) {
        size += keys[i].packed.size + CHUNK_BYTES;
    }
    return size;
}

void recording_truncate(Recording *recording, uint32_t length)
{
    for (uint32_t tick = length + 1; tick <= recording->length; tick++) {
        if (inputs_change_at(recording, tick)) {
            recording->input_changes--;
        }
    }
    track_truncate(&recording->track, length + 1);
    recording->length = length;
    if (recording->hashed_ticks > length) {
        recording->hashed_ticks = length;
    }
    if (recording->title_ticks > length) {
        recording->title_ticks = length;
    }
    recording->inputs.count = (size_t)length * recording->setup.player_count;
    recording->checks.count = length;
    drop_keys_from(recording, length + 1);
    size_t count = 0;
    const Split *splits = recording_splits(recording, &count);
    while (count > 0 && splits[count - 1].first_tick > length) {
        count--;
    }
    recording->splits.count = count;
    end_last_split(recording, length);
}

bool keyframe_make(const Session *session, Keyframe *key)
{
    Writer plain = {0};
    SaveState saved = save_state_of(session);
    save_state_save(session_game(session), &saved, &plain);
    *key = (Keyframe){.tick = saved.progress.tick, .plain_size = plain.size};
    if (!plain.failed) {
        deflate_pack(writer_bytes(&plain), DEFLATE_BARE, DEFLATE_LEVEL_FAST, &key->packed);
    }
    bool made = !plain.failed && !key->packed.failed;
    writer_free(&plain);
    if (!made) {
        writer_free(&key->packed);
    }
    return made;
}

bool keyframe_load(const Keyframe *key, const Recording *recording, Session *session, Arena *arena,
                   SaveState *saved, Error *error)
{
    uint8_t *plain = ARENA_NEW(arena, uint8_t, key->plain_size);
    if (!plain) {
        return error_fail(error, "out of memory");
    }
    if (!deflate_unpack(writer_bytes(&key->packed), DEFLATE_BARE, plain, key->plain_size)) {
        return error_fail(error, "tick %u: its state is damaged", key->tick);
    }
    SaveStateOrigin origin = {.rules_version = recording->rules_version};
    origin.files = recording_data_files(recording, &origin.file_count);
    if (!save_state_load(session, (Bytes){plain, key->plain_size}, &origin, arena, saved, error)) {
        return error_fail_in(error, "tick %u", key->tick);
    }
    return saved->progress.tick == key->tick ||
           error_fail(error, "tick %u: its state is that of another tick", key->tick);
}

bool recording_add_keyframe(Recording *recording, Keyframe *key)
{
    drop_keys_from(recording, key->tick);
    bool added = ARRAY_PUSH(&recording->keys, *key);
    if (!added) {
        writer_free(&key->packed);
    }
    *key = (Keyframe){0};
    return added;
}

const Keyframe *recording_keyframes(const Recording *recording, size_t *count)
{
    *count = recording->keys.count;
    return recording->keys.items;
}

static size_t count_keys_below(const Recording *recording, uint64_t tick)
{
    size_t low = 0;
    size_t high = 0;
    const Keyframe *keys = recording_keyframes(recording, &high);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (keys[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Keyframe *recording_keyframe_before(const Recording *recording, uint32_t tick)
{
    size_t count = 0;
    size_t below = count_keys_below(recording, (uint64_t)tick + 1);
    return below > 0 ? recording_keyframes(recording, &count) + below - 1 : NULL;
}

const Keyframe *recording_keyframe_after(const Recording *recording, uint32_t tick)
{
    size_t count = 0;
    const Keyframe *keys = recording_keyframes(recording, &count);
    size_t below = count_keys_below(recording, tick);
    return below < count ? keys + below : NULL;
}

bool recording_add_split(Recording *recording, const Split *split)
{
    end_last_split(recording, split->first_tick);
    bool added = ARRAY_PUSH(&recording->splits, *split);
    end_last_split(recording, recording->length);
    return added;
}

const Split *recording_splits(const Recording *recording, size_t *count)
{
    *count = recording->splits.count;
    return recording->splits.items;
}

bool recording_add_data_file(Recording *recording, const DataFile *file)
{
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    const DataFile *latest = NULL;
    for (size_t i = 0; i < count; i++) {
        if (text_equal_nocase(files[i].name, file->name)) {
            latest = &files[i];
        }
    }
    if ((latest && data_files_match(latest, file)) || count == RECORDING_MAX_DATA_FILES) {
        return true;
    }
    return ARRAY_PUSH(&recording->data_files, *file);
}

bool recording_add_level_files(Recording *recording, const Session *session)
{
    const LoadedLevel *levels[] = {session->current.loaded, session->suspended.loaded};
    for (size_t level = 0; level < COUNT_OF(levels); level++) {
        for (size_t i = 0; levels[level] && i < levels[level]->files.count; i++) {
            if (!recording_add_data_file(recording, &levels[level]->files.items[i])) {
                return false;
            }
        }
    }
    return true;
}

const DataFile *recording_data_files(const Recording *recording, size_t *count)
{
    *count = recording->data_files.count;
    return recording->data_files.items;
}
