/* host_settings.h: what a host is told by its settings file and at its console. */
#pragma once

#include "app/cli/online.h"
#include "base/array.h"

/* The owner frees `bans`. */
typedef struct {
    MatchPlan plan;
    OnlineChoices *choices;
    int32_t matches;
    ARRAY_OF(uint32_t) bans; /* Addresses. */
} HostSettings;

/* Takes each line of the file whose setting the command was not given as a flag too. */
bool host_settings_read(HostSettings *settings, const char *path, const Arguments *arguments,
                        Error *error);

enum { CONSOLE_COMMAND_MAX_BYTES = 4096 };

/* Zeroed, nothing has been typed. */
typedef struct {
    char line[CONSOLE_COMMAND_MAX_BYTES];
    size_t length;
} HostConsole;

/* An Attendant, whose context is a HostConsole. It carries out what has come on standard input,
 * and answers on stderr. */
bool host_console_attend(NetSession *net, void *console, Error *error);
