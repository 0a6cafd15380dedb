/* recording_file.h: a recording as chunks, which can be appended to a file as it grows.
 * docs/file-formats.md has the layout. */
#pragma once

#include "runtime/chunks.h"
#include "runtime/recording.h"

/* How much of a recording has been written. Zeroed, none of it. */
typedef struct {
    bool is_bare; /* Set by the caller, to leave out key states, poses and titles. */
    bool has_head;
    uint32_t marks;
    uint32_t ticks;
    uint32_t poses; /* Counted from tick 0. */
    size_t keys, splits, data_files;
} Written;

/* Appends the chunks that take the file from `written` up to tick `length`. */
void recording_write(const Recording *recording, uint32_t length, Written *written, Writer *out);
/* Call after recording_truncate. */
void written_truncate(Written *written, const Recording *recording);
void key_state_write(const KeyState *key, Writer *out);

/* Fills a zeroed recording, which the caller frees either way. A replay with no end is read as far
 * as it is intact; any other damage is an error, which does not name the file. */
bool recording_read(Recording *recording, Bytes file, FileKind kind, const Search *search,
                    Error *error);
