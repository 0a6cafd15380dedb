/* window.h: runs a shell in a window, with the keyboard, pads and sound device. */
#pragma once

#include "shell/shell.h"

typedef struct {
    int32_t width, height; /* 0 x 0 to suit the display. */
    int32_t frame_limit;   /* Quit after showing this many frames; 0 for no limit. */
} WindowOptions;

/* Whether the environment names a display. Without one there is no point in trying. */
bool window_has_display(void);

/* Returns when the person quits. Having no sound device or pads is only a warning. */
bool window_run(Shell *shell, const WindowOptions *options, const Warnings *warnings, Error *error);
/* In a dialog of the system's, for when Warren's own window is not there to show it. */
void window_show_failure(const Error *error);
