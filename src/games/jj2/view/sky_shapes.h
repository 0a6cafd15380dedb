/* sky_shapes.h: the geometry of the two warped skies, worked out once for a view's size. */
#pragma once

#include "games/jj2/view/sky.h"

/* A ceiling and a floor that meet in mid-view. Fills `height` rows. */
void jj2_sky_shape_horizon(Jj2HorizonRow *rows, int32_t height);

/* A tube seen from inside. Fills the map's upper (height + 1) / 2 rows. */
void jj2_sky_shape_tunnel(uint32_t *map, int32_t width, int32_t height);
