/* sidekick.c: Spaz's flat kick, and Lori's, whose speed grows with the square of the time. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

static bool is_lori(const Player *player)
{
    return player->inventory.character == CHARACTER_LORI;
}

bool jj2_sidekick_is_driving(const World *world, const Player *player)
{
    if (player->mode != MODE_SIDEKICK) {
        return false;
    }
    return is_lori(player) ? player->mode_ticks < world->rules->lori_kick_ticks
                           : player->mode_ticks >= SPAZ_KICK_WINDUP_TICKS;
}

static void finish(Player *player)
{
    player->stomp_awaits_fall = true;
    jj2_player_set_mode(player, MODE_NORMAL);
}

static bool spaz_tick(World *world, Player *player)
{
    const Rules *rules = world->rules;
    int32_t driven_ticks = player->mode_ticks - SPAZ_KICK_WINDUP_TICKS;
    if (driven_ticks >= rules->spaz_kick_ticks) {
        finish(player);
        return false;
    }
    if (driven_ticks == 0) {
        jj2_sound_among(world, JJ2_SOUND_SPAZ_VOICE_KARATE_1, 2, player->x, player->y);
    }
    bool is_last = driven_ticks == rules->spaz_kick_ticks - 1;
    Fix speed = rules->spaz_kick_speed - (is_last ? rules->walk.brake : 0);
    player->xs = driven_ticks < 0 ? 0 : player->facing * speed;
    player->ys = 0;
    player->dash_ticks = 0;
    jj2_advance(world, player, (Travel){.level = true});
    return true;
}

static Fix lori_speed(const Rules *rules, int32_t ticks)
{
    if (ticks >= rules->lori_kick_ticks) {
        return 0;
    }
    return param_or(rules->lori_kick_speed, (ticks + 2) * (ticks + 2) * FIX(0.25)); /* Measured */
}

static bool lori_tick(World *world, Player *player)
{
    if (player->mode_ticks >= world->rules->lori_kick_ticks + LORI_REST_TICKS) {
        if (!player->grounded || !holds(player, WARREN_BUTTON_DOWN) ||
            !holds(player, WARREN_BUTTON_JUMP)) {
            finish(player);
            return false;
        }
        player->mode_ticks = 0;
    }
    if (player->mode_ticks == 0) {
        jj2_sound(world, JJ2_SOUND_LORI_VOICE_KICK, player->x, player->y);
    }
    face(player, steer_x(player));
    player->xs = player->facing * lori_speed(world->rules, player->mode_ticks);
    jj2_fall(world, player);
    jj2_advance(world, player, (Travel){.side_limit = SPEED_MAX});
    return true;
}

bool jj2_sidekick_tick(World *world, Player *player)
{
    return is_lori(player) ? lori_tick(world, player) : spaz_tick(world, player);
}
