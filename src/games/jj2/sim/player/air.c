/* air.c: gravity, the copter and the double jump. */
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
    player->ys = int_min(player->ys, world->rules->copter_fall) + world->rules->copter_creep;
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

static void try_double_jump(World *world, Player *player)
{
    const Rules *rules = world->rules;
    if (player->ys <= 0 || player->double_jump_window_ticks == 0 || player->double_jump_spent ||
        player->ticks_since_jump <= DOUBLE_JUMP_REST_TICKS) {
        return;
    }
    player->double_jump_spent = true;
    player->xs = int_clamp(fix_mul(player->xs, rules->double_jump_keeps_share),
                           -rules->double_jump_keeps_most, rules->double_jump_keeps_most);
    /* Only a spring's carry brings lost speed back; any other would hold him still. */
    if (player->forced.kind != FORCED_SPRING) {
        player->forced = (ForcedSpeed){0};
    }
    jj2_player_launch(player, rules->double_jump, BRAKE_BY_KEY);
    jj2_show_anim(player, ANIM_DOUBLE_JUMP);
    jj2_sound(world, JJ2_SOUND_SPAZ_VOICE_HOO, player->x, player->y);
}

/* Step 3. */
void jj2_try_air_jump(World *world, Player *player)
{
    if (!presses(player, WARREN_BUTTON_JUMP) || player->form != FORM_RABBIT) {
        return;
    }
    if (player->inventory.character == CHARACTER_SPAZ) {
        try_double_jump(world, player);
    } else {
        try_copter(world->rules, player);
    }
}
