#include "games/jj2/script/hooks.h"

#include "games/jj2/script/binding.h"
#include "games/jj2/script/media/media.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/player/player.h"

enum {
    LOADING_INSTRUCTIONS = 1000 * 1000 * 1000,
    TICK_INSTRUCTIONS = 20 * 1000 * 1000,
    /* A script that is stuck gets less, so that the game keeps its speed. */
    STUCK_AFTER_TICKS = 8,
    STUCK_INSTRUCTIONS = 1000 * 1000,
};

/* Scratch, which carries nothing from one tick to the next, and is too large for a stack. */
static _Thread_local AsVm vm;

static void start_module(ScriptHost *host, int module)
{
    Error error;
    host->depth++;
    bool has_started = as_start_module(host->vm, module, &error);
    host->depth--;
    if (!has_started) {
        jj2_script_failed(host, &error);
    }
}

static void start_scripts(ScriptHost *host)
{
    World *world = host->world;
    if (world->state->script.was_restarted) {
        world->state->script.was_restarted = false;
        jj2_script_report(host, "the scripts have changed since this save, so they start again");
    }
    jj2_script_media_start(host);
    start_module(host, AS_PRELUDE);
    for (size_t i = 0; i < host->scripts->module_count; i++) {
        const char *problem = host->scripts->modules[i].problem;
        if (problem) {
            jj2_script_show_problem(host, problem);
        }
        start_module(host, (int)i);
    }
    jj2_script_call_hook(host, HOOK_LEVEL_LOAD, NULL, 0);
    jj2_actors_wake(world);
    jj2_script_call_hook(host, HOOK_LEVEL_BEGIN, NULL, 0);
}

static void end_tick(ScriptHost *host)
{
    Jj2State *state = host->world->state;
    Error error;
    if (!as_run_destructors(host->vm, &error)) {
        jj2_script_failed(host, &error);
    }
    if (host->overruns == 0) {
        host->state->overrun_ticks = 0;
    } else {
        COUNT_UP(host->state->overrun_ticks, STUCK_AFTER_TICKS);
    }
    if (state->script.objects.count > state->pool.count) {
        state->script.objects.count = state->pool.count;
    }
    state->script.heap.count = (uint32_t)as_heap_used(region_items(&state->script.heap));
}

void jj2_script_tick(World *world, const WarrenInput *inputs,
                     void (*play)(World *world, const WarrenInput *inputs))
{
    ScriptRegions *regions = &world->state->script;
    ScriptHost host = {world, world->assets->scripts, region_items(&regions->common), &vm,
                       .player = 1};
    const AsProgram *program = host.scripts->program;
    void *heap = region_items(&regions->heap);
    bool is_first = regions->common.count == 0;
    Error error;
    if (is_first && !as_heap_init(program, heap, regions->heap.capacity, &error)) {
        play(world, inputs);
        return;
    }
    as_vm_open(&vm, program, heap, regions->heap.capacity, &host, LOADING_INSTRUCTIONS);
    world->script = &host;
    if (is_first) {
        regions->common.count = 1;
        *host.state = (ScriptState){0};
        start_scripts(&host);
    }
    bool is_stuck = host.state->overrun_ticks >= STUCK_AFTER_TICKS;
    as_set_budget(&vm, is_stuck ? STUCK_INSTRUCTIONS : TICK_INSTRUCTIONS);
    jj2_script_media_begin_tick(&host);
    play(world, inputs);
    jj2_script_media_end_tick(&host);
    end_tick(&host);
    world->script = NULL;
}

uint32_t jj2_script_player_input(World *world, const Player *player, uint32_t buttons)
{
    ScriptPlayer *own = &world->script->state->players[player_index(world->state, player)];
    own->buttons = buttons;
    jj2_script_call_player_hook(world->script, HOOK_PLAYER_INPUT, player, as_int(0));
    return own->buttons;
}

void jj2_script_players_moved(World *world)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (!is_absent(player)) {
            jj2_script_call_player_hook(world->script, HOOK_PLAYER, player, as_int(0));
        }
    }
    jj2_script_call_hook(world->script, HOOK_MAIN, NULL, 0);
}

void jj2_script_meet_function(World *world, const Player *player, Event event)
{
    ScriptHost *host = world->script;
    int32_t number = event_param(event, 0, 8);
    uint8_t *silenced = &host->state->silenced_functions[number / 8];
    uint8_t bit = (uint8_t)(1U << number % 8);
    const AsFunction *function = host->scripts->functions[number];
    if (!function || *silenced & bit) {
        return;
    }
    if (event_param(event, 8, 1)) {
        *silenced |= bit;
    }
    AsValue args[] = {player_handle(host, player), as_int(event_param(event, 10, 8))};
    uint32_t outer = host->player;
    host->player = args[0].u;
    jj2_script_call(host, function, args, COUNT_OF(args), NULL);
    host->player = outer;
}
