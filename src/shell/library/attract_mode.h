/* attract_mode.h: what is behind the menus while no game is open: the first built-in level, left to
 * itself, with its music. A zeroed AttractMode is closed; it opens when first needed.
 */
#pragma once

#include "shell/shell.h"

typedef struct {
    bool was_opened;
    Session *session; /* NULL if there is nothing to show. */
    Canvas picture;
    int64_t owed_ns;
    int64_t idle_ns; /* Since the person last did anything. In the end it rests, to save power. */
} AttractMode;

/* For a screen of this size. It may be empty. */
Canvas *attract_mode_draw(Shell *shell, int32_t width, int32_t height);
/* Plays the music. If `moving`, lets time pass too, and returns whether to draw it again. */
bool attract_mode_advance(Shell *shell, int64_t elapsed_ns, bool moving);
void attract_mode_close(AttractMode *attract_mode);
