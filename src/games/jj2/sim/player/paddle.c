/* paddle.c: lying on a pinball paddle. `goal_x` is its mount, and he faces the way it reaches. */
#include "games/jj2/sim/actors/pinball.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    NEAREST_CATCH = FIX(-16),   /* Guess */
    FARTHEST_CATCH = FIX(44),   /* Fitted: 41 holds, 47 misses */
    DEEPEST_CATCH = FIX(28),    /* Measured */
    DROOP_SHARE = FIX(0.3),     /* Fitted */
    DROOP_AT_MOUNT = FIX(-4.5), /* Fitted */
    WEAKEST_LAUNCH = FIX(4),    /* Measured */
    OUTWARD_OFFSET = FIX(8),    /* Measured */
    OUTWARD_DIVISOR = 32,       /* Measured */
    LAUNCH_HELD_TICKS = 4,      /* Fitted */
};

void jj2_try_paddle(World *world, Player *player, const Actor *paddle, int32_t direction)
{
    Fix mount_x = tile_point(tile_of(paddle->x), PINBALL_CENTRE_PIXELS);
    Fix out = (player->x - mount_x) * direction;
    if (!is_free_to_throw(player) || player->mode == MODE_PADDLE || player->mode == MODE_FROZEN ||
        player->ys < 0 || out < NEAREST_CATCH || out > FARTHEST_CATCH) {
        return;
    }
    Fix y = shifted(tile_point(tile_of(paddle->y), 0), fix_mul(out, DROOP_SHARE) + DROOP_AT_MOUNT);
    if (player->y < y || player->y - y > DEEPEST_CATCH ||
        !jj2_body_fits(world, player, player->x, y)) {
        return;
    }
    jj2_player_halt(player);
    jj2_player_set_mode(player, MODE_PADDLE);
    player->y = y;
    player->goal_x = mount_x;
    player->grounded = false;
    player->riding = (uint16_t)(paddle - world->state->actors + 1);
    face(player, direction);
}

bool jj2_paddle_tick(World *world, Player *player)
{
    if (!holds(player, WARREN_BUTTON_JUMP)) {
        return true;
    }
    if (player->riding != 0) {
        jj2_paddle_flip(world, ridden_actor(world, player), player);
    }
    Fix out =
        int_clamp((player->x - player->goal_x) * player->facing, NEAREST_CATCH, FARTHEST_CATCH);
    jj2_player_launch(player, (Launch){.speed = int_max(out, WEAKEST_LAUNCH)}, BRAKE_BY_KEY);
    jj2_player_force_speed(player, FORCED_PADDLE,
                           player->facing * (out + OUTWARD_OFFSET) / OUTWARD_DIVISOR,
                           LAUNCH_HELD_TICKS);
    player->weightless_ticks = LAUNCH_HELD_TICKS - 1;
    jj2_advance(world, player, (Travel){0});
    return true;
}
