#include "runtime/frontend/stick.h"

#include "base/fix.h"

#include <math.h>
#include <stdbool.h>

Stick stick_of_tilt(int32_t tilt_x, int32_t tilt_y, int32_t dead_zone_percent)
{
    double x = (double)tilt_x / STICK_FULL_TILT;
    double y = (double)tilt_y / STICK_FULL_TILT;
    double length = hypot(x, y);
    double dead = dead_zone_percent / 100.0;
    if (length <= dead) {
        return (Stick){0};
    }
    double gain = (length - dead) / (1 - dead) / length * WARREN_STICK_MAX;
    return (Stick){
        (int8_t)int_clamp((int32_t)lround(x * gain), -WARREN_STICK_MAX, WARREN_STICK_MAX),
        (int8_t)int_clamp((int32_t)lround(y * gain), -WARREN_STICK_MAX, WARREN_STICK_MAX)};
}

/* One axis of a stick presses its direction when the stick points within about 63 degrees of it. */
static bool points_along(int32_t along, int32_t across)
{
    return along > WARREN_STICK_MAX / 4 && 2 * along > int_abs(across);
}

uint32_t stick_buttons(Stick move)
{
    return (points_along(-move.x, move.y) ? WARREN_BUTTON_LEFT : 0U) |
           (points_along(move.x, move.y) ? WARREN_BUTTON_RIGHT : 0U) |
           (points_along(-move.y, move.x) ? WARREN_BUTTON_UP : 0U) |
           (points_along(move.y, move.x) ? WARREN_BUTTON_DOWN : 0U);
}
