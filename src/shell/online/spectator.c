/* spectator.c: someone with no seat follows a player, or flies about. */
#include "shell/state.h"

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

void spectator_act(Shell *shell, Action action)
{
    Online *online = &shell->online;
    if (net_status(online->net).seat != NO_SEAT) {
        return;
    }
    if (action <= ACTION_DOWN && !online->camera.is_on) {
        free_camera_start(&online->camera, play_session(&shell->play), net_state(online->net),
                          spectator_seat(shell));
    } else if (action == ACTION_JUMP || action == ACTION_NEXT || action == ACTION_PREVIOUS) {
        int32_t step = action == ACTION_PREVIOUS ? -1 : 1;
        online->followed_seat =
            taken_seat(shell, spectator_seat(shell) + (online->camera.is_on ? 0 : step), step);
        online->camera.is_on = false;
    }
}

void spectator_advance(Shell *shell, int64_t elapsed_ns)
{
    Online *online = &shell->online;
    const Session *session = play_session(&shell->play);
    if (!online->camera.is_on || shell->menus.depth > 0 || online->chat.is_open) {
        return;
    }
    WarrenInput input = play_take_input(shell, 0);
    free_camera_fly(&online->camera, session, (Stick){input.move_x, input.move_y},
                    input.buttons & WARREN_BUTTON_RUN, elapsed_ns);
}
