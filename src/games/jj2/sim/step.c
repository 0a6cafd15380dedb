#include "games/jj2/sim/step.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/flow/boss_fight.h"
#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/match/player_collision.h"
#include "games/jj2/sim/match/seats.h"
#include "games/jj2/sim/player/animation.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/weapons.h"

static void apply_timed_freezes(World *world)
{
    const LevelExtras *extras = &world->assets->extras;
    for (size_t i = 0; i < extras->freeze_count; i++) {
        if ((uint32_t)extras->freezes[i].tick == world->state->tick) {
            jj2_freeze_player(world, &world->state->players[0], extras->freezes[i].ticks);
        }
    }
}

static void move_water(World *world)
{
    Jj2State *state = world->state;
    const ScriptState *script = script_state_of(&state->script);
    Fix speed = script ? script->water_speed
                       : int_clamp(world->assets->stage.plus.water.speed, 0, SPEED_MAX);
    state->water_y = int_approach(state->water_y, state->water_goal_y, speed);
}

static void move_players(World *world, const WarrenInput *inputs)
{
    PlayerCollision collision;
    jj2_player_collision_begin(world, &collision);
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Player *player = collision.order[i];
        if (is_absent(player)) {
            continue;
        }
        const WarrenInput *input = &inputs[player_index(world->state, player)];
        uint32_t buttons = jj2_buttons_past_wheel(player, input);
        if (world->script) {
            buttons = jj2_script_player_input(world, player, buttons);
        }
        jj2_ride_on_player(world, player);
        jj2_player_move(world, player, buttons);
        if (presses(player, WARREN_BUTTON_CHEAT_SKIP_LEVEL)) {
            jj2_take_exit(world, (Exit){.quick = true});
        }
    }
    jj2_bump_players(world, &collision);
}

static void play_tick(World *world, const WarrenInput *inputs)
{
    world->terrain.tick = ++world->state->tick;
    apply_timed_freezes(world);
    move_water(world);
    FOR_EACH_PLAYER (player, world->state) {
        jj2_update_seat(world, player, inputs[player_index(world->state, player)].buttons);
    }
    jj2_actors_wake(world);
    jj2_actors_list_solids(world);
    move_players(world, inputs);
    if (world->script) {
        jj2_script_players_moved(world);
    }
    jj2_actors_tick(world);
    FOR_EACH_PLAYER (player, world->state) {
        jj2_meet_everything(world, player);
        jj2_camera_follow(player);
        jj2_animate(player);
    }
    jj2_boss_fight_tick(world);
    jj2_match_tick(world);
    jj2_exit_tick(world);
}

void jj2_step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output)
{
    World world;
    jj2_world_open(&world, assets, state, output);
    if (world.assets->scripts) {
        jj2_script_tick(&world, inputs, play_tick);
    } else {
        play_tick(&world, inputs);
    }
}
