#include "games/cosmo/world/fields.h"

#include "games/cosmo/flow/screens.h"
#include "games/cosmo/player/player.h"
#include "games/cosmo/world/effects.h"

static const Field spot_rows[] = {
    {FIELD(Spot, x)},
    {FIELD(Spot, y)},
};
static const FieldList spot_fields = FIELD_LIST(spot_rows);

static const Field progress_rows[] = {
    {FIELD(Progress, score)},
    {FIELD(Progress, stars)},
    {FIELD_IN(Progress, bombs, 0, MAX_BOMBS)},
    {FIELD_IN(Progress, health, 0, MAX_HEALTH_CELLS + 1)},
    {FIELD_IN(Progress, health_cells, 0, MAX_HEALTH_CELLS)},
};
static const FieldList progress_fields = FIELD_LIST(progress_rows);

static const Field push_rows[] = {
    {FIELD_IN(Push, direction, 0, DIR_LAST)},
    {FIELD(Push, ticks_left)},
    {FIELD(Push, in_pipe)},
};
static const FieldList push_fields = FIELD_LIST(push_rows);

static const Field player_rows[] = {
    {FIELD_STRUCT(Player, at, spot_fields)},
    {FIELD_IN(Player, heading, 0, DIR_LAST)},
    {FIELD_IN(Player, facing, 0, DIR_LAST)},
    {FIELD_IN(Player, cling, 0, DIR_LAST)},
    {FIELD_IN(Player, pose, 0, POSE_COUNT - 1)},
    {FIELD(Player, jump_count)},
    {FIELD(Player, fall_count)},
    {FIELD(Player, recoil)},
    {FIELD(Player, falling)},
    {FIELD(Player, recoiling)},
    {FIELD(Player, big_bounce)},
    {FIELD(Player, jump_latched)},
    {FIELD(Player, streak)},
    {FIELD(Player, mercy)},
    {FIELD(Player, idle_ticks)},
    {FIELD_IN(Player, dizzy, 0, DIZZY_TICKS)},
    {FIELD(Player, dizzy_pending)},
    {FIELD_STRUCT(Player, push, push_fields)},
    {FIELD(Player, riding)},
    {FIELD(Player, lift_off)},
    {FIELD(Player, in_pipe)},
    {FIELD(Player, shielded)},
    {FIELD(Player, near_globe)},
    {FIELD(Player, near_transporter)},
    {FIELD(Player, movement_locked)},
    {FIELD(Player, action_locked)},
    {FIELD(Player, transit)},
    {FIELD_IN(Player, death, 0, DEATH_PIT)},
    {FIELD(Player, death_ticks)},
};
static const FieldList player_fields = FIELD_LIST(player_rows);

static const Field actor_rows[] = {
    {FIELD_STRUCT(Actor, at, spot_fields)},
    {FIELD_STRUCT(Actor, home, spot_fields)},
    {FIELD(Actor, turns)},
    {FIELD_IN(Actor, type, 0, ACTOR_TYPE_COUNT - 1)},
    {FIELD_IN(Actor, sprite, 0, SPRITE_COUNT - 1)},
    {FIELD(Actor, frame)},
    {FIELD(Actor, present)},
    {FIELD(Actor, awake)},
    {FIELD(Actor, has_gravity)},
    {FIELD(Actor, drop)},
    {FIELD(Actor, guard)},
    {FIELD(Actor, hits)},
    {FIELD_IN(Actor, heading, 0, DIR_LAST)},
    {FIELD(Actor, phase)},
    {FIELD(Actor, flash)},
    {FIELD(Actor, toggle)},
    {FIELD(Actor, marked)},
    {FIELD(Actor, timer)},
    {FIELD(Actor, count)},
    {FIELD_ARRAY(Actor, covered)},
};
static const FieldList actor_fields = FIELD_LIST(actor_rows);

static const Field platform_rows[] = {
    {FIELD_STRUCT(Platform, at, spot_fields)},
    {FIELD_ARRAY(Platform, covered)},
};
static const FieldList platform_fields = FIELD_LIST(platform_rows);

static const Field fountain_rows[] = {
    {FIELD_STRUCT(Fountain, at, spot_fields)},
    {FIELD(Fountain, limit)},
    {FIELD(Fountain, steps)},
    {FIELD(Fountain, rest)},
    {FIELD(Fountain, height)},
    {FIELD(Fountain, sinking)},
};
static const FieldList fountain_fields = FIELD_LIST(fountain_rows);

static const Field shard_rows[] = {
    {FIELD_STRUCT(Shard, at, spot_fields)},
    {FIELD_IN(Shard, sprite, 0, SPRITE_COUNT - 1)},
    {FIELD(Shard, frame)},
    {FIELD_IN(Shard, drift, 0, SHARD_DRIFTS - 1)},
    {FIELD(Shard, age)},
    {FIELD(Shard, has_bounced)},
};
static const FieldList shard_fields = FIELD_LIST(shard_rows);

static const Field spawner_rows[] = {
    {FIELD_STRUCT(Spawner, at, spot_fields)},
    {FIELD_IN(Spawner, type, 0, ACTOR_TYPE_COUNT - 1)},
    {FIELD(Spawner, age)},
};
static const FieldList spawner_fields = FIELD_LIST(spawner_rows);

static const Field explosion_rows[] = {
    {FIELD_STRUCT(Explosion, at, spot_fields)},
    {FIELD(Explosion, ticks_left)},
};
static const FieldList explosion_fields = FIELD_LIST(explosion_rows);

static const Field decoration_rows[] = {
    {FIELD_STRUCT(Decoration, at, spot_fields)},
    {FIELD_IN(Decoration, sprite, 0, SPRITE_COUNT - 1)},
    {FIELD(Decoration, frame)},
    {FIELD(Decoration, frame_count)},
    {FIELD_IN(Decoration, direction, 0, DIR_LAST)},
    {FIELD(Decoration, plays_left)},
};
static const FieldList decoration_fields = FIELD_LIST(decoration_rows);

static const Field cell_edit_rows[] = {
    {FIELD_IN(CellEdit, index, 0, MAP_CELLS - 1)},
    {FIELD(CellEdit, value)},
};
static const FieldList cell_edit_fields = FIELD_LIST(cell_edit_rows);

static const Field cell_edits_rows[] = {
    {FIELD_ARRAY(CellEdits, is_edited)},
    {FIELD_IN(CellEdits, count, 0, MAX_CELL_EDITS)},
    {FIELD_STRUCT_ARRAY(CellEdits, list, cell_edit_fields)},
};
static const FieldList cell_edits_fields = FIELD_LIST(cell_edits_rows);

static const Field cel_rows[] = {
    {FIELD_STRUCT(Cel, at, spot_fields)},
    {FIELD_IN(Cel, sprite, 0, SPRITE_PLAYER)},
    {FIELD(Cel, key)},
    {FIELD(Cel, frame)},
    {FIELD_IN(Cel, look, 0, LOOK_LAST)},
};
static const FieldList cel_fields = FIELD_LIST(cel_rows);

static const Field scene_rows[] = {
    {FIELD_STRUCT(Scene, view, spot_fields)},
    {FIELD_IN(Scene, animated_colour, 0, COLOURS - 1)},
    {FIELD_IN(Scene, count, 0, MAX_CELS)},
    {FIELD_STRUCT_ARRAY(Scene, cels, cel_fields)},
};
static const FieldList scene_fields = FIELD_LIST(scene_rows);

static const Field stage_rows[] = {
    {FIELD_STRUCT(Stage, player, player_fields)},
    {FIELD_STRUCT(Stage, view, spot_fields)},
    {FIELD(Stage, ticks)},
    {FIELD(Stage, table_index)},
    {FIELD(Stage, transporter_timer)},
    {FIELD(Stage, containers_left)},
    {FIELD(Stage, eye_plants_left)},
    {FIELD(Stage, remarks_made)},
    {FIELD(Stage, platforms_on)},
    {FIELD(Stage, lights_on)},
    {FIELD(Stage, force_fields_on)},
    {FIELD(Stage, has_light_switch)},
    {FIELD(Stage, globe_touched)},
    {FIELD(Stage, boss_met)},
    {FIELD_IN(Stage, platform_count, 0, MAX_PLATFORMS)},
    {FIELD_IN(Stage, fountain_count, 0, MAX_FOUNTAINS)},
    {FIELD_IN(Stage, actor_count, 0, MAX_ACTORS)},
    {FIELD_STRUCT_ARRAY(Stage, platforms, platform_fields)},
    {FIELD_STRUCT_ARRAY(Stage, fountains, fountain_fields)},
    {FIELD_STRUCT_ARRAY(Stage, shards, shard_fields)},
    {FIELD_STRUCT_ARRAY(Stage, spawners, spawner_fields)},
    {FIELD_STRUCT_ARRAY(Stage, explosions, explosion_fields)},
    {FIELD_STRUCT_ARRAY(Stage, decorations, decoration_fields)},
    {FIELD_STRUCT_ARRAY(Stage, actors, actor_fields)},
    {FIELD_STRUCT(Stage, edits, cell_edits_fields)},
    {FIELD_STRUCT(Stage, scene, scene_fields)},
};
static const FieldList stage_fields = FIELD_LIST(stage_rows);

static const Field lasting_rows[] = {
    {FIELD(Lasting, random)},
    {FIELD(Lasting, bomb_latched)},
    {FIELD(Lasting, riding_bomb_latched)},
    {FIELD(Lasting, last_recoil)},
    {FIELD(Lasting, shard_drift)},
    {FIELD(Lasting, lightning)},
    {FIELD(Lasting, pit_cries)},
    {FIELD(Lasting, stride)},
    {FIELD(Lasting, invulnerable)},
    {FIELD(Lasting, tips_known)},
};
static const FieldList lasting_fields = FIELD_LIST(lasting_rows);

static const Field screen_rows[] = {
    {FIELD_IN(Screen, kind, 0, SCREEN_LAST)},
    {FIELD(Screen, argument)},
};
static const FieldList screen_fields = FIELD_LIST(screen_rows);

static const Field flow_rows[] = {
    {FIELD(Flow, shows_screens)},
    {FIELD_IN(Flow, screen_count, 0, MAX_SCREENS)},
    {FIELD_STRUCT_ARRAY(Flow, screens, screen_fields)},
    {FIELD(Flow, periods)},
    {FIELD(Flow, stars_counted)},
    {FIELD_IN(Flow, menu_item, 0, MENU_COUNT - 1)},
    {FIELD(Flow, held_buttons)},
    {FIELD(Flow, spent_buttons)},
    {FIELD_IN(Flow, outcome, 0, OUTCOME_LAST)},
    {FIELD_IN(Flow, next_level, 0, LEVEL_COUNT - 1)},
    {FIELD(Flow, at_title)},
    {FIELD(Flow, in_demo)},
    {FIELD(Flow, demo_tick)},
};
static const FieldList flow_fields = FIELD_LIST(flow_rows);

static const Field speaker_rows[] = {
    {FIELD(Speaker, priority)},
    {FIELD(Speaker, periods_left)},
};
static const FieldList speaker_fields = FIELD_LIST(speaker_rows);

static const Field state_rows[] = {
    {FIELD_IN(State, level, 0, LEVEL_COUNT - 1)},
    {FIELD_STRUCT(State, progress, progress_fields)},
    {FIELD_STRUCT(State, checkpoint, progress_fields)},
    {FIELD_STRUCT(State, lasting, lasting_fields)},
    {FIELD_STRUCT(State, flow, flow_fields)},
    {FIELD_STRUCT(State, speaker, speaker_fields)},
    {FIELD_STRUCT(State, stage, stage_fields)},
};
const FieldList cosmo_state_fields = FIELD_LIST(state_rows);

bool cosmo_check_state(const Assets *assets, const State *state, Error *error)
{
    if (!assets->maps[state->level] || (state->flow.in_demo && assets->demo.size == 0)) {
        return error_fail(error, "level %u is not the one that was loaded", state->level);
    }
    const Stage *stage = &state->stage;
    for (size_t slot = 0; slot < stage->actor_count; slot++) {
        if (!assets->actor_defs[stage->actors[slot].type]) {
            return error_fail(error, "actor %zu is of no known type", slot);
        }
    }
    for (size_t i = 1; i < stage->edits.count; i++) {
        if (stage->edits.list[i - 1].index >= stage->edits.list[i].index) {
            return error_fail(error, "the changed cells are out of order");
        }
    }
    return true;
}
