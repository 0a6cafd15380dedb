#include "games/jj2/match/match.h"

#include "games/jj2/match/flags.h"
#include "games/jj2/world/exits.h"

int32_t jj2_points_of(const Terms *terms, const Jj2State *state, int32_t player)
{
    return terms->contest == CONTEST_TREASURE ? state->players[player].gem_worth
                                              : state->match.points[player];
}

static bool on_one_side(const Terms *terms, int32_t a, int32_t b)
{
    return terms->teams ? team_of(a) == team_of(b) : a == b;
}

int32_t jj2_points_of_side(const Terms *terms, const Jj2State *state, int32_t player)
{
    int32_t points = 0;
    for (int32_t i = 0; i < state->player_count; i++) {
        points += on_one_side(terms, i, player) ? jj2_points_of(terms, state, i) : 0;
    }
    return points;
}

int32_t jj2_winner(const Terms *terms, const Jj2State *state)
{
    if (state->match.finisher != 0) {
        return state->match.finisher - 1;
    }
    int32_t winner = -1;
    int32_t most = 0;
    for (int32_t i = 0; i < (terms->teams ? TEAM_COUNT : state->player_count); i++) {
        int32_t points = jj2_points_of_side(terms, state, i);
        if (points >= most) {
            winner = points > most ? i : -1;
            most = points;
        }
    }
    return winner;
}

void jj2_tell_news(World *world, NewsKind kind, const Player *who, const Player *other)
{
    Jj2State *state = world->state;
    state->match.news = (News){.kind = (uint8_t)kind,
                               .who = player_index(state, who),
                               .other = player_index(state, other ? other : who),
                               .ticks_left = NEWS_TICKS};
}

void jj2_score_point(World *world, Player *player, Contest contest)
{
    if (contest_of(world) == contest && !world->state->exit.taken) {
        COUNT_UP(world->state->match.points[player_index(world->state, player)], MAX_COUNT);
        jj2_sound_everywhere(world, JJ2_SOUND_SHARED_HIGH_BELL);
    }
}

void jj2_count_death(World *world, const Player *player)
{
    if (contest_of(world) != CONTEST_NONE) {
        COUNT_UP(world->state->match.deaths[player_index(world->state, player)], MAX_COUNT);
        jj2_tell_news(world, NEWS_FELL, player, NULL);
        jj2_lose_flag(world, player);
    }
}

static bool has_reached_goal(const World *world, int32_t player)
{
    const Terms *terms = &world->assets->terms;
    return jj2_points_of_side(terms, world->state, player) >= terms->goal;
}

static void end_match(World *world)
{
    jj2_take_exit(world, (Exit){.by_teleport = true});
}

void jj2_reach_finish(World *world, Player *player)
{
    uint8_t index = player_index(world->state, player);
    if (world->assets->terms.ends_at_exit && has_reached_goal(world, index)) {
        world->state->match.finisher = (uint8_t)(index + 1);
        end_match(world);
    }
}

void jj2_match_tick(World *world)
{
    const Terms *terms = &world->assets->terms;
    Jj2State *state = world->state;
    if (COUNT_DOWN(state->match.news.ticks_left)) {
        state->match.news = (News){0};
    }
    if (terms->contest == CONTEST_NONE) {
        return;
    }
    bool is_over = terms->ticks != 0 && state->tick >= terms->ticks;
    for (int32_t i = 0; i < state->player_count && !terms->ends_at_exit; i++) {
        is_over |= has_reached_goal(world, i);
    }
    if (is_over) {
        end_match(world);
    }
}
