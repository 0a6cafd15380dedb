/* ledge.c: the reforged rules' climb onto a ledge. `goal_x` and `goal_y` are its top. */
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/modes.h"

enum { CLIMB_SPEED = FIX(2), FOOTHOLD = FIX(8) };

void jj2_try_ledge_climb(World *world, Player *player)
{
    if (player->mode != MODE_NORMAL || player->grounded || player->ys < 0 || player->squeezed ||
        player->form != FORM_RABBIT || steer_x(player) == 0) {
        return;
    }
    Fix x = shifted(player->x, steer_x(player) * FOOTHOLD);
    for (int32_t rise = 1; rise <= world->rules->ledge_climb_pixels; rise++) {
        Fix y = position_of_pixel(fix_floor(player->y) - rise);
        if (!jj2_body_fits(world, player, player->x, y)) {
            return;
        }
        if (jj2_body_fits(world, player, x, y)) {
            if (!jj2_body_fits(world, player, x, shifted(y, FIX_ONE))) {
                jj2_player_halt(player);
                jj2_player_set_mode(player, MODE_CLIMB);
                player->goal_x = x;
                player->goal_y = y;
            }
            return;
        }
    }
}

bool jj2_climb_tick(World *world, Player *player)
{
    if (player->y > player->goal_y) {
        player->y = int_approach(player->y, player->goal_y, CLIMB_SPEED);
    } else {
        player->x = int_approach(player->x, player->goal_x, CLIMB_SPEED);
    }
    bool overdue = player->mode_ticks > world->rules->ledge_climb_pixels;
    if (player->x == player->goal_x || overdue) {
        jj2_body_place(world, player, player->x, player->y);
        jj2_player_set_mode(player, MODE_NORMAL);
    }
    return true;
}
