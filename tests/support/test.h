/* test.h: cmocka, with tests that register themselves, and what most of them need.
 *
 * Tests of real game files go in files of their own, so that CTest can report those as skipped.
 */
#pragma once

#include "files/file.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

void test_register(const char *file, const char *name, void (*body)(void));

#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(__FILE__, #name, name);                                                      \
    }                                                                                              \
    static void name(void)

/* Around each test, so that none sees or changes the user's own settings, saves or display. */
int test_set_up(void **state);
int test_tear_down(void **state);

_Noreturn void test_fail(const char *file, int line, const char *format, ...) PRINTF_LIKE(3);

/* Like assert_true, with a message, and known to static analysis not to return. */
#define REQUIRE(condition, ...) ((condition) ? (void)0 : test_fail(__FILE__, __LINE__, __VA_ARGS__))
/* For a call that takes `&error` last. */
#define REQUIRE_OK(call, error) REQUIRE(call, "%s", (error).message)

#define assert_contains(text, part) test_contains(__FILE__, __LINE__, (text), (part))
void test_contains(const char *file, int line, const char *text, const char *part);

/* Freed when the test ends, as is every path and text below. */
Arena *test_arena(void);

/* The test's own folder, which is removed when it ends, and a path in that. */
const char *test_temp_folder(void);
const char *test_temp_path(const char *name);
/* Writes a file there and returns its path. */
const char *test_temp_file(const char *name, const void *data, size_t size);
/* A path below the project's root. */
const char *test_source_path(const char *relative);
/* A path below WARREN_TEST_DATA, which holds jj2/, cosmo/ and so on. Without it, skips the test. */
const char *test_data_path(const char *relative);
bool test_any_was_skipped(void);
Bytes test_read(const char *path);

typedef struct {
    int status; /* The exit status, or 128 + the signal that ended it. */
    const char *out, *err;
} TestRun;

/* Runs `warren` with no display and with user folders inside the test's own. */
TestRun test_run_warren(const char *const *arguments);
#define RUN_WARREN(...) test_run_warren((const char *const[]){__VA_ARGS__, NULL})

/* Requires that a replay below tests/ verifies with no assists and prints this outcome. `data` is
 * below WARREN_TEST_DATA, or NULL. Returns what was printed. */
const char *test_verify_replay(const char *replay, const char *data, const char *outcome);
