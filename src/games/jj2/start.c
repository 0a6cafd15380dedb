#include "games/jj2/start.h"

#include "games/jj2/actors/actor.h"
#include "games/jj2/options.h"
#include "games/jj2/player/belongings.h"
#include "games/jj2/player/body.h"
#include "games/jj2/player/camera.h"
#include "games/jj2/player/modes.h"
#include "games/jj2/world/exits.h"

enum { SCENARIO_ROUNDS = 50, MLLE_WEATHER_PER_STRENGTH = 4 };

/* A higher rank suits him better. */
static int32_t rank_of_start(uint8_t event, Character character)
{
    static const uint8_t own[CHARACTER_COUNT] = {EVENT_START_JAZZ, EVENT_START_SPAZ,
                                                 EVENT_START_LORI};
    if (event == own[character]) {
        return 3;
    }
    return event == EVENT_START_JAZZ ? 2 : event != EVENT_START_MULTIPLAYER;
}

/* At random among the best. A level with none starts him in its top-left corner. */
static Spot choose_start(World *world, Character character)
{
    const SpotList *starts = &world->assets->starts;
    Spot chosen = {1, 1};
    int32_t best_rank = -1;
    int32_t equals = 0;
    for (const Spot *spot = starts->items; spot < starts->items + starts->count; spot++) {
        int32_t rank = rank_of_start(
            event_number(jj2_event_at(world->assets, spot->column, spot->row)), character);
        if (rank > best_rank) {
            best_rank = rank;
            equals = 0;
        }
        if (rank == best_rank && (++equals == 1 || jj2_random(world, 1, equals) == 1)) {
            chosen = *spot;
        }
    }
    return chosen;
}

static void enter_scenario(World *world, Player *player, const Scenario *scenario)
{
    player->checkpoint.x = scenario->start_x;
    player->checkpoint.y = scenario->start_y;
    jj2_add_ammo(player, scenario->weapon, SCENARIO_ROUNDS);
    player->checkpoint.belongings = player->belongings;
    jj2_player_enter(world, player);
    jj2_morph(world, player, scenario->form, player->belongings.character, MORPH_INSTANTLY);
    face(player, scenario->faces_left ? -1 : 1);
}

static void enter_level(World *world, Player *player, Belongings belongings)
{
    player->belongings = belongings;
    player->checkpoint =
        (Checkpoint){.light = world->assets->stage.level.start_light, .belongings = belongings};
    if (world->assets->scenario) {
        enter_scenario(world, player, world->assets->scenario);
        return;
    }
    Spot start = choose_start(world, belongings.character);
    player->checkpoint.x = tile_centre(start.column);
    player->checkpoint.y = tile_centre(start.row);
    jj2_player_enter(world, player);
}

static void wake_afresh(World *world)
{
    for (int32_t i = 0; i < world->state->player_count; i++) {
        world->state->woken_columns[i] = NO_TILE;
    }
    jj2_actors_wake(world);
}

static Weather first_weather(const Jj2PlusSettings *plus)
{
    int32_t strength = int_clamp(plus->weather.strength / MLLE_WEATHER_PER_STRENGTH + 1, 1, 4);
    return (Weather){.strength = (uint8_t)(plus->weather.on ? strength : 0),
                     .kind = plus->weather.kind & 3,
                     .outdoors_only = plus->weather.outdoors_only};
}

void jj2_start(const void *assets, const Setup *setup, const void *carry, void *state)
{
    const Jj2Assets *level = assets;
    const Jj2Carry *carried = carry;
    Jj2State *fresh = state;
    fresh->seed = setup->seed;
    fresh->player_count = setup->player_count;
    fresh->rule_set = (uint8_t)setup->options.values[OPTION_RULES];
    fresh->difficulty = (uint8_t)setup->options.values[OPTION_DIFFICULTY];
    fresh->water_y = fresh->water_goal_y = level->start_water_y;
    fresh->weather = first_weather(&level->stage.plus);
    World world;
    jj2_world_open(&world, level, fresh, NULL);
    Character first = (Character)setup->options.values[OPTION_CHARACTER];
    for (int32_t i = 0; i < fresh->player_count; i++) {
        /* Every other player is the other rabbit. */
        Character other = first == CHARACTER_JAZZ ? CHARACTER_SPAZ : CHARACTER_JAZZ;
        enter_level(&world, &fresh->players[i],
                    carried ? carried->players[i] : jj2_new_belongings(i % 2 == 0 ? first : other));
    }
    wake_afresh(&world);
}

void jj2_take_carry(const void *state, void *carry)
{
    const Jj2State *ended = state;
    Jj2Carry *carried = carry;
    for (int32_t i = 0; i < ended->player_count; i++) {
        carried->players[i] = ended->players[i].belongings;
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
        if (is_in_play(was) && jj2_in_map(world.assets, tile_of(was->x), tile_of(was->y))) {
            player->belongings = was->belongings;
            face(player, was->facing);
            jj2_body_place(&world, player, was->x, was->y);
            jj2_camera_reset(player);
        }
    }
    wake_afresh(&world);
}
