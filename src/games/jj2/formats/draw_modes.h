/* draw_modes.h: how a layer is drawn, as MLLE stores it: an index into its own list, which has
 * gaps. JJ2+'s scripts and Jazz² Resurrection number these differently. */
#pragma once

#include <stdbool.h>

enum {
    JJ2_MODE_NORMAL = 0,
    JJ2_MODE_TRANSLUCENT = 1,
    JJ2_MODE_TINTED = 2,
    JJ2_MODE_GEM = 3,
    JJ2_MODE_INVISIBLE = 10,
    JJ2_MODE_ONE_COLOUR = 11,
    JJ2_MODE_FROZEN = 16,
    JJ2_MODE_PLAYER = 17,
    JJ2_MODE_SHIFTED = 18,
    JJ2_MODE_SHADOW = 20,
    JJ2_MODE_ONE_HUE = 21,
    JJ2_MODE_BRIGHTNESS = 22,
    JJ2_MODE_TRANSLUCENT_ONE_COLOUR = 23,
    JJ2_MODE_TRANSLUCENT_PLAYER = 24,
    JJ2_MODE_TRANSLUCENT_SHIFTED = 25,
    JJ2_MODE_TRANSLUCENT_ONE_HUE = 26,
    JJ2_MODE_ALPHA_MAP = 27,
    JJ2_MODE_MENU_PLAYER = 28,
    JJ2_MODE_FIRST_BLEND = 29,
    JJ2_MODE_DISSOLVE = 38,
    JJ2_MODE_LAST_BLEND = 45,
    JJ2_MODE_TRANSLUCENT_TILE = 46,
    JJ2_MODE_MAPPING = 48,
    JJ2_MODE_TRANSLUCENT_MAPPING = 49,
};

/* The others are drawn as normal: gem, neon, the players' furs, chroma key and the mappings. */
static inline bool jj2_draw_mode_is_supported(int mode)
{
    if (mode >= JJ2_MODE_SHADOW && mode <= JJ2_MODE_TRANSLUCENT_TILE) {
        return mode != JJ2_MODE_TRANSLUCENT_PLAYER && mode != JJ2_MODE_MENU_PLAYER;
    }
    return mode <= JJ2_MODE_TINTED || mode == JJ2_MODE_INVISIBLE || mode == JJ2_MODE_ONE_COLOUR ||
           mode == JJ2_MODE_FROZEN || mode == JJ2_MODE_SHIFTED;
}
