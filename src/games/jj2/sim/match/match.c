#include "games/jj2/sim/match/match.h"

#include "games/jj2/sim/flow/exits.h"
#include "games/jj2/sim/match/flags.h"

int32_t jj2_points_of(const MatchRules *match_rules, const Jj2State *state, int32_t player)
{
    return match_rules->game_mode == GAME_MODE_TREASURE ? state->players[player].gem_worth
                                                        : state->match.points[player];
}

int32_t jj2_points_of_team(const MatchRules *match_rules, const Jj2State *state, Team team)
{
    int32_t points = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        if (team_of(state, i) == team) {
            points += jj2_points_of(match_rules, state, i);
        }
    }
    return points;
}

int32_t jj2_points_of_side(const MatchRules *match_rules, const Jj2State *state, int32_t player)
{
    return match_rules->teams ? jj2_points_of_team(match_rules, state, team_of(state, player))
                              : jj2_points_of(match_rules, state, player);
}

int32_t jj2_winner(const MatchRules *match_rules, const Jj2State *state)
{
    if (state->match.finisher != 0) {
        return state->match.finisher - 1;
    }
    int32_t leader = -1;
    bool is_drawn = true;
    int32_t most = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        int32_t points = jj2_points_of_side(match_rules, state, i);
        if (points > most) {
            leader = i;
            most = points;
            is_drawn = false;
        } else if (points == most && leader >= 0) {
            is_drawn |= !match_rules->teams || team_of(state, i) != team_of(state, leader);
        }
    }
    return is_drawn ? -1 : leader;
}

void jj2_post_to_feed(World *world, FeedKind kind, const Player *who, const Player *other)
{
    Jj2State *state = world->state;
    state->match.feed = (KillFeed){.kind = (uint8_t)kind,
                                   .who = player_index(state, who),
                                   .other = player_index(state, other ? other : who),
                                   .ticks_left = FEED_TICKS};
}

void jj2_score_point(World *world, Player *player, GameMode game_mode)
{
    if (game_mode_of(world) == game_mode && !world->state->exit.taken) {
        COUNT_UP(world->state->match.points[player_index(world->state, player)], MAX_COUNT);
        jj2_sound_everywhere(world, JJ2_SOUND_SHARED_HIGH_BELL);
    }
}

void jj2_count_death(World *world, const Player *player)
{
    if (game_mode_of(world) != GAME_MODE_COOP) {
        COUNT_UP(world->state->match.deaths[player_index(world->state, player)], MAX_COUNT);
        jj2_post_to_feed(world, FEED_FELL, player, NULL);
        jj2_lose_flag(world, player);
    }
}

static bool has_reached_goal(const World *world, int32_t player)
{
    const MatchRules *match_rules = &world->assets->match_rules;
    return jj2_points_of_side(match_rules, world->state, player) >= match_rules->goal;
}

/* Of the side that leads. */
static int32_t best_points(const World *world)
{
    const MatchRules *match_rules = &world->assets->match_rules;
    if (match_rules->teams) {
        return int_max(jj2_points_of_team(match_rules, world->state, TEAM_BLUE),
                       jj2_points_of_team(match_rules, world->state, TEAM_RED));
    }
    int32_t best = 0;
    for (int32_t i = 0; i < world->state->player_count; i++) {
        best = int_max(best, jj2_points_of(match_rules, world->state, i));
    }
    return best;
}

static void end_match(World *world)
{
    jj2_take_exit(world, (Exit){.by_teleport = true});
}

void jj2_reach_finish(World *world, Player *player)
{
    uint8_t index = player_index(world->state, player);
    if (world->assets->match_rules.ends_at_exit && has_reached_goal(world, index)) {
        world->state->match.finisher = (uint8_t)(index + 1);
        end_match(world);
    }
}

void jj2_match_tick(World *world)
{
    const MatchRules *match_rules = &world->assets->match_rules;
    Jj2State *state = world->state;
    if (COUNT_DOWN(state->match.feed.ticks_left)) {
        state->match.feed = (KillFeed){0};
    }
    if (match_rules->game_mode == GAME_MODE_COOP) {
        return;
    }
    bool is_over = match_rules->ticks != 0 && state->tick >= match_rules->ticks;
    if (is_over || (!match_rules->ends_at_exit && best_points(world) >= match_rules->goal)) {
        end_match(world);
    }
}
