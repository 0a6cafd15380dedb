/* scores.c: what the HUD says of the other players: the standings, the news and the result. */
#include "base/text.h"
#include "games/jj2/match/match.h"
#include "games/jj2/scene/parts.h"

#include <string.h>

static const char *const team_names[TEAM_COUNT] = {"Blue", "Red"};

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

static void fill_news(const DrawRequest *request, const News *news, char line[JJ2_LABEL_BYTES])
{
    static const char *const deeds[NEWS_COUNT] = {
        [NEWS_ROASTED] = "roasted ",        [NEWS_FELL] = "fell",
        [NEWS_LAP] = "finished a lap",      [NEWS_FLAG_TAKEN] = "has the flag",
        [NEWS_FLAG_LOST] = "lost the flag", [NEWS_CAPTURE] = "captured the flag",
        [NEWS_JOINED] = "joined",           [NEWS_LEFT] = "left",
    };
    char who[JJ2_PLAYER_NAME_BYTES];
    char other[JJ2_PLAYER_NAME_BYTES];
    jj2_player_name(request, news->who, who);
    jj2_player_name(request, news->other, other);
    text_format(line, JJ2_LABEL_BYTES, "%s %s%s", who, deeds[news->kind],
                news->kind == NEWS_ROASTED ? other : "");
}

static void fill_rows(const Terrain *terrain, const DrawRequest *request, Jj2Scores *scores)
{
    const Jj2State *state = terrain->state;
    for (int32_t i = 0; i < state->player_count; i++) {
        if (is_absent(&state->players[i])) {
            continue;
        }
        Jj2ScoreRow row = {.points = jj2_points_of(&terrain->assets->terms, state, i),
                           .deaths = state->match.deaths[i],
                           .team = (uint8_t)team_of(i),
                           .is_viewer = i == request->player};
        jj2_player_name(request, i, row.name);
        size_t place = scores->row_count++;
        for (; place > 0 && scores->rows[place - 1].points < row.points; place--) {
            scores->rows[place] = scores->rows[place - 1];
        }
        scores->rows[place] = row;
    }
}

static void fill_result(const Terrain *terrain, const DrawRequest *request, Jj2Scores *scores)
{
    int32_t winner = jj2_winner(&terrain->assets->terms, terrain->state);
    if (winner < 0) {
        text_copy(scores->result, sizeof scores->result, "A draw");
        return;
    }
    char name[JJ2_PLAYER_NAME_BYTES];
    jj2_player_name(request, winner, name);
    text_format(scores->result, sizeof scores->result, "%s wins!",
                scores->teams ? team_names[team_of(winner)] : name);
}

static void fill_task(const Terrain *terrain, int32_t player, Jj2Scores *scores)
{
    const Terms *terms = &terrain->assets->terms;
    if (terms->ends_at_exit && jj2_points_of_side(terms, terrain->state, player) >= terms->goal) {
        text_copy(scores->task, sizeof scores->task, "To the exit!");
    } else {
        text_format(scores->task, sizeof scores->task, "%s: %d", scores->unit, terms->goal);
    }
}

void jj2_fill_scores(const Terrain *terrain, const DrawRequest *request, Jj2Hud *hud)
{
    static const char *const units[] = {[CONTEST_BATTLE] = "Roasts",
                                        [CONTEST_RACE] = "Laps",
                                        [CONTEST_TREASURE] = "Gems",
                                        [CONTEST_FLAG] = "Flags"};
    const Terms *terms = &terrain->assets->terms;
    const Jj2State *state = terrain->state;
    if (state->match.news.kind != NEWS_NONE && hud->note[0] == '\0') {
        fill_news(request, &state->match.news, hud->note);
    }
    if (terms->contest == CONTEST_NONE) {
        return;
    }
    Jj2Scores *scores = &hud->scores;
    scores->unit = units[terms->contest];
    scores->teams = terms->teams;
    for (Team team = 0; team < TEAM_COUNT; team++) {
        scores->team_points[team] = jj2_points_of_side(terms, state, (int32_t)team);
    }
    scores->ticks_left = terms->ticks > state->tick ? (int32_t)(terms->ticks - state->tick) : 0;
    fill_rows(terrain, request, scores);
    fill_result(terrain, request, scores);
    fill_task(terrain, request->player, scores);
}
