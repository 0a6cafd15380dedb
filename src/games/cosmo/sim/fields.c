#include "games/cosmo/sim/fields.h"

#include "games/cosmo/sim/effects.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/player/player.h"

static const Field spot_rows[] = {
    {FIELD(Spot, x, "x")},
    {FIELD(Spot, y, "y")},
};
static const FieldList spot_fields = FIELD_LIST(spot_rows);

static const Field progress_rows[] = {
    {FIELD(Progress, score, "score")},
    {FIELD(Progress, stars, "stars")},
    {FIELD_IN(Progress, bombs, "bombs", 0, MAX_BOMBS)},
    {FIELD_IN(Progress, health, "health", 0, MAX_HEALTH_CELLS + 1)},
    {FIELD_IN(Progress, health_cells, "health_cells", 0, MAX_HEALTH_CELLS)},
};
static const FieldList progress_fields = FIELD_LIST(progress_rows);

static const Field push_rows[] = {
    {FIELD_IN(Push, direction, "direction", 0, DIR_LAST)},
    {FIELD(Push, ticks_left, "ticks_left")},
    {FIELD(Push, in_pipe, "in_pipe")},
};
static const FieldList push_fields = FIELD_LIST(push_rows);

static const Field player_rows[] = {
    {FIELD_STRUCT(Player, at, "at", spot_fields)},
    {FIELD_IN(Player, heading, "heading", 0, DIR_LAST)},
    {FIELD_IN(Player, facing, "facing", 0, DIR_LAST)},
    {FIELD_IN(Player, cling, "cling", 0, DIR_LAST)},
    {FIELD_IN(Player, pose, "pose", 0, POSE_COUNT - 1)},
    {FIELD(Player, jump_count, "jump_count")},
    {FIELD(Player, fall_count, "fall_count")},
    {FIELD(Player, recoil, "recoil")},
    {FIELD(Player, falling, "falling")},
    {FIELD(Player, recoiling, "recoiling")},
    {FIELD(Player, big_bounce, "big_bounce")},
    {FIELD(Player, jump_latched, "jump_latched")},
    {FIELD(Player, streak, "streak")},
    {FIELD(Player, mercy, "mercy")},
    {FIELD(Player, idle_ticks, "idle_ticks")},
    {FIELD_IN(Player, dizzy, "dizzy", 0, DIZZY_TICKS)},
    {FIELD(Player, dizzy_pending, "dizzy_pending")},
    {FIELD_STRUCT(Player, push, "push", push_fields)},
    {FIELD(Player, riding, "riding")},
    {FIELD(Player, lift_off, "lift_off")},
    {FIELD(Player, in_pipe, "in_pipe")},
    {FIELD(Player, shielded, "shielded")},
    {FIELD(Player, near_globe, "near_globe")},
    {FIELD(Player, near_transporter, "near_transporter")},
    {FIELD(Player, movement_locked, "movement_locked")},
    {FIELD(Player, action_locked, "action_locked")},
    {FIELD(Player, transit, "transit")},
    {FIELD_IN(Player, death, "death", 0, DEATH_PIT)},
    {FIELD(Player, death_ticks, "death_ticks")},
};
static const FieldList player_fields = FIELD_LIST(player_rows);

static const Field actor_rows[] = {
    {FIELD_STRUCT(Actor, at, "at", spot_fields)},
    {FIELD_STRUCT(Actor, home, "home", spot_fields)},
    {FIELD(Actor, turns, "turns")},
    {FIELD_IN(Actor, type, "type", 0, ACTOR_TYPE_COUNT - 1)},
    {FIELD_IN(Actor, sprite, "sprite", 0, SPRITE_COUNT - 1)},
    {FIELD(Actor, frame, "frame")},
    {FIELD(Actor, present, "present")},
    {FIELD(Actor, awake, "awake")},
    {FIELD(Actor, has_gravity, "has_gravity")},
    {FIELD(Actor, drop, "drop")},
    {FIELD(Actor, guard, "guard")},
    {FIELD(Actor, hits, "hits")},
    {FIELD_IN(Actor, heading, "heading", 0, DIR_LAST)},
    {FIELD(Actor, phase, "phase")},
    {FIELD(Actor, flash, "flash")},
    {FIELD(Actor, toggle, "toggle")},
    {FIELD(Actor, marked, "marked")},
    {FIELD(Actor, timer, "timer")},
    {FIELD(Actor, count, "count")},
    {FIELD_ARRAY(Actor, covered, "covered")},
};
static const FieldList actor_fields = FIELD_LIST(actor_rows);

static const Field platform_rows[] = {
    {FIELD_STRUCT(Platform, at, "at", spot_fields)},
    {FIELD_ARRAY(Platform, covered, "covered")},
};
static const FieldList platform_fields = FIELD_LIST(platform_rows);

static const Field fountain_rows[] = {
    {FIELD_STRUCT(Fountain, at, "at", spot_fields)},
    {FIELD(Fountain, limit, "limit")},
    {FIELD(Fountain, steps, "steps")},
    {FIELD(Fountain, rest, "rest")},
    {FIELD(Fountain, height, "height")},
    {FIELD(Fountain, sinking, "sinking")},
};
static const FieldList fountain_fields = FIELD_LIST(fountain_rows);

static const Field shard_rows[] = {
    {FIELD_STRUCT(Shard, at, "at", spot_fields)},
    {FIELD_IN(Shard, sprite, "sprite", 0, SPRITE_COUNT - 1)},
    {FIELD(Shard, frame, "frame")},
    {FIELD_IN(Shard, drift, "drift", 0, SHARD_DRIFTS - 1)},
    {FIELD(Shard, age, "age")},
    {FIELD(Shard, has_bounced, "has_bounced")},
};
static const FieldList shard_fields = FIELD_LIST(shard_rows);

static const Field spawner_rows[] = {
    {FIELD_STRUCT(Spawner, at, "at", spot_fields)},
    {FIELD_IN(Spawner, type, "type", 0, ACTOR_TYPE_COUNT - 1)},
    {FIELD(Spawner, age, "age")},
};
static const FieldList spawner_fields = FIELD_LIST(spawner_rows);

static const Field explosion_rows[] = {
    {FIELD_STRUCT(Explosion, at, "at", spot_fields)},
    {FIELD(Explosion, ticks_left, "ticks_left")},
};
static const FieldList explosion_fields = FIELD_LIST(explosion_rows);

static const Field decoration_rows[] = {
    {FIELD_STRUCT(Decoration, at, "at", spot_fields)},
    {FIELD_IN(Decoration, sprite, "sprite", 0, SPRITE_COUNT - 1)},
    {FIELD(Decoration, frame, "frame")},
    {FIELD(Decoration, frame_count, "frame_count")},
    {FIELD_IN(Decoration, direction, "direction", 0, DIR_LAST)},
    {FIELD(Decoration, plays_left, "plays_left")},
};
static const FieldList decoration_fields = FIELD_LIST(decoration_rows);

static const Field cell_edit_rows[] = {
    {FIELD_IN(CellEdit, index, "index", 0, MAP_CELLS - 1)},
    {FIELD(CellEdit, value, "value")},
};
static const FieldList cell_edit_fields = FIELD_LIST(cell_edit_rows);

static const Field cell_edits_rows[] = {
    {FIELD_ARRAY(CellEdits, is_edited, "is_edited")},
    {FIELD_IN(CellEdits, count, "count", 0, MAX_CELL_EDITS)},
    {FIELD_STRUCT_ARRAY(CellEdits, list, "list", cell_edit_fields)},
};
static const FieldList cell_edits_fields = FIELD_LIST(cell_edits_rows);

static const Field draw_item_rows[] = {
    {FIELD_STRUCT(DrawItem, at, "at", spot_fields)},
    {FIELD_IN(DrawItem, sprite, "sprite", 0, SPRITE_PLAYER)},
    {FIELD(DrawItem, key, "key")},
    {FIELD(DrawItem, frame, "frame")},
    {FIELD_IN(DrawItem, look, "look", 0, LOOK_LAST)},
};
static const FieldList draw_item_fields = FIELD_LIST(draw_item_rows);

static const Field draw_list_rows[] = {
    {FIELD_STRUCT(DrawList, view, "view", spot_fields)},
    {FIELD_IN(DrawList, animated_colour, "animated_colour", 0, COLOURS - 1)},
    {FIELD_IN(DrawList, count, "count", 0, MAX_DRAW_ITEMS)},
    {FIELD_STRUCT_ARRAY(DrawList, items, "cels", draw_item_fields)},
};
static const FieldList draw_list_fields = FIELD_LIST(draw_list_rows);

static const Field level_state_rows[] = {
    {FIELD_STRUCT(LevelState, player, "player", player_fields)},
    {FIELD_STRUCT(LevelState, view, "view", spot_fields)},
    {FIELD(LevelState, ticks, "ticks")},
    {FIELD(LevelState, table_index, "table_index")},
    {FIELD(LevelState, transporter_timer, "transporter_timer")},
    {FIELD(LevelState, containers_left, "containers_left")},
    {FIELD(LevelState, eye_plants_left, "eye_plants_left")},
    {FIELD(LevelState, remarks_made, "remarks_made")},
    {FIELD(LevelState, platforms_on, "platforms_on")},
    {FIELD(LevelState, lights_on, "lights_on")},
    {FIELD(LevelState, force_fields_on, "force_fields_on")},
    {FIELD(LevelState, has_light_switch, "has_light_switch")},
    {FIELD(LevelState, globe_touched, "globe_touched")},
    {FIELD(LevelState, boss_met, "boss_met")},
    {FIELD_IN(LevelState, platform_count, "platform_count", 0, MAX_PLATFORMS)},
    {FIELD_IN(LevelState, fountain_count, "fountain_count", 0, MAX_FOUNTAINS)},
    {FIELD_IN(LevelState, actor_count, "actor_count", 0, MAX_ACTORS)},
    {FIELD_STRUCT_ARRAY(LevelState, platforms, "platforms", platform_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, fountains, "fountains", fountain_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, shards, "shards", shard_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, spawners, "spawners", spawner_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, explosions, "explosions", explosion_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, decorations, "decorations", decoration_fields)},
    {FIELD_STRUCT_ARRAY(LevelState, actors, "actors", actor_fields)},
    {FIELD_STRUCT(LevelState, edits, "edits", cell_edits_fields)},
    {FIELD_STRUCT(LevelState, draw_list, "scene", draw_list_fields)},
};
static const FieldList level_state_fields = FIELD_LIST(level_state_rows);

static const Field persistent_rows[] = {
    {FIELD(Persistent, random, "random")},
    {FIELD(Persistent, bomb_latched, "bomb_latched")},
    {FIELD(Persistent, riding_bomb_latched, "riding_bomb_latched")},
    {FIELD(Persistent, last_recoil, "last_recoil")},
    {FIELD(Persistent, shard_drift, "shard_drift")},
    {FIELD(Persistent, lightning, "lightning")},
    {FIELD(Persistent, pit_cries, "pit_cries")},
    {FIELD(Persistent, stride, "stride")},
    {FIELD(Persistent, invulnerable, "invulnerable")},
    {FIELD(Persistent, tips_known, "tips_known")},
};
static const FieldList persistent_fields = FIELD_LIST(persistent_rows);

static const Field screen_rows[] = {
    {FIELD_IN(Screen, kind, "kind", 0, SCREEN_LAST)},
    {FIELD(Screen, argument, "argument")},
};
static const FieldList screen_fields = FIELD_LIST(screen_rows);

static const Field flow_rows[] = {
    {FIELD(Flow, shows_screens, "shows_screens")},
    {FIELD_IN(Flow, screen_count, "screen_count", 0, MAX_SCREENS)},
    {FIELD_STRUCT_ARRAY(Flow, screens, "screens", screen_fields)},
    {FIELD(Flow, periods, "periods")},
    {FIELD(Flow, stars_counted, "stars_counted")},
    {FIELD_IN(Flow, menu_item, "menu_item", 0, MENU_COUNT - 1)},
    {FIELD(Flow, held_buttons, "held_buttons")},
    {FIELD(Flow, spent_buttons, "spent_buttons")},
    {FIELD_IN(Flow, outcome, "outcome", 0, OUTCOME_LAST)},
    {FIELD_IN(Flow, next_level, "next_level", 0, LEVEL_COUNT - 1)},
    {FIELD(Flow, at_title, "at_title")},
    {FIELD(Flow, in_demo, "in_demo")},
    {FIELD(Flow, demo_tick, "demo_tick")},
};
static const FieldList flow_fields = FIELD_LIST(flow_rows);

static const Field speaker_rows[] = {
    {FIELD(Speaker, priority, "priority")},
    {FIELD(Speaker, periods_left, "periods_left")},
};
static const FieldList speaker_fields = FIELD_LIST(speaker_rows);

static const Field state_rows[] = {
    {FIELD_IN(State, level, "level", 0, LEVEL_COUNT - 1)},
    {FIELD_STRUCT(State, progress, "progress", progress_fields)},
    {FIELD_STRUCT(State, checkpoint, "checkpoint", progress_fields)},
    {FIELD_STRUCT(State, persistent, "lasting", persistent_fields)},
    {FIELD_STRUCT(State, flow, "flow", flow_fields)},
    {FIELD_STRUCT(State, speaker, "speaker", speaker_fields)},
    {FIELD_STRUCT(State, level_state, "stage", level_state_fields)},
};
const FieldList cosmo_state_fields = FIELD_LIST(state_rows);

bool cosmo_check_state(const Assets *assets, const State *state, Error *error)
{
    if (!assets->maps[state->level] || (state->flow.in_demo && assets->demo.size == 0)) {
        return error_fail(error, "level %u is not the one that was loaded", state->level);
    }
    const LevelState *level_state = &state->level_state;
    for (size_t slot = 0; slot < level_state->actor_count; slot++) {
        if (!assets->actor_defs[level_state->actors[slot].type]) {
            return error_fail(error, "actor %zu is of no known type", slot);
        }
    }
    for (size_t i = 1; i < level_state->edits.count; i++) {
        if (level_state->edits.list[i - 1].index >= level_state->edits.list[i].index) {
            return error_fail(error, "the changed cells are out of order");
        }
    }
    return true;
}
