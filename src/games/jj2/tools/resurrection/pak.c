#include "games/jj2/tools/resurrection/pak.h"

#include "base/deflate.h"
#include "base/intern.h"
#include "base/reader.h"
#include "base/text.h"

#include <lz4frame.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>
#include <zstd.h>

#define LEAD "\xEF\xBB\xBF\xF0\x9F\x8C\xAA\x3A"
#define FOOTER_TAG "\xF0\x9F\x8C\xAA"

enum { FOOTER_BYTES = 16, VERSION = 1, KIND_FOLDER = 1, METHOD_SHIFT = 8, METHOD_BITS = 0xF };
enum { PACKED_INDEXES = 1, ENCRYPTED = 2, HASHED_NAMES = 4, RELATIVE_OFFSETS = 8 };

/* Every index together, unpacked. */
#define MAX_INDEX_BYTES (32 * MIB)

typedef struct {
    Bytes file;
    uint16_t flags;
    Arena *arena;
    Error *error;
    PakEntries entries;
    size_t met_count, index_bytes, total_bytes;
} PakReader;

static Reader footer_of(Bytes file)
{
    return reader_at(file, file.size >= FOOTER_BYTES ? file.size - FOOTER_BYTES : SIZE_MAX);
}

bool pak_has_tag(Bytes file)
{
    Reader start = reader_open(file);
    Reader footer = footer_of(file);
    return reader_match(&start, LEAD, sizeof LEAD - 1) ||
           reader_match(&footer, FOOTER_TAG, sizeof FOOTER_TAG - 1);
}

uint64_t pak_key_of(const char *path)
{
    char plain[PAK_PATH_MAX_BYTES];
    size_t size = 0;
    for (const char *c = path; *c && size < sizeof plain; c++) {
        if (*c != '/' && *c != '\\') {
            plain[size++] = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        } else if (size > 0 && plain[size - 1] != '/') {
            plain[size++] = '/';
        }
    }
    return __builtin_bswap64(XXH3_64bits(size > 0 ? plain : "", size));
}

static bool read_index(PakReader *in, uint64_t offset, const char *folder, int depth);

/* Reads a name and joins it to its folder's path. */
static bool read_path(PakReader *in, Reader *r, const char *folder, char path[PAK_PATH_MAX_BYTES])
{
    Bytes name = reader_bytes(r, (size_t)reader_varint(r));
    if (name.size > 0 && memchr(name.data, 0, name.size)) {
        return error_fail(in->error, "damaged: a name holds a zero byte");
    }
    bool needs_slash = folder[0] && !text_ends_with_nocase(folder, "/");
    return text_format(path, PAK_PATH_MAX_BYTES, "%s%s%.*s", folder, needs_slash ? "/" : "",
                       (int)name.size, name.size > 0 ? (const char *)name.data : "") ||
           error_fail(in->error, "a path is longer than %d bytes", PAK_PATH_MAX_BYTES - 1);
}

static bool add_file(PakReader *in, Reader *r, uint64_t offset, PakEntry entry)
{
    uint64_t size = reader_varint(r);
    Reader data = reader_at(in->file, (size_t)offset);
    entry.packed = reader_bytes(&data, (size_t)(entry.method ? reader_varint(r) : size));
    if (r->failed || data.failed) {
        return error_fail(in->error, "damaged: entry %zu lies outside the file", in->met_count);
    }
    if (size > PAK_MAX_ENTRY_BYTES || in->total_bytes + size > PAK_MAX_TOTAL_BYTES) {
        return error_fail(in->error, "it holds an entry past %zu MiB, or more than %zu MiB in all",
                          PAK_MAX_ENTRY_BYTES / MIB, PAK_MAX_TOTAL_BYTES / MIB);
    }
    entry.size = (size_t)size;
    in->total_bytes += entry.size;
    if (entry.path) {
        entry.key = pak_key_of(entry.path);
        entry.path = arena_copy_text(in->arena, entry.path);
        in->entries.failed |= !entry.path;
    }
    ARRAY_PUSH(&in->entries, entry);
    return !in->entries.failed || error_fail(in->error, "out of memory");
}

static bool read_entry(PakReader *in, Reader *r, uint64_t index_offset, const char *folder,
                       int depth)
{
    if (++in->met_count > PAK_MAX_ENTRIES) {
        return error_fail(in->error, "it has more than %d entries", PAK_MAX_ENTRIES);
    }
    uint64_t kind = reader_varint(r);
    PakEntry entry = {.method = kind >> METHOD_SHIFT & METHOD_BITS};
    char path[PAK_PATH_MAX_BYTES] = "";
    if (in->flags & HASHED_NAMES) {
        entry.key = __builtin_bswap64(reader_u64le(r));
    } else if (read_path(in, r, folder, path)) {
        entry.path = path;
    } else {
        return false;
    }
    uint64_t offset = reader_varint(r);
    if (in->flags & RELATIVE_OFFSETS) {
        /* It is a signed distance from the index, with the sign in its lowest bit. */
        offset = index_offset + (offset & 1 ? ~(offset >> 1) : offset >> 1);
    }
    if (kind & KIND_FOLDER && entry.method != PAK_STORED) {
        reader_varint(r);
    }
    if (r->failed) {
        return error_fail(in->error, "damaged: its index ends early");
    }
    if (kind & KIND_FOLDER) {
        return read_index(in, offset, path, depth + 1);
    }
    return add_file(in, r, offset, entry);
}

static bool read_index(PakReader *in, uint64_t offset, const char *folder, int depth)
{
    if (depth == PAK_MAX_DEPTH) {
        return error_fail(in->error, "its folders are nested %d deep", PAK_MAX_DEPTH);
    }
    Reader r = reader_at(in->file, (size_t)offset);
    Writer plain = {0};
    if (in->flags & PACKED_INDEXES && !r.failed) {
        r.failed = !deflate_unpack_unsized(reader_bytes(&r, reader_remaining(&r)), DEFLATE_BARE,
                                           MAX_INDEX_BYTES - in->index_bytes, &plain);
        if (!r.failed) {
            r = reader_open(writer_bytes(&plain));
        }
        in->index_bytes += plain.size;
    }
    char mount[PAK_PATH_MAX_BYTES];
    bool ok = depth > 0 || read_path(in, &r, "", mount);
    uint64_t count = reader_varint(&r);
    ok = ok && (!r.failed || error_fail(in->error, "damaged: cannot read the index at offset %llu",
                                        (unsigned long long)offset));
    for (uint64_t i = 0; ok && i < count; i++) {
        ok = read_entry(in, &r, offset, depth > 0 ? folder : mount, depth);
    }
    writer_free(&plain);
    return ok;
}

bool pak_open(Bytes file, Arena *arena, Pak *pak, Error *error)
{
    Reader r = footer_of(file);
    if (!reader_match(&r, FOOTER_TAG, sizeof FOOTER_TAG - 1)) {
        if (file.size == 0) {
            return error_fail(error, "the file is empty");
        }
        if (pak_has_tag(file)) {
            return error_fail(error, "cut short: its footer is missing");
        }
        return error_fail(error, "not a Jazz² Resurrection container");
    }
    uint16_t version = reader_u16le(&r);
    PakReader in = {.file = file, .flags = reader_u16le(&r), .arena = arena, .error = error};
    if (version != VERSION || in.flags & ~(PACKED_INDEXES | HASHED_NAMES | RELATIVE_OFFSETS)) {
        return error_fail(error, "unsupported container: version %d, flags 0x%X%s", version,
                          in.flags, in.flags & ENCRYPTED ? " (encrypted)" : "");
    }
    uint64_t root = reader_u64le(&r) + (in.flags & RELATIVE_OFFSETS ? file.size - FOOTER_BYTES : 0);
    bool ok = read_index(&in, root, "", 0);
    *pak = (Pak){arena_copy(arena, in.entries.items, ARRAY_BYTES(&in.entries)), in.entries.count,
                 !(in.flags & HASHED_NAMES)};
    ARRAY_FREE(&in.entries);
    return ok && (pak->entries || error_fail(error, "out of memory"));
}

static bool unpack_lz4_frame(Bytes packed, void *out, size_t size)
{
    LZ4F_dctx *context = NULL;
    size_t made = size;
    bool ok = !LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) &&
              LZ4F_decompress(context, out, &made, packed.data, &packed.size, NULL) == 0;
    LZ4F_freeDecompressionContext(context);
    return ok && made == size;
}

bool pak_unpack(const PakEntry *entry, Arena *arena, Bytes *content, Error *error)
{
    *content = entry->packed;
    if (entry->method == PAK_STORED) {
        return true;
    }
    if (entry->method == PAK_LZMA2 || entry->method > PAK_ZSTANDARD) {
        return error_fail(error, "unsupported compression method %d%s", entry->method,
                          entry->method == PAK_LZMA2 ? " (LZMA2)" : "");
    }
    uint8_t *plain = arena_alloc(arena, entry->size, 1);
    if (!plain) {
        return error_fail(error, "out of memory");
    }
    Bytes packed = entry->packed;
    *content = (Bytes){plain, entry->size};
    bool ok = false;
    if (entry->method == PAK_DEFLATE) {
        ok = deflate_unpack(packed, DEFLATE_BARE, plain, entry->size);
    } else if (entry->method == PAK_LZ4) {
        ok = unpack_lz4_frame(packed, plain, entry->size);
    } else {
        ok = ZSTD_decompress(plain, entry->size, packed.data, packed.size) == entry->size;
    }
    return ok || error_fail(error, "damaged: it does not unpack to %zu bytes", entry->size);
}

static int compare_keys(const void *first, const void *second)
{
    const PakEntry *a = first;
    const PakEntry *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

void pak_write(PakEntry *entries, size_t count, Writer *out)
{
    if (count > 0) {
        qsort(entries, count, sizeof *entries, compare_keys);
    }
    Writer index = {0};
    writer_varint(&index, 0); /* No mount path. */
    writer_varint(&index, count);
    InternTable data = {0};
    writer_put(&data.bytes, LEAD, sizeof LEAD - 1);
    for (size_t i = 0; i < count; i++) {
        writer_varint(&index, (uint64_t)entries[i].method << METHOD_SHIFT);
        writer_u64le(&index, __builtin_bswap64(entries[i].key));
        writer_varint(&index, intern_add(&data, entries[i].packed.data, entries[i].packed.size));
        writer_varint(&index, entries[i].size);
        if (entries[i].method != PAK_STORED) {
            writer_varint(&index, entries[i].packed.size);
        }
    }
    writer_put(out, data.bytes.data, data.bytes.size);
    writer_put(out, index.data, index.size);
    writer_put(out, FOOTER_TAG, sizeof FOOTER_TAG - 1);
    writer_u16le(out, VERSION);
    writer_u16le(out, HASHED_NAMES);
    writer_u64le(out, data.bytes.size);
    out->failed |= index.failed || data.bytes.failed;
    intern_free(&data);
    writer_free(&index);
}
