/* pole.c: swinging round a pole, which then throws the player on faster than he came. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    HOLD_PIXELS_IN = 15,        /* Measured for y, inferred for x */
    SWING_TICKS = 70,           /* Measured */
    SIDEWAYS_LIMIT = FIX(20),   /* Measured */
    SIDEWAYS_FORCED_TICKS = 70, /* Measured */
    TURN_TICKS = 24,            /* For the sound only. */
};

void jj2_try_pole(World *world, Player *player, bool vertical)
{
    int32_t column = tile_of(player->x);
    int32_t row = tile_of(player->y);
    if (!is_free_to_throw(player) || player->form != FORM_RABBIT || player->mode == MODE_FROZEN ||
        player->mode == MODE_FLY || (player->left_column == column && player->left_row == row)) {
        return;
    }
    player->pole_is_vertical = vertical;
    player->pole_entry_speed = vertical ? player->ys : player->xs;
    if (player->rise_brake != BRAKE_LIGHT || player->ys >= 0) {
        player->rise_brake = BRAKE_HEAVY;
    }
    player->left_column = (int16_t)column;
    player->left_row = (int16_t)row;
    player->copter_ticks = 0;
    player->double_jump_spent = false;
    jj2_player_halt(player);
    jj2_body_place(world, player, tile_point(column, HOLD_PIXELS_IN),
                   tile_point(row, HOLD_PIXELS_IN));
    player->grounded = false;
    jj2_player_set_mode(player, MODE_POLE);
}

static void throw_off(World *world, Player *player)
{
    const Rules *rules = world->rules;
    /* With no speed to go by, it throws up or left. */
    int32_t direction = player->pole_entry_speed > 0 ? 1 : -1;
    Fix entry = int_min(int_abs(player->pole_entry_speed), SPEED_MAX / 2);
    jj2_player_set_mode(player, MODE_NORMAL);
    if (player->pole_is_vertical) {
        Fix speed = fix_mul(entry, rules->vertical_pole_share) + rules->vertical_pole_bonus;
        jj2_player_launch(player, (Launch){.speed = -direction * speed}, player->rise_brake);
    } else {
        Fix speed = fix_mul(entry, rules->sideways_pole_share) + rules->sideways_pole_bonus;
        jj2_player_force_speed(player, FORCED_POLE, direction * int_min(speed, SIDEWAYS_LIMIT),
                               SIDEWAYS_FORCED_TICKS);
    }
    jj2_sound(world, JJ2_SOUND_SHARED_WHOOSH_2, player->x, player->y);
}

bool jj2_pole_tick(World *world, Player *player)
{
    if (player->mode_ticks >= SWING_TICKS) {
        throw_off(world, player);
        jj2_advance(world, player, (Travel){0});
    } else if (player->mode_ticks % TURN_TICKS == 1) {
        jj2_sound(world, JJ2_SOUND_SHARED_SWISH_2, player->x, player->y);
    }
    return true;
}
