/* uppercut.c: Jazz's special move. The trace reads the speed that he travels. */
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum { SLOWING = FIX(1.0 / 32) }; /* Measured */

bool jj2_uppercut_is_rising(const Player *player)
{
    return player->mode == MODE_UPPERCUT && player->mode_ticks >= UPPERCUT_WINDUP_TICKS;
}

static void finish(Player *player)
{
    player->stomp_awaits_fall = true;
    jj2_player_set_mode(player, MODE_NORMAL);
}

bool jj2_uppercut_tick(World *world, Player *player)
{
    const Rules *rules = world->rules;
    int32_t risen_ticks = player->mode_ticks - UPPERCUT_WINDUP_TICKS;
    player->xs = 0;
    if (risen_ticks < 0) {
        player->ys = 0;
    } else if (risen_ticks == 0) {
        player->ys = -rules->uppercut.speed;
        player->push = rules->uppercut.push;
        player->rise_brake = rules->uppercut_driven_ticks > 0 ? BRAKE_BY_KEY : BRAKE_LIGHT;
        jj2_sound(world, JJ2_SOUND_SHARED_SWISH_1, player->x, player->y);
    } else if (risen_ticks < rules->uppercut_driven_ticks) {
        player->ys += SLOWING;
    } else if (rules->uppercut_driven_ticks == 0 && player->ys < 0) {
        jj2_fall(world, player);
    } else {
        finish(player);
        return false;
    }
    if (jj2_advance(world, player, (Travel){0}).hit_ceiling) {
        finish(player);
    }
    return true;
}
