#include "games/jj2/world/checkpoints.h"

#include "games/jj2/actors/actor.h"
#include "games/jj2/match/match.h"
#include "games/jj2/player/belongings.h"
#include "games/jj2/player/health.h"
#include "games/jj2/world/starts.h"

#include <string.h>

enum { RETURN_SAFE_TICKS = SECONDS(2), SHARED_RETURN_SAFE_TICKS = SECONDS(4) };

void jj2_set_checkpoint(World *world, const Player *toucher, Fix x, Fix y)
{
    FOR_EACH_PLAYER (player, world->state) {
        player->checkpoint = (Checkpoint){.x = x,
                                          .y = y,
                                          .light = toucher->light_goal,
                                          .coins = player->coins,
                                          .gem_worth = player->gem_worth,
                                          .belongings = player->belongings};
    }
    for (uint32_t slot = 0; slot < world->assets->slot_count; slot++) {
        uint8_t *cell = &world->state->cells[slot];
        *cell |= *cell & CELL_GONE ? CELL_KEPT : 0;
    }
}

/* Enemies come back wherever they were, and so does a crumbled floor, which he may need again. */
static bool always_returns(Event event)
{
    const ActorDef *def = jj2_actor_defs[event_number(event)];
    return event_number(event) == EVENT_CRUMBLING_BLOCK || (def && def->traits & TRAIT_ENEMY);
}

static void restore_level(World *world)
{
    Jj2State *state = world->state;
    memset(state->actors, 0, state->actor_count * sizeof(Actor));
    state->actor_count = 0;
    world->slab_count = 0;
    for (uint32_t slot = 0; slot < world->assets->slot_count; slot++) {
        Spot spot = world->assets->slot_spots[slot];
        uint8_t *cell = &state->cells[slot];
        if (always_returns(jj2_event_at(world->assets, spot.column, spot.row))) {
            *cell = 0;
        }
        *cell &= (uint8_t)(*cell & CELL_KEPT ? ~CELL_AWAKE : CELL_PROGRESS);
    }
    state->woken_columns[0] = NO_TILE;
    if (state->boss_phase == BOSS_FIGHTING) {
        state->boss_phase = BOSS_WAITING;
    }
}

static void restore_belongings(Player *player)
{
    Belongings now = player->belongings;
    player->belongings = player->checkpoint.belongings;
    player->belongings.lives = now.lives;
    player->belongings.continues = now.continues;
    player->belongings.score = now.score;
    player->belongings.rapid_fire = 0;
    player->belongings.powered[WEAPON_BLASTER] = false;
    player->coins = player->checkpoint.coins;
    player->gem_worth = player->checkpoint.gem_worth;
}

static void disarm(Player *player)
{
    Belongings *belongings = &player->belongings;
    memset(belongings->ammo, 0, sizeof belongings->ammo);
    memset(belongings->powered, 0, sizeof belongings->powered);
    belongings->weapon = WEAPON_BLASTER;
    belongings->rapid_fire = 0;
}

void jj2_return_to_checkpoint(World *world, Player *player)
{
    bool alone = plays_alone(world);
    if (alone) {
        restore_level(world);
        restore_belongings(player);
    } else if (contest_of(world) != CONTEST_NONE) {
        disarm(player);
        jj2_choose_start(world, player);
    }
    jj2_player_enter(world, player);
    jj2_set_safety(player, SAFETY_BLINKING, alone ? RETURN_SAFE_TICKS : SHARED_RETURN_SAFE_TICKS);
}

void jj2_use_continue(World *world, Player *player)
{
    uint8_t continues = (uint8_t)(player->belongings.continues - 1);
    player->belongings = jj2_new_belongings(player->checkpoint.belongings.character);
    player->belongings.continues = continues;
    world->output->request = REQUEST_RESTART;
}
