#include "tools/render/spool.h"

#include "base/clock.h"
#include "base/text.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_to_write(const Spool *spool, Error *error)
{
    return error_fail(error, "%s: cannot write: %s", spool->path, strerror(errno));
}

bool spool_open(Spool *spool, const char *path, Error *error)
{
    *spool = (Spool){.path = path};
    if (strcmp(path, "-") == 0) {
        spool->path = "standard output";
        spool->file = stdout;
        return !isatty(STDOUT_FILENO) || error_fail(error, "standard output is a terminal");
    }
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        spool->file = fopen(path, "wb");
    } else if (text_format(spool->temporary, sizeof spool->temporary, "%s.%llx.part", path,
                           (unsigned long long)clock_now_ns())) {
        spool->file = fopen(spool->temporary, "wbx");
    } else {
        errno = ENAMETOOLONG;
    }
    return spool->file || fail_to_write(spool, error);
}

bool spool_write(Spool *spool, Bytes bytes, Error *error)
{
    return fwrite(bytes.data, 1, bytes.size, spool->file) == bytes.size ||
           fail_to_write(spool, error);
}

bool spool_rewind(Spool *spool)
{
    return spool->temporary[0] && fseek(spool->file, 0, SEEK_SET) == 0;
}

bool spool_finish(Spool *spool, Error *error)
{
    if (!spool->file) {
        return true;
    }
    bool finished = fflush(spool->file) == 0 &&
                    (!spool->temporary[0] || (fsync(fileno(spool->file)) == 0 &&
                                              rename(spool->temporary, spool->path) == 0));
    if (finished) {
        spool->temporary[0] = '\0';
    } else {
        fail_to_write(spool, error);
    }
    spool_abandon(spool);
    return finished;
}

void spool_abandon(Spool *spool)
{
    if (spool->file && spool->file != stdout) {
        fclose(spool->file);
        if (spool->temporary[0]) {
            unlink(spool->temporary);
        }
    }
    spool->file = NULL;
}
