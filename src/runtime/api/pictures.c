/* pictures.c: the public API's drawing. */
#include "gfx/shrink.h"
#include "runtime/api/embedding.h"

enum { SMALLEST_PICTURE = VIEW_MAX_PIXELS / SHRINK_MAX_FACTOR };

_Static_assert((int)VIEW_MAX_PIXELS <= (int)SHRINK_MAX_WIDTH, "any view can be shrunk");

static bool check_size(const char *what, int width, int height, int least, Error *error)
{
    if (int_min(width, height) < least || int_max(width, height) > VIEW_MAX_PIXELS) {
        return error_fail(error, "each side of a %s is %d to %d pixels", what, least,
                          VIEW_MAX_PIXELS);
    }
    return true;
}

static bool check_view(const Warren *warren, int player, const Canvas *canvas, Error *error)
{
    if (!api_check_player(warren, player, error) ||
        !check_size("view", canvas->width, canvas->height, VIEW_MIN_PIXELS, error)) {
        return false;
    }
    return (canvas->pixels && canvas->stride >= canvas->width) ||
           error_fail(error, "a view needs pixels, and a stride of at least its width");
}

bool warren_draw(Warren *warren, int player, float fraction, uint32_t *pixels, int width,
                 int height, int stride, WarrenError *error)
{
    Canvas canvas = {.width = width, .height = height, .stride = stride};
    canvas.pixels = pixels;
    DrawRequest request = session_draw_request(warren);
    request.player = (uint8_t)player;
    if (fraction < 1) {
        request.fraction = fraction > 0 ? (Fix)(fraction * FIX_ONE) : 0;
    }
    Error cause;
    if (!check_view(warren, player, &canvas, &cause) ||
        !session_draw(warren, &request, &canvas, &cause)) {
        return api_fail(&cause, error);
    }
    return true;
}

static ViewShape view_behind(const Warren *warren, const WarrenPicture *picture)
{
    const GameView *view = session_game(warren)->view;
    if (picture->view_width != 0 || picture->view_height != 0) {
        return (ViewShape){picture->view_width, picture->view_height};
    }
    if (view->classic_height > 0) {
        return (ViewShape){view->classic_height * 4 / 3, view->classic_height};
    }
    return view->shape(session_level(warren)->assets, picture->height * 4 / 3, picture->height);
}

static bool draw_scaled(Warren *warren, int player, const WarrenPicture *picture, uint8_t *bytes,
                        Error *error)
{
    if (!api_check_player(warren, player, error) ||
        !check_size("picture", picture->width, picture->height, SMALLEST_PICTURE, error)) {
        return false;
    }
    if (!bytes) {
        return error_fail(error, "a picture needs pixels");
    }
    ViewShape shape = view_behind(warren, picture);
    if (!check_size("view", shape.width, shape.height, VIEW_MIN_PIXELS, error)) {
        return false;
    }
    int32_t stride =
        (shape.width + SHRINK_STRIDE_STEP - 1) / SHRINK_STRIDE_STEP * SHRINK_STRIDE_STEP;
    if (!canvas_resize(&warren->embedding->view, stride, shape.height)) {
        return error_fail(error, "out of memory");
    }
    Canvas canvas = warren->embedding->view;
    canvas.width = shape.width;
    DrawRequest request = session_draw_request(warren);
    request.player = (uint8_t)player;
    request.hide_hud = !picture->with_hud;
    if (!session_draw(warren, &request, &canvas, error)) {
        return false;
    }
    canvas_shrink(&canvas, picture->width, picture->height, picture->is_grey ? 1 : RGB_BYTES,
                  bytes);
    return true;
}

bool warren_draw_scaled(Warren *warren, int player, const WarrenPicture *picture, uint8_t *bytes,
                        WarrenError *error)
{
    Error cause;
    return draw_scaled(warren, player, picture, bytes, &cause) || api_fail(&cause, error);
}
