#include "games/jj2/sim/fields.h"

#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/effects.h"

static const Field actor[] = {
    {FIELD_POSITION(Actor, x, "x")},
    {FIELD_POSITION(Actor, y, "y")},
    {FIELD_SPEED(Actor, xs, "xs")},
    {FIELD_SPEED(Actor, ys, "ys")},
    {FIELD_IN(Actor, kind, "kind", 0, KIND_COUNT - 1)},
    {FIELD(Actor, pose_ticks, "pose_ticks")},
    {FIELD(Actor, pose, "pose")},
    {FIELD_DIRECTION(Actor, facing, "facing")},
    {FIELD(Actor, grounded, "grounded")},
    {FIELD(Actor, flash_ticks, "flash_ticks")},
    {FIELD(Actor, health, "health")},
    {FIELD_TICKS(Actor, frozen_ticks, "frozen_ticks")},
    {FIELD_TICKS(Actor, timer, "timer")},
    {FIELD(Actor, serial, "serial")},
    {FIELD_IN(Actor, owner, "owner", 0, WARREN_MAX_PLAYERS)},
    {FIELD_POSITION(Actor, home_x, "home_x")},
    {FIELD_POSITION(Actor, home_y, "home_y")},
    {FIELD(Actor, event, "event")},
    {FIELD_IN(Actor, cell, "cell", 0, CELL_KEY_PLACES)},
    {FIELD_SPEED(Actor, xa, "xa")},
    {FIELD_SPEED(Actor, ya, "ya")},
    {FIELD_IN(Actor, preset, "preset", 0, KIND_COUNT - 1)},
    {FIELD(Actor, traits, "traits")},
    {FIELD_IN(Actor, sprite, "sprite", 0, JJ2_SPRITE_LIMIT - 1)},
    {FIELD(Actor, frame, "frame")},
    {FIELD_TICKS(Actor, life_ticks, "life_ticks")},
    {FIELD_IN(Actor, damage, "damage", 0, INT16_MAX)},
    {FIELD(Actor, points, "points")},
    {FIELD(Actor, state, "state")},
    {FIELD_IN(Actor, player_handling, "player_handling", 0, HANDLING_COUNT - 1)},
    {FIELD_IN(Actor, shot_handling, "shot_handling", 0, SHOTS_COUNT - 1)},
    {FIELD(Actor, light_pixels, "light_pixels")},
    {FIELD_ARRAY_IN(Actor, memory, "memory", -ACTOR_MEMORY_MAX, ACTOR_MEMORY_MAX)},
};
static const FieldList actor_fields = FIELD_LIST(actor);

static const Field effect[] = {
    {FIELD(Effect, x, "x")},
    {FIELD(Effect, y, "y")},
    {FIELD(Effect, birth_tick, "birth_tick")},
    {FIELD(Effect, detail, "detail")},
    {FIELD_IN(Effect, kind, "kind", 0, EFFECT_COUNT - 1)},
    {FIELD(Effect, variant, "variant")},
};
static const FieldList effect_fields = FIELD_LIST(effect);

static const Field level_exit[] = {
    {FIELD(Exit, taken, "taken")},
    {FIELD(Exit, secret, "secret")},
    {FIELD(Exit, by_teleport, "by_teleport")},
    {FIELD(Exit, quick, "quick")},
    {FIELD_IN(Exit, text, "text", 0, JJ2_TEXT_COUNT - 1)},
    {FIELD(Exit, text_part, "text_part")},
    {FIELD(Exit, age_ticks, "age_ticks")},
};
static const FieldList exit_fields = FIELD_LIST(level_exit);

static const Field weather[] = {
    {FIELD_IN(Weather, strength, "strength", 0, 4)},
    {FIELD_IN(Weather, kind, "kind", 0, 3)},
    {FIELD(Weather, outdoors_only, "outdoors_only")},
};
static const FieldList weather_fields = FIELD_LIST(weather);

static const Field feed[] = {
    {FIELD_IN(KillFeed, kind, "kind", 0, FEED_COUNT - 1)},
    {FIELD_IN(KillFeed, who, "who", 0, WARREN_MAX_PLAYERS - 1)},
    {FIELD_IN(KillFeed, other, "other", 0, WARREN_MAX_PLAYERS - 1)},
    {FIELD_TICKS(KillFeed, ticks_left, "ticks_left")},
};
static const FieldList feed_fields = FIELD_LIST(feed);

static const Field choice[] = {
    {FIELD_IN(SeatChoice, character, "character", 0, CHARACTER_COUNT)},
    {FIELD_IN(SeatChoice, team, "team", 0, TEAM_COUNT)},
};
static const FieldList choice_fields = FIELD_LIST(choice);

static const Field match[] = {
    {FIELD_ARRAY_IN(Match, points, "points", 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Match, deaths, "deaths", 0, MAX_COUNT)},
    {FIELD_STRUCT_ARRAY(Match, choices, "choices", choice_fields)},
    {FIELD_ARRAY_IN(Match, flag_carriers, "flag_carriers", 0, WARREN_MAX_PLAYERS)},
    {FIELD_IN(Match, finisher, "finisher", 0, WARREN_MAX_PLAYERS)},
    {FIELD_STRUCT(Match, feed, "news", feed_fields)},
};
static const FieldList match_fields = FIELD_LIST(match);

static const Field change[] = {
    {FIELD(CellChange, key, "key")},
    {FIELD(CellChange, event, "event")},
    {FIELD(CellChange, tile, "tile")},
    {FIELD(CellChange, has_tile, "has_tile")},
    {FIELD(CellChange, has_event, "has_event")},
};
static const FieldList change_fields = FIELD_LIST(change);

static const Field layer[] = {
    {FIELD(LayerSettings, offset_x, "offset_x")},
    {FIELD(LayerSettings, offset_y, "offset_y")},
    {FIELD(LayerSettings, ratio_x, "ratio_x")},
    {FIELD(LayerSettings, ratio_y, "ratio_y")},
    {FIELD(LayerSettings, drift_x, "drift_x")},
    {FIELD(LayerSettings, drift_y, "drift_y")},
    {FIELD(LayerSettings, fade_colour, "fade_colour")},
    {FIELD(LayerSettings, flags, "flags")},
    {FIELD(LayerSettings, texture_style, "texture_style")},
    {FIELD(LayerSettings, scroll_x, "scroll_x")},
    {FIELD(LayerSettings, scroll_y, "scroll_y")},
    {FIELD(LayerSettings, draw_mode, "draw_mode")},
    {FIELD(LayerSettings, draw_parameter, "draw_parameter")},
    {FIELD(LayerSettings, hidden, "hidden")},
    {FIELD(LayerSettings, is_unlisted, "unlisted")},
    {FIELD(LayerSettings, place, "place")},
    {FIELD_IN(LayerSettings, width, "width", 0, JJ2_MAX_LEVEL_TILES)},
    {FIELD_IN(LayerSettings, height, "height", 0, JJ2_MAX_LEVEL_TILES)},
};
static const FieldList layer_fields = FIELD_LIST(layer);

static const Field mask[] = {
    {FIELD(TileMask, is_set, "is_set")},
    {FIELD_ARRAY(TileMask, plain.rows, "plain")},
    {FIELD_ARRAY(TileMask, mirrored.rows, "mirrored")},
};
static const FieldList mask_fields = FIELD_LIST(mask);

static const Field state_fields[] = {
    {FIELD(Jj2State, tick, "tick")},
    {FIELD(Jj2State, seed, "seed")},
    {FIELD_IN(Jj2State, player_count, "player_count", 1, WARREN_MAX_PLAYERS), .default_value = 1},
    {FIELD_IN(Jj2State, rule_set, "rule_set", 0, RULES_COUNT - 1)},
    {FIELD_IN(Jj2State, difficulty, "difficulty", 0, DIFFICULTY_COUNT - 1)},
    {FIELD(Jj2State, overlay.switches, "switches")},
    {FIELD_ARRAY(Jj2State, overlay.switch_ticks, "switch_ticks")},
    {FIELD(Jj2State, overlay.marks.count, "mark_count")},
    {FIELD_REGION(Jj2State, overlay.marks, "marks", CellMark)},
    {FIELD(Jj2State, overlay.changes.count, "change_count")},
    {FIELD_STRUCT_REGION(Jj2State, overlay.changes, "changes", CellChange, change_fields)},
    {FIELD(Jj2State, overlay.layers.count, "layer_count")},
    {FIELD_STRUCT_REGION(Jj2State, overlay.layers, "layers", LayerSettings, layer_fields)},
    {FIELD(Jj2State, overlay.masks.count, "mask_count")},
    {FIELD_STRUCT_REGION(Jj2State, overlay.masks, "masks", TileMask, mask_fields)},
    {FIELD(Jj2State, overlay.palette.count, "colour_count")},
    {FIELD_REGION(Jj2State, overlay.palette, "palette", uint32_t), .max = 0xFFFFFF},
    {FIELD(Jj2State, rules.count, "rules_count")},
    {FIELD_STRUCT_REGION(Jj2State, rules, "rules", Rules, jj2_rules_fields)},
    {FIELD(Jj2State, presets.count, "preset_count")},
    {FIELD_STRUCT_REGION(Jj2State, presets, "presets", Actor, actor_fields)},
    {FIELD(Jj2State, script.was_restarted, "script_restarted")},
    {FIELD(Jj2State, script.common.count, "script_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.common, "script", ScriptState, jj2_script_state_fields)},
    {FIELD(Jj2State, script.players.count, "script_player_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.players, "script_players", ScriptPlayer,
                         jj2_script_player_fields)},
    {FIELD(Jj2State, script.objects.count, "script_object_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.objects, "script_objects", ScriptObject,
                         jj2_script_object_fields)},
    {FIELD(Jj2State, script.presets.count, "script_preset_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.presets, "script_presets", ScriptObject,
                         jj2_script_object_fields)},
    {FIELD(Jj2State, script.media.common.count, "media_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.media.common, "media", MediaState,
                         jj2_media_state_fields)},
    {FIELD(Jj2State, script.media.commands.count, "drawn_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.media.commands, "drawn", DrawCommand,
                         jj2_draw_command_fields)},
    {FIELD(Jj2State, script.media.particles.count, "particle_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.media.particles, "particles", Particle,
                         jj2_particle_fields)},
    {FIELD(Jj2State, script.media.blobs.count, "blob_count")},
    {FIELD_STRUCT_REGION(Jj2State, script.media.blobs, "blobs", Blob, jj2_blob_fields)},
    {FIELD(Jj2State, script.media.bytes.count, "blob_size")},
    {FIELD_BYTE_REGION(Jj2State, script.media.bytes, "blob_bytes")},
    {FIELD(Jj2State, script.heap.count, "heap_size"), .is_stored_apart = true},
    {FIELD_BYTE_REGION(Jj2State, script.heap, "heap"), .is_stored_apart = true},
    {FIELD_POSITION(Jj2State, water_y, "water_y")},
    {FIELD_POSITION(Jj2State, water_goal_y, "water_goal_y")},
    {FIELD_IN(Jj2State, boss_phase, "boss_phase", 0, BOSS_PHASE_COUNT - 1)},
    {FIELD(Jj2State, second_boss_tune, "second_boss_tune")},
    {FIELD_TICKS(Jj2State, boss_ticks, "boss_ticks")},
    {FIELD_STRUCT(Jj2State, weather, "weather", weather_fields)},
    {FIELD_STRUCT(Jj2State, exit, "exit", exit_fields)},
    {FIELD_STRUCT(Jj2State, match, "match", match_fields)},
    {FIELD_STRUCT_REGION(Jj2State, seats, "players", Player, jj2_player_fields)},
    {FIELD_ARRAY(Jj2State, woken_columns, "woken_columns")},
    {FIELD_ARRAY(Jj2State, woken_rows, "woken_rows")},
    {FIELD(Jj2State, pool.count, "actor_count")},
    {FIELD(Jj2State, next_serial, "next_serial")},
    {FIELD_IN(Jj2State, next_effect, "next_effect", 0, MAX_EFFECTS - 1)},
    {FIELD_STRUCT_REGION(Jj2State, pool, "actors", Actor, actor_fields)},
    {FIELD_STRUCT_ARRAY(Jj2State, effects, "effects", effect_fields)},

};
const FieldList jj2_state_fields = FIELD_LIST(state_fields);

static bool is_sound(const Jj2State *state, const Actor *self)
{
    const ActorDef *def = jj2_actor_defs[self->kind];
    return def && self->pose < int_max(def->pose_count, 1) && self->owner <= state->player_count;
}

static bool check_presets(const Jj2State *state, Error *error)
{
    const Actor *presets = region_const_items(&state->presets);
    bool is_listed[KIND_COUNT] = {0};
    for (uint32_t i = 0; i < state->presets.count; i++) {
        if (is_listed[presets[i].preset] || !is_sound(state, &presets[i])) {
            return error_fail(error, "the preset of number %d is damaged", presets[i].preset);
        }
        is_listed[presets[i].preset] = true;
    }
    return true;
}

bool jj2_check_actors(const Jj2State *state, Error *error)
{
    for (uint32_t i = 0; i < state->pool.count; i++) {
        const Actor *self = &state->actors[i];
        if (self->kind != KIND_NONE && !is_sound(state, self)) {
            return error_fail(error, "actor %u, of kind %d, is damaged", i, self->kind);
        }
    }
    return check_presets(state, error);
}

bool jj2_check_players(const MatchRules *match_rules, const Jj2State *state, Error *error)
{
    int32_t count = state->player_count;
    if (count != match_rules->player_count) {
        return error_fail(error, "it has %d players, not %d", count, match_rules->player_count);
    }
    bool fits = state->match.finisher <= count &&
                state->script.players.count == state->script.common.count * (uint32_t)count;
    for (int32_t i = 0; i < count; i++) {
        fits &= state->players[i].standing_on <= count;
    }
    return fits || error_fail(error, "its players are damaged");
}

bool jj2_check_state(const void *assets, const void *state, Error *error)
{
    const Map *map = &((const Jj2Assets *)assets)->map;
    const Jj2State *loaded = state;
    for (uint32_t i = 0; i < loaded->pool.count; i++) {
        const Actor *self = &loaded->actors[i];
        if (self->cell != 0 && !jj2_in_map(map, actor_cell(self).column, actor_cell(self).row)) {
            return error_fail(error, "actor %u, of kind %d, does not fit this level", i,
                              self->kind);
        }
    }
    return jj2_check_players(&((const Jj2Assets *)assets)->match_rules, loaded, error) &&
           jj2_check_actors(loaded, error) && jj2_overlay_check(map, &loaded->overlay, error);
}
