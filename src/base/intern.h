/* intern.h: runs of bytes laid end to end, with equal runs stored once.
 *
 * A zeroed InternTable is empty and ready. When memory runs out `bytes.failed` is set, so check it
 * once at the end. The owner calls intern_free.
 */
#pragma once

#include "base/writer.h"

typedef struct InternSlot InternSlot;

typedef struct {
    Writer bytes;
    InternSlot *slots;
    size_t slot_count, run_count;
} InternTable;

/* The offset in `bytes` of a run equal to this one, which is appended if it is new. */
size_t intern_add(InternTable *table, const void *data, size_t size);

void intern_free(InternTable *table);
