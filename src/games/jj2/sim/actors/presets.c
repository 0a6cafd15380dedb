#include "games/jj2/sim/actors/presets.h"

#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/shots.h"

const ActorDef jj2_inert = {.name = "inert", .body = {12, 12, 12}};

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

Actor jj2_stock_preset(int32_t number, Difficulty difficulty)
{
    int32_t kind = jj2_actor_defs[number] ? number : KIND_INERT;
    const ActorDef *def = jj2_actor_defs[kind];
    Actor preset = {.kind = (uint16_t)kind,
                    .preset = (uint16_t)number,
                    .facing = 1,
                    .traits = def->traits,
                    .health = def->health,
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

/* Under the reforged rules shots have other figures, and an enemy's health goes by the difficulty.
 */
static Actor preset_of_rule_set(const Jj2State *state, int32_t number)
{
    static const Fix health_shares[DIFFICULTY_COUNT] = {FIX(0.6), FIX(1), FIX(1.4)};
    if (state->rule_set != RULES_REFORGED) {
        return jj2_stock_preset(number, state->difficulty);
    }
    Actor preset = jj2_stock_preset(number, DIFFICULTY_NORMAL);
    if (actor_is_shot(&preset)) {
        jj2_load_round(&preset, RULES_REFORGED);
    } else if (actor_has(&preset, TRAIT_ENEMY) && preset.health > 0) {
        int32_t health = fix_round(preset.health * health_shares[state->difficulty]);
        preset.health = (int16_t)int_max(health, 1);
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
    return preset_of_rule_set(state, number);
}

Actor *jj2_edit_preset(Jj2State *state, int32_t number)
{
    Actor *edited = region_items(&state->presets);
    uint32_t index = find_edited(state, number);
    if (index == state->presets.count) {
        edited[index] = preset_of_rule_set(state, number);
        state->presets.count++;
    }
    return &edited[index];
}
