/* A state with regions costs what it uses, and what lies past their counts never matters. */
#include "game_api/field_values.h"
#include "game_api/state_block.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    int32_t x;
} Item;

typedef struct {
    uint8_t tick;
    Region items, heap;
} State;

static const Field item_rows[] = {{FIELD_IN(Item, x, "x", 1, 100)}};
static const FieldList item_fields = FIELD_LIST(item_rows);
static const Field rows[] = {
    {FIELD(State, tick, "tick")},
    {FIELD(State, items.count, "item_count")},
    {FIELD_STRUCT_REGION(State, items, "items", Item, item_fields)},
    {FIELD(State, heap.count, "heap_size")},
    {FIELD_BYTE_REGION(State, heap, "heap")},
};
static const FieldList fields = FIELD_LIST(rows);

static Level level_with(size_t items, size_t heap_bytes)
{
    Level level = {.state_size = sizeof(State)};
    level_add_region(&level, offsetof(State, items), sizeof(Item), items);
    level_add_region(&level, offsetof(State, heap), 1, heap_bytes);
    return level;
}

static State *littered(const Level *level, int litter)
{
    State *state = arena_alloc(test_arena(), 1, level->state_size);
    memset(state, litter, level->state_size);
    state_clear(level, state);
    return state;
}

static State *sample(const Level *level, int litter)
{
    State *state = littered(level, litter);
    state->tick = 9;
    state->items.count = 2;
    memcpy(region_items(&state->items), (Item[]){{7}, {8}}, 2 * sizeof(Item));
    state->heap.count = 5;
    memcpy(region_items(&state->heap), "abc\0", 5);
    return state;
}

static uint64_t hash_of(const Level *level, const State *state)
{
    return fields_hash(&fields, state, level->state_size);
}

TEST(a_hash_follows_the_items_in_use_and_not_the_capacity_or_the_litter)
{
    Level small = level_with(2, 5);
    Level large = level_with(500, 1 << 16);
    State *state = sample(&large, 0xEE);
    assert_true(hash_of(&small, sample(&small, 0)) == hash_of(&large, state));
    ((Item *)region_items(&state->items))[1].x++;
    assert_true(hash_of(&small, sample(&small, 0)) != hash_of(&large, state));
    state = sample(&large, 0xEE);
    ((uint8_t *)region_items(&state->heap))[4]++;
    assert_true(hash_of(&small, sample(&small, 0)) != hash_of(&large, state));
}

TEST(copying_and_packing_move_only_what_is_in_use)
{
    Level level = level_with(500, 1 << 16);
    State *state = sample(&level, 0xEE);
    State *copy = littered(&level, 0x11);
    state_copy(&level, copy, state);
    assert_true(hash_of(&level, copy) == hash_of(&level, state));
    assert_int_equal(((uint8_t *)region_items(&copy->heap))[5], 0x11);

    uint8_t packed[sizeof(State) + 2 * sizeof(Item) + 5];
    assert_int_equal(state_packed_size(&level, state), sizeof packed);
    assert_int_equal(state_pack(&level, state, packed), sizeof packed);
    assert_int_equal(state_measure_packed(&level, (Bytes){packed, sizeof packed}), sizeof packed);
    assert_int_equal(state_measure_packed(&level, (Bytes){packed, sizeof packed - 1}), 0);
    copy = littered(&level, 0x22);
    state_unpack(&level, packed, copy);
    assert_true(hash_of(&level, copy) == hash_of(&level, state));
}

static bool reload(const Level *from, const State *state, const Level *to, State *loaded)
{
    Writer saved = {0};
    fields_save(&fields, state, from->state_size, &saved);
    Reader in = reader_open(writer_bytes(&saved));
    bool loads = fields_load(&fields, &in, loaded, to->state_size, &(Error){0});
    writer_free(&saved);
    return loads;
}

TEST(a_saved_region_loads_wherever_it_fits_and_nowhere_else)
{
    Level level = level_with(500, 1 << 16);
    State *state = sample(&level, 0xEE);
    Level tight = level_with(2, 5);
    State *loaded = littered(&tight, 0x11);
    assert_true(reload(&level, state, &tight, loaded));
    assert_true(hash_of(&tight, loaded) == hash_of(&level, state));

    Level few_items = level_with(1, 5);
    assert_false(reload(&level, state, &few_items, littered(&few_items, 0)));
    /* The heap's last bytes are zeroes, so only its count shows that it is too long. */
    Level short_heap = level_with(2, 4);
    assert_false(reload(&level, state, &short_heap, littered(&short_heap, 0)));
}
