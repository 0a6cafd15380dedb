/* space.h: positions and directions on the map.
 *
 * The unit is the 8 x 8 cell, and a thing's position is its bottom-left cell. Coordinates wrap at
 * 16 bits and compare unsigned, as the original's do: `wrap(x - 2) > px` holds when x is 0 or 1.
 * Play depends on that, so never move a term across a comparison.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { VIEW_WIDTH = 38, VIEW_HEIGHT = 18, PLAYER_WIDTH = 3, PLAYER_HEIGHT = 5 };

typedef struct {
    uint16_t x, y;
} Spot;

typedef struct {
    uint8_t width, height;
} Size;

/* Clockwise, with the numbers that platform tracks use. */
typedef enum {
    DIR_NONE,
    DIR_UP,
    DIR_UP_RIGHT,
    DIR_RIGHT,
    DIR_DOWN_RIGHT,
    DIR_DOWN,
    DIR_DOWN_LEFT,
    DIR_LEFT,
    DIR_UP_LEFT,
    DIR_LAST = DIR_UP_LEFT,
} Direction;

static inline uint16_t wrap(int32_t value)
{
    return (uint16_t)value;
}

/* From `from` to `to` by the shorter way round. */
static inline int32_t signed_gap(uint16_t from, uint16_t to)
{
    return (int16_t)wrap(to - from);
}

static inline Spot offset(Spot spot, int32_t dx, int32_t dy)
{
    return (Spot){wrap(spot.x + dx), wrap(spot.y + dy)};
}

static inline void shift(Spot *spot, int32_t dx, int32_t dy)
{
    *spot = offset(*spot, dx, dy);
}

static inline int32_t dir_dx(Direction direction)
{
    static const int16_t steps[] = {0, 0, 1, 1, 1, 0, -1, -1, -1};
    return steps[direction];
}

static inline int32_t dir_dy(Direction direction)
{
    static const int16_t steps[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    return steps[direction];
}

static inline Spot towards(Spot spot, Direction direction)
{
    return offset(spot, dir_dx(direction), dir_dy(direction));
}

/* Turned clockwise by 0 to 3 right angles. */
static inline uint8_t dir_turned(Direction direction, uint32_t quarters)
{
    return (uint8_t)(((uint32_t)direction + DIR_LAST - 1 + 2 * quarters) % DIR_LAST + 1);
}

static inline uint8_t dir_opposite(Direction direction)
{
    return dir_turned(direction, 2);
}

static inline uint8_t left_if(bool condition)
{
    return condition ? DIR_LEFT : DIR_RIGHT;
}
