/* match_rules.h: what several players are playing for. It follows from the options and the level,
 * so it belongs to the assets. */
#pragma once

#include "game_api/game.h"
#include "games/jj2/map/events.h"

typedef enum {
    GAME_MODE_COOP, /* One player, or several who co-operate. */
    GAME_MODE_BATTLE,
    GAME_MODE_RACE,
    GAME_MODE_TREASURE,
    GAME_MODE_FLAG,
} GameMode;

typedef enum { ROTATION_NEXT, ROTATION_SAME, ROTATION_OFF } Rotation;

typedef struct {
    GameMode game_mode;
    int32_t player_count;
    bool teams, stacking;
    int32_t goal;      /* Roasts, laps, gems or flags. 0 in a race with no laps. */
    bool ends_at_exit; /* Reaching the goal is not enough. */
    uint32_t ticks;    /* 0 for no limit. */
    Rotation rotation;
} MatchRules;

/* What a level offers to play for. */
typedef struct {
    bool is_for_several, has_laps, has_exit;
    bool has_base[2];
    int32_t gem_worth;
} LevelFeatures;

void jj2_level_features_add(LevelFeatures *features, Event event);

/* A mode that the level cannot hold becomes a battle, with a warning. */
MatchRules jj2_settle_match_rules(const LevelFeatures *features, const LoadRequest *request);

/* Whether an event has a part in a match on these terms. */
bool jj2_match_rules_allow(const MatchRules *match_rules, uint8_t event);

static inline bool warp_counts_a_lap(Event warp)
{
    return event_param(warp, 16, 1);
}

static inline int32_t team_of_base(Event base)
{
    return event_param(base, 0, 1);
}
