/* streams.h: the zlib streams that the game's files are made of, and the header that tilesets and
 * levels share. Errors give the cause; the caller adds the file's name.
 */
#pragma once

#include "base/arena.h"
#include "base/reader.h"
#include "base/writer.h"

enum { JJ2_NAME_BYTES = 32, JJ2_STREAM_COUNT = 4, JJ2_TAG_BYTES = 4 };

/* Several times the largest stream that the formats' own limits allow. */
#define JJ2_MAX_STREAM_BYTES (64 * MIB)

typedef struct {
    Bytes packed; /* Borrowed. */
    size_t size;  /* Unpacked. */
} Jj2Stream;

/* The unpacked bytes, in `arena`; or NULL, with an error about `what`. */
void *jj2_stream_unpack(Jj2Stream stream, const char *what, Arena *arena, Error *error);

/* Reads four pairs of lengths, and the streams that follow them after `gap` bytes. */
void jj2_streams_read(Reader *r, size_t gap, Jj2Stream streams[JJ2_STREAM_COUNT]);
void jj2_streams_write(const Writer plain[JJ2_STREAM_COUNT], Writer *out);

/* Fails if the file is shorter than it says, or if its CRC from `crc_start` on is another. */
bool jj2_check_length(Bytes file, uint32_t stated_length, Error *error);
bool jj2_check_crc(Bytes file, uint32_t stated_length, size_t crc_start, uint32_t crc,
                   Error *error);

/* Fails with the reason that a file lacking the tag of a `kind` ("level") is not one. */
bool jj2_fail_wrong_type(Bytes file, const char *kind, Error *error);

typedef struct {
    uint8_t mark[4]; /* A level's password hash and hidden flag. */
    char title[JJ2_NAME_BYTES + 1];
    uint16_t version;
    Bytes tail; /* What follows the last stream. */
} Jj2Header;

/* Whether the file starts as a tileset ("TILE") or a level ("LEVL") does. */
bool jj2_header_has_tag(Bytes file, const char *tag);
bool jj2_header_read(Bytes file, const char *tag, const char *kind, Jj2Header *header,
                     Jj2Stream streams[JJ2_STREAM_COUNT], Error *error);
/* Writes a whole file. Only a lack of memory makes it fail. */
bool jj2_header_write(const char *tag, const Jj2Header *header,
                      const Writer plain[JJ2_STREAM_COUNT], Writer *out, Error *error);
