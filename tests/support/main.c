/* Runs the registered tests: warren-tests [FILE_ENDING [NAME_PATTERN]] */
#include "support/test.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 4096, EXIT_SKIPPED = 77 };

typedef struct {
    const char *file, *name;
    void (*body)(void);
} Registered;

static Registered registered[MAX_TESTS];
static size_t registered_count;

void test_register(const char *file, const char *name, void (*body)(void))
{
    if (registered_count == MAX_TESTS) {
        abort();
    }
    registered[registered_count++] = (Registered){file, name, body};
}

static void run_registered(void **state)
{
    ((const Registered *)*state)->body();
}

int main(int argc, char **argv)
{
    static struct CMUnitTest chosen[MAX_TESTS];
    const char *ending = argc > 1 ? argv[1] : "";
    size_t count = 0;
    for (Registered *test = registered; test < registered + registered_count; test++) {
        if (text_ends_with_nocase(test->file, ending)) {
            chosen[count++] =
                (struct CMUnitTest){test->name, run_registered, test_set_up, test_tear_down, test};
        }
    }
    if (count == 0) {
        fprintf(stderr, "no tests in a file ending with '%s'\n", ending);
        return EXIT_FAILURE;
    }
    if (argc > 2) {
        cmocka_set_test_filter(argv[2]);
    }
    if (_cmocka_run_group_tests(ending, chosen, count, NULL, NULL) != 0) {
        return EXIT_FAILURE;
    }
    return test_any_was_skipped() ? EXIT_SKIPPED : EXIT_SUCCESS;
}
