/* match.h: the points of a contest, its news, and its end. Outside a contest these do nothing. */
#pragma once

#include "games/jj2/sim/player/player.h"

enum { FEED_TICKS = SECONDS(3), FLAG_GAME_HEARTS = 3 };

static inline GameMode game_mode_of(const World *world)
{
    return world->assets->match_rules.game_mode;
}

/* One player against the level, with lives to lose. */
static inline bool plays_alone(const World *world)
{
    return world->state->player_count == 1;
}

/* Unless they have chosen, players are blue and red by turns. */
static inline Team team_of(const Jj2State *state, int32_t player)
{
    int32_t chosen = state->match.choices[(uint32_t)player % WARREN_MAX_PLAYERS].team;
    return (Team)(chosen > 0 ? chosen - 1 : player % TEAM_COUNT);
}

static inline uint8_t full_hearts(const World *world)
{
    return game_mode_of(world) == GAME_MODE_FLAG ? FLAG_GAME_HEARTS : FULL_HEARTS;
}

int32_t jj2_points_of(const MatchRules *match_rules, const Jj2State *state, int32_t player);
int32_t jj2_points_of_team(const MatchRules *match_rules, const Jj2State *state, Team team);
/* His team's, or his own if there are no teams. */
int32_t jj2_points_of_side(const MatchRules *match_rules, const Jj2State *state, int32_t player);
/* A player of the side that has won, or would win now; -1 for a draw. */
int32_t jj2_winner(const MatchRules *match_rules, const Jj2State *state);

/* `other` may be NULL. */
void jj2_post_to_feed(World *world, FeedKind kind, const Player *who, const Player *other);
/* For a roast, a lap or a flag; ignored unless that is what `contest` is played for. */
void jj2_score_point(World *world, Player *player, GameMode game_mode);
void jj2_count_death(World *world, const Player *player);
/* In a contest an exit is only a finishing line. */
void jj2_reach_finish(World *world, Player *player);

/* Ends the level once the goal or the time is reached. */
void jj2_match_tick(World *world);
