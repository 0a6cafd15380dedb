/* split_screen.h: where each local player's view goes in one frame. */
#pragma once

#include "runtime/session/session.h"

enum { SPLIT_SCREEN_MAX_PLAYERS = 4 };

typedef struct {
    int32_t players, columns, rows;
    ViewShape view, whole;
} SplitScreen;

/* For a screen of this size. Players past the limit get no view. */
SplitScreen split_screen_make(const Session *session, int32_t players, int32_t width,
                              int32_t height);
/* Makes each view this many rows high, keeping its shape. */
void split_screen_set_height(SplitScreen *split, int32_t view_height);
/* `frame` is of the size of `split->whole`. */
Canvas split_screen_part(const SplitScreen *split, const Canvas *frame, int32_t player);
/* Fills the places that nobody has, and draws lines between the views. */
void split_screen_finish(const SplitScreen *split, Canvas *frame, Colour ink);
