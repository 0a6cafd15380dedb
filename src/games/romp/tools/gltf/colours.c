/* colours.c: between glTF's linear light and the sRGB of pictures and the screen. */
#include "games/romp/tools/gltf/materials.h"

static Colour encoded(double linear, int shift)
{
    double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
    return (Colour)int_clamp(whole_of(value * 255), 0, 255) << shift;
}

static double decoded(Colour colour, int shift)
{
    double value = (colour >> shift & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

Colour romp_colour_of_linear(Point linear)
{
    return encoded(linear.x, 16) | encoded(linear.y, 8) | encoded(linear.z, 0);
}

Point romp_linear_of_colour(Colour colour)
{
    return (Point){decoded(colour, 16), decoded(colour, 8), decoded(colour, 0)};
}

static double share_that_fits(double reflected, double emitted)
{
    return emitted > 0 && reflected > 0 ? fmin(fmax((1 - emitted) / reflected, 0), 1) : 1;
}

Point romp_light_added(Point reflected, Point emitted)
{
    double share = fmin(
        share_that_fits(reflected.x, emitted.x),
        fmin(share_that_fits(reflected.y, emitted.y), share_that_fits(reflected.z, emitted.z)));
    return point_add(point_scale(reflected, share), emitted);
}

double romp_own_light(Point whole, Point emitted)
{
    const Point each = {1, 1, 1};
    double total = point_dot(whole, each);
    return total > 0 ? fmin(fmax(point_dot(emitted, each) / total, 0), 1) : 0;
}
