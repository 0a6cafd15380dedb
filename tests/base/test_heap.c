#include "base/heap.h"
#include "base/random.h"
#include "support/test.h"

TEST(items_come_out_in_order)
{
    enum { COUNT = 500 };
    Heap heap = {0};
    uint32_t seed = 1;
    for (uint32_t i = 0; i < COUNT; i++) {
        assert_true(heap_push(&heap, (HeapItem){random_next(&seed) % 50, COUNT - i}));
    }
    HeapItem last = {0};
    size_t count = 0;
    for (HeapItem item; heap_pop(&heap, &item); last = item, count++) {
        assert_true(item.priority > last.priority ||
                    (item.priority == last.priority && item.value > last.value));
    }
    assert_int_equal(count, COUNT);
    heap_free(&heap);
}
