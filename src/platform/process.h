/* process.h: runs another program, and collects what it prints or feeds it. */
#pragma once

#include "base/error.h"
#include "base/writer.h"
#include "platform/path.h"

#include <stdio.h>

typedef struct {
    Writer output; /* Its standard output. The caller frees it, whether or not it ran. */
    int status;    /* Its exit status, or -1 if it crashed or was stopped. */
    bool timed_out;
} ProcessResult;

/* False unless there is a file of this name in the folder of the running program. */
bool process_find_beside(const char *name, char path[PATH_MAX_BYTES]);

/* `words` begins with the program's path and ends with NULL; no shell reads them. The program is
 * stopped once `limit_seconds` have passed. */
bool process_run(const char *const *words, int limit_seconds, ProcessResult *result, Error *error);

typedef struct {
    FILE *input; /* Its standard input, which the caller closes before waiting. */
    intptr_t id;
} Process;

/* Starts the program that `words` begins with, looking for it on the PATH. It prints where this one
 * does. No word may end in a backslash or hold a quotation mark, on Windows. */
bool process_start(const char *const *words, Process *process, Error *error);
/* Its exit status, or -1 if it crashed. */
int process_wait(const Process *process);
