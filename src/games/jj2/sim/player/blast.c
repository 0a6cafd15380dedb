#include "games/jj2/sim/player/blast.h"

enum {
    REACH_PIXELS = 30,               /* Fitted: 23.7 throws, 35.7 does not */
    DELAY_TICKS = 9,                 /* Measured */
    THROW_SPEED = FIX(8),            /* Measured */
    POINT_BLANK_SPEED = FIX(6.3125), /* Measured */
    THROW_TICKS = 30,                /* Measured */
    GROUND_LIFT = FIX(0.75),         /* Fitted */
    GROUND_LIFT_PER_TICK = FIX(0.5), /* Fitted: for each tick of the flight */
    AIR_LIFT = FIX(12),              /* Measured */
    FLIGHT_PIXELS_A_TICK = 3,        /* Fitted */
};

void jj2_catch_in_blast(World *world, Player *player, const Actor *shot)
{
    Box body = player_box(world, player);
    Box burst = box_of_point(shot->x, shot->y);
    if (player->blast_wait_ticks > 0 || !boxes_overlap(box_grown(body, REACH_PIXELS + 1), burst)) {
        return;
    }
    /* What was measured is the time from firing, which goes as if the shot flew evenly from his
     * body. It really starts at his gun, and so arrives early. */
    int32_t gap = int_max(int_max(burst.left - body.right, body.left - burst.left),
                          int_max(burst.top - body.bottom, body.top - burst.top)) -
                  1;
    int32_t flight = (int_max(gap, 0) + 1) / FLIGHT_PIXELS_A_TICK;
    int32_t early_ticks = int_max(flight - (shot->pose_ticks - 1), -1);
    /* One more, since this tick's contacts count too. */
    player->blast_wait_ticks = (uint8_t)(early_ticks + DELAY_TICKS + 1);
    player->blast_flight_ticks = (uint8_t)flight;
    player->blast_direction = (int8_t)int_sign(player->x - shot->x);
}

void jj2_feel_blast(Player *player)
{
    if (!COUNT_DOWN(player->blast_wait_ticks) || !is_free_to_throw(player)) {
        return;
    }
    int32_t flight = player->blast_flight_ticks;
    Fix lift = player->grounded ? GROUND_LIFT + flight * GROUND_LIFT_PER_TICK : AIR_LIFT;
    jj2_player_launch(player, (Launch){.speed = lift}, BRAKE_HEAVY);
    jj2_player_force_speed(
        player, FORCED_BLAST,
        player->blast_direction * (flight == 0 ? POINT_BLANK_SPEED : THROW_SPEED), THROW_TICKS);
}
