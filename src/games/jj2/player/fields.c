#include "games/jj2/fields.h"
#include "games/jj2/player/camera.h"
#include "games/jj2/player/player.h"

static const Field belongings[] = {
    {FIELD_IN(Belongings, character, 0, CHARACTER_COUNT - 1)},
    {FIELD_IN(Belongings, lives, 0, MAX_LIVES)},
    {FIELD(Belongings, continues)},
    {FIELD(Belongings, food)},
    {FIELD_IN(Belongings, weapon, 0, WEAPON_COUNT - 1)},
    {FIELD_IN(Belongings, rapid_fire, 0, MAX_RAPID_FIRE)},
    {FIELD_ARRAY(Belongings, powered)},
    {FIELD_ARRAY_IN(Belongings, ammo, 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Belongings, gems, 0, MAX_COUNT)},
    {FIELD_IN(Belongings, gem_credit, 0, MAX_COUNT)},
    {FIELD_IN(Belongings, score, 0, MAX_SCORE)},
};
static const FieldList belongings_fields = FIELD_LIST(belongings);

static const Field checkpoint[] = {
    {FIELD_POSITION(Checkpoint, x)},
    {FIELD_POSITION(Checkpoint, y)},
    {FIELD(Checkpoint, light)},
    {FIELD_IN(Checkpoint, coins, 0, MAX_COUNT)},
    {FIELD_IN(Checkpoint, gem_worth, 0, MAX_COUNT)},
    {FIELD_STRUCT(Checkpoint, belongings, belongings_fields)},
};
static const FieldList checkpoint_fields = FIELD_LIST(checkpoint);

static const Field carry[] = {
    {FIELD_IN(Carry, kind, 0, CARRY_COUNT - 1)},
    {FIELD_TICKS(Carry, age_ticks)},
    {FIELD_TICKS(Carry, ticks)},
    {FIELD_SPEED(Carry, speed)},
};
static const FieldList carry_fields = FIELD_LIST(carry);

static const Field camera[] = {
    {FIELD(Camera, x)},
    {FIELD(Camera, y)},
    {FIELD_SPEED(Camera, lead)},
    {FIELD_SPEED(Camera, drop)},
    {FIELD_SPEED(Camera, eased_lead)},
    {FIELD_POSITION(Camera, eased_y)},
    {FIELD_IN(Camera, limit_ticks, 0, CAMERA_LIMIT_EASING_TICKS)},
};
static const FieldList camera_fields = FIELD_LIST(camera);

static const Field animation[] = {
    {FIELD_IN(Animation, id, 0, ANIM_COUNT - 1)},
    {FIELD_IN(Animation, fidget, 0, FIDGET_COUNT - 1)},
    {FIELD(Animation, age_ticks)},
    {FIELD(Animation, frame_quarter_ticks)},
    {FIELD(Animation, frame)},
};
static const FieldList animation_fields = FIELD_LIST(animation);

static const Field player[] = {
    {FIELD_POSITION(Player, x)},
    {FIELD_POSITION(Player, y)},
    {FIELD_SPEED(Player, xs)},
    {FIELD_SPEED(Player, ys)},
    {FIELD_SPEED(Player, push)},
    {FIELD_DIRECTION(Player, facing)},
    {FIELD(Player, grounded)},
    {FIELD(Player, squeezed)},
    {FIELD(Player, pushing)},
    {FIELD_IN(Player, riding, 0, MAX_ACTORS)},
    {FIELD_IN(Player, standing_on, 0, WARREN_MAX_PLAYERS)},
    {FIELD_POSITION(Player, bearer_x)},
    {FIELD(Player, buttons)},
    {FIELD(Player, buttons_before)},

    {FIELD_IN(Player, mode, 0, MODE_COUNT - 1)},
    {FIELD(Player, mode_ticks)},
    {FIELD_IN(Player, form, 0, FORM_COUNT - 1)},
    {FIELD_IN(Player, form_before, 0, FORM_COUNT - 1)},
    {FIELD_IN(Player, rise_brake, 0, BRAKE_COUNT - 1)},
    {FIELD(Player, weightless_ticks)},
    {FIELD(Player, dash_ticks)},
    {FIELD(Player, was_dashing)},
    {FIELD(Player, double_jump_window_ticks)},
    {FIELD(Player, ticks_since_jump)},
    {FIELD(Player, double_jump_spent)},
    {FIELD(Player, copter_ticks)},
    {FIELD(Player, stomp_awaits_fall)},
    {FIELD(Player, stomp_awaits_release)},
    {FIELD(Player, run_taps)},
    {FIELD(Player, run_key_ticks)},
    {FIELD_STRUCT(Player, carry, carry_fields)},
    {FIELD(Player, left_column)},
    {FIELD(Player, left_row)},
    {FIELD_SPEED(Player, pole_entry_speed)},
    {FIELD(Player, pole_is_vertical)},
    {FIELD_POSITION(Player, goal_x)},
    {FIELD_POSITION(Player, goal_y)},
    {FIELD_IN(Player, vehicle, 0, VEHICLE_COUNT - 1)},
    {FIELD_TICKS(Player, vehicle_ticks)},
    {FIELD_SPEED(Player, bird_acceleration)},
    {FIELD(Player, still_ticks)},
    {FIELD_TICKS(Player, frozen_ticks)},
    {FIELD(Player, fire_chips_ice)},
    {FIELD_TICKS(Player, dazed_ticks)},
    {FIELD(Player, blast_wait_ticks)},
    {FIELD(Player, blast_flight_ticks)},
    {FIELD_DIRECTION(Player, blast_direction)},

    {FIELD_IN(Player, hearts, 0, FULL_HEARTS)},
    {FIELD(Player, cheats_death)},
    {FIELD_IN(Player, safety, 0, SAFETY_COUNT - 1)},
    {FIELD_TICKS(Player, safety_ticks)},
    {FIELD_IN(Player, shield, 0, SHIELD_COUNT - 1)},
    {FIELD_TICKS(Player, shield_ticks)},
    {FIELD_TICKS(Player, sugar_rush_ticks)},
    {FIELD(Player, reload_ticks)},
    {FIELD(Player, ticks_since_shot)},
    {FIELD(Player, fire_banned)},
    {FIELD_IN(Player, coins, 0, MAX_COUNT)},
    {FIELD_IN(Player, gem_worth, 0, MAX_COUNT)},
    {FIELD(Player, gem_run)},
    {FIELD_IN(Player, gem_colour, 0, GEM_COLOURS - 1)},
    {FIELD_TICKS(Player, gem_shown_ticks)},
    {FIELD_TICKS(Player, coin_shown_ticks)},
    {FIELD(Player, light)},
    {FIELD(Player, light_goal)},
    {FIELD_IN(Player, limit_left, 0, JJ2_MAX_LEVEL_TILES)},
    {FIELD_IN(Player, limit_width, 0, JJ2_MAX_LEVEL_TILES)},
    {FIELD_IN(Player, text, 0, TEXT_COINS_MISSING)},
    {FIELD_TICKS(Player, text_age_ticks)},
    {FIELD_TICKS(Player, text_ticks)},
    {FIELD_IN(Player, coins_missing, 0, MAX_COUNT)},
    {FIELD(Player, area)},
    {FIELD(Player, exit_ignored)},
    {FIELD(Player, on_exit)},
    {FIELD_STRUCT(Player, belongings, belongings_fields)},
    {FIELD_STRUCT(Player, checkpoint, checkpoint_fields)},

    {FIELD_STRUCT(Player, camera, camera_fields)},
    {FIELD_STRUCT(Player, anim, animation_fields)},
};
const FieldList jj2_player_fields = FIELD_LIST(player);
