#include "base/heap.h"

static uint64_t rank(HeapItem item)
{
    return (uint64_t)item.priority << 32 | item.value;
}

bool heap_push(Heap *heap, HeapItem item)
{
    size_t at = heap->items.size / sizeof item;
    if (!writer_extend(&heap->items, sizeof item)) {
        return false;
    }
    HeapItem *items = (void *)heap->items.data;
    for (; at > 0 && rank(item) < rank(items[(at - 1) / 2]); at = (at - 1) / 2) {
        items[at] = items[(at - 1) / 2];
    }
    items[at] = item;
    return true;
}

bool heap_pop(Heap *heap, HeapItem *first)
{
    if (heap->items.size == 0) {
        return false;
    }
    HeapItem *items = (void *)heap->items.data;
    *first = items[0];
    heap->items.size -= sizeof *items;
    size_t count = heap->items.size / sizeof *items;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && rank(items[child + 1]) < rank(items[child]);
        if (rank(items[child]) >= rank(items[count])) {
            break;
        }
        items[at] = items[child];
    }
    items[at] = items[count];
    return true;
}

void heap_free(Heap *heap)
{
    writer_free(&heap->items);
}
