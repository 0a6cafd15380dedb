#include "games/cosmo/world/fields.h"

#include "games/cosmo/flow/screens.h"
#include "games/cosmo/player/player.h"
#include "games/cosmo/world/effects.h"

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

static const Field cel_rows[] = {
    {FIELD_STRUCT(Cel, at, "at", spot_fields)},
    {FIELD_IN(Cel, sprite, "sprite", 0, SPRITE_PLAYER)},
    {FIELD(Cel, key, "key")},
    {FIELD(Cel, frame, "frame")},
    {FIELD_IN(Cel, look, "look", 0, LOOK_LAST)},
};
static const FieldList cel_fields = FIELD_LIST(cel_rows);

static const Field scene_rows[] = {
    {FIELD_STRUCT(Scene, view, "view", spot_fields)},
    {FIELD_IN(Scene, animated_colour, "animated_colour", 0, COLOURS - 1)},
    {FIELD_IN(Scene, count, "count", 0, MAX_CELS)},
    {FIELD_STRUCT_ARRAY(Scene, cels, "cels", cel_fields)},
};
static const FieldList scene_fields = FIELD_LIST(scene_rows);

static const Field stage_rows[] = {
    {FIELD_STRUCT(Stage, player, "player", player_fields)},
    {FIELD_STRUCT(Stage, view, "view", spot_fields)},
    {FIELD(Stage, ticks, "ticks")},
    {FIELD(Stage, table_index, "table_index")},
    {FIELD(Stage, transporter_timer, "transporter_timer")},
    {FIELD(Stage, containers_left, "containers_left")},
    {FIELD(Stage, eye_plants_left, "eye_plants_left")},
    {FIELD(Stage, remarks_made, "remarks_made")},
    {FIELD(Stage, platforms_on, "platforms_on")},
    {FIELD(Stage, lights_on, "lights_on")},
    {FIELD(Stage, force_fields_on, "force_fields_on")},
    {FIELD(Stage, has_light_switch, "has_light_switch")},
    {FIELD(Stage, globe_touched, "globe_touched")},
    {FIELD(Stage, boss_met, "boss_met")},
    {FIELD_IN(Stage, platform_count, "platform_count", 0, MAX_PLATFORMS)},
    {FIELD_IN(Stage, fountain_count, "fountain_count", 0, MAX_FOUNTAINS)},
    {FIELD_IN(Stage, actor_count, "actor_count", 0, MAX_ACTORS)},
    {FIELD_STRUCT_ARRAY(Stage, platforms, "platforms", platform_fields)},
    {FIELD_STRUCT_ARRAY(Stage, fountains, "fountains", fountain_fields)},
    {FIELD_STRUCT_ARRAY(Stage, shards, "shards", shard_fields)},
    {FIELD_STRUCT_ARRAY(Stage, spawners, "spawners", spawner_fields)},
    {FIELD_STRUCT_ARRAY(Stage, explosions, "explosions", explosion_fields)},
    {FIELD_STRUCT_ARRAY(Stage, decorations, "decorations", decoration_fields)},
    {FIELD_STRUCT_ARRAY(Stage, actors, "actors", actor_fields)},
    {FIELD_STRUCT(Stage, edits, "edits", cell_edits_fields)},
    {FIELD_STRUCT(Stage, scene, "scene", scene_fields)},
};
static const FieldList stage_fields = FIELD_LIST(stage_rows);

static const Field lasting_rows[] = {
    {FIELD(Lasting, random, "random")},
    {FIELD(Lasting, bomb_latched, "bomb_latched")},
    {FIELD(Lasting, riding_bomb_latched, "riding_bomb_latched")},
    {FIELD(Lasting, last_recoil, "last_recoil")},
    {FIELD(Lasting, shard_drift, "shard_drift")},
    {FIELD(Lasting, lightning, "lightning")},
    {FIELD(Lasting, pit_cries, "pit_cries")},
    {FIELD(Lasting, stride, "stride")},
    {FIELD(Lasting, invulnerable, "invulnerable")},
    {FIELD(Lasting, tips_known, "tips_known")},
};
static const FieldList lasting_fields = FIELD_LIST(lasting_rows);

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
    {FIELD_STRUCT(State, lasting, "lasting", lasting_fields)},
    {FIELD_STRUCT(State, flow, "flow", flow_fields)},
    {FIELD_STRUCT(State, speaker, "speaker", speaker_fields)},
    {FIELD_STRUCT(State, stage, "stage", stage_fields)},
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
