/* file_lock.h: advisory locks, by which several Warrens share the user's folder.
 *
 * A lock ends with its process, however that dies. Where the file system has no locks, taking one
 * does nothing.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it holds nothing. */
typedef struct {
    bool is_open;
    intptr_t handle;
} FileLock;

/* Locks a file or folder that exists, waiting while another holds it. */
FileLock file_lock(const char *path);
void file_unlock(FileLock *lock);
bool file_is_locked(const char *path);
