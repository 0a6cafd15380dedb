#include "platform/windows/win32.h"

#include "base/bytes.h"

#include <errno.h>
#include <stdlib.h>
#include <wchar.h>

/* With these in front, a path may have any length, and is taken exactly as it is. */
#define EXACT_DRIVE L"\\\\?\\"
#define EXACT_SHARE L"\\\\?\\UNC"

/* A folder's path has to leave room for a name of 8.3 form. */
enum { PLAIN_PATH_MAX = MAX_PATH - 13 };

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

bool win32_widen_path(const char *path, WidePath *wide)
{
    wchar_t typed[PATH_MAX_BYTES];
    wchar_t whole[PATH_MAX_BYTES];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, typed, COUNT_OF(typed))) {
        return win32_fail();
    }
    DWORD length = GetFullPathNameW(typed, COUNT_OF(whole), whole, NULL);
    if (length == 0 || length >= COUNT_OF(whole)) {
        errno = length == 0 ? ENOENT : ENAMETOOLONG;
        return false;
    }
    if (length < PLAIN_PATH_MAX || starts_with(whole, EXACT_DRIVE)) {
        wcscpy(wide->text, whole);
    } else if (starts_with(whole, L"\\\\")) {
        wcscat(wcscpy(wide->text, EXACT_SHARE), whole + 1);
    } else {
        wcscat(wcscpy(wide->text, EXACT_DRIVE), whole);
    }
    return true;
}

bool win32_narrow_path(const wchar_t *wide, char out[PATH_MAX_BYTES])
{
    int written = 0;
    if (starts_with(wide, EXACT_SHARE)) {
        wide += wcslen(EXACT_SHARE);
        out[written++] = '/';
    } else if (starts_with(wide, EXACT_DRIVE)) {
        wide += wcslen(EXACT_DRIVE);
    }
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, out + written, PATH_MAX_BYTES - written, NULL,
                             NULL)) {
        return win32_fail();
    }
    for (char *c = out; *c; c++) {
        if (*c == '\\') {
            *c = '/';
        }
    }
    return true;
}

char *win32_narrow(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = calloc((size_t)size + 1, 1);
    if (text) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    }
    return text;
}

HANDLE win32_open(const char *path, DWORD access, DWORD creation)
{
    WidePath wide;
    if (!win32_widen_path(path, &wide)) {
        return INVALID_HANDLE_VALUE;
    }
    /* Backup semantics are what lets a folder be opened. */
    DWORD flags = access & GENERIC_WRITE ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS;
    HANDLE handle =
        CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    creation, flags, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        win32_fail();
    }
    return handle;
}

int win32_error_number(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EINVAL;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    default:
        return EIO;
    }
}

bool win32_fail(void)
{
    errno = win32_error_number();
    return false;
}
