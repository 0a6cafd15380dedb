/* typing.h: editing a line of UTF-8 at its end. */
#pragma once

#include "shell/input/control.h"

#include <stddef.h>

/* How a held key repeats. */
enum { REPEAT_DELAY_MS = 380, REPEAT_EVERY_MS = 70 };

/* Adds what is typed or pasted: as many whole characters of its first line as fit. */
void typing_add(char *line, size_t capacity, const char *typed);
void typing_erase(char *line);
/* Whether it is a key that is being typed, whatever else it is bound to. */
bool typing_uses(Control control);
/* Either of the two. */
bool typing_is_enter(Control control);
