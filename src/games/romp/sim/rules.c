#include "games/romp/sim/rules.h"

/* The tutorial gives its two accelerations in hundreds. */
enum { TUNABLE_SCALE = 100 };

const OptionDef romp_options[ROMP_OPTION_COUNT] = {
    [OPTION_CONTROLLER] = {"controller", "Controller",
                           "How you move: as each level asks, or always one way",
                           .choices = CHOICES("level", "toddler", "float")},
    [OPTION_FLOAT_JUMP] = {"float-jump", "Float jump",
                           "As the tutorial's code behaves, as its prose intends, or a plain jump",
                           .choices = CHOICES("tutorial", "intended", "stock")},
    [OPTION_CATCHES] = {"catches", "Catches", "How often one fall can be turned into a float",
                        .choices = CHOICES("many", "once")},
    [OPTION_LAUNCH_SPEED] = {"launch-speed", "Launch speed", "Of the float jump, in units a second",
                             .max = 1000, .default_value = 200},
    [OPTION_RISE_THRUST] = {"rise-thrust", "Rise thrust",
                            "While jump is held, in hundreds of units a second squared", .max = 100,
                            .default_value = 15},
    [OPTION_RISE_LIMIT] = {"rise-limit", "Rise limit", "How long the thrust lasts, in milliseconds",
                           .max = 5000, .default_value = 800},
    [OPTION_FLOAT_SPEED] = {"float-speed", "Float speed",
                            "The speed of a caught fall, in units a second", .max = 1000,
                            .default_value = 240},
    [OPTION_CATCH_BRAKE] = {"catch-brake", "Catch brake",
                            "On a caught fall, in hundreds of units a second squared", .max = 200,
                            .default_value = 25},
    [OPTION_FLOAT_GRAVITY] = {"float-gravity", "Float gravity",
                              "For the float controller, in units a second squared", .min = 100,
                              .max = 2000, .default_value = 600},
    [OPTION_FLOAT_RATE] = {"float-rate", "Float ticks", "The float controller's ticks a second",
                           .choices = CHOICES("66.67", "100")},
    [OPTION_LOOK_SPEED] = {"look-speed", "Look speed",
                           "Of the mouse and the right stick, in percent", .min = 10, .max = 1000,
                           .default_value = 100},
};

Rules romp_rules_for_level(const Options *options, const LevelInfo *info)
{
    const int32_t *values = options->values;
    int32_t chosen = values[OPTION_CONTROLLER];
    Controller controller = (Controller)(chosen == 0 ? info->controller : chosen - 1);
    int32_t float_tick_parts =
        values[OPTION_FLOAT_RATE] ? PARTS_PER_SECOND / 100 : PARTS_PER_SECOND * 3 / 200;
    return (Rules){
        .controller = controller,
        .tick_parts = controller == CONTROLLER_FLOAT ? float_tick_parts : FRAME_PARTS,
        .jump = (JumpKind)values[OPTION_FLOAT_JUMP],
        .catch_once = values[OPTION_CATCHES] != 0,
        .launch_speed = fix_from_int(values[OPTION_LAUNCH_SPEED]),
        .float_speed = fix_from_int(values[OPTION_FLOAT_SPEED]),
        .rise_thrust = fix_from_int(values[OPTION_RISE_THRUST] * TUNABLE_SCALE),
        .catch_brake = fix_from_int(values[OPTION_CATCH_BRAKE] * TUNABLE_SCALE),
        .gravity = fix_from_int(values[OPTION_FLOAT_GRAVITY]),
        .rise_limit_ticks =
            values[OPTION_RISE_LIMIT] * PARTS_PER_SECOND / (1000 * float_tick_parts),
        .look_percent = values[OPTION_LOOK_SPEED],
    };
}
