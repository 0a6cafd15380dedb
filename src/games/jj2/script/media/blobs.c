#include "games/jj2/script/media/blobs.h"

#include <string.h>
#include <xxhash.h>

enum { KIND_SHIFT = 24, ALIGNMENT = 4 };

static uint32_t key_of(BlobKind kind, uint32_t number)
{
    return (uint32_t)kind << KIND_SHIFT | number % (1U << KIND_SHIFT);
}

static size_t padded(size_t size)
{
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* The first whose key is no less. */
static uint32_t place_of(const MediaRegions *regions, uint32_t key)
{
    const Blob *blobs = region_const_items(&regions->blobs);
    uint32_t low = 0;
    uint32_t high = regions->blobs.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (blobs[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static Bytes bytes_of(const MediaRegions *regions, const Blob *blob)
{
    if (blob->offset % ALIGNMENT != 0 || blob->size > MAX_BLOB_BYTES ||
        (uint64_t)blob->offset + padded(blob->size) > regions->bytes.count) {
        return (Bytes){0};
    }
    return (Bytes){(const uint8_t *)region_const_items(&regions->bytes) + blob->offset, blob->size};
}

Bytes jj2_blob(const MediaRegions *regions, BlobKind kind, uint32_t number)
{
    const Blob *blobs = region_const_items(&regions->blobs);
    uint32_t place = place_of(regions, key_of(kind, number));
    if (place == regions->blobs.count || blobs[place].key != key_of(kind, number)) {
        return (Bytes){0};
    }
    return bytes_of(regions, &blobs[place]);
}

const void *jj2_blob_of_size(const MediaRegions *regions, BlobKind kind, uint32_t number,
                             size_t size)
{
    Bytes bytes = jj2_blob(regions, kind, number);
    return bytes.size == size ? bytes.data : NULL;
}

const char *jj2_blob_text(const MediaRegions *regions, BlobKind kind, uint32_t number)
{
    Bytes bytes = jj2_blob(regions, kind, number);
    return bytes.size > 0 && bytes.data[bytes.size - 1] == 0 ? (const char *)bytes.data : NULL;
}

static void close_gap(MediaRegions *regions, uint32_t offset, uint32_t size)
{
    Blob *blobs = region_items(&regions->blobs);
    uint8_t *gap = (uint8_t *)region_items(&regions->bytes) + offset;
    regions->bytes.count -= size;
    memmove(gap, gap + size, regions->bytes.count - offset);
    for (uint32_t i = 0; i < regions->blobs.count; i++) {
        if (blobs[i].offset > offset) {
            blobs[i].offset -= size;
        }
    }
}

void *jj2_blob_put(MediaRegions *regions, BlobKind kind, uint32_t number, size_t size)
{
    Blob *blobs = region_items(&regions->blobs);
    uint8_t *bytes = region_items(&regions->bytes);
    uint32_t key = key_of(kind, number);
    uint32_t place = place_of(regions, key);
    bool is_new = place == regions->blobs.count || blobs[place].key != key;
    size_t old_size = is_new ? 0 : bytes_of(regions, &blobs[place]).size;
    if (old_size == size && size > 0) {
        return bytes + blobs[place].offset;
    }
    if (size > MAX_BLOB_BYTES || regions->bytes.count % ALIGNMENT != 0 ||
        regions->bytes.count - padded(old_size) + padded(size) > regions->bytes.capacity ||
        (is_new && regions->blobs.count == regions->blobs.capacity)) {
        return NULL;
    }
    if (is_new) {
        memmove(&blobs[place + 1], &blobs[place], (regions->blobs.count++ - place) * sizeof *blobs);
    } else if (old_size > 0) {
        close_gap(regions, blobs[place].offset, (uint32_t)padded(old_size));
    }
    blobs[place] = (Blob){key, regions->bytes.count, (uint32_t)size};
    regions->bytes.count += (uint32_t)padded(size);
    return memset(bytes + blobs[place].offset, 0, padded(size));
}

uint64_t jj2_blobs_hash(const MediaRegions *regions, BlobKind first, BlobKind last)
{
    const Blob *blobs = region_const_items(&regions->blobs);
    uint32_t end = place_of(regions, key_of(last + 1, 0));
    uint64_t hash = 0;
    for (uint32_t i = place_of(regions, key_of(first, 0)); i < end; i++) {
        Bytes bytes = bytes_of(regions, &blobs[i]);
        hash = XXH3_64bits_withSeed(bytes.data, bytes.size, hash + blobs[i].key);
    }
    return hash;
}
