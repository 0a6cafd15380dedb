/* shapes.h: the verbs that draw: balls, limbs, boxes, polygons and rings, and their brushes. */
#pragma once

#include "compiler/picture.h"

void shapes_register_verbs(void);

/* Verbs draw on this picture from now on, with (0, 0) at the given pixel corner. */
void shapes_draw_on(Picture *picture, int32_t origin_x, int32_t origin_y);

Picture *shapes_target(void);

/* Moves a point from the script's current frame of reference to the picture's. */
void shapes_to_picture(double *x, double *y);

/* Sets the values that tell a script which frame of an animation it is drawing. */
void shapes_set_frame(int32_t frame, int32_t frame_count);
