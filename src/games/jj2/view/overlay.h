/* overlay.h: what is drawn unlit over the level but moves with it: masks, marks and labels. */
#pragma once

#include "games/jj2/view/sprites.h"

void jj2_overlay_paint(const Jj2Art *art, const Jj2Scene *scene, Canvas *canvas);
