#include "platform/file_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

static FileLock open_to_lock(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return (FileLock){descriptor >= 0, descriptor};
}

FileLock file_lock(const char *path)
{
    FileLock lock = open_to_lock(path);
    while (lock.is_open && flock((int)lock.handle, LOCK_EX) != 0 && errno == EINTR) {
    }
    return lock;
}

void file_unlock(FileLock *lock)
{
    if (lock->is_open) {
        close((int)lock->handle);
    }
    *lock = (FileLock){0};
}

bool file_is_locked(const char *path)
{
    FileLock lock = open_to_lock(path);
    bool is_locked =
        lock.is_open && flock((int)lock.handle, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    file_unlock(&lock);
    return is_locked;
}
