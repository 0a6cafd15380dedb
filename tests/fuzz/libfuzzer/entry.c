/* entry.c: libFuzzer's way in. WARREN_HARNESS names the harness; if WARREN_SEEDS names a folder,
 * its seeds are written there first. scripts/fuzz sets both. */
#include "fuzz/harness.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_seeds(const char *folder)
{
    for (size_t i = 0; i < harness_seed_count(); i++) {
        char path[PATH_MAX_BYTES];
        Error error;
        text_format(path, sizeof path, "%s/seed-%zu", folder, i);
        /* In this build, a seed that is really deflated would fuzz nothing. */
        REQUIRE(harness_run(harness_seed(i)), "seed %zu was refused", i);
        REQUIRE_OK(file_write_derived(path, harness_seed(i), &error), error);
    }
}

static void finish(void)
{
    harness_close();
    test_tear_down(NULL);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    const char *name = getenv("WARREN_HARNESS");
    const char *seeds = getenv("WARREN_SEEDS");
    const Harness *harness = harnesses;
    while (harness->name && (!name || strcmp(harness->name, name) != 0)) {
        harness++;
    }
    if (!harness->name) {
        for (harness = harnesses; harness->name; harness++) {
            puts(harness->name);
        }
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    if (test_set_up(NULL) != 0 || atexit(finish) != 0) {
        exit(EXIT_FAILURE);
    }
    harness_open(harness);
    if (seeds) {
        write_seeds(seeds);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    harness_run((Bytes){data, size});
    return 0;
}
/* NOLINTEND(readability-identifier-naming, readability-non-const-parameter) */
