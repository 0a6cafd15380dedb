#include "runtime/solver/route_map.h"

enum {
    MAP_MAX_PIXELS = 3072,
    PATCH_PIXELS = 64, /* The level is drawn in squares that reduce to this size. */
    DOT_PIXELS = 3,
    MARKER_PIXELS = 17,
    JUMP_PIXELS = 96, /* A longer move in one tick is a warp, and gets no line. */
    DIMMING = OPAQUE / 3,
};

#define REACHED_COLOUR COLOUR_RGB(60, 255, 120)
#define ROUTE_COLOUR COLOUR_RGB(255, 230, 40)
#define STUCK_COLOUR COLOUR_RGB(255, 50, 50)

static void reduce(const Canvas *large, int32_t scale, Canvas *small)
{
    for (int32_t y = 0; y < small->height; y++) {
        for (int32_t x = 0; x < small->width; x++) {
            Colour first = canvas_row(large, y * scale)[x * scale];
            Colour middle = canvas_row(large, y * scale + scale / 2)[x * scale + scale / 2];
            canvas_row(small, y)[x] = colour_mix(colour_mix(first, middle, OPAQUE / 2), 0, DIMMING);
        }
    }
}

static bool draw_level(Session *session, int32_t scale, Canvas *map, Error *error)
{
    void *viewer = session_viewer(session, error);
    Canvas patch;
    if (!viewer || !(canvas_create(&patch, PATCH_PIXELS * scale, PATCH_PIXELS * scale) ||
                     error_fail(error, "out of memory"))) {
        return false;
    }
    for (int32_t y = 0; y < map->height; y += PATCH_PIXELS) {
        for (int32_t x = 0; x < map->width; x += PATCH_PIXELS) {
            Canvas part = canvas_part(map, (Rect){x, y, PATCH_PIXELS, PATCH_PIXELS});
            session_game(session)->view->draw_map(viewer, session_state(session), x * scale,
                                                  y * scale, &patch);
            reduce(&patch, scale, &part);
        }
    }
    canvas_free(&patch);
    return true;
}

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
    for (int32_t side = MARKER_PIXELS; !route->found && side <= MARKER_PIXELS + 2; side += 2) {
        canvas_outline(map, square_at(route->progress.best_point, scale, side), STUCK_COLOUR);
    }
}

bool route_map_draw(Session *session, const Route *route, Canvas *map, Error *error)
{
    const Game *game = session_game(session);
    *map = (Canvas){0};
    if (!game->view->map_size) {
        return error_fail(error, "%s has no flat map to draw", game->title);
    }
    int32_t width = 0;
    int32_t height = 0;
    game->view->map_size(session_level(session)->assets, &width, &height);
    int32_t scale = (int_max(width, height) - 1) / MAP_MAX_PIXELS + 1;
    if (!canvas_create(map, (width - 1) / scale + 1, (height - 1) / scale + 1)) {
        return error_fail(error, "out of memory");
    }
    if (!draw_level(session, scale, map, error)) {
        return false;
    }
    draw_search(route, scale, map);
    return true;
}
