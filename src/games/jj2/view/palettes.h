/* palettes.h: the level's palette, made ready for each way of painting a sprite. */
#pragma once

#include "games/jj2/draw_list.h"
#include "gfx/loops.h"

/* Where the palette keeps its ramps, each from light to dark. */
enum {
    JJ2_INDEX_WHITE = 15,
    JJ2_RAMP_GREEN = 16,
    JJ2_RAMP_RED = 24,
    JJ2_RAMP_BLUE = 32,
    JJ2_RAMP_ORANGE = 40,
    JJ2_RAMP_PINK = 48,
    JJ2_RAMP_BEIGE = 64,
    JJ2_RAMP_GREY = 72,
    JJ2_RAMP_SEA_GREEN = 80,
    JJ2_RAMP_PURPLE = 88,
    JJ2_RAMP_LENGTH = 8,
    JJ2_INDEX_SKY_FIRST = 176,
    JJ2_INDEX_SKY_LAST = 207,
};

/* In the 16-bit original they are nearer opaque than half. */
enum { JJ2_TRANSLUCENT_TILE_OPACITY = 168 };

/* Entry 0 is clear in all of them. */
typedef struct {
    Ink entries[INK_PALETTE_SIZE];
} Jj2Palette;

typedef struct {
    Jj2Palette plain, translucent, flash, soft_flash, frozen, shaded;
    bool reduced_flashing;
    Jj2Palette gems[JJ2_GEM_COLOURS];
    const uint8_t *index_maps[JJ2_SPRITE_LIMIT]; /* The level's recolourings; mostly NULL. */
} Jj2Palettes;

/* Fills a zeroed Jj2Palettes, which borrows from the stage. */
void jj2_palettes_prepare(Jj2Palettes *palettes, const Jj2Stage *stage);

/* The palette for a sprite. One that is not kept ready is made in `scratch`. */
const Jj2Palette *jj2_palettes_choose(const Jj2Palettes *palettes, const Jj2DrawSprite *sprite,
                                      bool translucent_frame, Jj2Palette *scratch);

/* Gives one ramp of `palette` the colours that another has in `source`. */
void jj2_palette_swap_ramp(Jj2Palette *palette, uint8_t ramp, const Jj2Palette *source,
                           uint8_t source_ramp);

/* From 0 to 255. */
uint32_t jj2_colour_brightness(Colour colour);
Colour jj2_colour_frozen(Colour colour);
