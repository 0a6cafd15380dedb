/* process.c: only warren-gltf is ever read from, and it has no Windows build. */
#include "platform/process.h"

#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>

enum { COMMAND_LINE_MAX = 32768 };

bool process_find_beside(const char *name, char path[PATH_MAX_BYTES])
{
    WidePath wide;
    char own[PATH_MAX_BYTES];
    DWORD length = GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text));
    if (length == 0 || length == COUNT_OF(wide.text) || !win32_narrow_path(wide.text, own)) {
        return false;
    }
    char folder[PATH_MAX_BYTES];
    path_folder(folder, own);
    return path_join(path, folder, name) && win32_widen_path(path, &wide) &&
           GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

bool process_run(const char *const *words, int limit_seconds, ProcessResult *result, Error *error)
{
    (void)limit_seconds;
    *result = (ProcessResult){.status = -1};
    return error_fail(error, "%s: the Windows build cannot run it", words[0]);
}

static bool make_command_line(const char *const *words, wchar_t line[COMMAND_LINE_MAX])
{
    Writer text = {0};
    for (; *words; words++) {
        writer_printf(&text, "\"%s\" ", *words);
    }
    writer_u8(&text, 0);
    bool made = !text.failed && MultiByteToWideChar(CP_UTF8, 0, (const char *)text.data, -1, line,
                                                    COMMAND_LINE_MAX) > 0;
    writer_free(&text);
    return made;
}

static bool start_reading(const char *const *words, HANDLE input, Process *process)
{
    wchar_t line[COMMAND_LINE_MAX];
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = input,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    if (!make_command_line(words, line) ||
        !SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) ||
        !CreateProcessW(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child)) {
        return win32_fail();
    }
    CloseHandle(child.hThread);
    process->id = (intptr_t)child.hProcess;
    return true;
}

bool process_start(const char *const *words, Process *process, Error *error)
{
    int ends[2];
    if (_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) != 0) {
        return error_fail(error, "%s: cannot run: %s", words[0], strerror(errno));
    }
    process->input = _fdopen(ends[1], "wb");
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers. */
    HANDLE read_end = (HANDLE)_get_osfhandle(ends[0]);
    bool started = (process->input && start_reading(words, read_end, process)) ||
                   error_fail(error, "%s: cannot run: %s", words[0], strerror(errno));
    _close(ends[0]);
    if (!process->input) {
        _close(ends[1]);
    } else if (!started) {
        fclose(process->input);
    }
    return started;
}

int process_wait(const Process *process)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    HANDLE child = (HANDLE)process->id;
    DWORD status = 0;
    bool has_exited =
        WaitForSingleObject(child, INFINITE) == WAIT_OBJECT_0 && GetExitCodeProcess(child, &status);
    CloseHandle(child);
    return has_exited ? (int)status : -1;
}
