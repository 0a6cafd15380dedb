/* weather.h: snow, flowers, rain and leaves.
 *
 * Particles have no state: they ride an endless grid that falls through the level, so any tick can
 * be drawn without the ones before it.
 */
#pragma once

#include "games/jj2/view/sprites.h"

void jj2_weather_paint(const Jj2Art *art, const Jj2Band *band);
