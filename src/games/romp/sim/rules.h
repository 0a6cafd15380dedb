/* rules.h: Romp's play options, and what they come to for one level. */
#pragma once

#include "game_api/step.h"
#include "games/romp/formats/level.h"

/* The toddler's frame is ten time units, of 300 to a second. Its timers count 4096 to a second. */
enum { TIME_UNITS_PER_SECOND = 300, FRAME_TIME = 10, TIMER_STEP = 136, FRAMES_PER_SECOND = 30 };
/* Times shared by the two controllers count 600ths of a second, here called parts. A frame, and a
 * tick at either of the float controller's rates, is a whole number of them. */
enum { PARTS_PER_SECOND = 600, FRAME_PARTS = PARTS_PER_SECOND / FRAMES_PER_SECOND };

typedef enum {
    OPTION_CONTROLLER,
    OPTION_FLOAT_JUMP,
    OPTION_CATCHES,
    OPTION_LAUNCH_SPEED,
    OPTION_RISE_THRUST,
    OPTION_RISE_LIMIT,
    OPTION_FLOAT_SPEED,
    OPTION_CATCH_BRAKE,
    OPTION_FLOAT_GRAVITY,
    OPTION_FLOAT_RATE,
    OPTION_LOOK_SPEED,
    ROMP_OPTION_COUNT,
} RompOption;

extern const OptionDef romp_options[ROMP_OPTION_COUNT];

typedef enum { JUMP_TUTORIAL, JUMP_INTENDED, JUMP_STOCK } JumpKind;

typedef struct {
    Controller controller;
    int32_t tick_parts;
    /* The rest are the float controller's, in its own units of length and in seconds. */
    JumpKind jump;
    bool catch_once;
    Fix launch_speed, float_speed;
    Fix rise_thrust, catch_brake, gravity; /* Accelerations. */
    int32_t rise_limit_ticks;
    int32_t look_percent;
} Rules;

Rules romp_rules_for_level(const Options *options, const LevelInfo *info);

/* How much of a rate per second falls in one tick. */
static inline Fix rules_per_tick(const Rules *rules, int64_t per_second)
{
    return (Fix)(per_second * rules->tick_parts / PARTS_PER_SECOND);
}
