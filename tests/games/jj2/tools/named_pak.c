#include "named_pak.h"

#include "base/deflate.h"
#include "games/jj2/formats/samples.h"

#include <string.h>

static void add_index(Writer *file, uint16_t flags, bool is_root, const char *name, size_t target)
{
    Writer index = {0};
    writer_extend(&index, is_root); /* No mount path. */
    writer_varint(&index, 1);
    writer_varint(&index, is_root); /* The root holds a folder, which holds a file. */
    writer_varint(&index, strlen(name));
    writer_put(&index, name, strlen(name));
    writer_varint(&index, flags & RELATIVE_OFFSETS ? 2 * (file->size - target) - 1 : target);
    writer_varint(&index, 5);
    Bytes plain = sample_keep(&index);
    if (flags & PACKED_INDEXES) {
        deflate_pack(plain, DEFLATE_BARE, DEFLATE_LEVEL_FAST, file);
    } else {
        writer_put(file, plain.data, plain.size);
    }
}

Bytes named_pak(uint16_t flags, const char *folder, const char *name)
{
    Writer file = {0};
    writer_put(&file, "hello", 5);
    add_index(&file, flags, false, name, 0);
    size_t root = file.size;
    add_index(&file, flags, true, folder, 5);
    uint64_t offset = flags & RELATIVE_OFFSETS ? root - file.size : root;
    writer_put(&file, "\xF0\x9F\x8C\xAA\1\0", 6);
    writer_u16le(&file, flags);
    writer_u64le(&file, offset);
    return sample_keep(&file);
}
