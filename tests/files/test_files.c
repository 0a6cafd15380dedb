#include "support/test.h"

#include "files/file_set.h"

#include <zip.h>

TEST(reading_names_the_file_and_the_cause)
{
    Error error;
    Bytes bytes;
    const char *path = test_temp_file("big", "12345", 5);
    assert_false(file_read(path, 4, test_arena(), &bytes, &error));
    assert_contains(error.message, "big: larger than the limit");
    assert_false(file_read(test_temp_path("absent"), 4, test_arena(), &bytes, &error));
    assert_contains(error.message, "absent: cannot open");
}

TEST(writing_replaces_a_file_and_leaves_nothing_else)
{
    Error error;
    NameList list;
    test_temp_file("folder/file", "old", 3);
    assert_memory_equal(test_read(test_temp_file("folder/file", "newer", 5)).data, "newer", 6);
    REQUIRE_OK(file_list(test_temp_path("folder"), test_arena(), &list, &error), error);
    assert_int_equal(list.count, 1);
}

static const char *make_zip(void)
{
    const char *path = test_temp_path("game.zip");
    zip_t *archive = zip_open(path, ZIP_CREATE, NULL);
    zip_file_add(archive, "Game/Data/ZIPPED.DAT", zip_source_buffer(archive, "zip", 3, 0), 0);
    zip_file_add(archive, "both.dat", zip_source_buffer(archive, "late", 4, 0), 0);
    assert_int_equal(zip_close(archive), 0);
    return path;
}

TEST(a_set_searches_its_places_in_order_and_ignores_case)
{
    Error error;
    FileSet set = {0};
    FoundFile found;
    NameList list;
    test_temp_file("first/Both.Dat", "early", 5);
    test_temp_file("secret.dat", "secret", 6);
    REQUIRE_OK(file_set_add(&set, test_temp_path("first"), &error), error);
    REQUIRE_OK(file_set_add(&set, make_zip(), &error), error);

    REQUIRE_OK(file_set_read(&set, "BOTH.dat", test_arena(), &found, &error), error);
    assert_string_equal(found.bytes.data, "early");
    REQUIRE_OK(file_set_read(&set, "zipped.dat", test_arena(), &found, &error), error);
    assert_string_equal(found.bytes.data, "zip");
    assert_false(file_set_has(&set, "../secret.dat"));
    assert_true(file_set_list(&set, ".dat", test_arena(), &list));
    assert_int_equal(list.count, 2);
    file_set_free(&set);
}

/* Opening it again for each file would make reading a whole zip quadratic. */
TEST(a_zip_is_opened_once_for_all_its_reads)
{
    FileSet set = {0};
    FoundFile found;
    Error error;
    const char *path = make_zip();
    REQUIRE_OK(file_set_add(&set, path, &error), error);
    REQUIRE_OK(file_set_read(&set, "both.dat", test_arena(), &found, &error), error);
    assert_int_equal(remove(path), 0);
    REQUIRE_OK(file_set_read(&set, "zipped.dat", test_arena(), &found, &error), error);
    assert_memory_equal(found.bytes.data, "zip", 3);
    file_set_free(&set);
}
