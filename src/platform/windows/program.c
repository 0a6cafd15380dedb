/* program.c: warren.exe is a windowed program, so that no console opens with it. Run from a
 * terminal, it borrows that one; terminal/main.c makes the terminal wait for it. */
#include "platform/program.h"

#include "platform/disk.h"
#include "platform/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* Windows allows five seconds between closing a console and ending its programs. */
enum { CLOSING_MS = 4500 };
enum { CONSOLE_BUFFER_BYTES = 1 << 16, FLUSH_EVERY_MS = 20 };

/* The C library exports it, but no header declares it. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***variables, int expands, int *new_mode);

static atomic_bool is_asked;
static bool is_unheard;
static struct {
    UINT code_page; /* The one to put back. */
    HANDLE flusher, done;
} console;

static bool leads_somewhere(FILE *stream)
{
    int descriptor = _fileno(stream);
    return descriptor >= 0 && GetFileType((HANDLE)_get_osfhandle(descriptor)) != FILE_TYPE_UNKNOWN;
}

static void connect_stream(FILE *stream, bool has_console)
{
    if (!leads_somewhere(stream) && !freopen(has_console ? "CONOUT$" : "NUL", "w+", stream)) {
        return;
    }
    _setmode(_fileno(stream), _O_BINARY);
    /* Unbuffered, MinGW's printf writes a byte at a time, and a console misreads UTF-8 in pieces.
     * Windows has no buffering by line, so a thread does the flushing, between two printfs. */
    if (disk_is_terminal(stream)) {
        setvbuf(stream, NULL, _IOFBF, CONSOLE_BUFFER_BYTES);
    } else if (stream == stderr) {
        setvbuf(stream, NULL, _IONBF, 0);
    }
}

static DWORD WINAPI keep_flushing(void *unused)
{
    (void)unused;
    for (bool is_done = false; !is_done;) {
        is_done = WaitForSingleObject(console.done, FLUSH_EVERY_MS) != WAIT_TIMEOUT;
        fflush(stderr);
        fflush(stdout);
    }
    return 0;
}

static void return_console(void)
{
    SetEvent(console.done);
    WaitForSingleObject(console.flusher, INFINITE);
    SetConsoleOutputCP(console.code_page);
}

static void borrow_console(void)
{
    SetConsoleOutputCP(CP_UTF8);
    console.done = CreateEventW(NULL, TRUE, FALSE, NULL);
    console.flusher = CreateThread(NULL, 0, keep_flushing, NULL, 0, NULL);
    atexit(return_console);
}

/* Those given to main have lost whatever the user's code page lacks. NULL if memory runs out. */
static char **read_words(void)
{
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **variables = NULL;
    int new_mode = 0;
    /* On Windows each program expands its own wildcards. */
    bool is_read = __wgetmainargs(&count, &wide, &variables, TRUE, &new_mode) == 0;
    char **words = is_read ? calloc((size_t)count + 1, sizeof *words) : NULL;
    for (int i = 0; words && i < count; i++) {
        words[i] = win32_narrow(wide[i]);
        if (!words[i]) {
            free(words);
            words = NULL;
        }
    }
    return words;
}

char **program_start(int count, char **words)
{
    (void)count;
    /* This fails if there is none, and also under Wine, where we have it already. */
    AttachConsole(ATTACH_PARENT_PROCESS);
    console.code_page = GetConsoleOutputCP();
    bool has_console = console.code_page != 0;
    is_unheard = !has_console && !leads_somewhere(stderr);
    connect_stream(stdout, has_console);
    connect_stream(stderr, has_console);
    if (has_console) {
        borrow_console();
    }
    /* Otherwise looking at an empty drive would raise a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS);

    words = read_words();
    if (!words) {
        fputs("warren: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return words + 1;
}

bool program_is_unheard(void)
{
    return is_unheard;
}

/* This runs on a thread of its own. */
static BOOL WINAPI ask(DWORD event)
{
    is_asked = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(CLOSING_MS);
    }
    return TRUE;
}

void program_catch_endings(void)
{
    SetConsoleCtrlHandler(ask, TRUE);
}

bool program_is_asked_to_end(void)
{
    return is_asked;
}

size_t program_peak_resident_bytes(void)
{
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

size_t program_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}
