#include "games/romp/sim/state.h"

#include "games/romp/sim/floater/floater.h"

enum { FAR = 2 * WORLD_REACH - 1, FAST = 8192, LONG_TIME = 1 << 30 };

#define VEC_FIELDS(name, reach)                                                                    \
    static const Field name##_fields[] = {{FIELD_IN(Vec, x, "x", -(reach), reach)},                \
                                          {FIELD_IN(Vec, y, "y", -(reach), reach)},                \
                                          {FIELD_IN(Vec, z, "z", -(reach), reach)}};               \
    static const FieldList name = FIELD_LIST(name##_fields)

VEC_FIELDS(place, FAR);
VEC_FIELDS(velocity, FAST);
VEC_FIELDS(fine_place, FLOAT_REACH);
VEC_FIELDS(fine_velocity, 2 * FLOAT_SPEED_LIMIT);

#define HEADING(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, FULL_TURN - 1)
#define PROP(Struct, member, tag) FIELD_IN(Struct, member, tag, NONE, PLACEMENTS_MAX - 1)
#define TIMER(Struct, member, tag) FIELD_IN(Struct, member, tag, 0, LONG_TIME)

static const Field playhead_fields[] = {
    {FIELD_IN(Playhead, pose, "pose", NONE, POSE_COUNT - 1)},
    {TIMER(Playhead, frame, "frame")},
    {FIELD_IN(Playhead, time_left, "time_left", 0, FRAME_MAX_DURATION)},
    {FIELD_IN(Playhead, last_duration, "last_duration", 0, FRAME_MAX_DURATION)},
};
static const FieldList playhead = FIELD_LIST(playhead_fields);

static const Field animator_fields[] = {
    {FIELD_STRUCT(Animator, base, "base", playhead)},
    {FIELD_STRUCT(Animator, upper, "upper", playhead)},
    {FIELD_IN(Animator, request, "request", NONE, POSE_COUNT - 1)},
    {TIMER(Animator, idle_time, "idle_time")},
    {FIELD_IN(Animator, fidgets, "fidgets", 0, 1)},
    {FIELD_STRUCT(Animator, root, "root", place)},
    {FIELD_STRUCT(Animator, root_at_frame_start, "root_at_frame_start", place)},
    {FIELD_ARRAY_IN(Animator, blend_from, "blend_from", -KEY_MAX_COMPONENT, KEY_MAX_COMPONENT)},
};
static const FieldList animator = FIELD_LIST(animator_fields);

static const Field toddler_fields[] = {
    {FIELD_IN(Toddler, action, "action", 0, ACTION_COUNT - 1)},
    {FIELD_IN(Toddler, speed, "speed", 0, 64)},
    {FIELD_IN(Toddler, floor_y, "floor_y", -FAR, FAR)},
    {PROP(Toddler, touching, "touching")},
    {PROP(Toddler, reaching_for, "reaching_for")},
    {FIELD(Toddler, has_bumped, "has_bumped")},
    {TIMER(Toddler, throw_rest_time, "throw_rest_time")},
    {FIELD_STRUCT(Toddler, velocity, "velocity", velocity)},
    {FIELD_STRUCT(Toddler, launch_point, "launch_point", place)},
    {FIELD_IN(Toddler, lift_clock, "lift_clock", 0, UNIT)},
    {TIMER(Toddler, air_time, "air_time")},
    {FIELD(Toddler, has_hit, "has_hit")},
    {FIELD_STRUCT(Toddler, climb_from, "climb_from", place)},
    {FIELD_STRUCT(Toddler, climb_to, "climb_to", place)},
};
static const FieldList toddler = FIELD_LIST(toddler_fields);

static const Field camera_fields[] = {
    {FIELD_STRUCT(Camera, eye, "eye", place)},
    {FIELD_STRUCT(Camera, look, "look", place)},
    {FIELD_STRUCT(Camera, velocity, "velocity", velocity)},
    {FIELD_IN(Camera, height, "height", -4 * CELL, 4 * CELL)},
    {FIELD_IN(Camera, lead, "lead", 0, 16 * CELL)},
    {FIELD_IN(Camera, lead_velocity, "lead_velocity", -FAST, FAST)},
    {FIELD(Camera, at_rest, "at_rest")},
    {FIELD(Camera, chasing_height, "chasing_height")},
    {FIELD(Camera, was_cut, "was_cut")},
    {FIELD_IN(Camera, orbit, "orbit", 0, ORBIT_DONE)},
    {FIELD_ARRAY_IN(Camera, push_signs, "push_signs", -1, 1)},
    {FIELD_ARRAY(Camera, push_locked, "push_locked")},
    {FIELD_IN(Camera, swing_side, "swing_side", -1, 1)},
    {TIMER(Camera, swing_age_time, "swing_age_time")},
    {FIELD_IN(Camera, glance, "glance", 0, GLANCE_COUNT - 1)},
    {FIELD_IN(Camera, glance_angle, "glance_angle", 0, QUARTER_TURN)},
    {FIELD(Camera, glance_returning, "glance_returning")},
};
static const FieldList camera = FIELD_LIST(camera_fields);

static const Field jump_fields[] = {
    {FIELD_IN(JumpMemory, presses, "presses", 0, JUMP_LONG_AGO)},
    {FIELD_IN(JumpMemory, press_age, "press_age", 0, JUMP_LONG_AGO)},
    {FIELD_IN(JumpMemory, active_age, "active_age", 0, JUMP_LONG_AGO)},
    {FIELD(JumpMemory, launch_given, "launch_given")},
    {FIELD(JumpMemory, was_in_air, "was_in_air")},
    {FIELD(JumpMemory, pogo_locked, "pogo_locked")},
};
static const FieldList jump = FIELD_LIST(jump_fields);

static const Field floater_fields[] = {
    {FIELD_STRUCT(Floater, feet, "feet", fine_place)},
    {FIELD_STRUCT(Floater, velocity, "velocity", fine_velocity)},
    {FIELD_IN(Floater, yaw, "yaw", 0, LOOK_TURN - 1)},
    {FIELD_IN(Floater, pitch, "pitch", -LOOK_TURN / 4, LOOK_TURN / 4)},
    {FIELD(Floater, on_ground, "on_ground")},
    {FIELD(Floater, skims, "skims")},
    {FIELD(Floater, in_slime, "in_slime")},
    {FIELD_IN(Floater, posture, "posture", 0, POSTURE_GETTING_UP)},
    {FIELD_IN(Floater, duck_parts, "duck_parts", 0, DUCK_PARTS)},
    {FIELD_IN(Floater, depth, "depth", 0, DEPTH_EYES)},
    {TIMER(Floater, water_jump_parts, "water_jump_parts")},
    {FIELD_STRUCT(Floater, water_jump_velocity, "water_jump_velocity", fine_velocity)},
    {FIELD_IN(Floater, stride, "stride", 0, FIX(256))},
    {FIELD_IN(Floater, eye_lag, "eye_lag", FIX(-64), FIX(64))},
    {TIMER(Floater, splash_parts, "splash_parts")},
    {FIELD_STRUCT(Floater, jump, "jump", jump)},
    {TIMER(Floater, caught_parts, "caught_parts")},
};
static const FieldList floater = FIELD_LIST(floater_fields);

static const Field player_fields[] = {
    {FIELD_STRUCT(Player, position, "position", place)},
    {HEADING(Player, heading, "heading")},
    {FIELD(Player, buttons, "buttons")},
    {FIELD_IN(Player, health, "health", 0, HEALTH_FULL)},
    {FIELD_IN(Player, damage_due, "damage_due", 0, HEALTH_FULL)},
    {FIELD(Player, invulnerable, "invulnerable")},
    {TIMER(Player, meter_frames, "meter_frames")},
    {TIMER(Player, cry_frames, "cry_frames")},
    {PROP(Player, hurt_by, "hurt_by")},
    {TIMER(Player, hurt_frames, "hurt_frames")},
    {PROP(Player, standing_on, "standing_on")},
    {PROP(Player, carrying, "carrying")},
    {TIMER(Player, surface, "surface")},
    {FIELD_IN(Player, room, "room", NONE, ZONES_MAX - 1)},
    {FIELD_STRUCT(Player, checkpoint, "checkpoint", place)},
    {HEADING(Player, checkpoint_heading, "checkpoint_heading")},
    {TIMER(Player, placed_frames, "placed_frames")},
    {FIELD_IN(Player, floats_landed, "floats_landed", 0, FLOAT_LESSONS)},
    {FIELD_STRUCT(Player, toddler, "toddler", toddler)},
    {FIELD_STRUCT(Player, camera, "camera", camera)},
    {FIELD_STRUCT(Player, floater, "floater", floater)},
    {FIELD_STRUCT(Player, animator, "animator", animator)},
};
static const FieldList player = FIELD_LIST(player_fields);

static const Field thing_fields[] = {
    {FIELD_STRUCT(Thing, position, "position", place)},
    {FIELD_STRUCT(Thing, last_position, "last_position", place)},
    {FIELD_STRUCT(Thing, velocity, "velocity", velocity)},
    {HEADING(Thing, heading, "heading")},
    {HEADING(Thing, last_heading, "last_heading")},
    {FIELD_IN(Thing, phase, "phase", 0, THING_PHASE_COUNT - 1)},
    {TIMER(Thing, frames, "frames")},
    {FIELD_IN(Thing, progress, "progress", -FAR, FAR)},
    {FIELD_IN(Thing, target, "target", -FAR, FAR)},
    {TIMER(Thing, count, "count")},
    {TIMER(Thing, busy_frames, "busy_frames")},
    {FIELD_STRUCT(Thing, kicked_from, "kicked_from", place)},
};
static const FieldList thing = FIELD_LIST(thing_fields);

static const Field carry_fields[] = {
    {FIELD(RompCarry, came_from, "came_from")},
    {FIELD_ARRAY(RompCarry, won, "won")},
    {TIMER(RompCarry, banked_stars, "banked_stars")},
    {FIELD_IN(RompCarry, pieces_told, "pieces_told", 0, PIECES_MAX)},
    {FIELD_ARRAY(RompCarry, found_stars, "found_stars")},
};
static const FieldList carry = FIELD_LIST(carry_fields);

static const Field state_fields[] = {
    {FIELD_IN(RompState, player_count, "player_count", 1, ROMP_MAX_PLAYERS)},
    {FIELD_IN(RompState, phase, "phase", 0, PHASE_COUNT - 1)},
    {TIMER(RompState, phase_parts, "phase_parts")},
    {FIELD_IN(RompState, frame_parts, "frame_parts", 0, FRAME_PARTS - 1)},
    {TIMER(RompState, frames, "frames")},
    {TIMER(RompState, card, "card")},
    {TIMER(RompState, music, "music")},
    {FIELD_IN(RompState, menu_item, "menu_item", 0, MENU_COUNT - 1)},
    {PROP(RompState, exit_door, "exit_door")},
    {TIMER(RompState, stars, "stars")},
    {TIMER(RompState, goal_progress, "goal_progress")},
    {FIELD(RompState, goal_met, "goal_met")},
    {TIMER(RompState, stars_banked, "stars_banked")},
    {FIELD_IN(RompState, pieces, "pieces", 0, PIECES_MAX)},
    {FIELD_IN(RompState, notice, "notice", 0, NOTICE_COUNT - 1)},
    {TIMER(RompState, notice_number, "notice_number")},
    {TIMER(RompState, notice_frames, "notice_frames")},
    {FIELD_STRUCT(RompState, carry, "carry", carry)},
    {FIELD_STRUCT_ARRAY(RompState, players, "players", player)},
    {FIELD_STRUCT_ARRAY(RompState, things, "things", thing)},
    {FIELD_STRUCT_ARRAY(RompState, animators, "animators", animator)},
};
const FieldList romp_state_fields = FIELD_LIST(state_fields);

static bool is_toy_or_none(const RompAssets *assets, int32_t prop)
{
    return prop == NONE ||
           (prop < assets->prop_count && assets->props[prop].placed->kind == PLACED_TOY);
}

bool romp_state_check(const RompAssets *assets, const RompState *state, Error *error)
{
    const RompLevel *level = &assets->level;
    bool fits = state->card < level->text_size && state->music < level->text_size &&
                state->exit_door < assets->prop_count &&
                (state->notice != NOTICE_CAUGHT ||
                 (state->notice_number < assets->prop_count &&
                  placement_runs_away(assets->props[state->notice_number].placed)));
    for (const Player *p = state->players; p < state->players + state->player_count; p++) {
        fits = fits && p->standing_on < assets->prop_count &&
               p->toddler.touching < assets->prop_count && is_toy_or_none(assets, p->carrying) &&
               is_toy_or_none(assets, p->toddler.reaching_for) &&
               p->surface < level->surface_count && p->room < level->zone_count;
    }
    if (!fits) {
        return error_fail(error, "the state names things that this level does not have");
    }
    return true;
}
