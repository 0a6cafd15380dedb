/* Being hurt, and the two ways of dying. */
#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/player/player.h"

enum {
    HURT_MERCY_TICKS = 44,
    ANGEL_RISE_TICK = 10,
    KILLED_TICKS = 36,
    PIT_DEPTH = 3,
    PIT_TICKS = 20,
    PIT_CRIES = 5,
    PIT_CRY_RISE = 6,
};

void cosmo_hurt_player(World *world)
{
    Player *player = world->player;
    if (player->death != DEATH_NONE || player->action_locked || player->transit ||
        player->shielded || player->in_pipe || player->mercy > 0 ||
        world->state->persistent.invulnerable) {
        return;
    }
    player->cling = DIR_NONE;
    cosmo_remark_once(world, REMARK_PAIN);
    uint8_t *health = &world->state->progress.health;
    if (*health <= 1) {
        *health = 0;
        player->death = DEATH_KILLED;
        player->riding = false;
        return;
    }
    --*health;
    player->mercy = HURT_MERCY_TICKS;
    cosmo_play(world, SOUND_HURT);
    cosmo_offer_tip(world, TIP_POUNCING);
}

bool cosmo_hurt_if_touching(World *world, Size size, Spot at)
{
    bool touches = cosmo_touches_player(world, size, at);
    if (touches) {
        cosmo_hurt_player(world);
    }
    return touches;
}

void cosmo_show_player(World *world)
{
    const Player *player = world->player;
    if (player->action_locked || player->transit || player->push.in_pipe) {
        return;
    }
    Pose pose = player->pose;
    Direction facing = player->facing;
    Look look = player->mercy % 2 == 1 ? LOOK_UNSEEN : LOOK_NORMAL;
    if (player->push.ticks_left > 0) {
        pose = POSE_PUSHED;
        facing = dir_opposite(player->push.direction);
    } else if (player->mercy > HURT_MERCY_TICKS - 4) {
        static const Look flinch[] = {LOOK_NORMAL, LOOK_UNSEEN, LOOK_WHITE, LOOK_WHITE};
        pose = POSE_PAIN;
        look = flinch[(player->mercy - 1) % 4];
    }
    begin_draw_items(world, OWNER_PLAYER);
    cosmo_show(world, SPRITE_PLAYER, player_frame(pose, facing), player->at, look);
}

static bool run_killed(World *world)
{
    Player *player = world->player;
    uint8_t tick = ++player->death_ticks;
    if (tick == 1 || tick == ANGEL_RISE_TICK) {
        cosmo_play(world, tick == 1 ? SOUND_HURT : SOUND_DEATH);
    }
    if (tick >= ANGEL_RISE_TICK) {
        player->at.y--;
        if (tick < ANGEL_RISE_TICK + 2 && world->level_state->view.y > 0) {
            world->level_state->view.y--;
        }
    }
    cosmo_show(world, SPRITE_PLAYER, POSE_ANGEL + tick % 2U, offset(player->at, -1, 0),
               LOOK_ON_TOP);
    return tick < KILLED_TICKS;
}

static bool run_in_pit(World *world)
{
    Player *player = world->player;
    uint8_t *cry = &world->state->persistent.pit_cries;
    uint8_t tick = ++player->death_ticks;
    if (tick == 1) {
        *cry = (uint8_t)((*cry + 1) % PIT_CRIES);
        cosmo_play(world, SOUND_HURT);
        cosmo_open_screen(world, SCREEN_PAUSE, 0);
        return true;
    }
    if (tick == 2) {
        cosmo_play(world, SOUND_DEATH);
    }
    cosmo_show(world, SPRITE_PIT_CRY, *cry,
               offset(player->at, -1, -int_min(tick - 2, PIT_CRY_RISE)), LOOK_ON_TOP);
    return tick < PIT_TICKS;
}

bool cosmo_run_player_fate(World *world)
{
    Player *player = world->player;
    int32_t pit_row = world->map->height + PIT_DEPTH;
    if (player->death == DEATH_NONE && player->at.y >= pit_row) {
        player->death = DEATH_PIT;
        if (player->at.y == pit_row) {
            player->at.y++;
        }
    }
    begin_draw_items(world, OWNER_PLAYER);
    if (player->death != DEATH_NONE) {
        if (player->death == DEATH_KILLED) {
            return run_killed(world);
        }
        return run_in_pit(world);
    }
    if (player->mercy > 0) {
        player->mercy--;
    }
    cosmo_show_player(world);
    return true;
}
