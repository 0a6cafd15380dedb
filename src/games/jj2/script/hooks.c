#include "games/jj2/script/hooks.h"

#include "games/jj2/script/binding.h"
#include "games/jj2/script/media/media.h"
#include "games/jj2/script/play/objects.h"
#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/pickups.h"
#include "games/jj2/sim/actors/presets.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/sim/player/inventory.h"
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

/* A pickup is only a cell of the map until its preset has been edited. */
static void make_pickups_objects(Jj2State *state)
{
    for (int32_t event = 0; event < EVENT_COUNT; event++) {
        if (jj2_is_pickup((uint8_t)event)) {
            jj2_edit_preset(state, event);
        }
    }
}

static void begin_level(ScriptHost *host)
{
    World *world = host->world;
    if (host->scripts->walks_objects) {
        make_pickups_objects(world->state);
    }
    FOR_EACH_PLAYER (player, world->state) {
        jj2_replenish_ammo(world, player);
    }
    jj2_actors_wake(world);
    FOR_EACH_ACTOR (actor, world->state) {
        if (actor_has(actor, TRAIT_SCRIPTED) && actor->state == ACTOR_STARTING &&
            actor->cell != 0) {
            jj2_object_take_turn(host, actor);
        }
    }
    jj2_script_call_hook(host, HOOK_LEVEL_BEGIN, NULL, 0);
    if (game_mode_of(world) != GAME_MODE_COOP) {
        AsValue is_first_time = as_int(true);
        jj2_script_call_hook(host, HOOK_GAME_START, &is_first_time, 1);
    }
    jj2_script_finish_endings(host);
}

static void start_scripts(ScriptHost *host)
{
    World *world = host->world;
    if (world->state->script.was_restarted) {
        world->state->script.was_restarted = false;
        jj2_script_report(host, "the scripts have changed since this save, so they start again");
    }
    jj2_script_reset_weapons(host->state);
    jj2_script_reset_characters(world, host->state);
    jj2_script_reset_level(world, host->state);
    jj2_script_media_start(host);
    start_module(host, AS_PRELUDE);
    for (size_t i = 0; i < host->scripts->module_count; i++) {
        const char *problem = host->scripts->modules[i].problem;
        if (problem) {
            jj2_script_show_problem(host, problem);
        }
        for (const char *const *hook = jj2_uncalled_hooks; *hook; hook++) {
            if (as_function_named(host->scripts->program, (int)i, *hook)) {
                jj2_script_report(host, "%s is never called in Warren", *hook);
            }
        }
        start_module(host, (int)i);
    }
    jj2_script_call_hook(host, HOOK_LEVEL_LOAD, NULL, 0);
    begin_level(host);
}

static void tell_of_ends(ScriptHost *host)
{
    const Jj2State *state = host->world->state;
    for (uint32_t i = 0; i < state->seats.count; i++) {
        AsValue args[] = {as_uint(i + 1), as_uint(host->killers[i])};
        if (host->killers[i] != 0) {
            jj2_script_call_hook(host, HOOK_ROAST, args, COUNT_OF(args));
        }
    }
    if (state->exit.age_ticks == 1 && game_mode_of(host->world) != GAME_MODE_COOP) {
        AsValue is_first_time = as_int(true);
        jj2_script_call_hook(host, HOOK_GAME_STOP, &is_first_time, 1);
    }
    jj2_script_finish_endings(host);
}

static void end_tick(ScriptHost *host)
{
    Jj2State *state = host->world->state;
    Error error;
    if (!as_run_destructors(host->vm, &error)) {
        jj2_script_failed(host, &error);
    }
    jj2_script_finish_endings(host);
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
    ScriptHost host = {world,
                       world->assets->scripts,
                       region_items(&regions->common),
                       &vm,
                       .player = 1,
                       .first_buttons = inputs[0].buttons};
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
        memset(host.state, 0, sizeof *host.state);
        regions->players.count = world->state->seats.count;
        memset(region_items(&regions->players), 0, regions->players.count * sizeof(ScriptPlayer));
        start_scripts(&host);
    }
    bool is_stuck = host.state->overrun_ticks >= STUCK_AFTER_TICKS;
    as_set_budget(&vm, is_stuck ? STUCK_INSTRUCTIONS : TICK_INSTRUCTIONS);
    jj2_script_media_begin_tick(&host);
    play(world, inputs);
    tell_of_ends(&host);
    jj2_script_media_end_tick(&host);
    end_tick(&host);
    world->script = NULL;
}

uint32_t jj2_script_player_input(World *world, Player *player, uint32_t buttons)
{
    ScriptPlayer *own = script_player(world, player);
    own->buttons = (buttons & ~own->set_buttons) | (own->buttons & own->set_buttons);
    jj2_script_call_player_hook(world->script, HOOK_PLAYER_INPUT, player, as_int(0));
    own->set_buttons = 0;
    /* A script takes a shield away by setting its time to 0. */
    if (player->shield_ticks == 0) {
        player->shield = SHIELD_NONE;
    }
    if (player->form == FORM_RABBIT && !jj2_script_character(world, player)->can_run) {
        own->buttons &= ~(uint32_t)WARREN_BUTTON_RUN;
    }
    return own->buttons;
}

void jj2_script_player_returned(World *world, Player *player)
{
    ScriptPlayer *own = script_player(world, player);
    own->boss = 0;
    if (!own->timer_persists) {
        own->timer_state = TIMER_STOPPED;
    }
    if (plays_alone(world)) {
        jj2_script_call_hook(world->script, HOOK_LEVEL_RELOAD, NULL, 0);
    }
}

void jj2_script_note_roast(World *world, const Player *victim, const Player *killer)
{
    world->script->killers[player_index(world->state, victim)] =
        (uint8_t)player_handle(world->script, killer).u;
}

void jj2_script_players_moved(World *world)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (!is_absent(player)) {
            jj2_script_run_timer(world->script, player);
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
