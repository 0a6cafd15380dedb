#include "support/manual.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

void test_expect_page(const char *page, Writer *text)
{
    const char *path = test_source_path(page);
    Error error;
    if (getenv("WARREN_WRITE_DOCS")) {
        REQUIRE_OK(file_write(path, writer_bytes(text), &error), error);
    }
    Bytes manual = test_read(path);
    bool is_current = manual.size == text->size && memcmp(manual.data, text->data, text->size) == 0;
    writer_free(text);
    REQUIRE(is_current, "%s is out of date: run this test with WARREN_WRITE_DOCS=1", page);
}
