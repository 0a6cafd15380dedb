/* rules_fields.c: the rule figures as part of a state, and how far play may edit each. */
#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/rules.h"

enum { FASTEST = FIX(32), LONGEST_TICKS = 10000 };

#define RATE(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, FASTEST)
#define SHARE(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, FIX(2))
#define TICKS(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, LONGEST_TICKS)

static const Field body[] = {
    {FIELD_IN(Shape, half_width, "half_width", 4, TILE)},
    {FIELD_IN(Shape, above, "above", 4, TILE)},
    {FIELD_IN(Shape, below, "below", 4, TILE)},
};
static const FieldList body_fields = FIELD_LIST(body);

static const Field run[] = {
    {RATE(RunFigures, acceleration, "acceleration")},
    {RATE(RunFigures, brake, "brake")},
    {RATE(RunFigures, cap, "cap")},
    {RATE(RunFigures, slide_brake, "slide_brake")},
    {RATE(RunFigures, slide_brake_per_strength, "slide_brake_per_strength")},
};
static const FieldList run_fields = FIELD_LIST(run);

static const Field launch[] = {
    {RATE(Launch, speed, "speed")},
    {RATE(Launch, push, "push")},
};
static const FieldList launch_fields = FIELD_LIST(launch);

static const Field weapon[] = {
    {FIELD_IN(Jj2WeaponSettings, most, "most", JJ2_USUAL_MOST_AMMO, INT16_MAX)},
    {FIELD_IN(Jj2WeaponSettings, bird, "bird", 0, JJ2_BIRD_FIRES_POWERED)},
    {FIELD(Jj2WeaponSettings, is_in_crates, "is_in_crates")},
    {FIELD_ARRAY(Jj2WeaponSettings, gems_lost, "gems_lost")},
    {FIELD(Jj2WeaponSettings, is_endless, "is_endless")},
    {FIELD(Jj2WeaponSettings, replenishes, "replenishes")},
};
static const FieldList weapon_fields = FIELD_LIST(weapon);

static const Field rules[] = {
    {FIELD_STRUCT_ARRAY(Rules, weapons, "weapons", weapon_fields)},
    {FIELD_STRUCT(Rules, body, "body", body_fields)},
    {FIELD_STRUCT(Rules, walk, "walk", run_fields)},
    {FIELD_STRUCT(Rules, dash, "dash", run_fields)},
    {RATE(Rules, travel_limit, "travel_limit")},
    {RATE(Rules, gravity, "gravity")},
    {RATE(Rules, push_fade, "push_fade")},
    {RATE(Rules, light_rise_brake, "light_rise_brake")},
    {RATE(Rules, heavy_rise_brake, "heavy_rise_brake")},
    {RATE(Rules, heavy_slow_rise_brake, "heavy_slow_rise_brake")},
    {RATE(Rules, rise_limit, "rise_limit")},
    {RATE(Rules, fall_limit, "fall_limit")},
    {FIELD_STRUCT(Rules, jump, "jump", launch_fields)},
    {SHARE(Rules, jump_bonus_share, "jump_bonus_share")},
    {RATE(Rules, jump_bonus_from, "jump_bonus_from")},
    {SHARE(Rules, lori_jump_share, "lori_jump_share")},
    {FIELD_STRUCT(Rules, double_jump, "double_jump", launch_fields)},
    {SHARE(Rules, double_jump_keeps_share, "double_jump_keeps_share")},
    {RATE(Rules, double_jump_keeps_most, "double_jump_keeps_most")},
    {RATE(Rules, copter_fall, "copter_fall")},
    {RATE(Rules, copter_creep, "copter_creep")},
    {TICKS(Rules, copter_ticks, "copter_ticks")},
    {FIELD_IN(Rules, ledge_climb_pixels, "ledge_climb_pixels", 0, 2 * TILE)},
    {FIELD_IN(Rules, hurt_ticks, "hurt_ticks", 1, LONGEST_TICKS)},
    {RATE(Rules, stomp_speed, "stomp_speed")},
    {RATE(Rules, stomp_acceleration, "stomp_acceleration")},
    {FIELD_STRUCT(Rules, uppercut, "uppercut", launch_fields)},
    {TICKS(Rules, uppercut_driven_ticks, "uppercut_driven_ticks")},
    {RATE(Rules, spaz_kick_speed, "spaz_kick_speed")},
    {TICKS(Rules, spaz_kick_ticks, "spaz_kick_ticks")},
    {RATE(Rules, lori_kick_speed, "lori_kick_speed")},
    {FIELD_IN(Rules, lori_kick_ticks, "lori_kick_ticks", 1, LONGEST_TICKS)},
    {RATE(Rules, vine_cap, "vine_cap")},
    {RATE(Rules, vine_run_cap, "vine_run_cap")},
    {RATE(Rules, swim_cap, "swim_cap")},
    {FIELD_STRUCT_ARRAY(Rules, springs, "springs", launch_fields)},
    {TICKS(Rules, spring_weightless_ticks, "spring_weightless_ticks")},
    {RATE(Rules, spring_catches_below, "spring_catches_below")},
    {FIELD_ARRAY_IN(Rules, wall_springs, "wall_springs", 0, FASTEST)},
    {TICKS(Rules, wall_spring_ticks, "wall_spring_ticks")},
    {RATE(Rules, vertical_pole_bonus, "vertical_pole_bonus")},
    {SHARE(Rules, vertical_pole_share, "vertical_pole_share")},
    {RATE(Rules, sideways_pole_bonus, "sideways_pole_bonus")},
    {SHARE(Rules, sideways_pole_share, "sideways_pole_share")},
    {SHARE(Rules, belt_share, "belt_share")},
    {SHARE(Rules, wind_share, "wind_share")},
    {SHARE(Rules, accelerating_belt_share, "accelerating_belt_share")},
    {FIELD_IN(Rules, usual_belt_strength, "usual_belt_strength", 0, 2 * TILE)},
    {FIELD_IN(Rules, usual_accelerating_belt_strength, "usual_accelerating_belt_strength", 0,
              2 * TILE)},
    {RATE(Rules, push_speed, "push_speed")},
    {TICKS(Rules, carrot_flight_ticks, "carrot_flight_ticks")},
    {TICKS(Rules, rotor_flight_ticks, "rotor_flight_ticks")},
    {TICKS(Rules, freeze_ticks, "freeze_ticks")},
    {TICKS(Rules, powered_freeze_ticks, "powered_freeze_ticks")},
    {RATE(Rules, ice_ram_speed, "ice_ram_speed")},
    {SHARE(Rules, tap_reload_share, "tap_reload_share")},
    {FIELD_IN(Rules, upward_life_share, "upward_life_share", 0, FIX_ONE)},
    {RATE(Rules, shot_carry_fade, "shot_carry_fade")},
    {SHARE(Rules, shot_backing_share, "shot_backing_share")},
    {RATE(Rules, seeker_pull, "seeker_pull")},
};
const FieldList jj2_rules_fields = FIELD_LIST(rules);
