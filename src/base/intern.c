#include "base/intern.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { FIRST_SLOT_COUNT = 64 };

struct PoolSlot {
    size_t offset;
    size_t size; /* 0 while the slot is free. */
};

/* The slot that holds this run, or the free one where it belongs. */
static PoolSlot *find_slot(const Pool *pool, const void *data, size_t size)
{
    for (size_t at = (size_t)XXH3_64bits(data, size);; at++) {
        PoolSlot *slot = &pool->slots[at & (pool->slot_count - 1)];
        if (slot->size == 0 ||
            (slot->size == size && memcmp(pool->bytes.data + slot->offset, data, size) == 0)) {
            return slot;
        }
    }
}

static bool grow(Pool *pool)
{
    Pool grown = *pool;
    grown.slot_count = pool->slot_count ? 2 * pool->slot_count : FIRST_SLOT_COUNT;
    grown.slots = calloc(grown.slot_count, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < pool->slot_count; i++) {
        PoolSlot slot = pool->slots[i];
        if (slot.size > 0) {
            *find_slot(&grown, pool->bytes.data + slot.offset, slot.size) = slot;
        }
    }
    free(pool->slots);
    *pool = grown;
    return true;
}

size_t pool_add(Pool *pool, const void *data, size_t size)
{
    if (size == 0 || pool->bytes.failed) {
        return 0;
    }
    if (2 * pool->run_count >= pool->slot_count && !grow(pool)) {
        pool->bytes.failed = true;
        return 0;
    }
    PoolSlot *slot = find_slot(pool, data, size);
    if (slot->size == 0) {
        *slot = (PoolSlot){pool->bytes.size, size};
        pool->run_count++;
        writer_put(&pool->bytes, data, size);
    }
    return slot->offset;
}

void pool_free(Pool *pool)
{
    writer_free(&pool->bytes);
    free(pool->slots);
    *pool = (Pool){0};
}
