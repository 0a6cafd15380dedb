#include "game_api/state_block.h"

#include <assert.h>
#include <string.h>

enum { REGION_ALIGNMENT = 8 };

void level_add_region(Level *level, size_t offset, size_t item_size, size_t capacity)
{
    RegionLayout *layout = &level->layout;
    assert(layout->count < STATE_MAX_REGIONS);
    if (layout->count == 0) {
        layout->fixed_size = level->state_size;
    }
    size_t start = (level->state_size + REGION_ALIGNMENT - 1) / REGION_ALIGNMENT * REGION_ALIGNMENT;
    layout->regions[layout->count].offset = offset;
    layout->regions[layout->count].empty = (Region){.capacity = (uint32_t)capacity,
                                                    .item_size = (uint32_t)item_size,
                                                    .distance = (uint32_t)(start - offset)};
    layout->count++;
    level->state_size = start + item_size * capacity;
}

static size_t fixed_size(const Level *level)
{
    return level->layout.count > 0 ? level->layout.fixed_size : level->state_size;
}

/* A region as the level lays it out, with the count that a state, packed or not, gives it. */
static Region region_in(const Level *level, size_t index, const void *state)
{
    Region region = level->layout.regions[index].empty;
    const uint8_t *stored = (const uint8_t *)state + level->layout.regions[index].offset;
    memcpy(&region.count, stored + offsetof(Region, count), sizeof region.count);
    return region;
}

static size_t used_bytes(Region region)
{
    return (size_t)region.count * region.item_size;
}

static size_t items_offset(const Level *level, size_t index)
{
    return level->layout.regions[index].offset + level->layout.regions[index].empty.distance;
}

static void put_region(const Level *level, size_t index, Region region, void *state)
{
    memcpy((uint8_t *)state + level->layout.regions[index].offset, &region, sizeof region);
}

void state_clear(const Level *level, void *state)
{
    memset(state, 0, fixed_size(level));
    for (size_t i = 0; i < level->layout.count; i++) {
        put_region(level, i, level->layout.regions[i].empty, state);
    }
}

void state_copy(const Level *level, void *to, const void *from)
{
    memcpy(to, from, fixed_size(level));
    for (size_t i = 0; i < level->layout.count; i++) {
        size_t offset = items_offset(level, i);
        size_t size = used_bytes(region_in(level, i, from));
        if (size > 0) {
            memcpy((uint8_t *)to + offset, (const uint8_t *)from + offset, size);
        }
    }
}

size_t state_packed_size(const Level *level, const void *state)
{
    size_t size = fixed_size(level);
    for (size_t i = 0; i < level->layout.count; i++) {
        size += used_bytes(region_in(level, i, state));
    }
    return size;
}

size_t state_pack(const Level *level, const void *state, void *packed)
{
    size_t written = fixed_size(level);
    memcpy(packed, state, written);
    for (size_t i = 0; i < level->layout.count; i++) {
        size_t size = used_bytes(region_in(level, i, state));
        memcpy((uint8_t *)packed + written, (const uint8_t *)state + items_offset(level, i), size);
        written += size;
    }
    return written;
}

size_t state_measure_packed(const Level *level, Bytes bytes)
{
    if (bytes.size < fixed_size(level)) {
        return 0;
    }
    for (size_t i = 0; i < level->layout.count; i++) {
        Region region = region_in(level, i, bytes.data);
        if (region.count > region.capacity) {
            return 0;
        }
    }
    size_t size = state_packed_size(level, bytes.data);
    return size <= bytes.size ? size : 0;
}

void state_unpack(const Level *level, const void *packed, void *state)
{
    size_t read = fixed_size(level);
    memcpy(state, packed, read);
    for (size_t i = 0; i < level->layout.count; i++) {
        Region region = region_in(level, i, packed);
        put_region(level, i, region, state);
        memcpy((uint8_t *)state + items_offset(level, i), (const uint8_t *)packed + read,
               used_bytes(region));
        read += used_bytes(region);
    }
}

bool state_buffer_reserve(Writer *buffer, const Level *level)
{
    bool has_room = level->state_size <= buffer->capacity ||
                    writer_room(buffer, level->state_size - buffer->size);
    buffer->failed = false;
    return has_room;
}

bool state_buffer_copy(Writer *buffer, const Level *level, const void *state)
{
    buffer->size = 0;
    if (!state_buffer_reserve(buffer, level)) {
        return false;
    }
    buffer->size = level->state_size;
    state_copy(level, buffer->data, state);
    return true;
}
