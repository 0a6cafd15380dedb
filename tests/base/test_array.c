#include "support/test.h"

#include "base/array.h"

TEST(an_array_keeps_its_items_as_it_grows)
{
    ARRAY_OF(int32_t) numbers = {0};
    for (int32_t i = 0; i < 1000; i++) {
        assert_true(ARRAY_PUSH(&numbers, i));
    }
    const int32_t more[] = {-1, -2};
    assert_true(ARRAY_APPEND(&numbers, more, 2));
    assert_true(ARRAY_APPEND(&numbers, NULL, 5000));
    assert_int_equal(numbers.count, 6002);
    assert_int_equal(numbers.items[999], 999);
    assert_int_equal(numbers.items[1001], -2);
    assert_int_equal(numbers.items[6001], 0);
    ARRAY_FREE(&numbers);
    assert_int_equal(numbers.count, 0);
}

TEST(a_size_that_overflows_fails_and_the_failure_sticks)
{
    ARRAY_OF(int64_t) numbers = {0};
    assert_true(ARRAY_PUSH(&numbers, 7));
    assert_false(ARRAY_APPEND(&numbers, NULL, SIZE_MAX / 4));
    assert_false(ARRAY_PUSH(&numbers, 8));
    assert_int_equal(numbers.count, 1);
    assert_int_equal(numbers.items[0], 7);
    ARRAY_FREE(&numbers);
}
