#include "games/jj2/sim/flow/checkpoints.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/flow/starts.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"

#include <string.h>

enum { RETURN_SAFE_TICKS = SECONDS(2), SHARED_RETURN_SAFE_TICKS = SECONDS(4) };

static uint8_t keep_if_gone(const void *context, TilePos cell, uint8_t status)
{
    (void)context;
    (void)cell;
    return status & CELL_GONE ? status | CELL_KEPT : status;
}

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
    jj2_revise_cell_statuses(&world->state->overlay, keep_if_gone, NULL);
}

static uint8_t status_after_death(const void *context, TilePos cell, uint8_t status)
{
    const World *world = context;
    uint8_t event = event_number(jj2_event_at(&world->terrain, cell.column, cell.row));
    /* Enemies come back wherever they were. So do a crumbled floor and a switch's crate, which he
     * may need again. */
    if (event == EVENT_CRUMBLING_BLOCK || event == EVENT_SWITCH_CRATE ||
        jj2_preset(world->state, event).traits & TRAIT_ENEMY) {
        return 0;
    }
    if (status & CELL_KEPT) {
        return status & (uint8_t)~CELL_AWAKE;
    }
    return status & CELL_PROGRESS;
}

static void restore_level(World *world)
{
    Jj2State *state = world->state;
    FOR_EACH_ACTOR (self, state) {
        if (actor_has(self, TRAIT_SCRIPTED) && world->script) {
            jj2_script_deactivate(world, self, true);
        } else {
            jj2_actor_sleep(world, self);
        }
    }
    world->solid_count = 0;
    jj2_revise_cell_statuses(&state->overlay, status_after_death, world);
    state->overlay.switches = 0;
    memset(state->overlay.switch_ticks, 0, sizeof state->overlay.switch_ticks);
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
    if (world->script) {
        jj2_script_player_returned(world, player);
    }
}

void jj2_use_continue(World *world, Player *player)
{
    uint8_t continues = (uint8_t)(player->inventory.continues - 1);
    player->inventory = jj2_new_inventory(player->checkpoint.inventory.character);
    player->inventory.continues = continues;
    world->output->request = REQUEST_RESTART;
}
