/* water.h: the tint below the water line, and its rippling surface. */
#pragma once

#include "games/jj2/view/band.h"

bool jj2_water_is_present(const Jj2DrawList *list);

/* Which of the stage's layers it is drawn over. */
size_t jj2_water_layer(const Jj2Stage *stage);

void jj2_water_paint(const Jj2Band *band);
