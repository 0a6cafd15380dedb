#include "runtime/frontend/flat_map.h"

#include <assert.h>

/* The game draws pieces of at most this size, in which it has room for every object. */
enum { PIECE_PIXELS = FLAT_MAP_MAX_REDUCTION };

bool flat_map_bounds(const Session *session, Rect *bounds, Error *error)
{
    const Game *game = session_game(session);
    if (!game->view->map_size) {
        return error_fail(error, "%s has no flat map to draw", game->title);
    }
    *bounds = (Rect){0};
    game->view->map_size(session_level(session)->assets, &bounds->width, &bounds->height);
    return true;
}

void flat_map_position(const Session *session, uint8_t player, int32_t *x, int32_t *y)
{
    const Game *game = session_game(session);
    if (game->view->map_position) {
        game->view->map_position(session_level(session)->assets, session_state(session), player, x,
                                 y);
        return;
    }
    Observation seen = game->observe(session_state(session), player);
    *x = seen.x;
    *y = seen.y;
}

static Colour average(const Canvas *canvas, int32_t left, int32_t top, int32_t side)
{
    uint32_t red = 0;
    uint32_t green = 0;
    uint32_t blue = 0;
    for (int32_t y = top; y < top + side; y++) {
        const Colour *row = canvas_row(canvas, y);
        for (int32_t x = left; x < left + side; x++) {
            red += row[x] >> 16 & 0xFF;
            green += row[x] >> 8 & 0xFF;
            blue += row[x] & 0xFF;
        }
    }
    uint32_t count = (uint32_t)(side * side);
    return COLOUR_RGB(red / count, green / count, blue / count);
}

static void reduce(const Canvas *large, int32_t reduction, Canvas *small)
{
    for (int32_t y = 0; y < small->height; y++) {
        Colour *row = canvas_row(small, y);
        for (int32_t x = 0; x < small->width; x++) {
            row[x] = reduction == 1 ? canvas_row(large, y)[x]
                                    : average(large, x * reduction, y * reduction, reduction);
        }
    }
}

bool flat_map_draw(Session *session, int32_t left, int32_t top, int32_t reduction, Canvas *canvas,
                   Error *error)
{
    assert(reduction >= 1 && reduction <= FLAT_MAP_MAX_REDUCTION);
    void *viewer = session_viewer(session, error);
    if (!viewer) {
        return false;
    }
    int32_t across = int_min(PIECE_PIXELS / reduction, canvas->width);
    int32_t down = int_min(PIECE_PIXELS / reduction, canvas->height);
    Canvas piece;
    if (!canvas_create(&piece, int_max(across * reduction, VIEW_MIN_PIXELS),
                       int_max(down * reduction, VIEW_MIN_PIXELS))) {
        return error_fail(error, "out of memory");
    }
    for (int32_t y = 0; y < canvas->height; y += down) {
        for (int32_t x = 0; x < canvas->width; x += across) {
            session_game(session)->view->draw_map(
                viewer, session_state(session), left + x * reduction, top + y * reduction, &piece);
            Canvas part = canvas_part(canvas, (Rect){x, y, across, down});
            reduce(&piece, reduction, &part);
        }
    }
    canvas_free(&piece);
    return true;
}
