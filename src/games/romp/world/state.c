#include "games/romp/world/state.h"

#include "games/romp/floater/floater.h"

enum { FAR = 2 * WORLD_REACH - 1, FAST = 8192, LONG_TIME = 1 << 30 };

#define VEC_FIELDS(name, reach)                                                                    \
    static const Field name##_fields[] = {{FIELD_IN(Vec, x, -(reach), reach)},                     \
                                          {FIELD_IN(Vec, y, -(reach), reach)},                     \
                                          {FIELD_IN(Vec, z, -(reach), reach)}};                    \
    static const FieldList name = FIELD_LIST(name##_fields)

VEC_FIELDS(place, FAR);
VEC_FIELDS(velocity, FAST);
VEC_FIELDS(fine_place, FLOAT_REACH);
VEC_FIELDS(fine_velocity, 2 * FLOAT_SPEED_LIMIT);

#define HEADING(Struct, member) FIELD_IN(Struct, member, 0, FULL_TURN - 1)
#define PROP(Struct, member) FIELD_IN(Struct, member, NONE, PLACEMENTS_MAX - 1)
#define TIMER(Struct, member) FIELD_IN(Struct, member, 0, LONG_TIME)

static const Field playhead_fields[] = {
    {FIELD_IN(Playhead, pose, NONE, POSE_COUNT - 1)},
    {TIMER(Playhead, frame)},
    {FIELD_IN(Playhead, time_left, 0, FRAME_MAX_DURATION)},
    {FIELD_IN(Playhead, last_duration, 0, FRAME_MAX_DURATION)},
};
static const FieldList playhead = FIELD_LIST(playhead_fields);

static const Field animator_fields[] = {
    {FIELD_STRUCT(Animator, base, playhead)},
    {FIELD_STRUCT(Animator, upper, playhead)},
    {FIELD_IN(Animator, request, NONE, POSE_COUNT - 1)},
    {TIMER(Animator, idle_time)},
    {FIELD_IN(Animator, fidgets, 0, 1)},
    {FIELD_STRUCT(Animator, root, place)},
    {FIELD_STRUCT(Animator, root_at_frame_start, place)},
    {FIELD_ARRAY_IN(Animator, blend_from, -KEY_MAX_COMPONENT, KEY_MAX_COMPONENT)},
};
static const FieldList animator = FIELD_LIST(animator_fields);

static const Field toddler_fields[] = {
    {FIELD_IN(Toddler, action, 0, ACTION_COUNT - 1)},
    {FIELD_IN(Toddler, speed, 0, 64)},
    {FIELD_IN(Toddler, floor_y, -FAR, FAR)},
    {PROP(Toddler, touching)},
    {PROP(Toddler, reaching_for)},
    {FIELD(Toddler, has_bumped)},
    {TIMER(Toddler, throw_rest_time)},
    {FIELD_STRUCT(Toddler, velocity, velocity)},
    {FIELD_STRUCT(Toddler, launch_point, place)},
    {FIELD_IN(Toddler, lift_clock, 0, UNIT)},
    {TIMER(Toddler, air_time)},
    {FIELD(Toddler, has_hit)},
    {FIELD_STRUCT(Toddler, climb_from, place)},
    {FIELD_STRUCT(Toddler, climb_to, place)},
};
static const FieldList toddler = FIELD_LIST(toddler_fields);

static const Field camera_fields[] = {
    {FIELD_STRUCT(Camera, eye, place)},
    {FIELD_STRUCT(Camera, look, place)},
    {FIELD_STRUCT(Camera, velocity, velocity)},
    {FIELD_IN(Camera, height, -4 * CELL, 4 * CELL)},
    {FIELD_IN(Camera, lead, 0, 16 * CELL)},
    {FIELD_IN(Camera, lead_velocity, -FAST, FAST)},
    {FIELD(Camera, at_rest)},
    {FIELD(Camera, chasing_height)},
    {FIELD(Camera, was_cut)},
    {FIELD_IN(Camera, orbit, 0, ORBIT_DONE)},
    {FIELD_ARRAY_IN(Camera, push_signs, -1, 1)},
    {FIELD_ARRAY(Camera, push_locked)},
    {FIELD_IN(Camera, swing_side, -1, 1)},
    {TIMER(Camera, swing_age_time)},
    {FIELD_IN(Camera, glance, 0, GLANCE_COUNT - 1)},
    {FIELD_IN(Camera, glance_angle, 0, QUARTER_TURN)},
    {FIELD(Camera, glance_returning)},
};
static const FieldList camera = FIELD_LIST(camera_fields);

static const Field jump_fields[] = {
    {FIELD_IN(JumpMemory, presses, 0, JUMP_LONG_AGO)},
    {FIELD_IN(JumpMemory, press_age, 0, JUMP_LONG_AGO)},
    {FIELD_IN(JumpMemory, active_age, 0, JUMP_LONG_AGO)},
    {FIELD(JumpMemory, launch_given)},
    {FIELD(JumpMemory, was_in_air)},
    {FIELD(JumpMemory, pogo_locked)},
};
static const FieldList jump = FIELD_LIST(jump_fields);

static const Field floater_fields[] = {
    {FIELD_STRUCT(Floater, feet, fine_place)},
    {FIELD_STRUCT(Floater, velocity, fine_velocity)},
    {FIELD_IN(Floater, yaw, 0, LOOK_TURN - 1)},
    {FIELD_IN(Floater, pitch, -LOOK_TURN / 4, LOOK_TURN / 4)},
    {FIELD(Floater, on_ground)},
    {FIELD(Floater, skims)},
    {FIELD(Floater, in_slime)},
    {FIELD_IN(Floater, posture, 0, POSTURE_GETTING_UP)},
    {FIELD_IN(Floater, duck_parts, 0, DUCK_PARTS)},
    {FIELD_IN(Floater, depth, 0, DEPTH_EYES)},
    {TIMER(Floater, water_jump_parts)},
    {FIELD_STRUCT(Floater, water_jump_velocity, fine_velocity)},
    {FIELD_IN(Floater, stride, 0, FIX(256))},
    {FIELD_IN(Floater, eye_lag, FIX(-64), FIX(64))},
    {TIMER(Floater, splash_parts)},
    {FIELD_STRUCT(Floater, jump, jump)},
};
static const FieldList floater = FIELD_LIST(floater_fields);

static const Field player_fields[] = {
    {FIELD_STRUCT(Player, position, place)},
    {HEADING(Player, heading)},
    {FIELD(Player, buttons)},
    {FIELD_IN(Player, health, 0, HEALTH_FULL)},
    {FIELD_IN(Player, damage_due, 0, HEALTH_FULL)},
    {FIELD(Player, invulnerable)},
    {TIMER(Player, meter_frames)},
    {TIMER(Player, cry_frames)},
    {PROP(Player, hurt_by)},
    {TIMER(Player, hurt_frames)},
    {PROP(Player, standing_on)},
    {PROP(Player, carrying)},
    {TIMER(Player, surface)},
    {FIELD_IN(Player, room, NONE, ZONES_MAX - 1)},
    {FIELD_STRUCT(Player, checkpoint, place)},
    {HEADING(Player, checkpoint_heading)},
    {TIMER(Player, placed_frames)},
    {FIELD_STRUCT(Player, toddler, toddler)},
    {FIELD_STRUCT(Player, camera, camera)},
    {FIELD_STRUCT(Player, floater, floater)},
    {FIELD_STRUCT(Player, animator, animator)},
};
static const FieldList player = FIELD_LIST(player_fields);

static const Field thing_fields[] = {
    {FIELD_STRUCT(Thing, position, place)},
    {FIELD_STRUCT(Thing, last_position, place)},
    {FIELD_STRUCT(Thing, velocity, velocity)},
    {HEADING(Thing, heading)},
    {HEADING(Thing, last_heading)},
    {FIELD_IN(Thing, phase, 0, THING_PHASE_COUNT - 1)},
    {TIMER(Thing, frames)},
    {FIELD_IN(Thing, progress, -FAR, FAR)},
    {FIELD_IN(Thing, target, -FAR, FAR)},
};
static const FieldList thing = FIELD_LIST(thing_fields);

static const Field carry_fields[] = {
    {FIELD(RompCarry, came_from)},
    {FIELD_ARRAY(RompCarry, won)},
    {TIMER(RompCarry, banked_stars)},
};
static const FieldList carry = FIELD_LIST(carry_fields);

static const Field state_fields[] = {
    {FIELD_IN(RompState, player_count, 1, ROMP_MAX_PLAYERS)},
    {FIELD_IN(RompState, phase, 0, PHASE_COUNT - 1)},
    {TIMER(RompState, phase_parts)},
    {FIELD_IN(RompState, frame_parts, 0, FRAME_PARTS - 1)},
    {TIMER(RompState, frames)},
    {TIMER(RompState, card)},
    {TIMER(RompState, music)},
    {FIELD_IN(RompState, menu_item, 0, MENU_COUNT - 1)},
    {PROP(RompState, exit_door)},
    {TIMER(RompState, stars)},
    {TIMER(RompState, goal_progress)},
    {FIELD(RompState, goal_met)},
    {FIELD_STRUCT(RompState, carry, carry)},
    {FIELD_STRUCT_ARRAY(RompState, players, player)},
    {FIELD_STRUCT_ARRAY(RompState, things, thing)},
    {FIELD_STRUCT_ARRAY(RompState, animators, animator)},
};
const FieldList romp_state_fields = FIELD_LIST(state_fields);

static bool is_toy_or_none(const Stage *stage, int32_t prop)
{
    return prop == NONE ||
           (prop < stage->prop_count && stage->props[prop].placed->kind == PLACED_TOY);
}

bool romp_state_check(const Stage *stage, const RompState *state, Error *error)
{
    const Playset *level = &stage->level;
    bool fits = state->card < level->text_size && state->music < level->text_size &&
                state->exit_door < stage->prop_count;
    for (const Player *p = state->players; p < state->players + state->player_count; p++) {
        fits = fits && p->standing_on < stage->prop_count &&
               p->toddler.touching < stage->prop_count && is_toy_or_none(stage, p->carrying) &&
               is_toy_or_none(stage, p->toddler.reaching_for) &&
               p->surface < level->surface_count && p->room < level->zone_count;
    }
    return fits || error_fail(error, "the state names things that this level does not have");
}
