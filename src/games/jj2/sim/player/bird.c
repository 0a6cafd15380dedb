/* bird.c: a player who has become a bird. Every figure is measured. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    JERK = FIX(1.0 / 32),
    FULL_ACCELERATION = FIX(1.0 / 8),
    BRAKE = FIX(1.0 / 16),
    CLIMB_SPEED = FIX(1),
    SINKING = FIX(1.0 / 64),
    DIVING = FIX(3.0 / 128),
    HURT_RISE_BRAKE = FIX(17.0 / 64),
    TOP_SPEED = FIX(4),
    CHARGE_ABOVE = FIX(2),
    PERCH_TICKS = 37,
};

static bool wants_up(const Player *player)
{
    return holds(player, WARREN_BUTTON_UP | WARREN_BUTTON_JUMP);
}

static void flap_sideways(Player *player)
{
    face(player, steer_x(player));
    if (player->forced.kind != FORCED_NONE) {
        jj2_forced_speed_drive(player);
        return;
    }
    if (steer_x(player) != 0) {
        player->bird_acceleration =
            int_approach(player->bird_acceleration, steer_x(player) * FULL_ACCELERATION, JERK);
        player->xs += player->bird_acceleration;
    } else {
        player->bird_acceleration = 0;
        player->xs = int_approach(player->xs, 0, BRAKE);
    }
    player->xs = int_clamp(player->xs, -TOP_SPEED, TOP_SPEED);
}

/* For a hurt bird, whose keys do nothing. */
void jj2_bird_fall(Player *player)
{
    player->xs = int_approach(player->xs, 0, BRAKE);
    player->ys = int_min(player->ys + (player->ys < 0 ? HURT_RISE_BRAKE : SINKING), TOP_SPEED);
}

static Mode settle(Player *player, bool moved)
{
    bool eager = player->form == FORM_CHARGING_BIRD && holds(player, WARREN_BUTTON_FIRE);
    if (eager && int_abs(player->xs) > CHARGE_ABOVE) {
        player->xs = int_sign(player->xs) * TOP_SPEED;
        player->ys = wants_up(player) ? -TOP_SPEED : holds(player, WARREN_BUTTON_DOWN) * TOP_SPEED;
        return MODE_CHARGE;
    }
    if (moved || eager || !player->grounded) {
        player->still_ticks = 0;
    } else {
        COUNT_UP(player->still_ticks, PERCH_TICKS + 1);
    }
    return player->still_ticks > PERCH_TICKS ? MODE_PERCH : MODE_NORMAL;
}

bool jj2_bird_tick(World *world, Player *player)
{
    flap_sideways(player);
    if (player->mode != MODE_CHARGE) {
        Fix pull = holds(player, WARREN_BUTTON_DOWN) ? DIVING : SINKING;
        player->ys = wants_up(player) ? -CLIMB_SPEED : player->ys + pull;
    }
    player->ys = int_clamp(player->ys, -TOP_SPEED, TOP_SPEED);
    Fix x = player->x;
    if (jj2_advance(world, player, (Travel){.level = true}).hit_wall) {
        player->bird_acceleration = 0;
    }
    jj2_player_set_mode(player, settle(player, player->x != x));
    return true;
}
