/* What the tests need of the system that builds them. */
#include "support/test.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 64, SIGNAL_STATUS_BASE = 128 };

extern char **environ;

static char temp_folder[PATH_MAX_BYTES];

const char *test_temp_folder(void)
{
    return temp_folder;
}

TestRun test_run_warren(const char *const *arguments)
{
    char *words[MAX_ARGUMENTS + 2] = {arena_copy_text(test_arena(), WARREN_PROGRAM)};
    for (size_t i = 0; arguments[i]; i++) {
        REQUIRE(i < MAX_ARGUMENTS, "too many arguments");
        words[i + 1] = arena_copy_text(test_arena(), arguments[i]);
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
    arena_free(test_arena());
    char program[] = "rm";
    char flags[] = "-rf";
    char *words[] = {program, flags, temp_folder, NULL};
    pid_t child = 0;
    if (rmdir(temp_folder) != 0 && posix_spawnp(&child, program, NULL, NULL, words, environ) == 0) {
        waitpid(child, NULL, 0);
    }
    return 0;
}
