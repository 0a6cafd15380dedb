/* play.h: the window, for other commands that show a run in it. */
#pragma once

#include "app/cli/output.h"
#include "shell/shell.h"

/* clang-format off */
#define FLAG_RECORD {"record", "FILE", "Keep the replay in this file (.wrn)", 0}
#define FLAG_FULLSCREEN {"fullscreen", NULL, "Fill the screen", 0}
#define FLAG_SIZE {"size", "WxH", "Open a window of this size", 0}
/* clang-format on */

/* Checks the name given with --record. A mistake is printed, and gives false. */
bool command_check_record(const Arguments *arguments);

/* Puts something into a shell, whose settings already follow the flags. */
typedef ExitStatus (*ShellStart)(const Arguments *arguments, Shell *shell);
ExitStatus command_open_window(const Arguments *arguments, ShellStart start_in);

/* Plays a replay, a text of inputs or a script, with the command's --data. */
ExitStatus command_watch(const Arguments *arguments, const char *path);
