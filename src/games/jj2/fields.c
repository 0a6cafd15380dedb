#include "games/jj2/fields.h"

#include "games/jj2/actors/actor.h"
#include "games/jj2/world/effects.h"

static const Field actor[] = {
    {FIELD_POSITION(Actor, x)},
    {FIELD_POSITION(Actor, y)},
    {FIELD_SPEED(Actor, xs)},
    {FIELD_SPEED(Actor, ys)},
    {FIELD_IN(Actor, kind, 0, KIND_COUNT - 1)},
    {FIELD(Actor, pose_ticks)},
    {FIELD(Actor, pose)},
    {FIELD_DIRECTION(Actor, facing)},
    {FIELD(Actor, grounded)},
    {FIELD(Actor, flash_ticks)},
    {FIELD(Actor, health)},
    {FIELD_TICKS(Actor, frozen_ticks)},
    {FIELD_TICKS(Actor, timer)},
    {FIELD(Actor, serial)},
    {FIELD_IN(Actor, owner, 0, WARREN_MAX_PLAYERS)},
    {FIELD_POSITION(Actor, home_x)},
    {FIELD_POSITION(Actor, home_y)},
    {FIELD(Actor, event)},
    {FIELD(Actor, slot)},
    {FIELD_ARRAY_IN(Actor, memory, -ACTOR_MEMORY_MAX, ACTOR_MEMORY_MAX)},
};
static const FieldList actor_fields = FIELD_LIST(actor);

static const Field effect[] = {
    {FIELD(Effect, x)},
    {FIELD(Effect, y)},
    {FIELD(Effect, birth_tick)},
    {FIELD(Effect, detail)},
    {FIELD_IN(Effect, kind, 0, EFFECT_COUNT - 1)},
    {FIELD(Effect, variant)},
};
static const FieldList effect_fields = FIELD_LIST(effect);

static const Field level_exit[] = {
    {FIELD(Exit, taken)},
    {FIELD(Exit, secret)},
    {FIELD(Exit, by_teleport)},
    {FIELD(Exit, quick)},
    {FIELD_IN(Exit, text, 0, JJ2_TEXT_COUNT - 1)},
    {FIELD(Exit, text_part)},
    {FIELD(Exit, age_ticks)},
};
static const FieldList exit_fields = FIELD_LIST(level_exit);

static const Field weather[] = {
    {FIELD_IN(Weather, strength, 0, 4)},
    {FIELD_IN(Weather, kind, 0, 3)},
    {FIELD(Weather, outdoors_only)},
};
static const FieldList weather_fields = FIELD_LIST(weather);

static const Field news[] = {
    {FIELD_IN(News, kind, 0, NEWS_COUNT - 1)},
    {FIELD_IN(News, who, 0, WARREN_MAX_PLAYERS - 1)},
    {FIELD_IN(News, other, 0, WARREN_MAX_PLAYERS - 1)},
    {FIELD_TICKS(News, ticks_left)},
};
static const FieldList news_fields = FIELD_LIST(news);

static const Field match[] = {
    {FIELD_ARRAY_IN(Match, points, 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Match, deaths, 0, MAX_COUNT)},
    {FIELD_ARRAY_IN(Match, flag_carriers, 0, WARREN_MAX_PLAYERS)},
    {FIELD_IN(Match, finisher, 0, WARREN_MAX_PLAYERS)},
    {FIELD_STRUCT(Match, news, news_fields)},
};
static const FieldList match_fields = FIELD_LIST(match);

static const Field state_fields[] = {
    {FIELD(Jj2State, tick)},
    {FIELD(Jj2State, seed)},
    {FIELD_IN(Jj2State, player_count, 1, WARREN_MAX_PLAYERS), .default_value = 1},
    {FIELD_IN(Jj2State, rule_set, 0, RULES_COUNT - 1)},
    {FIELD_IN(Jj2State, difficulty, 0, DIFFICULTY_COUNT - 1)},
    {FIELD(Jj2State, switches)},
    {FIELD_POSITION(Jj2State, water_y)},
    {FIELD_POSITION(Jj2State, water_goal_y)},
    {FIELD_IN(Jj2State, boss_phase, 0, BOSS_PHASE_COUNT - 1)},
    {FIELD(Jj2State, second_boss_tune)},
    {FIELD_TICKS(Jj2State, boss_ticks)},
    {FIELD_STRUCT(Jj2State, weather, weather_fields)},
    {FIELD_STRUCT(Jj2State, exit, exit_fields)},
    {FIELD_STRUCT(Jj2State, match, match_fields)},
    {FIELD_STRUCT_ARRAY(Jj2State, players, jj2_player_fields)},
    {FIELD_ARRAY(Jj2State, woken_columns)},
    {FIELD_ARRAY(Jj2State, woken_rows)},
    {FIELD_IN(Jj2State, actor_count, 0, MAX_ACTORS)},
    {FIELD(Jj2State, next_serial)},
    {FIELD_IN(Jj2State, next_effect, 0, MAX_EFFECTS - 1)},
    {FIELD_STRUCT_ARRAY(Jj2State, actors, actor_fields)},
    {FIELD_STRUCT_ARRAY(Jj2State, effects, effect_fields)},
    {FIELD_BYTES_TO_END(Jj2State, cells)},
};
const FieldList jj2_state_fields = FIELD_LIST(state_fields);

static bool is_sound(const Jj2Assets *assets, const Jj2State *state, const Actor *self)
{
    const ActorDef *def = jj2_actor_defs[self->kind];
    return def && self->pose < int_max(def->pose_count, 1) && self->slot <= assets->slot_count &&
           self->owner <= state->player_count;
}

bool jj2_check_state(const void *assets, const void *state, Error *error)
{
    const Jj2State *loaded = state;
    for (int i = 0; i < MAX_ACTORS; i++) {
        const Actor *self = &loaded->actors[i];
        if (self->kind != KIND_NONE && !is_sound(assets, loaded, self)) {
            return error_fail(error, "actor %d, of kind %d, does not fit this level", i,
                              self->kind);
        }
    }
    return true;
}
