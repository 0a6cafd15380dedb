/* normal.c: steps 3 to 9 for a player who is in no special mode. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

static int32_t ground_jump_of(const World *world, const Player *player)
{
    if (world->script && player->form == FORM_RABBIT) {
        return jj2_script_character(world, player)->ground_jump;
    }
    return GROUND_JAZZ + player->inventory.character;
}

static bool try_special_move(const World *world, Player *player)
{
    if (player->mode != MODE_CROUCH || player->xs != 0 || player->form != FORM_RABBIT ||
        !holds(player, WARREN_BUTTON_JUMP) || !holds(player, WARREN_BUTTON_DOWN)) {
        return false;
    }
    int32_t move = ground_jump_of(world, player);
    if (move < GROUND_JAZZ) {
        return false;
    }
    jj2_player_set_mode(player, move == GROUND_JAZZ ? MODE_UPPERCUT : MODE_SIDEKICK);
    return true;
}

/* Step 6. */
static void act_on_ground(World *world, Player *player)
{
    bool stays_down = player->mode == MODE_CROUCH && holds(player, WARREN_BUTTON_DOWN) &&
                      ground_jump_of(world, player) == GROUND_CROUCH;
    if (holds(player, WARREN_BUTTON_JUMP) && !stays_down) {
        jj2_jump(world, player);
    } else if (holds(player, WARREN_BUTTON_DOWN) && steer_x(player) == 0 &&
               jj2_forced_speed_allows_crouch(player)) {
        jj2_player_set_mode(player, MODE_CROUCH);
        player->run_taps = 0;
    } else {
        if (player->mode != MODE_REVUP) {
            jj2_player_set_mode(player, MODE_NORMAL);
        }
        jj2_revup_count(world, player);
    }
}

static void act_in_air(World *world, Player *player)
{
    player->run_taps = 0;
    jj2_player_resume(player);
    jj2_try_stomp(world, player);
}

bool jj2_normal_tick(World *world, Player *player)
{
    if (is_bird(player)) {
        return jj2_bird_tick(world, player);
    }
    if (!player->grounded) {
        jj2_try_air_jump(world, player);
    }
    jj2_steer(world, player);
    if (player->mode == MODE_COPTER) {
        jj2_hover(world, player);
    } else {
        jj2_fall(world, player);
    }
    if (player->grounded && try_special_move(world, player)) {
        return false;
    }
    if (player->grounded) {
        act_on_ground(world, player);
    } else {
        act_in_air(world, player);
    }
    jj2_limit_speed(world, player);
    MoveResult bumps = jj2_advance(world, player, (Travel){0});
    if (player->grounded && player->mode == MODE_COPTER) {
        jj2_player_set_mode(player, MODE_NORMAL);
    }
    if (player->grounded || player->ys > 0) {
        player->stomp_awaits_fall = false;
    }
    if (bumps.hit_wall) {
        jj2_try_ledge_climb(world, player);
    }
    return true;
}
