/* pak.h: Jazz² Resurrection's container, .pak. Errors give the cause; the caller adds the name. */
#pragma once

#include "base/arena.h"
#include "base/array.h"
#include "base/writer.h"

enum { PAK_MAX_ENTRIES = 1 << 18, PAK_MAX_DEPTH = 64, PAK_PATH_MAX_BYTES = 512 };

#define PAK_MAX_ENTRY_BYTES (128 * MIB)
/* All entries together, unpacked. Many may share one run of the file. */
#define PAK_MAX_TOTAL_BYTES (1024 * MIB)

typedef enum { PAK_STORED, PAK_DEFLATE, PAK_LZ4, PAK_LZMA2, PAK_ZSTANDARD } PakMethod;

typedef struct {
    const char *path; /* Untrusted. NULL if the container keeps only keys. */
    uint64_t key;     /* The eight stored bytes, the first highest, so that keys sort as numbers. */
    uint8_t method;   /* PakMethod */
    Bytes packed;     /* Borrowed. */
    size_t size;
} PakEntry;

typedef ARRAY_OF(PakEntry) PakEntries;

typedef struct {
    PakEntry *entries;
    size_t count;
    bool has_paths;
} Pak;

bool pak_has_tag(Bytes file);
uint64_t pak_key_of(const char *path);

/* Lists the files at every depth, in `arena`. */
bool pak_open(Bytes file, Arena *arena, Pak *pak, Error *error);
/* The content lives as long as both `arena` and the file. */
bool pak_unpack(const PakEntry *entry, Arena *arena, Bytes *content, Error *error);

/* Writes one flat index of keys, which must differ. Equal entries share their bytes.
 * It sorts `entries`. */
void pak_write(PakEntry *entries, size_t count, Writer *out);
