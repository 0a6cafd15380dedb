#include "app/sdl/shutdown.h"

#include "platform/program.h"

#include <stdlib.h>

static Shell *watched;

void shutdown_watch(Shell *shell)
{
    program_catch_endings();
    watched = shell;
    /* Xlib calls exit when the display goes, as it does at a logout. */
    atexit(shutdown_save);
}

void shutdown_save(void)
{
    if (watched) {
        shell_autosave(watched);
    }
    watched = NULL;
}
