/* swim.c: under the water line. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    SIDE_STROKE = FIX(1.0 / 16),    /* Measured */
    VERTICAL_STROKE = FIX(1.0 / 8), /* Measured */
    SINKING = FIX(1.0 / 64),        /* Measured */
    GLIDE_SHARE = FIX(31.0 / 32),   /* Measured */
    SLOWEST_GLIDE = FIX(0.75),      /* Measured */
    /* Guess: nothing slows a sinking swimmer, so the splash has to. */
    FASTEST_ENTRY = FIX(2),
    /* Water lower in the level than this cannot be swum in, and only slows a fall. */
    DEEPEST_SWIMMING_LINE = FIX(4096),
    BREATH_TICKS = 64,
};

static bool allows_swimming(const World *world)
{
    const ScriptState *script = script_state_of(&world->state->script);
    uint8_t behaviour =
        script ? script->water_behaviour : world->assets->stage.plus.water.behaviour;
    return behaviour == JJ2_IN_WATER_BY_DEPTH ? world->state->water_y <= DEEPEST_SWIMMING_LINE
                                              : behaviour == JJ2_IN_WATER_SWIM;
}

bool jj2_sinks_slowly(const World *world, const Player *player)
{
    return jj2_under_water(world, player->y) && !allows_swimming(world);
}

static void splash(World *world, const Player *player)
{
    if (int_abs(player->y - world->state->water_y) < fix_from_int(TILE)) {
        jj2_effect(world, EFFECT_SPLASH, player->x, world->state->water_y);
        jj2_sound(world, JJ2_SOUND_SHARED_WATER_SPLASH, player->x, player->y);
    }
}

static bool can_start_swimming(const Player *player)
{
    return !is_bird(player) && (player->mode <= MODE_VINE || player->mode == MODE_FLY);
}

void jj2_meet_water(World *world, Player *player)
{
    bool submerged = jj2_under_water(world, player->y) && allows_swimming(world);
    if (submerged && can_start_swimming(player)) {
        jj2_end_flight(player);
        jj2_player_set_mode(player, MODE_SWIM);
        player->ys = int_min(player->ys, FASTEST_ENTRY);
        player->copter_ticks = 0;
        player->double_jump_spent = false;
        splash(world, player);
    } else if (!submerged && player->mode == MODE_SWIM) {
        jj2_player_set_mode(player, MODE_NORMAL);
        player->rise_brake = BRAKE_BY_KEY;
        /* Guess: without a leap, no bank could be reached. */
        if (holds(player, WARREN_BUTTON_JUMP) && player->ys > -world->rules->jump.speed) {
            jj2_player_launch(player, world->rules->jump, BRAKE_BY_KEY);
        }
        splash(world, player);
    }
}

/* The cap comes before the stroke, so the top speed is one stroke above it. */
static Fix stroke(Fix speed, int32_t direction, Fix cap, Fix gain)
{
    return direction * (int_min(direction * speed, cap) + gain);
}

bool jj2_swim_tick(World *world, Player *player)
{
    int32_t effort = holds(player, WARREN_BUTTON_RUN) ? 2 : 1;
    Fix cap = int_min(effort * world->rules->swim_cap, world->rules->walk.cap);
    face(player, steer_x(player));
    if (player->forced.kind != FORCED_NONE) {
        jj2_forced_speed_drive(player);
    } else if (steer_x(player) != 0) {
        player->xs = stroke(player->xs, steer_x(player), cap, SIDE_STROKE);
    } else {
        player->xs = fix_mul(player->xs, GLIDE_SHARE);
        if (int_abs(player->xs) < SLOWEST_GLIDE) {
            player->xs = 0;
        }
    }
    if (steer_y(player) != 0) {
        player->ys = stroke(player->ys, steer_y(player), cap, effort * VERTICAL_STROKE);
    }
    player->ys = int_min(player->ys + SINKING, world->rules->fall_limit);
    player->weightless_ticks = 0;
    jj2_advance(world, player, (Travel){.level = true});
    if (player->mode_ticks % BREATH_TICKS == BREATH_TICKS - 1) {
        jj2_effect(world, EFFECT_BUBBLE, shifted(player->x, player->facing * FIX(16)), player->y);
    }
    return true;
}
