/* play.h: the window, for other commands that show a run in it. */
#pragma once

#include "app/cli/command.h"

/* Plays a replay, a text of inputs or a script, with the command's --data. */
ExitStatus command_watch(const Arguments *arguments, const char *path);
