#include "games/romp/sim/play.h"

#include "base/text.h"
#include "games/romp/sim/animator.h"
#include "games/romp/sim/players.h"
#include "games/romp/sim/puzzle.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/pad.h"

enum { CHEER_PARTS = 2 * PARTS_PER_SECOND };
/* A card cannot be closed sooner, so that a jump meant for the floor does not skip it. */
enum { CARD_LEAST_PARTS = PARTS_PER_SECOND / 4 };

static void begin_play(World *world)
{
    world_set_phase(world, PHASE_PLAY);
    romp_world_show_card(world, world->assets->info->opening_card);
}

void romp_play_start(const RompAssets *assets, const Setup *setup, const RompCarry *carry,
                     RompState *state)
{
    StepOutput unheard = {0};
    World world = {assets, state, &unheard};
    state->player_count = setup->player_count;
    state->carry = carry ? *carry : (RompCarry){0};
    state->music = assets->info->music;
    state->exit_door = NONE;
    romp_things_start(&world);
    romp_puzzle_start(&world);
    bool returning = romp_players_start(&world) || state->carry.came_from == assets->key;
    state->carry.came_from = assets->key;
    if (returning) {
        state->card = assets->info->opening_card;
        world_set_phase(&world, PHASE_PLAY);
    } else if (assets->level.shot_count > 0) {
        world_set_phase(&world, PHASE_SWEEP);
    } else {
        begin_play(&world);
    }
}

void romp_play_take_carry(const RompState *state, RompCarry *carry)
{
    *carry = state->carry;
}

static void note_win(RompState *state, uint32_t key)
{
    if (romp_world_has_won(state, key)) {
        return;
    }
    timer_add(&state->carry.banked_stars, int_max(state->stars - state->stars_banked, 0));
    for (size_t i = WON_LEVELS_MAX - 1; i > 0; i--) {
        state->carry.won[i] = state->carry.won[i - 1];
    }
    state->carry.won[0] = key;
}

static void meet_goal(World *world)
{
    world->state->goal_met = true;
    note_win(world->state, world->assets->key);
    world_set_phase(world, PHASE_CHEER);
    romp_world_sound(world, SOUND_FANFARE);
    for (int32_t i = 0; i < world->state->player_count; i++) {
        romp_animator_request(&world->state->players[i].animator, POSE_CHEER);
    }
    /* An ending is everybody's. */
    for (int32_t i = 0; world->assets->level.ending_shot_count > 0 && i < world->assets->prop_count;
         i++) {
        int32_t animator = world->assets->props[i].animator;
        if (animator != NONE) {
            romp_animator_request(&world->state->animators[animator], POSE_CHEER);
        }
    }
}

/* Whether the prop is a toy that has been put away, or a door to a level that has been won. */
static bool is_goal_done_with(const World *world, int32_t index)
{
    const Prop *prop = &world->assets->props[index];
    if (world->assets->info->goal == GOAL_TOYS) {
        return prop->placed->kind == PLACED_TOY && thing_of(world, index)->phase == THING_PUT_AWAY;
    }
    return prop->placed->kind == PLACED_LEVEL_DOOR &&
           romp_world_has_won(world->state, prop->level_key);
}

static int32_t count_goal_progress(const World *world)
{
    const RompAssets *assets = world->assets;
    const RompState *state = world->state;
    int32_t goal = assets->info->goal;
    int32_t progress = 0;
    if (goal == GOAL_STARS) {
        progress = state->stars;
    } else if (goal == GOAL_TOYS || goal == GOAL_LEVELS) {
        for (int32_t i = 0; i < assets->prop_count; i++) {
            if (is_goal_done_with(world, i)) {
                progress++;
            }
        }
    } else if (goal == GOAL_CATCH) {
        for (int32_t i = 0; i < assets->prop_count; i++) {
            if (placement_runs_away(assets->props[i].placed)) {
                progress += int_min(thing_of(world, i)->count, CATCHES_MAX);
            }
        }
    } else if (goal == GOAL_REACH) {
        for (int32_t i = 0; i < state->player_count; i++) {
            if (romp_zone_at(assets, ZONE_GOAL, state->players[i].position) != NONE) {
                progress++;
            }
        }
    }
    return progress;
}

static void check_goal(World *world)
{
    const RompAssets *assets = world->assets;
    RompState *state = world->state;
    state->goal_progress = count_goal_progress(world);
    if (assets->info->goal != GOAL_NONE && !state->goal_met &&
        state->goal_progress >= int_max(assets->goal_count, 1)) {
        meet_goal(world);
    }
}

/* What follows the cheer and the winning card. */
static Phase phase_after_winning(const World *world)
{
    return world->assets->level.ending_shot_count > 0 ? PHASE_ENDING : PHASE_LEAVING;
}

static int32_t heading_towards(Vec from, Vec to)
{
    return romp_angle_bearing(to.x - from.x, to.z - from.z);
}

/* Each shot runs its time, or is cut short by a press. Everybody faces it. */
static void step_ending(World *world, bool goes_on)
{
    RompState *state = world->state;
    int32_t shown_parts = state->phase_parts % ENDING_SHOT_PARTS;
    if (goes_on && shown_parts >= CARD_LEAST_PARTS) {
        timer_add(&state->phase_parts, ENDING_SHOT_PARTS - shown_parts);
    }
    int32_t shot = state->phase_parts / ENDING_SHOT_PARTS;
    if (shot >= world->assets->level.ending_shot_count) {
        world->output->request = REQUEST_WON;
        return;
    }
    Vec eye = world->assets->level.ending_shots[shot].eye;
    for (Player *player = state->players; player < state->players + state->player_count; player++) {
        player->heading = heading_towards(player->position, eye);
    }
    for (int32_t i = 0; i < world->assets->prop_count; i++) {
        if (world->assets->props[i].placed->kind == PLACED_CHARACTER) {
            Thing *thing = thing_of(world, i);
            thing->heading = thing->last_heading = heading_towards(thing->position, eye);
        }
    }
}

static void leave(World *world)
{
    const RompAssets *assets = world->assets;
    int32_t door = world->state->exit_door;
    TextRef next = door == NONE ? assets->info->home : assets->props[door].placed->level;
    if (next != 0) {
        world->output->request = REQUEST_LEVEL;
    } else if (world->state->goal_met) {
        world->output->request = REQUEST_WON;
    } else {
        world->output->request = REQUEST_RESTART;
    }
    world->output->leaves_unbeaten = !world->state->goal_met;
    text_copy(world->output->level, sizeof world->output->level, level_text(&assets->level, next));
}

bool romp_play_offers(const RompAssets *assets, const RompState *state, MenuItem item)
{
    switch (item) {
    case MENU_CARD:
        return state->card != 0;
    case MENU_LEAVE:
        return assets->info->home != 0;
    default:
        return true;
    }
}

static void step_menu(World *world, uint32_t pressed)
{
    RompState *state = world->state;
    int32_t move = (pressed & WARREN_BUTTON_DOWN ? 1 : 0) - (pressed & WARREN_BUTTON_UP ? 1 : 0);
    if (move != 0) {
        do {
            state->menu_item = int_wrap(state->menu_item + move, MENU_COUNT);
        } while (!romp_play_offers(world->assets, state, (MenuItem)state->menu_item));
        romp_world_sound(world, SOUND_GRAB);
    }
    if (pressed & (BUTTON_JUMP | BUTTON_USE | BUTTON_MENU)) {
        world_set_phase(world, PHASE_PLAY);
    }
    if (!(pressed & BUTTON_JUMP)) {
        return;
    }
    if (state->menu_item == MENU_CARD) {
        romp_world_show_card(world, state->card);
    } else if (state->menu_item == MENU_RESTART) {
        world->output->request = REQUEST_RESTART;
    } else if (state->menu_item == MENU_LEAVE) {
        world_set_phase(world, PHASE_LEAVING);
    }
}

/* A piece is announced as a level starts, when nothing can be heard, so its fanfare comes here. */
static void follow_notice(World *world)
{
    RompState *state = world->state;
    if (state->notice == NOTICE_PIECE && state->notice_frames == NOTICE_FRAMES) {
        romp_world_sound(world, SOUND_FANFARE);
    }
    timer_run_down(&state->notice_frames, 1);
}

static void step_play(World *world, const WarrenInput *inputs, uint32_t pressed, bool new_frame)
{
    const uint32_t both_glances = BUTTON_GLANCE_LEFT | BUTTON_GLANCE_RIGHT;
    RompState *state = world->state;
    romp_players_step(world, inputs, new_frame);
    if (new_frame) {
        timer_add(&state->frames, 1);
        follow_notice(world);
    }
    if (state->phase != PHASE_PLAY) {
        return;
    }
    if ((pressed & BUTTON_MENU) ||
        ((pressed & both_glances) && (inputs[0].buttons & both_glances) == both_glances)) {
        state->menu_item = MENU_CONTINUE;
        world_set_phase(world, PHASE_MENU);
    } else if (pressed & WARREN_BUTTON_CHEAT_SKIP_LEVEL) {
        meet_goal(world);
    } else {
        check_goal(world);
    }
}

/* The phases in which the players wait. */
static void step_interlude(World *world, uint32_t pressed)
{
    RompState *state = world->state;
    bool goes_on = pressed & (BUTTON_JUMP | BUTTON_USE);
    if (state->phase == PHASE_MENU) {
        step_menu(world, pressed);
    } else if (state->phase == PHASE_SWEEP &&
               (goes_on || state->phase_parts >= world->assets->level.shot_count * SHOT_PARTS)) {
        begin_play(world);
    } else if (state->phase == PHASE_CARD && goes_on && state->phase_parts >= CARD_LEAST_PARTS) {
        world_set_phase(world, state->goal_met ? phase_after_winning(world) : PHASE_PLAY);
    } else if (state->phase == PHASE_CHEER && state->phase_parts >= CHEER_PARTS) {
        world_set_phase(world, phase_after_winning(world));
        romp_world_show_card(world, world->assets->info->winning_card);
    } else if (state->phase == PHASE_ENDING) {
        step_ending(world, goes_on);
    } else if (state->phase == PHASE_LEAVING && state->phase_parts >= FADE_PARTS) {
        leave(world);
    }
}

void romp_play_step(World *world, const WarrenInput *inputs)
{
    RompState *state = world->state;
    const Rules *rules = &world->assets->rules;
    state->frame_parts += rules->tick_parts;
    bool new_frame = state->frame_parts >= FRAME_PARTS;
    state->frame_parts %= FRAME_PARTS;
    timer_add(&state->phase_parts, rules->tick_parts);
    uint32_t pressed = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        uint32_t fresh = inputs[i].buttons & ~state->players[i].buttons;
        if (fresh & WARREN_BUTTON_CHEAT_INVULNERABLE) {
            state->players[i].invulnerable = !state->players[i].invulnerable;
        }
        pressed |= fresh;
    }
    if ((pressed & WARREN_BUTTON_LEAVE_LEVEL) && !state->goal_met &&
        state->phase != PHASE_LEAVING && romp_play_offers(world->assets, state, MENU_LEAVE)) {
        world_set_phase(world, PHASE_LEAVING);
    }
    if (state->phase == PHASE_PLAY) {
        step_play(world, inputs, pressed, new_frame);
    } else {
        if (new_frame) {
            romp_players_idle(world);
            romp_things_idle(world);
        }
        step_interlude(world, pressed);
    }
    for (int32_t i = 0; i < state->player_count; i++) {
        state->players[i].buttons = romp_pad_buttons(inputs[i]);
    }
}
