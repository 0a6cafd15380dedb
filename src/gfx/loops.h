/* loops.h: the inner loops of 2D drawing, once in plain C and once for each vector path.
 *
 * Every path gives the same pixels. The loops work on runs that the caller has already clipped;
 * they own nothing and cannot fail.
 */
#pragma once

#include "base/fix.h"
#include "gfx/canvas.h"
#include "gfx/cpu.h"

/* A colour to paint with: 0xTTRRGGBB, where TT runs from 0, opaque, to 255, clear. Counting that
 * way round makes an opaque ink a Colour as it stands, so most pixels are plain copies. */
typedef uint32_t Ink;

#define INK_CLEAR 0xFF000000U
#define INK_COLOUR 0x00FFFFFFU

enum {
    INK_PALETTE_SIZE = 256,
    BLOCK_PIXELS = 32,    /* Each way; a row of a block's bitmap is one uint32_t. */
    TEXTURE_PIXELS = 256, /* Each way; a byte wraps round it. */
    GLOW_RUN_PIXELS = 16,
};

/* `opacity` runs from 0 to OPAQUE. */
static inline Ink ink_with_opacity(Colour colour, uint32_t opacity)
{
    uint32_t clearness = OPAQUE - opacity;
    /* That runs from 0 to 256, and has to fit in a byte. */
    if (clearness > OPAQUE / 2) {
        clearness--;
    }
    return (colour & INK_COLOUR) | clearness << 24;
}

static inline uint32_t ink_opacity(Ink ink)
{
    /* The top bit puts back the step that ink_with_opacity took off. */
    return OPAQUE - (ink >> 24) - (ink >> 31);
}

static inline Ink ink_faded(Ink ink, uint32_t opacity)
{
    return ink_with_opacity(ink, ink_opacity(ink) * opacity / OPAQUE);
}

static inline Colour ink_over(Colour under, Ink ink)
{
    return colour_mix(under, ink, ink_opacity(ink));
}

/* Some rows of a block of inks, to go onto a canvas. Each set of rows has a bit for each. */
typedef struct {
    Colour *to; /* Where the first row goes. */
    int32_t stride;
    const Ink *from; /* BLOCK_PIXELS from one row to the next. */
    int32_t width;
    uint32_t opaque_rows;
    uint32_t cut_rows;     /* Every ink is opaque or clear. */
    uint32_t blended_rows; /* Any inks. */
} BlockRows;

/* One row of a round light. At a pixel whose `position` is p, the light gives
 * strength * t * t / 65536, where t = min(max(reach - p * p / 65536, 0), plateau) * gain / 65536.
 * The caller keeps p within int16_t, and t below 256. */
typedef struct {
    int16_t position, step;
    uint16_t reach, plateau, gain, strength;
} Glow;

/* A texture seen through a map, whose entries are 0x0OOOUUVV: the texel, and the opacity of `fog`
 * over it. The texture is stored by columns, since a tunnel's rows mostly run along V. */
typedef struct {
    const Colour *texture;
    uint8_t flip_u; /* 0, or 255 to mirror the texture. */
    uint8_t shift_u, shift_v;
    Colour fog;
} Projection;

typedef struct {
    void (*expand)(Ink *to, const uint8_t *indices, const Ink *palette, int32_t count);
    void (*block)(const BlockRows *rows);
    /* Paints a row of a sprite. Mirrored, `indices` is read from its end. */
    void (*paint_indexed)(Colour *to, const uint8_t *indices, bool mirrored, const Ink *palette,
                          int32_t count);
    void (*fill)(Colour *to, Colour colour, int32_t count);
    /* Mixes a colour into a run. `to` and `from` may be the same. */
    void (*tint)(Colour *to, const Colour *from, Colour colour, uint32_t opacity, int32_t count);
    /* Samples a row of a texture, wrapping. Its first 8 texels are repeated after its end. */
    void (*stretch)(Colour *to, const Colour *texels, uint32_t start, Fix step, int32_t count);
    void (*project)(Colour *to, const uint32_t *map, const Projection *projection, int32_t count);
    /* Raises light levels, up to OPAQUE. `count` is a multiple of GLOW_RUN_PIXELS. */
    void (*glow)(uint16_t *levels, const Glow *glow, int32_t count);
    /* Fades pixels from themselves, at level OPAQUE, to `darkness`, at 0. */
    void (*shade)(Colour *to, const uint16_t *levels, Colour darkness, int32_t count);
    /* Lays a block's bitmaps over two neighbouring columns of a bitmap of hidden pixels, `shift`
     * (0 to 31) bits into the left one. Returns the rows in which something `drawn` is not hidden,
     * then hides what is `opaque`. All four have BLOCK_PIXELS rows. */
    uint32_t (*cover)(uint32_t *left, uint32_t *right, int shift, const uint32_t *drawn,
                      const uint32_t *opaque);
} Loops;

extern const Loops loops_portable;
#if CPU_X86
extern const Loops loops_sse2, loops_avx2;
#elif CPU_ARM64
extern const Loops loops_neon;
#elif CPU_WASM
extern const Loops loops_wasm;
#endif

/* Those of cpu_path(). */
const Loops *loops_best(void);
