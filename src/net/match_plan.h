/* match_plan.h: what a host has chosen to play. The menus, the flags, a settings file and the
 * console all change one of these. */
#pragma once

#include "runtime/replay/run.h"

enum { PLAN_MAX_LEVELS = 64, PLAN_PATH_MAX_BYTES = 1024 };

typedef struct {
    const Game *game;
    char path[PATH_MAX_BYTES]; /* As a SourceRequest has it; empty for none. */
    Setup setup;               /* Its players are the seats. Its mutators are unused. */
    char levels[PLAN_MAX_LEVELS][LEVEL_NAME_MAX_BYTES];
    size_t level_count, next_level;
    char mutators[SETUP_MAX_MUTATORS][PLAN_PATH_MAX_BYTES]; /* Names or paths. */
    size_t mutator_count;
    uint8_t bots;
    uint8_t quorum; /* How many people have to be ready. */
} MatchPlan;

/* For the source's level and setup, with every seat. `path` is what it was opened by, or NULL. */
void match_plan_init(MatchPlan *plan, const char *path, const GameSource *source);

bool match_plan_add_level(MatchPlan *plan, const char *name, Error *error);
bool match_plan_add_mutator(MatchPlan *plan, const char *path, Error *error);
/* Sets "levels" or "mutators" from a list with commas, or "bots", "wait", "seed" or one of the
 * game's play options. After a failure the plan may be half changed. */
bool match_plan_set(MatchPlan *plan, const char *name, const char *value, Error *error);

/* A contest then ends in the lobby, in a game that would otherwise go on to another. */
void match_plan_stop_rotation(MatchPlan *plan);
/* Whether one of its levels follows another with nobody being asked. */
bool match_plan_rotates(const MatchPlan *plan);
/* Call when the next level has been started. */
void match_plan_advance(MatchPlan *plan);

/* A live run of one of its levels. */
Run *match_plan_open(const MatchPlan *plan, size_t level, const Search *search, Error *error);
