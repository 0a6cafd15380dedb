#include "games/jj2/sim/match/match_rules.h"

#include "games/jj2/options.h"
#include "games/jj2/sim/actors/generator.h"
#include "games/jj2/sim/actors/pickups.h"

enum {
    USUAL_ROASTS = 10,
    USUAL_LAPS = 3,
    USUAL_FLAGS = 3,
    MOST_USUAL_GEMS = 100,
    /* As in Jazz² Resurrection: this share of the level's gems, divided among at least three. */
    GEM_PERCENT = 80,
    FEWEST_GEM_SHARES = 3,
    /* Most of an online game's 32 seats are usually empty, and must not make the goal trivial. */
    MOST_GEM_SHARES = 8,
    /* A gem that grows back counts as this many. */
    CROPS_PER_GENERATOR = 3,
};

void jj2_level_features_add(LevelFeatures *features, Event event)
{
    uint8_t number = event_number(event);
    int32_t crops = number == EVENT_GENERATOR ? CROPS_PER_GENERATOR : 1;
    int32_t worth = crops * jj2_gem_worth_of(event_product(event));
    features->gem_worth = int_min(features->gem_worth + worth, MAX_COUNT);
    features->has_laps |= number == EVENT_WARP && warp_counts_a_lap(event);
    features->has_exit |=
        number == EVENT_EXIT || number == EVENT_EXIT_TELEPORT || number == EVENT_EXIT_SIGN;
    if (number == EVENT_FLAG_BASE) {
        features->has_base[team_of_base(event)] = true;
    }
}

static bool has_both_bases(const LevelFeatures *features)
{
    return features->has_base[TEAM_BLUE] && features->has_base[TEAM_RED];
}

/* The one thing that the level was made for; a battle if it suits several. */
static GameMode game_mode_of_level(const LevelFeatures *features)
{
    bool has_treasure = features->gem_worth > 0 && features->has_exit;
    if (!features->is_for_several) {
        return GAME_MODE_COOP;
    }
    if (has_both_bases(features) + features->has_laps + has_treasure != 1) {
        return GAME_MODE_BATTLE;
    }
    if (has_treasure) {
        return GAME_MODE_TREASURE;
    }
    return features->has_laps ? GAME_MODE_RACE : GAME_MODE_FLAG;
}

static const char *what_it_lacks(const LevelFeatures *features, GameMode game_mode)
{
    if (game_mode == GAME_MODE_FLAG && !has_both_bases(features)) {
        return "a flag base for each team";
    }
    if (game_mode == GAME_MODE_RACE && !features->has_laps && !features->has_exit) {
        return "a lap warp or an exit";
    }
    return game_mode == GAME_MODE_TREASURE && features->gem_worth == 0 ? "gems" : NULL;
}

static GameMode choose_game_mode(const LevelFeatures *features, const LoadRequest *request)
{
    int32_t mode = request->setup->options.values[OPTION_MODE];
    GameMode game_mode =
        mode == PLAY_MODE_AUTO ? game_mode_of_level(features) : (GameMode)(mode - PLAY_MODE_COOP);
    const char *lack = what_it_lacks(features, game_mode);
    if (lack) {
        warn_user(request->warnings, "%s lacks %s, so this is a battle", request->level, lack);
    }
    return lack ? GAME_MODE_BATTLE : game_mode;
}

static int32_t usual_goal(const LevelFeatures *features, GameMode game_mode, int32_t players)
{
    switch (game_mode) {
    case GAME_MODE_RACE:
        return USUAL_LAPS;
    case GAME_MODE_FLAG:
        return USUAL_FLAGS;
    case GAME_MODE_TREASURE:
        return int_clamp(features->gem_worth * GEM_PERCENT / 100 /
                             int_clamp(players, FEWEST_GEM_SHARES, MOST_GEM_SHARES),
                         1, MOST_USUAL_GEMS);
    default:
        return USUAL_ROASTS;
    }
}

MatchRules jj2_settle_match_rules(const LevelFeatures *features, const LoadRequest *request)
{
    const Setup *setup = request->setup;
    const int32_t *options = setup->options.values;
    if (setup->player_count == 1) {
        return (MatchRules){.player_count = 1};
    }
    MatchRules match_rules = {.game_mode = choose_game_mode(features, request),
                              .player_count = setup->player_count,
                              .stacking = options[OPTION_STACKING]};
    if (match_rules.game_mode == GAME_MODE_COOP) {
        return match_rules;
    }
    bool is_sprint = match_rules.game_mode == GAME_MODE_RACE && !features->has_laps;
    int32_t goal = param_or(options[OPTION_LIMIT],
                            usual_goal(features, match_rules.game_mode, setup->player_count));
    match_rules.teams = options[OPTION_TEAMS] || match_rules.game_mode == GAME_MODE_FLAG;
    match_rules.goal = is_sprint ? 0 : goal;
    match_rules.ends_at_exit =
        is_sprint || (match_rules.game_mode == GAME_MODE_TREASURE && features->has_exit);
    match_rules.ticks = (uint32_t)SECONDS(60 * options[OPTION_MINUTES]);
    match_rules.rotation = (Rotation)options[OPTION_ROTATION];
    return match_rules;
}

bool jj2_match_rules_allow(const MatchRules *match_rules, uint8_t event)
{
    if (event == EVENT_FLAG_BASE) {
        return match_rules->game_mode == GAME_MODE_FLAG;
    }
    return match_rules->game_mode == GAME_MODE_COOP ||
           (event != EVENT_CHECKPOINT && event != EVENT_START_BOSS);
}
