/* typing.h: editing a line of UTF-8 at its end. */
#pragma once

#include "shell/input/control.h"

#include <stddef.h>

/* Adds all of `typed`, or if that does not fit, none. */
void typing_add(char *line, size_t capacity, const char *typed);
void typing_erase(char *line);
/* Whether it is a key that is being typed, whatever else it is bound to. */
bool typing_uses(Control control);
