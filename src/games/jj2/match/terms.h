/* terms.h: what several players are playing for. It follows from the options and the level, so it
 * belongs to the assets. */
#pragma once

#include "game/game.h"
#include "games/jj2/events.h"

typedef enum {
    CONTEST_NONE, /* One player, or several who co-operate. */
    CONTEST_BATTLE,
    CONTEST_RACE,
    CONTEST_TREASURE,
    CONTEST_FLAG,
} Contest;

typedef enum { ROTATION_NEXT, ROTATION_SAME, ROTATION_OFF } Rotation;

typedef struct {
    Contest contest;
    bool teams, stacking;
    int32_t goal;      /* Roasts, laps, gems or flags. 0 in a race with no laps. */
    bool ends_at_exit; /* Reaching the goal is not enough. */
    uint32_t ticks;    /* 0 for no limit. */
    Rotation rotation;
} Terms;

/* What a level offers to play for. */
typedef struct {
    bool is_for_several, has_laps, has_exit;
    bool has_base[2];
    int32_t gem_worth;
} Venue;

void jj2_venue_add(Venue *venue, Event event);

/* A mode that the level cannot hold becomes a battle, with a warning. */
Terms jj2_settle_terms(const Venue *venue, const LoadRequest *request);

/* Whether an event has a part in a match on these terms. */
bool jj2_terms_allow(const Terms *terms, uint8_t event);

static inline bool warp_counts_a_lap(Event warp)
{
    return event_param(warp, 16, 1);
}

static inline int32_t team_of_base(Event base)
{
    return event_param(base, 0, 1);
}
