/* The float jump, twice: as the tutorial's code behaves, quirks and all, and as its prose intends.
 * Also the stock jump that it replaces. docs/players/romp.md lists the differences. */
#include "games/romp/sim/floater/float_move.h"

enum { NEW_PRESS_AGE = 3, CAPTURE_BAND = 50 * FIX_ONE };
enum { STOCK_LAUNCH_SPEED = 160 * FIX_ONE };
enum { SWIM_UP_WATER = 100 * FIX_ONE, SWIM_UP_SLIME = 80 * FIX_ONE };

/* Tells whether he cannot jump now. In deep liquid the button swims him up instead. */
static bool swims_or_cannot_jump(FloatMove *move)
{
    Floater *floater = move->floater;
    if (move->player->health == 0 || floater->water_jump_parts > 0) {
        return true;
    }
    if (floater->depth < DEPTH_WAIST) {
        return floater->posture == POSTURE_GETTING_UP;
    }
    floater->on_ground = false;
    floater->velocity.y = floater->in_slime ? -SWIM_UP_SLIME : -SWIM_UP_WATER;
    if (floater->splash_parts == 0) {
        floater->splash_parts = PARTS_PER_SECOND;
        romp_world_sound_at(move->world, SOUND_SPLASH, CUE_NORMAL_PITCH, CUE_FULL_VOLUME / 3);
    }
    return true;
}

static Fix launch_speed(const FloatMove *move)
{
    const Rules *rules = move->rules;
    int64_t plain = rules->jump == JUMP_STOCK ? STOCK_LAUNCH_SPEED : rules->launch_speed;
    int64_t speed = plain * move_surface(move)->jump_percent / 100;
    return (Fix)int64_min(speed, FLOAT_SPEED_LIMIT);
}

static void leave_ground(FloatMove *move)
{
    if (move->floater->on_ground) {
        romp_world_sound(move->world, SOUND_JUMP);
    }
    move->floater->on_ground = false;
}

static void brake(FloatMove *move)
{
    Fix *fall = &move->floater->velocity.y;
    *fall = int_max(*fall - rules_per_tick(move->rules, move->rules->catch_brake),
                    move->rules->float_speed);
    step_output_cue(move->world->output, (SoundCue){.sound = SOUND_WIND,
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

static bool catches_are_used_up(const FloatMove *move)
{
    return move->rules->catch_once && move->floater->jump.presses > 2;
}

/* Whether this tick goes on to change his velocity. */
static bool tutorial_tick_acts(FloatMove *move)
{
    JumpMemory *memory = &move->floater->jump;
    /* Quirk: the tutorial knows a new press by the time since the jump last acted, not by the
     * button. Holding on past the rise limit therefore passes for a second press. */
    bool new_press = memory->active_age >= NEW_PRESS_AGE;
    if (new_press) {
        count_press(memory);
    }
    bool was_in_air = memory->was_in_air;
    memory->was_in_air = !move->floater->on_ground;
    if (memory->was_in_air) {
        if (memory->presses == 1 && memory->press_age > move->rules->rise_limit_ticks) {
            return false;
        }
    } else if (was_in_air && !new_press) {
        memory->pogo_locked = true;
        memory->presses = 0;
        return false;
    } else {
        memory->presses = 1;
    }
    memory->pogo_locked = memory->pogo_locked && !(move->pressed & BUTTON_JUMP);
    return !memory->pogo_locked;
}

static void jump_as_the_tutorial(FloatMove *move)
{
    const Rules *rules = move->rules;
    Floater *floater = move->floater;
    JumpMemory *memory = &floater->jump;
    if (!tutorial_tick_acts(move)) {
        return;
    }
    leave_ground(move);
    memory->active_age = 0;
    if (catches_are_used_up(move)) {
        return;
    }
    Fix *fall = &floater->velocity.y;
    if (floater->posture != POSTURE_STANDING) {
        if (memory->presses == 1) {
            *fall = -launch_speed(move);
        }
    } else if (memory->presses == 1) {
        *fall -=
            memory->launch_given ? rules_per_tick(rules, rules->rise_thrust) : launch_speed(move);
    } else if (memory->presses > 1 && *fall > rules->float_speed - CAPTURE_BAND) {
        if (*fall < rules->float_speed + CAPTURE_BAND) {
            *fall = rules->float_speed;
        }
        brake(move);
    }
    move_fall_half_a_tick(move);
    memory->launch_given = true;
}

/* The rise is the tutorial's to the last digit, so that a level suits both. */
static void jump_as_intended(FloatMove *move)
{
    const Rules *rules = move->rules;
    Floater *floater = move->floater;
    JumpMemory *memory = &floater->jump;
    bool standing = floater->posture == POSTURE_STANDING;
    if (floater->on_ground) {
        memory->presses = 0;
    }
    if (move->pressed & BUTTON_JUMP) {
        /* Walking off a ledge uses up the launch. */
        memory->presses = floater->on_ground ? 0 : int_max(memory->presses, 1);
        count_press(memory);
    }
    if (memory->presses == 1 && !memory->launch_given) {
        leave_ground(move);
        floater->velocity.y -= launch_speed(move);
        memory->launch_given = true;
        move_fall_half_a_tick(move);
    } else if (memory->presses == 1 && standing && memory->press_age <= rules->rise_limit_ticks) {
        floater->velocity.y -= rules_per_tick(rules, rules->rise_thrust);
        move_fall_half_a_tick(move);
    } else if (memory->presses > 1 && standing && !catches_are_used_up(move) &&
               floater->velocity.y > rules->float_speed) {
        brake(move);
    }
}

/* Half-Life 2's own jump, without the forward boost and the tuck that its single-player game adds.
 */
static void jump_as_stock(FloatMove *move)
{
    Floater *floater = move->floater;
    if (!floater->on_ground || !(move->pressed & BUTTON_JUMP)) {
        return;
    }
    leave_ground(move);
    Fix kept_fall = floater->posture == POSTURE_STANDING ? floater->velocity.y : 0;
    floater->velocity.y = kept_fall - launch_speed(move);
    move_fall_half_a_tick(move);
}

void romp_move_jump(FloatMove *move)
{
    JumpMemory *memory = &move->floater->jump;
    if (!(move->held & BUTTON_JUMP)) {
        if (move->rules->jump == JUMP_INTENDED && move->floater->on_ground) {
            memory->presses = 0;
        }
    } else if (swims_or_cannot_jump(move)) {
        memory->presses = 0;
    } else if (move->rules->jump == JUMP_INTENDED) {
        jump_as_intended(move);
    } else if (move->rules->jump == JUMP_STOCK) {
        jump_as_stock(move);
    } else {
        jump_as_the_tutorial(move);
    }
}
