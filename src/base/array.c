#include "base/array.h"

#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

void *array_grow(void *items, size_t count, size_t extra, size_t item_size, size_t *capacity,
                 bool *failed)
{
    if (*failed || extra <= *capacity - count) {
        return items;
    }
    /* Half the range, so that doubling cannot overflow. */
    size_t most = SIZE_MAX / 2 / item_size;
    if (extra > most - count) {
        *failed = true;
        return items;
    }
    size_t wanted = *capacity > 0 ? 2 * *capacity : FIRST_CAPACITY;
    if (wanted < count + extra || wanted > most) {
        wanted = count + extra;
    }
    void *moved = realloc(items, wanted * item_size);
    if (!moved) {
        *failed = true;
        return items;
    }
    *capacity = wanted;
    return moved;
}

bool array_fill(void *items, size_t *count, const void *from, size_t extra, size_t item_size)
{
    if (extra == 0) {
        return true;
    }
    uint8_t *end = (uint8_t *)items + *count * item_size;
    if (from) {
        memcpy(end, from, extra * item_size);
    } else {
        memset(end, 0, extra * item_size);
    }
    *count += extra;
    return true;
}
