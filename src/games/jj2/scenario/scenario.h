/* scenario.h: a text file with a bit of level, a player and the keys to press.
 * docs/makers/scenarios.md has the statements. */
#pragma once

#include "game_api/tools.h"
#include "games/jj2/formats/stage.h"
#include "games/jj2/sim/assets.h"
#include "games/jj2/sim/state.h"

enum {
    SCENARIO_MAX_STATEMENTS = 4096,
    SCENARIO_MAX_TICKS = 1000000,
    SCENARIO_UNSET = -1,
};

typedef enum {
    PART_SOLID,
    PART_SLOPE_UP,
    PART_SLOPE_DOWN,
    PART_ONE_WAY,
    PART_VINE,
    PART_EVENTS
} PartKind;

typedef struct {
    PartKind kind;
    Box box; /* Pixels. */
    Event event;
    int32_t frozen_ticks; /* Of the event's actor, from the start. */
    int32_t line;
} ScenarioPart;

/* Down for `length` ticks out of every `period`. */
typedef struct {
    uint32_t button;
    int32_t from, to, period, length;
} ScenarioKey;

typedef struct {
    const char *path;
    const char *level; /* Or NULL, for an empty one. */
    int32_t columns, rows;
    int32_t character, rule_set, difficulty; /* Or SCENARIO_UNSET. */
    Form form;
    Weapon weapon;
    Fix start_x, start_y;
    bool faces_left;
    int32_t start_line;
    bool has_water;
    Fix water_y;
    int32_t tick_count;
    ScenarioPart *parts;
    ScenarioKey *keys;
    TimedFreeze *freezes;
    size_t part_count, key_count, freeze_count;
} Scenario;

bool jj2_is_scenario(const char *name);

/* The scenario lives in `arena`. Errors are "FILE:LINE: cause". */
bool jj2_scenario_parse(const FoundFile *file, Arena *arena, Scenario *scenario, Error *error);

bool jj2_scenario_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error);

/* Adds its parts to a stage: the level that it names, or else a zeroed one. `files` gives colours
 * to the latter. */
bool jj2_scenario_build(const Scenario *scenario, const FileSet *files, Arena *arena,
                        Jj2Stage *stage, Error *error);

/* What it says that a level file cannot. The extras borrow from the scenario's arena. */
bool jj2_scenario_extras(const Scenario *scenario, Arena *arena, LevelExtras *extras, Error *error);
