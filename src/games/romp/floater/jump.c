/* The float jump, twice: as the tutorial's code behaves, quirks and all, and as its prose intends.
 * Also the stock jump that it replaces. docs/romp.md lists the differences. */
#include "games/romp/floater/mover.h"

enum { NEW_PRESS_AGE = 3, CAPTURE_BAND = 50 * FIX_ONE };
enum { STOCK_LAUNCH_SPEED = 160 * FIX_ONE };
enum { SWIM_UP_WATER = 100 * FIX_ONE, SWIM_UP_SLIME = 80 * FIX_ONE };

static bool is_guarded(Mover *mover)
{
    Floater *floater = mover->floater;
    if (mover->player->health == 0 || floater->water_jump_parts > 0) {
        return true;
    }
    if (floater->depth < DEPTH_WAIST) {
        return floater->posture == POSTURE_GETTING_UP;
    }
    floater->on_ground = false;
    floater->velocity.y = floater->in_slime ? -SWIM_UP_SLIME : -SWIM_UP_WATER;
    if (floater->splash_parts == 0) {
        floater->splash_parts = PARTS_PER_SECOND;
        world_sound_at(mover->world, SOUND_SPLASH, CUE_NORMAL_PITCH, CUE_FULL_VOLUME / 3);
    }
    return true;
}

static Fix launch_speed(const Mover *mover)
{
    const Rules *rules = mover->rules;
    int64_t plain = rules->jump == JUMP_STOCK ? STOCK_LAUNCH_SPEED : rules->launch_speed;
    int64_t speed = plain * mover_surface(mover)->jump_percent / 100;
    return (Fix)(speed < FLOAT_SPEED_LIMIT ? speed : FLOAT_SPEED_LIMIT);
}

static void leave_ground(Mover *mover)
{
    if (mover->floater->on_ground) {
        world_sound(mover->world, SOUND_JUMP);
    }
    mover->floater->on_ground = false;
}

static void brake(Mover *mover)
{
    Fix *fall = &mover->floater->velocity.y;
    *fall = int_max(*fall - rules_per_tick(mover->rules, mover->rules->catch_brake),
                    mover->rules->float_speed);
    step_output_cue(mover->world->output, (SoundCue){.sound = SOUND_WIND,
                                                     .volume = CUE_FULL_VOLUME,
                                                     .pitch = CUE_NORMAL_PITCH,
                                                     .channel = 1,
                                                     .sustained = true});
}

static void count_press(JumpMemory *memory)
{
    memory->presses = int_min(memory->presses + 1, JUMP_LONG_AGO);
    memory->press_age = memory->active_age = 0;
    memory->launch_given = false;
}

static bool catches_are_used_up(const Mover *mover)
{
    return mover->rules->catch_once && mover->floater->jump.presses > 2;
}

/* Whether this tick goes on to change his velocity. */
static bool tutorial_tick_acts(Mover *mover)
{
    JumpMemory *memory = &mover->floater->jump;
    /* Found by time, not by the button: so holding on past the limit passes for a second press. */
    bool new_press = memory->active_age >= NEW_PRESS_AGE;
    if (new_press) {
        count_press(memory);
    }
    bool was_in_air = memory->was_in_air;
    memory->was_in_air = !mover->floater->on_ground;
    if (memory->was_in_air) {
        if (memory->presses == 1 && memory->press_age > mover->rules->rise_limit_ticks) {
            return false;
        }
    } else if (was_in_air && !new_press) {
        memory->pogo_locked = true;
        memory->presses = 0;
        return false;
    } else {
        memory->presses = 1;
    }
    memory->pogo_locked = memory->pogo_locked && !(mover->pressed & BUTTON_JUMP);
    return !memory->pogo_locked;
}

static void jump_as_the_tutorial(Mover *mover)
{
    const Rules *rules = mover->rules;
    Floater *floater = mover->floater;
    JumpMemory *memory = &floater->jump;
    if (!tutorial_tick_acts(mover)) {
        return;
    }
    leave_ground(mover);
    memory->active_age = 0;
    if (catches_are_used_up(mover)) {
        return;
    }
    Fix *fall = &floater->velocity.y;
    if (floater->posture != POSTURE_STANDING) {
        *fall = memory->presses == 1 ? -launch_speed(mover) : *fall;
    } else if (memory->presses == 1) {
        *fall -=
            memory->launch_given ? rules_per_tick(rules, rules->rise_thrust) : launch_speed(mover);
    } else if (memory->presses > 1 && *fall > rules->float_speed - CAPTURE_BAND) {
        *fall = *fall < rules->float_speed + CAPTURE_BAND ? rules->float_speed : *fall;
        brake(mover);
    }
    mover_fall_half_a_tick(mover);
    memory->launch_given = true;
}

/* The rise is the tutorial's to the last digit, so that a level suits both. */
static void jump_as_intended(Mover *mover)
{
    const Rules *rules = mover->rules;
    Floater *floater = mover->floater;
    JumpMemory *memory = &floater->jump;
    bool standing = floater->posture == POSTURE_STANDING;
    if (floater->on_ground) {
        memory->presses = 0;
    }
    if (mover->pressed & BUTTON_JUMP) {
        /* Walking off a ledge uses up the launch. */
        memory->presses = floater->on_ground ? 0 : int_max(memory->presses, 1);
        count_press(memory);
    }
    if (memory->presses == 1 && !memory->launch_given) {
        leave_ground(mover);
        floater->velocity.y -= launch_speed(mover);
        memory->launch_given = true;
        mover_fall_half_a_tick(mover);
    } else if (memory->presses == 1 && standing && memory->press_age <= rules->rise_limit_ticks) {
        floater->velocity.y -= rules_per_tick(rules, rules->rise_thrust);
        mover_fall_half_a_tick(mover);
    } else if (memory->presses > 1 && standing && !catches_are_used_up(mover) &&
               floater->velocity.y > rules->float_speed) {
        brake(mover);
    }
}

/* Without the forward boost and the tuck that single player adds. */
static void jump_as_stock(Mover *mover)
{
    Floater *floater = mover->floater;
    if (!floater->on_ground || !(mover->pressed & BUTTON_JUMP)) {
        return;
    }
    leave_ground(mover);
    Fix kept_fall = floater->posture == POSTURE_STANDING ? floater->velocity.y : 0;
    floater->velocity.y = kept_fall - launch_speed(mover);
    mover_fall_half_a_tick(mover);
}

void mover_jump(Mover *mover)
{
    JumpMemory *memory = &mover->floater->jump;
    if (!(mover->held & BUTTON_JUMP)) {
        memory->presses =
            mover->rules->jump == JUMP_INTENDED && mover->floater->on_ground ? 0 : memory->presses;
    } else if (is_guarded(mover)) {
        memory->presses = 0;
    } else if (mover->rules->jump == JUMP_INTENDED) {
        jump_as_intended(mover);
    } else if (mover->rules->jump == JUMP_STOCK) {
        jump_as_stock(mover);
    } else {
        jump_as_the_tutorial(mover);
    }
}
