#include "platform/file_lock.h"

#include "platform/disk.h"
#include "platform/windows/win32.h"

/* Windows cannot lock a folder, so a file in it stands for it. */
#define FOLDER_LOCK ".lock"

/* A locked byte cannot be read by others, so it lies far beyond the end of any file. */
static const OVERLAPPED far_byte = {.OffsetHigh = 1U << 30};

static FileLock open_to_lock(const char *path)
{
    char inside[PATH_MAX_BYTES];
    HANDLE handle = INVALID_HANDLE_VALUE;
    if (file_info(path).type != FILE_FOLDER) {
        handle = win32_open(path, GENERIC_READ, OPEN_EXISTING);
    } else if (path_join(inside, path, FOLDER_LOCK)) {
        handle = win32_open(inside, GENERIC_READ, OPEN_ALWAYS);
    }
    return (FileLock){handle != INVALID_HANDLE_VALUE, (intptr_t)handle};
}

static bool take(FileLock lock, DWORD flags)
{
    OVERLAPPED place = far_byte;
    return LockFileEx((HANDLE)lock.handle, flags, 0, 1, 0, &place);
}

FileLock file_lock(const char *path)
{
    FileLock lock = open_to_lock(path);
    if (lock.is_open) {
        take(lock, LOCKFILE_EXCLUSIVE_LOCK);
    }
    return lock;
}

void file_unlock(FileLock *lock)
{
    if (lock->is_open) {
        /* Closing alone would free it only at Windows' leisure. */
        OVERLAPPED place = far_byte;
        UnlockFileEx((HANDLE)lock->handle, 0, 1, 0, &place);
        CloseHandle((HANDLE)lock->handle);
    }
    *lock = (FileLock){0};
}

bool file_is_locked(const char *path)
{
    FileLock lock = open_to_lock(path);
    bool is_locked = lock.is_open && !take(lock, LOCKFILE_FAIL_IMMEDIATELY) &&
                     GetLastError() == ERROR_LOCK_VIOLATION;
    file_unlock(&lock);
    return is_locked;
}
