/* stomp.c: the buttstomp: a hang in the air, then a plunge. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    HANG_SPEED = FIX(0.0625), /* Measured */
    DRIFT = 12000,            /* Measured; twice that with Run */
    BOUNCE_SPEED = FIX(13),   /* Measured */
    BOUNCE_SAFE_TICKS = 10,   /* Guess */
};

void jj2_try_stomp(World *world, Player *player)
{
    if (!holds(player, WARREN_BUTTON_DOWN) || player->form != FORM_RABBIT ||
        player->stomp_awaits_fall || player->stomp_awaits_release ||
        player->forced.kind == FORCED_TUBE || jj2_is_floating_up(world, player)) {
        return;
    }
    jj2_player_set_mode(player, MODE_STOMP);
    player->ys = HANG_SPEED;
    player->push = 0;
    player->weightless_ticks = player->copter_ticks = 0;
    jj2_sound(world, JJ2_SOUND_SHARED_DESCEND, player->x, player->y);
}

bool jj2_stomp_is_plunging(const Player *player)
{
    return player->mode == MODE_STOMP && player->mode_ticks >= STOMP_HANG_TICKS;
}

void jj2_stomp_bounce(Player *player)
{
    jj2_player_launch(player, (Launch){.speed = BOUNCE_SPEED}, BRAKE_HEAVY);
    jj2_grant_invulnerability(player, INVULNERABILITY_TRANSIENT, BOUNCE_SAFE_TICKS);
    player->stomp_awaits_fall = true;
}

bool jj2_stomp_tick(World *world, Player *player)
{
    const Rules *rules = world->rules;
    player->xs = 0;
    player->forced = (ForcedSpeed){0};
    player->ys = jj2_stomp_is_plunging(player) ? int_clamp(player->ys + rules->stomp_acceleration,
                                                           rules->stomp_speed, rules->fall_limit)
                                               : HANG_SPEED;
    face(player, steer_x(player));
    Fix drift = steer_x(player) * (holds(player, WARREN_BUTTON_RUN) ? 2 * DRIFT : DRIFT);
    jj2_advance(world, player, (Travel){.drift = drift});
    if (player->grounded && player->mode == MODE_STOMP) {
        jj2_player_set_mode(player, MODE_NORMAL);
        jj2_effect(world, EFFECT_DUST, player->x,
                   shifted(player->y, fix_from_int(rules->body.below)));
        jj2_stomp_ground(world, player);
    }
    return true;
}
