#include "games/jj2/sim/flow/level_start.h"

#include "games/jj2/options.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/flow/starts.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

#include <string.h>

enum { MLLE_WEATHER_PER_STRENGTH = 4 };

static void enter_exactly(World *world, Player *player, const ExactStart *start)
{
    jj2_add_ammo(world, player, start->weapon, start->ammo_units);
    player->checkpoint.inventory = player->inventory;
    jj2_player_enter(world, player);
    jj2_morph(world, player, start->form, player->inventory.character, MORPH_INSTANTLY);
    face(player, start->faces_left ? -1 : 1);
}

static void enter_level(World *world, Player *player, Inventory inventory)
{
    player->inventory = inventory;
    player->checkpoint =
        (Checkpoint){.light = world->assets->stage.level.start_light, .inventory = inventory};
    jj2_choose_start(world, player);
    if (world->assets->extras.start.is_given) {
        enter_exactly(world, player, &world->assets->extras.start);
    } else {
        jj2_player_enter(world, player);
    }
}

static void wake_afresh(World *world)
{
    for (int32_t i = 0; i < world->state->player_count; i++) {
        world->state->woken_columns[i] = NO_TILE;
    }
    /* Scripts start on the first tick, and come before any actor. */
    if (!world->assets->scripts) {
        jj2_actors_wake(world);
    }
}

static Weather first_weather(const Jj2PlusSettings *plus)
{
    int32_t strength = int_clamp(plus->weather.strength / MLLE_WEATHER_PER_STRENGTH + 1, 1, 4);
    return (Weather){.strength = (uint8_t)(plus->weather.on ? strength : 0),
                     .kind = plus->weather.kind & 3,
                     .outdoors_only = plus->weather.outdoors_only};
}

static Character character_of(const Setup *setup, const Jj2State *state, int32_t player)
{
    if (state->match.choices[player].character > 0) {
        return (Character)(state->match.choices[player].character - 1);
    }
    const int32_t *values = setup->options.values;
    int32_t option = OPTION_CHARACTER_2 + player - 1;
    if (player > 0 && option <= OPTION_CHARACTER_4 && values[option] != SEAT_CHARACTER_AUTO) {
        return (Character)(values[option] - SEAT_CHARACTER_FIRST);
    }
    /* Every other player is the other rabbit. */
    Character first = (Character)values[OPTION_CHARACTER];
    Character other = first == CHARACTER_JAZZ ? CHARACTER_SPAZ : CHARACTER_JAZZ;
    return player % 2 == 0 ? first : other;
}

void jj2_start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    const Jj2Assets *level = assets;
    /* Every contest starts even. */
    const Jj2Carry *carried = level->match_rules.game_mode == GAME_MODE_COOP ? carry : NULL;
    Jj2State *fresh = state;
    fresh->seed = setup->seed;
    fresh->player_count = setup->player_count;
    memset(fresh->players, 0, setup->player_count * sizeof(Player));
    if (carry) {
        memcpy(fresh->match.choices, ((const Jj2Carry *)carry)->choices,
               sizeof fresh->match.choices);
    }
    fresh->rule_set = (uint8_t)setup->options.values[OPTION_RULES];
    fresh->difficulty = (uint8_t)setup->options.values[OPTION_DIFFICULTY];
    Fix water_y = level->stage.plus.water.level;
    fresh->water_y = water_y >= JJ2_NO_WATER ? NO_WATER : int_max(water_y, 0);
    fresh->water_goal_y = fresh->water_y;
    fresh->weather = first_weather(&level->stage.plus);
    World world;
    jj2_world_open(&world, level, fresh, NULL);
    jj2_reset_rules(&world);
    for (int32_t i = 0; i < fresh->player_count; i++) {
        enter_level(&world, &fresh->players[i],
                    carried ? carried->players[i]
                            : jj2_new_inventory(character_of(setup, fresh, i)));
    }
    wake_afresh(&world);
}

void jj2_take_carry(const void *state, void *carry)
{
    const Jj2State *ended = state;
    Jj2Carry *carried = carry;
    for (int32_t i = 0; i < ended->player_count; i++) {
        carried->players[i] = ended->players[i].inventory;
        carried->choices[i] = ended->match.choices[i];
    }
}

void jj2_resume(const void *assets, const void *carry, void *state)
{
    World world;
    jj2_world_open(&world, assets, state, NULL);
    jj2_return_from_secret(&world, carry);
}

void jj2_keep_players(const void *assets, const void *old_state, void *state)
{
    const Jj2State *old = old_state;
    World world;
    jj2_world_open(&world, assets, state, NULL);
    FOR_EACH_PLAYER (player, world.state) {
        const Player *was = &old->players[player_index(world.state, player)];
        if (is_in_play(was) && jj2_in_map(&world.assets->map, tile_of(was->x), tile_of(was->y))) {
            player->inventory = was->inventory;
            face(player, was->facing);
            jj2_body_place(&world, player, was->x, was->y);
            jj2_camera_reset(player);
        }
    }
    wake_afresh(&world);
}
