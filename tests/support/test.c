#include "support/test.h"

#include "base/text.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, SIGNAL_STATUS_BASE = 128 };

extern char **environ;

static size_t skipped_count;
static Arena arena;
static char temp_folder[PATH_MAX_BYTES];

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
    return joined(temp_folder, name);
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

TestRun test_run_warren(const char *const *arguments)
{
    char *words[MAX_ARGUMENTS + 2] = {arena_copy_text(&arena, WARREN_PROGRAM)};
    for (size_t i = 0; arguments[i]; i++) {
        REQUIRE(i < MAX_ARGUMENTS, "too many arguments");
        words[i + 1] = arena_copy_text(&arena, arguments[i]);
    }
    const char *out = test_temp_path(".stdout");
    const char *err = test_temp_path(".stderr");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child = 0;
    int failure = posix_spawn(&child, WARREN_PROGRAM, &files, NULL, words, environ);
    posix_spawn_file_actions_destroy(&files);
    int status = 0;
    REQUIRE(failure == 0 && waitpid(child, &status, 0) == child, "cannot run %s", WARREN_PROGRAM);
    return (TestRun){WIFEXITED(status) ? WEXITSTATUS(status)
                                       : SIGNAL_STATUS_BASE + WTERMSIG(status),
                     (const char *)test_read(out).data, (const char *)test_read(err).data};
}

int test_set_up(void **state)
{
    (void)state;
    const char *parent = getenv("TMPDIR");
    path_join(temp_folder, parent && *parent ? parent : "/tmp", "warren-test-XXXXXX");
    if (!mkdtemp(temp_folder)) {
        return -1;
    }
    setenv("HOME", test_temp_path(".home"), 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    return 0;
}

int test_tear_down(void **state)
{
    (void)state;
    arena_free(&arena);
    char program[] = "rm";
    char flags[] = "-rf";
    char *words[] = {program, flags, temp_folder, NULL};
    pid_t child = 0;
    if (rmdir(temp_folder) != 0 && posix_spawnp(&child, program, NULL, NULL, words, environ) == 0) {
        waitpid(child, NULL, 0);
    }
    return 0;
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
