#include "games/jj2/sim/fields.h"
#include "games/jj2/sim/player/camera.h"
#include "games/jj2/sim/player/player.h"

static const Field inventory[] = {
    {FIELD_IN(Inventory, character, "character", 0, CHARACTER_COUNT - 1)},
    {FIELD_IN(Inventory, lives, "lives", 0, MAX_LIVES)},
    {FIELD(Inventory, continues, "continues")},
    {FIELD(Inventory, food, "food")},
    {FIELD_IN(Inventory, weapon, "weapon", 0, WEAPON_COUNT - 1)},
    {FIELD_IN(Inventory, rapid_fire, "rapid_fire", 0, MAX_RAPID_FIRE)},
    {FIELD_ARRAY(Inventory, powered, "powered")},
    {FIELD_ARRAY_IN(Inventory, ammo, "ammo", 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Inventory, gems, "gems", 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Inventory, gems_tallied, "gems_tallied", 0, MAX_COUNT)},
    {FIELD_IN(Inventory, gem_credit, "gem_credit", 0, MAX_COUNT)},
    {FIELD_IN(Inventory, score, "score", 0, MAX_SCORE)},
};
static const FieldList inventory_fields = FIELD_LIST(inventory);

static const Field checkpoint[] = {
    {FIELD_POSITION(Checkpoint, x, "x")},
    {FIELD_POSITION(Checkpoint, y, "y")},
    {FIELD(Checkpoint, light, "light")},
    {FIELD_IN(Checkpoint, coins, "coins", 0, MAX_COUNT)},
    {FIELD_IN(Checkpoint, gem_worth, "gem_worth", 0, MAX_COUNT)},
    {FIELD_STRUCT(Checkpoint, inventory, "belongings", inventory_fields)},
};
static const FieldList checkpoint_fields = FIELD_LIST(checkpoint);

static const Field forced[] = {
    {FIELD_IN(ForcedSpeed, kind, "kind", 0, FORCED_COUNT - 1)},
    {FIELD_TICKS(ForcedSpeed, age_ticks, "age_ticks")},
    {FIELD_TICKS(ForcedSpeed, ticks, "ticks")},
    {FIELD_SPEED(ForcedSpeed, speed, "speed")},
};
static const FieldList forced_speed_fields = FIELD_LIST(forced);

static const Field camera[] = {
    {FIELD(Camera, x, "x")},
    {FIELD(Camera, y, "y")},
    {FIELD_SPEED(Camera, lead, "lead")},
    {FIELD_SPEED(Camera, drop, "drop")},
    {FIELD_SPEED(Camera, eased_lead, "eased_lead")},
    {FIELD_POSITION(Camera, eased_y, "eased_y")},
    {FIELD_IN(Camera, limit_ticks, "limit_ticks", 0, CAMERA_LIMIT_EASING_TICKS)},
};
static const FieldList camera_fields = FIELD_LIST(camera);

static const Field animation[] = {
    {FIELD_IN(Animation, id, "id", 0, ANIM_COUNT - 1)},
    {FIELD_IN(Animation, fidget, "fidget", 0, FIDGET_COUNT - 1)},
    {FIELD(Animation, age_ticks, "age_ticks")},
    {FIELD(Animation, frame_quarter_ticks, "frame_quarter_ticks")},
    {FIELD(Animation, frame, "frame")},
};
static const FieldList animation_fields = FIELD_LIST(animation);

static const Field player[] = {
    {FIELD_POSITION(Player, x, "x")},
    {FIELD_POSITION(Player, y, "y")},
    {FIELD_SPEED(Player, xs, "xs")},
    {FIELD_SPEED(Player, ys, "ys")},
    {FIELD_SPEED(Player, push, "push")},
    {FIELD_DIRECTION(Player, facing, "facing")},
    {FIELD(Player, grounded, "grounded")},
    {FIELD(Player, squeezed, "squeezed")},
    {FIELD(Player, pushing, "pushing")},
    {FIELD_IN(Player, riding, "riding", 0, MAX_ACTORS)},
    {FIELD_IN(Player, standing_on, "standing_on", 0, WARREN_MAX_PLAYERS)},
    {FIELD_POSITION(Player, bearer_x, "bearer_x")},
    {FIELD(Player, buttons, "buttons")},
    {FIELD(Player, buttons_before, "buttons_before")},

    {FIELD_IN(Player, mode, "mode", 0, MODE_COUNT - 1)},
    {FIELD(Player, mode_ticks, "mode_ticks")},
    {FIELD_IN(Player, form, "form", 0, FORM_COUNT - 1)},
    {FIELD_IN(Player, form_before, "form_before", 0, FORM_COUNT - 1)},
    {FIELD_IN(Player, rise_brake, "rise_brake", 0, BRAKE_COUNT - 1)},
    {FIELD(Player, weightless_ticks, "weightless_ticks")},
    {FIELD(Player, dash_ticks, "dash_ticks")},
    {FIELD(Player, was_dashing, "was_dashing")},
    {FIELD(Player, double_jump_window_ticks, "double_jump_window_ticks")},
    {FIELD(Player, ticks_since_jump, "ticks_since_jump")},
    {FIELD(Player, double_jump_spent, "double_jump_spent")},
    {FIELD(Player, copter_ticks, "copter_ticks")},
    {FIELD(Player, stomp_awaits_fall, "stomp_awaits_fall")},
    {FIELD(Player, stomp_awaits_release, "stomp_awaits_release")},
    {FIELD(Player, run_taps, "run_taps")},
    {FIELD(Player, run_key_ticks, "run_key_ticks")},
    {FIELD_STRUCT(Player, forced, "carry", forced_speed_fields)},
    {FIELD(Player, left_column, "left_column")},
    {FIELD(Player, left_row, "left_row")},
    {FIELD_SPEED(Player, pole_entry_speed, "pole_entry_speed")},
    {FIELD(Player, pole_is_vertical, "pole_is_vertical")},
    {FIELD_POSITION(Player, goal_x, "goal_x")},
    {FIELD_POSITION(Player, goal_y, "goal_y")},
    {FIELD_IN(Player, vehicle, "vehicle", 0, VEHICLE_COUNT - 1)},
    {FIELD_TICKS(Player, vehicle_ticks, "vehicle_ticks")},
    {FIELD_SPEED(Player, bird_acceleration, "bird_acceleration")},
    {FIELD(Player, still_ticks, "still_ticks")},
    {FIELD(Player, ball_ticks, "ball_ticks")},
    {FIELD_TICKS(Player, frozen_ticks, "frozen_ticks")},
    {FIELD(Player, fire_chips_ice, "fire_chips_ice")},
    {FIELD_TICKS(Player, dazed_ticks, "dazed_ticks")},
    {FIELD(Player, blast_wait_ticks, "blast_wait_ticks")},
    {FIELD(Player, blast_flight_ticks, "blast_flight_ticks")},
    {FIELD_DIRECTION(Player, blast_direction, "blast_direction")},

    {FIELD_IN(Player, hearts, "hearts", 0, FULL_HEARTS)},
    {FIELD(Player, cheats_death, "cheats_death")},
    {FIELD_IN(Player, invulnerability, "safety", 0, INVULNERABILITY_COUNT - 1)},
    {FIELD_TICKS(Player, invulnerability_ticks, "safety_ticks")},
    {FIELD_IN(Player, shield, "shield", 0, SHIELD_COUNT - 1)},
    {FIELD_TICKS(Player, shield_ticks, "shield_ticks")},
    {FIELD_TICKS(Player, sugar_rush_ticks, "sugar_rush_ticks")},
    {FIELD(Player, reload_ticks, "reload_ticks")},
    {FIELD(Player, ticks_since_shot, "ticks_since_shot")},
    {FIELD(Player, fire_banned, "fire_banned")},
    {FIELD(Player, drops, "drops")},
    {FIELD(Player, anti_gravity, "anti_gravity")},
    {FIELD(Player, invisible, "invisible")},
    {FIELD(Player, is_upside_down, "is_upside_down")},
    {FIELD_IN(Player, coins, "coins", 0, MAX_COUNT)},
    {FIELD_IN(Player, gem_worth, "gem_worth", 0, MAX_COUNT)},
    {FIELD(Player, gem_run, "gem_run")},
    {FIELD_IN(Player, gem_colour, "gem_colour", 0, GEM_COLOURS - 1)},
    {FIELD_TICKS(Player, gem_shown_ticks, "gem_shown_ticks")},
    {FIELD_TICKS(Player, coin_shown_ticks, "coin_shown_ticks")},
    {FIELD(Player, light, "light")},
    {FIELD(Player, light_goal, "light_goal")},
    {FIELD_IN(Player, limit_left, "limit_left", 0, JJ2_MAX_LEVEL_TILES)},
    {FIELD_IN(Player, limit_width, "limit_width", 0, JJ2_MAX_LEVEL_TILES)},
    {FIELD_IN(Player, text, "text", 0, TEXT_COINS_MISSING)},
    {FIELD_TICKS(Player, text_age_ticks, "text_age_ticks")},
    {FIELD_TICKS(Player, text_ticks, "text_ticks")},
    {FIELD_IN(Player, coins_missing, "coins_missing", 0, MAX_COUNT)},
    {FIELD(Player, area, "area")},
    {FIELD(Player, exit_ignored, "exit_ignored")},
    {FIELD(Player, on_exit, "on_exit")},
    {FIELD_STRUCT(Player, inventory, "belongings", inventory_fields)},
    {FIELD_STRUCT(Player, checkpoint, "checkpoint", checkpoint_fields)},

    {FIELD_STRUCT(Player, camera, "camera", camera_fields)},
    {FIELD_STRUCT(Player, anim, "anim", animation_fields)},
};
const FieldList jj2_player_fields = FIELD_LIST(player);
