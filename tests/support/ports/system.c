/* What the tests need of the system under Wine and in WebAssembly. Whoever runs them there gives
 * them an empty working folder, and removes it afterwards. */
#include "support/test.h"

#include "base/text.h"

static char temp_folder[PATH_MAX_BYTES];

const char *test_temp_folder(void)
{
    return temp_folder;
}

TestRun test_run_warren(const char *const *arguments)
{
    (void)arguments;
    skip(); /* These builds start no programs. */
    return (TestRun){0};
}

int test_set_up(void **state)
{
    (void)state;
    static int count;
    char name[32];
    text_format(name, sizeof name, "test-%d", ++count);
    return disk_make_folder(name) && disk_resolve(name, temp_folder) ? 0 : -1;
}

int test_tear_down(void **state)
{
    (void)state;
    arena_free(test_arena());
    return 0;
}
