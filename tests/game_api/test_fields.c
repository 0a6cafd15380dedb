#include "game_api/field_values.h"
#include "support/test.h"

#include <string.h>

typedef struct {
    int8_t small;
    int32_t large;
} Part;

typedef struct {
    uint8_t hearts;
    uint32_t wide;
    int16_t numbers[3];
    Part parts[4];
    uint8_t tail[8];
} Block;

static const Field part_rows[] = {{FIELD(Part, small, "small")}, {FIELD(Part, large, "large")}};
static const FieldList part_fields = FIELD_LIST(part_rows);
static const Field rows[] = {
    {FIELD_IN(Block, hearts, "hearts", 0, 5), .default_value = 5},
    {FIELD(Block, wide, "wide")},
    {FIELD_ARRAY(Block, numbers, "numbers")},
    {FIELD_STRUCT_ARRAY(Block, parts, "parts", part_fields)},
    {FIELD_BYTES_TO_END(Block, tail, "tail")},
};
static const FieldList fields = FIELD_LIST(rows);

static const Block example = {.wide = UINT32_MAX,
                              .numbers = {0, INT16_MIN},
                              .parts = {[2] = {-1, INT32_MIN}},
                              .tail = {0, 7}};

static Bytes save(const FieldList *list, const Block *block)
{
    Writer out = {0};
    fields_save(list, block, sizeof *block, &out);
    Bytes saved = {arena_copy(test_arena(), out.data, out.size), out.size};
    writer_free(&out);
    return saved;
}

static bool load(const FieldList *list, Bytes saved, Block *block, Error *error)
{
    Reader in = reader_open(saved);
    return fields_load(list, &in, block, sizeof *block, error);
}

static uint64_t hash(const Block *block)
{
    return fields_hash(&fields, block, sizeof *block);
}

TEST(the_stored_form_is_as_documented)
{
    static const char expected[] = "\6hearts\0\1\6\0"
                                   "\5parts\1\2\5small\0\1\1\0\0\0"
                                   "\4tail\2\1\11";
    Bytes saved = save(&fields, &(Block){.hearts = 3, .parts = {[1] = {-1, 0}}, .tail = {9}});
    assert_int_equal(saved.size, sizeof expected);
    assert_memory_equal(saved.data, expected, sizeof expected);
}

TEST(extreme_values_come_back_and_any_cut_is_refused)
{
    Block loaded;
    Error error;
    Bytes saved = save(&fields, &example);
    REQUIRE_OK(load(&fields, saved, &loaded, &error), error);
    assert_memory_equal(&loaded, &example, sizeof loaded);
    while (saved.size-- > 0) {
        assert_false(load(&fields, saved, &loaded, &error));
    }
}

TEST(new_fields_take_their_defaults_and_unknown_ones_are_skipped)
{
    const FieldList only_wide = {&rows[1], 1};
    Block loaded;
    Error error;
    REQUIRE_OK(load(&fields, save(&only_wide, &example), &loaded, &error), error);
    assert_int_equal(loaded.hearts, 5);
    assert_int_equal(hash(&loaded), fields_hash(&only_wide, &example, sizeof example));
    REQUIRE_OK(load(&only_wide, save(&fields, &example), &loaded, &error), error);
    assert_int_equal(loaded.wide, UINT32_MAX);
}

TEST(a_value_out_of_range_is_named)
{
    Block loaded;
    Error error;
    assert_false(load(&fields, save(&fields, &(Block){.hearts = 6}), &loaded, &error));
    assert_string_equal(error.message, "hearts: 6 is not within 0 to 5");
}

TEST(the_hash_and_the_differences_see_every_listed_byte_and_no_padding)
{
    size_t seen_count = 0;
    for (size_t i = 0; i < sizeof(Block); i++) {
        Block changed = example;
        ((uint8_t *)&changed)[i] ^= 1;
        Writer lines = {0};
        size_t count = fields_diff(&fields, &changed, &example, sizeof example, 1, &lines);
        assert_int_equal(count, hash(&changed) != hash(&example));
        if (i == offsetof(Block, parts[2].small)) {
            assert_string_equal(lines.data, "parts[2].small is -2, not -1\n");
        }
        seen_count += count;
        writer_free(&lines);
    }
    assert_int_equal(seen_count, 1 + 4 + 3 * 2 + 4 * 5 + 8);
}
