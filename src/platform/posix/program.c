#include "platform/program.h"

#include "base/bytes.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t is_asked;

char **program_start(int count, char **words)
{
    return count > 0 ? words + 1 : words;
}

/* A desktop sends it to a log, which looks like any other file. */
bool program_is_unheard(void)
{
    return false;
}

static void ask(int number)
{
    (void)number;
    is_asked = 1;
}

void program_catch_endings(void)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        /* A hang-up that is ignored, as under nohup, stays so. */
        if (signal(endings[i], ask) == SIG_IGN && endings[i] == SIGHUP) {
            signal(endings[i], SIG_IGN);
        }
    }
    signal(SIGPIPE, SIG_IGN);
}

bool program_is_asked_to_end(void)
{
    return is_asked;
}

/* getrusage would do, but that it starts from the figure of whatever launched the process. */
size_t program_peak_resident_bytes(void)
{
    static const char key[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) {
        return 0;
    }
    size_t kib = 0;
    char line[128];
    while (fgets(line, sizeof line, status)) {
        if (strncmp(line, key, strlen(key)) == 0) {
            kib = strtoul(line + strlen(key), NULL, 10);
        }
    }
    fclose(status);
    return kib * KIB;
}

size_t program_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (size_t)cores;
}
