/* spectator.c: someone with no seat follows a player, or flies about. */
#include "shell/state.h"

#include "platform/clock.h"

enum { FLYING_PIXELS_PER_SECOND = 500, RUNNING_FACTOR = 3 };

/* The first taken seat from this one on, going either way; 0 if there is none. */
static uint8_t taken_seat(const Shell *shell, int32_t first, int32_t step)
{
    NetStatus status = net_status(shell->online.net);
    for (int32_t i = 0; i < WARREN_MAX_PLAYERS; i++) {
        int32_t seat = int_wrap(first + i * step, WARREN_MAX_PLAYERS);
        if (seat < play_session(&shell->play)->source.setup.player_count &&
            net_peer_in_seat(&status, (uint8_t)seat)) {
            return (uint8_t)seat;
        }
    }
    return 0;
}

uint8_t spectator_seat(const Shell *shell)
{
    uint8_t own = net_status(shell->online.net).seat;
    return own != NO_SEAT ? own : taken_seat(shell, shell->online.followed_seat, 1);
}

static void take_off(Shell *shell)
{
    Online *online = &shell->online;
    const Session *session = play_session(&shell->play);
    const Game *game = session_game(session);
    Observation seen = game->observe(net_state(online->net), spectator_seat(shell));
    if (game->view->map_position) {
        game->view->map_position(session_level(session)->assets, net_state(online->net),
                                 spectator_seat(shell), &seen.x, &seen.y);
    }
    online->flies = game->view->map_size != NULL;
    online->camera_x = (int64_t)seen.x * FIX_ONE;
    online->camera_y = (int64_t)seen.y * FIX_ONE;
}

void spectator_act(Shell *shell, Action action)
{
    Online *online = &shell->online;
    if (net_status(online->net).seat != NO_SEAT) {
        return;
    }
    if (action <= ACTION_DOWN && !online->flies) {
        take_off(shell);
    } else if (action == ACTION_JUMP || action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        int32_t step = action == ACTION_PREVIOUS ? -1 : 1;
        online->followed_seat =
            taken_seat(shell, spectator_seat(shell) + (online->flies ? 0 : step), step);
        online->flies = false;
    }
}

static int64_t flown(int64_t position, int64_t distance, int32_t size_pixels)
{
    int64_t end = (int64_t)size_pixels * FIX_ONE;
    position += distance;
    return position < 0 ? 0 : position > end ? end : position;
}

void spectator_advance(Shell *shell, int64_t elapsed_ns)
{
    Online *online = &shell->online;
    const Session *session = play_session(&shell->play);
    if (!online->flies || shell->menus.depth > 0 || online->chat.is_open) {
        return;
    }
    int32_t width = 0;
    int32_t height = 0;
    session_game(session)->view->map_size(session_level(session)->assets, &width, &height);
    WarrenInput input = play_take_input(shell, 0);
    int64_t speed =
        FLYING_PIXELS_PER_SECOND * (input.buttons & WARREN_BUTTON_RUN ? RUNNING_FACTOR : 1);
    int64_t reach = speed * (elapsed_ns < NS_PER_SECOND ? elapsed_ns : 0) * FIX_ONE / NS_PER_SECOND;
    online->camera_x = flown(online->camera_x, reach * input.move_x / WARREN_STICK_MAX, width);
    online->camera_y = flown(online->camera_y, reach * input.move_y / WARREN_STICK_MAX, height);
}
