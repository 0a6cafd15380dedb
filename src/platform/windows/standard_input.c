/* standard_input.c: a console cannot be asked whether a whole line is ready, so a thread waits for
 * each one and passes it on through a pipe, which can. */
#include "platform/standard_input.h"

#include <windows.h>

enum { LINE_MAX_UNITS = 1024, UTF8_BYTES_PER_UNIT = 3 };

/* Returns the size of what it read, as UTF-8; or 0 at the end. */
static DWORD read_some(char text[LINE_MAX_UNITS * UTF8_BYTES_PER_UNIT])
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    WCHAR wide[LINE_MAX_UNITS];
    DWORD count = 0;
    if (ReadConsoleW(input, wide, LINE_MAX_UNITS, &count, NULL)) {
        return (DWORD)WideCharToMultiByte(CP_UTF8, 0, wide, (int)count, text,
                                          LINE_MAX_UNITS * UTF8_BYTES_PER_UNIT, NULL, NULL);
    }
    return ReadFile(input, text, LINE_MAX_UNITS, &count, NULL) ? count : 0;
}

static DWORD WINAPI pass_on(void *pipe)
{
    char text[LINE_MAX_UNITS * UTF8_BYTES_PER_UNIT];
    for (DWORD size = read_some(text); size > 0; size = read_some(text)) {
        WriteFile(pipe, text, size, &size, NULL);
    }
    return 0;
}

bool standard_input_take(char *byte)
{
    static HANDLE from_thread;
    HANDLE to_us = NULL;
    if (!from_thread && CreatePipe(&from_thread, &to_us, NULL, 0)) {
        CloseHandle(CreateThread(NULL, 0, pass_on, to_us, 0, NULL));
    }
    DWORD size = 0;
    return PeekNamedPipe(from_thread, NULL, 0, NULL, &size, NULL) && size > 0 &&
           ReadFile(from_thread, byte, 1, &size, NULL);
}
