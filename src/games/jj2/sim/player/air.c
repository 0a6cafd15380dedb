/* air.c: gravity, the copter and the double jump. */
#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/player/animation.h"
#include "games/jj2/sim/player/modes.h"

enum {
    HEAVY_BRAKE_EASES_AT = FIX(-1), /* Measured */
    /* Fitted: a measured copter starts from this, and 2.5 is refused. It is Reported as 2.3125. */
    COPTER_FASTEST_ENTRY = FIX(2.375),
    COPTER_REST_TICKS = 13,     /* Fitted: 14 is accepted, 5 refused */
    DOUBLE_JUMP_REST_TICKS = 4, /* Measured, as 4 or 5 */
    SUNKEN_FALL_LIMIT = FIX(4), /* Guess */
};

static bool rises_lightly(const Player *player)
{
    return player->mode == MODE_FROZEN || player->rise_brake == BRAKE_LIGHT ||
           (player->rise_brake == BRAKE_BY_KEY && holds(player, WARREN_BUTTON_JUMP));
}

static Fix rise_brake(const Rules *rules, const Player *player)
{
    if (rises_lightly(player)) {
        return rules->light_rise_brake;
    }
    return player->ys < HEAVY_BRAKE_EASES_AT ? rules->heavy_rise_brake
                                             : rules->heavy_slow_rise_brake;
}

/* Step 5. */
void jj2_fall(World *world, Player *player)
{
    const Rules *rules = world->rules;
    if (player->weightless_ticks > 0) {
        player->weightless_ticks--;
        return;
    }
    if (player->ys < 0) {
        player->ys += rise_brake(rules, player);
        if (player->ys > rules->gravity) {
            player->ys = 0;
        }
    }
    if (!rises_lightly(player)) {
        player->push = 0;
    }
    bool sunken = jj2_sinks_slowly(world, player);
    Fix gravity = sunken ? rules->gravity / 2 : rules->gravity;
    player->ys = int_clamp(player->ys + gravity - player->push, -rules->rise_limit,
                           sunken ? SUNKEN_FALL_LIMIT : rules->fall_limit);
    player->push = int_approach(player->push, 0, rules->push_fade);
}

void jj2_hover(World *world, Player *player)
{
    (void)COUNT_DOWN(player->copter_ticks);
    Fix fall = world->rules->copter_fall;
    if (world->script) {
        fall += jj2_script_character(world, player)->extra_speeds[COPTER_Y];
    }
    player->ys = int_min(player->ys, fall) + world->rules->copter_creep;
    jj2_sound_loop(world, JJ2_SOUND_SHARED_ROTOR_LOOP, player->x, player->y);
}

static void try_copter(const Rules *rules, Player *player)
{
    if (player->mode == MODE_COPTER || (player->ys > 0 && player->ys <= COPTER_FASTEST_ENTRY &&
                                        player->ticks_since_jump >= COPTER_REST_TICKS)) {
        /* One more, since this tick's hover counts too. */
        player->copter_ticks = (uint8_t)(rules->copter_ticks + 1);
        jj2_player_set_mode(player, MODE_COPTER);
    }
}

static bool has_double_jump_left(const World *world, const Player *player)
{
    if (!world->script) {
        return !player->double_jump_spent;
    }
    int32_t taken =
        player->double_jump_spent ? int_max(script_player(world, player)->double_jumps, 1) : 0;
    return taken < jj2_script_character(world, player)->most_double_jumps;
}

/* Counts it, and gives it the speeds that jjCharacters has. */
static void adjust_double_jump(const World *world, Player *player, bool is_first)
{
    const Fix *extra = jj2_script_character(world, player)->extra_speeds;
    ScriptPlayer *own = script_player(world, player);
    own->double_jumps = (uint8_t)(is_first ? 1 : int_max(own->double_jumps, 1) + 1);
    player->xs =
        int_clamp(player->xs + player->facing * extra[DOUBLE_JUMP_X], -SPEED_MAX, SPEED_MAX);
    player->ys += extra[DOUBLE_JUMP_Y];
}

static void try_double_jump(World *world, Player *player)
{
    const Rules *rules = world->rules;
    if (player->ys <= 0 || player->double_jump_window_ticks == 0 ||
        !has_double_jump_left(world, player) ||
        player->ticks_since_jump <= DOUBLE_JUMP_REST_TICKS) {
        return;
    }
    bool is_first = !player->double_jump_spent;
    player->double_jump_spent = true;
    player->xs = int_clamp(fix_mul(player->xs, rules->double_jump_keeps_share),
                           -rules->double_jump_keeps_most, rules->double_jump_keeps_most);
    /* Only a spring's carry brings lost speed back; any other would hold him still. */
    if (player->forced.kind != FORCED_SPRING) {
        player->forced = (ForcedSpeed){0};
    }
    jj2_player_launch(player, rules->double_jump, BRAKE_BY_KEY);
    if (world->script) {
        adjust_double_jump(world, player, is_first);
    }
    jj2_show_anim(player, ANIM_DOUBLE_JUMP);
    jj2_sound(world, JJ2_SOUND_SPAZ_VOICE_HOO, player->x, player->y);
}

/* Step 3. */
void jj2_try_air_jump(World *world, Player *player)
{
    if (!presses(player, WARREN_BUTTON_JUMP) || player->form != FORM_RABBIT) {
        return;
    }
    int32_t move = player->inventory.character == CHARACTER_SPAZ ? AIR_DOUBLE_JUMP : AIR_HELICOPTER;
    if (world->script) {
        move = jj2_script_character(world, player)->air_jump;
    }
    if (move == AIR_DOUBLE_JUMP) {
        try_double_jump(world, player);
    } else if (move == AIR_HELICOPTER) {
        try_copter(world->rules, player);
    }
}
