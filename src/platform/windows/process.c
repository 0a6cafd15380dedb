/* process.c: the only program that Warren runs is warren-gltf, which has no Windows build. */
#include "platform/process.h"

bool process_find_beside(const char *name, char path[PATH_MAX_BYTES])
{
    (void)name;
    path[0] = '\0';
    return false;
}

bool process_run(const char *const *words, int limit_seconds, ProcessResult *result, Error *error)
{
    (void)limit_seconds;
    *result = (ProcessResult){.status = -1};
    return error_fail(error, "%s: the Windows build runs no other program", words[0]);
}
