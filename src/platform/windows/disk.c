#include "platform/disk.h"

#include "base/bytes.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

/* A FILETIME counts hundreds of nanoseconds from 1601. */
#define FILETIME_OF_1970 UINT64_C(116444736000000000)
enum { NS_PER_FILETIME = 100 };
/* A virus scanner or an indexer holds a new file for a moment. */
enum { RENAME_TRIES = 10, RENAME_WAIT_MS = 20 };

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static HANDLE handle_of(FILE *file)
{
    return (HANDLE)_get_osfhandle(_fileno(file));
}

static FileInfo describe(HANDLE handle)
{
    BY_HANDLE_FILE_INFORMATION status;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &status)) {
        return (FileInfo){.type = FILE_SPECIAL};
    }
    FILETIME written = status.ftLastWriteTime;
    uint64_t since_1970 =
        join_halves(written.dwHighDateTime, written.dwLowDateTime) - FILETIME_OF_1970;
    return (FileInfo){
        .type = status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_REGULAR,
        .id = {status.dwVolumeSerialNumber,
               join_halves(status.nFileIndexHigh, status.nFileIndexLow)},
        .size = join_halves(status.nFileSizeHigh, status.nFileSizeLow),
        .modified_ns = (int64_t)(since_1970 * NS_PER_FILETIME),
    };
}

FileInfo file_info(const char *path)
{
    HANDLE handle = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return (FileInfo){.type = FILE_MISSING};
    }
    FileInfo info = describe(handle);
    CloseHandle(handle);
    return info;
}

FileInfo file_info_of_open(FILE *file)
{
    return describe(handle_of(file));
}

FILE *disk_open(const char *path, DiskAccess access)
{
    static const struct {
        DWORD access, creation;
        int flags;
        const char *mode;
    } ways[] = {
        [DISK_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
        [DISK_CREATE] = {GENERIC_WRITE, CREATE_NEW, _O_WRONLY, "wb"},
        [DISK_OVERWRITE] = {GENERIC_WRITE, CREATE_ALWAYS, _O_WRONLY, "wb"},
        [DISK_APPEND] = {GENERIC_WRITE, OPEN_ALWAYS, _O_WRONLY | _O_APPEND, "ab"},
    };
    HANDLE handle = win32_open(path, ways[access].access, ways[access].creation);
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    int descriptor = _open_osfhandle((intptr_t)handle, ways[access].flags | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, ways[access].mode);
    if (!file) {
        _close(descriptor);
        errno = EMFILE;
    }
    return file;
}

bool disk_seek(FILE *file, uint64_t offset)
{
    return _fseeki64(file, (int64_t)offset, SEEK_SET) == 0;
}

bool disk_sync(FILE *file)
{
    return FlushFileBuffers(handle_of(file)) || win32_fail();
}

/* A new file has the permissions of its folder. */
void disk_copy_permissions(FILE *file, const char *model)
{
    (void)file;
    (void)model;
}

bool disk_is_terminal(FILE *file)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode);
}

/* A file that is open cannot be replaced, but it can be renamed, and then removed. */
static bool replace_open_file(const WidePath *from, const WidePath *to, const char *to_path)
{
    char path[PATH_MAX_BYTES];
    WidePath aside;
    text_format(path, sizeof path, "%s.%llx.old", to_path, (unsigned long long)clock_now_ns());
    if (file_info(to_path).type != FILE_REGULAR || !win32_widen_path(path, &aside) ||
        GetFileAttributesW(to->text) & FILE_ATTRIBUTE_READONLY ||
        !MoveFileExW(to->text, aside.text, 0)) {
        return false;
    }
    if (!MoveFileExW(from->text, to->text, 0)) {
        MoveFileExW(aside.text, to->text, 0);
        return false;
    }
    DeleteFileW(aside.text);
    return true;
}

bool disk_rename(const char *from, const char *to)
{
    WidePath wide_from;
    WidePath wide_to;
    if (!win32_widen_path(from, &wide_from) || !win32_widen_path(to, &wide_to)) {
        return false;
    }
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING)) {
            return true;
        }
        int cause = win32_error_number();
        bool is_in_use = cause == EACCES || cause == EBUSY;
        if (is_in_use && replace_open_file(&wide_from, &wide_to, to)) {
            return true;
        }
        if (!is_in_use || tries == RENAME_TRIES) {
            errno = cause;
            return false;
        }
        Sleep(RENAME_WAIT_MS);
    }
}

bool disk_remove(const char *path)
{
    WidePath wide;
    return win32_widen_path(path, &wide) && (DeleteFileW(wide.text) || win32_fail());
}

void disk_make_private(const char *path)
{
    (void)path;
}

bool disk_make_folder(const char *path)
{
    WidePath wide;
    return win32_widen_path(path, &wide) && (CreateDirectoryW(wide.text, NULL) || win32_fail());
}

static HANDLE find_first(const char *pattern, WIN32_FIND_DATAW *entry)
{
    WidePath wide;
    if (!win32_widen_path(pattern, &wide)) {
        return INVALID_HANDLE_VALUE;
    }
    HANDLE search = FindFirstFileW(wide.text, entry);
    if (search == INVALID_HANDLE_VALUE) {
        win32_fail();
    }
    return search;
}

bool disk_list(const char *folder, void (*take)(void *context, const char *name), void *context)
{
    const DWORD windows_own = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    char text[PATH_MAX_BYTES];
    if (!path_join(text, folder, "*")) {
        errno = ENAMETOOLONG;
        return false;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        /* An empty drive has not even a "." to find. */
        return errno == ENOENT && file_info(folder).type == FILE_FOLDER;
    }
    do {
        if ((entry.dwFileAttributes & windows_own) != windows_own &&
            win32_narrow_path(entry.cFileName, text)) {
            take(context, text);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

void disk_list_roots(void (*take)(void *context, const char *root), void *context)
{
    DWORD drives = GetLogicalDrives();
    for (char root[] = "A:/"; root[0] <= 'Z'; root[0]++, drives >>= 1) {
        if (drives & 1) {
            take(context, root);
        }
    }
}

bool disk_resolve(const char *path, char out[PATH_MAX_BYTES])
{
    HANDLE handle = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    WidePath wide;
    DWORD length = GetFinalPathNameByHandleW(handle, wide.text, COUNT_OF(wide.text), 0);
    CloseHandle(handle);
    /* Some drives, such as disks in memory, do not tell. */
    bool is_told = length > 0 && length < COUNT_OF(wide.text);
    return (is_told || win32_widen_path(path, &wide)) && win32_narrow_path(wide.text, out);
}

bool disk_read_link(const char *path, char out[PATH_MAX_BYTES])
{
    WIN32_FIND_DATAW entry;
    HANDLE search = find_first(path, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    /* Files kept in the cloud are reparse points too, but stand for no other name. */
    return entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(entry.dwReserved0) && disk_resolve(path, out);
}
