/* angle.h: Romp's angles, 4096 to a turn. Heading 0 faces +z and a quarter turn faces +x.
 *
 * Sines and cosines count 4096 to 1. Nothing here can fail.
 */
#pragma once

#include "base/fix.h"

enum { FULL_TURN = 4096, HALF_TURN = FULL_TURN / 2, QUARTER_TURN = FULL_TURN / 4 };
enum { UNIT_BITS = 12, UNIT = 1 << UNIT_BITS };

static inline int32_t angle_wrap(int32_t angle)
{
    return (int32_t)((uint32_t)angle % FULL_TURN);
}

int32_t romp_angle_sin(int32_t angle);
int32_t romp_angle_cos(int32_t angle);
/* From 0 to HALF_TURN. */
int32_t romp_angle_acos(int32_t cosine);
/* The heading that faces (x, z); 0 for (0, 0). */
int32_t romp_angle_bearing(int32_t x, int32_t z);
/* The short way round. Exactly half a turn keeps its sign. */
int32_t romp_angle_difference(int32_t to, int32_t from);
