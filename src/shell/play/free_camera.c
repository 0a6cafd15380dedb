#include "shell/play/free_camera.h"

#include "platform/clock.h"

enum { FLYING_PIXELS_PER_SECOND = 500, HURRYING_FACTOR = 3 };

void free_camera_start(FreeCamera *camera, const Session *session, const void *state,
                       uint8_t player)
{
    const Game *game = session_game(session);
    Observation seen = game->observe(state, player);
    if (game->view->map_position) {
        game->view->map_position(session_level(session)->assets, state, player, &seen.x, &seen.y);
    }
    *camera = (FreeCamera){game->view->map_size != NULL, (int64_t)seen.x * FIX_ONE,
                           (int64_t)seen.y * FIX_ONE};
}

static int64_t flown(int64_t position, int64_t distance, int32_t size_pixels)
{
    int64_t end = (int64_t)size_pixels * FIX_ONE;
    position += distance;
    if (position < 0) {
        return 0;
    }
    return position > end ? end : position;
}

void free_camera_fly(FreeCamera *camera, const Session *session, Stick stick, bool hurries,
                     int64_t elapsed_ns)
{
    if (!camera->is_on || elapsed_ns >= NS_PER_SECOND) {
        return;
    }
    int32_t width = 0;
    int32_t height = 0;
    session_game(session)->view->map_size(session_level(session)->assets, &width, &height);
    int64_t speed = FLYING_PIXELS_PER_SECOND * (hurries ? HURRYING_FACTOR : 1);
    int64_t reach = speed * elapsed_ns * FIX_ONE / NS_PER_SECOND;
    camera->x = flown(camera->x, reach * stick.x / WARREN_STICK_MAX, width);
    camera->y = flown(camera->y, reach * stick.y / WARREN_STICK_MAX, height);
}

void free_camera_aim(const FreeCamera *camera, DrawRequest *request)
{
    request->free_camera = camera->is_on;
    request->camera_x = (int32_t)(camera->x / FIX_ONE);
    request->camera_y = (int32_t)(camera->y / FIX_ONE);
}
