/* pool.h: runs of bytes laid end to end, with equal runs stored once.
 *
 * A zeroed Pool is empty and ready. When memory runs out `bytes.failed` is set, so check it once
 * at the end. The owner calls pool_free.
 */
#pragma once

#include "base/writer.h"

typedef struct PoolSlot PoolSlot;

typedef struct {
    Writer bytes;
    PoolSlot *slots;
    size_t slot_count, run_count;
} Pool;

/* The offset in `bytes` of a run equal to this one, which is appended if it is new. */
size_t pool_add(Pool *pool, const void *data, size_t size);

void pool_free(Pool *pool);
