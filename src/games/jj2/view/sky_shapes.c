#include "games/jj2/view/sky_shapes.h"

#include "base/trig.h"

/* The horizon follows Jazz² Resurrection's likeness of the original. */
enum { HORIZON_DEPTH = FIX(1.3), HORIZON_TEXELS_DEEP = 358, FOG_START = FIX(0.3) };

/* Texels along the tunnel, from the view's edge to half-way in. */
enum { TUNNEL_TEXELS_DEEP = 256 };

static Fix square_root(Fix value)
{
    return (Fix)trig_sqrt((uint64_t)value << FIX_BITS);
}

/* For a value from 0 to 4. */
static Fix fifth_root(Fix value)
{
    Fix root = 0;
    for (Fix bit = FIX_ONE; bit > 0; bit /= 2) {
        Fix square = fix_mul(root + bit, root + bit);
        root += fix_mul(fix_mul(square, square), root + bit) <= value ? bit : 0;
    }
    return root;
}

/* depth^1.5, less a clear zone near the viewer. */
static uint32_t fog_at(Fix depth)
{
    Fix share = int_clamp(fix_mul(depth, square_root(depth)) - FOG_START, 0, FIX_ONE);
    return (uint32_t)share / (FIX_ONE / OPAQUE);
}

void jj2_sky_shape_horizon(Jj2HorizonRow *rows, int32_t height)
{
    for (int32_t y = 0; y < height; y++) {
        Fix down = fix_div(2 * y + 1, 2 * height);
        Fix depth = HORIZON_DEPTH - int_abs(2 * down - FIX_ONE);
        Fix depth_to_1_4 = fix_mul(depth, fifth_root(fix_mul(depth, depth)));
        Fix spread = FIX_HALF + 3 * depth_to_1_4 / 2;
        rows[y] = (Jj2HorizonRow){
            .step = TEXTURE_PIXELS * 9 / 16 * spread / height,
            .v = HORIZON_TEXELS_DEEP * fix_mul(depth, down < FIX_HALF ? down : down - FIX_ONE),
            .fog = fog_at(depth),
        };
    }
}

/* The angle of (x, y), neither negative nor both 0, in 256ths of a half turn. The arc tangent of
 * t is close to t * (45° + 15.6° * (1 - t)). */
static uint32_t quarter_angle(int32_t x, int32_t y)
{
    enum { EIGHTH_TURN = TEXTURE_PIXELS / 4, BULGE = FIX(15.64 / 45) };
    Fix slope = fix_div(int_min(x, y), int_max(x, y));
    Fix eighths = fix_mul(slope, FIX_ONE + fix_mul(BULGE, FIX_ONE - slope));
    eighths = y > x ? 2 * FIX_ONE - eighths : eighths;
    return (uint32_t)int_min(fix_floor(eighths * EIGHTH_TURN), 2 * EIGHTH_TURN - 1);
}

void jj2_sky_shape_tunnel(uint32_t *map, int32_t width, int32_t height)
{
    enum { FINE = 64 };
    for (int32_t y = 0; y < (height + 1) / 2; y++) {
        uint32_t *row = map + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < (width + 1) / 2; x++) {
            /* In half pixels from the centre. */
            int32_t across = int_max(width - 1 - 2 * x, 1);
            int32_t up = height - 1 - 2 * y;
            Fix radius = int_max(fix_div(trig_length(across * FINE, up * FINE), height * FINE), 1);
            uint32_t v = (uint32_t)(TUNNEL_TEXELS_DEEP * FIX_ONE / radius) % TEXTURE_PIXELS;
            uint32_t fog = fog_at(int_max(HORIZON_DEPTH + FIX(0.1) - radius, 0));
            uint32_t u = quarter_angle(across, up);
            row[x] = fog << 16 | u << 8 | v;
            row[width - 1 - x] = fog << 16 | (TEXTURE_PIXELS - 1 - u) << 8 | v;
        }
    }
}
