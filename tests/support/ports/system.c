/* What the tests need of the system under Wine and in WebAssembly. Whoever runs them there gives
 * them an empty working folder, and removes it afterwards. */
#include "support/test.h"

#include "base/text.h"

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>
#endif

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

/* What one test left in the user folder, such as where its levels lay, would mislead the next. */
static bool start_user_folder(void)
{
#ifdef _WIN32
    wchar_t folder[PATH_MAX_BYTES];
    return MultiByteToWideChar(CP_UTF8, 0, test_temp_path(".home"), -1, folder, PATH_MAX_BYTES) &&
           _wputenv_s(L"XDG_DATA_HOME", folder) == 0 && _wputenv_s(L"XDG_CONFIG_HOME", folder) == 0;
#else
    /* A page's folder is fixed, and in memory. */
    return !file_exists("/home/warren") || disk_rename("/home/warren", test_temp_path(".former"));
#endif
}

int test_set_up(void **state)
{
    (void)state;
    static int count;
    char name[32];
    text_format(name, sizeof name, "test-%d", ++count);
    bool is_made = disk_make_folder(name) && disk_resolve(name, temp_folder);
    return is_made && start_user_folder() ? 0 : -1;
}

int test_tear_down(void **state)
{
    (void)state;
    arena_free(test_arena());
    return 0;
}
