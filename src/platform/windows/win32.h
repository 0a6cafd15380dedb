/* win32.h: what the Windows bodies share. Windows speaks UTF-16, and has its own error numbers. */
#pragma once

#include "platform/path.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    wchar_t text[PATH_MAX_BYTES + 8];
} WidePath;

/* From the root, in a form that may be longer than MAX_PATH. Sets errno on failure. */
bool win32_widen_path(const char *path, WidePath *wide);
/* The reverse, with slashes. */
bool win32_narrow_path(const wchar_t *wide, char out[PATH_MAX_BYTES]);
/* Any text, as UTF-8 from malloc. NULL if memory runs out. */
char *win32_narrow(const wchar_t *wide);

/* Opens a file or folder, leaving others free to do anything with it. Sets errno on failure. */
HANDLE win32_open(const char *path, DWORD access, DWORD creation);
/* GetLastError, as a value for errno. */
int win32_error_number(void);
/* Sets errno to that, and is false. */
bool win32_fail(void);
