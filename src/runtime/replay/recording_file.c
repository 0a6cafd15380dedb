#include "runtime/replay/recording_file.h"

#include "base/deflate.h"
#include "base/text.h"
#include "runtime/replay/input_bytes.h"

#include <string.h>

enum {
    CHUNK_MAX_TICKS = 1024,
    CHUNK_MAX_POSE_TICKS = 256 * TRACK_BLOCK_TICKS,
    OPTION_NAME_MAX_BYTES = 64
};

static void write_head(const Recording *recording, Writer *out)
{
    OptionList options = recording->game->play_options;
    size_t start = chunk_begin(out, "HEAD");
    writer_string(out, recording->game->id);
    writer_u32le(out, recording->rules_version);
    writer_string(out, recording->level);
    writer_u32le(out, recording->setup.seed);
    writer_u8(out, recording->setup.player_count);
    writer_u8(out, (uint8_t)(options.count + recording->setup.mutator_count));
    for (size_t i = 0; i < options.count; i++) {
        char value[OPTION_TEXT_MAX_BYTES];
        option_format(&options.defs[i], recording->setup.options.values[i], value);
        writer_string(out, options.defs[i].name);
        writer_string(out, value);
    }
    for (size_t i = 0; i < recording->setup.mutator_count; i++) {
        writer_string(out, "mutator");
        writer_string(out, recording->setup.mutators[i]);
    }
    chunk_end(out, start);
}

static bool read_options(Recording *recording, Reader *in, Error *error)
{
    OptionList options = recording->game->play_options;
    for (uint8_t count = reader_u8(in); count > 0; count--) {
        char name[OPTION_NAME_MAX_BYTES];
        char value[MUTATOR_NAME_MAX_BYTES];
        reader_string(in, name, sizeof name);
        reader_string(in, value, sizeof value);
        if (in->failed) {
            break;
        }
        if (options_find(options, name) < 0 && strcmp(name, "mutator") != 0) {
            return error_fail(error, "its option '%s' needs a newer Warren", name);
        }
        if (!setup_set(&recording->setup, recording->game, name, value, error)) {
            return false;
        }
    }
    return true;
}

static bool read_head(Recording *recording, Reader *in, const Search *search, Error *error)
{
    char id[GAME_ID_MAX_BYTES];
    reader_string(in, id, sizeof id);
    recording->game = search_find_game(search, id);
    if (!recording->game) {
        return error_fail(error, "its game, '%s', is not one that this Warren knows", id);
    }
    recording->setup = game_default_setup(recording->game);
    recording->rules_version = reader_u32le(in);
    reader_string(in, recording->level, sizeof recording->level);
    recording->setup.seed = reader_u32le(in);
    recording->setup.player_count = reader_u8(in);
    in->failed |= recording->setup.player_count < 1 || !recording->level[0] ||
                  recording->setup.player_count > recording->game->max_players;
    recording->track.player_count = recording->setup.player_count;
    return read_options(recording, in, error);
}

/* The ticks after `from`, up to and including `to`. Their checks are all of one kind. */
static void write_ticks(const Recording *recording, uint32_t from, uint32_t to, Writer *out)
{
    size_t start = chunk_begin(out, to <= recording->hashed_ticks ? "TICK" : "STEP");
    writer_varint(out, from);
    writer_varint(out, to - from);
    for (uint32_t tick = from + 1; tick <= to; tick++) {
        writer_u16le(out, recording_check(recording, tick));
    }
    for (uint32_t tick = from + 1; tick <= to;) {
        uint32_t held = recording_held_ticks(recording, tick, to);
        writer_varint(out, held);
        for (size_t i = 0; i < recording->setup.player_count; i++) {
            input_write(&recording_inputs(recording, tick)[i], out);
        }
        tick += held;
    }
    chunk_end(out, start);
}

/* This and the other readers of a chunk return false if it makes no sense here. */
static bool read_ticks(Recording *recording, bool are_hashed, Reader *in)
{
    uint64_t from = reader_varint(in);
    uint64_t left = reader_varint(in);
    if (from > (are_hashed ? recording->hashed_ticks : recording->length) ||
        left > RECORDING_MAX_TICKS - from) {
        return false;
    }
    Reader checks = reader_open(reader_bytes(in, left * sizeof(uint16_t)));
    /* A TITL chunk comes before the ticks that it counts. */
    uint32_t title_ticks = recording->title_ticks;
    recording_truncate(recording, (uint32_t)from);
    recording->title_ticks = title_ticks;
    while (left > 0) {
        WarrenInput inputs[WARREN_MAX_PLAYERS];
        uint64_t held = reader_varint(in);
        for (size_t i = 0; i < recording->setup.player_count; i++) {
            inputs[i] = input_read(in);
        }
        if (in->failed || held == 0 || held > left) {
            return false;
        }
        for (left -= held; held > 0; held--) {
            if (!recording_add_tick(recording, inputs, reader_u16le(&checks))) {
                return false;
            }
        }
    }
    if (are_hashed) {
        recording->hashed_ticks = recording->length;
    }
    return true;
}

/* From the start of the block that was last written in part, up to and including tick `last`. */
static void write_poses(const Track *track, uint32_t last, WritePosition *written, Writer *out)
{
    uint32_t end = last < track->count ? last + 1 : track->count;
    while (written->poses < end) {
        uint32_t first = written->poses - written->poses % TRACK_BLOCK_TICKS;
        written->poses = end - first < CHUNK_MAX_POSE_TICKS ? end : first + CHUNK_MAX_POSE_TICKS;
        Bytes coded = track_bytes(track, first, written->poses);
        size_t start = chunk_begin(out, "POSE");
        writer_varint(out, first);
        writer_varint(out, written->poses - first);
        writer_varint(out, coded.size);
        deflate_pack(coded, DEFLATE_BARE, DEFLATE_LEVEL_FAST, out);
        chunk_end(out, start);
    }
}

static bool read_poses(Recording *recording, Reader *in)
{
    uint64_t first = reader_varint(in);
    uint64_t count = reader_varint(in);
    uint64_t size = reader_varint(in);
    Bytes packed = reader_bytes(in, reader_remaining(in));
    if (in->failed || first > recording->length || count > recording->length + 1 - first ||
        size > KEYFRAME_MAX_BYTES || size / DEFLATE_MAX_RATIO > packed.size) {
        return false;
    }
    Writer coded = {0};
    uint8_t *room = writer_extend(&coded, (size_t)size);
    bool is_read =
        room && deflate_unpack(packed, DEFLATE_BARE, room, coded.size) &&
        track_read(&recording->track, (uint32_t)first, (uint32_t)count, writer_bytes(&coded)) &&
        recording->track.bytes.size <= FILE_MAX_BYTES;
    writer_free(&coded);
    return is_read;
}

void keyframe_write(const Keyframe *key, Writer *out)
{
    size_t start = chunk_begin(out, "STAT");
    writer_u32le(out, key->tick);
    writer_u32le(out, (uint32_t)key->plain_size);
    writer_put(out, key->packed.data, key->packed.size);
    chunk_end(out, start);
}

static bool read_keyframe(Recording *recording, Reader *in)
{
    Keyframe key = {0};
    key.tick = reader_u32le(in);
    key.plain_size = reader_u32le(in);
    Bytes packed = reader_bytes(in, reader_remaining(in));
    if (in->failed || key.tick != recording->length || key.plain_size > KEYFRAME_MAX_BYTES ||
        key.plain_size / DEFLATE_MAX_RATIO > packed.size) {
        return false;
    }
    writer_put(&key.packed, packed.data, packed.size);
    return !key.packed.failed && recording_add_keyframe(recording, &key);
}

static void write_split(const Split *split, bool is_bare, Writer *out)
{
    size_t start = chunk_begin(out, "LEVL");
    writer_u32le(out, split->first_tick);
    writer_u64le(out, split->start_us);
    writer_u32le(out, split->tick_numerator);
    writer_u32le(out, split->tick_denominator);
    writer_string(out, split->level);
    writer_string(out, is_bare ? "" : split->title);
    writer_u64le(out, split->identity);
    chunk_end(out, start);
}

static Split parse_split(Reader *in)
{
    Split split = {0};
    split.first_tick = reader_u32le(in);
    split.start_us = reader_u64le(in);
    split.tick_numerator = reader_u32le(in);
    split.tick_denominator = reader_u32le(in);
    reader_string(in, split.level, sizeof split.level);
    reader_string(in, split.title, sizeof split.title);
    if (reader_remaining(in) > 0) {
        split.identity = reader_u64le(in);
    }
    text_make_printable(split.level);
    text_make_printable(split.title);
    return split;
}

static bool read_split(Recording *recording, Reader *in)
{
    Split split = parse_split(in);
    return !in->failed && split.first_tick == recording->length && split.tick_denominator > 0 &&
           recording_add_split(recording, &split);
}

static void write_data_file(const DataFile *file, Writer *out)
{
    size_t start = chunk_begin(out, "DATA");
    writer_string(out, file->name);
    writer_u64le(out, file->size);
    writer_u64le(out, file->hash);
    chunk_end(out, start);
}

static bool read_data_file(Recording *recording, Reader *in)
{
    DataFile file = {0};
    reader_string(in, file.name, sizeof file.name);
    file.size = reader_u64le(in);
    file.hash = reader_u64le(in);
    if (file.size == 0 && file.hash == 0) {
        file.hash = data_file_first_release_hash(file.name);
    }
    return !in->failed && recording_add_data_file(recording, &file);
}

static void write_facts(const Recording *recording, WritePosition *written, Writer *out)
{
    if (!written->has_head) {
        write_head(recording, out);
        written->has_head = true;
    }
    if (written->marks != recording->marks) {
        size_t start = chunk_begin(out, "MARK");
        writer_u32le(out, recording->marks);
        chunk_end(out, start);
        written->marks = recording->marks;
    }
    if (written->rerecords != recording->rerecords) {
        size_t start = chunk_begin(out, "RREC");
        writer_u32le(out, recording->rerecords);
        chunk_end(out, start);
        written->rerecords = recording->rerecords;
    }
    size_t count = 0;
    const DataFile *files = recording_data_files(recording, &count);
    while (written->data_files < count) {
        write_data_file(&files[written->data_files++], out);
    }
}

static void write_title_ticks(const Recording *recording, uint32_t length, WritePosition *written,
                              Writer *out)
{
    uint32_t title_ticks = recording->title_ticks < length ? recording->title_ticks : length;
    if (title_ticks != written->title_ticks) {
        size_t start = chunk_begin(out, "TITL");
        writer_u32le(out, title_ticks);
        chunk_end(out, start);
        written->title_ticks = title_ticks;
    }
}

void recording_write(const Recording *recording, uint32_t length, WritePosition *written,
                     Writer *out)
{
    write_facts(recording, written, out);
    write_title_ticks(recording, length, written, out);
    size_t key_count = 0;
    size_t split_count = 0;
    const Keyframe *keys = written->is_bare ? NULL : recording_keyframes(recording, &key_count);
    const Split *splits = recording_splits(recording, &split_count);
    for (;;) {
        uint32_t key_tick = written->keys < key_count ? keys[written->keys].tick : UINT32_MAX;
        uint32_t split_tick =
            written->splits < split_count ? splits[written->splits].first_tick : UINT32_MAX;
        if (split_tick <= written->ticks) {
            write_split(&splits[written->splits++], written->is_bare, out);
        } else if (key_tick <= written->ticks) {
            keyframe_write(&keys[written->keys++], out);
        } else if (written->ticks < length) {
            uint32_t to = written->ticks + CHUNK_MAX_TICKS;
            to = to < length ? to : length;
            to = to < key_tick ? to : key_tick;
            to = to < split_tick ? to : split_tick;
            if (written->ticks < recording->hashed_ticks && to > recording->hashed_ticks) {
                to = recording->hashed_ticks;
            }
            write_ticks(recording, written->ticks, to, out);
            written->ticks = to;
        } else {
            break;
        }
    }
    if (!written->is_bare) {
        write_poses(&recording->track, length, written, out);
    }
}

void write_position_truncate(WritePosition *written, const Recording *recording)
{
    if (written->ticks > recording->length) {
        written->ticks = recording->length;
        written->poses = recording->length;
        recording_keyframes(recording, &written->keys);
        recording_splits(recording, &written->splits);
    }
}

static bool read_chunk(Recording *recording, Chunk *chunk)
{
    if (chunk_is(chunk, "STEP") || chunk_is(chunk, "TICK")) {
        return read_ticks(recording, chunk_is(chunk, "TICK"), &chunk->body);
    }
    if (chunk_is(chunk, "STAT")) {
        return read_keyframe(recording, &chunk->body);
    }
    if (chunk_is(chunk, "POSE")) {
        return read_poses(recording, &chunk->body);
    }
    if (chunk_is(chunk, "LEVL")) {
        return read_split(recording, &chunk->body);
    }
    if (chunk_is(chunk, "DATA")) {
        return read_data_file(recording, &chunk->body);
    }
    if (chunk_is(chunk, "TITL")) {
        recording->title_ticks = reader_u32le(&chunk->body);
    }
    if (chunk_is(chunk, "RREC")) {
        recording->rerecords = reader_u32le(&chunk->body);
    }
    if (chunk_is(chunk, "MARK")) {
        recording->marks |= reader_u32le(&chunk->body);
    }
    return true;
}

bool recording_read(Recording *recording, Bytes file, FileKind kind, const Search *search,
                    Error *error)
{
    Reader in;
    if (!chunks_open(&in, file, kind, error)) {
        return false;
    }
    Chunk chunk;
    for (size_t at = in.pos; chunk_next(&in, &chunk); at = in.pos) {
        bool is_head = chunk_is(&chunk, "HEAD");
        if (is_head != !recording->game) {
            return error_fail(error, "damaged at byte %zu", at);
        }
        if (is_head && !read_head(recording, &chunk.body, search, error)) {
            return false;
        }
        if (!read_chunk(recording, &chunk) || chunk.body.failed) {
            return error_fail(error, "damaged at byte %zu", at);
        }
    }
    recording->cut_short = !chunks_have_end(file);
    if (!recording->game || (recording->cut_short ? kind == FILE_KIND_SAVE : in.pos < file.size)) {
        return error_fail(error, "%s at byte %zu", recording->cut_short ? "cut short" : "damaged",
                          in.pos);
    }
    return true;
}

bool recording_load(Recording *recording, const char *path, FileKind kind, const Search *search,
                    Error *error)
{
    Arena arena = {0};
    Bytes file;
    bool is_read =
        file_read(path, FILE_MAX_BYTES, &arena, &file, error) &&
        (recording_read(recording, file, kind, search, error) || error_fail_in(error, "%s", path));
    arena_free(&arena);
    return is_read;
}

void recording_note_start(RecordingStart *start, Chunk chunk)
{
    if (chunk_is(&chunk, "HEAD")) {
        char game_id[GAME_ID_MAX_BYTES];
        reader_string(&chunk.body, game_id, sizeof game_id);
        reader_u32le(&chunk.body); /* The rules' version. */
        reader_string(&chunk.body, start->level, sizeof start->level);
        reader_u32le(&chunk.body); /* The seed. */
        start->player_count = reader_u8(&chunk.body);
    } else if (chunk_is(&chunk, "LEVL") && !start->has_split) {
        Split split = parse_split(&chunk.body);
        start->has_split = true;
        /* A recording that begins in mid-play may begin in a later level. */
        if (split.start_us == 0) {
            text_copy(start->level, sizeof start->level, split.level);
            start->identity = split.identity;
        }
    }
}
