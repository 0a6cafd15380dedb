/* cell.h: the box that holds every frame of an animation, with their hot spots on one point. */
#pragma once

#include "games/jj2/formats/library.h"

typedef struct {
    int32_t width, height;
    int32_t hot_x, hot_y; /* A frame's corner lies at this plus its own hot spot. */
} Cell;

/* The smallest that holds the hot spot too, with a margin on every side. */
Cell cell_of_animation(const Jj2Animation *animation, int32_t margin);
