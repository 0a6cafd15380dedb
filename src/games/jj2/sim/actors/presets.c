#include "games/jj2/sim/actors/presets.h"

#include "games/jj2/sim/actors/actor.h"

const ActorDef jj2_inert = {.name = "inert"};

PlayerHandling jj2_usual_player_handling(const ActorDef *def)
{
    if (def->handling != HANDLING_NONE) {
        return def->handling;
    }
    if (def->traits & TRAIT_ENEMY && def->traits & TRAIT_HURTS) {
        return HANDLING_ENEMY;
    }
    if (def->touch || def->traits & (TRAIT_ENEMY | TRAIT_HURTS)) {
        return HANDLING_SPECIAL;
    }
    return HANDLING_NONE;
}

static int16_t full_health(const ActorDef *def, Difficulty difficulty)
{
    static const Fix shares[DIFFICULTY_COUNT] = {FIX(0.6), FIX(1), FIX(1.4)};
    if (!(def->traits & TRAIT_ENEMY) || def->health == 0) {
        return def->health;
    }
    return (int16_t)int_max(fix_round(def->health * shares[difficulty]), 1);
}

Actor jj2_stock_preset(int32_t number, Difficulty difficulty)
{
    int32_t kind = jj2_actor_defs[number] ? number : KIND_INERT;
    const ActorDef *def = jj2_actor_defs[kind];
    Actor preset = {.kind = (uint16_t)kind,
                    .preset = (uint16_t)number,
                    .facing = 1,
                    .traits = def->traits,
                    .health = full_health(def, difficulty),
                    .points = (uint16_t)def->score,
                    .player_handling = (uint8_t)jj2_usual_player_handling(def),
                    .shot_handling = SHOTS_PASS};
    if (def->poses) {
        preset.sprite = (uint16_t)def->poses[0].sprite;
    }
    if (def->hit || def->health > 0) {
        preset.shot_handling = SHOTS_HURT;
        preset.traits |= TRAIT_BLASTABLE;
    }
    if (def->traits & TRAIT_ENEMY) {
        preset.traits |= TRAIT_TARGET | TRAIT_TRIGGERS_TNT;
    }
    if (def->preset) {
        def->preset(&preset, difficulty);
    }
    return preset;
}

/* The count of edited presets if it is not among them. */
static uint32_t find_edited(const Jj2State *state, int32_t number)
{
    const Actor *edited = region_const_items(&state->presets);
    uint32_t index = 0;
    while (index < state->presets.count && edited[index].preset != number) {
        index++;
    }
    return index;
}

bool jj2_preset_is_edited(const Jj2State *state, int32_t number)
{
    return find_edited(state, number) < state->presets.count;
}

bool jj2_has_preset(const Jj2State *state, int32_t number)
{
    return jj2_actor_defs[number] || jj2_preset_is_edited(state, number);
}

Actor jj2_preset(const Jj2State *state, int32_t number)
{
    const Actor *edited = region_const_items(&state->presets);
    uint32_t index = find_edited(state, number);
    if (index < state->presets.count) {
        return edited[index];
    }
    return jj2_stock_preset(number, state->difficulty);
}

Actor *jj2_edit_preset(Jj2State *state, int32_t number)
{
    Actor *edited = region_items(&state->presets);
    uint32_t index = find_edited(state, number);
    if (index == state->presets.count) {
        edited[index] = jj2_stock_preset(number, state->difficulty);
        state->presets.count++;
    }
    return &edited[index];
}
