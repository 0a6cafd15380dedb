#include "games/jj2/match/terms.h"

#include "games/jj2/actors/generator.h"
#include "games/jj2/actors/pickups.h"
#include "games/jj2/options.h"

enum {
    USUAL_ROASTS = 10,
    USUAL_LAPS = 3,
    USUAL_FLAGS = 3,
    MOST_USUAL_GEMS = 100,
    /* As in Jazz² Resurrection: this share of the level's gems, divided among at least three. */
    GEM_PERCENT = 80,
    FEWEST_GEM_SHARES = 3,
    /* A gem that grows back counts as this many. */
    CROPS_PER_GENERATOR = 3,
};

void jj2_venue_add(Venue *venue, Event event)
{
    uint8_t number = event_number(event);
    int32_t crops = number == EVENT_GENERATOR ? CROPS_PER_GENERATOR : 1;
    int32_t worth = crops * jj2_gem_worth_of(jj2_kind_shown(event));
    venue->gem_worth = int_min(venue->gem_worth + worth, MAX_COUNT);
    venue->has_laps |= number == EVENT_WARP && warp_counts_a_lap(event);
    venue->has_exit |=
        number == EVENT_EXIT || number == EVENT_EXIT_TELEPORT || number == EVENT_EXIT_SIGN;
    if (number == EVENT_FLAG_BASE) {
        venue->has_base[team_of_base(event)] = true;
    }
}

static bool has_both_bases(const Venue *venue)
{
    return venue->has_base[TEAM_BLUE] && venue->has_base[TEAM_RED];
}

/* The one thing that the level was made for; a battle if it suits several. */
static Contest contest_of_venue(const Venue *venue)
{
    bool has_treasure = venue->gem_worth > 0 && venue->has_exit;
    if (!venue->is_for_several) {
        return CONTEST_NONE;
    }
    if (has_both_bases(venue) + venue->has_laps + has_treasure != 1) {
        return CONTEST_BATTLE;
    }
    if (has_treasure) {
        return CONTEST_TREASURE;
    }
    return venue->has_laps ? CONTEST_RACE : CONTEST_FLAG;
}

static const char *what_it_lacks(const Venue *venue, Contest contest)
{
    if (contest == CONTEST_FLAG && !has_both_bases(venue)) {
        return "a flag base for each team";
    }
    if (contest == CONTEST_RACE && !venue->has_laps && !venue->has_exit) {
        return "a lap warp or an exit";
    }
    return contest == CONTEST_TREASURE && venue->gem_worth == 0 ? "gems" : NULL;
}

static Contest choose_contest(const Venue *venue, const LoadRequest *request)
{
    int32_t mode = request->setup->options.values[OPTION_MODE];
    Contest contest =
        mode == PLAY_MODE_AUTO ? contest_of_venue(venue) : (Contest)(mode - PLAY_MODE_COOP);
    const char *lack = what_it_lacks(venue, contest);
    if (lack) {
        warn_user(request->warnings, "%s lacks %s, so this is a battle", request->level, lack);
    }
    return lack ? CONTEST_BATTLE : contest;
}

static int32_t usual_goal(const Venue *venue, Contest contest, int32_t players)
{
    switch (contest) {
    case CONTEST_RACE:
        return USUAL_LAPS;
    case CONTEST_FLAG:
        return USUAL_FLAGS;
    case CONTEST_TREASURE:
        return int_clamp(venue->gem_worth * GEM_PERCENT / 100 / int_max(players, FEWEST_GEM_SHARES),
                         1, MOST_USUAL_GEMS);
    default:
        return USUAL_ROASTS;
    }
}

Terms jj2_settle_terms(const Venue *venue, const LoadRequest *request)
{
    const Setup *setup = request->setup;
    const int32_t *options = setup->options.values;
    if (setup->player_count == 1) {
        return (Terms){0};
    }
    Terms terms = {.contest = choose_contest(venue, request), .stacking = options[OPTION_STACKING]};
    if (terms.contest == CONTEST_NONE) {
        return terms;
    }
    bool is_sprint = terms.contest == CONTEST_RACE && !venue->has_laps;
    int32_t goal =
        param_or(options[OPTION_LIMIT], usual_goal(venue, terms.contest, setup->player_count));
    terms.teams = options[OPTION_TEAMS] || terms.contest == CONTEST_FLAG;
    terms.goal = is_sprint ? 0 : goal;
    terms.ends_at_exit = is_sprint || (terms.contest == CONTEST_TREASURE && venue->has_exit);
    terms.ticks = (uint32_t)SECONDS(60 * options[OPTION_MINUTES]);
    terms.rotation = (Rotation)options[OPTION_ROTATION];
    return terms;
}

bool jj2_terms_allow(const Terms *terms, uint8_t event)
{
    if (event == EVENT_FLAG_BASE) {
        return terms->contest == CONTEST_FLAG;
    }
    return terms->contest == CONTEST_NONE ||
           (event != EVENT_CHECKPOINT && event != EVENT_START_BOSS);
}
