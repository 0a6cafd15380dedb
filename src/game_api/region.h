/* region.h: an array in a state whose capacity is chosen when the level loads.
 *
 * The state's struct holds a Region, and the items lie after that struct in the same block. Only
 * the first `count` are copied, hashed and saved. The rest hold anything at all: never read them,
 * and fill an item whole when `count` grows to include it.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { STATE_MAX_REGIONS = 24 };

typedef struct {
    uint32_t count; /* The only member that a game changes. */
    uint32_t capacity;
    uint32_t item_size;
    uint32_t distance; /* In bytes, from this struct to the first item. */
} Region;

static inline void *region_items(Region *region)
{
    return (uint8_t *)region + region->distance;
}

static inline const void *region_const_items(const Region *region)
{
    return (const uint8_t *)region + region->distance;
}

/* Where a level's states keep their regions. It is zeroed for a state that has none. */
typedef struct {
    size_t fixed_size; /* Of what lies before the first region's items. */
    size_t count;
    struct {
        size_t offset; /* Of the Region in the state. */
        Region empty;
    } regions[STATE_MAX_REGIONS];
} RegionLayout;
