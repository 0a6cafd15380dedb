/* heap.h: a priority queue. A zeroed Heap is empty and ready; the owner calls heap_free. */
#pragma once

#include "base/array.h"

#include <stdint.h>

typedef struct {
    uint32_t priority, value;
} HeapItem;

typedef struct {
    ARRAY_OF(HeapItem) tree;
} Heap;

/* False when out of memory. */
bool heap_push(Heap *heap, HeapItem item);
/* Takes the item of lowest priority, and among those of lowest value. False if there is none. */
bool heap_pop(Heap *heap, HeapItem *first);

void heap_free(Heap *heap);
