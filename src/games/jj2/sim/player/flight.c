/* flight.c: the winged carrot, a lizard's rotor, the Cheshire cat and the airboard. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    CLIMB = FIX(0.25),            /* Measured */
    DESCENT_SPEED = FIX(1.0625),  /* Measured */
    HELD_RISE_BRAKE = FIX(0.25),  /* Measured */
    LOOSE_RISE_BRAKE = FIX(0.75), /* Measured */
    SINKING = FIX(0.0625),        /* Measured */
    /* The airboard is unmeasured; both rule sets use the reforged figures. */
    BOARD_CAP = REFORGED_SPEED(4),
    BOARD_ACCELERATION = REFORGED_ACCELERATION(0.2),
};

bool jj2_try_flight(World *world, Player *player, Vehicle vehicle, int32_t ticks)
{
    if (player->form != FORM_RABBIT || player->vehicle != VEHICLE_NONE ||
        player->mode > MODE_VINE || jj2_under_water(world, player->y)) {
        return false;
    }
    player->vehicle = (uint8_t)vehicle;
    player->vehicle_ticks = (int16_t)ticks;
    player->copter_ticks = 0;
    jj2_player_set_mode(player, MODE_FLY);
    return true;
}

void jj2_end_flight(Player *player)
{
    player->vehicle = VEHICLE_NONE;
    player->vehicle_ticks = 0;
    if (player->mode == MODE_FLY) {
        player->rise_brake = BRAKE_BY_KEY;
        jj2_player_set_mode(player, MODE_NORMAL);
    }
}

static Fix vertical_speed(const Rules *rules, const Player *player)
{
    if (holds(player, WARREN_BUTTON_UP)) {
        return int_max(player->ys - CLIMB, -rules->rise_limit);
    }
    if (holds(player, WARREN_BUTTON_DOWN)) {
        return DESCENT_SPEED;
    }
    if (player->ys < 0) {
        return int_approach(player->ys, 0,
                            holds(player, WARREN_BUTTON_JUMP) ? HELD_RISE_BRAKE : LOOSE_RISE_BRAKE);
    }
    return int_min(player->ys + SINKING, rules->fall_limit);
}

static void steer_board(Player *player)
{
    face(player, steer_x(player));
    if (player->forced.kind == FORCED_NONE) {
        player->xs = int_approach(player->xs, steer_x(player) * BOARD_CAP, BOARD_ACCELERATION);
    }
    player->ys = int_approach(player->ys, steer_y(player) * BOARD_CAP, BOARD_ACCELERATION);
}

bool jj2_flight_tick(World *world, Player *player)
{
    static const Jj2Sound hums[VEHICLE_COUNT] = {[VEHICLE_CARROT] =
                                                     JJ2_SOUND_ITEM_WINGED_CARROT_LOOP,
                                                 [VEHICLE_ROTOR] = JJ2_SOUND_SHARED_ROTOR_LOOP,
                                                 [VEHICLE_BOARD] = JJ2_SOUND_SHARED_BOARD_HUM};
    bool lets_go = hangs_from_vehicle(player) && presses(player, WARREN_BUTTON_JUMP);
    if (COUNT_DOWN(player->vehicle_ticks) || lets_go || player->vehicle == VEHICLE_NONE) {
        jj2_end_flight(player);
        /* The press is spent: it must not start the copter as well. */
        player->buttons_before |= WARREN_BUTTON_JUMP & player->buttons;
        return false;
    }
    if (player->vehicle == VEHICLE_BOARD) {
        steer_board(player);
    } else {
        jj2_steer(world, player);
        player->ys = vertical_speed(world->rules, player);
        jj2_limit_speed(world, player);
    }
    player->weightless_ticks = 0;
    jj2_advance(world, player, (Travel){.level = true});
    jj2_sound_loop(world, hums[player->vehicle], player->x, player->y);
    return true;
}
