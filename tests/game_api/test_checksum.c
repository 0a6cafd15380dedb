#include "base/random.h"
#include "game_api/field_checksum.h"
#include "game_api/state_block.h"
#include "gfx/cpu.h"
#include "support/test.h"

#include <string.h>

enum { ITEMS = 37, HEAP_BYTES = 9, NUMBERS = 301 };

typedef struct {
    int8_t small;
    int32_t large;
} Item;

typedef struct {
    uint8_t hearts;
    int16_t numbers[NUMBERS];
    Region items, heap;
} State;

static const Field item_rows[] = {{FIELD(Item, small, "small")}, {FIELD(Item, large, "large")}};
static const FieldList item_fields = FIELD_LIST(item_rows);
static const Field rows[] = {
    {FIELD(State, hearts, "hearts"), .default_value = 5},
    {FIELD_ARRAY(State, numbers, "numbers")},
    {FIELD_STRUCT_REGION(State, items, "items", Item, item_fields)},
    {FIELD_BYTE_REGION(State, heap, "heap")},
};
static const FieldList fields = FIELD_LIST(rows);

/* The same as a later release might have it: in another order, with more fields and more room. */
typedef struct {
    int32_t large;
    int16_t added;
    int8_t small;
    uint32_t more;
} LaterItem;

typedef struct {
    int16_t numbers[2 * NUMBERS];
    LaterItem items[ITEMS + 3];
    Region heap, later_items;
    uint16_t hearts;
} LaterState;

static const Field later_item_rows[] = {{FIELD(LaterItem, large, "large")},
                                        {FIELD(LaterItem, added, "added"), .default_value = -7},
                                        {FIELD(LaterItem, more, "more")},
                                        {FIELD(LaterItem, small, "small")}};
static const FieldList later_item_fields = FIELD_LIST(later_item_rows);
static const Field later_rows[] = {
    {FIELD_BYTE_REGION(LaterState, heap, "heap")},
    {FIELD_STRUCT_ARRAY(LaterState, items, "items", later_item_fields)},
    {FIELD_STRUCT_REGION(LaterState, later_items, "later", LaterItem, later_item_fields)},
    {FIELD_ARRAY(LaterState, numbers, "numbers")},
    {FIELD(LaterState, hearts, "hearts"), .default_value = 5},
};
static const FieldList later_fields = FIELD_LIST(later_rows);

static uint16_t sum_of(const FieldList *list, const void *block)
{
    FieldChecksum *checksum = field_checksum_open(list);
    assert_non_null(checksum);
    uint16_t sum = field_checksum(checksum, block, 0);
    cpu_limit_path(CPU_PORTABLE);
    uint16_t portable_sum = field_checksum(checksum, block, 0);
    cpu_limit_path(CPU_PATH_COUNT);
    field_checksum_close(checksum);
    assert_int_equal(sum, portable_sum);
    return sum;
}

/* Its padding and its unused room are litter, and most of its numbers are 0. */
static State *sample(Level *level)
{
    *level = (Level){.state_size = sizeof(State)};
    level_add_region(level, offsetof(State, items), sizeof(Item), ITEMS + 5);
    level_add_region(level, offsetof(State, heap), 1, HEAP_BYTES + 5);
    State *state = arena_alloc(test_arena(), 1, level->state_size);
    memset(state, 0xEE, level->state_size);
    state_clear(level, state);
    state->hearts = 3;
    state->numbers[NUMBERS - 1] = -300;
    state->items.count = ITEMS;
    state->heap.count = HEAP_BYTES;
    Item *items = region_items(&state->items);
    for (uint32_t i = 0; i < ITEMS; i++) {
        items[i].small = (int8_t)(i - 20);
        items[i].large = (int32_t)(i * 0x9E3779B9U);
    }
    return state;
}

TEST(a_change_to_any_listed_byte_shows_and_to_no_other)
{
    Level level;
    State *state = sample(&level);
    uint16_t before = sum_of(&fields, state);
    uint32_t seed = 1;
    size_t seen = 0;
    for (size_t at = 0; at < level.state_size; at++) {
        if (at >= offsetof(State, items) && at < sizeof(State)) {
            continue;
        }
        uint8_t change = (uint8_t)(1 + random_next(&seed) % 255);
        ((uint8_t *)state)[at] ^= change;
        seen += sum_of(&fields, state) != before;
        ((uint8_t *)state)[at] ^= change;
    }
    assert_int_equal(seen, 1 + 2 * NUMBERS + 5 * ITEMS + HEAP_BYTES);
}

TEST(items_that_change_places_show)
{
    Level level;
    State *state = sample(&level);
    uint16_t before = sum_of(&fields, state);
    Item *items = region_items(&state->items);
    for (size_t i = 1; i < ITEMS; i++) {
        const Item first = items[0];
        items[0] = items[i];
        items[i] = first;
        assert_int_not_equal(sum_of(&fields, state), before);
        items[i] = items[0];
        items[0] = first;
    }
}

TEST(neither_the_layout_nor_a_new_field_changes_the_sum)
{
    Level level;
    State *state = sample(&level);
    Level later_level = {.state_size = sizeof(LaterState)};
    level_add_region(&later_level, offsetof(LaterState, heap), 1, HEAP_BYTES);
    level_add_region(&later_level, offsetof(LaterState, later_items), sizeof(LaterItem), ITEMS);
    LaterState *later = arena_alloc(test_arena(), 1, later_level.state_size);
    state_clear(&later_level, later);
    later->hearts = state->hearts;
    memcpy(later->numbers, state->numbers, sizeof state->numbers);
    later->heap.count = HEAP_BYTES;
    memcpy(region_items(&later->heap), region_items(&state->heap), HEAP_BYTES);
    for (size_t i = 0; i < COUNT_OF(later->items); i++) {
        Item item = i < ITEMS ? ((Item *)region_items(&state->items))[i] : (Item){0};
        later->items[i] = (LaterItem){.large = item.large, .added = -7, .small = item.small};
    }
    later->later_items.count = ITEMS;
    for (size_t i = 0; i < ITEMS; i++) {
        ((LaterItem *)region_items(&later->later_items))[i] = (LaterItem){.added = -7};
    }
    assert_int_equal(sum_of(&later_fields, later), sum_of(&fields, state));
    later->items[ITEMS].added = 0;
    assert_int_not_equal(sum_of(&later_fields, later), sum_of(&fields, state));
}
