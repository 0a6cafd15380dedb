/* rules.h: the figures in which the two rule sets differ. Those they share stand beside the code
 * that uses them.
 *
 * Speeds are pixels a tick and accelerations pixels a tick squared. Each `classic` figure is
 * marked, here and elsewhere: Measured on the original by the Jazz² Resurrection project; Fitted to
 * a few measured points, or to the demo recording that is named; Inferred, because it makes the
 * measurements come out; Documented, in the JJ2+ scripting manual; Reported by that project as the
 * original's, with no word on how it was found; or a Guess, with no evidence.
 */
#pragma once

#include "games/jj2/formats/weapon_settings.h"
#include "games/jj2/map/geometry.h"

/* Jazz² Resurrection's figures are per frame, at 60 frames a second. */
#define REFORGED_SPEED(per_frame) FIX((per_frame)*6.0 / 7.0)
#define REFORGED_ACCELERATION(per_frame) FIX((per_frame)*36.0 / 49.0)
#define REFORGED_TICKS(frames) (((frames)*7 + 3) / 6)

typedef enum { RULES_CLASSIC, RULES_REFORGED, RULES_COUNT } RuleSet;

enum { SPRING_COLOURS = 3 };

typedef struct {
    Fix acceleration, brake, cap;
    Fix slide_brake, slide_brake_per_strength;
} RunFigures;

/* An upward start: a speed, and an upward acceleration that fades. */
typedef struct {
    Fix speed, push;
} Launch;

/* Play may edit these, so rules_fields.c lists every one. */
typedef struct {
    Shape body;
    RunFigures walk, dash;
    Fix travel_limit; /* Sideways and upwards, whatever the speed reads. */

    Fix gravity, push_fade;
    Fix light_rise_brake, heavy_rise_brake, heavy_slow_rise_brake;
    Fix rise_limit, fall_limit;

    Launch jump;
    Fix jump_bonus_share, jump_bonus_from; /* Of the sideways speed above this. */
    Fix lori_jump_share;
    Launch double_jump;
    Fix double_jump_keeps_share, double_jump_keeps_most;
    Fix copter_fall, copter_creep; /* It falls at their sum, and gathers speed by the second. */
    int32_t copter_ticks;
    int32_t ledge_climb_pixels;
    int32_t hurt_ticks; /* Without control. */

    Fix stomp_speed, stomp_acceleration;
    Launch uppercut;
    int32_t uppercut_driven_ticks; /* Without gravity. */
    Fix spaz_kick_speed;
    int32_t spaz_kick_ticks;
    Fix lori_kick_speed; /* 0 for the quadratic ramp. */
    int32_t lori_kick_ticks;

    Fix vine_cap, vine_run_cap;
    Fix swim_cap;
    Launch springs[SPRING_COLOURS];
    int32_t spring_weightless_ticks;
    Fix spring_catches_below; /* A slower fall meets a spring on entering its tile. */
    Fix wall_springs[SPRING_COLOURS];
    int32_t wall_spring_ticks;
    Fix vertical_pole_bonus, vertical_pole_share;
    Fix sideways_pole_bonus, sideways_pole_share;

    Fix belt_share, wind_share, accelerating_belt_share; /* Of the event's strength. */
    int32_t usual_belt_strength, usual_accelerating_belt_strength;
    Fix push_speed;
    int32_t carrot_flight_ticks; /* 0 for no limit. */
    int32_t rotor_flight_ticks;
    int32_t freeze_ticks, powered_freeze_ticks;
    Fix ice_ram_speed;

    /* guns.c has each rule set's shots. */
    Fix tap_reload_share;   /* Of the reload time, which a fresh press must wait. */
    Fix upward_life_share;  /* Of a level shot's life. */
    Fix shot_carry_fade;    /* What a shot loses each tick of the speed that its shooter gave it. */
    Fix shot_backing_share; /* How much of a backward speed it takes. */
    Fix seeker_pull;        /* Seven times the speed that a seeker settles at. */

    Jj2WeaponSettings weapons[JJ2_WEAPON_SLOTS];
} Rules;

extern const Rules *const jj2_rules[RULES_COUNT];
