/* keys.h: the keyboard and the mouse. */
#pragma once

#include "app/sdl/display.h"

/* Ignores events that are about neither. */
void keys_handle(const Display *display, Shell *shell, const SDL_Event *event);

/* What is printed on a key in the person's layout, if that is one character; otherwise NULL. */
const char *keys_label(Control key);
