#include "base/heap.h"

static uint64_t rank(HeapItem item)
{
    return (uint64_t)item.priority << 32 | item.value;
}

bool heap_push(Heap *heap, HeapItem item)
{
    size_t at = heap->tree.count;
    if (!ARRAY_PUSH(&heap->tree, item)) {
        return false;
    }
    HeapItem *items = heap->tree.items;
    for (; at > 0 && rank(item) < rank(items[(at - 1) / 2]); at = (at - 1) / 2) {
        items[at] = items[(at - 1) / 2];
    }
    items[at] = item;
    return true;
}

bool heap_pop(Heap *heap, HeapItem *first)
{
    if (heap->tree.count == 0) {
        return false;
    }
    HeapItem *items = heap->tree.items;
    *first = items[0];
    size_t count = --heap->tree.count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        if (child + 1 < count && rank(items[child + 1]) < rank(items[child])) {
            child++;
        }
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
    ARRAY_FREE(&heap->tree);
}
