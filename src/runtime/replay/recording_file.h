/* recording_file.h: a recording as chunks, which can be appended to a file as it grows.
 * docs/developers/file-formats.md has the layout. */
#pragma once

#include "runtime/replay/chunks.h"
#include "runtime/replay/recording.h"

/* How much of a recording has been written. Zeroed, none of it. */
typedef struct {
    bool is_bare; /* Set by the caller, to leave out keyframes, poses and titles. */
    bool has_head;
    uint32_t marks, rerecords;
    uint32_t ticks, title_ticks;
    uint32_t poses; /* Counted from tick 0. */
    size_t keys, splits, data_files;
} WritePosition;

/* Appends the chunks that take the file from `written` up to tick `length`. */
void recording_write(const Recording *recording, uint32_t length, WritePosition *written,
                     Writer *out);
/* Call after recording_truncate. */
void write_position_truncate(WritePosition *written, const Recording *recording);
void keyframe_write(const Keyframe *key, Writer *out);

/* Which level a file's run began in, and with how many. Zeroed, nothing is known. */
typedef struct {
    char level[LEVEL_NAME_MAX_BYTES];
    uint64_t identity; /* As in a Split, or 0 if the file does not say. */
    uint8_t player_count;
    bool has_split;
} RecordingStart;

/* Give it each chunk of a file in turn. It is far quicker than recording_read. */
void recording_note_start(RecordingStart *start, Chunk chunk);

/* Fills a zeroed recording, which the caller frees either way. A replay with no end is read as far
 * as it is intact; any other damage is an error, which does not name the file. */
bool recording_read(Recording *recording, Bytes file, FileKind kind, const Search *search,
                    Error *error);
/* The same from a path. Every error names it. */
bool recording_load(Recording *recording, const char *path, FileKind kind, const Search *search,
                    Error *error);
