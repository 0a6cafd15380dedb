/* shutdown.h: saves the game when the program is ended from outside: by a signal, a closed terminal
 * or a display that has gone. */
#pragma once

#include "shell/shell.h"

/* Call before SDL starts, which then leaves the signals alone. */
void shutdown_watch(Shell *shell);
/* Saves the game, and forgets the shell. Signals stay caught, so that none cuts the rest short. */
void shutdown_save(void);
