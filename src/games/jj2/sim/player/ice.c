/* ice.c: a frozen player. Every figure is measured. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum { GLIDE_SHARE = FIX(31.0 / 32), CHIPPED_TICKS = 8 };

void jj2_freeze_player(World *world, Player *player, int32_t ticks)
{
    if (!is_free_to_throw(player)) {
        return;
    }
    jj2_player_set_mode(player, MODE_FROZEN);
    player->frozen_ticks = (int16_t)ticks;
    player->fire_chips_ice = !holds(player, WARREN_BUTTON_FIRE);
    player->forced = (ForcedSpeed){0};
    player->copter_ticks = 0;
    jj2_effect(world, EFFECT_ICE_BURST, player->x, player->y);
}

bool jj2_frozen_tick(World *world, Player *player)
{
    if (player->frozen_ticks == 0) {
        jj2_effect(world, EFFECT_ICE_SHARDS, player->x, player->y);
        jj2_sound(world, JJ2_SOUND_SHARED_ICE_SHATTER, player->x, player->y);
        jj2_player_resume(player);
        return false;
    }
    bool firing = holds(player, WARREN_BUTTON_FIRE);
    player->fire_chips_ice |= !firing;
    int32_t lost = 1 + (firing && player->fire_chips_ice ? CHIPPED_TICKS : 0);
    player->frozen_ticks = (int16_t)int_max(player->frozen_ticks - lost, 0);
    player->xs = int_sign(player->xs) * fix_mul(int_abs(player->xs), GLIDE_SHARE);
    jj2_fall(world, player);
    jj2_advance(world, player, (Travel){0});
    return true;
}
