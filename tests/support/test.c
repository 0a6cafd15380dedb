#include "support/test.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static size_t skipped_count;
static Arena arena;

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vprint_error(format, values);
    va_end(values);
    print_error("\n");
    _fail(file, line);
    abort();
}

void test_contains(const char *file, int line, const char *text, const char *part)
{
    if (!strstr(text, part)) {
        test_fail(file, line, "\"%s\" is not in \"%s\"", part, text);
    }
}

Arena *test_arena(void)
{
    return &arena;
}

static const char *joined(const char *folder, const char *name)
{
    char path[PATH_MAX_BYTES];
    REQUIRE(path_join(path, folder, name), "the path of %s is too long", name);
    return arena_copy_text(&arena, path);
}

const char *test_temp_path(const char *name)
{
    return joined(test_temp_folder(), name);
}

const char *test_temp_file(const char *name, const void *data, size_t size)
{
    Error error;
    const char *path = test_temp_path(name);
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    REQUIRE_OK(file_make_folders(folder, &error), error);
    REQUIRE_OK(file_write(path, (Bytes){data, size}, &error), error);
    return path;
}

const char *test_source_path(const char *relative)
{
    return joined(WARREN_SOURCE_FOLDER, relative);
}

const char *test_data_path(const char *relative)
{
    const char *folder = getenv("WARREN_TEST_DATA");
    if (!folder || !*folder) {
        skipped_count++;
        skip();
    }
    return joined(folder, relative);
}

bool test_any_was_skipped(void)
{
    return skipped_count > 0;
}

Bytes test_read(const char *path)
{
    Error error;
    Bytes bytes;
    REQUIRE_OK(file_read(path, FILE_MAX_BYTES, &arena, &bytes, &error), error);
    return bytes;
}

const char *test_verify_replay(const char *replay, const char *data, const char *outcome)
{
    char text[PATH_MAX_BYTES];
    text_format(text, sizeof text, "tests/%s", replay);
    const char *path = test_source_path(text);
    TestRun run = data ? RUN_WARREN("replay", path, "--verify", "--data", test_data_path(data))
                       : RUN_WARREN("replay", path, "--verify");
    REQUIRE(run.status == 0, "%s: %s", replay, run.err);
    text_format(text, sizeof text, "outcome: %s\n", outcome);
    assert_contains(run.out, text);
    assert_contains(run.out, "rewind: no\nloads: no\nassists: none\n");
    assert_contains(run.out, "verified: yes\n");
    return run.out;
}
