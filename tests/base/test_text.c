#include "support/test.h"

#include "base/lines.h"
#include "base/text.h"

TEST(errors_cannot_carry_terminal_escapes)
{
    Error error;
    error_set(&error, "%s", "caf\xC3\xA9 \x1B[2J\n\xC2\x9B\xFF");
    error_prefix(&error, "a.j2l:%d", 3);
    assert_string_equal(error.message, "a.j2l:3: caf\xC3\xA9 ?[2J????");
}

TEST(numbers_are_parsed_whole_or_not_at_all)
{
    int32_t value = 0;
    assert_true(text_parse_int("-12", -20, 20, &value));
    assert_int_equal(value, -12);
    const char *wrong[] = {"", "-", "21", "1x", "1.0", " 1", "99999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(text_parse_int(wrong[i], -20, 20, &value));
    }
    assert_true(text_parse_fix("-12.375", &value));
    assert_int_equal(value, FIX(-12.375));
    assert_false(text_parse_fix("32768", &value));
    assert_false(text_parse_fix("1,5", &value));
}

static void expect_two_lines(const char *text, size_t size)
{
    Lines lines;
    Error error;
    REQUIRE_OK(lines_open(&lines, (Bytes){(const uint8_t *)text, size}, test_arena(), &error),
               error);
    assert_true(lines_next(&lines));
    assert_int_equal(lines.word_count, 2);
    assert_string_equal(lines.words[0], "a");
    assert_string_equal(lines.words[1], "b c");
    assert_true(lines_next(&lines));
    assert_int_equal(lines.number, 3);
    assert_int_equal(lines.word_count, 1);
    assert_string_equal(lines.words[0], "d");
    assert_false(lines_next(&lines));
}

#define EXPECT_TWO_LINES(literal) expect_two_lines(literal, sizeof(literal) - 1)

TEST(lines_read_the_same_however_they_were_saved)
{
    EXPECT_TWO_LINES("a \"b c\"\n\nd");
    EXPECT_TWO_LINES("\xEF\xBB\xBF\ta\xC2\xA0\"b c\" \r\n# note\r\nd# note\r\n");
    EXPECT_TWO_LINES("a \"b c\"\r\rd\r");
    EXPECT_TWO_LINES("\xFF\xFE\x61\0 \0\"\0b\0 \0c\0\"\0\n\0\n\0d\0");
}

TEST(binary_files_are_not_lines)
{
    Lines lines;
    Error error;
    assert_false(lines_open(&lines, (Bytes){(const uint8_t *)"a\0b", 3}, test_arena(), &error));
    assert_contains(error.message, "not a text file");
}
