#include "base/intern.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { FIRST_SLOT_COUNT = 64 };

struct InternSlot {
    size_t offset;
    size_t size; /* 0 while the slot is free. */
};

/* The slot that holds this run, or the free one where it belongs. */
static InternSlot *find_slot(const InternTable *table, const void *data, size_t size)
{
    for (size_t at = (size_t)XXH3_64bits(data, size);; at++) {
        InternSlot *slot = &table->slots[at & (table->slot_count - 1)];
        if (slot->size == 0 ||
            (slot->size == size && memcmp(table->bytes.data + slot->offset, data, size) == 0)) {
            return slot;
        }
    }
}

static bool grow(InternTable *table)
{
    InternTable grown = *table;
    grown.slot_count = table->slot_count ? 2 * table->slot_count : FIRST_SLOT_COUNT;
    grown.slots = calloc(grown.slot_count, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < table->slot_count; i++) {
        InternSlot slot = table->slots[i];
        if (slot.size > 0) {
            *find_slot(&grown, table->bytes.data + slot.offset, slot.size) = slot;
        }
    }
    free(table->slots);
    *table = grown;
    return true;
}

size_t intern_add(InternTable *table, const void *data, size_t size)
{
    if (size == 0 || table->bytes.failed) {
        return 0;
    }
    if (2 * table->run_count >= table->slot_count && !grow(table)) {
        table->bytes.failed = true;
        return 0;
    }
    InternSlot *slot = find_slot(table, data, size);
    if (slot->size == 0) {
        *slot = (InternSlot){table->bytes.size, size};
        table->run_count++;
        writer_put(&table->bytes, data, size);
    }
    return slot->offset;
}

void intern_free(InternTable *table)
{
    writer_free(&table->bytes);
    free(table->slots);
    *table = (InternTable){0};
}
