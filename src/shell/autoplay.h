/* autoplay.h: a stand-in for a person, for when there is no display to play on. */
#pragma once

#include "shell/shell.h"

/* Runs right, jumping now and then, for this many frames of 1/60 s. A replay is left to play. */
void autoplay(Shell *shell, int32_t frames);
