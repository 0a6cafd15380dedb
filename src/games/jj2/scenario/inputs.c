/* inputs.c: what a scenario says about the run: its options and its keys. */
#include "base/text.h"
#include "games/jj2/options.h"
#include "games/jj2/scenario/scenario.h"

bool jj2_is_scenario(const char *name)
{
    return text_ends_with_nocase(name, ".scn");
}

static void choose(Setup *setup, size_t option, int32_t value)
{
    if (value != SCENARIO_UNSET) {
        setup->options.values[option] = value;
    }
}

static void press(const ScenarioKey *key, int32_t tick_count, WarrenInput *inputs)
{
    int32_t phase = 0;
    for (int32_t tick = key->from; tick <= int_min(key->to, tick_count); tick++) {
        inputs[tick - 1].buttons |= phase < key->length ? key->button : 0;
        phase = phase + 1 == key->period ? 0 : phase + 1;
    }
}

bool jj2_scenario_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error)
{
    Scenario scenario;
    if (!jj2_scenario_parse(file, arena, &scenario, error)) {
        return false;
    }
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, (size_t)scenario.tick_count);
    if (!inputs) {
        return error_fail(error, "%s: out of memory", file->path);
    }
    for (size_t i = 0; i < scenario.key_count; i++) {
        press(&scenario.keys[i], scenario.tick_count, inputs);
    }
    choose(&script->setup, OPTION_CHARACTER, scenario.character);
    choose(&script->setup, OPTION_RULES, scenario.rule_set);
    choose(&script->setup, OPTION_DIFFICULTY, scenario.difficulty);
    text_copy(script->level, sizeof script->level, path_name(file->path));
    script->inputs = inputs;
    script->tick_count = (uint32_t)scenario.tick_count;
    return true;
}
