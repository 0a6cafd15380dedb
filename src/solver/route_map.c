#include "solver/route_map.h"

#include "runtime/frontend/flat_map.h"

enum {
    MAP_MAX_PIXELS = 3072,
    DOT_PIXELS = 3,
    MARKER_PIXELS = 17,
    JUMP_PIXELS = 96, /* A longer move in one tick is a warp, and gets no line. */
    DIMMING = OPAQUE / 3,
};

#define REACHED_COLOUR COLOUR_RGB(60, 255, 120)
#define ROUTE_COLOUR COLOUR_RGB(255, 230, 40)
#define STUCK_COLOUR COLOUR_RGB(255, 50, 50)

static Rect square_at(MapPoint point, int32_t scale, int32_t side)
{
    return (Rect){point.x / scale - side / 2, point.y / scale - side / 2, side, side};
}

static void draw_search(const Route *route, int32_t scale, Canvas *map)
{
    for (size_t i = 0; i < route->progress.cells; i++) {
        canvas_fill(map, square_at(route->reached[i], scale, DOT_PIXELS), REACHED_COLOUR,
                    OPAQUE / 3);
    }
    for (uint32_t i = 1; i < route->tick_count; i++) {
        MapPoint from = route->path[i - 1];
        MapPoint to = route->path[i];
        if (int_max(int_abs(to.x - from.x), int_abs(to.y - from.y)) <= JUMP_PIXELS) {
            canvas_line(map, from.x / scale, from.y / scale, to.x / scale, to.y / scale,
                        ROUTE_COLOUR);
        }
    }
    bool is_stuck = !route->found && route->progress.best_distance != ROUTE_NO_WAY;
    for (int32_t side = MARKER_PIXELS; is_stuck && side <= MARKER_PIXELS + 2; side += 2) {
        canvas_outline(map, square_at(route->progress.best_point, scale, side), STUCK_COLOUR);
    }
}

bool route_map_draw(Session *session, const Route *route, Canvas *map, Error *error)
{
    *map = (Canvas){0};
    Rect level;
    if (!flat_map_bounds(session, &level, error)) {
        return false;
    }
    int32_t scale = (int_max(level.width, level.height) - 1) / MAP_MAX_PIXELS + 1;
    if (!canvas_create(map, (level.width - 1) / scale + 1, (level.height - 1) / scale + 1)) {
        return error_fail(error, "out of memory");
    }
    if (!flat_map_draw(session, 0, 0, scale, map, error)) {
        return false;
    }
    canvas_fill(map, (Rect){0, 0, map->width, map->height}, 0, DIMMING);
    draw_search(route, scale, map);
    return true;
}
