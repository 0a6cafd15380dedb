/* chunks.h: the container of saves and replays: a signature, then tagged chunks with checksums. */
#pragma once

#include "base/reader.h"
#include "base/writer.h"

enum { CHUNK_FORMAT_VERSION = 2, CHUNK_TAG_BYTES = 4 };

typedef enum { FILE_KIND_REPLAY, FILE_KIND_SAVE } FileKind;

typedef struct {
    const uint8_t *tag;
    Reader body;
} Chunk;

void chunks_write_signature(Writer *out, FileKind kind);
/* Write the body between these two; `start` is what chunk_begin returned. */
size_t chunk_begin(Writer *out, const char *tag);
void chunk_end(Writer *out, size_t start);
void chunks_write_end(Writer *out);

/* Reads past the signature. Errors do not name the file. */
bool chunks_open(Reader *in, Bytes file, FileKind kind, Error *error);
/* Whether the file's last bytes are those of chunks_write_end. */
bool chunks_have_end(Bytes file);
/* False, leaving `in` where it was, at the end or if the next chunk is not whole and intact. */
bool chunk_next(Reader *in, Chunk *chunk);
bool chunk_is(const Chunk *chunk, const char *tag);
