#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/player/player.h"

enum { BOSS_HIGHEST_ROW = 7, BOSS_LOWEST_ROW = 2, BIG_BOUNCE_STRENGTH = 19, BONUS_STREAK = 10 };

static bool is_within(const Player *player, Size size, Spot at, int32_t highest, int32_t lowest)
{
    return wrap(player->at.x + PLAYER_WIDTH - 1) >= at.x &&
           wrap(at.x + size.width - 1) >= player->at.x && wrap(at.y - highest) <= player->at.y &&
           player->at.y <= wrap(at.y - lowest);
}

bool cosmo_lined_up(const World *world, Size size, Spot at)
{
    const Player *player = world->player;
    /* A fast fall covers two rows a tick, so it gets a deeper band. */
    int32_t depth = player->fall_count >= FAST_FALL_COUNT ? 2 : 1;
    return !player->riding && is_within(player, size, at, size.height, size.height - depth);
}

bool cosmo_lined_up_with_boss(const World *world, Size size, Spot at)
{
    return is_within(world->player, size, at, BOSS_HIGHEST_ROW, BOSS_LOWEST_ROW);
}

static void bounce(World *world, uint8_t strength)
{
    Player *player = world->player;
    player->recoiling = true;
    player->recoil = world->state->persistent.last_recoil = (uint8_t)(strength + 1);
    player->big_bounce = strength >= BIG_BOUNCE_STRENGTH;
    cosmo_retire_tip(world, TIP_POUNCING);
    if (strength != STRENGTH_CREATURE) {
        player->streak = 0;
    } else if (++player->streak >= BONUS_STREAK) {
        player->streak = 0;
        cosmo_add_bubble(world, ACTOR_BONUS_BUBBLE);
    }
}

bool cosmo_pounce(World *world, uint8_t strength)
{
    Player *player = world->player;
    if (player->death != DEATH_NONE || player->dizzy > 0) {
        return false;
    }
    bool is_fresh = (!player->recoiling || player->recoil < 2) &&
                    (player->falling || player->jump_count >= JUMP_PEAK_COUNT);
    /* A bounce that has only just begun also counts against whatever else is under him. */
    bool is_shared =
        player->recoiling && wrap(world->state->persistent.last_recoil - 2) < player->recoil;
    if (!is_fresh && !is_shared) {
        return false;
    }
    player->dizzy_pending = false;
    if (is_fresh) {
        bounce(world, strength);
    }
    return true;
}
