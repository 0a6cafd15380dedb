#include "games/jj2/sim/player/player.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/weapons.h"

enum {
    DASH_TICKS = 16,               /* Measured */
    DOUBLE_JUMP_WINDOW_TICKS = 30, /* Measured */
    /* No tick passes through more modes than this. */
    MAX_HANDOVERS = 4,
};

static const struct {
    const char *name;
    bool (*tick)(World *world, Player *player);
} modes[MODE_COUNT] = {
    [MODE_NORMAL] = {"normal", jj2_normal_tick},
    [MODE_CROUCH] = {"crouch", jj2_normal_tick},
    [MODE_REVUP] = {"revup", jj2_normal_tick},
    [MODE_COPTER] = {"copter", jj2_normal_tick},
    [MODE_STOMP] = {"stomp", jj2_stomp_tick},
    [MODE_UPPERCUT] = {"uppercut", jj2_uppercut_tick},
    [MODE_SIDEKICK] = {"sidekick", jj2_sidekick_tick},
    [MODE_VINE] = {"vine", jj2_vine_tick},
    [MODE_POLE] = {"pole", jj2_pole_tick},
    [MODE_PADDLE] = {"paddle", jj2_paddle_tick},
    [MODE_WARP] = {"warp", jj2_warp_tick},
    [MODE_SWIM] = {"swim", jj2_swim_tick},
    [MODE_FLY] = {"fly", jj2_flight_tick},
    [MODE_FROZEN] = {"frozen", jj2_frozen_tick},
    [MODE_HURT] = {"hurt", jj2_hurt_tick},
    [MODE_CHARGE] = {"charge", jj2_bird_tick},
    [MODE_PERCH] = {"perch", jj2_bird_tick},
    [MODE_CLIMB] = {"climb", jj2_climb_tick},
    [MODE_MORPH] = {"morph", jj2_morph_tick},
    [MODE_HELD] = {"vine", jj2_held_tick},
    [MODE_DYING] = {"dying", jj2_dying_tick},
    [MODE_OUT] = {"out", jj2_out_tick},
    [MODE_LEAVING] = {"leaving", jj2_leaving_tick},
    [MODE_ABSENT] = {"absent", NULL}, /* He is never moved. */
};

const char *jj2_player_state_name(const Player *player)
{
    bool in_tube = player->mode == MODE_NORMAL && player->forced.kind == FORCED_TUBE;
    return in_tube ? "tube" : modes[player->mode].name;
}

void jj2_player_set_mode(Player *player, Mode mode)
{
    if (player->mode != mode) {
        player->mode = (uint8_t)mode;
        player->mode_ticks = 0;
    }
}

void jj2_player_resume(Player *player)
{
    Mode mode = player->copter_ticks > 0 ? MODE_COPTER : MODE_NORMAL;
    jj2_player_set_mode(player, player->vehicle != VEHICLE_NONE ? MODE_FLY : mode);
}

void jj2_player_halt(Player *player)
{
    player->xs = player->ys = player->push = 0;
    player->weightless_ticks = 0;
    player->forced = (ForcedSpeed){0};
    dismount(player);
}

void jj2_player_launch(Player *player, Launch launch, RiseBrake brake)
{
    player->ys = -launch.speed;
    player->push = launch.push;
    player->rise_brake = (uint8_t)brake;
    player->grounded = false;
    dismount(player);
    player->copter_ticks = 0;
    if (player->mode != MODE_FROZEN && player->mode != MODE_SWIM) {
        jj2_player_resume(player);
    }
}

bool jj2_player_is_attacking(const World *world, const Player *player)
{
    if (world->script && !jj2_script_character(world, player)->can_hurt) {
        return false;
    }
    return player->mode == MODE_STOMP || jj2_uppercut_is_rising(player) ||
           jj2_sidekick_is_driving(world, player);
}

void jj2_player_enter(World *world, Player *player)
{
    Checkpoint checkpoint = player->checkpoint;
    *player = (Player){
        .facing = 1,
        .buttons = player->buttons,
        .ticks_since_jump = UINT8_MAX,
        .ticks_since_shot = UINT8_MAX,
        .left_row = NO_TILE,
        .hearts = full_hearts(world),
        .cheats_death = player->cheats_death,
        .light = checkpoint.light,
        .light_goal = checkpoint.light,
        .coins = player->coins,
        .gem_worth = player->gem_worth,
        .inventory = player->inventory,
        .checkpoint = checkpoint,
    };
    jj2_replenish_ammo(world, player);
    jj2_morph(world, player, FORM_RABBIT, checkpoint.inventory.character, MORPH_INSTANTLY);
    jj2_body_place(world, player, checkpoint.x, checkpoint.y);
    jj2_camera_reset(player);
}

static uint32_t with_left_and_right_swapped(uint32_t buttons)
{
    const uint32_t both = WARREN_BUTTON_LEFT | WARREN_BUTTON_RIGHT;
    bool holds_one = (buttons & both) != 0 && (buttons & both) != both;
    return holds_one ? buttons ^ both : buttons;
}

/* Step 1. */
static void read_keys(Player *player, uint32_t buttons)
{
    player->buttons_before = player->buttons;
    player->buttons = player->dazed_ticks > 0 ? with_left_and_right_swapped(buttons) : buttons;
    player->was_dashing = player->dash_ticks > 0;
    if (holds(player, WARREN_BUTTON_RUN) && player->mode != MODE_FROZEN) {
        player->dash_ticks = DASH_TICKS;
    } else {
        (void)COUNT_DOWN(player->dash_ticks);
    }
    if (player->buttons_before & WARREN_BUTTON_JUMP) {
        player->ticks_since_jump = 0;
    }
    COUNT_UP(player->ticks_since_jump, UINT8_MAX);
    if (player->buttons_before & ~buttons & WARREN_BUTTON_JUMP) {
        player->double_jump_window_ticks = DOUBLE_JUMP_WINDOW_TICKS;
    } else {
        (void)COUNT_DOWN(player->double_jump_window_ticks);
    }
    if (!holds(player, WARREN_BUTTON_DOWN)) {
        player->stomp_awaits_release = false;
    }
}

void jj2_player_move(World *world, Player *player, uint32_t buttons)
{
    read_keys(player, buttons);
    jj2_camera_mark(player);
    COUNT_UP(player->mode_ticks, UINT16_MAX);
    player->pushing = false;
    jj2_forced_speed_age(player);
    jj2_health_tick(world, player);
    if (is_in_play(player)) {
        jj2_body_unstick(world, player);
        jj2_meet_water(world, player);
    }
    for (int i = 0; i < MAX_HANDOVERS && !modes[player->mode].tick(world, player); i++) {
    }
    jj2_weapons_tick(world, player);
}
