/* overlay.h: what moves with the level but has no sprite: masks, marks and labels. */
#pragma once

#include "games/jj2/view/sprites.h"

/* Before the band's sprites. */
void jj2_overlay_paint_cords(Jj2Band *band);
/* All the rest, unlit, over the finished level. */
void jj2_overlay_paint(const Jj2Art *art, const Jj2DrawList *list, Canvas *canvas);
