/* scores.c: what the HUD says of the other players: the standings, the news and the result. */
#include "base/text.h"
#include "games/jj2/options.h"
#include "games/jj2/sim/match/match.h"
#include "games/jj2/view/build/parts.h"

#include <string.h>

enum { SHOWN_ROWS = 10 };

void jj2_player_name(const DrawRequest *request, int32_t player, char name[JJ2_PLAYER_NAME_BYTES])
{
    const char *given = request->player_names ? request->player_names[player] : NULL;
    if (!given || given[0] == '\0') {
        text_format(name, JJ2_PLAYER_NAME_BYTES, "P%d", player + 1);
        return;
    }
    text_copy(name, JJ2_PLAYER_NAME_BYTES, given);
    /* The lettering would take these for its codes, and has no more than ASCII in common with
     * UTF-8. */
    for (char *letter = name; *letter; letter++) {
        if (*letter < ' ' || *letter > 'z' || strchr("@#^", *letter)) {
            *letter = '?';
        }
    }
}

static void fill_feed(const DrawRequest *request, const KillFeed *feed, char line[JJ2_LABEL_BYTES])
{
    static const char *const deeds[FEED_COUNT] = {
        [FEED_ROASTED] = "roasted ",        [FEED_FELL] = "fell",
        [FEED_LAP] = "finished a lap",      [FEED_FLAG_TAKEN] = "has the flag",
        [FEED_FLAG_LOST] = "lost the flag", [FEED_CAPTURE] = "captured the flag",
        [FEED_JOINED] = "joined",           [FEED_LEFT] = "left",
    };
    char who[JJ2_PLAYER_NAME_BYTES];
    char other[JJ2_PLAYER_NAME_BYTES];
    jj2_player_name(request, feed->who, who);
    jj2_player_name(request, feed->other, other);
    text_format(line, JJ2_LABEL_BYTES, "%s %s%s", who, deeds[feed->kind],
                feed->kind == FEED_ROASTED ? other : "");
}

static void fill_rows(const World *world, const DrawRequest *request, Jj2Scores *scores)
{
    const Jj2State *state = world->state;
    for (int32_t i = 0; i < state->player_count; i++) {
        if (is_absent(&state->players[i])) {
            continue;
        }
        Jj2ScoreRow row = {.points = jj2_points_of(&world->assets->match_rules, state, i),
                           .deaths = state->match.deaths[i],
                           .team = (uint8_t)team_of(state, i),
                           .is_viewer = i == request->player};
        jj2_player_name(request, i, row.name);
        size_t place = scores->row_count++;
        for (; place > 0 && scores->rows[place - 1].points < row.points; place--) {
            scores->rows[place] = scores->rows[place - 1];
        }
        scores->rows[place] = row;
    }
    /* Only the leaders fit on the screen, and the viewer takes the last row if he is not one. */
    for (; scores->row_count > SHOWN_ROWS; scores->row_count--) {
        if (scores->rows[scores->row_count - 1].is_viewer) {
            scores->rows[SHOWN_ROWS - 1] = scores->rows[scores->row_count - 1];
        }
    }
}

static void fill_result(const World *world, const DrawRequest *request, Jj2Scores *scores)
{
    int32_t winner = jj2_winner(&world->assets->match_rules, world->state);
    if (winner < 0) {
        text_copy(scores->result, sizeof scores->result, "A draw");
        return;
    }
    char name[JJ2_PLAYER_NAME_BYTES];
    jj2_player_name(request, winner, name);
    text_format(scores->result, sizeof scores->result, "%s wins!",
                scores->teams ? jj2_team_names[team_of(world->state, winner)] : name);
}

static void fill_task(const World *world, int32_t player, Jj2Scores *scores)
{
    const MatchRules *match_rules = &world->assets->match_rules;
    if (match_rules->ends_at_exit &&
        jj2_points_of_side(match_rules, world->state, player) >= match_rules->goal) {
        text_copy(scores->task, sizeof scores->task, "To the exit!");
    } else {
        text_format(scores->task, sizeof scores->task, "%s: %d", scores->unit, match_rules->goal);
    }
}

void jj2_fill_scores(const World *world, const DrawRequest *request, Jj2Hud *hud)
{
    static const char *const units[] = {[GAME_MODE_BATTLE] = "Roasts",
                                        [GAME_MODE_RACE] = "Laps",
                                        [GAME_MODE_TREASURE] = "Gems",
                                        [GAME_MODE_FLAG] = "Flags"};
    const MatchRules *match_rules = &world->assets->match_rules;
    const Jj2State *state = world->state;
    if (state->match.feed.kind != FEED_NONE && hud->note[0] == '\0') {
        fill_feed(request, &state->match.feed, hud->note);
    }
    if (match_rules->game_mode == GAME_MODE_COOP) {
        return;
    }
    Jj2Scores *scores = &hud->scores;
    scores->unit = units[match_rules->game_mode];
    scores->teams = match_rules->teams;
    for (Team team = 0; team < TEAM_COUNT; team++) {
        scores->team_points[team] = jj2_points_of_team(match_rules, state, team);
    }
    scores->ticks_left =
        match_rules->ticks > state->tick ? (int32_t)(match_rules->ticks - state->tick) : 0;
    fill_rows(world, request, scores);
    fill_result(world, request, scores);
    fill_task(world, request->player, scores);
}
