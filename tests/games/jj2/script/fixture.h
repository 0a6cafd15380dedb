/* fixture.h: a scenario with a script beside it, and what that prints. */
#pragma once

#include "games/jj2/fixture.h"

/* Gathers lines for script_output. */
extern const Warnings script_console;

/* The scenario needs no `ticks`. The scripts start on the first tick. */
Fixture *script_open(const char *scenario, const char *script);
/* The lines since the last call, each ended by '|'. A problem's has '!' before it. */
const char *script_output(void);
/* What `body` prints as that of onLevelBegin, on flat ground. */
const char *script_run(const char *body);
