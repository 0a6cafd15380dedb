#include "games/jj2/sim/rules.h"

/* A bare number where a Fix is due is the original's own count of 1/65536 px. */
static const Rules classic = {
    .weapons = JJ2_USUAL_WEAPONS,
    .body = {.half_width = 12, .above = 10, .below = 20}, /* Fitted, fitted, measured */
    .walk = {.acceleration = 12000, /* Measured, as is the rest of both gaits */
             .brake = 8000,
             .cap = FIX(4),
             .slide_brake = 4000,
             .slide_brake_per_strength = 800},
    .dash = {.acceleration = 24000,
             .brake = 28000,
             .cap = FIX(16),
             .slide_brake = 12000,
             .slide_brake_per_strength = 2500},
    .travel_limit = FIX(8), /* Measured */

    .gravity = FIX(0.125),             /* Measured */
    .light_rise_brake = FIX(0.25),     /* Measured */
    .heavy_rise_brake = FIX(0.75),     /* Measured */
    .heavy_slow_rise_brake = FIX(0.5), /* Measured */
    .rise_limit = FIX(32),             /* Measured */
    .fall_limit = FIX(12),             /* Measured */

    .jump = {.speed = FIX(10)},       /* Measured */
    .jump_bonus_share = FIX(0.25),    /* Measured */
    .lori_jump_share = FIX(1),        /* Inferred */
    .double_jump = {.speed = FIX(8)}, /* Measured */
    .copter_fall = FIX(1),            /* Measured */
    .copter_creep = FIX(1.0 / 128),   /* Measured */
    /* Fitted: a hurt bird's, and Share2.j2m finds its way with 70 to 74 but not with 66. */
    .hurt_ticks = 70,
    .copter_ticks = 70, /* Measured */

    .stomp_speed = FIX(10),              /* Measured */
    .uppercut = {.speed = FIX(6.59375)}, /* Measured */
    .uppercut_driven_ticks = 30,         /* Measured */
    .spaz_kick_speed = FIX(16),          /* Measured */
    .spaz_kick_ticks = 55,               /* Measured */
    .lori_kick_ticks = 12,               /* Measured */

    .vine_cap = FIX(2),                                    /* Measured */
    .vine_run_cap = FIX(4),                                /* Measured */
    .swim_cap = FIX(2),                                    /* Measured */
    .springs = {{FIX(16), 0}, {FIX(24), 0}, {FIX(32), 0}}, /* Measured */
    .spring_weightless_ticks = 2,                          /* Measured */
    .spring_catches_below = FIX(3),                        /* Fitted to Share1.j2m and Share3.j2m */
    .wall_springs = {FIX(16), FIX(24), FIX(32)},           /* Measured */
    .wall_spring_ticks = 93,                               /* Measured */
    .vertical_pole_bonus = FIX(16),                        /* Inferred */
    .vertical_pole_share = FIX(1),                         /* Inferred */
    .sideways_pole_bonus = FIX(8),                         /* Measured */
    .sideways_pole_share = FIX(1),                         /* Measured */

    .belt_share = FIX(1),                  /* Measured */
    .wind_share = FIX(0.5),                /* Measured */
    .accelerating_belt_share = FIX(0.5),   /* Measured */
    .usual_belt_strength = 2,              /* Measured */
    .usual_accelerating_belt_strength = 4, /* Measured */
    .push_speed = FIX(0.375),              /* Measured */
    .rotor_flight_ticks = 279,             /* Measured */
    .freeze_ticks = 200,                   /* Measured */
    .powered_freeze_ticks = 254,           /* Reported */
    .ice_ram_speed = FIX(12),              /* Measured */

    .tap_reload_share = 0,             /* Documented */
    .upward_life_share = FIX(0.66667), /* Reported */
    .shot_carry_fade = FIX(0.125),     /* Reported */
    .shot_backing_share = FIX(1),      /* Reported */
    .seeker_pull = FIX(24),            /* Reported */
};

#define REFORGED_GAIT(cap_per_frame)                                                               \
    {                                                                                              \
        .acceleration = REFORGED_ACCELERATION(0.2), .brake = REFORGED_ACCELERATION(0.22),          \
        .cap = REFORGED_SPEED(cap_per_frame), .slide_brake = 4000, .slide_brake_per_strength = 800 \
    }
#define REFORGED_LAUNCH(speed, push)                                                               \
    {                                                                                              \
        REFORGED_SPEED(speed), REFORGED_ACCELERATION(push)                                         \
    }
#define REFORGED_SPRING(strength) REFORGED_LAUNCH(4 + (strength), strength)

/* Jazz² Resurrection 3.8.0's own feel, tuned by its authors: none of it is the original's. */
static const Rules reforged = {
    .weapons = JJ2_USUAL_WEAPONS,
    .body = {.half_width = 11, .above = 10, .below = 20},
    .walk = REFORGED_GAIT(4),
    .dash = REFORGED_GAIT(9),
    .travel_limit = REFORGED_SPEED(16),

    .gravity = REFORGED_ACCELERATION(0.3),
    .push_fade = REFORGED_ACCELERATION(0.099 * 6 / 7),
    .rise_limit = REFORGED_SPEED(16),
    .fall_limit = REFORGED_SPEED(16),

    .jump = REFORGED_LAUNCH(3.6, 1.02),
    .jump_bonus_share = FIX(0.3),
    .jump_bonus_from = REFORGED_SPEED(4),
    .lori_jump_share = FIX(1.3),
    .double_jump = REFORGED_LAUNCH(0.6, 1.15),
    .double_jump_keeps_share = FIX(0.4),
    .double_jump_keeps_most = REFORGED_SPEED(1),
    .copter_fall = REFORGED_SPEED(1.5) - REFORGED_ACCELERATION(0.3),
    .copter_creep = REFORGED_ACCELERATION(0.3),
    .copter_ticks = REFORGED_TICKS(70),
    .ledge_climb_pixels = 44,
    .hurt_ticks = REFORGED_TICKS(30), /* Guess */

    .stomp_speed = REFORGED_SPEED(9),
    .stomp_acceleration = REFORGED_ACCELERATION(0.3),
    .uppercut = REFORGED_LAUNCH(2, 1.4),
    .spaz_kick_speed = REFORGED_SPEED(14.4),
    .spaz_kick_ticks = REFORGED_TICKS(60),
    .lori_kick_speed = REFORGED_SPEED(9.3),
    .lori_kick_ticks = REFORGED_TICKS(40),

    .vine_cap = REFORGED_SPEED(2),
    .vine_run_cap = REFORGED_SPEED(2 * 1.6),
    .swim_cap = REFORGED_SPEED(4),
    .springs = {REFORGED_SPRING(1.25), REFORGED_SPRING(1.5), REFORGED_SPRING(1.68)},
    .spring_catches_below = FIX(32),
    .wall_springs = {REFORGED_SPEED(10.5), REFORGED_SPEED(10.5), REFORGED_SPEED(10.5)},
    .wall_spring_ticks = REFORGED_TICKS(100),
    .vertical_pole_bonus = REFORGED_SPEED(4),
    .vertical_pole_share = FIX(1.4),
    .sideways_pole_bonus = REFORGED_SPEED(10),
    .sideways_pole_share = FIX(0.2),

    .belt_share = FIX(0.6),
    .wind_share = FIX(0.6),
    .accelerating_belt_share = FIX(0.07),
    .usual_belt_strength = 3,
    .usual_accelerating_belt_strength = 3,
    .push_speed = REFORGED_SPEED(0.5),
    .carrot_flight_ticks = REFORGED_TICKS(600),
    .rotor_flight_ticks = REFORGED_TICKS(180),
    .freeze_ticks = REFORGED_TICKS(180),
    .powered_freeze_ticks = REFORGED_TICKS(280),
    .ice_ram_speed = FIX(7.7),

    .tap_reload_share = FIX(0.25),
    .upward_life_share = FIX(1),
    .seeker_pull = 7 * FIX(2.2),
};

const Rules *const jj2_rules[RULES_COUNT] = {
    [RULES_CLASSIC] = &classic,
    [RULES_REFORGED] = &reforged,
};
