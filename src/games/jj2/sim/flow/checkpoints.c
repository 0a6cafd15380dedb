#include "games/jj2/sim/flow/checkpoints.h"

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/flow/starts.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"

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
                                          .inventory = player->inventory};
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
    world->solid_count = 0;
    for (uint32_t slot = 0; slot < world->assets->slot_count; slot++) {
        TilePos spot = world->assets->slot_spots[slot];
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

static void restore_inventory(Player *player)
{
    Inventory now = player->inventory;
    player->inventory = player->checkpoint.inventory;
    player->inventory.lives = now.lives;
    player->inventory.continues = now.continues;
    player->inventory.score = now.score;
    player->inventory.rapid_fire = 0;
    player->inventory.powered[WEAPON_BLASTER] = false;
    player->coins = player->checkpoint.coins;
    player->gem_worth = player->checkpoint.gem_worth;
}

static void disarm(Player *player)
{
    Inventory *inventory = &player->inventory;
    memset(inventory->ammo, 0, sizeof inventory->ammo);
    memset(inventory->powered, 0, sizeof inventory->powered);
    inventory->weapon = WEAPON_BLASTER;
    inventory->rapid_fire = 0;
}

void jj2_return_to_checkpoint(World *world, Player *player)
{
    bool alone = plays_alone(world);
    if (alone) {
        restore_level(world);
        restore_inventory(player);
    } else if (game_mode_of(world) != GAME_MODE_COOP) {
        disarm(player);
        jj2_choose_start(world, player);
    }
    jj2_player_enter(world, player);
    jj2_set_invulnerability(player, INVULNERABILITY_BLINKING,
                            alone ? RETURN_SAFE_TICKS : SHARED_RETURN_SAFE_TICKS);
}

void jj2_use_continue(World *world, Player *player)
{
    uint8_t continues = (uint8_t)(player->inventory.continues - 1);
    player->inventory = jj2_new_inventory(player->checkpoint.inventory.character);
    player->inventory.continues = continues;
    world->output->request = REQUEST_RESTART;
}
