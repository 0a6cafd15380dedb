/* palette.h: the one colour of the sixteen that a map may animate.
 *
 * It belongs to the rules because lightning draws random numbers.
 */
#pragma once

#include "games/cosmo/sim/world.h"

enum { ANIMATED_COLOUR = 5 };

typedef enum {
    ANIMATION_NONE,
    ANIMATION_LIGHTNING,
    ANIMATION_FIRE,
    ANIMATION_RED_GREEN_BLUE,
    ANIMATION_GREY_PULSE,
    ANIMATION_WHITE_BLINK,
    ANIMATION_EXPLOSIONS,
} PaletteAnimation;

/* What stands in for the animation where nothing may flash. */
uint8_t cosmo_steady_colour(const Assets *assets, const Map *map);

/* Sets the colour that a level starts with. */
void cosmo_reset_palette(World *world);
void cosmo_animate_palette(World *world);
/* For an explosion in its tick `age`, from 0. */
void cosmo_flash_palette(World *world, uint32_t age);
