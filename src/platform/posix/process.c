#include "platform/process.h"

#include "platform/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_CHUNK_BYTES = 1 << 16 };

extern char **environ;

bool process_find_beside(const char *name, char path[PATH_MAX_BYTES])
{
    char own[PATH_MAX_BYTES] = "";
    if (readlink("/proc/self/exe", own, sizeof own - 1) < 0) {
        return false;
    }
    char folder[PATH_MAX_BYTES];
    path_folder(folder, own);
    return path_join(path, folder, name) && access(path, F_OK) == 0;
}

/* The pipe becomes the child's `stream`, which is its standard input or output. Returns 0 or an
 * error number. */
static int spawn(const char *const *words, const int pipe_ends[2], int stream, pid_t *child)
{
    posix_spawn_file_actions_t actions;
    int problem = posix_spawn_file_actions_init(&actions);
    if (problem != 0) {
        return problem;
    }
    int its_end = stream == STDIN_FILENO ? 0 : 1;
    posix_spawn_file_actions_addclose(&actions, pipe_ends[1 - its_end]);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[its_end], stream);
    problem = posix_spawnp(child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

/* False if it gives up before the end. */
static bool collect_output(int pipe_end, int64_t deadline_ns, ProcessResult *result)
{
    for (;;) {
        int64_t left_ms = (deadline_ns - clock_now_ns()) / NS_PER_MS;
        if (left_ms <= 0) {
            result->timed_out = true;
            return false;
        }
        if (poll(&(struct pollfd){.fd = pipe_end, .events = POLLIN}, 1, (int)left_ms) <= 0) {
            continue;
        }
        uint8_t *room = writer_room(&result->output, PIPE_CHUNK_BYTES);
        if (!room) {
            return false;
        }
        ssize_t count = read(pipe_end, room, PIPE_CHUNK_BYTES);
        if (count == 0) {
            return true;
        }
        if (count > 0) {
            result->output.size += (size_t)count;
        } else if (errno != EINTR) {
            return false;
        }
    }
}

bool process_run(const char *const *words, int limit_seconds, ProcessResult *result, Error *error)
{
    *result = (ProcessResult){.status = -1};
    int ends[2];
    if (pipe(ends) != 0) {
        return error_fail(error, "%s: cannot run: %s", words[0], strerror(errno));
    }
    pid_t child = 0;
    int problem = spawn(words, ends, STDOUT_FILENO, &child);
    close(ends[1]);
    if (problem != 0) {
        close(ends[0]);
        return error_fail(error, "%s: cannot run: %s", words[0], strerror(problem));
    }
    bool is_complete =
        collect_output(ends[0], clock_now_ns() + limit_seconds * NS_PER_SECOND, result);
    close(ends[0]);
    if (!is_complete) {
        kill(child, SIGKILL);
    }
    int status = 0;
    if (waitpid(child, &status, 0) == child && WIFEXITED(status) && is_complete) {
        result->status = WEXITSTATUS(status);
    }
    return !result->output.failed || error_fail(error, "%s: out of memory", words[0]);
}

bool process_start(const char *const *words, Process *process, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return error_fail(error, "%s: cannot run: %s", words[0], strerror(errno));
    }
    pid_t child = 0;
    FILE *input = fdopen(ends[1], "wb");
    int problem = input ? spawn(words, ends, STDIN_FILENO, &child) : errno;
    close(ends[0]);
    if (problem == 0) {
        /* If it ends early, a write fails, instead of ending this program too. */
        signal(SIGPIPE, SIG_IGN);
        *process = (Process){input, child};
        return true;
    }
    if (input) {
        fclose(input);
    } else {
        close(ends[1]);
    }
    return error_fail(error, "%s: cannot run: %s", words[0], strerror(problem));
}

int process_wait(const Process *process)
{
    int status = 0;
    bool has_exited = waitpid((pid_t)process->id, &status, 0) == process->id && WIFEXITED(status);
    return has_exited ? WEXITSTATUS(status) : -1;
}
