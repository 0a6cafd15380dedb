#include "app/sdl/shutdown.h"

#include <signal.h>
#include <stdlib.h>

static volatile sig_atomic_t is_asked;
static Shell *watched;

static void ask(int number)
{
    (void)number;
    is_asked = 1;
}

void shutdown_watch(Shell *shell)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        /* One that is ignored, as under nohup, stays so. */
        if (signal(endings[i], ask) == SIG_IGN) {
            signal(endings[i], SIG_IGN);
        }
    }
    /* Otherwise a warning to a closed pipe would end the game. */
    signal(SIGPIPE, SIG_IGN);
    watched = shell;
    /* Xlib calls exit when the display goes, as it does at a logout. */
    atexit(shutdown_save);
}

bool shutdown_is_asked(void)
{
    return is_asked;
}

void shutdown_save(void)
{
    if (watched) {
        shell_autosave(watched);
    }
    watched = NULL;
}
