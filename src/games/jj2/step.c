#include "games/jj2/step.h"

#include "games/jj2/actors/actor.h"
#include "games/jj2/match/crowd.h"
#include "games/jj2/match/match.h"
#include "games/jj2/match/seats.h"
#include "games/jj2/player/animation.h"
#include "games/jj2/player/camera.h"
#include "games/jj2/player/contacts.h"
#include "games/jj2/player/modes.h"
#include "games/jj2/player/weapons.h"
#include "games/jj2/world/bosses.h"
#include "games/jj2/world/exits.h"

static void follow_scenario(World *world, const Scenario *scenario)
{
    for (size_t i = 0; i < scenario->freeze_count; i++) {
        if ((uint32_t)scenario->freezes[i].tick == world->state->tick) {
            jj2_freeze_player(world, &world->state->players[0], scenario->freezes[i].ticks);
        }
    }
}

static void move_water(World *world)
{
    Jj2State *state = world->state;
    Fix speed = int_clamp(world->assets->stage.plus.water.speed, 0, SPEED_MAX);
    state->water_y = int_approach(state->water_y, state->water_goal_y, speed);
}

static void move_players(World *world, const WarrenInput *inputs)
{
    Crowd crowd;
    jj2_crowd_open(world, &crowd);
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Player *player = crowd.order[i];
        if (is_absent(player)) {
            continue;
        }
        const WarrenInput *input = &inputs[player_index(world->state, player)];
        jj2_crowd_carry(world, player);
        jj2_player_move(world, player, jj2_buttons_past_wheel(player, input));
        if (presses(player, WARREN_BUTTON_CHEAT_SKIP_LEVEL)) {
            jj2_take_exit(world, (Exit){.quick = true});
        }
    }
    jj2_crowd_bump(world, &crowd);
}

void jj2_step(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output)
{
    World world;
    jj2_world_open(&world, assets, state, output);
    world.state->tick++;
    if (world.assets->scenario) {
        follow_scenario(&world, world.assets->scenario);
    }
    move_water(&world);
    FOR_EACH_PLAYER (player, world.state) {
        jj2_update_seat(&world, player, inputs[player_index(world.state, player)].buttons);
    }
    jj2_actors_wake(&world);
    jj2_actors_list_slabs(&world);
    move_players(&world, inputs);
    jj2_actors_tick(&world);
    FOR_EACH_PLAYER (player, world.state) {
        jj2_meet_everything(&world, player);
        jj2_camera_follow(player);
        jj2_animate(player);
    }
    jj2_boss_fight_tick(&world);
    jj2_match_tick(&world);
    jj2_exit_tick(&world);
}
