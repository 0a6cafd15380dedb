/* revup.c: tapping Run on the spot. Every figure is fitted, from hand-played recordings. */
#include "games/jj2/sim/player/modes.h"

enum {
    LAUNCHING_TAPS = 3,
    WINDING_TAPS = 4,
    /* A third press that is held this long winds up as a fourth tap would. */
    HELD_TAP_TICKS = 9,
    PAUSE_TICKS = 20,
    FULL_WINDUP_TICKS = 90,
    WEAKEST_LAUNCH = FIX(7),
    STRONGEST_LAUNCH = FIX(16),
    LAUNCH_FORCED_TICKS = 320,
};

Fix jj2_revup_charge(const Player *player)
{
    int32_t ticks = player->mode == MODE_REVUP ? player->mode_ticks : 0;
    return int_min(ticks, FULL_WINDUP_TICKS) * FIX_ONE / FULL_WINDUP_TICKS;
}

static void finish_tapping(World *world, Player *player)
{
    if (player->run_taps >= LAUNCHING_TAPS) {
        Fix speed = fix_lerp(WEAKEST_LAUNCH, STRONGEST_LAUNCH, jj2_revup_charge(player));
        jj2_player_force_speed(player, FORCED_REVUP, player->facing * speed, LAUNCH_FORCED_TICKS);
        jj2_sound(world, JJ2_SOUND_SHARED_WHOOSH_1, player->x, player->y);
    }
    player->run_taps = 0;
    jj2_player_set_mode(player, MODE_NORMAL);
}

void jj2_revup_count(World *world, Player *player)
{
    if (player->xs != 0 || player->form != FORM_RABBIT ||
        (steer_x(player) != 0 && player->mode != MODE_REVUP)) {
        player->run_taps = 0;
        jj2_player_set_mode(player, MODE_NORMAL);
        return;
    }
    bool running = holds(player, WARREN_BUTTON_RUN);
    if ((player->buttons ^ player->buttons_before) & WARREN_BUTTON_RUN) {
        player->run_key_ticks = 0;
    }
    COUNT_UP(player->run_key_ticks, PAUSE_TICKS);
    if (presses(player, WARREN_BUTTON_RUN)) {
        COUNT_UP(player->run_taps, WINDING_TAPS);
    }
    if (!running && player->run_key_ticks == PAUSE_TICKS) {
        finish_tapping(world, player);
    } else if (player->run_taps >= WINDING_TAPS || (player->run_taps == LAUNCHING_TAPS && running &&
                                                    player->run_key_ticks > HELD_TAP_TICKS)) {
        jj2_player_set_mode(player, MODE_REVUP);
    }
    if (player->mode == MODE_REVUP) {
        jj2_sound_loop(world, JJ2_SOUND_SHARED_REV_LOOP, player->x, player->y);
    }
}
