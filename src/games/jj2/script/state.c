#include "games/jj2/script/state.h"
#include "games/jj2/map/geometry.h"

static const Field object[] = {
    {FIELD(ScriptObject, behaviour, "behaviour")},
    {FIELD_ARRAY(ScriptObject, var, "var")},
    {FIELD(ScriptObject, age, "age")},
    {FIELD(ScriptObject, counter, "counter")},
    {FIELD(ScriptObject, special, "special")},
    {FIELD(ScriptObject, anim_speed, "anim_speed")},
    {FIELD_ARRAY(ScriptObject, excess, "excess")},
    {FIELD(ScriptObject, behaviour_number, "behaviour_number")},
    {FIELD(ScriptObject, creator, "creator")},
    {FIELD(ScriptObject, solid_left, "solid_left")},
    {FIELD(ScriptObject, solid_right, "solid_right")},
    {FIELD(ScriptObject, solid_top, "solid_top")},
    {FIELD(ScriptObject, solid_bottom, "solid_bottom")},
    {FIELD(ScriptObject, solid, "solid")},
    {FIELD(ScriptObject, ending, "ending")},
    {FIELD(ScriptObject, event_id, "event_id")},
    {FIELD(ScriptObject, old_state, "old_state")},
    {FIELD(ScriptObject, does_hurt, "does_hurt")},
    {FIELD(ScriptObject, idle_handling, "idle_handling")},
    {FIELD_IN(ScriptObject, bullet_handling, "bullet_handling", 0, 3)},
    {FIELD(ScriptObject, direction, "direction")},
    {FIELD(ScriptObject, has_creator, "has_creator")},
    {FIELD(ScriptObject, has_event_id, "has_event_id")},
    {FIELD(ScriptObject, has_bullet_handling, "has_bullet_handling")},
    {FIELD(ScriptObject, has_direction, "has_direction")},
    {FIELD(ScriptObject, has_x_speed, "has_x_speed")},
    {FIELD(ScriptObject, scripted_collisions, "scripted_collisions")},
    {FIELD(ScriptObject, runs_built_in, "runs_built_in")},
    {FIELD(ScriptObject, is_hidden, "is_hidden")},
    {FIELD(ScriptObject, shown_frame, "shown_frame")},
    {FIELD(ScriptObject, shown_for, "shown_for")},
    {FIELD(ScriptObject, kill_animation, "kill_animation")},
    {FIELD(ScriptObject, has_special, "has_special")},
    {FIELD_IN(ScriptObject, spring_speed, "spring_speed", 0, SPEED_MAX)},
    {FIELD_STRUCT(ScriptObject, light, "light", jj2_script_light_fields)},
};
const FieldList jj2_script_object_fields = FIELD_LIST(object);

static const Field player[] = {
    {FIELD(ScriptPlayer, buttons, "buttons")},
    {FIELD(ScriptPlayer, set_buttons, "set_buttons")},
    {FIELD_IN(ScriptPlayer, extra_jump, "extra_jump", -SPEED_MAX, SPEED_MAX)},
    {FIELD(ScriptPlayer, boss, "boss")},
    {FIELD(ScriptPlayer, timer_ticks, "timer_ticks")},
    {FIELD(ScriptPlayer, timer_function, "timer_function")},
    {FIELD(ScriptPlayer, timer_state, "timer_state")},
    {FIELD(ScriptPlayer, timer_persists, "timer_persists")},
    {FIELD(ScriptPlayer, fire_ticks, "fire_ticks")},
    {FIELD(ScriptPlayer, fire_pickups, "fire_pickups")},
    {FIELD(ScriptPlayer, double_jumps, "double_jumps")},
    {FIELD_ARRAY(ScriptPlayer, name, "name")},
};
const FieldList jj2_script_player_fields = FIELD_LIST(player);

static const Field weapon[] = {
    {FIELD(WeaponRules, shots_per_unit, "shots_per_unit")},
    {FIELD_IN(WeaponRules, spread, "spread", 0, SPREAD_COUNT - 1)},
    {FIELD_IN(WeaponRules, style, "style", 0, STYLE_COUNT - 1)},
    {FIELD(WeaponRules, has_sound, "has_sound")},
    {FIELD(WeaponRules, drowns, "drowns")},
    {FIELD(WeaponRules, yields_to_shield, "yields_to_shield")},
    {FIELD(WeaponRules, is_allowed, "is_allowed")},
    {FIELD(WeaponRules, is_allowed_powered, "is_allowed_powered")},
};
static const FieldList weapon_fields = FIELD_LIST(weapon);

static const Field character[] = {
    {FIELD_ARRAY_IN(ScriptCharacter, extra_speeds, "extra_speeds", -SPEED_MAX / 2, SPEED_MAX / 2)},
    {FIELD(ScriptCharacter, air_jump, "air_jump")},
    {FIELD(ScriptCharacter, ground_jump, "ground_jump")},
    {FIELD(ScriptCharacter, most_double_jumps, "most_double_jumps")},
    {FIELD(ScriptCharacter, can_hurt, "can_hurt")},
    {FIELD(ScriptCharacter, can_run, "can_run")},
    {FIELD(ScriptCharacter, is_in_morph_cycle, "is_in_morph_cycle")},
};
static const FieldList character_fields = FIELD_LIST(character);

static const Field file[] = {
    {FIELD(ScriptFile, stream, "stream")},
    {FIELD_ARRAY(ScriptFile, name, "name")},
};
static const FieldList file_fields = FIELD_LIST(file);

static const Field line[] = {
    {FIELD(ConsoleLine, tick, "tick")},
    {FIELD_IN(ConsoleLine, kind, "kind", 0, LINE_KIND_COUNT - 1)},
    {FIELD(ConsoleLine, size, "size")},
    {FIELD_ARRAY(ConsoleLine, text, "text")},
};
static const FieldList line_fields = FIELD_LIST(line);

static const Field common[] = {
    {FIELD_ARRAY(ScriptState, silenced_functions, "silenced_functions")},
    {FIELD(ScriptState, overrun_ticks, "overrun_ticks")},
    {FIELD_IN(ScriptState, report_count, "report_count", 0, SCRIPT_REPORTS)},
    {FIELD_ARRAY(ScriptState, reports, "reports")},
    {FIELD_STRUCT_ARRAY(ScriptState, lines, "lines", line_fields)},
    {FIELD_STRUCT_ARRAY(ScriptState, weapons, "weapons", weapon_fields)},
    {FIELD_STRUCT_ARRAY(ScriptState, characters, "characters", character_fields)},
    {FIELD_STRUCT_ARRAY(ScriptState, files, "files", file_fields)},
    {FIELD_ARRAY(ScriptState, next_level, "next_level")},
    {FIELD_IN(ScriptState, water_speed, "water_speed", 0, SPEED_MAX)},
    {FIELD(ScriptState, difficulty, "difficulty")},
    {FIELD(ScriptState, first_difficulty, "first_difficulty")},
    {FIELD(ScriptState, water_behaviour, "water_behaviour")},
    {FIELD(ScriptState, snowing_intensity, "snowing_intensity")},
    {FIELD(ScriptState, last_masked_event, "last_masked_event")},
    {FIELD(ScriptState, coins_become_gems, "coins_become_gems")},
    {FIELD(ScriptState, allows_sugar_rush, "allows_sugar_rush")},
};
const FieldList jj2_script_state_fields = FIELD_LIST(common);

void jj2_script_regions_clear(ScriptRegions *regions)
{
    regions->common.count = 0;
    regions->players.count = 0;
    regions->objects.count = 0;
    regions->presets.count = 0;
    regions->media.common.count = 0;
    regions->media.commands.count = 0;
    regions->media.particles.count = 0;
    regions->media.blobs.count = 0;
    regions->media.bytes.count = 0;
    regions->heap.count = 0;
}
