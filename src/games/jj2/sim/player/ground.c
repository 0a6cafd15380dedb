/* ground.c: sideways speed, which is the same in the air, and the jump. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    ACCELERATING_BELT_RUN_BONUS = FIX(12), /* Measured */
    /* Fitted: about a tile higher, from players' reports. */
    REVUP_JUMP_BONUS = FIX(1.5),
    /* Unmeasured; both rule sets use the reforged figures. */
    HOBBLED_CAP = REFORGED_SPEED(2.4),
    WADING_CAP = REFORGED_SPEED(3.6),
};

static bool is_hobbled(const Player *player)
{
    return player->form == FORM_FROG || player->dazed_ticks > 0;
}

static const RunFigures *gait_of(const World *world, const Player *player, bool dashing)
{
    bool can_dash = player->mode != MODE_COPTER && !is_hobbled(player);
    return dashing && can_dash ? &world->rules->dash : &world->rules->walk;
}

static Fix speed_cap(const World *world, const Player *player)
{
    int32_t belt = jj2_accelerating_belt_strength(world, player);
    if (belt != 0) {
        return jj2_accelerating_belt_cap(belt) +
               (holds(player, WARREN_BUTTON_RUN) ? ACCELERATING_BELT_RUN_BONUS : 0);
    }
    if (is_hobbled(player)) {
        return HOBBLED_CAP;
    }
    Event here = jj2_terrain_event(&world->terrain, player->x, player->y);
    return event_number(here) == EVENT_SHALLOW_WATER
               ? WADING_CAP
               : gait_of(world, player, player->dash_ticks > 0)->cap;
}

void jj2_run(World *world, Player *player, const RunFigures *gait, Fix cap)
{
    if (steer_x(player) != 0) {
        player->xs = int_clamp(player->xs + steer_x(player) * gait->acceleration, -cap, cap);
        return;
    }
    Event floor = jj2_floor_event(world, player);
    Fix brake = event_number(floor) == EVENT_SLIDE
                    ? gait->slide_brake - gait->slide_brake_per_strength * event_param(floor, 0, 2)
                    : gait->brake;
    player->xs = int_approach(player->xs, 0, brake);
}

/* Step 4. */
void jj2_steer(World *world, Player *player)
{
    face(player, steer_x(player));
    if (player->forced.kind != FORCED_NONE) {
        jj2_forced_speed_drive(player);
    } else if (player->mode != MODE_REVUP) {
        jj2_run(world, player, gait_of(world, player, player->was_dashing),
                speed_cap(world, player));
        player->xs +=
            jj2_accelerating_belt_strength(world, player) * world->rules->accelerating_belt_share;
    }
}

/* Step 7. */
void jj2_limit_speed(World *world, Player *player)
{
    if (player->forced.kind == FORCED_NONE) {
        Fix cap = speed_cap(world, player);
        player->xs = int_clamp(player->xs, -cap, cap);
    }
}

void jj2_jump(World *world, Player *player)
{
    const Rules *rules = world->rules;
    Launch jump = rules->jump;
    jump.speed +=
        fix_mul(int_max(int_abs(player->xs) - rules->jump_bonus_from, 0), rules->jump_bonus_share);
    if (player->inventory.character == CHARACTER_LORI) {
        jump.speed = fix_mul(jump.speed, rules->lori_jump_share);
    }
    if (player->forced.kind == FORCED_REVUP) {
        jump.speed += REVUP_JUMP_BONUS;
    }
    if (world->script) {
        jump.speed =
            int_clamp(jump.speed + script_player(world, player)->extra_jump, -SPEED_MAX, SPEED_MAX);
    }
    player->run_taps = 0;
    jj2_player_launch(player, jump, BRAKE_BY_KEY);
    jj2_sound(world, JJ2_SOUND_SHARED_JUMP_1, player->x, player->y);
}
